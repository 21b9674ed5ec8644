"""Moves that are typed in the player's own language, in any game.

A game puts the text into English word by word, and its English reader does the rest. A word with several
meanings gives a version of the text for each, so the player is asked if more than one is a legal move.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeVar

from engine.errors import Ambiguous, IllegalAction, Refusal, Unreadable
from engine.game import Reading
from engine.language import Language
from engine.messages import Message, msg, msg_as
from engine.unaccented import unaccented

T = TypeVar("T")

_MOST_VERSIONS = 32
_LETTER = r"[^\W\d_]"
_WORD = rf"{_LETTER}+(?:['’`]s\b)?"
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe", "æ": "ae"})

# Translators: every "typed" entry is a list, with commas, of what players may type for one thing. Do not
# translate it word for word: list your language's words and their inflected forms, the usual one first. Case
# and accents are ignored, and English always works too. This one is for words that a move can do without:
# articles (also "un", "ein"), "my", and "of the" or "from the".
ARTICLES = msg_as("typed", "the")
NUMBERS = {
    # Translators: the numbers two to ten, in every gender.
    "two": msg_as("typed", "two"),
    "three": msg_as("typed", "three"),
    "four": msg_as("typed", "four"),
    "five": msg_as("typed", "five"),
    "six": msg_as("typed", "six"),
    "seven": msg_as("typed", "seven"),
    "eight": msg_as("typed", "eight"),
    "nine": msg_as("typed", "nine"),
    "ten": msg_as("typed", "ten"),
}


def forms(entry: Message, lang: Language) -> list[str]:
    """The words of a "typed" entry. The bot writes the first."""
    return [form.strip() for form in lang.show(entry).split(",") if form.strip()]


def key_of(text: str) -> str:
    """Its words alone, without case or accents."""
    return re.sub("['’`]", "", " ".join(re.findall(_WORD, unaccented(text.casefold()))))


def keys_of(form: str) -> list[str]:
    """ "Grün" is typed as "grun" or as "gruen"."""
    spelt_out = unicodedata.normalize("NFC", form.casefold()).translate(_SPELT_OUT)
    return [key for key in dict.fromkeys([key_of(form), key_of(spelt_out)]) if key]


class Word(NamedTuple):
    """One word of a text, or several that the vocabulary lists as one."""

    text: str
    key: str
    after: str  # the spaces, figures and punctuation up to the next


class Vocabulary:
    """A language's words, each with the English words that it may stand for."""

    def __init__(self, forms_by_english: Mapping[str, Iterable[str]]) -> None:
        self.meanings: dict[str, list[str]] = {}
        for english, listed in forms_by_english.items():
            for key in dict.fromkeys(key for form in listed for key in keys_of(form)):
                self.meanings.setdefault(key, []).append(english)
        phrases = sorted((key for key in self.meanings if " " in key), key=len, reverse=True)
        patterns = ["[ '’-]+".join(map(re.escape, key.split())) + f"(?!{_LETTER})" for key in phrases]
        self._words = re.compile(f"({'|'.join([*patterns, _WORD])})")

    def split(self, text: str) -> tuple[str, list[Word]]:
        """Whatever comes before the first word, and the words."""
        head, *rest = self._words.split(unaccented(text.casefold()))
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return head, [Word(word, key_of(word), after) for word, after in pairs]

    def begun(self, key: str) -> list[str]:
        """What it could be short for."""
        found = (
            meant for full, meanings in self.meanings.items() if full.startswith(key) for meant in meanings
        )
        return list(dict.fromkeys(found))


class InEnglish(NamedTuple):
    versions: list[str]  # the likeliest first
    guessed: bool = False  # a word of the player's language was shortened


def versions_of(parts: Sequence[Sequence[str]]) -> list[str]:
    """Each text that takes one choice from every part."""
    if prod(map(len, parts)) > _MOST_VERSIONS:
        raise Unreadable(msg("That could be read in too many ways. Write it in full."))
    return ["".join(choice) for choice in product(*parts)]


def each_reading(english: InEnglish, read: Callable[[str], Iterable[T]]) -> list[T]:
    """Whatever any version could mean. Raises Refusal if none can be read."""
    found: list[T] = []
    refusals: list[Refusal] = []
    for version in english.versions:
        try:
            found += read(version)
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise _likeliest(refusals)
    return list(dict.fromkeys(found))


def _likeliest(refusals: Sequence[Refusal]) -> Refusal:
    """A version that was understood says more than one that was not."""
    return min(refusals, key=lambda refusal: isinstance(refusal, Unreadable))


def read_versions(
    text: str, english: InEnglish, read: Callable[[str], Reading], notation: Callable[[Any], str]
) -> Reading:
    """The one legal move among the versions. It is loose if another version is a move too, though illegal."""
    readings: list[Reading] = []
    moves: list[str] = []
    refusals: list[Refusal] = []
    for version in english.versions:
        try:
            readings.append(read(version))
            moves.append(notation(readings[-1].action))
        except Refusal as refusal:
            refusals.append(refusal)
            moves += refusal.candidates if isinstance(refusal, Ambiguous) else ()
    if len(set(moves)) > 1:
        raise Ambiguous(text, list(dict.fromkeys(moves)))
    if not readings:
        raise _likeliest(refusals)
    doubted = english.guessed or any(isinstance(refusal, IllegalAction) for refusal in refusals)
    return Reading(readings[0].action, doubted or all(reading.loose for reading in readings))
