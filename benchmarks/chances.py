"""Whether the winning chances in a review come true: python -m benchmarks.chances"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.figures import positive
from engine.chance import derived_seed, generator
from engine.ethnos.rules.state import RULE_SETS
from engine.game import AnyGame
from engine.games import GAMES
from engine.review.review import chances_in

BANDS = 5
LOOKS = 0.03  # the share of positions that are judged
SEATS = {"ethnos": (2, 3, 4, 5, 6), "ethos": (2, 2, 2, 2, 3)}


def forecasts(game: AnyGame, number: int) -> Iterator[tuple[float, float]]:
    """Some chances given during one game of `normal` players, each with the seat's share of the win."""
    seed, seats = derived_seed(b"chances", game.name, number), SEATS[game.name]
    options = {"rules": RULE_SETS[number % 2]} if game.name == "ethnos" else {}
    said: list[tuple[float, ...]] = []
    state, rng = game.start(options, seats[number % len(seats)], seed), generator(seed, "computer")
    while decision := game.decision(state):
        if rng.random() < LOOKS:
            said.append(chances_in(game.coach, game.view(state, decision.seat), Random(len(said))))
        game.apply(state, decision.seat, game.choose(game.view(state, decision.seat), "normal", rng))
    result = game.result(state)
    assert result is not None
    wins = [(place == 1) / result.places.count(1) for place in result.places]
    for chances in said:
        yield from zip(chances, wins, strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=200, help="of each kind (default: 200)")
    games = parser.parse_args().games
    print("| Game | Chance given, mean | Won | Forecasts |\n|---|---|---|---|")
    for game in GAMES.values():
        pairs = [pair for number in range(games) for pair in forecasts(game, number)]
        for band in range(BANDS):
            if within := [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band]:
                given, won = map(fmean, zip(*within, strict=True))
                print(f"| {game.title} | {given:.0%} | {won:.0%} | {len(within)} |", flush=True)


if __name__ == "__main__":
    main()
