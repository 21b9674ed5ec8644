"""What stands on each kind of land. Each thing is drawn upward from its foot, lit from the left."""

import math

from render.drawing.colours import CREAM, GOLD, shade
from render.drawing.pen import Point
from render.drawing.scenery import (
    Spot,
    Thing,
    castle,
    cottage,
    crag,
    crystals,
    hill,
    oak,
    palm,
    pine,
    pyramid,
    snowy_peak,
    stones,
    toadstool,
    tuft,
    volcano,
)
from render.ethos.pictures.art import AMBER, RED, STEEL, TINTS, Theme

_CORAL = shade(TINTS["ember"], 0.4)


def _pool(wide: float) -> list[Point]:
    turns = (math.tau * step / 20 for step in range(20))
    return [(wide * math.cos(a) * (1 + 0.16 * math.sin(3 * a)), 0.2 + 0.26 * math.sin(a)) for a in turns]


def lava(spot: Spot) -> None:
    spot.face(_pool(0.7), AMBER, outlined=True)
    spot.beside(-0.05, 0.08, 0.55).face(_pool(0.7), GOLD)
    spot.stroke([(0.6, 0.15), (0.85, 0.05), (0.95, 0.16), (1.2, 0.1)], -0.6, 2)


def lagoon(spot: Spot) -> None:
    spot.beside(0, -0.05, 1.16).face(_pool(0.7), 0.6)
    spot.face(_pool(0.7), -0.4)
    for x, y in ((-0.3, 0.26), (0.05, 0.12)):
        spot.stroke([(x, y), (x + 0.26, y)], 0.4)


def sandbank(spot: Spot) -> None:
    spot.beside(0, -0.07, 1.14).face(_pool(0.7), 0.4)
    spot.face(_pool(0.7), shade(TINTS["sand"], 0.6))
    palm(spot.beside(-0.2, 0.22, 0.62)._replace(tint=TINTS["sand"]))
    cottage(spot.beside(0.24, 0.14, 0.34))


def coral(spot: Spot) -> None:
    spot.shadow(0.4)
    arms = (
        [(0, 0), (0, 0.5), (0.06, 0.95)],
        [(0, 0.2), (-0.3, 0.42), (-0.36, 0.76)],
        [(0, 0.34), (0.3, 0.5), (0.38, 0.8)],
        [(-0.3, 0.42), (-0.52, 0.48)],
        [(0.02, 0.62), (-0.14, 0.82)],
    )
    for colour, width in ((TINTS["ash"], 0.2), (_CORAL, 0.12)):
        for arm in arms:
            spot.pen.line(spot.at(arm), colour, spot.size * width)


def column(spot: Spot) -> None:
    spot.shadow(0.34)
    spot.face([(-0.16, 0), (-0.16, 0.9), (-0.02, 0.78), (0.05, 0.86), (0.16, 0.66), (0.16, 0)], 0.7, True)
    spot.face([(0.05, 0), (0.05, 0.86), (0.16, 0.66), (0.16, 0)], 0.3)
    spot.face([(-0.25, -0.04), (-0.25, 0.1), (0.25, 0.1), (0.25, -0.04)], 0.6, outlined=True)


def dead_tree(spot: Spot) -> None:
    spot.shadow(0.3)
    spot.stroke([(0, 0), (0.04, 0.5), (-0.06, 0.95)], -0.7, 3.5)
    spot.stroke([(0.03, 0.4), (0.3, 0.62), (0.34, 0.84)], -0.7, 2.4)
    spot.stroke([(0.02, 0.3), (-0.24, 0.5), (-0.4, 0.54)], -0.7, 2.4)


def tent(spot: Spot) -> None:
    spot.shadow(0.7)
    spot.stroke([(0, 0.7), (0, 1.06)], -0.7)
    spot.face([(0, 1.06), (0.3, 0.98), (0, 0.88)], RED)
    spot.face([(-0.6, 0), (-0.46, 0.38), (0, 0.78), (0.46, 0.38), (0.6, 0), (0, -0.06)], CREAM, outlined=True)
    spot.face([(0, 0.78), (0.46, 0.38), (0.6, 0), (0.26, -0.03), (0.2, 0.36)], 0.5)
    spot.face([(-0.2, -0.03), (-0.06, 0.38), (0.08, -0.05)], -0.7)


def standard(spot: Spot) -> None:
    spot.shadow(0.2)
    spot.stroke([(0, 0), (0.1, 1.1)], -0.7, 2.4)
    flag = [(0.1, 1.06), (0.62, 0.96), (0.44, 0.86), (0.58, 0.7), (0.07, 0.72)]
    spot.face(flag, RED if int(spot.foot[0]) % 2 else TINTS["tide"], outlined=True)


def sword(spot: Spot) -> None:
    spot.shadow(0.24)
    spot.face([(-0.07, 0), (0.08, 0.66), (0.22, 0.63), (0.07, 0)], STEEL, outlined=True)
    spot.stroke([(-0.06, 0.7), (0.36, 0.6)], -0.7, 3)
    spot.stroke([(0.15, 0.66), (0.21, 0.94)], -0.7, 3)


def stakes(spot: Spot) -> None:
    spot.shadow(0.6)
    for x in (-0.45, -0.15, 0.15, 0.45):
        spot.face([(x - 0.08, 0), (x, 0.5), (x + 0.12, 0.7), (x + 0.15, 0.46), (x + 0.08, 0)], -0.2, True)
    spot.stroke([(-0.55, 0.2), (0.64, 0.24)], -0.6, 2)


# What stands there, how large, and how many to 100,000 square pixels. The largest go first.
LANDSCAPES: dict[Theme, tuple[tuple[Thing, float, float], ...]] = {
    "ember": ((volcano, 84, 0.9), (crag, 52, 3), (lava, 40, 1.6), (dead_tree, 36, 3), (stones, 14, 7)),
    "iron": ((castle, 76, 0.5), (snowy_peak, 72, 2.6), (cottage, 32, 2), (pine, 38, 7), (stones, 14, 5)),
    "forest": ((oak, 74, 1.6), (oak, 48, 5), (pine, 48, 8), (toadstool, 22, 2), (tuft, 13, 9)),
    "tide": ((sandbank, 92, 1.5), (lagoon, 56, 1), (column, 56, 2), (coral, 38, 4), (stones, 14, 6)),
    "dusk": ((crystals, 66, 2.6), (toadstool, 44, 4), (crystals, 34, 4), (tuft, 13, 9)),
    "sand": ((pyramid, 72, 1.1), (hill, 52, 3), (palm, 46, 4), (stones, 13, 6)),
    "ash": ((crag, 52, 1.5), (column, 54, 3), (dead_tree, 44, 5), (stones, 15, 8)),
    "field": (
        (tent, 50, 1.5),
        (standard, 46, 2),
        (stakes, 34, 2),
        (dead_tree, 42, 1.4),
        (sword, 30, 3.4),
        (stones, 13, 5),
        (tuft, 12, 8),
    ),
    "meadow": ((hill, 36, 3), (pine, 34, 9), (tuft, 12, 12)),
}
