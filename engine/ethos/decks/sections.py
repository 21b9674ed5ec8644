"""The parts of a deck list that are not the deck, such as a sideboard, and the counts that hide in notes."""

import re
from collections.abc import Collection

from engine.ethos.notation.words import fold
from engine.number_words import in_figures

_SIDE = r"side ?(?:board|deck)|maybe ?board|maybe ?(?:pile|list)|wish ?(?:list|board)|considering|sb"
_SIDE_HEADING = rf"{_SIDE}|side|maybes?|cuts?|spares?|reserves?|not in (?:the )?deck"
_MAIN_HEADING = r"main(?: ?(?:deck|board))?|deck|emperor|(?:empire )?index|architecture(?: deck)?"
_SIZE = r"(?: (?:x?\d+|cards?))*"
_STATS = ("vigor", "vitality", "verve", "point", "points", "damage")


def is_side_label(text: str) -> bool:
    """Whether a cell or a note says that its card is not in the deck."""
    return re.fullmatch(rf"{_SIDE}|side|maybe", _bare(text)) is not None


def is_side_note(text: str) -> bool:
    """ "maybe" beside a card only muses about it."""
    return re.fullmatch(_SIDE, _bare(text)) is not None


def opens_side(line: str) -> bool:
    longer = rf"(?:my )?(?:{_SIDE}){_SIZE}(?: (?:vs|versus|against) .+)?"
    return re.fullmatch(rf"(?:{_SIDE_HEADING}){_SIZE}|{longer}", _bare(line)) is not None


def may_open_side(comment: str) -> bool:
    """Too unsure to leave cards out for, but worth a remark."""
    return re.match(rf"(?:{_SIDE_HEADING}|removed|ideas?|possible|swaps?)\b", _bare(comment)) is not None


def opens_main(line: str) -> bool:
    return re.fullmatch(rf"(?:{_MAIN_HEADING}){_SIZE}", _bare(line)) is not None


def _bare(text: str) -> str:
    return fold(text[:60].replace("#", " "))


def count_in_note(note: str, resources: Collection[str]) -> tuple[str | None, bool]:
    """The count that a note after a card gives, and whether it has one that cannot be made out."""
    words = " ".join(map(in_figures, re.findall(r"\w+|\S", note.lower().replace("×", "x"))))
    words = words.lstrip("-–—([{/#<← ")
    if clear := re.match(r"(?:x ?)?(\d+)(?: ?x| cop(?:y|ies))?(?:$| [;()\[\]}]| , (?!\d))", words):
        return clear[1], False
    leading = re.match(
        r"(?!1 (?!or |to |[-–/]))\d+ (\w*)", words
    )  # "one of the best" casts no doubt on one copy
    is_stat = leading and leading[1] in (*_STATS, *map(fold, resources))
    return None, bool((leading and not is_stat) or re.search(r"\bx ?\d|\dx\b|\d cop(y|ies)", words))
