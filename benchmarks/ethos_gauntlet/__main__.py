"""Whether Ethos rewards playing it: fixed plans, the starters and the best decks found, against targets.

    python -m benchmarks.ethos_gauntlet [PART ...] [--games 200] [--hard-games 50] [--seed 0] [--journal FILE]

Rows are printed as they finish. Every game's outcome goes into the journal, so a run that was stopped
goes on from where it was. Delete the journal after any change to the rules, cards or players.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil
from pathlib import Path
from statistics import fmean, median

from benchmarks.ethos_gauntlet.games import Outcome, Run, Seat, deck_named
from benchmarks.ethos_gauntlet.lock import turns_lost
from benchmarks.ethos_gauntlet.plans import AT_HOME, PLANS
from benchmarks.ethos_gauntlet.search import search
from benchmarks.figures import interval, positive
from benchmarks.journal import FOLDER, Journal
from engine.ethos.cards.cardset import built_in
from engine.ethos.decks.decklist import write_deck
from engine.ethos.rules.versions import FIRST, LATEST

STARTERS = list(built_in().starters.values())
_LONG = 40  # rounds


class Gauntlet:
    def __init__(self, run: Run, games: int, hard_games: int, search_games: int) -> None:
        self.run, self.games, self.hard_games, self.search_games = (
            run,
            games,
            hard_games,
            search_games,
        )
        self.missed = False

    def _rate(self, wins: Sequence[float], least: float = 0, most: float = 1) -> str:
        rate = fmean(wins)
        low, high = interval(rate, len(wins))
        return self._judged(f"{rate:.1%} ({100 * low:.0f}-{100 * high:.0f})", least <= rate <= most)

    def _judged(self, figure: str, met: bool) -> str:
        self.missed |= not met
        return figure if met else f"**{figure}, missed**"

    def _duels(self, plan: str, rival: str, mode: str, games: int) -> list[Outcome]:
        """The plan is seat 0. Whoever has no deck of their own takes each starter in turn."""

        def seat(player: str, turn: int) -> Seat:
            own = PLANS[player].deck if player in PLANS else None
            return Seat(player, deck_named(own) if own else STARTERS[turn % len(STARTERS)])

        return [
            self.run.play([seat(plan, number // len(STARTERS)), seat(rival, number)], mode, number)
            for number in range(games)
        ]

    def plans(self) -> None:
        _heading(
            "Plan against `normal`", "Wins in Conquest (at most 45%)", "In a Point Match", "Median rounds"
        )
        for plan in PLANS:
            modes = [self._duels(plan, "normal", mode, self.games) for mode in ("conquest", "points")]
            rates = (self._rate([game.wins[0] for game in games], most=0.45) for games in modes)
            _row(plan, *rates, f"{median(game.rounds for game in modes[0]):g}")

    def length(self) -> None:
        _heading(
            "At home", "Past round 40 against `normal` (at most 5%)", "Last round against itself (at most 40)"
        )
        for plan in AT_HOME:
            long = [game.rounds > _LONG for game in self._duels(plan, "normal", "conquest", self.games)]
            last = max(game.rounds for game in self._duels(plan, plan, "conquest", self.games))
            _row(plan, self._rate(long, most=0.05), self._judged(str(last), last <= _LONG))

    def lock(self) -> None:
        lost = turns_lost(LATEST)
        _heading("Lock", "Most turns running that they lose (at most 1)", "By version 1's rules")
        _row(
            "Ten Ash Raiders, Entangled in every turn",
            self._judged(str(lost), lost <= 1),
            str(turns_lost(FIRST)),
        )

    def _round_robin(self, level: str, games: int, least: float) -> None:
        """`games` for each pairing, each on deals of its own."""
        wins: dict[str, list[float]] = defaultdict(list)
        played = []
        against: dict[tuple[str, str], float] = {}
        for pairing, decks in enumerate(combinations(STARTERS, 2)):
            seats, numbers = (
                [Seat(level, deck) for deck in decks],
                range(pairing * games, (pairing + 1) * games),
            )
            duels = [self.run.play(seats, "conquest", number) for number in numbers]
            played += duels
            for seat, deck in enumerate(decks):
                wins[deck.name] += [duel.wins[seat] for duel in duels]
                against[deck.name, decks[1 - seat].name] = fmean(duel.wins[seat] for duel in duels)
        _heading(
            f"Under `{level}`", f"Wins ({100 * least:.0f}-{1 - least:.0%})", *(f"v {name}" for name in wins)
        )
        for name in wins:
            rates = ("" if name == other else f"{against[name, other]:.0%}" for other in wins)
            _row(name, self._rate(wins[name], least, 1 - least), *rates)
        first, rounds = (
            self._rate([game.wins[game.first] for game in played]),
            median(g.rounds for g in played),
        )
        print(f"\nThe first player wins {first} of {len(played):,} duels. The median is {rounds:g} rounds.")

    def starters(self) -> None:
        self._round_robin("normal", self.games, 0.4)

    def crowds(self) -> None:
        _heading("Wins under `normal` (at most 1.5 times par)", *(deck.name for deck in STARTERS))
        for size in (3, 4):
            tables, wins = list(permutations(STARTERS, size)), defaultdict(list)
            # Enough that each starter plays `games` of them.
            for number in range(ceil(self.games * len(STARTERS) / size)):
                decks = tables[number % len(tables)]
                game = self.run.play([Seat("normal", deck) for deck in decks], "conquest", number)
                for deck, win in zip(decks, game.wins, strict=True):
                    wins[deck.name].append(win)
            rates = (self._rate(wins[deck.name] or [0], most=1.5 / size) for deck in STARTERS)
            _row(f"{size} seats, where par is {1 / size:.0%}", *rates)

    def decks(self) -> None:
        _heading("Best deck found from", "Wins against the starters (at most 65%)")
        found = []
        for start in (*STARTERS, deck_named("two-cultures")):
            found.append(deck := search(start, self.search_games, self.run))
            rivals = (Seat("normal", STARTERS[number % len(STARTERS)]) for number in range(self.games))
            games = [
                self.run.play([Seat("normal", deck), rival], "conquest", n) for n, rival in enumerate(rivals)
            ]
            _row(start.name, self._rate([game.wins[0] for game in games], most=0.65))
        for deck in found:
            print(f"\n# {deck.name}\n{write_deck(deck)}")

    def hard_plans(self) -> None:
        _heading("`hard` against", "Wins in Conquest (at least 85%)")
        for plan in PLANS:
            games = self._duels(plan, "hard", "conquest", self.hard_games)
            _row(plan, self._rate([game.wins[1] for game in games], least=0.85))

    def hard_starters(self) -> None:
        self._round_robin("hard", ceil(self.hard_games / (len(STARTERS) - 1)), 0.35)


PARTS = ("plans", "length", "lock", "starters", "crowds", "decks", "hard_plans", "hard_starters")


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--games", type=positive, default=200, help="for a row")
    parser.add_argument("--hard-games", type=positive, default=50, help="for a row with `hard`")
    parser.add_argument("--search-games", type=positive, default=1600, help="for each deck that is sought")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--journal", type=Path, default=FOLDER / "ethos-gauntlet.jsonl")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    run = Run(arguments.seed, Journal(arguments.journal))
    gauntlet = Gauntlet(run, arguments.games, arguments.hard_games, arguments.search_games)
    for part in arguments.parts or PARTS:
        getattr(gauntlet, part)()
    return int(gauntlet.missed)


if __name__ == "__main__":
    raise SystemExit(main())
