"""Legal moves to offer someone who is typing one."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import zip_longest

from engine.errors import Refusal
from engine.ethnos.notation.languages import in_english, written
from engine.ethnos.notation.moves import LONGEST, SYNONYMS, parse
from engine.ethnos.notation.words import Phrase, meanings, read_phrases, tidy
from engine.ethnos.rules.actions import Action, Band, Keep, Place, Take
from engine.ethnos.rules.bands import band_glory, marker_for, names_kingdom, target
from engine.ethnos.rules.cards import Card, fits, in_order
from engine.ethnos.rules.legal import legal
from engine.ethnos.rules.state import View
from engine.language import ENGLISH, Language

_MOST_VERSIONS = 6  # each goes through every legal move


def suggest(text: str, view: View, lang: Language = ENGLISH) -> list[str]:
    return [written(action, lang) for action in suggested(text, view, lang)]


def suggested(text: str, view: View, lang: Language) -> list[Action]:
    actions = _best_first(view)
    if not tidy(text[:LONGEST]).strip(" ,"):
        return actions[:25]
    try:
        versions = in_english(text[:LONGEST], lang).versions[:_MOST_VERSIONS]
    except Refusal:
        return []
    exact: list[Action] = []
    near: list[Action] = []
    for version in versions:
        with suppress(Refusal):
            exact += [action for action in [parse(version, view)] if action in actions]
        with suppress(Refusal):
            near += _matching(tidy(version).strip(" ,"), actions, view)[:25]
    return list(dict.fromkeys(exact + near))[:25]


def _best_first(view: View) -> list[Action]:
    """Each kind of move in turn, so that no kind crowds out another."""
    board = view.board

    def worth(action: Action) -> tuple[int, ...]:
        match action:
            case Band():
                marker = marker_for(board, board.seat, action) is not None
                return action.size, action.to is None, marker, band_glory(board.setup, action)
            case Take(card):
                return (sum(fits(held, kind) for held in view.hand for kind in card.split()),)
            case Keep(cards):
                return (len(cards),)
        return ()

    kinds: dict[type, list[Action]] = {}
    for action in legal(view):
        kinds.setdefault(type(action), []).append(action)
    ranked = (sorted(actions, key=worth, reverse=True) for actions in kinds.values())
    return [action for row in zip_longest(*ranked) for action in row if action is not None]


def _matching(tidied: str, actions: list[Action], view: View) -> list[Action]:
    word, _, rest = tidied.partition(" ")
    verbs = ("take", "draw") if word == "recruit" else (SYNONYMS.get(word, word),)
    of_verb = [action for action in actions if type(action).__name__.lower().startswith(verbs)]
    if not of_verb:
        of_verb, rest = actions, tidied
    listed, _, kingdom = f" {rest} ".partition(" to ")
    # A count whose card is still being typed narrows nothing yet.
    phrases = read_phrases(re.sub(r"(^|,) *[0-9]+ *$", "", listed))
    # Ten Wingfolk make 7,000 bands out of a few hundred sets of cards.
    holds = cache(lambda cards: _holds(cards, phrases))
    found = [action for action in of_verb if _mentions(action, phrases, holds)]
    if kingdom := kingdom.strip():
        colours = meanings(kingdom)
        found = [band for band in found if isinstance(band, Band) and _may_go(band, colours, view)]
    # The first card typed is most likely meant as the leader.
    return sorted(
        found, key=lambda band: bool(phrases) and isinstance(band, Band) and not phrases[0].fits(band.leader)
    )


def _may_go(band: Band, colours: frozenset[str], view: View) -> bool:
    return names_kingdom(view.board.setup, band.leader) and target(band) in colours


def _mentions(action: Action, phrases: list[Phrase], holds: Callable[[tuple[Card, ...]], bool]) -> bool:
    match action:
        case Place(kingdom):
            return all(kingdom in phrase.words[0] for phrase in phrases)
        case Take(card):
            return holds((card,))
        case Band() | Keep():
            return holds(in_order(action.cards))
    return not phrases


def _holds(held: tuple[Card, ...], phrases: list[Phrase]) -> bool:
    cards = list(held)
    for phrase in sorted(phrases, key=lambda phrase: -len(phrase.words)):
        fitting = [card for card in cards if phrase.fits(card)][: phrase.copies]
        if len(fitting) < phrase.copies:
            return False
        for card in fitting:
            cards.remove(card)
    return True
