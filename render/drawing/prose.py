"""Running text in pictures, from anywhere: made drawable, and broken into lines."""

import unicodedata
from functools import lru_cache
from itertools import groupby

from render.drawing.fonts import can_draw, width_of


@lru_cache(maxsize=2048)
def legible(text: str, instead: str = "…") -> str:
    """`text` with an ellipsis for each run of letters that the fonts lack, or `instead` if none is left."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    kept = (character for character in spaced if unicodedata.category(character)[0] not in "CM")
    parts = []
    for drawable, characters in groupby(kept, can_draw):
        run = "".join(characters)
        parts.append(run if drawable else "…" * any(map(str.isalnum, run)))
    result = " ".join("".join(parts).split())
    return result if any(map(str.isalnum, result)) else instead


def loses_letters(text: str) -> bool:
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", text))
    return not all(map(can_draw, letters))


def wrapped(text: str, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. A word is broken only if it is wider than that by itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width_of(word, size) > width:
            end = next(end for end in range(2, len(word) + 1) if width_of(word[:end], size) > width) - 1
            lines.append(word[:end])
            word = word[end:]
        lines.append(word)
    return lines
