"""The chart, the costs and the reasons tell one story."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.coach import LOSS, WIN
from engine.ethos.rules import actions as do
from engine.games import GAMES
from engine.review.reasons import reasons
from engine.review.review import advance, chances_in
from engine.review.timeline import Transcript
from tests.engine.ethnos.positions import of_tribe, position
from tests.engine.ethos.position import AWAY, HOME, Position
from tests.engine.review.games import NoisyCoach, line, played


def reviewed(monkeypatch, **stakes):
    """A short game in which the third turn's move costs 20 points, and its better move wins those stakes."""

    class Coach(NoisyCoach):
        effort = 500

        def shortlist(self, view, rng):
            return GAMES["ethnos"].legal(view)[1:3]

        def forecast(self, view, actions, rng, samples):
            if view.board.turn != 2 or len(actions) == 1:
                return [[line(view, 0)] * samples for _ in actions]
            return [[line(view, -5)] * samples, *[[line(view, 15, **stakes)] * samples for _ in actions[1:]]]

    monkeypatch.setattr(GAMES["ethnos"], "coach", Coach())
    transcript, draft = Transcript(played("ethnos", 2, 6)), None
    while draft is None or draft.review is None:
        draft = advance(transcript, draft)
    return draft.review


def test_the_chart_drops_by_exactly_what_a_decision_cost(monkeypatch):
    review = reviewed(monkeypatch, bands=3)
    (mistake,) = review.mistakes
    chart = {each.position: 100 * each.chances[mistake.seat] for each in review.readings}
    assert [chart[mistake.position], chart[mistake.position + 1], mistake.cost] == pytest.approx([65, 45, 20])


def test_a_verdict_that_cannot_be_explained_is_not_shown(monkeypatch):
    assert reviewed(monkeypatch).mistakes == ()


def doomed():
    """Seat 0's Emperor is at its last Vitality, with two raiders beside it."""
    game = Position()
    game.board.pieces[1] = replace(game[1], damage=game[1].stats.vitality - 1)
    for _ in range(2):
        game.put("Brute", 1, HOME)
    return game


def test_a_player_who_must_lose_next_turn_has_no_chance():
    assert chances_in(GAMES["ethos"].coach, doomed().view, Random(0)) == (0, 1)


def test_a_lead_that_the_last_cards_cannot_change_reads_as_decided():
    game = position(2, glory=[0, 40], age=2, dragons=2)
    game.state.deck = game.state.deck[:2]
    assert chances_in(GAMES["ethnos"].coach, game.view(), Random(0))[0] < 0.01


def test_a_missed_win_is_the_whole_reason():
    game = doomed()
    game.board.pieces[2] = replace(game[2], damage=game[2].stats.vitality - 1, position="ultimate")
    blow = do.Attack(game.put("Brute", at=AWAY), 2)
    (reason,) = reasons(GAMES["ethos"].coach, game.view, 0, do.End(), blow)
    assert (reason.stake, reason.played, reason.better) == (WIN, 0, 1)


def test_a_defeat_that_could_have_been_prevented_is_the_first_reason():
    game = Position()
    game.board.pieces[1] = replace(game[1], damage=game[1].stats.vitality - 1, position="ultimate")
    blow = do.Attack(game.put("Brute", at=HOME), game.put("Soldier", 1, HOME, position="action"))
    first, *_ = reasons(GAMES["ethos"].coach, game.view, 0, do.End(), blow)
    assert (first.stake, first.played, first.better) == (LOSS, 1, 0)


def test_a_band_thrown_away_is_explained_by_its_glory():
    view, game = position(2, hand=of_tribe("dwarf", 5)).view(), GAMES["ethnos"]
    alone, whole = (game.parse(f"band {of_tribe('dwarf', size)}", view) for size in (1, 5))
    first, *_ = reasons(game.coach, view, 0, alone, whole)
    assert first.stake.kind == "bands" and first.change >= 10
