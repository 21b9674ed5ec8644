"""Reading the names of colours, tribes and cards as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rapidfuzz import process

from engine.errors import Ambiguous, Refusal, Unreadable, quoted
from engine.ethnos.rules.cards import COLOURS, KINGDOMS, PLURALS, TRIBES, Card, Colour, Tribe, fits
from engine.ethnos.rules.names import all_as_typed, as_typed
from engine.messages import Argument, Joined, Message, msg
from engine.number_words import in_figures

# The three-letter forms that are not simply a name's first letters.
CODES = {"green": "grn", "grey": "gry"}

_COLOUR_WORDS = {
    **{word: colour for colour in COLOURS for word in (colour, f"{colour}s", KINGDOMS[colour].lower())},
    **{code: colour for colour, code in CODES.items()},
    "gray": "grey",
    "grays": "grey",
}
_TRIBE_WORDS = {
    **{word: tribe for tribe in TRIBES for word in (tribe, f"{tribe}s", PLURALS[tribe])},
    "mermaid": "merfolk",
}
WORDS = _COLOUR_WORDS | _TRIBE_WORDS
# Everyday words that also begin a name: "it" is not Ithys.
NOT_NAMES = ("a", "i", "it", "me", "to", "win", "half", "min")
_COUNT = re.compile(r"([1-9][0-9]?)x?|x([1-9][0-9]?)")


class Phrase(NamedTuple):
    """Words that name a card, or several copies of one. Each word may have more than one meaning."""

    text: str
    words: tuple[frozenset[str], ...]
    copies: int = 1
    counted: bool = False  # the number of copies was typed

    @property
    def plural(self) -> bool:
        return any(word.endswith("s") and word in WORDS for word in self.text.split())

    @property
    def spelt_out(self) -> bool:
        return all(word in WORDS for word in self.text.split())

    @property
    def name(self) -> Argument:
        """For a reader in any language, if it names one colour or tribe."""
        (kind, *others), *more = self.words
        return self.text if others or more else as_typed(kind)

    def fits(self, card: Card) -> bool:
        return all(any(fits(card, kind) for kind in kinds) for kinds in self.words)


def tidy(text: str) -> str:
    """Lower case, with single spaces, and commas for whatever separates the items of a list."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("×", " x")
    text = re.sub(r"(?<=\w)['’`]s\b", "s", re.sub("-+>|→", " to ", text))  # "elf's" is meant as a plural
    text = re.sub(r"[,;+&/\n>]|\band\b|\bthen\b", ", ", text)
    text = re.sub(r"[.!:\"'`“”‘’_()\u200b\ufeff-]|\b(?:the|an?(?= +\w))\b", " ", text)  # noqa: RUF001
    return re.sub(r"\bx (?=[0-9])", "x", " ".join(map(in_figures, text.split())))


def meanings(word: str, among: Mapping[str, str] = WORDS) -> frozenset[str]:
    """What the word is, or else what it could be short for."""
    if word in among:
        return frozenset([among[word]])
    if found := begun(word, among):
        return found
    near = process.extractOne(word, list(among), score_cutoff=70) if len(word) > 2 else None
    if near:
        raise unknown(word, among[near[0]])
    names = all_as_typed(dict.fromkeys(among.values()))
    raise Unreadable(msg("I do not know {word}. Try one of: {names}.", word=quoted(word), names=names))


def begun(word: str, among: Mapping[str, str] = WORDS) -> frozenset[str]:
    return frozenset(meant for full, meant in among.items() if full.startswith(word))


def unknown(word: str, near: Colour | Tribe | None) -> Unreadable:
    if near is None:
        return Unreadable(msg("I do not know {word}.", word=quoted(word)))
    return Unreadable(
        msg("I do not know {word}. Did you mean {name}?", word=quoted(word), name=as_typed(near))
    )


def unreadable(cause: Argument, example: Message) -> Unreadable:
    return Unreadable(Joined([cause, example], " "))


def one_of(typed: str, candidates: Collection[str]) -> str:
    if len(candidates) > 1:
        raise Ambiguous(typed, sorted(candidates))
    return next(iter(candidates))


@contextmanager
def with_example(example: Message) -> Iterator[None]:
    """Any refusal but a question ends with the example."""
    try:
        yield
    except Ambiguous:
        raise
    except Refusal as refusal:
        raise unreadable(refusal.message, example) from None


def read_colours(word: str) -> list[Colour]:
    """Each that the word could mean."""
    return sorted(meanings(word, _COLOUR_WORDS))


def read_colour(word: str) -> Colour:
    return one_of(word, read_colours(word))


def read_tribes(text: str) -> list[Tribe]:
    """A list such as "Elves, orc and wiz"."""
    refuse_minus(text)
    words = tidy(text).replace(",", " ").split()
    refuse_alternatives(" ".join(words))
    return list(dict.fromkeys(one_of(word, meanings(word, _TRIBE_WORDS)) for word in words))


def refuse_alternatives(tidied: str) -> None:
    """Between two words, "or" is not short for orange or orc."""
    if re.search(r"\w,? or \w", tidied):
        raise Unreadable(msg("I cannot choose for you. Leave out “or”, and name only what you want."))


def refuse_minus(text: str) -> None:
    if found := re.search(r"(?:^|(?<=[ ,]))[-!]\w+", text):
        raise Unreadable(
            msg("I cannot leave things out, as in {typed}. Name only what you want.", typed=quoted(found[0]))
        )


def read_phrases(tidied: str, counts_follow: bool = False) -> list[Phrase]:
    """The cards in a list. Commas are optional between cards that are named colour first.

    A count between two cards belongs to the second, unless `counts_follow` or the last card has one after it.
    """
    return [phrase for item in tidied.split(",") for phrase in _item_phrases(item.split(), counts_follow)]


def _item_phrases(words: Sequence[str], counts_follow: bool) -> list[Phrase]:
    phrases: list[Phrase] = []
    copies: int | None = None
    one_card = sum(not _COUNT.fullmatch(word) for word in words) == 2
    counts_follow = counts_follow or (bool(words) and words[-1].isdecimal())
    closed = False  # the last phrase has had its count, so no word can join it
    for at, word in enumerate(words):
        if count := _COUNT.fullmatch(word):
            follows = bool(phrases) and bool(count[2] or counts_follow or at == len(words) - 1)
            if copies is not None or (follows and phrases[-1].counted):
                raise Unreadable(msg("A card has two counts. Give it one, as in: 2 red orcs."))
            if follows:
                phrases[-1] = phrases[-1]._replace(copies=int(count[1] or count[2]), counted=True)
                closed = not count[2]
            else:
                copies = int(count[1] or count[2])
            continue
        kinds = meanings(word)
        if phrases and copies is None and not closed and (joined := _joined(phrases[-1], kinds, one_card)):
            phrases[-1] = phrases[-1]._replace(text=f"{phrases[-1].text} {word}", words=joined)
        else:
            phrases.append(Phrase(word, (kinds,), copies or 1, copies is not None))
        copies, closed = None, False
    if copies is not None:
        raise Unreadable(msg("{number} of which card? Write it as in: 2 red orcs.", number=copies))
    return phrases


def _joined(phrase: Phrase, kinds: frozenset[str], any_order: bool) -> tuple[frozenset[str], ...] | None:
    """The colour and tribe, if this word completes the phrase before it."""
    if len(phrase.words) == 1:
        orders = [(phrase.words[0], kinds), (kinds, phrase.words[0])][: 1 + any_order]
        for first, second in orders:
            colours, tribes = first.intersection(COLOURS), second.intersection(TRIBES)
            if colours and tribes:
                return colours, tribes
    return None
