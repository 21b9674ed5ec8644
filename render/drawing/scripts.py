"""Chinese, Japanese, Korean and Arabic, whose fonts are too large to ship and so come from the machine."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import ImageFont


class Script(NamedTuple):
    title: str
    file: str
    package: str  # Debian's


CJK = Script("Chinese, Japanese and Korean", "NotoSansCJK-Bold.ttc", "fonts-noto-cjk")
ARABIC = Script("Arabic", "NotoSansArabic-Bold.ttf", "fonts-noto-core")
SCRIPTS = (CJK, ARABIC)


@cache
def installed(script: Script) -> str | None:
    """The path of its font. Pillow looks in the system's font folders."""
    try:
        return str(ImageFont.truetype(script.file).path)
    except OSError:
        return None


def script_of(character: str) -> Script | None:
    if "ARABIC" in unicodedata.name(character, ""):
        return ARABIC
    wide = unicodedata.east_asian_width(character) in ("W", "F", "H")
    return CJK if wide and unicodedata.category(character)[0] in "LNP" else None  # emojis are wide too


@lru_cache(maxsize=1024)
def as_written(text: str) -> str:
    """One line's glyphs from left to right, with Arabic letters in the forms that join them."""
    if "AL" not in map(unicodedata.bidirectional, text):
        return text
    from arabic_reshaper import reshape  # slow to import, and seldom needed
    from bidi.algorithm import get_display  # unlike `bidi.get_display`, it turns brackets round

    return str(get_display(reshape(text)))
