"""The worst case of the Entangle lock, from a set position."""

from random import Random

from benchmarks.ethos_gauntlet.games import GAME, deck_named
from benchmarks.ethos_gauntlet.plans import PLANS
from engine.ethos.cards.cardset import built_in
from engine.ethos.rules.options import opening, read_rules
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import EMPIRES, State
from engine.ethos.rules.stats import is_troop
from engine.ethos.rules.versions import Version


def _position(version: Version) -> State:
    """Ten Ash Raiders have just walked in on seat 0, which can pay for Entangle and Dredge in every turn."""
    dealt = GAME.start({"seats": [deck_named("lock"), "Cinderkin"]}, 2, b"lock").dealt
    state = opening(read_rules({}, version), built_in(), 0, dealt)
    resolver = Resolver(state)
    for name in ("Bone Reef", "Pearl Diver", "Pearl Diver"):
        resolver.enter(0, resolver.cards[name], EMPIRES[0])
    for _ in range(10):
        resolver.change(resolver.enter(1, resolver.cards["Ash Raider"], EMPIRES[0]), position="action")
    resolver.change_player(0, resources={"Gold Mine": 8, "Ley Well": 8}, stock={"gold": 8, "mana": 8})
    resolver.refresh()
    state.hands[0], state.indexes[0] = ("Entangle",), ()
    return state


def turns_lost(version: Version) -> int:
    """The most turns running that the Raiders' owner begins with none of them Rested."""
    state, rng = _position(version), Random(0)
    board, turn, run, most = state.board, -1, 0, 0
    while not board.ending:
        if board.active == 1 and board.turn != turn:
            raiders = [
                unit for unit in board.at(EMPIRES[0]) if unit.owner == 1 and is_troop(board.card(unit))
            ]
            run = run + 1 if raiders and all(unit.position != "rested" for unit in raiders) else 0
            turn, most = board.turn, max(most, run)
        view = GAME.view(state, board.seat)
        GAME.apply(
            state,
            board.seat,
            GAME.choose(view, "normal", rng) if board.seat else PLANS["Lock"].choose(view, rng),
        )
    return most
