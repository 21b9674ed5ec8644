"""In a language half as long again, Ethos leaves no English but names, and everything still fits."""

import re
from typing import get_args

import pytest
from msgspec.structs import replace

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import ELEMENTS, Trait, Verb
from engine.ethos.menu import offered
from engine.ethos.rules.checks import cannot_travel
from engine.ethos.rules.state import BATTLEGROUND
from engine.ethos.rules.terms import KINDS, RESOURCES
from engine.language import ENGLISH
from render.ethos.pictures.extras import card_picture, close_up, deck_picture
from render.ethos.presenter import EthosPresenter
from render.ethos.text.actions import Words
from render.ethos.text.labels import plan_text
from render.ethos.text.mechanics import KEYWORDS
from render.ethos.text.outcomes import played_text
from render.ethos.text.summary import EthosSummariser
from render.ethos.text.wording import location_text
from render.markdown import length
from render.topics import worded
from tests.render.ethos.tables import GAME, LONGEST_NAMES, NAMES, SHOW, of_type, played, position, put
from tests.render.legibility import faults, recorded, texts  # noqa: F401
from tests.translations import FILLER, stretched

LONG = stretched()
SHOW_LONG = EthosPresenter(LONG)


def english_in(found):
    """Any words besides filler, commands, conjunctions and the names of players and of a set's things."""
    cardset = built_in()
    names = [cardset.name, *cardset.sites, *(name.shown for name in NAMES)]
    names += list(cardset.starters)
    for card in cardset.cards.values():
        abilities = (*card.abilities, *(each for level in card.levels for each in level.abilities))
        names += [card.name, card.flavour, *(ability.name for ability in abilities)]
    known = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    rest = re.sub(rf"`[^`]*`|\(Empire \d\)|\b(?:und|oder)\b|{known}", " ", "\n".join(found).replace("\\", ""))
    return {word for word in re.findall("[A-Za-z]{2,}", rest) if not FILLER.startswith(word)}


def test_a_games_log_replies_and_moves():
    moves, found = played(2, "built in"), []
    for view, events in moves:
        found += [(line, 900) for line in SHOW_LONG.lines(events, view, NAMES)]
        found.append((played_text(events, view, LONG), 600))
    for view, _ in moves[:-1:25]:
        words = Words(view, NAMES, LONG)
        for action in offered(view)[::2]:
            labels = words.label(action), words.short_label(action), words.hint(action), words.loss(action)
            hints = SHOW_LONG.move_name(view, action, NAMES), SHOW_LONG.move_reason(view, action, NAMES)
            found += [(text, 1000) for text in (*labels, *hints)]
        found += [(SHOW_LONG.table_text(view, NAMES), 4000), (SHOW_LONG.hand_text(view), 1000)]
        found += [(SHOW_LONG.status(view), 150), (SHOW_LONG.prompt(view), 250)]
        found += [(location_text(view, NAMES, at, LONG), 1900) for at in view.board.locations]
        found.append((EthosSummariser(LONG).position(view, NAMES), 850))
    assert not english_in(text for text, _ in found)
    assert not [text for text, limit in found if length(text) > limit]


def test_the_rules_and_every_card():
    view = GAME.view(position(2, cease_fire=2, mode="points"), None)
    topics, pages = SHOW_LONG.topics({}, view), SHOW_LONG.tutorial({}, view)
    written = [worded(text, LONG) for text in topics.values()]
    assert not english_in([*map(LONG.show, topics), *written, *pages, EthosSummariser(LONG).welcome(view)])
    assert max(map(length, pages)) <= 1900
    assert max(map(length, written)) <= 4000


def test_every_keyword_and_built_in_word_has_a_message():
    cardset = built_in()
    assert {*get_args(Trait), *get_args(Verb)} <= set(KEYWORDS)
    assert {card.unit_class for card in cardset.cards.values() if card.unit_class} | {*ELEMENTS} <= set(KINDS)
    assert set(cardset.resources) <= set(RESOURCES)


def test_only_a_built_in_starters_plan_is_translated():
    starters = list(built_in().starters.values())
    assert not english_in(plan_text(deck, LONG) for deck in starters)
    assert plan_text(replace(starters[0], about="Hold {the} line."), LONG) == "Hold {the} line."


def test_an_objection_is_explained_with_the_players_name():
    state, card = position(), of_type(built_in(), {"unit"})[0]
    unit, _ = put(state, 0, card, BATTLEGROUND), put(state, 1, card, BATTLEGROUND)
    objection = cannot_travel(state.board, unit, "Empire 2")
    assert str(objection).endswith("bars the way to Empire 2.")
    assert Words(GAME.view(state, 0), NAMES, ENGLISH).explain(objection).endswith("the way to Bo's Empire.")


@pytest.mark.usefixtures("recorded")
def test_pictures_fit_and_keep_to_their_language():
    moves, cardset = played(2, "built in"), built_in()
    view, events = moves[len(moves) * 3 // 4]
    rules = replace(view.board.setup.rules, mode="points", round_limit=view.board.round)
    late = replace(view, board=replace(view.board, setup=replace(view.board.setup, rules=rules)))
    deck = next(iter(cardset.starters.values()))

    def pictures(show, names):
        yield show.board(late, names, events)
        yield show.board(moves[-1][0], names, ())
        yield show.hand(moves[1][0])
        yield show.standings(moves[-1][0], names).picture
        yield close_up(view, names, "Empire 1", 0, show.lang).picture
        yield card_picture(cardset.cards[deck.emperor], cardset, show.lang)
        yield deck_picture(deck.name, deck, cardset, show.lang)

    english = {text for picture in pictures(SHOW, NAMES) for text in texts(picture)}
    drawn = list(pictures(SHOW_LONG, LONGEST_NAMES))
    assert [fault for picture in drawn for fault in faults(picture)] == []
    shared = english & {text for picture in drawn for text in texts(picture)}
    # The board shortens the names of Emperors and Heroes.
    assert {word for word in english_in(shared) if not any(word in name for name in cardset.cards)} == set()


def test_a_hands_key_ignores_its_order_and_the_board_but_not_its_cards():
    view, later = played(2, "built in")[1][0], played(2, "built in")[30][0]
    assert SHOW.hand_key(replace(view, hand=view.hand[::-1], board=later.board)) == SHOW.hand_key(view)
    assert SHOW.hand_key(replace(view, hand=view.hand[1:])) != SHOW.hand_key(view)
