"""The playing area."""

from collections.abc import Sequence
from math import ceil

from markupsafe import Markup

from moonbox.art.scene import Scene
from moonbox.art.svg import Point, canvas, circle, ellipse, group, join, put, rect, text, use
from moonbox.art.taps import piece, plays
from moonbox.art.unicorn import backdrop, lines, paints
from moonbox.art.unicorn.layout import Area, Layout
from moonbox.art.unicorn.paints import INK, WHITE
from moonbox.art.unicorn.things import DIE_SIZE
from moonbox.art.unicorn.unicorns import HEIGHT, Unicorn, emblem
from moonbox.art.words import _
from moonbox.games.unicorn.sky import MUFFIN

_FIGURE_SCALE = 1.36
_DIE_SCALE = 1.3
_LONGEST_NAME = 12
# A heap of crystals, from the bottom up.
_HEAP: Sequence[Point] = [(24 * nth - 12 * (row - 1), 15 * row - 80) for row in (4, 3, 2, 1) for nth in range(row)]


def move_of(die: str, pips: int) -> str:
    return f"{die} {'muffin' if pips == MUFFIN else pips}"


def face_piece(die: str, pips: int) -> str:
    return f"{die}-{pips}"


class Picture:
    """`herd` has each seat's unicorn."""

    def __init__(self, scene: Scene, herd: Sequence[Unicorn]) -> None:
        self.scene = scene
        self.view = scene.view
        self.herd = herd
        self.layout = Layout(scene.view, scene.shape)
        self.plan = self.layout.plan

    def drawn(self) -> Markup:
        looked_at = [use(backdrop.SCENERY), self._sun(), self._provisions(), self._hoards(), self._runners()]
        return canvas(
            self.plan.width,
            self.plan.height,
            group(looked_at, aria_hidden="true"),
            self._turn(),
            self._party() if self.view["phase"] == "present" else None,
            class_="board",
            role="group",
            aria_label=lines.position(self.scene),
        )

    def _sun(self) -> Markup:
        x, y = at = self.layout.clouds[self.layout.sun]
        over = self.view["over"]
        return join(
            put((x, y - 62), use(backdrop.LAUGHING_SUN if over else backdrop.SUN, scale=0.92), **piece("sun")),
            use(backdrop.cloud("gold"), at, scale=1.3),
            group(use(backdrop.NOTHING if over else backdrop.SUN_CRYSTALS), **piece("sun-crystals")),
        )

    def _provisions(self) -> Markup:
        left = self.view["provisions"]
        shown = min(left, ceil(len(_HEAP) * left / max(1, self.layout.board["provisions"])))
        return put(
            self.plan.provisions,
            [use(backdrop.CRYSTAL, at, scale=0.66) for at in reversed(_HEAP[:shown])],
            use(backdrop.BASKET),
            text(0, 6, left, 24, class_="digit"),
            **piece("provisions"),
        )

    def _hoards(self) -> Markup:
        return join(self._hoard(seat, unicorn) for seat, unicorn in enumerate(self.herd))

    def _hoard(self, seat: int, unicorn: Unicorn) -> Markup:
        area = self.layout.hoard(seat)
        x, y, total = area.x, area.y, self.view["scores"][seat]["total"]
        places, scale = self.layout.hoard_crystals(seat, total)
        rim, rim_width = (unicorn.mane, 5) if seat == self.view["turn"] else (unicorn.shade, 2.5)
        card = rect(x + 4, y + 4, area.width - 8, area.height - 8, rx=24, stroke=rim, stroke_width=rim_width)
        return group(
            group(card, fill=WHITE, fill_opacity=0.9),
            use(backdrop.portrait(unicorn), (x + 40, y + 46), scale=0.66),
            put((x + 86, y + 21), emblem(unicorn), scale=0.8),
            text(x + 99, y + 21, short_name(self.scene.name(seat)), 17, "start", class_="name"),
            text(x + area.width - 18, y + 22, total, 26, "end", class_="digit"),
            [use(backdrop.CRYSTAL, at, scale=scale) for at in places],
            **piece(f"hoard-{seat}"),
        )

    def _runners(self) -> Markup:
        positions, turn = self.view["positions"], self.view["turn"]
        spots = self.layout.spots(positions)
        runners = []
        # Whoever is next to move is in front of the others.
        for seat in sorted(range(len(spots)), key=lambda seat: (seat == turn, spots[seat][1])):
            pose = backdrop.posed(
                self.herd[seat],
                "cheer" if seat in self.view["winners"] else "stand",
                left=self.layout.faces_left(positions[seat]),
            )
            halo = circle(0, -42, 62, fill=f"url(#{backdrop.HALO})") if seat == turn else None
            figure = use(pose, scale=self.layout.unicorn_scale)
            runners.append(put(spots[seat], halo, figure, **piece(f"unicorn-{seat}")))
        return join(runners)

    def _turn(self) -> Markup:
        """The large figure of whoever's turn it is, and what is in its hand."""
        phase = self.view["phase"]
        if phase in ("blue rolling", "pink rolling"):
            return join(self._figure(), self._real_die(phase.split()[0]))
        middle = self.plan.die.at(0.5, 0.48)
        if phase in ("present", "over"):
            prize = use(backdrop.PRESENT if phase == "present" else backdrop.CRYSTAL, middle, scale=2.2)
            return join(self._figure(), group(prize, aria_hidden="true"))
        die = phase.split()[1]
        pips = self.view[die]
        face = use(
            backdrop.face(die, backdrop.pips_of(self.layout.board, die)[-1] if pips is None else pips), scale=_DIE_SCALE
        )
        if "roll" not in self.scene.moves:
            return join(self._figure(), put(middle, face, aria_hidden="true", **piece("die")))
        glow = circle(0, 4, 112, fill=f"url(#{backdrop.HALO})")
        label = _("Roll the blue die") if die == "blue" else _("Roll the pink die")
        tap = group(glow, face, class_="pulse")
        return join(self._figure(), put(middle, tap, **piece("die"), **plays("roll", label)))

    def _figure(self) -> Markup:
        winners = self.view["winners"]
        unicorn = self.herd[winners[0] if len(winners) == 1 else self.view["turn"]]
        x, y = self.plan.figure
        return group(
            circle(x, y - 84, 92, fill=WHITE, fill_opacity=0.75, stroke=unicorn.mane, stroke_width=6),
            use(backdrop.cloud("plain"), (x, y - 2), scale=1.2),
            put((x + 4, y - 10), use(backdrop.posed(unicorn), scale=_FIGURE_SCALE), **piece("figure")),
            aria_hidden="true",
        )

    def _real_die(self, die: str) -> Markup:
        """Each face that a real die may have shown."""
        faces = backdrop.pips_of(self.layout.board, die)
        cells = self.plan.die.cells(len(faces), 2 if len(faces) == 4 else min(3, len(faces)))
        shown = []
        for pips, cell in zip(faces, cells, strict=True):
            move = move_of(die, pips)
            face = use(backdrop.face(die, pips), scale=min(cell.width, cell.height) * 0.86 / DIE_SIZE)
            drawing = put(cell.at(0.5, 0.48), group(face, class_=self._pulse(move)), **piece(face_piece(die, pips)))
            shown.append(self._offered(move, lines.face_label(die, pips), cell, drawing))
        return join(shown)

    def _party(self) -> Markup:
        """The others line up, large, to be chosen for the present."""
        party = self.plan.party
        return group(
            group(
                use(backdrop.PARTY, party.at(0.5, 0.5)),
                put(party.at(0.5, 0.12), use(backdrop.PRESENT, scale=2), **piece("present")),
                aria_hidden="true",
            ),
            [self._guest(seat, cell) for seat, cell in self.layout.guests(self.view["turn"]).items()],
            **piece("party"),
        )

    def _guest(self, seat: int, cell: Area) -> Markup:
        move, name, total = f"give {seat}", self.scene.name(seat), self.view["scores"][seat]["total"]
        scale = min(cell.width * 0.72, cell.height * 0.62) / HEIGHT * 1.08
        x, y = cell.at(0.5, 0.68)
        figure = group(use(backdrop.posed(self.herd[seat]), scale=scale), class_=self._pulse(move))
        drawing = join(
            ellipse(x, y, 52 * scale, 12 * scale, fill=paints.PURPLE, opacity=0.45),
            put((x + 4, y), figure, **piece(f"guest-{seat}")),
            text(x, y + 34, short_name(name), 22, class_="name"),
            use(backdrop.CRYSTAL, (x - 18, y + 66), scale=0.7),
            text(x + 4, y + 66, total, 28, "start", class_="digit"),
        )
        return self._offered(move, _("Give the present to {name}", name=name), cell, drawing)

    def _pulse(self, move: str) -> str | None:
        return "pulse" if move in self.scene.moves else None

    def _offered(self, move: str, label: str, cell: Area, drawing: Markup) -> Markup:
        """If the move can be played, the whole cell takes the tap."""
        if move not in self.scene.moves:
            return group(drawing, aria_hidden="true")
        target = rect(cell.x, cell.y, cell.width, cell.height, rx=20, fill=INK, fill_opacity=0)
        return group(target, drawing, **plays(move, label))


def short_name(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
