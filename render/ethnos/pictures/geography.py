"""Where the island's coast and borders run."""

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

from engine.ethnos.rules.cards import Colour
from render.drawing.pen import Point, star

TOKENS_BELOW = 50  # from the middle of a kingdom's banner to theirs

# Everything here is placed for the lowest map. A higher one has a taller island, and more sea round it.
_HEIGHT = 448
_SEA_SHARE = 0.16  # of the extra height, above the island and again below it

_MIDDLES: dict[Colour, Point] = {
    "green": (146, 124),
    "grey": (415, 112),
    "red": (686, 122),
    "blue": (146, 334),
    "purple": (416, 322),
    "orange": (686, 332),
}

# Each path is keyed by the places where it starts and ends: A-F on the coast, and P-S inland.
# fmt: off
_PATHS: dict[str, list[Point]] = {
    "AB": [(278, 66), (292, 44), (290, 24), (330, 12), (372, 16), (412, 6), (462, 12), (506, 8), (538, 22),
           (540, 44), (554, 62)],
    "BC": [(554, 62), (572, 36), (612, 28), (646, 14), (700, 14), (738, 26), (782, 14), (816, 22),
           (806, 52), (796, 88), (812, 124), (820, 168), (806, 204), (778, 224)],
    "CD": [(778, 224), (806, 240), (818, 268), (804, 304), (820, 344), (816, 386), (790, 412), (748, 430),
           (700, 424), (652, 432), (606, 422), (574, 408), (552, 378)],
    "DE": [(552, 378), (536, 402), (510, 420), (466, 430), (420, 420), (372, 426), (330, 412), (300, 404),
           (282, 376)],
    "EF": [(282, 376), (266, 406), (234, 424), (186, 432), (140, 424), (92, 432), (44, 420), (14, 398),
           (14, 360), (32, 324), (20, 284), (28, 250), (58, 228)],
    "FA": [(58, 228), (26, 214), (10, 180), (20, 144), (34, 110), (18, 74), (36, 42), (74, 32), (104, 16),
           (152, 12), (196, 24), (236, 22), (262, 40), (278, 66)],
    "AP": [(278, 66), (288, 100), (274, 134), (284, 170), (272, 212)],
    "PF": [(272, 212), (228, 230), (170, 222), (116, 234), (58, 228)],
    "PS": [(272, 212), (284, 216), (298, 222)],
    "SE": [(298, 222), (280, 262), (290, 302), (274, 338), (282, 376)],
    "SQ": [(298, 222), (352, 210), (416, 218), (480, 206), (538, 212)],
    "BQ": [(554, 62), (542, 100), (558, 136), (548, 176), (538, 212)],
    "QR": [(538, 212), (550, 222), (564, 228)],
    "RC": [(564, 228), (618, 220), (672, 232), (730, 220), (778, 224)],
    "RD": [(564, 228), (548, 266), (558, 302), (544, 342), (552, 378)],
}
# fmt: on
_COAST = "ABCDEFA"
_OUTLINES = {
    "green": "FAPF",
    "grey": "ABQSPA",
    "red": "BCRQB",
    "blue": "EFPSE",
    "purple": "DESQRD",
    "orange": "CDRC",
}


def roughened(points: list[Point], rng: Random) -> list[Point]:
    """The path with ever smaller bends put into it, and then its corners cut. Its ends stay put."""
    for _ in range(2):
        bent = points[:1]
        for (x1, y1), (x2, y2) in pairwise(points):
            push = rng.uniform(-0.2, 0.2)
            bent += [((x1 + x2) / 2 + (y2 - y1) * push, (y1 + y2) / 2 - (x2 - x1) * push), (x2, y2)]
        points = bent
    cut = [
        (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
        for (x1, y1), (x2, y2) in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cut, points[-1]]


class Geography(NamedTuple):
    height: int

    @property
    def sea(self) -> float:
        """How much more there is above the island, and below it, than on the lowest map."""
        return (self.height - _HEIGHT) * _SEA_SHARE

    @property
    def markers_below(self) -> int:
        return 126 + min(12, (self.height - _HEIGHT) // 7)

    def at(self, x: float, y: float) -> Point:
        return x, self.sea + y * (self.height - 2 * self.sea) / _HEIGHT

    def banner(self, colour: Colour) -> Point:
        x, y = self.at(*_MIDDLES[colour])
        return x, round(y - self.markers_below / 2 - 4)

    def outline(self, colour: Colour) -> list[Point]:
        return self._route(_OUTLINES[colour])

    def coast(self) -> list[Point]:
        return self._route(_COAST)

    def borders(self) -> list[list[Point]]:
        return [self._path(ends) for ends in _PATHS if ends not in _COAST]

    def _path(self, ends: str) -> list[Point]:
        if ends not in _PATHS:
            return self._path(ends[::-1])[::-1]
        return roughened([self.at(*point) for point in _PATHS[ends]], Random(ends))

    def _route(self, places: str) -> list[Point]:
        return [point for start, end in pairwise(places) for point in self._path(start + end)]


def blob(centre: Point, radius: float, rng: Random) -> list[Point]:
    """A lake, seen from the south."""
    ring = [(centre[0] + x * 1.3, centre[1] + y * 0.8) for x, y in star((0, 0), 3, radius, radius * 0.8)]
    return roughened([*ring, ring[0]], rng)


def apart(one: Point, other: Point) -> float:
    """How far apart two things look. What stands behind another may stand closer."""
    return math.hypot(one[0] - other[0], (one[1] - other[1]) * 1.35)
