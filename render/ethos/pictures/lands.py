"""The lands, the sea and the bridges. Each is painted once, as a tile, for every table to share."""

import math
from collections.abc import Iterator
from random import Random
from typing import Literal, TypeAlias

from render.drawing.colours import CREAM, INK, mix, shade
from render.drawing.pen import Box, Pen, Point, star
from render.drawing.scenery import Spot, Thing, ship, stones
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import RED, TINTS, Theme
from render.ethos.pictures.pieces import SEA, SHALLOWS, sprite
from render.ethos.pictures.scenery import LANDSCAPES

Shore: TypeAlias = Literal["south", "north", "all"]  # an Empire runs off the picture on its other side

_CLIFF = 13
_EARTH = TINTS["field"]


def _coast(box: Box, rng: Random) -> list[Point]:
    """A rounded box, made ragged."""
    left, top, right, bottom = box
    radius = min(56, (right - left) / 4, (bottom - top) / 4)
    corners = [(right - radius, bottom - radius), (left + radius, bottom - radius)]
    corners += [(left + radius, top + radius), (right - radius, top + radius)]
    phases, walked, points = [rng.uniform(0, math.tau) for _ in range(3)], 0.0, []
    for side, (x, y) in enumerate(corners):
        next_x, next_y = corners[(side + 1) % 4]
        steps = max(1, round(math.dist((x, y), (next_x, next_y)) / 11))
        path = [(x, y, side + step / 7) for step in range(7)]
        path += [(x + (next_x - x) * n / steps, y + (next_y - y) * n / steps, side + 1) for n in range(steps)]
        for from_x, from_y, quarter in path:
            walked += 11
            waves = zip((47, 21, 9), (3.6, 2.4, 1.4), phases, strict=True)
            reach = radius + sum(high * math.sin(walked / long + phase) for long, high, phase in waves)
            angle = quarter * math.pi / 2
            points.append((from_x + reach * math.cos(angle), from_y + reach * math.sin(angle)))
    return points


def _ground(pen: Pen, box: Box, theme: Theme, rng: Random) -> None:
    tint, coast = TINTS[theme], _coast(box, rng)
    foot = [(x, y + _CLIFF) for x, y in coast]
    left, top, right, bottom = box
    for share, reach in ((0.25, 9), (0.75, 5)):
        cache = (left - reach, top - reach, right + reach, bottom + _CLIFF + reach)
        pen.polygon(_coast(cache, rng), mix(SEA, SHALLOWS, share))
    pen.polygon(foot, shade(_EARTH, -0.3), shade(_EARTH, -0.7), 0.9)
    for x, y in coast[::2]:
        pen.line([(x, y), (x, y + _CLIFF)], shade(_EARTH, -0.6), 2)
    pen.polygon(coast, shade(tint, -0.1), shade(_EARTH, 0.6), 2.5)
    pen.polygon(_coast((left + 16, top + 16, right - 16, bottom - 16), rng), tint)
    for _ in range(round((right - left) * (bottom - top) / 26_000)):
        x, y = rng.uniform(left + 70, right - 70), rng.uniform(top + 44, bottom - 44)
        wide, light = rng.uniform(26, 54), rng.choice((-0.1, 0.1))
        for dx, dy in ((-0.2, -0.12), (0.2, 0.12)):
            middle = (x + dx * wide, y + dy * wide)
            oval = (middle[0] - wide, middle[1] - wide * 0.3, middle[0] + wide, middle[1] + wide * 0.3)
            pen.oval(oval, shade(tint, light))


def _scatter(box: Box, theme: Theme, rng: Random) -> Iterator[tuple[Point, float, Thing]]:
    """Large things keep to the edges, as cards stand in the middle."""
    left, top, right, bottom = box
    taken: list[tuple[float, float, float]] = []
    for thing, size, density in LANDSCAPES[theme]:
        for _ in range(round(density * (right - left) * (bottom - top) / 100_000)):
            for _ in range(12):
                across = rng.betavariate(0.5, 0.5) if size > 30 else rng.random()
                x = left + 12 + size * 0.75 + across * (right - left - 24 - size * 1.5)
                y = rng.uniform(top + size, bottom - 22)
                if all(math.hypot(x - a, (y - b) * 1.2) > (size + other) * 0.52 for a, b, other in taken):
                    taken.append((x, y, size))
                    yield (x, y), size * rng.uniform(0.88, 1.08), thing
                    break


def _plant(pen: Pen, box: Box, theme: Theme, rng: Random) -> None:
    for foot, size, thing in sorted(_scatter(box, theme, rng), key=lambda placed: placed[0][1]):
        thing(Spot(pen, foot, size, TINTS[theme]))


@remembered
def land(theme: Theme, width: int, height: int, shore: Shore, landmark: str = "") -> Sprite:
    pen, rng = Pen(width, height, SEA, scale=2), Random(f"{theme} {width} {shore} {landmark}")
    top, bottom = -60 if shore == "south" else 14, height + 60 if shore == "north" else height - 14 - _CLIFF
    _ground(pen, (13, top, width - 13, bottom), theme, rng)
    if theme == "field":
        middle = (width / 2, height / 2)
        pen.disc(middle, height * 0.33, None, shade(_EARTH, -0.2), 6)
        pen.icon("crossed-swords", middle, height * 0.47, shade(_EARTH, -0.2))
    visible = (13, 56 if shore == "south" else top, width - 13, height - 44 if shore == "north" else bottom)
    _plant(pen, visible, theme, rng)
    if landmark:
        size = min(height * 0.46, 112)
        pen.icon(landmark, (width / 2, 48 + size / 2), size, CREAM, shade(TINTS[theme], -0.7), 3)
    return sprite(pen)


@remembered
def vista(theme: Theme, width: int, height: int) -> Sprite:
    """A strip of shore, to head a close-up."""
    pen, rng = Pen(width, height, SEA, scale=2), Random(theme)
    _ground(pen, (-70, -70, width + 70, height - 14 - _CLIFF), theme, rng)
    _plant(pen, (0, 0, width, height - 20), theme, rng)
    return sprite(pen)


@remembered
def open_sea(width: int, height: int, west: bool) -> Sprite:
    """Where no further location has been found yet."""
    pen, rng, x = Pen(width, height, SEA, scale=2), Random(west), width / 2
    for y in range(24, height, 36):
        start = rng.uniform(8, width - 50)
        pen.line([(start + 7 * n, y - 4 * (n % 2)) for n in range(5)], mix(SEA, SHALLOWS, 0.5), 2)
    if west:
        stones(Spot(pen, (x + 40, 44), 30, TINTS["iron"]))
        ship(Spot(pen, (x, height / 2 + 70), 112, _EARTH))
    else:
        pen.icon("sea-serpent", (x, height / 2 - 78), 104, SHALLOWS)
        rose = (x, height / 2 + 66)
        pen.disc(rose, 40, SEA, shade(_EARTH, 0.4), 2)
        pen.polygon(star(rose, 8, 38, 12), _EARTH)
        pen.polygon(star(rose, 4, 62, 13), CREAM, INK, 1)
    return sprite(pen)


@remembered
def bridge(across: bool = False, barred: bool = False) -> Sprite:
    """North to south, unless it goes `across`."""
    wide, long = (44, 54) if across else (76, 64)

    def turned(left: float, top: float, right: float, bottom: float) -> Box:
        return (top, left, bottom, right) if across else (left, top, right, bottom)

    pen = Pen(long, wide) if across else Pen(wide, long)
    pen.box(turned(4, 2, wide - 4, long - 2), shade(_EARTH, -0.7))
    for plank in range(3, long - 8, 10):
        pen.box(turned(6, plank, wide - 6, plank + 8), shade(_EARTH, 0.5 if plank % 20 == 3 else 0.3))
    for rail in (0, wide - 9):
        pen.box(turned(rail, 0, rail + 9, long), shade(_EARTH, -0.3), 3, INK, 1.5)
    if barred:
        pen.disc((wide / 2, long / 2), 23, RED, INK, 2)
        pen.icon("padlock", (wide / 2, long / 2 - 1), 34, CREAM)
    return sprite(pen)


@remembered
def plaque(text: str, width: int, title: bool) -> Sprite:
    pen = Pen(width, 42)
    pen.polygon(
        [(2, 21), (12, 2), (width - 12, 2), (width - 2, 21), (width - 12, 40), (12, 40)], CREAM, INK, 1.5
    )
    pen.text(
        text, (width / 2, 20), 32 if title else 30, INK, face="title" if title else "text", fit=width - 22
    )
    return sprite(pen)
