"""Refit the numbers by which Ethos's `hard` player and coach judge a position.

    python -m tools.fit_ethos [--games 2400] [--seed 0]

It plays games of every mode and size, fits the network to them and rewrites data/ethos/prospects.json, in
about ten minutes. Most seats march by the present numbers; after a change of features, give --afresh.
Check the result with `python -m benchmarks.ladder --game ethos`.

The numbers that ship were fitted with the defaults, marching by an earlier fit.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from rich.progress import track

from benchmarks.ethos_gauntlet.plans import PLANS
from engine.chance import derived_seed, generator
from engine.ethos.computer import normal
from engine.ethos.computer.lookahead import Lookahead, glance, marches
from engine.ethos.computer.prospects import NETWORK_FILE, chances
from engine.ethos.computer.survey import Survey
from engine.ethos.game import Ethos
from engine.ethos.rules import actions as do
from engine.ethos.rules.legal import friendly_fire, legal
from engine.ethos.rules.options import opening, read_rules
from engine.ethos.rules.state import Board, State
from engine.ethos.rules.versions import FIRST, LATEST
from tools.ethos_network import Network, Played, Positions

GAME = Ethos()
TARGET = Path(__file__).parent.parent / "data" / NETWORK_FILE
HIDDEN_UNITS = 16


def _options(rng: Random) -> dict[str, Any]:
    return {
        "mode": "points" if rng.random() < 0.25 else "conquest",
        "points": rng.choice((15, 30, 30, 45)),
        "round_limit": rng.choice((12, 20, 40, 40, 40, 40)),
        "cease_fire": rng.choice((0, 0, 0, 0, 0, 3)),
        "starting_resources": rng.choice((0, 0, 0, 0, 0, 4)),
    }


def _start(rng: Random, seats: int, secret: bytes) -> State:
    """Some games have the first rules, which the same numbers must still judge."""
    options = _options(rng)
    dealt = GAME.start(options, seats, secret)
    rules = read_rules(options, FIRST if rng.random() < 0.1 else LATEST)
    return opening(rules, dealt.board.setup.cardset, dealt.board.setup.first, dealt.dealt)


def _stray(state: State, usual: do.Action, rng: Random) -> do.Action:
    """A move that `normal` would not make, so that the fit learns what such moves are worth."""
    kinds: dict[type, list[do.Action]] = {type(usual): [usual]}
    for move in legal(glance(state)):
        if not isinstance(move, do.Sell | do.Pass | do.End) and not friendly_fire(state.board, move):
            kinds.setdefault(type(move), []).append(move)
    return rng.choice(kinds[type(usual) if rng.random() < 0.6 else rng.choice(list(kinds))])


def _whim(state: State, rng: Random) -> tuple[do.Action, ...]:
    board = state.board
    options = (list(marches(board, board.seat, at)) for at in board.locations)
    return tuple(rng.choice(each) for each in options if each and rng.random() < 0.5)


def play(seed: int, number: int, guided: float) -> Played:
    """A game of `normal` with slips. `guided` is the share of seats that march by the present numbers."""
    secret = derived_seed(str(seed).encode(), "fit", number)
    rng = generator(secret, "players")
    seats = rng.choice((3, 3, 4, 4, 5, 6)) if number % 12 == 0 else 2
    state = _start(rng, seats, secret)
    # A plan in some duels, so that the fit meets positions that `normal` never brings about.
    plan = rng.choice(list(PLANS.values())) if seats == 2 and rng.random() < 0.25 else None
    slips = [rng.choice((0.02, 0.05, 0.15)) for _ in range(seats)]
    looks = [rng.random() < guided for _ in range(seats)]
    board = state.board
    boards: list[Board] = []
    while not board.ending:
        seat, view = board.seat, glance(state)
        if board.step == "turn" and board.turn == len(boards):
            boards.append(board.copy())
        if plan and seat == 0:
            GAME.apply(state, seat, plan.choose(view, rng))
            continue
        plans = normal.before_marching(Survey(view), rng) if board.step == "turn" else ()
        move = normal.first_legal(view, plans)
        if board.step == "turn" and not move and ((whim := rng.random() < 0.12) or looks[seat]):
            march, turn = _whim(state, rng) if whim else Lookahead(seat).best_march(state)[0], board.turn
            for move in (*march, do.End()):
                if board.turn == turn and normal.first_legal(glance(state), [move]):
                    GAME.apply(state, seat, move)
            continue
        move = move or normal.choose(view, rng)
        GAME.apply(state, seat, _stray(state, move, rng) if rng.random() < slips[seat] else move)
    return Played(boards, chances(board))


def write(games: Sequence[Played]) -> None:
    positions = Positions(games)
    network = Network(positions, HIDDEN_UNITS, seed=0)
    network.fit(positions)
    # A line for each list.
    TARGET.write_text(json.dumps(network.export(positions.names)).replace("], ", "],\n") + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--afresh", action="store_true", help="do not read the present numbers")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    guided = 0 if arguments.afresh else 0.75
    write([play(arguments.seed, number, guided) for number in track(range(arguments.games), "Playing")])


if __name__ == "__main__":
    main()
