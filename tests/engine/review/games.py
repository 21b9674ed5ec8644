"""Short games to review, and a coach whose every opinion is known."""

import json
from functools import cache
from itertools import pairwise
from random import Random

from engine.coach import Line, Stake
from engine.ethnos.rules.actions import Band
from engine.games import GAMES
from engine.record import write_record
from engine.review.mistakes import Mistake, advance_search, mistakes, start_search
from engine.review.reasons import Reason
from engine.review.timeline import Timeline, Transcript


@cache
def played(name, seats=2, moves=10_000, level="easy", **options):
    """The record of a computer game, or of its first moves."""
    game, rng, made = GAMES[name], Random(1), []
    state = game.start(options, seats, b"review")
    while len(made) < moves and (decision := game.decision(state)):
        action = game.choose(game.view(state, decision.seat), level, rng)
        game.apply(state, decision.seat, action)
        made.append(game.format(action))
    return write_record(game, state, [f"Player {seat + 1}" for seat in range(seats)], made)


@cache
def chronicled(*args, **options):
    return Timeline(Transcript(played(*args, **options)))


def with_moves(record, moves):
    kept = {key: value for key, value in json.loads(record).items() if key != "result"}
    return json.dumps(kept | {"moves": moves}).encode()


def planted(timeline, record, position, blunder):
    moves = [move.text for move in timeline.moves[:position]]
    return Timeline(Transcript(with_moves(record, [*moves, blunder])))


def ethnos_blunder():
    """Holding the game's largest band, a player lays down one card of it and gives the rest away."""
    record, game = played("ethnos", level="normal"), chronicled("ethnos", level="normal")
    bands = {at: action for at in range(game.end) if isinstance(action := game.choice(at)[1], Band)}
    position = max(bands, key=lambda at: bands[at].size)
    return planted(game, record, position, game.game.format(Band(bands[position].leader)))


def ethos_blunder():
    """With a whole turn's building to do, a player ends the turn."""
    record, game = played("ethos", 2, 50, level="normal"), chronicled("ethos", 2, 50, level="normal")
    position, _ = max(pairwise(game.stops), key=lambda turn: turn[1] - turn[0])
    return planted(game, record, position, "end")


def verdicts(timeline, coach, effort, unjudged=(), piece=float("inf")):
    search = start_search(timeline, frozenset(unjudged), effort)
    while not search.done:
        search = advance_search(search, timeline, coach, piece)
    return mistakes(search, coach)


def line(view, points, **stakes):
    """That leaves the deciding seat so many points above an even chance, and its rivals the rest."""
    seats, own = view.board.setup.seats, 0.5 + points / 100
    chances = [own if seat == view.seat else (1 - own) / (seats - 1) for seat in range(seats)]
    return Line(chances, lambda: {Stake(kind, 2): count for kind, count in stakes.items()})


def costly(timeline, position, better, kind="bands"):
    """A verdict that a test wants to see told."""
    seat, seats = timeline.moves[position].seat, range(len(timeline.players))
    before, after = (tuple(own if each == seat else 0.1 for each in seats) for own in (0.5, 0.38))
    return Mistake(position, seat, better, before, after, 1, (Reason(Stake(kind, 2), 1, 4),))


class NoisyCoach:
    """For Ethnos. Every move is as good as any other, except by `gaps`: how much one costs, by turn."""

    material = 1.0

    def __init__(self, gaps=(), noise=5, salt=0):
        self.gaps, self.noise, self.salt = dict(gaps), noise, salt

    def shortlist(self, view, rng):
        return ["best", "second", "third"]

    def forecast(self, view, actions, rng, samples):
        rng, gap = Random(rng.random() + self.salt), self.gaps.get(view.board.turn, 0)
        gap *= view.board.step == "turn"
        luck = [rng.gauss(0, 50) for _ in range(samples)]  # swamps every gap, unless samples are paired
        return [
            [line(view, shared + rng.gauss(0, self.noise) + gap * (action == "best")) for shared in luck]
            for action in actions
        ]
