"""Reading a season's points and tie-breaks, as they are typed or copied from a season's card."""

import re

from club.leagues.terms import TIE_BREAKS, WIN, TieBreak, stretched
from engine.errors import Refusal, quoted
from engine.language import LANGUAGES
from engine.messages import Joined, msg, msg_as

# A season's card is worded with these, and what is copied from it can be read in any language.
# Translators: the points for each place, as in "60, 40, 20, 0 at a table of 4". Use no semicolon.
SCALE = msg("{points} at a table of {size}")
# Translators: each item but the first of "wins, then opponents' mean points, then a seeded lot".
THEN = msg("then {rule}")
RULE_NAMES = {
    "wins": msg_as("tie-break", "wins"),
    "opponents": msg_as("tie-break", "opponents' mean points"),
    "share": msg_as("tie-break", "share of the table's score"),
    # Translators: a random draw that was fixed when the season opened.
    "lot": msg_as("tie-break", "a seeded lot"),
}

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
    scales = [_scale(part) for part in re.split(r"(?<=table of [2-6]);", _in_english(typed))]
    if all(scales):
        for source in (*scales, (scales[0][0], scales[0][-1])):
            points = tuple(map(int, source))
            if points[0] > points[-1] and all(_gives(points, scale) for scale in scales):
                return points
    raise Refusal(
        msg(
            "I cannot use {typed} as points. Give two to six whole numbers under 1000, from first "
            "place down to last, as in 5, 3, 2, 1.",
            typed=quoted(text),
        )
    )


def _in_english(typed: str) -> str:
    for lang in LANGUAGES.values():
        pattern = re.escape(lang.show(SCALE.given(points="@1", size="@2")).lower())
        pattern = pattern.replace("@1", "(?P<points>[0-9][0-9., ]*)").replace("@2", "(?P<size>[2-6])")
        typed = re.sub(pattern, r"\g<points> at a table of \g<size>", typed)
    return typed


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
    for phrase, word in _card_phrases():
        typed = re.sub(rf"(?<!\w){re.escape(phrase)}(?!\w)", word, typed)
    for phrase, word in _IN_FULL.items():
        typed = re.sub(rf"\b(?:{phrase})\b", word, typed)
    words = re.findall(r"[^\s,;>/&]+", typed)
    words = words[:-1] if words[-1:] in (["lot"], ["none"]) else words
    rules = tuple(rule for word in words for rule in TIE_BREAKS if rule == word)
    if len(set(rules)) != len(words):
        raise Refusal(
            msg(
                "I cannot use {typed} as tie-breaks. List any of {rules}, each once, in "
                "the order that you want. A lot always comes last.",
                typed=quoted(text),
                rules=Joined(TIE_BREAKS),
            )
        )
    return rules


def _card_phrases() -> list[tuple[str, str]]:
    """Each with the word that it stands for. The longest come first, as one may hold another."""
    phrases = {
        (" ".join(lang.show(phrase).lower().split()), word)
        for lang in LANGUAGES.values()
        for word, name in RULE_NAMES.items()
        for phrase in (name, THEN.given(rule=name))
    }
    return sorted(phrases, key=lambda pair: (-len(pair[0]), pair))
