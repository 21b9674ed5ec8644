"""`normal` under each version of the rules, and against the gauntlet's plans."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.ethos_gauntlet.games import DECKS, Seat, deck_named, play
from benchmarks.ethos_gauntlet.lock import turns_lost
from engine.ethos.cards.cardset import built_in
from engine.ethos.decks.legality import deck_problems
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import Scrap
from engine.ethos.rules.versions import FIRST, LATEST
from tests.engine.ethos.position import AWAY, FIELD, GAME, HOME, Position


def choice(game):
    return GAME.choose(game.view, "normal", Random(0))


@pytest.mark.parametrize(("version", "move"), [(FIRST, do.March(FIELD, AWAY)), (LATEST, do.End())])
def test_a_full_army_storms_a_stronger_empire_only_where_holding_earns_nothing(version, move):
    game = Position(version=version)
    game.state.architecture[0] = ()
    for _ in range(6):
        game.put("Soldier")
        game.put("Brute", 1, AWAY)
    assert choice(game) == move


def test_it_strikes_an_emperor_that_its_units_can_fell_together():
    game = Position()
    game.state.architecture[0] = ()
    game.board.pieces[2] = replace(game[2], damage=4, position="action")
    for _ in range(3):
        game.put("Soldier", at=AWAY)
    game.put("Brute", 1, AWAY, damage=6, position="action")
    assert choice(game).target == 2


def test_staying_at_home_loses_by_conquest():
    outcome = play(
        [Seat("Fort", deck_named("fort")), Seat("normal", deck_named("Wildroot"))], "conquest", 0, 0
    )
    assert (outcome.wins, outcome.ending) == ([0, 1], "conquest") and outcome.rounds <= 40


def test_the_entangle_lock_costs_one_turn_at_a_time():
    assert turns_lost(LATEST) == 1


def test_the_gauntlets_decks_are_legal():
    problems = {path.stem: deck_problems(deck_named(path.stem), built_in()) for path in DECKS.iterdir()}
    assert problems and not any(problems.values())


def test_it_does_not_scavenge_where_only_units_have_fallen():
    game = Position()
    game.state.architecture[0] = ()
    scavenge = {"name": "Scavenge", "use": "chain", "effects": [{"do": "salvage"}]}
    game.put(game.define(name="Scout", type="unit", vitality=2, abilities=[scavenge]), at=FIELD)
    bow = game.define(name="Short Bow", type="weapon")
    game.board.debris = (Scrap(FIELD, "Soldier", 1, 1),)
    assert not isinstance(choice(game), do.Use)
    game.board.debris = (Scrap(FIELD, bow, 1, 1),)
    assert choice(game).ability == "Scavenge"


@pytest.mark.parametrize(
    ("mode", "troops", "at", "fights"),
    [
        ("points", 3, FIELD, True),
        ("points", 1, FIELD, False),
        ("points", 3, HOME, False),
        ("conquest", 3, FIELD, False),
    ],
)
def test_its_emperor_takes_the_field_only_in_a_point_match_and_with_troops(mode, troops, at, fights):
    game = Position(mode=mode)
    game.state.architecture[0] = ()
    for _ in range(troops):
        game.put("Soldier", at=at, position="action")
    assert (choice(game) == do.Move(1, FIELD)) == fights
