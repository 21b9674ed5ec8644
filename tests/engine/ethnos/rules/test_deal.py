from collections import Counter

import pytest

from engine.errors import Refusal
from engine.ethnos.rules.cards import COLOURS
from tests.engine.ethnos.positions import ETHNOS, both_rule_sets, position

SMALL_TOKENS = [0, 2, 2, 4, 4, 6, 6, 6, 8, 8, 8, 10]


def start(players=2, seed=0, **options):
    return ETHNOS.start(options, players, str(seed).encode())


@pytest.mark.parametrize(
    ("players", "tribes", "ages"), [(2, 5, 2), (3, 5, 2), (4, 6, 3), (5, 6, 3), (6, 6, 3)]
)
def test_the_number_of_players_sets_the_tribes_ages_and_tokens(players, tribes, ages):
    state = start(players)
    setup = state.board.setup
    assert (len(set(setup.tribes)), len(state.deals)) == (tribes, ages)
    assert all(len(tokens) == ages and list(tokens) == sorted(tokens) for tokens in setup.tokens.values())
    extra = [0, 4, 4, 6, 6, 10] if players >= 4 else []
    assert sorted(token for row in setup.tokens.values() for token in row) == sorted(SMALL_TOKENS + extra)


@pytest.mark.parametrize("players", [2, 6])
def test_each_seat_is_dealt_one_card_and_twice_as_many_lie_face_up(players):
    state = start(players)
    assert [len(hand) for hand in state.hands] == [1] * players
    assert len(state.board.face_up) == 2 * players


@both_rule_sets
def test_a_tribe_has_two_cards_of_each_colour_and_halflings_four(rules):
    deal = Counter(start(rules=rules, tribes=["elf", "halfling", "skeleton"]).deals[0])
    assert {(deal[f"{colour} elf"], deal[f"{colour} halfling"]) for colour in COLOURS} == {(2, 4)}
    assert (deal["red skeleton"], deal["skeleton"]) == ((0, 12) if rules == "published" else (2, 0))
    assert (deal["dragon"], deal.total()) == (3, 75)


def test_the_dragons_are_anywhere_in_the_bottom_half_rounded_down():
    tribes = ["elf", "orc", "giant", "troll", "wizard"]
    decks = [start(3, seed, tribes=tribes).deck for seed in range(80)]
    # 60 allies, less 9 dealt, leave 51: the bottom 25 and three Dragons.
    assert {at for deck in decks for at, card in enumerate(deck) if card == "dragon"} == set(range(28))


def test_tribes_tokens_the_first_seat_and_each_ages_deal_are_random():
    states = [start(4, seed) for seed in range(20)]
    assert {state.board.seat for state in states} == {0, 1, 2, 3}
    assert len({tribe for state in states for tribe in state.board.setup.tribes}) == 12
    assert len({state.board.setup.tokens["red"] for state in states}) > 5
    assert len({deal for state in states for deal in state.deals}) == 60


def test_the_hosts_tribes_are_in_play_and_the_rules_default_to_reference():
    setup = start(tribes=["wizard", "orc"]).board.setup
    assert {"wizard", "orc"} < set(setup.tribes)
    assert setup.rules == "reference"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "house"}, "reference or published"),
        ({"tribes": ["goblin"]}, "not a tribe"),
        ({"tribes": ["elf", "elf"]}, "different tribes"),
        ({"tribes": ["elf", "orc", "giant", "troll", "wizard", "dwarf"]}, "2 players use 5 tribes"),
    ],
)
def test_impossible_options_are_refused(options, cause):
    with pytest.raises(Refusal, match=cause):
        start(**options)


@pytest.mark.parametrize(("tribes", "supply"), [("", 25), ("merfolk", 24)])
def test_the_merfolk_track_uses_one_of_each_seats_markers(tribes, supply):
    assert position(tribes=tribes).board.supply == [supply, supply]
