"""Holding the Battleground."""

import pytest
from msgspec.structs import replace

from engine.ethos.rules import events as saw
from engine.ethos.rules.battleground import holder
from tests.engine.ethos.position import GAME, Position


def held(**options):
    game = Position(**options)
    game.put("Soldier")
    return game


def test_beginning_a_turn_with_the_most_troops_scores_and_weakens_every_other_emperor():
    game = held(players=3)
    game.put("Soldier")
    game.put("Brute", 1)
    game.next_round()
    assert [player.points for player in game.board.players] == [1, 0, 0]
    assert [(game[id].health, game[id].stats.vitality) for id in (1, 2, 3)] == [(10, 10), (9, 9), (9, 9)]
    assert game.saw(saw.Held) == [saw.Held(0)]
    assert [(event.piece.id, event.health) for event in game.saw(saw.Weakened)] == [(2, 9), (3, 9)]


def test_drawing_level_before_the_holders_turn_denies_it():
    game = held(gold=2)
    game.play("end", "make Soldier from #4", "move #6 to Battleground", "end")
    assert (game.board.active, holder(game.board), game[2].health) == (0, None, 10)


def test_emperors_peasants_structures_and_housed_troops_do_not_count():
    game = held()
    game.put("Serf", 1)
    game.put("Soldier", 1, inside=game.put("Inn", 1))
    game.play("end", "move #2 to Battleground")
    assert holder(game.board) == 0


def test_nobody_holds_it_in_a_cease_fire():
    game = held(cease_fire=2)
    game.next_round()
    assert game[2].health == 10
    game.next_round()
    assert game[2].health == 9


def test_neither_healing_nor_a_throne_saves_the_vitality():
    game = held()
    mage = game.put("Mage", 1, game[2].at)
    game.board.pieces[2] = replace(game[2], damage=1, inside=game.put("Palace", 1, game[2].at))
    game.next_round()
    game.play("end", f"use Mend by #{mage} on #2")
    assert (game[2].health, game[2].stats.vitality) == (9, 9)


@pytest.mark.parametrize("state", [{"damage": 9}, {"wear": 9}])
def test_it_can_fell_an_emperor_whose_points_go_to_the_holder(state):
    game = held()
    game.board.pieces[2] = replace(game[2], **state)
    game.put("Serf", 1)
    game.next_round()
    result = GAME.result(game.state)
    assert (game.board.ending, result.places, result.scores) == ("conquest", (1, 2), (11, 0))


def test_its_point_can_win_a_point_match():
    game = held(mode="points", points=1)
    game.next_round()
    assert (game.board.ending, GAME.result(game.state).places) == ("points", (1, 2))
