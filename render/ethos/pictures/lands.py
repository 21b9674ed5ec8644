"""The land under each location's cards, at any size, and the scenery on it."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.drawing.colours import mix, shade
from render.drawing.pen import Box, Pen, Point
from render.drawing.scenery import Spot
from render.drawing.sizes import MOST_HEIGHT
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import TINTS, Theme
from render.ethos.pictures.layout import WIDE
from render.ethos.pictures.pieces import SEA, SHALLOWS, blank, fill, palette_index, sprite
from render.ethos.pictures.scenery import LANDSCAPES

_CLIFF = 7
_EARTH = TINTS["field"]
_RADIUS = 22
_SHORE = 29  # deep
_SURF = mix(SEA, SHALLOWS, 0.75)
_CELL = 28  # of the grid on which scenery is scattered


def _coast(width: int, height: int) -> list[Point]:
    """A rounded box from the origin, made ragged."""
    radius = min(_RADIUS, height / 2)
    corners = [(width - radius, height - radius), (radius, height - radius), (radius, radius)]
    corners.append((width - radius, radius))
    points = []
    for side, (x, y) in enumerate(corners):
        next_x, next_y = corners[(side + 1) % 4]
        steps = max(1, round(math.dist((x, y), (next_x, next_y)) / 24))
        path = [(x, y, side + step / 3) for step in range(3)]
        path += [(x + (next_x - x) * n / steps, y + (next_y - y) * n / steps, side + 1) for n in range(steps)]
        for from_x, from_y, quarter in path:
            walked = from_x + from_y
            reach = radius + 1.6 * math.sin(walked / 37) + 1.2 * math.sin(walked / 13)
            angle = quarter * math.pi / 2
            points.append((from_x + reach * math.cos(angle), from_y + reach * math.sin(angle)))
    return points


class _Growth(NamedTuple):
    box: Box
    kind: int  # its place in the theme's landscape


@remembered
def _thing(theme: Theme, kind: int) -> Sprite:
    thing, size, _ = LANDSCAPES[theme][kind]
    pen = Pen(round(size * 2.6), round(size * 1.6), scale=2)
    thing(Spot(pen, (size * 1.2, size * 1.35), size, TINTS[theme]))
    image, mask = sprite(pen, TINTS[theme])
    assert mask
    used = mask.getbbox()
    return Sprite(image.crop(used), mask.crop(used))


@cache
def _scattered(theme: Theme) -> list[_Growth]:
    """Scenery for the largest land there could be, from the top down. A smaller land shows a corner of it."""
    rng, kinds, found = Random(theme), LANDSCAPES[theme], []
    taken: set[tuple[int, int]] = set()
    for kind, (_, _, density) in enumerate(kinds):
        wide, high = _thing(theme, kind).image.size
        for _ in range(round(5 * density * WIDE * MOST_HEIGHT / 100_000)):
            left, top = rng.randrange(WIDE), rng.randrange(MOST_HEIGHT)
            across = range((left + wide // 4) // _CELL, (left + wide * 3 // 4) // _CELL + 1)
            down = range((top + high // 3) // _CELL, (top + high) // _CELL + 1)
            if taken.isdisjoint(cells := {(x, y) for x in across for y in down}):
                taken |= cells
                found.append(_Growth((left, top, left + wide, top + high), kind))
    return sorted(found, key=lambda growth: growth.box[3])


@remembered
def _shore(theme: Theme, width: int, south: bool) -> Sprite:
    """Half of the shallowest land."""
    picture, top = blank(width, _SHORE, SEA), -_SHORE * south
    draw, coast = ImageDraw.Draw(picture), _coast(width - 12, 2 * _SHORE - 6 - _CLIFF)
    draw.rounded_rectangle((1, top, width - 2, top + 2 * _SHORE - 1), _RADIUS, palette_index(_SURF))
    for drop, colour in ((_CLIFF, shade(_EARTH, -0.4)), (2, shade(_EARTH, 0.5)), (0, TINTS[theme])):
        draw.polygon([(x + 6, y + top + 2 + drop) for x, y in coast], palette_index(colour))
    return Sprite(picture, None)


def draw_land(picture: Image.Image, theme: Theme, box: tuple[int, int, int, int]) -> None:
    left, top, right, bottom = box
    fill(picture, _SURF, (left + 1, top, right - 1, bottom))
    fill(picture, TINTS[theme], (left + 6, top, right - 6, bottom))
    _shore(theme, right - left, False).stamp(picture, left, top)
    _shore(theme, right - left, True).stamp(picture, left, bottom - _SHORE)


def plant(picture: Image.Image, theme: Theme, box: tuple[int, int, int, int], cards: Sequence[Box]) -> None:
    """Scenery stands only where most of it shows between the cards."""
    left, top, right, bottom = box
    if sum([(c - a) * (d - b) for a, b, c, d in cards]) > 0.88 * (right - left) * (bottom - top):
        return
    taken = [(a - left - 10, b - top - 10, c - left + 10, d - top + 10) for a, b, c, d in cards]
    for (x, y, end, foot), kind in _scattered(theme):
        if foot > bottom - top:
            break
        across, down = (x + end) / 2, (y + foot) / 2
        if end <= right - left and not any(a < across < c and b < down < d for a, b, c, d in taken):
            _thing(theme, kind).stamp(picture, left + int(x), top + int(y))
