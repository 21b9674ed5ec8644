"""People's names and labels, made fit for a picture."""

import unicodedata
from functools import lru_cache

from engine.players import Name
from render.drawing.fonts import Face, can_draw, width_of
from render.drawing.sizes import LEGIBLE

_LONGEST = 64
NARROWEST = 0.78  # letters that are squeezed further stop reading well


@lru_cache(maxsize=1024)
def drawable(name: Name, seat: int) -> str:
    """The shown name without its decoration; failing that, the account's name; failing that, its number."""
    return _normalised(name.shown) or _normalised(name.account) or f"({seat + 1})"


@lru_cache(maxsize=1024)
def fitted(label: str, size: float, width: float, face: Face = "text") -> str:
    """`label`, cut with an ellipsis if squeezing alone would not bring it to `width`."""
    if width_of(label, size, face) * NARROWEST <= width:
        return label
    while label and width_of(f"{label}…", size, face) * NARROWEST > width:
        label = label[:-1].rstrip()
    return f"{label}…"


def shrunk(label: str, size: int, width: float, face: Face = "text") -> tuple[str, int]:
    """A label of any length and the size to write it at: squeezed, then smaller while legible, then cut."""
    if (natural := width_of(label, size, face) * NARROWEST) > width:
        size = max(min(size, LEGIBLE), int(size * width / natural))
    return fitted(label, size, width, face), size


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
