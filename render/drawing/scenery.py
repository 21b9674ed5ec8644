"""What stands on a map. Each thing is drawn upward from its foot, lit from the left."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from render.drawing.colours import CREAM, GOLD, RGB, shade
from render.drawing.pen import Pen, Point

LAVA: RGB = (232, 142, 44)
LEAF: RGB = (80, 158, 70)
PENNANT: RGB = (198, 70, 58)


class Spot(NamedTuple):
    """A place to draw on, where 1 is the thing's size and y runs upward."""

    pen: Pen
    foot: Point
    size: float
    tint: RGB

    def at(self, points: Iterable[Point]) -> list[Point]:
        return [(self.foot[0] + x * self.size, self.foot[1] - y * self.size) for x, y in points]

    def face(self, points: Iterable[Point], light: float | RGB, outlined: bool = False) -> None:
        fill = light if isinstance(light, tuple) else shade(self.tint, light)
        self.pen.polygon(self.at(points), fill, shade(self.tint, -0.7) if outlined else None, 1.3)

    def stroke(self, points: Iterable[Point], light: float, width: float = 1.6) -> None:
        self.pen.line(self.at(points), shade(self.tint, light), width)

    def shadow(self, reach: float) -> None:
        self.face(_oval(0.12, 0, reach, reach * 0.3), -0.3)

    def beside(self, x: float, y: float, size: float) -> "Spot":
        return Spot(self.pen, self.at([(x, y)])[0], self.size * size, self.tint)


Thing: TypeAlias = Callable[[Spot], None]


def _oval(x: float, y: float, wide: float, high: float, turn: float = 1) -> list[Point]:
    angles = (math.tau * turn * step / 18 for step in range(19))
    return [(x + wide * math.cos(angle), y + high * math.sin(angle)) for angle in angles]


def crag(spot: Spot) -> None:
    west, east = [(-0.75, 0), (-0.42, 0.46), (-0.3, 0.5), (0, 1)], [(0.24, 0.62), (0.36, 0.6), (0.75, 0)]
    spot.stroke(west + east, -0.7, 3)
    spot.face([*west, *east, (0.1, -0.1)], 0.3)
    spot.face([(0, 1), *east, (0.1, -0.1), (0.16, 0.2), (-0.04, 0.44), (0.06, 0.66)], -0.4)
    spot.stroke([(-0.3, 0.48), (-0.24, 0.28), (-0.36, 0.1)], -0.1)


def snowy_peak(spot: Spot) -> None:
    crag(spot)
    spot.face([(0, 1), (-0.27, 0.55), (-0.13, 0.62), (-0.06, 0.5), (0.06, 0.66)], CREAM)
    spot.face([(0, 1), (0.06, 0.66), (0.14, 0.54), (0.17, 0.66), (0.24, 0.62)], 0.4)


def volcano(spot: Spot) -> None:
    west, east = [(-0.85, 0), (-0.42, 0.36), (-0.2, 0.8)], [(0.2, 0.8), (0.42, 0.36), (0.85, 0)]
    spot.stroke(west + east, -0.8, 3)
    spot.face([*west, *east, (0, -0.12)], -0.4)
    spot.face([(0.05, 0.8), *east, (0.2, -0.09), (0.2, 0.3)], -0.65)
    lava = [(-0.17, 0.8), (-0.24, 0.46), (-0.1, 0.62), (-0.06, 0.18), (0.04, 0.58), (0.16, 0.44), (0.15, 0.8)]
    spot.face(lava, LAVA)
    spot.face(_oval(0, 0.8, 0.19, 0.06), GOLD, outlined=True)
    for x, y, size in ((0.02, 0.95, 0.08), (0.13, 1.06, 0.11), (0.32, 1.14, 0.14)):
        spot.face(_oval(x, y, size * 1.3, size), 0.7)


def pine(spot: Spot) -> None:
    spot.shadow(0.36)
    spot.stroke([(0, 0), (0, 0.3)], -0.7, 3)
    side = [(0.2, 0.68), (0.11, 0.68), (0.29, 0.4), (0.17, 0.4), (0.36, 0.14)]
    spot.face([(0, 1.05), *side, *((-x, y) for x, y in reversed(side))], -0.1, outlined=True)
    spot.face([(0, 1.05), *side, (0, 0.14)], -0.45)


def oak(spot: Spot) -> None:
    spot.shadow(0.42)
    spot.stroke([(0, 0), (0, 0.4)], -0.7, 3.5)
    boughs = ((-0.2, 0.48), (0.2, 0.48), (0, 0.72))
    for outlined in (True, False):
        for x, y in boughs:
            spot.face(_oval(x, y, 0.27, 0.26), -0.2, outlined)
    spot.face(_oval(-0.05, 0.76, 0.19, 0.18), 0.3)
    spot.face(_oval(-0.25, 0.54, 0.17, 0.15), 0.2)


def hill(spot: Spot) -> None:
    brow = [(x / 10, 0.22 * (1 + math.cos(math.pi * x / 9))) for x in range(-8, 9)]
    spot.face(brow, 0.3)
    spot.face([*brow[8:], (0.1, 0), (0.2, 0.2)], -0.2)
    spot.stroke(brow, -0.5, 1.8)


def pyramid(spot: Spot) -> None:
    spot.face([(0.15, -0.14), (1.05, -0.04), (0.6, 0.14)], -0.3)
    spot.face([(-0.65, 0), (0, 0.8), (0.65, 0.04), (0.15, -0.14)], 0.6, outlined=True)
    spot.face([(0, 0.8), (0.65, 0.04), (0.15, -0.14)], -0.3)
    for up in (0.25, 0.5, 0.75):
        spot.stroke([(-0.65 * (1 - up), 0.8 * up), (0.15 * (1 - up), 0.94 * up - 0.14)], 0.1, 1)


def palm(spot: Spot) -> None:
    spot.shadow(0.3)
    spot.stroke([(0, 0), (0.08, 0.4), (0.04, 0.75)], -0.6, 3)
    for x, y in ((-0.45, 0.55), (0.5, 0.55), (-0.36, 0.92), (0.42, 0.92), (0.02, 1.08)):
        leaf = [(0.04, 0.75), (x * 0.55, y / 2 + 0.5), (x, y), (x * 0.5, y / 2 + 0.36)]
        spot._replace(tint=LEAF).face(leaf, 0, outlined=True)


def crystals(spot: Spot) -> None:
    spot.shadow(0.5)
    for lean, high in ((-0.55, 0.55), (0.5, 0.66), (0.02, 1)):
        shard = [(-0.1, 0), (-0.16, 0.72 * high), (0, high), (0.16, 0.72 * high), (0.1, 0), (0, -0.03)]
        shard = [(x + lean * (y + 0.25), y) for x, y in shard]
        spot.face(shard, 0.7, outlined=True)
        spot.face(shard[2:], 0.2)


def toadstool(spot: Spot) -> None:
    spot.shadow(0.36)
    spot.face([(-0.11, 0), (-0.07, 0.5), (0.07, 0.5), (0.11, 0)], 0.7, outlined=True)
    spot.face(_oval(0, 0.44, 0.42, 0.42, turn=0.5), -0.35, outlined=True)
    for x, y in ((-0.2, 0.58), (0.02, 0.72), (0.2, 0.56)):
        spot.face(_oval(x, y, 0.06, 0.05), 0.7)


def tuft(spot: Spot) -> None:
    for lean in (-0.4, 0, 0.4):
        spot.stroke([(lean / 2, 0), (lean, 0.6 - abs(lean) / 2)], -0.3, 1.4)


def stones(spot: Spot) -> None:
    spot.face([(-0.5, 0), (-0.3, 0.42), (0.12, 0.5), (0.5, 0)], 0.3)
    spot.face([(0.12, 0.5), (0.5, 0), (0, 0)], -0.35)


def _tower(spot: Spot, high: float) -> None:
    spot.face([(-0.13, 0), (-0.13, high), (0.13, high), (0.13, 0)], CREAM, outlined=True)
    spot.face([(0.04, 0), (0.04, high), (0.13, high), (0.13, 0)], 0.5)
    spot.face([(-0.18, high), (0, high + 0.32), (0.18, high)], -0.4, outlined=True)
    spot.stroke([(-0.03, high - 0.16), (-0.03, high - 0.09)], -0.7, 2.5)


def castle(spot: Spot) -> None:
    spot.shadow(0.62)
    spot.stroke([(0, 1), (0, 1.24)], -0.7)
    spot.face([(0, 1.24), (0.24, 1.17), (0, 1.1)], GOLD)
    _tower(spot, 0.72)
    spot.face([(-0.36, 0), (-0.36, 0.34), (0.36, 0.34), (0.36, 0)], 0.8, outlined=True)
    spot.face([(0.09, 0), *_oval(0, 0.13, 0.09, 0.1, turn=0.5), (-0.09, 0)], -0.7)
    for side in (-0.38, 0.38):
        _tower(spot.beside(side, -0.03, 1), 0.48)


def cottage(spot: Spot) -> None:
    spot.shadow(0.6)
    spot.face([(-0.45, 0), (-0.45, 0.4), (-0.2, 0.75), (0.45, 0.4), (0.45, 0)], CREAM, outlined=True)
    spot.face([(-0.2, 0.75), (0.3, 0.75), (0.55, 0.36), (0.05, 0.36)], -0.4, outlined=True)
    spot.stroke([(-0.2, 0.05), (-0.2, 0.22)], -0.7, 3)


def ship(spot: Spot) -> None:
    spot.stroke([(-0.72 + step / 10, -0.02 - 0.03 * (step % 2)) for step in range(15)], 0.8, 2)
    for x, high, wide in ((0.26, 0.84, 0.17), (-0.14, 1.1, 0.24)):
        spot.stroke([(x, 0.1), (x, high + 0.14)], 0.2, 2.5)
        spot.face([(x, high + 0.16), (x - 0.2, high + 0.11), (x, high + 0.05)], PENNANT)
        belly = [(x - 0.07 * math.sin(at * math.pi / 6), high - (high - 0.34) * at / 6) for at in range(7)]
        lee = [(a + wide, b) for a, b in reversed(belly)]
        spot.face([*((a - wide, b) for a, b in belly), *lee], CREAM, outlined=True)
        spot.face([*((a + wide / 2, b) for a, b in belly), *lee], 0.7)
    deck = [(-0.68, 0.34), (-0.36, 0.22), (0.3, 0.22), (0.34, 0.32), (0.58, 0.34)]
    spot.face([*deck, (0.46, 0), (-0.42, 0)], 0, outlined=True)
    spot.stroke([(-0.48, 0.15), (0.47, 0.13)], 0.4)
