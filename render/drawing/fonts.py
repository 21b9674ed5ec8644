"""The fonts and icons in data/fonts, and the machine's own for the scripts that those lack."""

from functools import cache, lru_cache
from io import BytesIO
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from data import asset
from render.drawing.scripts import ARABIC, as_written, installed, script_of

Face: TypeAlias = Literal["text", "title", "icons"]

_FILES = {"text": "NotoSans-Bold.ttf", "title": "Cinzel-ExtraBold.ttf", "icons": "icons.ttf"}
_FIRST_ICON = 0xE000


@lru_cache(maxsize=16)  # each holds its own copy of the file
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the only one that every build of Pillow has.
    file = BytesIO(asset(f"fonts/{_FILES[face]}").read_bytes())
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=16)
def _system_font(path: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _font_for(face: Face, size: int, character: str) -> ImageFont.FreeTypeFont:
    script = script_of(character)
    path = installed(script) if script else None
    return _system_font(path, size) if path else font(face, size)


@cache
def icons() -> dict[str, str]:
    """Each icon's character in the icon font, by its name."""
    names = asset("fonts/icons.txt").read_text(encoding="utf-8").split()
    return {name: chr(code) for code, name in enumerate(names, _FIRST_ICON)}


@lru_cache(maxsize=2048)
def can_draw(character: str) -> bool:
    """Whether it has a glyph of its own in the text face, and not the box that stands in for one."""
    letters = _font_for("text", 24, character)
    return bytes(letters.getmask(character)) != bytes(letters.getmask("\uffff"))


def width_of(text: str, size: float, face: Face = "text") -> float:
    # Measured large, where rounding each letter to whole pixels does not add up.
    return sum([_advance(face, 200, character) for character in as_written(text)]) * size / 200


@lru_cache(maxsize=8192)
def _advance(face: Face, size: int, character: str) -> int:
    """The basic layout does not kern these fonts, and it sets each letter on a whole pixel."""
    return round(_font_for(face, size, character).getlength(character))


@lru_cache(maxsize=2048)
def _glyph(face: Face, size: int, character: str) -> tuple[Image.Image, int, int]:
    """Its shape, and its corner from the start of its baseline."""
    letters = _font_for(face, size, character)
    left, top, right, bottom = map(round, letters.getbbox(character, anchor="ls"))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), character, 255, letters, "ls")
    # Arabic hangs further below its baseline than a line has room for.
    return shape, left, top - (size // 10 if script_of(character) is ARABIC else 0)


def line_mask(text: str, face: Face, size: int, margin: int) -> Image.Image:
    """A line with a margin at each end, five above its baseline and two below.

    It is set from remembered letters, as FreeType takes ten times as long to shape them again.
    """
    text = as_written(text)
    advances = [_advance(face, size, character) for character in text]
    mask, x = Image.new("L", (sum(advances) + 2 * margin, 7 * margin)), margin
    draw = ImageDraw.Draw(mask)
    for character, advance in zip(text, advances, strict=True):
        if character != " ":
            shape, left, top = _glyph(face, size, character)
            draw.bitmap((x + left, 5 * margin + top), shape, 255)
        x += advance
    return mask
