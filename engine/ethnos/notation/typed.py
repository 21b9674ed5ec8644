"""A move as a player types it: every legal move that it could mean, and whether it said so in full."""

import re
from contextlib import suppress

from engine.errors import Ambiguous, Refusal
from engine.ethnos.notation.languages import in_english
from engine.ethnos.notation.moves import (
    SYNONYMS,
    VERBS,
    format_short,
    named_card,
    parse,
    split_verb,
    verbs_meant,
)
from engine.ethnos.notation.words import read_phrases, refuse_alternatives, tidy
from engine.ethnos.rules.actions import Action, Band, Keep, Place, Take
from engine.ethnos.rules.cards import WILD
from engine.ethnos.rules.legal import ANSWERS, check
from engine.ethnos.rules.state import View
from engine.game import Reading
from engine.language import ENGLISH, Language
from engine.typed_words import read_versions

_WITH_CARDS = {"band": Band, "take": Take, "keep": Keep, "place": Place}
# Marks that reading drops, and that may have meant numbering, "minus" or "or".
_DOUBTFUL = re.compile(r"(?<![(\d])\d+[.)] *[^\W\d]|- ?\d|/")


def read(text: str, view: View, lang: Language = ENGLISH) -> Reading:
    return read_versions(text, in_english(text, lang), lambda version: _read(version, view), format_short)


def _read(text: str, view: View) -> Reading:
    word, rest = split_verb(text)
    refuse_alternatives(rest if verbs_meant(word, view) else f"{word} {rest}")
    texts = [text]
    if word and not verbs_meant(word, view) and _names_cards(f"{word} {rest}"):
        open_now = [verb for verb, kind in _WITH_CARDS.items() if kind in ANSWERS[view.board.step]]
        texts = [f"{verb} {text}" for verb in open_now] or texts
    refusals: list[Refusal] = []
    actions = list(dict.fromkeys(action for each in texts for action in _legal(each, view, refusals)))
    if not actions:
        raise refusals[0]
    if len(actions) > 1:
        raise Ambiguous(text, [format_short(action) for action in actions])
    return Reading(actions[0], loose=not _is_exact(text, actions[0], view))


def _names_cards(tidied: str) -> bool:
    with suppress(Refusal):
        return bool(read_phrases(tidied.partition(" to ")[0]))
    return False


def _legal(text: str, view: View, refusals: list[Refusal]) -> list[Action]:
    """The legal readings. Why any other will not do is added to `refusals`."""
    found = []
    for counts_follow in (False, True) if _has_stray_count(text) else (False,):
        try:
            action = parse(text, view, counts_follow)
            check(view.board, view.hand, -1 if view.seat is None else view.seat, action)
            found.append(action)
        except Ambiguous as ambiguous:
            found += [action for move in ambiguous.candidates for action in _legal(move, view, refusals)]
        except Refusal as refusal:
            refusals.append(refusal)
    return found


def _has_stray_count(text: str) -> bool:
    """In "red elf 2 red orc" the count could be either card's. In "red elf 2 red orcs" it could not."""
    listed = split_verb(text)[1].partition(" to ")[0]
    with suppress(Refusal):
        phrases = read_phrases(listed)
        unsure = any(phrase.counted and not phrase.plural for phrase in phrases)
        return unsure and phrases != read_phrases(listed, counts_follow=True)
    return False


def _is_exact(text: str, action: Action, view: View) -> bool:
    """Whether the verb and every card and kingdom were written in full, or as the bot itself writes them."""
    if _DOUBTFUL.search(text):
        return False
    if tidy(text) == tidy(format_short(action)):
        return True
    word, rest = split_verb(text)
    if (word not in VERBS and word not in SYNONYMS) or _has_stray_count(text):
        return False
    if isinstance(action, Place):
        return all(phrase.spelt_out for phrase in read_phrases(rest.split()[-1]))
    if not isinstance(action, Band | Take | Keep) or action == Keep(()):
        return True
    listed, _, kingdom = rest.partition(" to ")
    wild = view.board.setup.published
    cards = read_phrases(listed)
    if isinstance(action, Keep) and any(phrase.plural and not phrase.counted for phrase in cards):
        return False
    return all(phrase.spelt_out for phrase in [*cards, *read_phrases(kingdom)]) and all(
        named_card(phrase) or (wild and phrase.words == (frozenset([WILD]),)) for phrase in cards
    )
