"""The board's palette and its empty map, and the small sprites that every part of it uses."""

from functools import cache, lru_cache
from math import ceil, inf

from PIL import Image

from engine.ethnos.rules.cards import Card
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, LIT, MEDALS, MUTED, NIGHT, PANEL, RGB, WHITE, ramp, shade
from render.drawing.fonts import Face, width_of
from render.drawing.names import shrunk
from render.drawing.pen import Pen
from render.drawing.seats import SEAT_COLOURS, marker
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Palette, Sprite
from render.ethnos.pictures import island
from render.ethnos.pictures.art import TINTS, card_face

_SAMPLED_MAP = 496  # its height


@cache
def _palette() -> Palette:
    colours = [
        NIGHT,
        PANEL,
        LIT,
        MUTED,
        CREAM,
        WHITE,
        GOLD,
        INK,
        MEDALS[2],
        island.DEEP,
        *island.SHORE_COLOURS,
    ]
    colours += ramp(PANEL, CREAM, 9) + ramp(NIGHT, GOLD, 8) + ramp(island.DEEP, island.SHALLOW, 8)
    for tint in TINTS.values():
        colours += [
            shade(tint, tenths / 10) for tenths in (-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8)
        ]
    for colour in SEAT_COLOURS:
        colours += ramp(colour, INK, 5)
    return Palette(colours, _painting(_SAMPLED_MAP))


_painting = lru_cache(maxsize=1)(island.paint)


@cache
def empty_map(height: int) -> Sprite:
    return Sprite(_palette().reduce(_painting(height)), None)


def sprite(pen: Pen, behind: RGB | None = None) -> Sprite:
    return _palette().sprite(pen, behind)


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
    text, size = shrunk(text, size, fit, face)
    pen = Pen(ceil(min(fit, width_of(text, size, face))) + 2, round(size * 1.3), ground, scale=2)
    pen.text(text, (1, pen.height / 2 - 1), size, colour, 0, face, fit)
    return sprite(pen)


@remembered
def icon(name: str, size: int, colour: RGB, ground: RGB) -> Sprite:
    pen = Pen(size, size, ground)
    pen.icon(name, (size / 2, size / 2), size, colour)
    return sprite(pen)


@remembered
def seat_marker(seat: int, size: int, behind: RGB, label: str = "") -> Sprite:
    side = round(size * 1.1)
    pen = Pen(side, side)
    marker(pen, seat, (side / 2, side / 2), size, label)
    return sprite(pen, behind)


@remembered
def card_sprite(card: Card, width: int, height: int, fresh: bool, lang: Language) -> Sprite:
    pen = Pen(width, height, NIGHT, scale=2)
    card_face(pen, card, (2, 2, width - 2, height - 2), fresh, lang)
    return sprite(pen)


@remembered
def empty_place(width: int, height: int) -> Sprite:
    pen = Pen(width, height, NIGHT, scale=2)
    pen.box((2, 2, width - 2, height - 2), None, 9, PANEL)
    return sprite(pen)
