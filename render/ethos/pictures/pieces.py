"""The board's palette, and the small sprites that every part of it uses."""

from functools import cache, lru_cache
from math import ceil, inf
from typing import NamedTuple

from PIL import Image

from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, WHITE, ramp, shade
from render.drawing.fonts import Face, width_of
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.seats import SEAT_COLOURS, marker
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Palette, Sprite, fill_box
from render.ethos.pictures import art
from render.ethos.pictures.art import AMBER, BLUE, GREEN, RED, STEEL, TINTS, VIOLET, Stat

SEA: RGB = (14, 58, 78)
SHALLOWS: RGB = (44, 124, 134)
PIP = 30

text_width = lru_cache(maxsize=4096)(width_of)


@cache
def _palette() -> Palette:
    colours = [NIGHT, PANEL, LIT, MUTED, CREAM, WHITE, GOLD, INK, STEEL, VIOLET, *SEAT_COLOURS]
    colours += ramp(PANEL, CREAM, 9) + ramp(NIGHT, GOLD, 7) + ramp(SEA, SHALLOWS, 5)
    for tint in TINTS.values():
        colours += [shade(tint, tenth / 10) for tenth in range(-8, 9)]
    colours += [shade(STEEL, -0.3), shade(VIOLET, -0.3), AMBER]
    colours += [colour for gem in (RED, BLUE, GREEN) for colour in ramp(gem, WHITE, 6)]
    # What is left goes to the edges of numbers and markers.
    blends = [ramp(colour, INK, 8) for colour in (RED, BLUE, GREEN, AMBER, *SEAT_COLOURS)]
    sample = Image.new("RGB", (8, len(blends)))
    sample.putdata([colour for blend in blends for colour in blend])
    return Palette(colours, sample.resize((32, 4 * len(blends)), Image.Resampling.NEAREST))


def sprite(pen: Pen, behind: RGB | None = INK) -> Sprite:
    return _palette().sprite(pen, behind)


@cache
def palette_index(colour: RGB) -> int:
    return sprite(Pen(1, 1, colour)).image.tobytes()[0]


@cache
def _palette_bytes() -> bytes:
    return bytes(sprite(Pen(1, 1, NIGHT)).image.getpalette() or [])


def blank(width: int, height: int, colour: RGB = NIGHT) -> Image.Image:
    picture = Image.new("P", (width, height), palette_index(colour))
    picture.putpalette(_palette_bytes())
    return picture


def fill(picture: Image.Image, colour: RGB, box: tuple[int, int, int, int]) -> None:
    fill_box(picture, palette_index(colour), box)


def words(
    text: str, colour: RGB, ground: RGB, size: int = LEGIBLE, face: Face = "text", fit: float = inf
) -> Sprite:
    """Cut out, with edges that suit any ground about as light as this one."""
    return _words(text, colour, ground, size, face, min(fit, text_width(text, size, face)))


def caption(
    text: str, colour: RGB, ground: RGB, room: float, size: int = LEGIBLE, title: bool = False
) -> Sprite:
    """Words of any length, squeezed or else cut to fit the room."""
    face = art.title_face(text, size, room) if title else "text"
    return words(fitted(text, size, room), colour, ground, size, face, room)


@remembered
def _words(text: str, colour: RGB, ground: RGB, size: int, face: Face, wide: float) -> Sprite:
    pen = Pen(ceil(wide) + 2, round(size * 1.3), scale=1)  # the font smooths its own edges
    pen.text(text, (1, pen.height / 2 - 1), size, colour, 0, face, wide)
    return sprite(pen, ground)


@remembered
def seat_marker(seat: int, size: int) -> Sprite:
    pen = Pen(size + 4, size + 4)
    marker(pen, seat, (size / 2 + 2, size / 2 + 2), size)
    return sprite(pen)


@remembered
def badge(stat: Stat, label: str, size: int, ground: RGB) -> Sprite:
    pen = Pen(art.badge_width(size, label) + 2, round(size * 1.2), scale=2)
    art.stat_badge(pen, stat, (pen.width / 2, pen.height / 2), size, label)
    return sprite(pen, ground)


class Pip(NamedTuple):
    """A small plate with an icon, or a letter or two."""

    fill: RGB
    ink: RGB
    icon: str = ""
    label: str = ""

    @property
    def width(self) -> int:
        return max(PIP, ceil(text_width(self.label, LEGIBLE)) + 5) if self.label else PIP


@remembered
def pip(what: Pip) -> Sprite:
    pen = Pen(what.width, PIP, scale=2)
    centre = (what.width / 2, PIP / 2)
    pen.box((0, 0, what.width, PIP), what.fill, 8, INK, 1)
    if what.icon:
        pen.icon(what.icon, centre, PIP - 5, what.ink)
    else:
        pen.text(what.label, centre, LEGIBLE, what.ink)
    return sprite(pen)


@remembered
def figure(icon: str, size: int, colour: RGB, ground: RGB, quarter_turns: int = 0) -> Sprite:
    pen = Pen(size, size, scale=1)  # the font smooths its own edges
    pen.icon(icon, (size / 2, size / 2), size, colour)
    pen.image = pen.image.rotate(-90 * quarter_turns)
    return sprite(pen, ground)


@remembered
def mark(kind: str, ground: RGB, resource: bool = False) -> Sprite:
    """What stands before a number: a resource, "points", "hand" or an icon."""
    pen, centre = Pen(32, 32, ground), (16, 16)
    if resource:
        art.resource_mark(pen, kind, centre, 31)
    elif kind == "points":
        art.points_mark(pen, centre, 30)
    elif kind == "hand":
        art.hand_mark(pen, centre, 32)
    else:
        pen.icon(kind, centre, 32, GOLD)
    return sprite(pen)
