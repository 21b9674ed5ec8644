"""The start, the five phases, and the three positions."""

import msgspec
import pytest

from engine.errors import IllegalAction, Refusal
from engine.ethos.cards.model import Deck
from engine.ethos.rules import actions as do
from engine.ethos.rules import events as saw
from tests.engine.ethos.position import CARDS_TEXT, GAME, HOME, Position, duel


def start(seats=2, seed=b"seed", **options):
    return GAME.start({"cardset": CARDS_TEXT, **options}, seats, seed)


def test_each_player_starts_with_eight_cards_an_emperor_and_a_tier_one_temple():
    state = start(3)
    for seat in range(3):
        assert (len(state.hands[seat]), len(state.indexes[seat])) == (8, 37)
        assert [(p.card, p.stance) for p in state.board.owned(seat)] == [
            ("King", "garrisoned"),
            ("Shrine", "garrisoned"),
        ]
        assert state.architecture[seat] == ("Chapel", "Palace", "Shrine")


def test_the_seed_shuffles_each_index_and_picks_who_starts():
    states = [start(seed=bytes([n])) for n in range(8)]
    assert len({dealt.index for state in states for dealt in state.dealt}) == 16
    assert {state.board.active for state in states} == {0, 1}


def test_a_player_with_different_tier_one_temples_chooses_one():
    deck = Deck("Mine", "King", {"Mine": 45}, {"Shrine": 1, "Hut": 1, "Chapel": 1})
    state = GAME.start({"cardset": CARDS_TEXT, "seats": [None, msgspec.to_builtins(deck)]}, 2, b"")
    assert (GAME.decision(state).seat, GAME.decision(state).kind) == (1, "temple")
    assert GAME.legal(GAME.view(state, 1)) == [do.Start("Hut"), do.Start("Shrine")]
    GAME.apply(state, 1, do.Start("Hut"))
    assert state.architecture[1] == ("Chapel", "Shrine")
    assert GAME.decision(state).kind == "turn"


def test_random_starters_differ_while_there_are_enough():
    state = GAME.start({"seats": [None, "wildroot", None, None]}, 4, b"seed")
    assert state.board.setup.starters[1] == "Wildroot"
    assert len(set(state.board.setup.starters)) == 4


def test_the_mulligan_house_rule_gives_each_player_one_fresh_hand():
    state = start(mulligan=True)
    first = state.board.seat
    fresh, other = state.indexes[first][:8], state.hands[1 - first]
    assert any(event.reveals for event in GAME.apply(state, first, do.Mulligan()))
    GAME.apply(state, 1 - first, do.Keep())
    assert (state.hands[first], state.hands[1 - first], len(state.indexes[first])) == (fresh, other, 37)
    with pytest.raises(IllegalAction):
        GAME.apply(state, first, do.Mulligan())


def test_a_house_rule_gives_starting_resources():
    assert [player.stock for player in start(starting_resources=3).board.players] == [
        {"gold": 3, "ore": 3}
    ] * 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "siege"}, "conquest or points"),
        ({"mode": []}, "conquest or points"),
        ({"points": 0}, "from 1 to"),
        ({"points": True}, "whole number"),
        ({"round_limit": "60"}, "whole number"),
        ({"cease_fire": 5, "round_limit": 5}, "before the round limit"),
        ({"mulligan": "yes"}, "true or false"),
        ({"colour": "red"}, "no option"),
        ({"cardset": 5}, "TOML"),
        ({"cardset": "name ="}, "TOML"),
        ({"seats": "Wildroot"}, "a list"),
        ({"seats": ["Elves"]}, "Cinderkin"),
        ({"seats": [5]}, "Player 1's deck"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(Refusal, match=cause):
        GAME.check_options(options)


def test_an_illegal_deck_is_refused_without_naming_its_cards():
    with pytest.raises(Refusal, match="Player 2's deck") as refusal:
        GAME.check_options({"seats": [None, {"index": {"Fireball": 9}}]})
    assert "Fireball" not in str(refusal.value)


def test_the_rest_phase_turns_back_only_the_active_players_cards_by_one_step():
    game = Position()
    ids = [
        game.put("Soldier", seat, position=position) for seat in (0, 1) for position in ("action", "ultimate")
    ]
    game.play("end")
    assert [game[id].position for id in ids] == ["action", "ultimate", "rested", "action"]


def test_units_regain_half_their_verve_rounded_down_up_to_their_maximum():
    game = Position()
    empty, nearly_full = game.put("Mage", spent=5), game.put("Mage", spent=1)
    game.next_round()
    assert (game[empty].verve, game[nearly_full].verve) == (2, 5)


def test_only_the_first_players_first_rest_phase_yields_nothing():
    state = GAME.start({}, 2, b"seed")
    first = state.board.active
    assert state.board.players[first].stock == {}
    GAME.apply(state, first, do.End())
    GAME.apply(state, first, do.Discard(state.hands[first][0]))
    assert state.board.players[1 - first].stock


def test_damage_stays():
    game = Position()
    soldier = game.put("Soldier", damage=3)
    game.next_round()
    assert game[soldier].health == 1


@pytest.mark.parametrize(
    ("before", "ability", "after"),
    [
        ("rested", "Bolt", "action"),
        ("rested", "Spark", "action"),
        ("rested", "Nova", "ultimate"),
        ("action", "Spark", "ultimate"),
    ],
)
def test_actions_chains_and_ultimate_actions_turn_a_card(before, ability, after):
    game = duel("Serf", "Serf")
    mage = game.put("Mage", position=before)
    game.play(f"attack #6 with #{mage} using {ability}")
    assert game[mage].position == after


@pytest.mark.parametrize(
    ("position", "ability"), [("action", "Bolt"), ("action", "Nova"), ("ultimate", "Spark")]
)
def test_a_turned_card_can_use_only_a_chain_and_only_from_action(position, ability):
    game = duel("Serf", "Serf")
    game.refuses(f"attack #6 with #{game.put('Mage', position=position)} using {ability}", "must rest")


def test_one_resource_is_played_a_turn_across_build_and_regroup():
    game = duel("Soldier", "Serf")
    game.state.hands[0] = ("Mine", "Mine")
    game.play("play Mine")
    game.refuses("play Mine", "this turn's resource")
    game.play("attack #6 with #5")
    assert game.board.phase == "regroup"
    game.refuses("play Mine", "this turn's resource")
    game.next_round()
    game.play("play Mine")
    assert game.board.players[0].resources == {"Mine": 2}


def test_a_resource_yields_when_played_and_in_each_rest_phase_up_to_the_cap():
    game = Position(hand="Lode", ore=15)
    stocks = []
    game.play("play Lode")
    for _ in range(3):
        stocks.append(game.stock()["ore"])
        game.next_round()
    assert stocks == [17, 19, 20]


def test_nothing_is_built_in_combat_and_nobody_attacks_after_regrouping():
    game = duel("Soldier", "Brute", position="ultimate")
    other = game.put("Soldier")
    game.play("attack #6 with #5")
    game.refuses("make Serf from #3", "Regroup first")
    game.refuses(f"move #{other} to home", "Regroup first")
    game.play("regroup", "make Serf from #3")
    game.refuses(f"attack #6 with #{other}", "Combat Phase is over")


def test_a_turn_with_nothing_left_to_do_ends_by_itself():
    game = Position()
    game.state.architecture[0] = ()
    game.play("move #1 to Battleground")
    assert (game.board.active, game.board.turn) == (1, 1)


def test_ending_the_turn_draws_the_top_card_which_only_its_owner_sees():
    game = Position()
    game.state.indexes[0] = ("Lance", "Mine")
    game.play("end")
    assert game.state.hands[0] == ("Lance",)
    assert game.saw(saw.Drew)[0].reveals
    assert b"Lance" not in msgspec.json.encode(game.events)
    assert (GAME.view(game.state, 1).hand, GAME.view(game.state, None).architecture) == ((), ())


@pytest.mark.parametrize(("held", "after"), [(7, 8), (8, 8), (10, 10)])
def test_above_eight_cards_one_is_discarded(held, after):
    game = Position(hand=", ".join(["Lance"] * held))
    game.play("end")
    if held >= 8:
        game.refuses("end", "discard")
        game.play("discard Lance")
        assert game.graveyard() == {"Lance": 1}
    assert (len(game.state.hands[0]), game.board.active) == (after, 1)


def test_an_empty_index_draws_nothing_and_loses_nothing():
    game = Position()
    game.state.indexes[0] = ()
    game.next_round()
    assert (game.state.hands[0], game.board.round, game.board.step) == ((), 2, "turn")


def test_the_turn_number_stays_while_a_defender_decides():
    game = duel("Soldier", "Soldier")
    game.play("attack #6 with #5")
    decision = GAME.decision(game.state)
    assert (decision.seat, decision.kind, decision.turn) == (1, "retaliate", 0)


def test_triggers_resolve_from_the_active_player_oldest_card_first():
    game = Position()
    mourner = game.define(triggers=[{"when": "destroyed", "effects": [{"do": "summon", "name": "Serf"}]}])
    bomb = game.define(abilities=[{"name": "Boom", "effects": [
        {"do": "blast", "amount": 9, "to": whom} for whom in ("enemies", "allies")
    ]}])  # fmt: skip
    theirs, older, newer = game.put(mourner, 1), game.put(mourner), game.put(mourner)
    game.play(f"use Boom by #{game.put(bomb)}")
    assert [event.by.id for event in game.saw(saw.Made)] == [older, newer, theirs]


def test_triggers_that_feed_each_other_stop():
    game = Position(gold=1)
    effects = [{"do": "summon", "name": "Phoenix", "amount": 999}]
    triggers = [
        {"when": "destroyed", "effects": effects},
        {"when": "enters", "effects": [{"do": "sacrifice"}]},
    ]
    game.put(game.define(name="Phoenix", triggers=triggers), at=HOME, damage=3)
    game.play("attack #5 with #1")
    assert 50 < len(game.saw(saw.Made)) < 1000
    assert len(game.board.owned(0)) <= 8


def test_a_turn_that_could_go_on_for_ever_ends():
    game = Position()
    effects = [{"do": "summon", "name": "Echo"}, {"do": "sacrifice"}]
    game.put(game.define(name="Echo", abilities=[{"name": "Again", "effects": effects}]))
    for _ in range(200):
        assert game.board.turn == 0
        game.play("use Again")
    assert game.board.turn == 1
