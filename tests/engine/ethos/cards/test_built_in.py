"""What our own card set promises."""

from collections import Counter
from typing import get_args

import msgspec
import pytest

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import CARD_TYPES, ELEMENTS, NEUTRAL, SPEEDS, Rarity
from engine.ethos.rules import events as saw
from engine.language import ENGLISH
from render.ethos.text.cards import card_text, mechanics_of
from render.ethos.text.mechanics import KEYWORDS, mechanics
from tests.engine.ethos.games import STARTERS, normal_duels

SET = built_in()
CARDS = list(SET.cards.values())
KEYWORD_OF = {"Cinderkin": "Burn N", "Ironsworn": "Formation N", "Wildroot": "Grow N", "Tidebound": "Reap N"}


def test_there_are_ninety_cards_or_more_in_four_cultures_each_with_an_icon_and_text():
    assert len(CARDS) >= 90
    assert {card.culture for card in CARDS} == {*KEYWORD_OF, NEUTRAL}
    assert all(card.icon and card.points and card_text(card, ENGLISH) for card in CARDS)
    assert len({card.icon for card in CARDS}) == len(CARDS)


@pytest.mark.parametrize("culture", STARTERS)
def test_each_culture_has_a_starter_three_levels_three_tiers_a_throne_heroes_and_its_own_keyword(culture):
    deck, own = SET.starters[culture], [card for card in CARDS if card.culture == culture]
    assert (sum(deck.index.values()), sum(deck.architecture.values())) == (45, 7)
    assert len(SET.cards[deck.emperor].levels) >= 3
    assert {card.tier for card in own if card.type == "temple"} == {1, 2, 3}
    assert any(card.throne for card in own)
    assert sum(card.type == "hero" for card in own) > 1
    assert {card.culture for card in CARDS if KEYWORD_OF[culture] in mechanics_of(card, ENGLISH)} == {culture}


def test_the_set_uses_every_type_element_rarity_speed_and_keyword():
    abilities = [ability for card in CARDS for ability in card.abilities]
    assert {card.type for card in CARDS} == set(CARD_TYPES)
    assert {card.element for card in CARDS} >= set(ELEMENTS)
    assert {card.rarity for card in CARDS} == set(get_args(Rarity))
    assert {ability.speed for ability in abilities} == set(SPEEDS)
    assert {keyword for card in CARDS for keyword in mechanics_of(card, ENGLISH)} == set(
        mechanics(KEYWORDS, ENGLISH)
    )
    assert len(KEYWORDS) >= 20


def _shape(value):
    """What is left of a card without its names, numbers, looks and prices."""
    ignored = {"name", "icon", "flavour", "culture", "rarity", "cost", "second_cost", "points", "element"}
    ignored |= {"vigor", "vitality", "verve", "amount", "damage", "capacity", "quorum", "tier"}
    if isinstance(value, dict):
        return frozenset((key, _shape(each)) for key, each in value.items() if key not in ignored)
    if isinstance(value, list | tuple):
        return tuple(map(_shape, value))
    return value if isinstance(value, str) else None


def test_no_two_cards_besides_resources_differ_only_in_name_or_numbers():
    shapes = {card.name: _shape(msgspec.to_builtins(card)) for card in CARDS if card.type != "resource"}
    counts = Counter(shapes.values())
    assert [name for name, shape in shapes.items() if counts[shape] > 1] == []


def test_every_card_is_played_and_every_location_opened_in_simulated_games():
    seen = {deck.emperor for deck in SET.starters.values()}
    for event in (event for game in normal_duels() for event in game.events):
        match event:
            case saw.Played(card=name) | saw.Equipped(card=name) | saw.Discovered(location=name):
                seen.add(name)
            case saw.Made(piece) | saw.Built(piece):
                seen.add(piece.card)
    assert {*SET.cards, *SET.sites} - seen == set()
