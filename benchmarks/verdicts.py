"""Whether the better move in a review's verdicts really is better: python -m benchmarks.verdicts

Games between middling levels are reviewed. From each verdict, `normal` plays both moves on to the end of the
game in many guessed deals. The move with more wins is ahead; with as many, the one with the larger lead.
Stop it when you like: the next run goes on from there. Delete the journal after changing a game or its coach.
"""

import argparse
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.figures import interval, positive
from benchmarks.journal import FOLDER, Journal
from benchmarks.ladder import options
from engine.chance import derived_seed, generator
from engine.game import AnyGame
from engine.games import GAMES
from engine.record import write_record
from engine.review.review import advance
from engine.review.timeline import Transcript, timeline_of

TARGET = 0.8
LEVELS = ("easy", "easy+", "fair")
SEATS = {"ethnos": (2, 2, 4), "ethos": (2,)}


def played(game: AnyGame, seed: int, number: int) -> Transcript:
    secret, moves = derived_seed(str(seed).encode(), "verdicts", number), []
    rng, seats = generator(secret, "players"), SEATS[game.name][number % len(SEATS[game.name])]
    # Across the sixteen pairings of decks, five at a time.
    state, level = game.start(options(game, 5 * number + 1), seats, secret), rng.choice(LEVELS)
    while decision := game.decision(state):
        action = game.choose(game.view(state, decision.seat), level, rng)
        game.apply(state, decision.seat, action)
        moves.append(game.format(action))
    return Transcript(write_record(game, state, [level] * seats, moves))


def verdicts(transcript: Transcript) -> list[tuple[int, list[str], float]]:
    """Each one's position, its better move with any that should follow, and its cost."""
    draft, notation = None, timeline_of(transcript).game.format
    while draft is None or draft.review is None:
        draft = advance(transcript, draft)
    return [
        (each.position, list(map(notation, (each.better, *each.continuation))), each.cost)
        for each in draft.review.mistakes
    ]


def played_on(game: AnyGame, view: Any, moves: list[str], secret: bytes) -> tuple[float, float]:
    """The seat's share of the win, and its lead over its best rival."""
    state, seat = game.sample(view, Random(secret)), view.seat
    for move in moves:
        game.apply(state, seat, game.parse(move, game.view(state, seat)))
    turn = None
    while decision := game.decision(state):
        if decision.turn != turn:  # so that luck stays alike after both moves
            turn, rng = decision.turn, generator(secret, "turn", decision.turn)
        game.apply(state, decision.seat, game.choose(game.view(state, decision.seat), "normal", rng))
    result = game.result(state)
    assert result is not None
    best_rival = max(score for other, score in enumerate(result.scores) if other != seat)
    return (result.places[seat] == 1) / result.places.count(1), result.scores[seat] - best_rival


def gains(transcript: Transcript, position: int, better: list[str], deals: int) -> list[float]:
    """What the better move adds to the share of wins, and to the lead."""
    timeline = timeline_of(transcript)
    view, _ = timeline.choice(position)
    secrets = [derived_seed(b"played on", str(position), deal) for deal in range(deals)]
    ours, theirs = (
        map(fmean, zip(*(played_on(timeline.game, view, moves, secret) for secret in secrets), strict=True))
        for moves in ([timeline.moves[position].text], better)
    )
    return [after - before for before, after in zip(ours, theirs, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--games", type=positive, default=20, help="to review, of each kind (default: 20)")
    parser.add_argument("--deals", type=positive, default=40, help="for each move (default: 40)")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="then only print what is known")
    parser.add_argument("--seed", type=int, default=0, help="tune on another (default: 0)")
    parser.add_argument("--journal", type=Path, default=FOLDER / "verdicts.jsonl")
    arguments = parser.parse_args()
    journal, deals, missed = Journal(arguments.journal, arguments.minutes), arguments.deals, False
    print("| Game | Verdicts | Better move ahead | Mean cost stated | Mean gain played on |")
    print("|---|---|---|---|---|")
    for game in (game for game in GAMES.values() if arguments.game in (None, game.name)):
        checked = []
        for number in range(arguments.games):
            transcript, key = played(game, arguments.seed, number), f"{game.name} {arguments.seed} {number}"
            for position, better, cost in journal.result(key, partial(verdicts, transcript)) or ():
                check = partial(gains, transcript, position, better, deals)
                if found := journal.result(f"{key} {position} {deals}", check):
                    checked.append((found > [0, 0], cost, 100 * found[0]))
        if not checked:
            print(f"| {game.title} | 0 | Not yet measured | | |")
            continue
        ahead, cost, gain = map(fmean, zip(*checked, strict=True))
        low, high = interval(ahead, len(checked))
        missed |= ahead < TARGET
        share = f"{ahead:.0%} ({100 * low:.0f}-{100 * high:.0f}){', missed' if ahead < TARGET else ''}"
        print(
            f"| {game.title} | {len(checked)} | {share} | {cost:.0f} points | {gain:.0f} points |", flush=True
        )
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
