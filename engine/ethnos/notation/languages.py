"""Between a player's language and English notation: what they type, and the moves that they are offered.

A whole word of either language comes before an abbreviation. One that is in both keeps both meanings.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rapidfuzz import process

from engine.errors import Ambiguous, Refusal
from engine.ethnos.notation.moves import LIMIT, LONGEST, SYNONYMS, VERBS, format_short
from engine.ethnos.notation.vocabulary import NAME_WORDS, SMALL_WORDS, VERB_WORDS, vocabulary
from engine.ethnos.notation.words import NOT_NAMES, WORDS, begun, read_tribes, tidy, unknown
from engine.ethnos.rules.actions import Action, Band, Keep, Place, Take
from engine.ethnos.rules.cards import COLOURS, TRIBES, Card, Tribe
from engine.ethnos.rules.names import CARD_NAMES, COLOUR_NAMES, KIND_NAMES, TRIBE_NAMES, TRIBE_TITLES
from engine.language import ENGLISH, Language
from engine.typed_words import InEnglish, Word, each_reading, forms, key_of, keys_of, versions_of

# Each word that the English readers know, and what it means.
ENGLISH_WORDS = {
    **{word: word for word in (*NOT_NAMES, *SMALL_WORDS, *VERBS, "from", "top", "of", "one", "x")},
    **{"a": "the", "an": "the", "in": "to", "nothing": "none", "otherwise": "else"},
    **WORDS,
    **SYNONYMS,
    "deck": "deck",
}
_SHORTEST_IN_A_LIST = 3  # letters. A list is not always shown first, and "es" is not short for "esqueleto"


class _Part(NamedTuple):
    word: Word
    own: list[str]  # what it may mean in the player's language
    as_typed: bool  # it may be English as it stands
    guessed: bool = False

    def is_one_of(self, kinds: tuple[str, ...]) -> bool:
        meanings = self.own or [ENGLISH_WORDS.get(self.word.key, "")]
        return all(meant in kinds for meant in meanings)


def in_english(text: str, lang: Language, *, move: bool = True) -> InEnglish:
    """A move, or else a list of names. Words that neither language has are left for the reader to refuse."""
    if lang is ENGLISH or len(text) > LONGEST:
        return InEnglish([text])
    head, words = vocabulary(lang).split(text)
    parts = [_part(words, at, move, lang) for at in range(len(words))]
    choices = [_choices(part, lang) for part in parts]
    _pair_up(parts, choices, lang)
    pieces = [[choice + word.after for choice in each] for word, each in zip(words, choices, strict=True)]
    verbs = tuple(VERBS)
    if move and parts and parts[-1].own and parts[-1].is_one_of(verbs) and not parts[0].is_one_of(verbs):
        # "2 rote Elfen spielen"
        return InEnglish(versions_of([pieces[-1], [f" {head}"], *pieces[:-1]]), _any_guessed(parts))
    return InEnglish(versions_of([[head], *pieces]), _any_guessed(parts))


def _any_guessed(parts: list[_Part]) -> bool:
    return any(part.guessed for part in parts)


def _part(words: list[Word], at: int, move: bool, lang: Language) -> _Part:
    word, known = words[at], vocabulary(lang).meanings
    own = [meant for meant in known.get(word.key, ()) if move or meant not in VERBS]
    english, last = ENGLISH_WORDS.get(word.key), at == len(words) - 1
    if move and last and len(word.key) <= 2 and set(own) & set(SMALL_WORDS):
        # Nothing ends with "and", so a last "e" is the start of a name.
        return _shortened(word, at, move, lang)._replace(guessed=True)
    if own and english in SMALL_WORDS and not last:
        # "a" is Spanish before "rojo", and may be English before "red".
        following = words[at + 1].key
        return _Part(word, own, english not in own and (following in ENGLISH_WORDS or following not in known))
    if own or english:
        return _Part(word, own, english is not None and english not in own)
    return _shortened(word, at, move, lang)


def _shortened(word: Word, at: int, move: bool, lang: Language) -> _Part:
    may_be_verb = move and at == 0
    english = set(begun(word.key)) | {verb for verb in VERBS if may_be_verb and verb.startswith(word.key)}
    allowed = NAME_WORDS | VERB_WORDS if may_be_verb else NAME_WORDS
    own = [meant for meant in vocabulary(lang).begun(word.key) if meant in allowed]
    if not own and not english and not may_be_verb:
        _refuse_if_misspelt(word, lang)
    if english.issuperset(own):
        return _Part(word, own, True)
    if not move and len(word.key) < _SHORTEST_IN_A_LIST:
        raise unknown(word.text, None)
    return _Part(word, own, bool(english), guessed=True)


def _refuse_if_misspelt(word: Word, lang: Language) -> None:
    names = {key: meant[0] for key, meant in vocabulary(lang).meanings.items() if meant[0] in NAME_WORDS}
    if len(word.key) > 2 and (near := process.extractOne(word.key, [*names, *WORDS], score_cutoff=70)):
        raise unknown(word.text, (WORDS | names)[near[0]])


def _choices(part: _Part, lang: Language) -> list[str]:
    key = part.word.key
    if key in vocabulary(lang).meanings and not part.guessed:
        own = [f"{kind}s" if kind in TRIBES and _is_plural(key, kind, lang) else kind for kind in part.own]
    else:
        # The English reader works out its own abbreviations.
        own = [meant for meant in part.own if not (part.as_typed and meant in begun(key))]
    return list(dict.fromkeys(own + [part.word.text] * (part.as_typed or not own)))


def _is_plural(key: str, tribe: Tribe, lang: Language) -> bool:
    """A form that may be either counts as plural, which makes the reader ask how many."""
    singulars = (tribe, *keys_of(lang.show(TRIBE_NAMES[tribe])))
    return key not in singulars or key in keys_of(lang.show(TRIBE_TITLES[tribe]))


def _pair_up(parts: list[_Part], choices: list[list[str]], lang: Language) -> None:
    """Put each card's colour first, and take its name as the bot writes it for one card."""
    at = 0
    while at + 1 < len(parts):
        first, second = parts[at : at + 2]
        usual = first.is_one_of(COLOURS) and second.is_one_of(TRIBES)
        turned = (
            tribe_first(lang) and first.is_one_of(TRIBES) and bool(second.own) and second.is_one_of(COLOURS)
        )
        if not (usual or turned) or re.search(r"[^ ()-]", first.word.after):
            at += 1
            continue
        if turned:
            choices[at], choices[at + 1] = choices[at + 1], choices[at]
        if f"{first.word.key} {second.word.key}" in _card_keys(lang):
            choices[at + 1] = [WORDS.get(choice, choice) for choice in choices[at + 1]]
        at += 2


@cache
def _card_keys(lang: Language) -> frozenset[str]:
    return frozenset(key for name in CARD_NAMES.values() for key in keys_of(lang.show(name)))


@cache
def tribe_first(lang: Language) -> bool:
    """Whether a card is "elfo rojo" rather than "red elf"."""
    return key_of(lang.show(CARD_NAMES["red elf"])).startswith(key_of(lang.show(TRIBE_NAMES["elf"])))


def typed_tribes(text: str, lang: Language) -> list[Tribe]:
    """A list such as "Elves, orc and wiz"."""
    found = each_reading(in_english(text, lang, move=False), lambda version: [tuple(read_tribes(version))])
    if len(found) > 1:
        raise Ambiguous(text, [", ".join(lang.show(TRIBE_TITLES[tribe]) for tribe in each) for each in found])
    return list(found[0])


def written(action: Action, lang: Language) -> str:
    """The move as this player could type it, in at most 100 characters: in English, if nothing else fits."""
    if not writes_moves(lang):
        return format_short(action)
    text = f"{verb_word(type(action).__name__.lower(), lang)} {_objects(action, lang)}".strip()
    return text if len(text) <= LIMIT else format_short(action)


def after_verb(action: Action, lang: Language) -> str:
    """For a command or a form that stands for the verb."""
    verb = type(action).__name__.lower()
    return written(action, lang).removeprefix(f"{verb_word(verb, lang)} ").removeprefix(f"{verb} ")


def wants_written(wants: Iterable[str], lang: Language) -> str:
    """Colours, tribes and cards, as this player could type them."""
    return ", ".join(lang.show(KIND_NAMES[kind]) if writes_moves(lang) else kind for kind in wants)


def verb_word(verb: str, lang: Language) -> str:
    return forms(VERB_WORDS[verb], lang)[0]


def _objects(action: Action, lang: Language) -> str:
    match action:
        case Take(card):
            return _cards((card,), lang)
        case Band(to=str(kingdom)):
            # An arrow, since a word for "to" may have other meanings.
            return f"{_cards(action.cards, lang)} → {lang.show(COLOUR_NAMES[kingdom])}"
        case Band() | Keep():
            return _cards(action.cards, lang) or forms(SMALL_WORDS["none"], lang)[0]
        case Place(kingdom):
            return lang.show(COLOUR_NAMES[kingdom])
    return ""


def _cards(cards: tuple[Card, ...], lang: Language) -> str:
    names = Counter(lang.show(CARD_NAMES[card]) for card in cards)
    return ", ".join(name if copies == 1 else f"{name} ×{copies}" for name, copies in names.items())


@cache
def writes_moves(lang: Language) -> bool:
    """Whether moves are offered in this language: only if each verb and card would be read back as itself."""
    shown = {card: lang.show(name) for card, name in CARD_NAMES.items()}
    shown |= {verb: verb_word(verb, lang) for verb in VERBS}
    try:
        read = {code: list(map(tidy, in_english(text, lang).versions)) for code, text in shown.items()}
    except Refusal:
        return False
    translated = any(key_of(text) != code for code, text in shown.items())
    return translated and all(versions == [code] for code, versions in read.items())
