"""`hard`, and the coach that it shares with hints and reviews."""

from copy import copy
from functools import cache
from hashlib import sha256
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from engine.advice import advise
from engine.ethos.computer import hard, lookahead, prospects
from engine.ethos.computer.coach import EthosCoach
from engine.ethos.rules import actions as do
from engine.ethos.rules.resolver import Resolver
from engine.review.review import chances_in
from tests.engine.ethos.games import played
from tests.engine.ethos.position import AWAY, CARDS, CARDS_TEXT, GAME, HOME, Position

COACH = EthosCoach()


@cache
def positions():
    """All through a duel, and a three-player Point Match with slips."""
    states = []
    for options, levels in (({"mulligan": True}, ["normal"] * 2), ({"mode": "points"}, ["easy"] * 3)):
        states.append(GAME.start(options, len(levels), b"1"))
        played(options, levels, 1, watch=lambda state: states.append(state.copy()))
    return [state for state in states if not state.board.ending]


def some_positions(count):
    return positions()[:: len(positions()) // count]


def deciding(state):
    return GAME.view(state, state.board.seat)


def chances(state):
    return chances_in(COACH, deciding(state), Random(0))


def finish_turn(game, level):
    turn = game.board.turn
    while game.board.turn == turn and not game.board.ending:
        seat = game.board.seat
        GAME.apply(game.state, seat, GAME.choose(game.view, level if seat == 0 else "normal", Random(0)))


def weighed(game, *moves):
    actions = [GAME.parse(move, game.view) for move in moves]
    return [mean(outcomes) for outcomes in COACH.weigh(game.view, actions, Random(0), 2)]


def rearranged(state, rng):
    other = state.copy()
    for seat in range(state.board.setup.seats):
        kept = len(state.hands[seat])
        cards = list(state.indexes[seat] + (() if seat == state.board.seat else state.hands[seat]))
        rng.shuffle(cards)
        if seat != state.board.seat:
            other.hands[seat], cards = tuple(cards[:kept]), cards[kept:]
            other.architecture[seat] = ("Oath Hall",) * len(state.architecture[seat])
        other.indexes[seat] = tuple(cards)
    return other


def test_rearranging_what_a_seat_cannot_see_changes_neither_hards_move_nor_the_coachs_numbers():
    def opinions(state):
        view = deciding(state)
        return (
            GAME.choose(view, "hard", Random(1)),
            COACH.weigh(view, GAME.legal(view)[:1], Random(1), 2),
            chances(state),
        )

    for state in some_positions(8):
        other = rearranged(state, Random(0))
        assert other.indexes != state.indexes
        assert opinions(other) == opinions(state)


def test_hard_plays_what_the_coach_weighs_highest_on_its_shortlist():
    choices = 0
    for state in some_positions(10):
        view, rng = deciding(state), Random(2)
        moves = COACH.shortlist(view, rng)
        assert len(set(moves)) == len(moves) and set(moves) <= set(GAME.legal(view))
        means = [mean(outcomes) for outcomes in COACH.weigh(view, moves, rng, hard.SAMPLES)]
        assert GAME.choose(view, "hard", Random(2)) == moves[means.index(max(means))]
        choices += len(moves) > 1
    assert choices


def test_every_kind_of_move_can_be_weighed_and_the_view_is_left_as_it_was():
    examples = {
        type(move): (state, move) for state in positions()[::3] for move in GAME.legal(deciding(state))
    }
    assert {do.Mulligan, do.Sell, do.Pass, do.Leave, do.Assault, do.Endure} <= set(examples)
    for state, move in examples.values():
        view = deciding(state)
        (outcomes,) = COACH.weigh(view, [move], Random(0), 2)
        assert len(outcomes) == 2 and all(0 <= outcome <= 100 for outcome in outcomes)
        assert view == deciding(state)


def test_playing_a_turn_once_for_all_guesses_changes_no_outcome(monkeypatch):
    def outcomes():
        views = map(deciding, some_positions(8))
        return [COACH.weigh(view, GAME.legal(view)[-1:], Random(0), 3) for view in views]

    quick = outcomes()
    monkeypatch.setattr(hard, "_carried_over", lambda *_: None)
    assert outcomes() == quick


def test_the_order_of_moves_within_a_turn_is_no_mistake():
    game = Position(hand="Mine, Forge", gold=4)
    game.put("Serf", at=HOME)
    game.put("Soldier")
    game.put("Serf", 1)
    outcomes = weighed(game, "play Mine", "play Forge at home", "make Soldier from #3", "attack #7 with #6")
    assert max(outcomes) - min(outcomes) < 1


def test_moving_troops_one_by_one_is_as_good_as_marching():
    game = Position()
    first, *_ = (game.put("Brute") for _ in range(3))
    single, together, neither = weighed(game, f"move #{first} to {AWAY}", f"march bg to {AWAY}", "end")
    assert single >= together > neither  # the rest may follow, or stay to hold the Battleground


def siege():
    """Two blows would end it, but each looks poorer than killing a Mage."""
    game = Position()
    for _ in range(2):
        game.put("Brute", at=AWAY)
        game.put("Mage", 1, AWAY, position="action", wearing="Wand, Blessing, Zap", damage=1, spent=5)
    game.board.pieces[2] = replace(game[2], position="action")
    return game


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_finds_a_win_that_takes_two_blows(level):
    game = siege()
    finish_turn(game, level)
    assert game.board.ending == "conquest"


def test_a_move_is_no_mistake_while_the_winning_one_can_still_follow():
    game = siege()
    Resolver(game.state).receive(0, {"gold": 1})
    assert weighed(game, "make Serf from #3", "assault #2") == [pytest.approx(100)] * 2
    assert weighed(game, "attack #6 with #5", "assault #2")[0] < 100 - 5


def test_a_hint_names_a_winning_attack_before_any_purchase():
    game = siege()
    Resolver(game.state).receive(0, {"gold": 5})
    assert advise("ethos", game.view, Random(0)).move == do.Assault(2)
    game.board.pieces[2] = replace(game[2], shield=5)
    assert do.Assault(2) != COACH.shortlist(game.view, Random(0))[0]


def test_hard_kills_the_raider_that_would_kill_its_emperor():
    game = Position()
    game.board.pieces[1] = replace(game[1], damage=8, position="action")
    game.put("Brute", at=HOME)
    raider = game.put("Soldier", 1, HOME, position="action")
    game.put("Archer", 1, HOME, position="ultimate", wearing="Wand, Zap")
    for level, survives in (("normal", True), ("hard", False)):
        trial = copy(game)
        trial.state = game.state.copy()
        finish_turn(trial, level)
        assert (raider in trial) == survives


def test_hard_takes_the_kill_that_wins_a_point_match():
    for level, ending in (("normal", None), ("hard", "points")):
        game = Position(mode="points", points=3)
        game.put("Brute", at=AWAY)
        game.put("Archer", 1, AWAY, position="action")
        finish_turn(game, level)
        assert game.board.ending == ending


def test_chances_add_up_and_leave_out_the_fallen_and_the_resigned():
    for state in some_positions(20):
        found = chances(state)
        assert sum(found) == pytest.approx(1)
        assert not any(chance for seat, chance in enumerate(found) if GAME.is_out(state, seat))
    game = Position(players=3)
    GAME.resign(game.state, 1)
    assert chances(game.state)[1] == 0


def test_an_army_at_the_gates_raises_a_seats_chances():
    game = Position()
    even = chances(game.state)[0]
    for _ in range(3):
        game.put("Brute", at=AWAY)
    assert 0.35 < even < 0.65 and chances(game.state)[0] > 0.9


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ({"mulligan": True, "cease_fire": 1, "round_limit": 3}, 2),
        ({"mode": "points", "points": 2, "starting_resources": 3, "round_limit": 2}, 6),
        ({"cardset": CARDS_TEXT, "round_limit": 5}, 3),
    ],
)
def test_hard_finishes_games_of_every_mode_size_and_card_set(options, seats):
    assert played(options, ["hard", *["normal"] * (seats - 1)]).state.board.ending


def test_a_seed_gives_hard_the_same_game_everywhere():
    """Any change to the cards, the search or its numbers changes this. Another machine must not."""
    states = []
    game = played(
        {"round_limit": 5}, ["hard", "normal"], seed=3, watch=lambda state: states.append(state.copy())
    )
    history = [*map(GAME.format, game.actions), *prospects.chances(states[-2].board)]
    assert sha256(repr(history).encode()).hexdigest()[:12] == "ab3c5d3d1e0b"


def test_a_crowded_board_gets_fewer_simulated_moves(monkeypatch):
    game = Position(players=6, cardset=replace(CARDS, unit_limit=30))
    for seat in range(6):
        for card in ("Soldier", "Brute", "Mage", "Archer") * 7:
            game.put(card, seat)
    moves = []
    monkeypatch.setattr(lookahead, "apply", lambda *move: moves.append(GAME.apply(*move)))
    assert GAME.choose(game.view, "hard", Random(0)) in GAME.legal(game.view)
    assert 0 < len(moves) < 80


def test_a_guess_holds_only_the_cards_of_a_starter_that_have_not_been_seen():
    for state in some_positions(10):
        guess = GAME.sample(deciding(state), Random(0))
        for seat in state.board.clockwise(0):
            assert sorted(guess.hands[seat] + guess.indexes[seat]) == sorted(
                state.hands[seat] + state.indexes[seat]
            )
            assert guess.architecture[seat] == state.architecture[seat]
