"""How often Ethos's `hard` beats `normal`.

Run it with: python -m benchmarks.ethos_players [--games 224] [--seats 2] [--mode conquest] [--seed 0]
"""

import argparse
from collections.abc import Sequence
from statistics import mean
from time import process_time
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from benchmarks.figures import interval, positive
from engine.chance import derived_seed, generator
from engine.ethos.cards.cardset import built_in
from engine.ethos.game import Ethos
from engine.game import Json

GAME = Ethos()
TARGET = 0.65  # of duels


class Outcome(NamedTuple):
    win: float  # for the measured seat; a shared first place is shared out
    seconds: list[float]  # for each of its moves


def play(seats: int, options: Json, seed: int, number: int) -> Outcome:
    """The seat turns fastest, then its deck, then its rivals'. Duels come full circle every 32 games."""
    starters, measured, turned = list(built_in().starters), number % seats, number // seats
    decks = [starters[(turned // len(starters) + seat - measured) % len(starters)] for seat in range(seats)]
    decks[measured] = starters[turned % len(starters)]
    secret = derived_seed(str(seed).encode(), "benchmark hard", number)
    state, rng = GAME.start({**options, "seats": decks}, seats, secret), generator(secret, "players")
    seconds = []
    while decision := GAME.decision(state):
        seat, view, began = decision.seat, GAME.view(state, decision.seat), process_time()
        action = GAME.choose(view, "hard" if seat == measured else "normal", rng)
        if seat == measured:
            seconds.append(process_time() - began)
        GAME.apply(state, seat, action)
    result = GAME.result(state)
    assert result is not None
    return Outcome((result.places[measured] == 1) / result.places.count(1), seconds)


def measure(seats: int, options: Json, games: int, seed: int) -> list[Outcome]:
    stderr = Console(stderr=True)
    numbers = track(range(games), "Playing", console=stderr, transient=True, disable=not stderr.is_terminal)
    return [play(seats, options, seed, number) for number in numbers]


def print_strength(outcomes: Sequence[Outcome], seats: int) -> bool:
    """Whether the target is missed."""
    rate = mean(outcome.win for outcome in outcomes)
    low, high = interval(rate, len(outcomes))
    missed = seats == 2 and rate < TARGET
    target = f"{TARGET:.0%}{', missed' * missed}" if seats == 2 else "none"
    times = sorted(1000 * seconds for outcome in outcomes for seconds in outcome.seconds)
    print(
        "| Player | Against | Games | Wins | 95% interval | Target | ms a move: mean, 99th percentile, most |"
    )
    print("|---|---|---|---|---|---|---|")
    print(
        f"| hard | {seats - 1} normal | {len(outcomes)} | {rate:.1%} | {low:.1%}-{high:.1%} | {target} "
        f"| {mean(times):.0f}, {times[len(times) * 99 // 100]:.0f}, {times[-1]:.0f} |"
    )
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=224, help="(default: 224)")
    parser.add_argument("--seats", type=int, choices=GAME.seats, default=2)
    parser.add_argument("--mode", choices=("conquest", "points"), default="conquest")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    outcomes = measure(arguments.seats, {"mode": arguments.mode}, arguments.games, arguments.seed)
    return int(print_strength(outcomes, arguments.seats))


if __name__ == "__main__":
    raise SystemExit(main())
