"""The fonts and icons in data/fonts."""

from functools import cache, lru_cache
from io import BytesIO
from typing import Literal, TypeAlias

from PIL import ImageFont

from data import asset

Face: TypeAlias = Literal["text", "title", "icons"]

_FILES = {"text": "NotoSans-Bold.ttf", "title": "Cinzel-ExtraBold.ttf", "icons": "icons.ttf"}
_FIRST_ICON = 0xE000


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the only one that every build of Pillow has.
    file = BytesIO(asset(f"fonts/{_FILES[face]}").read_bytes())
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def icons() -> dict[str, str]:
    """Each icon's character in the icon font, by its name."""
    names = asset("fonts/icons.txt").read_text(encoding="utf-8").split()
    return {name: chr(code) for code, name in enumerate(names, _FIRST_ICON)}


@lru_cache(maxsize=2048)
def can_draw(character: str) -> bool:
    """Whether the text face has a glyph of its own for this, and not the box that stands in for one."""
    return _shape(character) != _shape("\uffff")


def _shape(character: str) -> bytes:
    return bytes(font("text", 24).getmask(character))


def width_of(text: str, size: float, face: Face = "text") -> float:
    # Measured large, where rounding each letter to whole pixels does not add up.
    return font(face, 200).getlength(text) * size / 200
