"""Finding the rule that someone asks for. A guess is only ever offered, never given as the answer."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import snowballstemmer
from rapidfuzz import fuzz, process, utils

from engine.language import ENGLISH, Language
from engine.messages import Message
from engine.unaccented import unaccented

# A string is a name, which is the same in every language. A topic is known by its title in English.
Title: TypeAlias = Message | str
# A function words its topic only when that is looked up: a card set can hold thousands.
Text: TypeAlias = Message | str | Callable[[], str]
Topics: TypeAlias = Mapping[Title, Text]
# The other words that lead to each topic, between commas. Plurals and tenses need no entry.
Glossary: TypeAlias = Mapping[str, Message | Sequence[Message | str]]

_LONGEST = 100
_ALIKE = 80  # percent: one wrong letter in five
_QUALIFIER = re.compile(r" \([\w ]+\)$")


class Term(NamedTuple):
    """A word or phrase, and the topic that explains it."""

    word: str
    game: str  # empty if the topic is the same in every game
    topic: str
    lang: Language = ENGLISH  # of the word


def words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


def worded(text: Text, lang: Language) -> str:
    return text() if callable(text) else lang.show(text)


def by_title(topics: Topics) -> dict[str, str]:
    """Every topic's text, by its English title."""
    return {str(title): worded(text, ENGLISH) for title, text in topics.items()}


def terms_of(game: str, titles: Iterable[Title], glossary: Glossary, lang: Language) -> list[Term]:
    """In that language and in English."""
    languages = list(dict.fromkeys((lang, ENGLISH)))
    terms = [
        Term(each.show(title), game, str(title), each)
        for title in titles
        for each in ([ENGLISH] if isinstance(title, str) else languages)
    ]
    topics = {term.topic for term in terms}
    # "Burn (card)" is also found as "Burn".
    terms += [
        term._replace(word=word) for term in terms if (word := _QUALIFIER.sub("", term.word)) != term.word
    ]
    return terms + [
        Term(word, game, topic, each)
        for each in languages
        for topic, entry in glossary.items()
        if topic in topics
        for listed in ([entry] if isinstance(entry, Message) else entry)
        for word in words(each.show(listed))
    ]


def meant(typed: str, terms: Sequence[Term]) -> list[Term]:
    """The topics that have this very word, then those that have another form of it."""
    wanted = _key(typed)
    found = [term for term in terms if _is_form_of(wanted, term)] if wanted else []
    return _once(sorted(found, key=lambda term: (term.word != typed, _key(term.word) != wanted)))


def _is_form_of(wanted: str, term: Term) -> bool:
    # Stemming is slow, so it comes last, and stops at the first word that differs.
    key = _key(term.word)
    return (
        key[:2] == wanted[:2]
        and key.count(" ") == wanted.count(" ")
        and all(
            one == other or (one[:2] == other[:2] and _stem(one, term.lang) == _stem(other, term.lang))
            for one, other in zip(key.split(), wanted.split(), strict=True)
        )
    )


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
        first.setdefault((term.game, term.topic), term)
    return list(first.values())


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return " ".join(utils.default_process(unaccented(text[:_LONGEST])).split()).removeprefix("the ")


@lru_cache(maxsize=8192)
def _stem(word: str, lang: Language) -> str:
    return _stemmer(lang)(word)


@cache
def _stemmer(lang: Language) -> Callable[[str], str]:
    """A language that Snowball lacks has its words matched as they are."""
    name = ENGLISH.locale.languages[lang.locale.language].lower()
    return snowballstemmer.stemmer(name).stemWord if name in snowballstemmer.algorithms() else str
