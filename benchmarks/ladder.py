"""How often each computer level beats the one below in duels: python -m benchmarks.ladder

Stop it when you like: the next run goes on from there. A row starts afresh if its first duel has changed.
"""

import argparse
from functools import partial
from hashlib import sha256
from itertools import pairwise
from math import log10, sqrt
from pathlib import Path
from time import process_time
from typing import NamedTuple

from benchmarks.figures import interval, positive
from benchmarks.journal import FOLDER, Journal
from engine.chance import derived_seed, generator
from engine.ethnos.rules.state import RULE_SETS
from engine.ethos.cards.cardset import built_in
from engine.game import AnyGame, Json
from engine.games import GAMES

TARGET = (0.65, 0.85)


class Duel(NamedTuple):
    win: float  # for the higher level; a shared win is half
    seconds: float
    moves: str  # their hash


def options(game: AnyGame, deal: int) -> Json:
    """Deals go through both rule sets, or every pairing of the starter decks."""
    if game.name == "ethnos":
        return {"rules": RULE_SETS[deal % 2]}
    decks = list(built_in().starters)
    return {"seats": [decks[deal % len(decks)], decks[deal // len(decks) % len(decks)]]}


def duel(game: AnyGame, higher: str, lower: str, seed: int, number: int) -> Duel:
    """Each deal is played twice, with the seats swapped."""
    deal, seat = divmod(number, 2)
    secret, began, moves = derived_seed(str(seed).encode(), "ladder", deal), process_time(), sha256()
    state, rng = game.start(options(game, deal), 2, secret), generator(secret, "players", seat)
    while decision := game.decision(state):
        level = higher if decision.seat == seat else lower
        action = game.choose(game.view(state, decision.seat), level, rng)
        game.apply(state, decision.seat, action)
        moves.update(game.format(action).encode())
    result = game.result(state)
    assert result is not None
    win = (result.places[seat] == 1) / result.places.count(1)
    return Duel(win, process_time() - began, moves.hexdigest()[:12])


def duels(journal: Journal, game: AnyGame, higher: str, lower: str, seed: int, count: int) -> list[Duel]:
    play = partial(duel, game, higher, lower, seed)
    row = f"{game.name} {higher} {lower} {seed} {play(0).moves}"
    found = (journal.result(f"{row} {number}", partial(play, number)) for number in range(count))
    return [Duel(*each) for each in found if each]


def elo_gap(wins: float, games: int) -> tuple[float, float]:
    """With its variance. Half a win and half a loss are added, so that a clean sweep stays finite."""
    won, lost = wins + 0.5, games - wins + 0.5
    return 400 * log10(won / lost), (400 / 2.302585) ** 2 * (1 / won + 1 / lost)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--levels", nargs="+", metavar="LEVEL", help="only these levels' rows")
    parser.add_argument("--games", type=positive, default=200, help="for each row (default: 200)")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="then only print what is known")
    parser.add_argument("--seed", type=int, default=0, help="tune on another (default: 0)")
    parser.add_argument("--journal", type=Path, default=FOLDER / "ladder.jsonl")
    arguments = parser.parse_args()
    games = [game for game in GAMES.values() if arguments.game in (None, game.name)]
    if unknown := set(arguments.levels or ()) - {level for game in games for level in game.levels[1:]}:
        parser.error(f"no row for {', '.join(sorted(unknown))}")
    journal, missed = Journal(arguments.journal, arguments.minutes), False
    print(
        "| Game | Level | Duels | Beats the one below | Rating | Seconds a duel |\n|---|---|---|---|---|---|"
    )
    for game in games:
        rating, variance, chained = 0.0, 0.0, True  # a rating needs every row below it
        for lower, higher in pairwise(game.levels):
            wanted = higher in (arguments.levels or game.levels)
            played = duels(journal, game, higher, lower, arguments.seed, arguments.games) if wanted else []
            chained &= bool(played)
            if not played:
                if wanted:
                    print(f"| {game.title} | `{higher}` | 0 | Not yet measured | | |")
                continue
            wins, count = sum(each.win for each in played), len(played)
            gap, doubt = elo_gap(wins, count)
            rating, variance = rating + gap, variance + doubt
            (low, high), outside = interval(wins / count, count), not TARGET[0] <= wins / count <= TARGET[1]
            missed |= outside
            cells = (
                f"{wins / count:.1%} ({100 * low:.0f}-{100 * high:.0f}){', missed' if outside else ''}",
                f"{round(rating, -1):.0f} ± {round(1.96 * sqrt(variance), -1):.0f}" if chained else "",
                f"{sum(each.seconds for each in played) / count:.2f}",
            )
            print(f"| {game.title} | `{higher}` | {count} | {' | '.join(cells)} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
