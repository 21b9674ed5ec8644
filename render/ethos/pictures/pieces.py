"""The board's palette, and the small sprites that every part of it uses."""

from functools import cache
from math import ceil, inf

from PIL import Image

from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, WHITE, ramp, shade
from render.drawing.fonts import Face, width_of
from render.drawing.pen import Pen
from render.drawing.seats import SEAT_COLOURS, marker
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Palette, Sprite
from render.ethos.pictures.art import (
    AMBER,
    BLUE,
    RED,
    STEEL,
    TINTS,
    VIOLET,
    Stat,
    hand_mark,
    points_mark,
    resource_mark,
    stat_badge,
)

WIDTH = 1200
LEGIBLE = 30  # the smallest text that a phone shows well
SEA: RGB = (14, 58, 78)
SHALLOWS: RGB = (44, 124, 134)


@cache
def _palette() -> Palette:
    colours = [NIGHT, PANEL, LIT, MUTED, CREAM, WHITE, GOLD, INK, STEEL, VIOLET, *SEAT_COLOURS]
    colours += ramp(PANEL, CREAM, 9) + ramp(NIGHT, GOLD, 7) + ramp(SEA, SHALLOWS, 5)
    for tint in TINTS.values():
        tenths = (-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8)
        colours += [shade(tint, tenth / 10) for tenth in tenths]
    colours += [shade(STEEL, -0.3), shade(VIOLET, -0.3), RED, BLUE, AMBER]
    # What is left goes to the edges of numbers and markers.
    blends = [ramp(colour, end, 8) for colour in (RED, BLUE, AMBER, *SEAT_COLOURS) for end in (INK, WHITE)]
    sample = Image.new("RGB", (8, len(blends)))
    sample.putdata([colour for blend in blends for colour in blend])
    return Palette(colours, sample.resize((32, 4 * len(blends)), Image.Resampling.NEAREST))


def sprite(pen: Pen, behind: RGB | None = INK) -> Sprite:
    return _palette().sprite(pen, behind)


@cache
def _night() -> tuple[int, bytes]:
    """That colour's place in the palette, and the palette."""
    dot = sprite(Pen(1, 1, NIGHT)).image
    return dot.tobytes()[0], bytes(dot.getpalette() or [])


def blank(width: int, height: int) -> Image.Image:
    night, palette = _night()
    picture = Image.new("P", (width, height), night)
    picture.putpalette(palette)
    return picture


@remembered
def words(
    text: str, colour: RGB, ground: RGB, size: int = LEGIBLE, face: Face = "text", fit: float = inf
) -> Sprite:
    pen = Pen(ceil(min(fit, width_of(text, size, face))) + 2, round(size * 1.26), ground, scale=2)
    pen.text(text, (1, pen.height / 2 - 1), size, colour, 0, face, fit)
    return sprite(pen)


@remembered
def seat_marker(seat: int, size: int) -> Sprite:
    pen = Pen(size + 4, size + 4)
    marker(pen, seat, (size / 2 + 2, size / 2 + 2), size)
    return sprite(pen)


@remembered
def badge(stat: Stat, label: str, size: int) -> Sprite:
    pen = Pen(round(size * 1.3), round(size * 1.24), scale=2)
    stat_badge(pen, stat, (pen.width / 2, pen.height / 2), size, label)
    return sprite(pen)


@remembered
def pip(size: int, fill: RGB, ink: RGB, icon: str = "", label: str = "") -> Sprite:
    """A small plate with an icon, or a letter or two."""
    pen = Pen(size + (size // 4 if len(label) > 1 else 0), size, scale=2)
    centre = (pen.width / 2, size / 2)
    pen.box((0, 0, pen.width, size), fill, size * 0.3, INK, 1.5)
    if icon:
        pen.icon(icon, centre, size * 0.8, ink)
    else:
        pen.text(label, centre, size * 0.96, ink, fit=pen.width - 6)
    return sprite(pen)


@remembered
def mark(kind: str, ground: RGB, resource: bool = False) -> Sprite:
    """What stands before a figure: a resource, "points", "hand" or an icon."""
    pen, centre = Pen(32, 32, ground), (16, 16)
    if resource:
        resource_mark(pen, kind, centre, 31)
    elif kind == "points":
        points_mark(pen, centre, 30)
    elif kind == "hand":
        hand_mark(pen, centre, 32)
    else:
        pen.icon(kind, centre, 32, GOLD)
    return sprite(pen)
