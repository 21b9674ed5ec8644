"""The log says which unit, and where."""

from engine.language import ENGLISH
from engine.players import Name
from render.ethos.presenter import EthosPresenter
from tests.engine.ethos.position import AWAY, HOME, Position

SHOW, NAMES = EthosPresenter(ENGLISH), [Name("Ann"), Name("Bo")]


def test_a_unit_that_moves_alone_has_its_number():
    game = Position()
    game.put("Soldier", at=HOME)
    hurt = game.put("Soldier", at=HOME, damage=1)
    game.play(f"move #{hurt} to Battleground")
    (line,) = SHOW.lines(game.events, game.view, NAMES)
    assert f"moved Soldier #{hurt} to the Battleground." in line


def test_a_unit_that_falls_outside_a_fight_has_its_number_and_its_place():
    game = Position()
    game.put("Soldier", at=HOME)
    raider = game.put("Soldier", at=AWAY, damage=3, burn=1, burner=1)
    game.next_round()
    (line,) = SHOW.lines(game.events, game.view, NAMES)
    assert f"Soldier #{raider} in Bo's Empire fell (+2 points to Bo)." in line
