"""The computer players, and what holds all through their games."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.errors import Refusal
from engine.ethos.rules import actions as do
from engine.ethos.rules import events as saw
from engine.ethos.rules.limits import structure_room, unit_room
from engine.ethos.rules.stats import refresh
from tests.engine.ethos.games import STARTERS, normal_duels, played
from tests.engine.ethos.position import AWAY, GAME, Position


def test_normal_builds_levels_equips_houses_raids_explores_and_retaliates():
    games = normal_duels()
    for kind in (saw.Built, saw.Levelled, saw.Housed, saw.Retaliated):
        assert sum(any(isinstance(e, kind) for e in game.events) for game in games) > len(games) / 2, kind
    deeds = sum((Counter(player.deeds) for game in games for player in game.state.board.players), Counter())
    assert min(deeds["equipment"], deeds["raids"]) > 3 * len(games)
    assert deeds["explorations"] > 0


@pytest.mark.parametrize(
    ("stronger", "weaker", "wins"), [("normal", "random", 16), ("normal", "easy", 11), ("easy", "random", 14)]
)
def test_each_level_beats_those_below(stronger, weaker, wins):
    games = [
        played({"seats": decks}, [stronger, weaker], n) for n, decks in enumerate(product(STARTERS, STARTERS))
    ]
    assert sum(GAME.result(game.state).places == (1, 2) for game in games) >= wins


def test_normal_takes_a_winning_blow():
    game = Position()
    game.put("Soldier", 1, AWAY, position="action")
    brute = game.put("Brute", at=AWAY, wearing="Sword, Blessing, Blessing, Blessing, Blessing, Blessing")
    assert GAME.choose(game.view, "normal", Random(0)) == do.Attack(brute, 2)


def test_an_unknown_level_is_refused():
    with pytest.raises(Refusal, match=r"random, novice, .*, hard"):
        GAME.choose(Position().view, "brutal", Random(0))


def cards_of(state, seat):
    """Every card of the seat's deck, wherever it is now."""
    board, player = state.board, state.board.players[seat]
    found = Counter([*state.hands[seat], *state.indexes[seat], *state.architecture[seat]])
    found += Counter(player.resources) + Counter(player.graveyard)
    found.update(piece.card for piece in board.owned(seat))
    found.update(item.card for piece in board.pieces.values() for item in piece.items if item.owner == seat)
    found.update(scrap.card for scrap in board.debris if scrap.owner == seat for _ in range(scrap.count))
    return {name: count for name, count in found.items() if not board.setup.cardset.cards[name].token}


def check_position(state):
    board = state.board
    for seat in board.clockwise(0):
        dealt = state.dealt[seat]
        assert cards_of(state, seat) == Counter([dealt.emperor, *dealt.index, *dealt.architecture])
        assert min(unit_room(board, seat), structure_room(board, seat)) >= 0
        assert all(
            0 < amount <= board.setup.cardset.stock_cap for amount in board.players[seat].stock.values()
        )
        fresh = board.copy()
        refresh(fresh, seat)
        assert board.encounter or fresh.pieces == board.pieces
    for piece in board.pieces.values():
        assert piece.health > 0 <= piece.verve
        assert piece.inside is None or board.pieces[piece.inside].at == piece.at


@pytest.mark.parametrize(
    ("options", "levels", "ending"),
    [
        ({"mulligan": True, "cease_fire": 3}, ["normal", "easy"], "conquest"),
        ({"mode": "points", "starting_resources": 5}, ["normal", "easy", "normal"], "points"),
        ({"round_limit": 15}, ["random"] * 4, "round limit"),
        ({}, ["normal", "random", "easy"], "conquest"),
    ],
)
def test_every_mode_ends_with_no_card_lost_and_no_limit_broken(options, levels, ending):
    assert played(options, levels, watch=check_position).state.board.ending == ending
