"""Finding the rule that someone asks for. A guess is only ever offered, never given as the answer."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import snowballstemmer
from rapidfuzz import fuzz, process, utils

# The other words that lead to a topic, by its title. Plurals and tenses need no entry.
Glossary: TypeAlias = Mapping[str, Sequence[str]]

_LONGEST = 100
_ALIKE = 80  # percent: one wrong letter in five
_QUALIFIER = re.compile(r" \(\w+\)$")
_STEMMER = snowballstemmer.stemmer("english")


class Term(NamedTuple):
    """A word or phrase, and the topic that explains it."""

    word: str
    game: str  # empty if the topic is the same in every game
    title: str


def words(text: str) -> tuple[str, ...]:
    """For writing a glossary: "red, red elf"."""
    return tuple(text.split(", "))


def terms_of(game: str, titles: Iterable[str], glossary: Glossary) -> list[Term]:
    titles = list(titles)
    terms = [Term(title, game, title) for title in titles]
    # "Burn (card)" is also found as "Burn".
    terms += [Term(word, game, title) for title in titles if (word := _QUALIFIER.sub("", title)) != title]
    return terms + [Term(word, game, title) for title, others in glossary.items() for word in others]


def meant(typed: str, terms: Sequence[Term]) -> list[Term]:
    """The topics that have this very word, then those that have another form of it."""
    wanted = _key(typed)
    stems = _stems(wanted)
    # Stemming is slow, and a card set can hold thousands of names.
    alike = [term for term in terms if _key(term.word)[:2] == wanted[:2]]
    found = [term for term in alike if _stems(_key(term.word)) == stems] if wanted else []
    return _once(sorted(found, key=lambda term: (term.word != typed, _key(term.word) != wanted)))


def nearest(typed: str, terms: Sequence[Term]) -> list[Term]:
    """The topics that it may be part of, a question about or a misspelling of, likeliest first."""
    return _once(_near(_key(typed), terms)) if typed.strip() else _once(terms)


def _near(wanted: str, terms: Sequence[Term]) -> Iterator[Term]:
    if not wanted:
        return
    keys = [_key(term.word) for term in terms]
    yield from meant(wanted, terms)
    begun = [(key, term) for key, term in zip(keys, terms, strict=True) if f" {wanted}" in f" {key}"]
    for _, term in sorted(begun, key=lambda pair: (not pair[0].startswith(wanted), len(pair[0]))):
        yield term
    for _, _, index in process.extract(wanted, keys, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=10):
        yield terms[index]
    if len(parts := wanted.split()[:8]) > 1:
        for part in [*map(" ".join, pairwise(parts)), *reversed(parts)]:
            yield from meant(part, terms)


def _once(terms: Iterable[Term]) -> list[Term]:
    first: dict[tuple[str, str], Term] = {}
    for term in terms:
        first.setdefault((term.game, term.title), term)
    return list(first.values())


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return " ".join(utils.default_process(text[:_LONGEST]).split()).removeprefix("the ")


@lru_cache(maxsize=8192)
def _stems(key: str) -> tuple[str, ...]:
    return tuple(_STEMMER.stemWords(key.split()))
