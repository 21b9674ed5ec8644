"""Reads back the text that was drawn in a picture, at the size that Discord shows it.

While recording, each line that a pen writes is noted in its image's `info`, which Pillow hands on to
copies. The notes follow the pixels through pasting, cropping and scaling, and so through cached sprites.
"""

import math
import sys
from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple

import pytest
from PIL import Image, ImageDraw

from render.drawing import sprite_cache, sprites
from render.drawing.pen import Pen
from render.drawing.sprites import Sprite

PHONE, DESKTOP = (277, 350), (550, 350)
SMALLEST = 9  # pixels to the em, as shown
NARROWEST = 0.75  # of the letters' own width

_NOTES = "lines"
_encoded = {}  # each PNG's picture


class Line(NamedTuple):
    text: str
    size: float
    squeeze: float
    box: tuple  # round its ink
    colour: tuple
    ink: tuple  # points well inside its strokes, as shares of the box

    def moved(self, x, y, across=1, down=1):
        left, top, right, bottom = self.box
        box = (left * across + x, top * down + y, right * across + x, bottom * down + y)
        return self._replace(size=self.size * down, squeeze=self.squeeze * across / down, box=box)


def lines(picture, screen=PHONE):
    """Every line in an image, a PNG or a `Picture`. Sizes are as shown on that screen."""
    image = _image(picture)
    scale = min(1, screen[0] / image.width, screen[1] / image.height)
    return [line._replace(size=line.size * scale) for line in _notes(image)]


def texts(picture):
    return [line.text for line in lines(picture)]


def faults(picture, screen=PHONE):
    """What is too small, squeezed too far, cut off, covered, or written over other text."""
    found, shown, pixels = [], lines(picture, screen), _image(picture).convert("RGB")
    assert shown, "No text was recorded in this picture."
    for line in shown:
        if line.size < SMALLEST - 1e-6:
            found.append(f"{line.text!r} is {line.size:.1f} px")
        if line.squeeze < NARROWEST:
            found.append(f"{line.text!r} is squeezed to {line.squeeze:.0%}")
        if not _within(line.box, (0, 0, *pixels.size)):
            found.append(f"{line.text!r} runs off the picture")
        elif _share_seen(line, pixels) < 0.95:
            found.append(f"{line.text!r} is cut off or covered")
    pairs = combinations(shown, 2)
    return found + [f"{a.text!r} overlaps {b.text!r}" for a, b in pairs if _meet(a.box, b.box)]


@pytest.fixture(scope="module")
def recorded():
    """Import this, and use it in every test that reads a picture."""
    with recording():
        yield


@contextmanager
def recording():
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "render"]
    sprite_cache.SPRITES.clear()  # what was drawn before has no notes
    with pytest.MonkeyPatch.context() as patch:
        encode = sprites.png
        for module in modules:
            for name, value in list(vars(module).items()):
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
                elif value is encode:
                    patch.setattr(module, name, _keeping(encode))
        patch.setattr(Pen, "text", _noting(Pen.text))
        patch.setattr(Sprite, "stamp", _stamping(Sprite.stamp))
        patch.setattr(Image.Image, "paste", _pasting(Image.Image.paste))
        patch.setattr(Image.Image, "crop", _cropping(Image.Image.crop))
        for name in ("resize", "reduce"):
            patch.setattr(Image.Image, name, _scaling(getattr(Image.Image, name)))
        yield
    _encoded.clear()


def _image(picture):
    return picture if isinstance(picture, Image.Image) else _encoded[getattr(picture, "png", picture)]


def _notes(image):
    return image.info.get(_NOTES, ())


def _within(box, outer):
    return all(box[at] >= outer[at] - 1 and box[at + 2] <= outer[at + 2] + 1 for at in (0, 1))


def _meet(one, other):
    return all(min(one[at + 2], other[at + 2]) - max(one[at], other[at]) > 1 for at in (0, 1))


def _share_seen(line, pixels):
    left, top, right, bottom = line.box
    spots = [(left + x * (right - left), top + y * (bottom - top)) for x, y in line.ink]
    seen = [
        pixels.getpixel((min(int(x), pixels.width - 1), min(int(y), pixels.height - 1))) for x, y in spots
    ]
    return sum(math.dist(pixel, line.colour) < 70 for pixel in seen) / len(seen) if seen else 1


def _keeping(encode):
    def png(picture, **options):
        encoded = encode(picture, **options)
        _encoded[encoded] = picture
        return encoded

    return png


def _noting(write):
    def text(pen, words, at, size, colour, align=0.5, face="text", fit=math.inf):
        marks, draw = [], pen._draw
        draw.bitmap = lambda *mark: marks.append(mark)
        try:
            natural = write(pen, words, at, size, colour, align, face)
            width = write(pen, words, at, size, colour, align, face, fit)
        finally:
            del draw.bitmap
        (x, y), mask, _ = marks[-1]
        ImageDraw.ImageDraw.bitmap(draw, *marks[-1])
        if box := mask.getbbox():
            ink = _solid_points(mask.crop(box), 2 * pen.scale)
            line = Line(words, size * pen.scale, width / natural, box, colour, ink).moved(x, y)
            pen.image.info[_NOTES] = (*_notes(pen.image), line)
        return width

    return text


def _solid_points(mask, cell):
    coarse = mask.crop((0, 0, mask.width + cell, mask.height + cell)).reduce(cell)  # no part cells
    solid = [divmod(at, coarse.width) for at, level in enumerate(coarse.tobytes()) if level > 250]
    points = [((x + 0.5) * cell / mask.width, (y + 0.5) * cell / mask.height) for y, x in solid]
    return tuple(points[:: len(points) // 150 + 1])


def _lay(source, mask, picture, left, top):
    """Text that a solid paste hides altogether is no longer in the picture."""
    box = (left, top, left + source.width, top + source.height)
    kept = [line for line in _notes(picture) if mask is not None or not _within(line.box, box)]
    picture.info[_NOTES] = (*kept, *(line.moved(left, top) for line in _notes(source)))


def _stamping(stamp):
    def noted(sprite, picture, left, top):
        stamp(sprite, picture, left, top)
        _lay(sprite.image, sprite.mask, picture, left, top)

    return noted


def _pasting(paste):
    def noted(picture, source, box=None, mask=None):
        paste(picture, source, box, mask)
        if isinstance(source, Image.Image):
            _lay(source, mask, picture, *(box or (0, 0))[:2])

    return noted


def _cropping(crop):
    def noted(image, box):
        box = box or (0, 0, *image.size)
        part = crop(image, box)
        part.info[_NOTES] = tuple(
            line.moved(-box[0], -box[1]) for line in _notes(image) if _meet(line.box, box)
        )
        return part

    return noted


def _scaling(scale):
    def noted(image, *args, **options):
        scaled = scale(image, *args, **options)
        if notes := _notes(image):
            across, down = scaled.width / image.width, scaled.height / image.height
            scaled.info[_NOTES] = tuple(line.moved(0, 0, across, down) for line in notes)
        return scaled

    return noted
