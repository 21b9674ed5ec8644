"""Where the island's coasts, borders and rivers run."""

import math
from functools import cache
from itertools import pairwise
from random import Random

from engine.ethnos.rules.cards import Colour
from render.drawing.pen import Point, star

WIDTH, HEIGHT = 1200, 800

# The middle of each kingdom's banner. Its Glory tokens and markers hang below.
BANNERS: dict[Colour, Point] = {
    "green": (192, 252),
    "grey": (516, 180),
    "red": (854, 202),
    "blue": (352, 526),
    "purple": (676, 482),
    "orange": (1006, 520),
}

# Each path is keyed by the places where it starts and ends: A-F on the coast, and P-S inland.
# fmt: off
_PATHS: dict[str, list[Point]] = {
    "AB": [(338, 204), (366, 172), (360, 136), (412, 112), (468, 118), (520, 96), (590, 104), (640, 100),
           (676, 130), (668, 164), (696, 192)],
    "BC": [(696, 192), (726, 156), (776, 142), (812, 112), (880, 110), (920, 138), (984, 132), (1040, 108),
           (1072, 128), (1034, 172), (1004, 214), (1030, 270), (1046, 326), (1010, 366), (984, 410)],
    "CD": [(984, 410), (1040, 418), (1088, 398), (1142, 424), (1136, 474), (1170, 530), (1156, 590),
           (1172, 650), (1130, 690), (1112, 742), (1050, 766), (990, 748), (930, 760), (892, 722),
           (858, 678)],
    "DE": [(858, 678), (826, 700), (812, 744), (756, 768), (712, 750), (660, 744), (596, 724), (566, 690),
           (532, 676)],
    "EF": [(532, 676), (520, 716), (476, 742), (440, 768), (366, 760), (300, 768), (246, 740), (180, 750),
           (150, 722), (196, 690), (180, 636), (200, 590), (188, 548), (210, 506)],
    "FA": [(210, 506), (160, 508), (120, 540), (66, 548), (74, 496), (40, 450), (54, 392), (30, 336),
           (54, 284), (44, 228), (90, 196), (104, 150), (164, 128), (220, 146), (272, 142), (300, 184),
           (338, 204)],
    "AP": [(338, 204), (360, 252), (342, 304), (372, 356), (366, 414)],
    "PF": [(366, 414), (338, 462), (286, 486), (210, 506)],
    "PS": [(366, 414), (416, 420), (456, 452), (506, 462)],
    "SE": [(506, 462), (526, 516), (506, 570), (534, 622), (532, 676)],
    "SQ": [(506, 462), (552, 432), (622, 420), (672, 384)],
    "BQ": [(696, 192), (672, 248), (690, 308), (672, 384)],
    "QR": [(672, 384), (712, 414), (770, 440), (840, 456)],
    "RC": [(840, 456), (890, 462), (944, 442), (984, 410)],
    "RD": [(840, 456), (852, 510), (830, 566), (846, 624), (858, 678)],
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
ISLETS = (((1116, 116), 12), ((1150, 146), 8), ((44, 140), 10), ((556, 756), 9))


def roughened(points: list[Point], rng: Random, roughness: float = 0.2) -> list[Point]:
    """The path with ever smaller bends put into it, and then its corners cut. Its ends stay put."""
    for _ in range(3):
        bent = points[:1]
        for (x1, y1), (x2, y2) in pairwise(points):
            push = rng.uniform(-roughness, roughness)
            bent += [((x1 + x2) / 2 + (y2 - y1) * push, (y1 + y2) / 2 - (x2 - x1) * push), (x2, y2)]
        points = bent
    cut = [
        (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
        for (x1, y1), (x2, y2) in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cut, points[-1]]


@cache
def _path(ends: str) -> list[Point]:
    if ends not in _PATHS:
        return _path(ends[::-1])[::-1]
    return roughened(_PATHS[ends], Random(ends), 0.24 if ends in _COAST else 0.16)


def _route(places: str) -> list[Point]:
    return [point for start, end in pairwise(places) for point in _path(start + end)]


def outline(colour: Colour) -> list[Point]:
    return _route(_OUTLINES[colour])


def borders() -> list[list[Point]]:
    return [_path(ends) for ends in _PATHS if ends not in _COAST]


def blob(centre: Point, radius: float, rng: Random) -> list[Point]:
    """An islet or a lake, seen from the south."""
    ring = [(centre[0] + x * 1.3, centre[1] + y * 0.8) for x, y in star((0, 0), 3, radius, radius * 0.8)]
    return roughened([*ring, ring[0]], rng)


def coasts() -> list[list[Point]]:
    """The island's, then each islet's."""
    rng = Random("islets")
    return [_route(_COAST), *(blob(centre, radius, rng) for centre, radius in ISLETS)]


def apart(one: Point, other: Point) -> float:
    """How far apart two things look. What stands behind another may stand closer."""
    return math.hypot(one[0] - other[0], (one[1] - other[1]) * 1.35)
