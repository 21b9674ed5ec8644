"""People's names, made fit for a picture."""

import unicodedata
from functools import lru_cache

from engine.players import Name
from render.drawing.fonts import can_draw, width_of

_LONGEST = 64
_NARROWEST = 0.78  # letters that are squeezed further stop reading well


@lru_cache(maxsize=1024)
def drawable(name: Name, seat: int) -> str:
    """The shown name without its decoration; failing that, the account's name; failing that, the seat's."""
    return _normalised(name.shown) or _normalised(name.account) or f"Seat {seat + 1}"


@lru_cache(maxsize=1024)
def fitted(label: str, size: float, width: float) -> str:
    """`label`, cut with an ellipsis if squeezing alone would not bring it to `width`."""
    if width_of(label, size) * _NARROWEST <= width:
        return label
    while label and width_of(f"{label}…", size) * _NARROWEST > width:
        label = label[:-1].rstrip()
    return f"{label}…"


def _normalised(text: str) -> str:
    """Empty if a letter would be lost, as what was left would be somebody else's name."""
    kept = []
    for character in unicodedata.normalize("NFKC", text[:_LONGEST]):
        kind = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
        elif kind not in "CM" and can_draw(character):
            kept.append(character)
        elif kind in "LN":
            return ""
    return " ".join("".join(kept).split()) if any(map(str.isalnum, kept)) else ""
