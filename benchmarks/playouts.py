"""Random games of Ethnos against random games of catanatron, and copying a state against deepcopy.

    python -m benchmarks.playouts [--rounds N]

Both engines deal a four-player game and play it out. For each move they list every legal move, pick
one uniformly, check it and apply it, and neither hides anything from the player. A second figure
takes Ethnos through the `Game` interface, which also builds the seat's private view for each move.
The sides alternate, caches start empty, and times are CPU time.

catanatron is GPL, and no dependency of the bot: `make bench` installs it in a folder of its own.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from benchmarks.figures import Tally, at_least, positive
from engine.ethnos.rules import deal, legal, turn
from engine.ethnos.rules.state import RULE_SETS
from engine.game import AnyGame
from engine.games import GAMES

CATANATRON = Path(__file__).parent.parent / ".venv" / "catanatron"
LEAST_PLAYOUT_RATIO = 5
LEAST_COPY_RATIO = 15
SEATS = 4


def play_ethnos(number: int) -> int:
    """Play one game, and count its moves."""
    rng, moves = Random(number), 0
    state = deal.start({"rules": RULE_SETS[number % 2]}, SEATS, number.to_bytes(16))
    board = state.board
    while board.step != "over":
        turn.apply(state, board.seat, rng.choice(legal.open_to(board, state.hands[board.seat])))
        moves += 1
    return moves


def play_ethnos_by_views(number: int) -> int:
    game, rng, moves = GAMES["ethnos"], Random(f"views {number}"), 0
    state = game.start({"rules": RULE_SETS[number % 2]}, SEATS, number.to_bytes(16, "little"))
    while decision := game.decision(state):
        game.apply(state, decision.seat, rng.choice(game.legal(game.view(state, decision.seat))))
        moves += 1
    return moves


def catanatron_player() -> Callable[[int], int]:
    sys.path.append(str(CATANATRON))
    try:
        catanatron = import_module("catanatron")
    except ImportError:
        sys.exit("catanatron is not installed. `make bench` installs it.")

    def play(number: int) -> int:
        game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], number + 1)
        game.play()
        return len(game.state.actions)

    return play


def playouts(rounds: int) -> bool:
    sides = {"Ethnos": play_ethnos, "with views": play_ethnos_by_views, "catanatron": catanatron_player()}
    tallies = {name: Tally() for name in sides}
    for number in range(rounds):
        for name, play in sides.items():
            began = process_time()
            tallies[name].add(play(number), process_time() - began)
    print(f"Random playouts: {rounds} games each")
    for name, tally in tallies.items():
        print(f"  {name:<16} {tally.rate:,.0f} moves a second, {tally.count / rounds:,.0f} a game")
    ours, by_views, theirs = (tally.rate for tally in tallies.values())
    print(f"  ratio with views {by_views / theirs:.2f}")
    return at_least("ratio", ours / theirs, LEAST_PLAYOUT_RATIO)


def positions(game: AnyGame) -> Iterator[Any]:
    """Every tenth position of one game."""
    state, rng, moves = game.start({}, SEATS, bytes(16)), Random(0), 0
    while decision := game.decision(state):
        game.apply(state, decision.seat, game.choose(game.view(state, decision.seat), "easy", rng))
        moves += 1
        if moves % 10 == 0:
            yield state


def deepcopy_sharing(state: Any) -> Any:
    """deepcopy, spared the rule numbers, card set and deals, which never change."""
    fixed = (state.board.setup, state.deals if hasattr(state, "deals") else state.dealt)
    return deepcopy(state, {id(part): part for part in fixed})


def copying(game: AnyGame) -> bool:
    ours, whole, sharing = Tally(), Tally(), Tally()
    for state in positions(game):
        for tally, copy, times in (
            (ours, game.copy, 500),
            (whole, deepcopy, 2),
            (sharing, deepcopy_sharing, 5),
        ):
            began = process_time()
            for _ in range(times):
                copy(state)
            tally.add(times, process_time() - began)
    print(f"Copying a state of {game.title}")
    print(f"  copy             {1e6 / ours.rate:.1f} µs")
    print(
        f"  deepcopy         {1e6 / whole.rate:,.0f} µs, or {1e6 / sharing.rate:,.0f} sharing what is fixed"
    )
    return at_least("ratio, sharing", ours.rate / sharing.rate, LEAST_COPY_RATIO)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=positive, default=200, help="games that each engine plays (200)")
    met = [playouts(parser.parse_args().rounds), *map(copying, GAMES.values())]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
