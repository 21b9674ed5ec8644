from random import Random

import pytest

from engine.advice import Advice, advise
from engine.games import GAMES


def advice(monkeypatch, **outcomes):
    """From a coach whose moves, likeliest first, turn out as given, round and round."""

    class Coach:
        unit, trifle = "Glory", 0.5

        def shortlist(self, view, rng):
            return list(outcomes)

        def weigh(self, view, moves, rng, samples):
            return [(outcomes[move] * samples)[:samples] for move in moves]

    monkeypatch.setattr(GAMES["ethnos"], "coach", Coach())
    return advise("ethnos", None, Random(0))


def test_the_best_move_is_compared_with_the_next_best_guess_by_guess(monkeypatch):
    given = advice(monkeypatch, draw=[0, 40], take=[1, 41], band=[3, 43])
    assert given == Advice("band", worse="take", gap=2, unit="Glory")


@pytest.mark.parametrize("band", [[21, -19], [0.2]])
def test_a_gap_that_is_noise_or_a_trifle_is_too_close_to_tell_and_the_likelier_move_leads(monkeypatch, band):
    assert advice(monkeypatch, draw=[0], band=band) == Advice("draw", close="band")


def test_two_close_moves_are_set_against_one_that_is_clearly_worse(monkeypatch):
    given = advice(monkeypatch, draw=[5], take=[5.25], blunder=[-9], band=[2])
    assert given == Advice("draw", "take", "band", 3, "Glory")


def test_moves_that_always_end_alike_are_one_choice(monkeypatch):
    given = advice(monkeypatch, red_leads=[5, 7], blue_leads=[5, 7], draw=[3, 5])
    assert given == Advice("red_leads", worse="draw", gap=2, unit="Glory")


def test_a_lone_move_is_compared_with_nothing(monkeypatch):
    assert advice(monkeypatch, draw=[0]) == Advice("draw")
