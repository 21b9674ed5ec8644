"""Reading a season's points and tie-breaks, as they are typed or copied from a season's card."""

import re

from club.leagues.terms import TIE_BREAKS, WIN, TieBreak, stretched
from engine.errors import Refusal, quoted

_IN_FULL = {
    r"opponents?['’]?s?['’]? (?:mean )?points": "opponents",
    r"share of (?:the|each) table['’]?s score": "share",
    r"(?:a )?(?:seeded )?lot": "lot",
    r"then|and": ",",
    r"default": " ".join(TIE_BREAKS),
}


def read_points(text: str) -> tuple[int, ...]:
    typed = text.strip().lower().removesuffix(".")
    if typed == "default":
        return WIN, 0
    # A season's card gives a list for each size of table. All come from one list of whole numbers.
    scales = [_scale(part) for part in re.split(r"(?<=table of [2-6]);", typed)]
    if all(scales):
        for source in (*scales, (scales[0][0], scales[0][-1])):
            points = tuple(map(int, source))
            if points[0] > points[-1] and all(_gives(points, scale) for scale in scales):
                return points
    raise Refusal(
        f"I cannot use {quoted(text)} as points. Give two to six whole numbers under 1000, from first "
        "place down to last, as in 5, 3, 2, 1."
    )


def _scale(typed: str) -> tuple[float, ...]:
    """Empty unless it is two to six numbers that fall."""
    listed, _, size = typed.strip().partition(" at a table of ")
    parts = re.split(r"(?<=\d)(?:[-–—]| [-–—] |,? and )|[\s,;/>]+", listed.rstrip(","))
    scale = tuple(float(part) for part in parts if re.fullmatch(r"[0-9]{1,3}(?:\.[0-9]{1,2})?", part))
    fits = 2 <= len(scale) == len(parts) <= 6 and size in ("", str(len(scale)))
    return scale if fits and list(scale) == sorted(scale, reverse=True) else ()


def _gives(points: tuple[int, ...], scale: tuple[float, ...]) -> bool:
    places = range(1, len(scale) + 1)
    return scale == tuple(round(float(stretched(points, place, len(scale))), 2) for place in places)


def read_tie_breaks(text: str) -> tuple[TieBreak, ...]:
    typed = " ".join(text.lower().split()).removesuffix(".")
    for phrase, word in _IN_FULL.items():
        typed = re.sub(rf"\b(?:{phrase})\b", word, typed)
    words = re.findall(r"[^\s,;>/&]+", typed)
    words = words[:-1] if words[-1:] in (["lot"], ["none"]) else words
    rules = tuple(rule for word in words for rule in TIE_BREAKS if rule == word)
    if len(set(rules)) != len(words):
        raise Refusal(
            f"I cannot use {quoted(text)} as tie-breaks. List any of {', '.join(TIE_BREAKS)}, each once, in "
            "the order that you want. A lot always comes last."
        )
    return rules
