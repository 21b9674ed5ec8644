"""Units, Heroes, Emperors, structures, temples and housing."""

from engine.ethos.rules import events as saw
from tests.engine.ethos.position import AWAY, FIELD, HOME, Position, duel


def test_a_unit_is_made_where_its_structure_stands_for_its_cost_and_the_structures_action():
    game = Position(gold=5)
    shrine = game.put("Shrine")
    game.play(f"make Soldier from #{shrine}")
    assert (game.newest().at, game.newest().position, game.stock()) == (FIELD, "rested", {"gold": 3})
    game.refuses(f"make Serf from #{shrine}", "must rest")
    game.refuses("make Brute from #3", "makes: Serf, Soldier")


def test_what_cannot_be_paid_for_is_refused():
    Position(gold=1).refuses("make Soldier from #3", "costs 2 gold, and you have 1 gold")


def test_a_unit_acts_in_the_turn_it_arrives_even_in_an_opposing_empire():
    game = Position(hand="Attack on Dawn", gold=2)
    game.play("make Soldier from #3", "move #5 to Battleground", f"play Attack on Dawn at {AWAY}")
    game.play("attack #4 with #6")
    assert game[4].health == 1


def test_the_set_limits_each_players_units_and_structures():
    game = Position(hand="Forge, Attack on Dawn, Captain", gold=9)
    for card in ["Serf"] * 5 + ["Forge"] * 4 + ["Soldier"]:
        game.put(card, at=HOME)
    game.refuses("make Serf from #3", "6 units")
    game.refuses("play Attack on Dawn", "6 units")
    game.refuses("play Forge", "5 structures")
    game.play("play Captain")
    assert game.newest().card == "Captain"


def test_a_hero_takes_its_destined_units_place_and_attachments_and_is_rested_and_unhurt():
    game = Position(hand="Captain", gold=3)
    brute, soldier = game.put("Brute"), game.put("Soldier", wearing="Sword, Zap", damage=3, position="action")
    game.refuses(f"play Captain on #{brute}", "Destiny")
    game.refuses("play Captain at Battleground", "which card")
    game.play(f"play Captain on #{soldier}")
    hero = game.newest()
    assert (hero.at, hero.position, hero.health, hero.stats.vigor) == (FIELD, "rested", 6, 6)
    assert (game.items(hero.id), game.graveyard(), soldier in game) == (
        ["Sword", "Zap"],
        {"Soldier": 1},
        False,
    )


def test_a_destiny_can_name_a_class_but_never_takes_an_opponents_unit():
    game = duel("Brute", "Brute")
    game.state.hands[0] = ("Champion",)
    game.refuses("play Champion on #6", "your own")
    game.play("play Champion on #5")
    assert game.newest().card == "Champion"


def test_an_emperor_levels_up_at_once_in_order_and_keeps_its_progress():
    game = Position(hand="Mine", emperor="Queen", gold=9)
    other, foreigner, theirs = game.put("Shrine"), game.put("Brute"), game.put("Soldier", 1)
    game.play("make Soldier from #3", f"make Serf from #{other}")
    assert game.board.players[0].level == 0
    game.play("play Mine")
    assert [event.level for event in game.saw(saw.Levelled)] == [1, 2]
    assert game.stock()["ore"] == 3
    assert [game[id].stats.vigor for id in (1, 8, foreigner, theirs)] == [3, 3, 5, 2]
    game.next_round()
    game.play("make Serf from #3", "use Decree")
    assert (game.board.players[0].level, len(game.state.hands[0])) == (3, 2)


def test_a_structure_goes_anywhere_that_an_unhoused_peasant_of_its_owner_stands():
    game = Position(hand="Forge", gold=2)
    game.put("Serf", 1)
    game.put("Serf", at=HOME, inside=3, position="action")
    serf = game.put("Serf", at=AWAY)
    for location in (FIELD, HOME):
        game.refuses(f"play Forge at {location}", "needs a peasant")
    game.play(f"play Forge at {AWAY}")
    assert (game.newest().at, game[serf].position, game.stock()) == (AWAY, "rested", {})


def test_only_a_tier_one_temple_at_home_needs_no_peasant():
    game = Position(gold=9)
    game.refuses("build Shrine at Battleground", "needs a peasant")
    game.refuses("build Chapel", "needs a peasant")
    game.play("build Shrine")
    assert game.state.architecture[0] == ("Chapel", "Palace")
    game.refuses("build Shrine", "not in your Architecture Deck")


def test_a_temple_needs_its_requirement_in_play():
    game = Position(gold=5)
    game.put("Serf", at=HOME)
    del game.board.pieces[3]
    game.refuses("build Chapel", "requires Shrine")


def test_the_second_cost_razes_an_unhurt_structure_that_is_not_the_requirement():
    game = Position(ore=1)
    serf, hurt, whole = game.put("Serf", at=HOME), game.put("Forge", damage=1), game.put("Forge")
    game.refuses("build Chapel", "costs 5 gold")
    for id, because in (
        (3, "raze another"),
        (hurt, "full Vitality"),
        (4, "not yours"),
        (serf, "not a structure"),
    ):
        game.refuses(f"build Chapel razing #{id}", because)
    game.refuses(f"build Palace razing #{whole}", "no second cost")
    game.play(f"build Chapel razing #{whole}")
    assert (game.newest().card, game.stock(), game.graveyard()) == ("Chapel", {}, {"Forge": 1})
    assert [player.points for player in game.board.players] == [0, 0]


def test_a_fallen_temple_returns_to_the_architecture_deck_and_can_be_built_again_at_once():
    game = Position(ore=1)
    game.put("Serf", at=HOME)
    game.play(f"build Chapel razing #{game.put('Hut')}")
    assert game.graveyard() == {}
    game.play("build Hut")
    assert game.newest().card == "Hut"


def test_housing_is_an_action_in_the_same_location_within_the_capacity():
    game = Position()
    serfs, far = [game.put("Serf", at=HOME) for _ in range(3)], game.put("Serf")
    game.refuses(f"house #{far} in #3", "own location")
    game.play(f"house #{serfs[0]} in #3", f"house #{serfs[1]} in #3")
    game.refuses(f"house #{serfs[2]} in #3", "no room")
    game.play(f"house #{serfs[2]} in #{game.put('Inn', at=HOME)}")
    assert [game[id].position for id in serfs] == ["action"] * 3


def test_opposing_units_cannot_target_a_housed_unit():
    game = Position(hand="Hex")
    housed, raider = game.put("Serf", 1, AWAY, inside=4, position="action"), game.put("Soldier", at=AWAY)
    game.refuses(f"attack #{housed} with #{raider}", "housed")
    game.refuses(f"play Hex on #{housed}", "housed")


def test_a_housed_unit_rests_and_so_bars_the_way_but_cannot_act():
    game = duel("Soldier", "Inn")
    mage = game.put("Mage", 1, inside=6, position="action")
    game.play("end")
    game.refuses(f"attack #5 with #{mage} using Spark", "housed")
    game.play("end")
    game.refuses(f"move #5 to {AWAY}", "bars the way")


def test_a_housed_guard_shields_nothing():
    game = duel("Soldier", "Inn")
    game.put(game.define(keywords={"guard": 1}), 1, inside=6)
    game.play("attack #6 with #5")
    assert game[6].damage == 2


def test_housed_units_come_out_rested_and_only_in_the_rest_phase():
    game = Position(gold=1)
    first, second = (game.put("Soldier", at=HOME) for _ in range(2))
    game.play(f"house #{first} in #3", f"house #{second} in #3")
    game.refuses(f"leave #{first}", "Rest Phase")
    game.next_round()
    game.play(f"leave #{first}", f"move #{first} to Battleground")
    game.refuses(f"leave #{second}", "Rest Phase")


def test_enough_housed_units_give_a_bonus_to_the_owners_units_of_that_culture_everywhere():
    game = Position()
    ids = [game.put("Soldier", at=AWAY), game.put("Brute"), game.put("Soldier", 1)]
    game.play(f"house #{game.put('Serf', at=HOME)} in #3")
    assert [game[id].stats.vigor for id in ids] == [2, 5, 2]
    game.play(f"house #{game.put('Serf', at=HOME)} in #3")
    assert [game[id].stats.vigor for id in ids] == [3, 5, 2]


def test_losing_a_bonus_never_destroys_a_unit():
    game = Position()
    serfs = [game.put("Serf", at=HOME, inside=3, position="action") for _ in range(2)]
    soldier = game.put("Soldier", damage=4)
    game.next_round()
    game.play(f"leave #{serfs[0]}")
    assert (game[soldier].stats.vitality, game[soldier].health) == (4, 1)


def test_only_a_throne_temple_houses_an_emperor_who_takes_no_room_and_earns_no_bonus():
    game = Position()
    palace, serf = game.put("Palace", at=HOME), game.put("Serf", at=HOME)
    game.refuses("house #1 in #3", "Throne Temple")
    game.play(f"house #1 in #{palace}")
    assert game[1].stats.verve == 0
    game.play(f"house #{serf} in #{palace}")
    assert game[1].stats.verve == 1


def test_units_come_out_of_a_fallen_temple_unharmed_and_unturned():
    game = Position()
    housed = game.put("Soldier", 1, AWAY, inside=4, position="action")
    game.play(f"attack #4 with #{game.put('Brute', at=AWAY)}")
    assert (game[housed].inside, game[housed].position, game[housed].health) == (None, "action", 4)
    assert game.state.architecture[1].count("Shrine") == 2


def test_a_non_combat_ability_is_used_on_a_card_in_the_same_location():
    game = Position()
    mage, near, far = game.put("Mage"), game.put("Soldier", damage=3), game.put("Soldier", at=HOME)
    game.refuses(f"use Mend by #{mage} on #{far}", "in the Battleground")
    game.refuses(f"use Bolt by #{mage} on #{near}", "is an attack")
    game.play(f"use Mend by #{mage} on #{near}", f"use Gossip by #{game.put('Inn')}")
    assert (game[near].health, game[mage].verve, game[mage].position) == (3, 4, "action")
    assert game.state.hands[0] == ("Mine",)
