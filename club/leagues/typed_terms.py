"""Reading a season's points and tie-breaks, as they are typed or copied from a season's card."""

import re

from club.leagues.terms import TIE_BREAKS, WIN, TieBreak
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
    listed, _, size = typed.partition(" at a table of ")
    parts = re.split(r"[\s,;/]+|(?<=\d)[-–]", listed.rstrip(","))
    points = tuple(int(part) for part in parts if re.fullmatch(r"[0-9]{1,3}", part))
    falling = list(points) == sorted(points, reverse=True) and len(set(points)) > 1
    if len(points) != len(parts) or len(points) > 6 or not falling or size not in ("", str(len(points))):
        raise Refusal(
            f"I cannot use {quoted(text)} as points. Give two to six whole numbers under 1000, from first "
            "place down to last, as in 5, 3, 2, 1."
        )
    return points


def read_tie_breaks(text: str) -> tuple[TieBreak, ...]:
    typed = " ".join(text.lower().split()).removesuffix(".")
    for phrase, word in _IN_FULL.items():
        typed = re.sub(rf"\b(?:{phrase})\b", word, typed)
    words = re.findall(r"[^\s,;>]+", typed)
    words = words[:-1] if words[-1:] in (["lot"], ["none"]) else words
    rules = tuple(rule for word in words for rule in TIE_BREAKS if rule == word)
    if len(set(rules)) != len(words):
        raise Refusal(
            f"I cannot use {quoted(text)} as tie-breaks. List any of {', '.join(TIE_BREAKS)}, each once, in "
            "the order that you want. A lot always comes last."
        )
    return rules
