"""Weapons, armor, scrolls and enhancements."""

import pytest

from tests.engine.ethos.position import FIELD, HOME, Position, duel


def test_buying_is_the_structures_action_and_equips_a_unit_there():
    game = Position(gold=9, ore=2)
    forge, near = game.put("Forge"), game.put("Soldier")
    game.refuses(f"buy Sword from #{forge} for #1", "in the Battleground")
    game.play(f"buy Sword from #{forge} for #{near}")
    assert (game.items(near), game[near].position, game.stock()) == (["Sword"], "rested", {"gold": 6})
    game.refuses(f"buy Helm from #{forge} for #{near}", "must rest")


def test_a_unit_has_one_weapon_and_one_piece_for_each_body_part():
    game = Position(hand="Wand, Robe")
    unit = game.put("Soldier", wearing="Sword, Helm, Plate")
    game.refuses("play Wand on #3", "goes on a unit")
    game.play(f"play Wand on #{unit}", f"play Robe on #{unit}")
    assert game.items(unit) == ["Helm", "Wand", "Robe"]
    assert game.debris() == {"Sword": 1, "Plate": 1}


def test_equipment_passes_within_a_location_and_the_giver_turns():
    game = Position()
    giver, taker = game.put("Soldier", wearing="Sword, Zap"), game.put("Soldier")
    game.refuses(f"pass Sword from #{giver} to #1", "in the Battleground")
    game.refuses(f"pass Zap from #{giver} to #{taker}", "is: Sword")
    game.play(f"pass Sword from #{giver} to #{taker}")
    assert [(game[id].position, game[id].stats.vigor) for id in (giver, taker)] == [
        ("action", 2),
        ("rested", 4),
    ]


def test_equipment_sells_at_home_for_half_of_each_resource_rounded_down():
    game = Position()
    away, home = game.put("Soldier", wearing="Sword"), game.put("Soldier", at=HOME, wearing="Sword, Plate")
    game.refuses(f"sell Sword from #{away}", "own Empire")
    game.play(f"sell Sword from #{home}", f"sell Plate from #{home}")
    assert (game.stock(), game[home].position) == ({"gold": 3, "ore": 1}, "rested")
    assert game.graveyard() == {"Sword": 1, "Plate": 1}


@pytest.mark.parametrize(
    ("weapon", "armor", "ability", "damage"),
    [
        ("Sword", "", "Standard Attack", 3),
        ("Sword", "", "Bolt", 3),
        ("Wand", "", "Standard Attack", 1),
        ("Wand", "", "Bolt", 5),
        ("Sword", "Helm", "Standard Attack", 2),
        ("Sword", "Robe", "Standard Attack", 3),
        ("", "Plate", "Bolt", 3),
        ("", "Robe", "Bolt", 1),
    ],
)
def test_vigor_on_equipment_is_physical_and_verve_is_magical(weapon, armor, ability, damage):
    game = duel("Mage", "Brute", weapon, armor, position="action")
    game.play(f"attack #6 with #5 using {ability}")
    assert game[6].damage == damage


@pytest.mark.parametrize(("attacker", "damage"), [("Brute", 2), ("Mage", 1)])
def test_a_weapons_vitality_lands_whatever_the_armor_but_adds_no_damage(attacker, damage):
    game = duel(attacker, "Brute", "Lance", "Plate", position="action")
    game.play("attack #6 with #5")
    assert game[6].damage == damage


def test_in_a_clash_the_weapons_floor_is_at_most_the_difference():
    game = duel("Brute", "Archer", "Lance", "Plate")
    game.play("attack #6 with #5", "retaliate")
    assert game[6].damage == 1


def test_armor_applies_in_order_and_only_what_prevents_is_worn_down():
    game = duel("Mage", "Brute", against="Plate, Helm", position="action")
    game.play("attack #6 with #5")
    assert [(item.card, item.uses) for item in game[6].items] == [("Plate", 2), ("Helm", 1)]
    game = duel("Soldier", "Brute", against="Plate, Helm", position="action")
    second = game.put("Soldier")
    game.play("attack #6 with #5", f"attack #6 with #{second}")
    assert (game[6].damage, game.items(6), game.debris()) == (0, [], {"Helm": 1, "Plate": 1})


def test_a_scroll_is_discarded_when_its_unit_uses_it():
    game = duel("Soldier", "Brute")
    game.state.hands[0] = ("Zap",)
    game.play("play Zap on #5", "attack #6 with #5 using Zap", "endure")
    assert (game[6].damage, game.items(5), game.graveyard()) == (2, [], {"Zap": 1})


def test_an_enhancement_goes_on_the_kind_of_card_that_it_names():
    game = Position(hand="Walls, Blessing, Hex")
    game.refuses("play Walls on #1", "goes on a temple")
    game.refuses("play Blessing on #2", "your own")
    game.refuses("play Hex on #1", "opposing")
    game.play("play Walls on #3", "play Blessing on #1", "play Hex on #2")
    assert (game[3].health, game[1].health, game[1].stats.vigor, game[2].stats.vigor) == (7, 12, 3, 0)


def test_a_card_holds_three_scrolls_and_three_enhancements():
    game = Position(hand="Zap, Blessing")
    unit = game.put("Soldier", wearing="Zap, Zap, Zap")
    game.refuses(f"play Zap on #{unit}", "already has 3")
    game.play(f"play Blessing on #{unit}")
    assert len(game.items(unit)) == 4


def test_a_destroyed_unit_leaves_equipment_and_scrolls_in_the_debris_field_and_the_rest_in_graveyards():
    game = duel("Brute", "Serf", against="Wand, Robe, Zap, Blessing", position="action")
    game.state.hands[0] = ("Hex",)
    game.play("play Hex on #6", "attack #6 with #5")
    assert game.debris(FIELD) == {"Wand": 1, "Robe": 1, "Zap": 1}
    assert (game.graveyard(0), game.graveyard(1)) == ({"Hex": 1}, {"Serf": 1, "Blessing": 1})
