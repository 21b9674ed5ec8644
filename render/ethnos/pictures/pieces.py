"""The board's palette and its empty map, and the small sprites that every part of it uses."""

from functools import cache
from math import ceil, inf
from threading import Lock

from PIL import Image

from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, WHITE, ramp, shade
from render.drawing.fonts import Face, width_of
from render.drawing.pen import Pen, star
from render.drawing.seats import SEAT_COLOURS, marker
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Palette, Sprite
from render.ethnos.pictures import island
from render.ethnos.pictures.art import TINTS

MARGIN = 16
LEGIBLE = 30  # the smallest text that a phone shows well

_painting = Lock()


@cache
def _painted() -> tuple[Palette, Image.Image]:
    colours = [NIGHT, PANEL, LIT, MUTED, CREAM, WHITE, GOLD, INK, island.DEEP, *island.SHORE_COLOURS]
    colours += ramp(PANEL, CREAM, 9) + ramp(NIGHT, GOLD, 8) + ramp(island.DEEP, island.SHALLOW, 8)
    for tint in TINTS.values():
        colours += [
            shade(tint, tenths / 10) for tenths in (-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8)
        ]
    for colour in SEAT_COLOURS:
        colours += ramp(colour, INK, 5)
    picture = island.paint()
    palette = Palette(colours, picture)
    return palette, palette.reduce(picture)


def _once() -> tuple[Palette, Image.Image]:
    # Tables that wake together after a restart wait for one painting, instead of making one each.
    with _painting:
        return _painted()


def empty_map() -> Image.Image:
    return _once()[1]


def sprite(pen: Pen, behind: RGB | None = None) -> Sprite:
    return _once()[0].sprite(pen, behind)


@cache
def _night() -> Image.Image:
    return sprite(Pen(1, 1, NIGHT)).image


def blank(width: int, height: int) -> Image.Image:
    picture = Image.new("P", (width, height), _night().tobytes()[0])
    picture.putpalette(_night().getpalette() or [])
    return picture


@remembered
def words(
    text: str, colour: RGB, ground: RGB, size: int = LEGIBLE, face: Face = "text", fit: float = inf
) -> Sprite:
    pen = Pen(ceil(min(fit, width_of(text, size, face))) + 2, round(size * 1.3), ground, scale=2)
    pen.text(text, (1, pen.height / 2 - 1), size, colour, 0, face, fit)
    return sprite(pen)


@remembered
def icon(name: str, size: int, colour: RGB, ground: RGB) -> Sprite:
    pen = Pen(size, size, ground)
    pen.icon(name, (size / 2, size / 2), size, colour)
    return sprite(pen)


@remembered
def seat_marker(seat: int, size: int, behind: RGB, label: str = "", fresh: bool = False) -> Sprite:
    """A fresh marker, which the last moves changed, has a burst of light behind it."""
    side = round(size * (1.5 if fresh else 1.1))
    pen, centre = Pen(side, side), (side / 2, side / 2)
    if fresh:
        pen.polygon(star(centre, 12, size * 0.7, size * 0.52), GOLD, INK, 1)
        pen.polygon(star(centre, 12, size * 0.6, size * 0.46), CREAM)
    marker(pen, seat, centre, size, label)
    return sprite(pen, behind)
