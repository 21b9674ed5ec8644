"""How long a board takes to draw and encode, against Pillow writing that same picture as a PNG.

    python -m benchmarks.pictures [--games N]

Computer players play whole games, and a board is drawn after every move of Ethnos and every turn of
Ethos, in each shape. Sprites start undrawn, and each game has new names, so every miss is counted. Only the
first board of each game and shape is reported apart. Times are CPU time.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Any, NamedTuple, get_args

from PIL import Image

from benchmarks.figures import positive
from engine.ethnos.rules.state import RULE_SETS
from engine.game import AnyGame, Event, Json
from engine.games import GAMES
from engine.language import ENGLISH
from engine.players import Name
from render.drawing.sprite_cache import SPRITES
from render.games import PRESENTERS
from render.presenter import Shape

MOST_RATIO = 1.5
MOST_BYTES = 300_000
LEVELS = {"ethnos": "easy", "ethos": "normal"}  # normal raises the larger armies
BY_TURN = {"ethos"}  # a turn is many moves, and more changes between its boards

# Each game's options and seats for its nth table.
TABLES: dict[str, Callable[[int], tuple[Json, int]]] = {
    "ethnos": lambda number: ({"rules": RULE_SETS[number % 2]}, 6 - number % 5),
    "ethos": lambda number: ({}, 6 - number % 5),
}


class Timing(NamedTuple):
    ours: float  # seconds to draw and encode
    pillow: float  # seconds to write the finished picture
    size: int


def moves(game: AnyGame, number: int) -> Iterator[tuple[Any, list[Name], Sequence[Event]]]:
    """For each board of a game: the spectator's view, the names and what happened."""
    options, seats = TABLES[game.name](number)
    state, rng = game.start(options, seats, number.to_bytes(16)), Random(number)
    names = [Name(f"Player {seat + 1} of {number + 1}") for seat in range(seats)]
    events: list[Event] = []
    while decision := game.decision(state):
        action = game.choose(game.view(state, decision.seat), LEVELS[game.name], rng)
        events += game.apply(state, decision.seat, action)
        following = game.decision(state)
        if game.name not in BY_TURN or not following or following.turn != decision.turn:
            yield game.view(state, None), names, events
            events = []


def timings(game: AnyGame, games: int, shape: Shape) -> Iterator[Timing]:
    for number in range(games):
        for view, names, events in moves(game, number):
            began = process_time()
            png = PRESENTERS[game.name](ENGLISH).board(view, names, events, shape).png
            ours = process_time() - began
            picture = Image.open(BytesIO(png))
            picture.load()
            assert picture.mode == "P"
            began = process_time()
            picture.save(BytesIO(), "PNG", compress_level=1)
            yield Timing(ours, process_time() - began, len(png))


def report(game: AnyGame, games: int, shape: Shape) -> bool:
    """Print the figures, and say whether they meet the targets."""
    SPRITES.clear()
    cold, *rest = timings(game, games, shape)
    ours, pillow = fmean(timing.ours for timing in rest), fmean(timing.pillow for timing in rest)
    ratios = quantiles((timing.ours / timing.pillow for timing in rest), n=100)
    largest = max(timing.size for timing in (cold, *rest))
    print(f"{game.title}, {shape}: {len(rest) + 1} boards from {games} games")
    print(f"  first board      {cold.ours:.2f} s")
    print(f"  draw and encode  {ours * 1000:.1f} ms (mean)")
    print(f"  Pillow's write   {pillow * 1000:.1f} ms (mean)")
    print(f"  ratio            {ours / pillow:.2f} (target {MOST_RATIO})")
    print(
        f"  board by board   {ratios[49]:.2f} median, {ratios[94]:.2f} 95th, {ratios[98]:.2f} 99th percentile"
    )
    print(f"  largest          {largest / 1000:.0f} KB (target {MOST_BYTES // 1000})")
    return ours <= MOST_RATIO * pillow and largest < MOST_BYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=positive, default=10, help="how many of each game to play (10)")
    games = parser.parse_args().games
    met = [report(GAMES[name], games, shape) for name in TABLES for shape in get_args(Shape)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
