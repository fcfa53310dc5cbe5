"""The backdrop: the land with its beanstalk, and a symbol for everything that moves or changes."""

import math
import zlib
from itertools import pairwise

from markupsafe import Markup

from moonbox.art.grump import folk, giant, things
from moonbox.art.grump import paint as p
from moonbox.art.grump.layout import SIDES, Frame, Layout, Vine, shifted
from moonbox.art.grump.paint import inked, limb, line, patch, spot
from moonbox.art.svg import Point, circle, gradient, group, join, path, put, rect, symbol, through, use
from moonbox.games.grump.moves import KIND_NAMES, MOST_PIPS, SPACE_NAMES

_BEYOND = 900  # The scenery runs on past the picture, to fill a screen of any proportions.


def land_id(layout: Layout) -> str:
    """Different for each board and shape, since one notebook may show several."""
    return f"grump-land-{layout.frame.width}-{zlib.crc32(repr(layout.board['paths']).encode()):x}"


def backdrop(layout: Layout) -> Markup:
    drawings = {
        "leaf": things.leaf(),
        "pale-leaf": things.leaf(p.PALE_LEAF),
        "present": things.present(),
        "note": things.note(),
        "arrow": things.arrow(),
        "cross": things.cross(),
        "pillow": giant.pillow(),
        "quilt": giant.quilt(),
        "green": village_green(),
    }
    for kind in KIND_NAMES:
        drawings |= {kind: things.treasure(kind), f"wanted-{kind}": things.wanted(kind)}
        drawings[f"hoard-{kind}"] = things.hoard(kind)
    drawings |= {f"space-{name}": things.space(name) for name in (*SPACE_NAMES, "top", "home")}
    drawings |= {f"die-{pips}": things.die(pips) for pips in range(1, MOST_PIPS + 1)}
    for part in giant.PARTS:
        poses = sorted({giant.pose(part, woken) for woken in range(len(giant.PARTS) + 1)})
        drawings |= {f"{part}-{pose}": giant.drawing(part, pose) for pose in poses}
        drawings[f"piece-{part}"] = giant.emblem(part)
    for who in folk.VILLAGERS:
        drawings |= {f"{who}-{pose}": folk.villager(who, pose) for pose in folk.POSES}
        drawings[f"cottage-{who}"] = folk.cottage(who)
    return join(
        gradient("grump-sky", p.SKY, p.PALE_SKY),
        [symbol(f"grump-{name}", drawing) for name, drawing in drawings.items()],
        symbol(land_id(layout), _land(layout)),
    )


def _land(layout: Layout) -> Markup:
    frame = layout.frame
    return join(
        _sky(frame),
        _hills(frame),
        [_foliage(vine) for vine in layout.vines.values()],
        [_stem(frame, vine) for vine in layout.vines.values()],
        trunk((frame.trunk, frame.street - 70), frame.top[1] - 20),
        _clouds(frame),
        [
            use(f"grump-space-{name}", at, scale=vine.radius / things.SPACE_RADIUS)
            for side, vine in layout.vines.items()
            for name, at in zip(layout.board["paths"][side], vine.spaces, strict=True)
        ],
    )


def _sky(frame: Frame) -> Markup:
    wide = frame.width + 2 * _BEYOND
    far_clouds = [(-0.12, 0.5, 1.6), (0.03, 0.07, 1.1), (0.74, 0.08, 0.9), (0.99, 0.3, 1.0), (1.14, 0.48, 1.5)]
    return join(
        rect(-_BEYOND, -_BEYOND, wide, _BEYOND + 1, fill=p.SKY),
        rect(-_BEYOND, 0, wide, frame.street, fill="url(#grump-sky)"),
        [
            put((x * frame.width, y * frame.height), patch(p.PUFF, p.WHITE, 0.55), scale=size)
            for x, y, size in far_clouds
        ],
    )


def _hills(frame: Frame) -> Markup:
    def ridge(y: float, swell: float, length: int, colour: str) -> Markup:
        waves = f"t{length} 0" * ((frame.width + 2 * _BEYOND) // length)
        return patch(f"M{-_BEYOND} {y}q{length / 2} {-swell} {length} 0{waves}V{y + _BEYOND}H{-_BEYOND}Z", colour)

    street = frame.street
    across = range(-300, frame.width + 300, 83)
    return join(
        ridge(street - 150, 70, 330, "#cdebc4"),
        ridge(street - 104, -40, 260, p.MEADOW),
        [tree((x, street - 78 + 10 * math.sin(x)), 0.75 + 0.2 * math.cos(x)) for x in across if x % 3],
        ridge(street - 48, 16, 210, p.PALE_LEAF),
        rect(-_BEYOND, street - 12, frame.width + 2 * _BEYOND, 26, fill="#f0dba4"),
        [flower((x + 30, street - 30 + 8 * math.sin(x)), x) for x in across],
        [flower((x, street + 120 + 92 * math.sin(x * 7)), x) for x in across],
    )


def tree(at: Point, scale: float) -> Markup:
    crown = [spot(x, y, radius, "#7cc56a") for x, y, radius in ((-14, -34, 17), (14, -34, 17), (0, -50, 20))]
    return put(at, line("M0 0V-26", p.PALE_WOOD, 7), crown, spot(8, -48, 3, p.PALE_RED), scale=scale)


def flower(at: Point, nth: int) -> Markup:
    colour = (p.WHITE, p.PALE_RED, p.PALE_GOLD)[nth % 3]
    petals = [spot(x, y, 3.6, colour) for x, y in ((-4, -2), (4, -2), (0, -5), (-2.6, 3), (2.6, 3))]
    return put(at, line("M0 0V13", p.LEAF, 2), petals, spot(0, 0, 2.4, p.GOLD))


def trunk(foot: Point, top: float) -> Markup:
    """Two stems that twine round each other."""
    x, y = foot
    turns = max(round((y - top) / 75), 2)
    rise = (y - top) / turns
    stems = [
        limb(f"M{x} {y - nth * rise:.0f}q{30 * side} {-rise / 2:.0f} 0 {-rise:.0f}", colour, 24, p.DARK_LEAF)
        for nth in range(turns)
        for side, colour in (((-1) ** nth, p.LEAF), (-((-1) ** nth), p.PALE_LEAF))[:: (-1) ** nth]
    ]
    roots = path(f"M{x - 50} {y + 14}q32-8 34-50h32q2 42 34 50q-50 12-100 0Z", fill=p.LEAF, stroke=p.DARK_LEAF)
    return group(roots, stems, stroke_width=p.OUTLINE, stroke_linejoin="round")


def _stem(frame: Frame, vine: Vine) -> Markup:
    (first_x, first_y), (_, last_y) = vine.curve[0], vine.curve[-1]
    from_trunk = f"M{frame.trunk} {first_y + 60}Q{frame.trunk} {first_y} {first_x} {first_y}"
    to_top = f"Q{frame.trunk} {last_y} {frame.trunk} {last_y - 50}"
    data = from_trunk + through(vine.curve).replace("M", "L") + to_top
    return join(limb(data, p.LEAF, 15, p.DARK_LEAF), line(data, p.PALE_LEAF, 3))


def _foliage(vine: Vine) -> Markup:
    """A leaf under each space, and a tendril or a bud between them."""
    size = vine.radius / things.SPACE_RADIUS
    growth = []
    for nth, ((x, y), (next_x, next_y)) in enumerate(pairwise(vine.spaces)):
        heading, side = math.degrees(math.atan2(next_y - y, next_x - x)), 180 * (nth % 2)
        growth.append(use("grump-pale-leaf" if nth % 3 else "grump-leaf", (x, y), 0.92 * size, heading + side + 32))
        if math.dist((x, y), (next_x, next_y)) < 3.2 * vine.radius and nth % 3 == 0:
            tendril = line("M0 0C2-16 20-18 17-31C14-40 2-35 6-28", p.DARK_LEAF, 2.5)
            growth.append(put(((x + next_x) / 2, (y + next_y) / 2), tendril, scale=size, turn=heading + side + 180))
    return join(growth)


def _clouds(frame: Frame) -> Markup:
    left, right = frame.hoards["jewel"][0] - 30, frame.hoards["harp"][0] + 10
    shelf = frame.hoards["egg"][1]
    return join(
        p.cloud_bank(left + 20, right - 10, frame.bed[1] - 4, 46),
        p.cloud_bank(left, right, shelf + 2 if shelf < frame.top[1] - 30 else shelf - 20, 44),
        [put(shifted(frame.top, (SIDES[side] * 30, -2)), patch(p.PUFF, p.WHITE)) for side in SIDES],
    )


def village_green() -> Markup:
    """The scene of the village meeting: 560 by 420, round its origin."""
    lanterns = [(-228, -176), (-168, -160), (168, -160), (228, -176)]
    stars = [(-240, -110), (-190, -84), (-140, -118), (150, -112), (206, -90), (246, -122), (-110, -188), (116, -190)]
    return join(
        rect(-280, -204, 560, 420, rx=40, fill=p.INK, opacity=0.2),
        rect(-280, -210, 560, 420, rx=40, fill=p.DUSK),
        [p.sparkle(at, 0.6, p.PALE_GOLD) for at in stars],
        [_far_house((x, -8 + abs(x) / 16)) for x in (-232, -150, 150, 232)],
        patch("M-280 10Q0-50 280 10V170a40 40 0 0 1-40 40H-240a40 40 0 0 1-40-40Z", "#5d9f5c"),
        patch("M-250 96a250 88 0 1 0 500 0a250 88 0 1 0-500 0Z", p.PALE_GOLD, 0.3),
        p.mirrored(line("M-278-204Q-200-150-110-176", p.CREAM, 2)),
        [(spot(x, y + 8, 19, p.GOLD, 0.25), inked(circle(x, y + 8, 10, fill=p.GOLD))) for x, y in lanterns],
        put((0, 50), _campfire()),
        rect(-280, -210, 560, 420, rx=40, fill="none", stroke=p.CREAM, stroke_width=7),
    )


def _far_house(at: Point) -> Markup:
    return put(at, patch("M-28 10V-30H-36L0-62L36-30H28V10Z", "#38376f"), rect(-8, -28, 16, 16, rx=4, fill=p.GOLD))


def _campfire() -> Markup:
    return join(
        spot(0, -26, 52, p.GOLD, 0.18),
        p.mirrored(limb("M-28 6L26-8", p.WOOD, 9)),
        inked(path("M0-68Q8-48 20-40Q34-6 0-4Q-32-6-22-36Q-16-30-13-36Q-12-54 0-68Z", fill=p.GINGER)),
        patch("M1-42Q22-12 0-8Q-18-12 1-42Z", p.GOLD),
    )
