"""What a review and an animation cost, and whether weaker players are found to have lost more.

python -m benchmarks.reviews
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import mean
from time import process_time

from engine.games import GAMES
from engine.players import Name
from engine.record import write_record
from engine.review.review import advance
from engine.review.timeline import Transcript, timeline_of
from render.review.animation import AnimationDraft, add_frames

LEVELS = ("random", "easy", "normal", "hard")
TABLES = (
    ("ethnos", LEVELS),
    ("ethnos", ("easy", "normal") * 3),
    ("ethos", ("easy", "normal")),
    ("ethos", LEVELS),
    ("ethos", ("easy", "normal") * 3),
)


def played(name: str, levels: Sequence[str]) -> Transcript:
    game, rng, moves = GAMES[name], Random(1), []
    state = game.start({}, len(levels), b"reviews")
    while decision := game.decision(state):
        action = game.choose(game.view(state, decision.seat), levels[decision.seat], rng)
        game.apply(state, decision.seat, action)
        moves.append(game.format(action))
    return Transcript(write_record(game, state, levels, moves))


def main() -> None:
    for name, levels in TABLES:
        transcript, draft, animated = played(name, levels), None, AnimationDraft()
        began = process_time()
        while draft is None or draft.review is None:
            draft = advance(transcript, draft)
        reviewed = process_time()
        while animated.progress < 1:
            animated = add_frames(transcript, [Name(level) for level in levels], animated)
        print(f"{name}, {len(levels)} seats, {timeline_of(transcript).end} moves")
        print(f"  review {reviewed - began:.0f} s")
        print(f"  animation {process_time() - reviewed:.0f} s, {len(animated.gif_bytes) / 1e6:.1f} MB")
        costs = defaultdict(list)
        for seat, level in enumerate(levels):
            costs[level].append(sum(found.cost for found in draft.review.mistakes if found.seat == seat))
        shown = ", ".join(f"{level} {mean(own):.0f}" for level, own in costs.items())
        print(f"  cost of the decisions shown, in points of winning chance: {shown}", flush=True)


if __name__ == "__main__":
    main()
