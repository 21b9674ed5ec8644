"""The surcharge on other cultures, the head start, and what equipment sells for."""

import pytest
from msgspec.structs import replace

from engine.ethos.menu import cost
from tests.engine.ethos.position import CARDS, GAME, HOME, Position

DEARER = replace(CARDS, surcharge={"gold": 2})


@pytest.mark.parametrize(("culture", "paid"), [("Red", 1), ("Neutral", 1), ("Blue", 3)])
def test_only_a_card_of_another_culture_than_the_emperors_bears_the_surcharge(culture, paid):
    game = Position(gold=paid, cardset=DEARER, hand="Charm, Charm")
    game.define(name="Charm", type="weapon", rarity="common", culture=culture, cost={"gold": 1})
    assert cost(game.view, GAME.parse("play Charm on #1", game.view)).resources == {"gold": paid}
    game.play("play Charm on #1")
    game.refuses("play Charm on #1", f"costs {paid} gold, and you have nothing")


def test_a_temple_bears_it_on_either_cost_and_a_token_never_does():
    game = Position(gold=4, ore=1, cardset=DEARER)
    fields = {"type": "temple", "rarity": "common", "culture": "Blue", "tier": 1, "makes": ["Brute"]}
    game.state.architecture[0] = ("Hut", game.define(name="Lodge", second_cost={"ore": 1}, **fields))
    game.play("build Hut at Empire 1", "build Lodge at Empire 1 razing #5", "make Brute from #6")
    assert (game.stock(), game.newest().card) == ({}, "Brute")


@pytest.mark.parametrize(
    ("printed", "price"),
    [
        ({"ore": 1, "gold": 1}, {"gold": 1}),
        ({"gold": 1, "ore": 2}, {"ore": 1}),
        ({"gold": 3, "ore": 3}, {"gold": 2, "ore": 1}),
        ({"ore": 1}, {}),
    ],
)
def test_equipment_sells_for_half_its_total_cost_rounded_down(printed, price):
    game = Position(cardset=DEARER)
    axe = game.define(name="Axe", type="weapon", culture="Blue", cost=printed)
    game.play(f"sell Axe from #{game.put('Soldier', at=HOME, wearing=axe)}")
    assert game.stock() == price


def test_everyone_but_the_first_player_has_the_sets_head_start():
    game = Position(players=3, cardset=replace(CARDS, head_start={"ore": 2}))
    assert [game.stock(seat) for seat in range(3)] == [{}, {"ore": 2}, {"ore": 2}]
