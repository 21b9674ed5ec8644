"""How often each Ethnos computer player wins at four seats: python -m benchmarks.computer_players"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from benchmarks.figures import interval, positive
from engine.chance import derived_seed, generator
from engine.ethnos.computer.planner import best_to_keep
from engine.ethnos.computer.worth import lead_over_rivals
from engine.ethnos.game import Ethnos
from engine.ethnos.rules.actions import Action, Discard, Draw, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.bands import band_glory, band_of, groups, kingdom_choices, leaders, marker_for
from engine.ethnos.rules.cards import COLOURS, WILD, fits
from engine.ethnos.rules.legal import can_recruit
from engine.ethnos.rules.state import RULE_SETS, View

ETHNOS = Ethnos()
SEATS = 4
# A player, its three rivals, and the share of games that it should win. Par is 25%.
MATCHES = (
    ("hard", "yardstick", 0.80),
    ("hard", "normal", 0.55),
    ("normal", "yardstick", 0.35),
    ("normal", "easy", 0.45),
    ("easy", "random", 0.50),
)


def yardstick(view: View, rng: Random) -> Action:
    """A rule of thumb: the largest band that places a marker; else a rich band; else collect; else draw."""
    board, hand = view.board, view.hand
    match board.step:
        case "keep":
            return Keep(best_to_keep(hand, board.owed))
        case "place":
            return Place(max(COLOURS, key=lambda colour: sum(board.setup.tokens[colour])))
        case "horde":
            return Pillage()
    bands = [
        band_of(cards, leader, to)
        for cards in groups(hand).values()
        for leader in leaders(cards)
        for to in kingdom_choices(board.setup, leader)
    ]
    rng.shuffle(bands)
    if placing := [band for band in bands if marker_for(board, board.seat, band)]:
        return max(placing, key=lambda band: band.size)
    must_play = board.step == "centaur" or not can_recruit(board, hand)
    enough = 0 if must_play else 3 if view.deck_size <= 6 else 6 if view.deck_size <= 10 else 10
    richest = max(bands, key=lambda band: band_glory(board.setup, band), default=None)
    if richest and band_glory(board.setup, richest) >= enough:
        return richest
    if must_play:
        return Pass() if board.step == "centaur" else Discard()
    kinds = Counter(kind for card in hand if card != WILD for kind in card.split())
    commonest = [kind for kind, count in kinds.items() if count == max(kinds.values())]
    matching = [card for card in board.face_up if any(fits(card, kind) for kind in commonest)]
    return Take(rng.choice(matching)) if matching else Draw()


class Outcome(NamedTuple):
    win: float  # a shared first place is shared out
    lead: float  # in Glory, over the average rival
    seconds: list[float]  # for each move


def play(levels: Sequence[str], measured: int, rules: str, seed: bytes) -> Outcome:
    """One game, as it went for the seat `measured`."""
    state, rng = ETHNOS.start({"rules": rules}, len(levels), seed), generator(seed, "computer")
    seconds = []
    while decision := ETHNOS.decision(state):
        view, level = ETHNOS.view(state, decision.seat), levels[decision.seat]
        began = process_time()
        action = yardstick(view, rng) if level == "yardstick" else ETHNOS.choose(view, level, rng)
        if decision.seat == measured:
            seconds.append(process_time() - began)
        ETHNOS.apply(state, decision.seat, action)
    result = ETHNOS.result(state)
    assert result is not None
    lead = lead_over_rivals(result.scores, measured)
    return Outcome((result.places[measured] == 1) / result.places.count(1), lead, seconds)


def measure(player: str, rival: str, rules: str, seats: int, games: int, seed: int) -> list[Outcome]:
    outcomes, stderr = [], Console(stderr=True)
    label = f"{player} against {rival}, {rules}"
    for number in track(range(games), label, console=stderr, transient=True, disable=not stderr.is_terminal):
        seat = number % seats
        levels = [player if other == seat else rival for other in range(seats)]
        outcomes.append(play(levels, seat, rules, derived_seed(str(seed).encode(), "benchmark", number)))
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=200, help="for each row (default: 200)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seats", type=int, default=SEATS, choices=ETHNOS.seats, help="targets are for 4")
    parser.add_argument("--player", choices=ETHNOS.levels[1:], help="only this level's rows")
    parser.add_argument("--rival", choices=[rival for _, rival, _ in MATCHES[1:]], help="only against this")
    parser.add_argument("--rules", choices=RULE_SETS, help="only this rule set's rows")
    arguments = parser.parse_args()
    missed = False
    print("| Player | Against | Rules | Wins | 95% interval | Target | Lead | ms a move: mean, 95th, most |")
    print("|---|---|---|---|---|---|---|---|")
    for (player, rival, target), rules in product(MATCHES, RULE_SETS):
        asked = zip((arguments.player, arguments.rival, arguments.rules), (player, rival, rules), strict=True)
        if any(only not in (None, value) for only, value in asked):
            continue
        outcomes = measure(player, rival, rules, arguments.seats, arguments.games, arguments.seed)
        rate, lead = fmean(game.win for game in outcomes), fmean(game.lead for game in outcomes)
        times = sorted(1000 * seconds for game in outcomes for seconds in game.seconds)
        low, high = interval(rate, arguments.games)
        verdict = "" if arguments.seats != SEATS else f"{target:.0%}{', missed' if rate < target else ''}"
        missed |= verdict.endswith("missed")
        print(
            f"| {player} | {rival} | {rules} | {rate:.1%} | {low:.1%}-{high:.1%} | {verdict} | {lead:.1f} "
            f"| {fmean(times):.1f}, {times[len(times) * 95 // 100]:.0f}, {times[-1]:.0f} |",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
