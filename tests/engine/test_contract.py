"""What every game owes to those who know only its interface."""

from random import Random

import msgspec
import pytest

from engine.errors import DamagedSave, IllegalAction, Refusal
from engine.game import Saved
from engine.record import read_record, write_record
from engine.review.review import chances_in
from tests.engine.playouts import TABLES, playout, some_steps

pytestmark = pytest.mark.parametrize("table", TABLES, ids=str)


def few(items, count=12):
    items = list(items)
    return Random(0).sample(items, min(count, len(items)))


def played_actions(table):
    """Well-formed actions, most of which are illegal at any one moment, and some of every kind."""
    by_kind = {}
    for step in playout(table)[0]:
        by_kind.setdefault(type(step.action), []).append(step.action)
    return [action for actions in by_kind.values() for action in few(actions, 6)]


def refusal(game, state, seat, action):
    try:
        game.apply(game.copy(state), seat, action)
    except IllegalAction as error:
        return str(error)
    return None


def test_the_seed_decides_the_game(table):
    dump = table.game.dump
    assert dump(table.start()) == dump(table.start()) != dump(table.start(b"another"))


def test_a_seat_count_outside_the_range_is_refused(table):
    game = table.game
    game.check_options(table.options)
    for seats in (game.seats[0] - 1, game.seats[-1] + 1):
        with pytest.raises(Refusal):
            game.start(table.options, seats, b"seed")


@pytest.mark.parametrize("value", [1, None])
def test_an_unknown_option_is_refused_by_name(table, value):
    with pytest.raises(Refusal, match="no option “x”"):
        table.game.start({**table.options, "x": value}, table.seats, b"seed")


def test_a_seat_that_the_game_lacks_has_no_view(table):
    state = table.start()
    for seat in (-1, table.seats, 9):
        with pytest.raises(Refusal, match=f"0 to {table.seats - 1}, not {seat}"):
            table.game.view(state, seat)


def test_a_computer_player_needs_a_known_level_and_a_decision_to_make(table):
    game, (steps, end) = table.game, playout(table)
    with pytest.raises(Refusal, match="no computer player “best”"):
        game.choose(steps[0].view, "best", Random(0))
    idle = {*range(table.seats), None} - {steps[0].decision.seat}
    for level in game.levels:
        for seat in idle:
            with pytest.raises(IllegalAction, match="not your decision"):
                game.choose(game.view(steps[0].state, seat), level, Random(0))
        for seat in range(table.seats):
            with pytest.raises(IllegalAction, match="is over"):
                game.choose(game.view(end, seat), level, Random(0))


def test_a_legal_move_always_exists_and_computer_players_choose_one(table):
    for step in playout(table)[0]:
        assert step.action in table.game.legal(step.view)


def test_only_the_deciding_seat_has_moves(table):
    game = table.game
    for step in some_steps(table, 10):
        for seat in {*range(table.seats), None} - {step.decision.seat}:
            view = game.view(step.state, seat)
            assert not game.legal(view)
            assert not game.suggest("", view)
            assert seat is None or refusal(game, step.state, seat, step.action)


def test_every_legal_action_applies_and_is_listed_once(table):
    game = table.game
    for step in some_steps(table, 30):
        legal = game.legal(step.view)
        assert len(set(map(game.format, legal))) == len(legal)
        for action in few(legal):
            assert refusal(game, step.state, step.decision.seat, action) is None


def test_any_other_action_is_refused_and_changes_nothing(table):
    game, actions, refused = table.game, played_actions(table), 0
    for step in some_steps(table, 30):
        legal, state = game.legal(step.view), game.copy(step.state)
        for action in actions:
            if action not in legal:
                with pytest.raises(IllegalAction, match=r"\w"):
                    game.apply(state, step.decision.seat, action)
                refused += 1
        assert game.dump(state) == game.dump(step.state)
    assert refused


def test_turns_are_counted_from_zero_and_never_go_back(table):
    turns = [step.decision.turn for step in playout(table)[0]]
    assert turns[0] == 0 < turns[-1]
    assert turns == sorted(turns)


def test_a_game_has_a_result_and_no_moves_once_it_is_over(table):
    game, (steps, final) = table.game, playout(table)
    assert all(game.result(step.state) is None for step in steps)
    result = game.result(final)
    assert len(result.places) == len(result.scores) == len(result.decided_by) == table.seats
    assert all(place == 1 + sum(other < place for other in result.places) for place in result.places)
    for seat in range(table.seats):
        assert not game.legal(game.view(final, seat))
        assert refusal(game, final, seat, steps[-1].action)


def test_a_loaded_state_plays_on_as_the_saved_one_would(table):
    game = table.game
    for step in some_steps(table, 15):
        loaded = game.load(game.dump(step.state))
        assert game.dump(loaded) == game.dump(step.state)
        assert game.view(loaded, step.decision.seat) == step.view
        assert list(game.apply(loaded, step.decision.seat, step.action)) == list(step.events)


def test_a_damaged_save_is_named_as_one(table):
    saved = table.game.dump(table.start())
    for state in (b"", b"[]", b"{}", saved.state[:-9], saved.state.replace(b'"', b'"\xff', 1)):
        with pytest.raises(DamagedSave):
            table.game.load(Saved(state, saved.rule_data))


def test_events_come_back_from_json(table):
    events = [event for step in playout(table)[0] for event in step.events]
    assert list(table.game.load_events(msgspec.json.encode(events))) == events


def test_notation_round_trips(table):
    game = table.game
    for step in some_steps(table, 20):
        for action in few(game.legal(step.view)):
            assert game.parse(game.format(action), step.view) == action


def test_suggestions_are_short_legal_moves_of_every_kind(table):
    game = table.game
    for step in some_steps(table, 10):
        legal, texts = game.legal(step.view), game.suggest("", step.view)[:25]
        suggested = [game.parse(text, step.view) for text in texts]
        assert all(len(text) <= 100 for text in texts)
        assert all(action in legal for action in suggested)
        assert set(map(type, suggested)) == set(map(type, legal))


def test_later_moves_change_neither_a_copy_nor_a_view(table):
    game, state = table.game, table.start()
    steps, _ = playout(table)
    # The steps hold copies and views that were taken before all the later moves were made.
    for number, step in enumerate(steps):
        assert game.view(state, step.decision.seat) == step.view
        assert number % 5 or game.dump(state) == game.dump(step.state)
        game.apply(state, step.decision.seat, step.action)


def test_what_a_seat_cannot_see_changes_nothing_that_it_is_shown(table):
    game, actions, rearranged = table.game, few(played_actions(table)), 0
    for number, step in enumerate(some_steps(table, 6)):
        for seat in (step.decision.seat, (step.decision.seat + 1) % table.seats, None):
            view = game.view(step.state, seat)
            other = game.sample(view, Random(number))
            rearranged += game.dump(other) != game.dump(game.sample(view, Random(-1 - number)))
            other_view = game.view(other, seat)
            assert other_view == view
            assert game.decision(other) == step.decision
            assert game.summary(other) == game.summary(step.state)
            assert game.suggest("", other_view) == game.suggest("", view)
            for action in actions if seat is not None else ():
                assert refusal(game, other, seat, action) == refusal(game, step.state, seat, action)
            for level in ("random", "easy", "normal") if seat == step.decision.seat else ():
                assert game.choose(other_view, level, Random(1)) == game.choose(view, level, Random(1))
    assert rearranged


def test_rearranging_what_a_seat_cannot_see_changes_neither_hards_move_nor_the_coachs_verdict(table):
    game, coach, (steps, _) = table.game, table.game.coach, playout(table)
    step = next(step for step in steps[len(steps) // 2 :] if len(game.legal(step.view)) > 2)
    other = game.sample(step.view, Random(0))
    assert game.dump(other) != game.dump(step.state)

    def opinions(state):
        view = game.view(state, step.decision.seat)
        moves = [step.action, *coach.shortlist(view, Random(1))[:1]]
        weighed = coach.weigh(view, moves, Random(1), 2)
        return game.choose(view, "hard", Random(1)), moves, weighed, chances_in(coach, view, Random(1))

    move, _, weighed, chances = found = opinions(step.state)
    assert opinions(other) == found
    assert not refusal(game, other, step.decision.seat, move)
    assert [len(outcomes) for outcomes in weighed] == [2, 2]
    assert len(chances) == table.seats and sum(chances) == pytest.approx(1)


def test_a_sampled_state_can_be_played_to_the_end(table):
    game, (steps, _), rng = table.game, playout(table), Random(0)
    state = game.sample(steps[len(steps) * 3 // 5].view, rng)
    while decision := game.decision(state):
        game.apply(state, decision.seat, game.choose(game.view(state, decision.seat), "easy", rng))
    assert game.result(state)


def replayed(table, state, steps, resigned=()):
    moves = [table.game.format(step.action) for step in steps]
    replay = read_record(write_record(table.game, state, ["Ada"] * table.seats, moves, resigned))
    return replay, [list(events) for events in replay.play()]


def test_a_written_record_replays(table):
    game, (steps, final) = table.game, playout(table)
    replay, events = replayed(table, final, steps)
    assert events == [list(step.events) for step in steps]
    assert game.result(replay.state) == game.result(final)
    assert replay.stated_result


def test_a_record_may_stop_early(table):
    steps, _ = playout(table)
    replay, _ = replayed(table, steps[9].state, steps[:9])
    assert table.game.decision(replay.state) == steps[9].decision


def test_resigners_rank_last_and_the_last_seat_left_wins(table):
    game, (steps, _) = table.game, playout(table)
    state, leavers = game.copy(steps[9].state), list(range(table.seats - 1))
    for seat in leavers:
        assert game.decision(state)
        game.resign(state, seat)
    assert game.decision(state) is None
    assert game.result(state).places == tuple(range(table.seats, 0, -1))
    assert game.result(replayed(table, state, steps[:9], leavers)[0].state) == game.result(state)
