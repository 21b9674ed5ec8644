"""Whether Ethnos's `hard` gains by playing for the win, not for a lead: python -m benchmarks.playing_to_win

The two differ only in the endgame. So `normal` players take each deal that far, and the rest is played
twice, with one seat aiming each way against `normal`. It is a seat whose fate is not yet settled.
Stop it when you like: the next run goes on from there. Delete the journal after changing the player.
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import count
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from benchmarks.figures import positive
from benchmarks.journal import FOLDER, Journal
from engine.chance import derived_seed, generator
from engine.ethnos.computer import planner, search
from engine.ethnos.computer.judge import trained
from engine.ethnos.computer.lines import Trial
from engine.ethnos.game import Ethnos
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.state import RULE_SETS, State, View

ETHNOS = Ethnos()
SEATS = (2, 4, 6)
OPEN = (0.1, 0.7)  # the seat's chance as the endgame begins


def endgame(seats: int, seed: int, number: int) -> tuple[State, int, bytes]:
    """The position, the seat that is measured, and the deal's seed."""
    for attempt in count():
        secret = derived_seed(str(seed).encode(), f"to win {seats} {number}", attempt)
        state, rng = ETHNOS.start({"rules": RULE_SETS[number % 2]}, seats, secret), generator(secret, "early")
        board = state.board
        while not search.in_endgame(ETHNOS.view(state, None)):
            ETHNOS.apply(state, board.seat, planner.choose(ETHNOS.view(state, board.seat), rng))
        for seat in rng.sample(range(seats), seats):
            if (
                OPEN[0]
                < Trial(seat, state, trained().lead(ETHNOS.view(state, seat))).chances()[seat]
                < OPEN[1]
            ):
                return state, seat, secret
    raise AssertionError


def finish(state: State, seat: int, secret: bytes, player: Callable[[View, Random], Action]) -> float:
    """The seat's share of the win. With a generator for each turn, both games match until a move differs."""
    while decision := ETHNOS.decision(state):
        view, rng = ETHNOS.view(state, decision.seat), generator(secret, decision.kind, decision.turn)
        ETHNOS.apply(state, decision.seat, (player if decision.seat == seat else planner.choose)(view, rng))
    result = ETHNOS.result(state)
    assert result is not None
    return (result.places[seat] == 1) / result.places.count(1)


def pair(seats: int, seed: int, number: int) -> list[float]:
    state, seat, secret = endgame(seats, seed, number)
    return [finish(state.copy(), seat, secret, player) for player in (search.for_lead, search.choose)]


def print_row(label: object, pairs: list[list[float]]) -> None:
    if len(pairs) < 2:
        print(f"| {label} | {len(pairs)} | Not yet measured | | |")
        return
    before, after = map(fmean, zip(*pairs, strict=True))
    margin = 1.96 * stdev(won - led for led, won in pairs) / sqrt(len(pairs))
    gain = f"{100 * (after - before):+.1f} ± {100 * margin:.1f}"
    print(f"| {label} | {len(pairs)} | {before:.1%} | {after:.1%} | {gain} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=200, help="for each row (default: 200)")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="then only print what is known")
    parser.add_argument("--seed", type=int, default=0, help="tune on another (default: 0)")
    parser.add_argument("--journal", type=Path, default=FOLDER / "playing-to-win.jsonl")
    arguments = parser.parse_args()
    journal, seed = Journal(arguments.journal, arguments.minutes), arguments.seed
    rows: dict[int, list[list[float]]] = {seats: [] for seats in SEATS}
    for number in range(arguments.games):
        for seats, pairs in rows.items():
            if found := journal.result(f"{seats} {seed} {number}", partial(pair, seats, seed, number)):
                pairs.append(found)
    print("| Seats | Deals | Wins, playing for a lead | Wins, playing to win | Gain, in points |")
    print("|---|---|---|---|---|")
    for seats, pairs in rows.items():
        print_row(seats, pairs)
    print_row("All", [each for pairs in rows.values() for each in pairs])


if __name__ == "__main__":
    main()
