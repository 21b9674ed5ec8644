"""Between a player's language and English notation: what they type, and the moves that they are offered.

A whole word of either language comes before an abbreviation. One that is in both keeps both meanings, and
so does one that is in the name of a card or an ability.
"""

from engine.ethos.cards.model import STANDARD_ATTACK
from engine.ethos.notation.moves import GRAMMAR, LONGEST, VERBS, format_action, unknown_verb
from engine.ethos.notation.vocabulary import LINK_WORDS, NOUN_WORDS, VERB_WORDS, other_words, verbs
from engine.ethos.notation.words import fold
from engine.ethos.rules.actions import Action, Move
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, View
from engine.ethos.rules.stats import abilities
from engine.language import ENGLISH, Language
from engine.typed_words import ARTICLES, NUMBERS, InEnglish, Word, forms, versions_of

_LIMIT = 100  # characters, in a Discord choice
_ENGLISH_WORDS = {*LINK_WORDS, *NOUN_WORDS, *NUMBERS, "the", "my", "bg"}
_ALSO_TAKES = {"march": ("from",), "retaliate": ("with",), "end": ("turn",), "move": tuple(NUMBERS)}


def in_english(text: str, view: View, lang: Language) -> InEnglish:
    if lang is ENGLISH or len(text) > LONGEST:
        return InEnglish([text])
    meant, rest, guessed = _verb(text, lang)
    head, words = other_words(lang).split(rest)
    english = _ENGLISH_WORDS | _words_in_names(view)
    versions = []
    for verb in meant:
        parts = [[choice + word.after for choice in _choices(word, verb, english, lang)] for word in words]
        versions += versions_of([[f"{verb} {head}"], *parts])
    return InEnglish(versions, guessed)


def _verb(text: str, lang: Language) -> tuple[list[str], str, bool]:
    """What the verb could be, the rest of the text, and whether the verb was shortened."""
    own = verbs(lang)
    head, words = own.split(text)
    if not words:
        raise unknown_verb(text, [verb_word(verb, lang) for verb in VERBS])
    first, last, spelt = words[0], words[-1], [word.text + word.after for word in words]
    rest, begins = "".join([first.after, *spelt[1:]]), not fold(head)
    whole = [*own.meanings.get(first.key, ()), *([first.key] if first.key in VERBS else [])]
    if whole and begins:
        return list(dict.fromkeys(whole)), rest, False
    if last.key in own.meanings:  # "Zug beenden"
        return own.meanings[last.key], "".join([head, *spelt[:-1], last.after]), False
    short = [*own.begun(first.key), *(verb for verb in VERBS if verb.startswith(first.key))]
    if short and begins:
        return list(dict.fromkeys(short)), rest, True
    raise unknown_verb(first.text if begins else head, [verb_word(verb, lang) for verb in VERBS])


def _choices(word: Word, verb: str, english: set[str], lang: Language) -> list[str]:
    taken = {slot.word for slot in GRAMMAR[VERBS[verb]]} | {*_ALSO_TAKES.get(verb, ())}
    taken |= NOUN_WORDS.keys() - {"turn"} | {"the"}
    own = [meant for meant in other_words(lang).meanings.get(word.key, ()) if meant in taken]
    choices = ["" if meant == "the" else meant for meant in own]
    if not own or english.issuperset(word.key.split()):
        choices.append(word.text)
    return list(dict.fromkeys(choices))


def _words_in_names(view: View) -> set[str]:
    board = view.board
    known = (name for piece in board.owned(board.seat) for name in abilities(board, piece))
    names = [*view.cardset.cards, *known, *board.locations, STANDARD_ATTACK.name]
    return {word for name in names for word in fold(name).split()}


def verb_word(verb: str, lang: Language) -> str:
    return forms(VERB_WORDS[verb], lang)[0]


def written(action: Action, lang: Language) -> str:
    """The move as this player could type it: in English, if nothing else fits a choice."""
    if lang is ENGLISH:
        return format_action(action)
    words = [verb_word(type(action).__name__.lower(), lang)]
    for slot in GRAMMAR[type(action)]:
        if (value := getattr(action, slot.field)) is None:
            continue
        words += forms(LINK_WORDS[slot.word], lang)[:1] if slot.word else []
        if isinstance(value, int):
            words.append(f"#{value}")
        else:
            words.append(_location(value, lang) if slot.kind == "location" else value)
        if isinstance(action, Move) and action.count != 1 and not slot.word:
            words.append(f"x{action.count}")
    text = " ".join(words)
    return text if len(text) <= _LIMIT else format_action(action)


def _location(location: str, lang: Language) -> str:
    if location in EMPIRE_OF:
        return f"{forms(NOUN_WORDS['empire'], lang)[0]} {EMPIRE_OF[location] + 1}"
    return forms(NOUN_WORDS["battleground"], lang)[0] if location == BATTLEGROUND else location


def ways_to_say(action: Action, lang: Language) -> list[str]:
    """Every word of the language that could be typed for this move."""
    links = (LINK_WORDS[slot.word] for slot in GRAMMAR[type(action)] if slot.word)
    entries = [VERB_WORDS[type(action).__name__.lower()], *links, ARTICLES]
    return [] if lang is ENGLISH else [form for entry in entries for form in forms(entry, lang)]
