"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Without case, accents or punctuation. A set's names all differ in this form."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub("['`´‘’ʼ\u200b\ufeff]", "", plain.casefold().replace("×", " x"))  # noqa: RUF001
    return " ".join(re.sub(r"[^\w#]|_", " ", plain).replace("#", " #").replace("# ", "#").split())


def abbreviates(typed: str, name: str) -> bool:
    """Whether each folded word begins a word of the name, in order."""
    words = iter(fold(name).split())
    return all(any(word.startswith(part) for word in words) for part in typed.split())


def without_article(typed: str) -> str:
    return re.sub(r"^(?:an?|the|my) ", "", typed)


def singulars(typed: str) -> list[str]:
    """What folded words could be the plural of."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
    return [typed.removesuffix(plural) + singular for plural, singular in endings if typed.endswith(plural)]


def nearest(typed: str, names: Iterable[str]) -> str | None:
    near = process.extractOne(typed[:60], list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=65)
    return near[0] if near else None
