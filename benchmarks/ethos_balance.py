"""How Ethos's starter decks and computer players fare against each other.

Run it with: python -m benchmarks.ethos_balance [--games 400] [--seed 0]
"""

import argparse
from collections.abc import Sequence
from itertools import combinations
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from benchmarks.figures import positive
from engine.chance import derived_seed, generator
from engine.ethos.cards.cardset import built_in
from engine.ethos.game import Ethos

GAME = Ethos()


class Duel(NamedTuple):
    share: float  # of the win that went to seat 0; a shared first place is a half
    first_share: float  # the same for whoever moved first
    rounds: int
    conquest: bool
    moves: int
    turns: int


def duel(decks: Sequence[str], levels: Sequence[str], seed: int, number: int) -> Duel:
    secret = derived_seed(str(seed).encode(), " ".join([*decks, *levels]), number)
    state, rng, moves = GAME.start({"seats": decks}, 2, secret), generator(secret, "players"), 0
    while decision := GAME.decision(state):
        seat = decision.seat
        GAME.apply(state, seat, GAME.choose(GAME.view(state, seat), levels[seat], rng))
        moves += 1
    result, board = GAME.result(state), state.board
    assert result is not None
    shares = [(place == 1) / result.places.count(1) for place in result.places]
    return Duel(
        shares[0], shares[board.setup.first], board.round, board.ending == "conquest", moves, board.turn + 1
    )


def _row(label: str, duels: Sequence[Duel], share: str) -> str:
    first, conquest = mean(d.first_share for d in duels), mean(d.conquest for d in duels)
    return f"| {label} | {share} | {first:.1%} | {median(d.rounds for d in duels):g} | {conquest:.1%} |"


def pairings(games: int, seed: int) -> None:
    print("| Pairing | First named wins | First player wins | Median rounds | Ends by conquest |")
    print("|---|---|---|---|---|")
    began, played = process_time(), []
    for decks in combinations(built_in().starters, 2):
        duels = [duel(decks, ("normal", "normal"), seed, number) for number in range(games)]
        print(_row(" v ".join(decks), duels, f"{mean(d.share for d in duels):.1%}"), flush=True)
        played += duels
    print(_row("All", played, ""))
    moves, turns = sum(d.moves for d in played), sum(d.turns for d in played)
    pace = 1000 * (process_time() - began) / moves
    print(f"\n{moves / turns:.1f} moves a turn; {pace:.2f} ms of processor time to choose and make a move.\n")


def ladder(games: int, seed: int) -> None:
    """Every ordered pair of starters in rotation, mirrors included."""
    names = list(built_in().starters)
    decks = [(one, other) for one in names for other in names]
    print("| Players | First named wins |\n|---|---|")
    for levels in (("normal", "random"), ("normal", "easy"), ("easy", "random")):
        share = mean(duel(decks[number % len(decks)], levels, seed, number).share for number in range(games))
        print(f"| {' v '.join(levels)} | {share:.1%} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=400, help="for each pairing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("pairings", "ladder"))
    arguments = parser.parse_args()
    for part in (pairings, ladder):
        if arguments.only in (None, part.__name__):
            part(arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
