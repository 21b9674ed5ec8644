"""A scenario for each trait, effect and trigger of the Mechanics List."""

from typing import get_args

import pytest

from engine.ethos.cards.model import Trait, Verb
from engine.ethos.rules import events as saw
from tests.engine.ethos.position import AWAY, FIELD, HOME, Position, duel


def having(**keywords):
    return {"keywords": keywords}


def casting(*effects, **ability):
    return {"abilities": [{"name": "Cast", "effects": list(effects), **ability}]}


def cast(*effects, on=None, **defender):
    """#5 uses a non-combat ability beside an opposing Brute, #6, and a Mage of its own, #7."""
    game = duel(casting(*effects), "Brute", **defender)
    game.put("Mage", **(on or {}))
    game.play("use Cast by #5")
    return game


def test_every_trait_and_effect_has_a_scenario_here():
    tested = {name.split("_")[1] for name in globals() if name.startswith("test_")}
    assert {*get_args(Trait), *get_args(Verb)} <= tested


def test_drain_heals_no_more_than_was_dealt():
    game = duel("Serf", "Brute", position="action")
    for drain, health in ((1, 2), (3, 3)):
        unit = game.put(game.define(**having(drain=drain)), damage=3)
        game.put("Soldier")
        game.play(f"attack #6 with #{unit}")
        assert game[unit].health == health


def test_elusive_passes_the_blockade():
    game = duel(having(elusive=1), "Brute")
    game.play(f"move #5 to {AWAY}")
    assert game[5].at == AWAY


def test_formation_needs_three_troops_together():
    game = duel(having(formation=2), "Brute")
    game.put("Serf")
    other = game.put("Soldier")
    assert game[5].stats.vigor == 2
    game.put("Mage")
    assert game[5].stats.vigor == 4
    game.play(f"move #{other} to home")
    assert game[5].stats.vigor == 2


def test_grow_adds_vigor_and_vitality_so_many_times():
    game, sizes = duel(having(grow=2), "Serf"), []
    for _ in range(3):
        game.next_round()
        sizes.append((game[5].stats.vigor, game[5].health))
    assert sizes == [(3, 5), (4, 6), (4, 6)]


def test_guard_draws_attacks_while_it_is_rested():
    game = duel("Soldier", having(guard=1))
    serf, second = game.put("Serf", 1), game.put("Soldier")
    game.refuses(f"attack #{serf} with #5", "Guard")
    game.play("attack #6 with #5", "retaliate", f"attack #{serf} with #{second}")
    assert serf not in game


def test_pierce_lands_through_armor():
    game = duel(having(pierce=1), "Brute", against="Plate", position="action")
    game.play("attack #6 with #5")
    assert game[6].damage == 1


def test_quick_strikes_before_a_normal_retaliation_and_does_not_clash():
    game = duel(having(quick=1), "Brute", damage=6)
    game.play("attack #6 with #5", "retaliate")
    assert (6 in game, game[5].damage) == (False, 0)


def test_reap_feeds_on_any_unit_destroyed_in_its_location():
    game = duel("Soldier", "Serf")
    reaper = game.define(**having(reap=2))
    near, far = (game.put(reaper, at=at, damage=3, spent=3) for at in (FIELD, HOME))
    game.play("attack #6 with #5")
    assert [(game[id].health, game[id].verve) for id in (near, far)] == [(3, 3), (1, 1)]


def test_regenerate_heals_in_its_owners_rest_phase():
    game = duel("Serf", having(regenerate=2), damage=3)
    game.next_round()
    assert game[6].health == 3


@pytest.mark.parametrize(("target", "damage"), [("Chapel", 5), ("Brute", 2)])
def test_siege_adds_damage_against_structures_only(target, damage):
    game = duel(having(siege=3), target, position="action")
    game.play("attack #6 with #5")
    assert game[6].damage == damage


def test_swift_makes_the_first_move_of_each_turn_free():
    game = Position()
    unit = game.put(game.define(**having(swift=1)), at=HOME)
    game.play(f"move #{unit} to Battleground", f"move #{unit} to {AWAY}")
    assert game[unit].position == "action"
    game.next_round()
    game.play(f"move #{unit} to Battleground")
    assert game[unit].position == "rested"


def test_swift_lets_a_new_unit_raid_and_attack_at_once():
    game = Position(hand="Runner")
    game.define(name="Runner", type="hero", rarity="rare", **having(swift=1))
    game.play("play Runner at Battleground", f"move #5 to {AWAY}", "attack #4 with #5")
    assert game[4].damage == 2


@pytest.mark.parametrize(("ability", "damage"), [("Standard Attack", 2), ("Shoot", 0)])
def test_thorns_hurt_melee_attackers_through_their_armor(ability, damage):
    game = duel("Archer", having(thorns=2), "Robe", position="action")
    game.play(f"attack #6 with #5 using {ability}")
    assert game[5].damage == damage


@pytest.mark.parametrize(("ability", "damage"), [("Standard Attack", 1), ("Bolt", 3)])
def test_tough_prevents_physical_damage(ability, damage):
    game = duel("Mage", having(tough=2), "Sword", position="action")
    game.play(f"attack #6 with #5 using {ability}")
    assert game[6].damage == damage


@pytest.mark.parametrize(("ability", "damage"), [("Standard Attack", 3), ("Bolt", 1)])
def test_warded_prevents_magical_damage(ability, damage):
    game = duel("Mage", having(warded=2), "Sword", position="action")
    game.play(f"attack #6 with #5 using {ability}")
    assert game[6].damage == damage


def test_vigilant_retaliates_from_the_action_position_but_does_not_attack_from_it():
    game = duel("Mage", having(vigilant=1), position="action")
    game.play("attack #6 with #5", "retaliate")
    assert (game[5].damage, game[6].position) == (1, "ultimate")
    game.play("end")
    game.refuses("attack #5 with #6", "must rest")


@pytest.mark.parametrize(("target", "damage"), [("Brute", 4), ("Soldier", 2)])
def test_bane_doubles_damage_to_its_element(target, damage):
    game = duel("Mage", target, position="action")
    game.play("attack #6 with #5 using Smite")
    assert game[6].damage == damage


def test_blast_is_magical_damage_that_draws_no_retaliation():
    game = cast({"do": "blast", "amount": 3, "to": "enemies"}, against="Robe")
    assert (game[6].damage, game[7].damage, game.board.seat) == (1, 0, 0)


def test_burn_dwindles_keeps_its_highest_and_scores_for_its_source():
    game = cast(*({"do": "burn", "amount": n, "to": "enemies"} for n in (2, 1)), against="Robe", damage=5)
    game.next_round()
    assert (game[6].health, game[6].burn) == (1, 1)
    game.play("end")
    assert [(fall.piece.id, fall.by, fall.points) for fall in game.saw(saw.Destroyed)] == [(6, 0, 3)]


def test_discover_opens_up_to_three_locations_once_each():
    game = cast(*({"do": "discover", "name": name} for name in ("Cave", "Cave", "Grove", "Marsh", "Peak")))
    assert game.board.sites == ("Cave", "Grove", "Marsh")
    game.play("move #7 to Cave")
    assert game[7].stance == "exploring"


def test_draw_takes_cards_from_the_index():
    assert cast({"do": "draw", "amount": 2}).state.hands[0] == ("Mine", "Mine")


def test_empower_lasts_until_the_owners_rest_phase():
    game = cast({"do": "empower", "amount": 2, "to": "allies", "only": "mage"})
    game.play("end")
    assert (game[5].stats.vigor, game[7].stats.vigor) == (2, 3)
    game.play("end")
    assert game[7].stats.vigor == 1


def test_gain_adds_to_the_stock():
    assert cast({"do": "gain", "name": "ore", "amount": 2}).stock() == {"gold": 1, "ore": 2}


def test_heal_stops_at_full_vitality():
    assert cast({"do": "heal", "amount": 9, "to": "allies"}, on={"damage": 2})[7].health == 4


def test_plunder_takes_from_the_empire_that_is_raided():
    game = Position(gold=1, ore=3)
    thief = game.define(**casting({"do": "plunder", "amount": 5}))
    game.play(*(f"use Cast by #{game.put(thief, at=at)}" for at in (FIELD, AWAY)))
    assert (game.stock(0), game.stock(1)) == ({"gold": 1, "ore": 6}, {"gold": 1})


def test_rally_readies_a_card_once_a_turn():
    game = cast({"do": "rally"})
    game.play("use Cast by #5")
    assert game[5].position == "action"


def test_recall_returns_the_costliest_card_that_is_no_token():
    game = Position()
    unit = game.put(game.define(**casting({"do": "recall"})), at=HOME, wearing="Sword, Robe")
    game.play(f"sell Sword from #{unit}", f"sell Robe from #{unit}")
    game.play(f"sell Plate from #{game.put('Serf', at=HOME, wearing='Plate')}", f"use Cast by #{unit}")
    assert (game.state.hands[0], game.graveyard()) == (("Plate",), {"Sword": 1, "Robe": 1})


def test_recharge_restores_verve():
    assert cast({"do": "recharge", "amount": 2, "to": "allies"}, on={"spent": 5})[7].verve == 2


def test_repel_pushes_a_unit_towards_home_before_a_slower_blow_lands():
    game = duel("Brute", casting({"do": "repel"}, attack="ranged", speed="instant"))
    game.play("attack #6 with #5", "retaliate using Cast")
    assert (game[5].at, game[6].damage) == (HOME, 0)


def test_sacrifice_destroys_the_card_and_nobody_scores():
    game = cast({"do": "sacrifice"})
    assert game.saw(saw.Destroyed)[0].by is None
    assert 5 not in game


def test_salvage_equips_from_the_debris_field_and_what_it_finds_can_be_sold():
    game = Position()
    victim = game.put("Serf", 1, HOME, wearing="Sword, Wand, Zap", position="action")
    scavenger = game.put(game.define(**casting({"do": "salvage"})), at=HOME)
    game.play(f"attack #{victim} with #1", f"use Cast by #{scavenger}")
    assert (game.items(scavenger), game.debris(HOME)) == (["Sword"], {"Wand": 1, "Zap": 1})
    game.play(f"sell Sword from #{scavenger}")
    assert (game.stock(), game.graveyard(1)) == ({"gold": 1, "ore": 1}, {"Serf": 1, "Sword": 1})


def test_shield_absorbs_damage_until_the_owners_rest_phase():
    game = cast({"do": "shield", "amount": 6, "to": "allies"})
    game.play("end", "attack #7 with #6", "endure")
    assert (game[7].damage, game[7].shield) == (0, 1)
    game.play("end")
    assert game[7].shield == 0


@pytest.mark.parametrize(("before", "after"), [("rested", "action"), ("action", "ultimate")])
def test_stun_turns_a_card_one_step(before, after):
    assert cast({"do": "stun", "to": "enemies"}, position=before)[6].position == after


def test_summon_makes_free_tokens_up_to_the_unit_limit():
    game = cast({"do": "summon", "name": "Soldier", "amount": 9})
    assert ([event.at for event in game.saw(saw.Made)], game.stock()) == ([FIELD] * 4, {"gold": 1})


def test_an_effect_on_the_weakest_enemy_spares_the_housed():
    game = duel(casting({"do": "blast", "to": "weakest enemy"}), "Brute")
    soldier = game.put("Soldier", 1)
    game.put("Serf", 1, inside=game.put("Inn", 1), position="action")
    game.play("use Cast by #5")
    assert [event.piece.id for event in game.saw(saw.Damaged)] == [soldier]


def test_the_loser_of_a_clash_has_no_effects():
    game = duel(casting({"do": "burn"}, attack="melee"), "Brute")
    game.play("attack #6 with #5 using Cast", "retaliate")
    assert game[6].burn == 0


@pytest.mark.parametrize(
    ("moment", "moves"),
    [
        ("rest", ["end", "end"]),
        ("moves", ["move #5 to home"]),
        ("hits", ["attack #6 with #5"]),
        ("kills", ["attack #6 with #5"]),
        ("destroyed", ["attack #5 with #7"]),
        ("ally falls", ["attack #8 with #7"]),
        ("enters", ["use Cast by #5"]),
    ],
)
def test_a_trigger_fires_at_its_own_moment_only(moment, moves):
    def ore_after(where):
        trigger = {"when": moment, "where": where, "effects": [{"do": "gain", "name": "ore"}]}
        game = duel(
            {"name": "Bell", "triggers": [trigger]} | casting({"do": "summon", "name": "Bell"}), "Serf"
        )
        game.put("Brute")
        game.put("Serf")
        game.play("make Serf from #3", *moves)
        return game.stock().get("ore", 0)

    assert (ore_after(None), ore_after("exploring")) == (1, 0)


def test_a_bonus_here_reaches_the_owners_other_units_in_that_location():
    game = duel({"bonuses": [{"to": "here", "vigor": 1}]}, "Soldier")
    near, far = game.put("Soldier"), game.put("Soldier", at=HOME)
    assert [game[id].stats.vigor for id in (5, 6, near, far)] == [2, 2, 3, 2]
