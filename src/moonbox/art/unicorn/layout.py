"""Where everything lies, for any board and either shape of screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, dist

from moonbox.art.scene import Shape
from moonbox.art.svg import Point
from moonbox.art.unicorn.things import CRYSTAL_SIZE, Arch
from moonbox.engine.state import View
from moonbox.games.unicorn.board import BUILT_IN, Board


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.x + across * self.width, self.y + down * self.height

    def cells(self, count: int, columns: int) -> list["Area"]:
        """Equal parts in reading order. A short last row is centred."""
        width, height = self.width / columns, self.height / ceil(count / columns)
        cells = []
        for nth in range(count):
            row, column = divmod(nth, columns)
            indent = max(0, (row + 1) * columns - count) / 2
            cells.append(Area(self.x + (column + indent) * width, self.y + row * height, width, height))
        return cells


@dataclass(frozen=True)
class Plan:
    """One shape of screen. Our track has a cloud on each point of `trail`; others are spread along the same way."""

    width: int
    height: int
    trail: Sequence[Point]
    provisions: Point
    figure: Point
    die: Area
    hoards: Area
    hoard_columns: int
    party: Area  # Where a present is given.


# The trail dips under each of our rainbows, so that they arch as real ones do.
# fmt: off
PLANS: dict[Shape, Plan] = {
    "wide": Plan(
        width=1180,
        height=768,
        trail=[
            (98, 662), (232, 700), (334, 676), (426, 634), (490, 706), (592, 724), (694, 706), (756, 634), (850, 592),
            (838, 500), (746, 450), (646, 424), (546, 396), (482, 468), (380, 488), (278, 468), (214, 396), (110, 392),
            (62, 304), (92, 212), (184, 166), (288, 152), (354, 216), (456, 230), (558, 216), (620, 146), (696, 214),
            (794, 250), (822, 148),
        ],
        provisions=(100, 530),
        figure=(1046, 190),
        die=Area(920, 226, 252, 170),
        hoards=Area(922, 404, 250, 356),
        hoard_columns=1,
        party=Area(70, 170, 790, 420),
    ),
    "tall": Plan(
        width=640,
        height=1280,
        trail=[
            (102, 1036), (62, 936), (140, 872), (244, 930), (282, 1016), (382, 1046), (474, 1010), (492, 922),
            (582, 868), (580, 776), (566, 686), (488, 626), (392, 662), (350, 746), (250, 770), (156, 738), (146, 650),
            (58, 598), (60, 506), (80, 416), (166, 366), (266, 388), (304, 472), (404, 498), (496, 464), (504, 376),
            (584, 318), (560, 232), (540, 138),
        ],
        provisions=(578, 1062),
        figure=(98, 196),
        die=Area(186, 36, 246, 172),
        hoards=Area(6, 1104, 628, 172),
        hoard_columns=2,
        party=Area(20, 430, 600, 420),
    ),
}
# fmt: on

_LARGEST_CLOUD = 1.15
_UNICORN_SCALE = 0.78
_HOOVES = 6  # How far above a cloud's middle a unicorn stands.
# Where the unicorns that share a cloud stand, from the back to the front.
_HUDDLES: Sequence[Sequence[Point]] = (
    [(0, 0)],
    [(-22, -4), (22, 4)],
    [(-36, -4), (0, 1), (36, 6)],
    [(-50, -5), (-17, -1), (17, 3), (50, 7)],
)
_HIGHEST_RAINBOW = 122
_SUN_CRYSTALS_WIDTH = 104


def board_of(view: View) -> Board:
    board: Board = view.get("board") or BUILT_IN
    return board


class Layout:
    def __init__(self, view: View, shape: Shape) -> None:
        self.plan = PLANS[shape]
        self.board = board_of(view)
        self.players: int = view["players"]
        self.sun = len(self.board["track"]) + 1
        self.clouds = _spread(self.plan.trail, self.sun)
        self.scale = min(_LARGEST_CLOUD, (len(self.plan.trail) - 1) / self.sun)

    @property
    def unicorn_scale(self) -> float:
        return _UNICORN_SCALE * max(self.scale, 0.85)

    def spot(self, position: int) -> Point:
        """Where a unicorn stands that has the cloud to itself."""
        x, y = self.clouds[position]
        return x, y - _HOOVES * self.scale

    def spots(self, positions: Sequence[int]) -> list[Point]:
        """Where each seat's unicorn stands."""
        spots = []
        for seat, position in enumerate(positions):
            x, y = self.spot(position)
            huddle = _HUDDLES[positions.count(position) - 1]
            across, down = huddle[positions[:seat].count(position)]
            margin = huddle[-1][0] + 60 * self.unicorn_scale
            spots.append((min(max(x, margin), self.plan.width - margin) + across, y + down))
        return spots

    def faces_left(self, position: int) -> bool:
        """A unicorn looks the way that the track goes on."""
        here = min(position, self.sun - 1)
        return self.clouds[here + 1][0] < self.clouds[here][0]

    def arch(self, start: int, end: int) -> Arch:
        ends = self.clouds[start], self.clouds[end]
        return Arch(*ends, height=min(_HIGHEST_RAINBOW, dist(*ends) * 0.46))

    def sun_crystals(self) -> list[Point]:
        count: int = self.board["sun_crystals"]
        x, y = self.clouds[self.sun]
        step = _SUN_CRYSTALS_WIDTH / max(count, 4)
        return [(x + (nth - (count - 1) / 2) * step, y + 8) for nth in range(count)]

    def hoard(self, seat: int) -> Area:
        return self.plan.hoards.cells(self.players, self.plan.hoard_columns)[seat]

    def guests(self, giver: int) -> dict[int, Area]:
        """Where the others wait for a present."""
        party = self.plan.party
        seats = [seat for seat in range(self.players) if seat != giver]
        row = Area(party.x + 24, party.y + 100, party.width - 48, party.height - 130)
        return dict(zip(seats, row.cells(len(seats), len(seats)), strict=True))

    def hoard_crystals(self, seat: int, count: int) -> tuple[list[Point], float]:
        """Where a seat's crystals lie, and their scale. Every seat's are as large, until a hoard overflows."""
        hoard = self.hoard(seat)
        left, top, width, height = hoard.x + 74, hoard.y + 34, hoard.width - 86, hoard.height - 42
        columns = 5
        while columns * int(height / (width / columns)) < max(count, 20):
            columns += 1
        step = width / columns
        places = [(left + (nth % columns + 0.5) * step, top + (nth // columns + 0.5) * step) for nth in range(count)]
        return places, step / CRYSTAL_SIZE * 0.96


def _spread(trail: Sequence[Point], steps: int) -> list[Point]:
    """The start, the sun and evenly many points between, along the trail."""
    last = len(trail) - 1
    # The rain cloud and the sun are large, so a long track must not crowd them.
    first_gap = max(1, last / steps)
    inner = [first_gap + nth * (last - 2 * first_gap) / (steps - 2) for nth in range(steps - 1)]
    return [trail[0], *(_along(trail, distance) for distance in inner), trail[-1]]


def _along(trail: Sequence[Point], distance: float) -> Point:
    index, share = int(distance), distance % 1
    (x, y), (next_x, next_y) = trail[index], trail[index + 1]
    return x + share * (next_x - x), y + share * (next_y - y)
