"""Locations, movement and the blockade."""

import pytest

from tests.engine.ethos.position import AWAY, FIELD, HOME, Position, duel


def test_a_unit_is_garrisoned_skirmishing_raiding_or_exploring():
    game = Position()
    game.board.sites = ("Cave",)
    stances = [game[game.put("Soldier", at=at)].stance for at in (HOME, FIELD, AWAY, "Cave")]
    assert stances == ["garrisoned", "skirmishing", "raiding", "exploring"]


def test_moving_is_an_action_and_crosses_one_link():
    game = Position()
    soldier = game.put("Soldier", at=HOME)
    game.refuses(f"move #{soldier} to {AWAY}", "reaches only: Battleground")
    game.play(f"move #{soldier} to Battleground")
    assert (game[soldier].at, game[soldier].position) == (FIELD, "action")
    game.refuses(f"move #{soldier} to {AWAY}", "must rest")


def test_structures_do_not_move_and_nobody_moves_anothers_unit():
    game = Position()
    game.refuses("move #3 to Battleground", "Only units travel")
    game.refuses("move #2 to Battleground", "not yours")


def test_a_rested_unit_in_the_battleground_bars_its_own_empire_only():
    game = Position(players=3)
    soldier = game.put("Soldier")
    game.put("Serf", 1)
    game.refuses(f"move #{soldier} to {AWAY}", "bars the way")
    game.play(f"move #{soldier} to Empire 3")
    assert game[soldier].stance == "raiding"


@pytest.mark.parametrize(
    ("card", "position"), [("Serf", "action"), ("Serf", "ultimate"), ("Forge", "rested")]
)
def test_turned_units_and_structures_bar_nothing(card, position):
    game = duel("Soldier", card, position=position)
    game.play(f"move #5 to {AWAY}")
    assert game[5].at == AWAY


def test_a_blocker_that_retaliates_opens_the_way():
    game = duel("Soldier", "Soldier")
    raider = game.put("Soldier")
    game.play("attack #6 with #5", "retaliate", "regroup", f"move #{raider} to {AWAY}")
    assert game[raider].at == AWAY


def test_the_blockade_does_not_keep_a_raider_from_leaving():
    game = duel("Soldier", "Soldier")
    raider = game.put("Soldier", at=AWAY)
    game.play(f"move #{raider} to Battleground")
    assert game[raider].at == FIELD


def test_like_units_move_together():
    game = Position()
    alike = [game.put("Soldier", at=HOME) for _ in range(3)]
    hurt = game.put("Soldier", at=HOME, damage=1)
    game.refuses(f"move #{alike[0]} x4 to Battleground", "1 to 3")
    game.play(f"move #{alike[2]} x2 to Battleground")
    assert [game[id].at for id in (*alike, hurt)] == [FIELD, FIELD, HOME, HOME]


def test_a_march_leaves_the_emperor_peasants_and_turned_units_behind():
    game = Position()
    for card, position in (
        ("Soldier", "rested"),
        ("Mage", "rested"),
        ("Serf", "rested"),
        ("Brute", "action"),
    ):
        game.put(card, at=HOME, position=position)
    game.play("march home to Battleground")
    assert [unit.card for unit in game.board.at(FIELD)] == ["Soldier", "Mage"]


def test_an_open_location_rewards_those_who_explore_it():
    game = Position()
    soldier = game.put("Soldier")
    game.board.sites = ("Grove",)
    game.play(f"move #{soldier} to Grove")
    game.next_round()
    assert (game.stock(), game.stock(1), game[soldier].stats.vigor) == ({"ore": 2}, {}, 3)


def test_a_cease_fire_stops_travel_and_combat_for_so_many_turns_each():
    game = Position(cease_fire=2, gold=5)
    game.put("Soldier", 1, at=HOME)
    for emperor in (1, 2, 1, 2):
        game.refuses(f"move #{emperor} to Battleground", "Cease Fire")
        game.refuses(f"attack #{emperor + 2} with #{emperor}", "Cease Fire")
        game.play("end")
    game.play("attack #5 with #1", "endure")
    assert game[5].health == 2
