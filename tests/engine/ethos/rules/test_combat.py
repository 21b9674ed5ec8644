"""Attacks, retaliation, speeds and the Clash."""

import pytest

from engine.ethos.rules import actions as do
from engine.ethos.rules import events as saw
from tests.engine.ethos.position import AWAY, GAME, Position, duel


def health(game):
    return tuple(game[id].health if id in game else 0 for id in (5, 6))


def test_a_standard_attack_is_an_action_that_deals_vigor():
    game = duel("Soldier", "Brute")
    game.play("attack #6 with #5", "endure")
    assert (health(game), game[5].position, game[6].position) == ((4, 6), "action", "rested")


def test_a_unit_targets_any_other_card_in_its_own_location():
    game = Position()
    raider, ally = game.put("Soldier", at=AWAY), game.put("Soldier", at=AWAY, position="action")
    game.refuses(f"attack #3 with #{raider}", "can reach only")
    game.refuses(f"attack #{raider} with #{raider}", "itself")
    game.refuses("attack #1 with #3", "Only units fight")
    targets = {a.target for a in GAME.legal(game.view) if isinstance(a, do.Attack) and a.unit == raider}
    assert targets == {2, 4, ally}


def test_destroying_your_own_card_earns_nothing_and_draws_no_retaliation():
    game = Position()
    game.play(f"attack #{game.put('Soldier')} with #{game.put('Brute')}")
    assert (game.graveyard(), game.board.players[0].points) == ({"Soldier": 1}, 0)


def test_a_special_ability_costs_its_verve_and_resources():
    game = duel("Mage", "Brute", position="action")
    tired, other, last = game.put("Mage", spent=4), game.put("Mage"), game.put("Mage")
    game.refuses(f"attack #6 with #{tired} using Bolt", "takes 2 Verve")
    game.play("attack #6 with #5 using Bolt", f"attack #6 with #{other} using Smite")
    assert (game[5].verve, game.stock()) == (3, {})
    game.refuses(f"attack #6 with #{last} using Smite", "costs 1 gold")


@pytest.mark.parametrize(
    ("defender", "fields"),
    [
        ("Soldier", {"position": "action"}),
        ("Mage", {"position": "ultimate"}),
        ("Mage", {"position": "action", "spent": 5}),
        ("Serf", {}),
        ("Inn", {}),
    ],
)
def test_a_defender_that_cannot_retaliate_is_not_asked(defender, fields):
    game = duel("Soldier", defender, **fields)
    game.play("attack #6 with #5")
    assert game.board.seat == 0
    assert game.saw(saw.Damaged)


def test_a_retaliation_costs_what_it_would_as_an_attack():
    game = duel("Soldier", "Mage")
    second = game.put("Soldier")
    game.play("attack #6 with #5", "retaliate using Bolt")
    assert (game[6].verve, game[6].position) == (3, "action")
    game.play(f"attack #6 with #{second}")
    assert GAME.legal(game.view) == [do.Retaliate("Spark"), do.Endure()]


@pytest.mark.parametrize(
    ("attacker", "attack", "defender", "answer", "clash", "left"),
    [
        ("Brute", "Standard Attack", "Soldier", "Standard Attack", True, (8, 1)),
        ("Soldier", "Standard Attack", "Brute", "Standard Attack", True, (1, 8)),
        ("Soldier", "Standard Attack", "Soldier", "Standard Attack", True, (4, 4)),
        ("Mage", "Touch", "Soldier", "Standard Attack", True, (4, 3)),
        ("Mage", "Bolt", "Mage", "Spark", True, (4, 2)),
        ("Archer", "Flash", "Archer", "Flash", True, (4, 4)),
        ("Archer", "Shoot", "Archer", "Shoot", False, (0, 0)),
        ("Mage", "Bolt", "Archer", "Shoot", False, (0, 1)),
        ("Mage", "Bolt", "Soldier", "Standard Attack", False, (2, 1)),
        ("Archer", "Flash", "Brute", "Standard Attack", False, (0, 4)),
    ],
)
def test_melee_or_ranged_magic_at_the_same_speed_clashes(attacker, attack, defender, answer, clash, left):
    game = duel(attacker, defender)
    game.play(f"attack #6 with #5 using {attack}", f"retaliate using {answer}")
    assert (bool(game.saw(saw.Clashed)), health(game)) == (clash, left)


@pytest.mark.parametrize(
    ("attack", "answer", "left"),
    [
        ("Snap", "Shoot", (4, 0)),
        ("Shoot", "Snap", (0, 4)),
        ("Snap", "Flash", (0, 4)),
        ("Snap", "Snap", (0, 0)),
    ],
)
def test_the_faster_strikes_first_and_a_destroyed_unit_does_not_strike(attack, answer, left):
    game = duel("Archer", "Archer")
    game.play(f"attack #6 with #5 using {attack}", f"retaliate using {answer}")
    assert health(game) == left


def test_a_clash_counts_weapons_and_then_armor_applies_to_the_difference():
    game = duel("Soldier", "Soldier", "Sword", "Helm")
    game.play("attack #6 with #5", "retaliate")
    assert health(game) == (4, 3)


def test_any_special_ability_can_answer_an_attack():
    game = duel("Brute", "Archer")
    game.play("attack #6 with #5", "retaliate using Brace")
    assert health(game) == (8, 2)


def test_healing_at_the_attacks_own_speed_is_too_late_to_save_a_unit():
    game = duel("Brute", "Mage")
    game.play("attack #6 with #5", "retaliate using Mend")
    assert 6 not in game


def test_a_unit_may_use_a_helpful_ability_in_the_combat_phase():
    game = duel("Soldier", "Brute")
    mage = game.put("Mage")
    game.play("attack #6 with #5", "retaliate")
    assert game.board.phase == "combat"
    game.play(f"use Mend by #{mage} on #5")
    assert game[5].health == 3


def test_an_assault_is_one_encounter_after_another_until_the_target_falls():
    game = duel("Soldier", "Soldier")
    others = [game.put("Soldier") for _ in range(3)]
    game.play("assault #6")
    assert game.board.seat == 1
    game.play("retaliate")
    assert 6 not in game
    assert [game[id].position for id in (5, *others)] == ["action", "action", "action", "rested"]
