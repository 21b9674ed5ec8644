"""A game that has been played, open at any move. A position's number is the count of moves before it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from engine.game import Event
from engine.record import read_record

T = TypeVar("T")


class Transcript(Struct, frozen=True):
    """All that a review is made from, small enough to hand to another process."""

    record: bytes
    unjudged: frozenset[int] = frozenset()  # positions at which the computer chose
    resignations: tuple[tuple[int, int], ...] = ()  # the position and the seat: a record does not say when


class Move(NamedTuple):
    seat: int
    text: str
    events: Sequence[Event]


class Timeline:
    """Nothing changes one once it is made, so threads may share it."""

    def __init__(self, transcript: Transcript) -> None:
        """Raises BadRecord."""
        replay = read_record(transcript.record)
        game, state = replay.game, replay.state
        self.game, self.players, self._resignations = game, replay.players, transcript.resignations
        self.moves: list[Move] = []
        # Only each turn's opening state is kept. The rest are a few moves away.
        self._states: dict[int, Any] = {}
        self._resign(state, 0)
        turn, decision = None, game.decision(state)
        before = game.copy(state)
        for position, events in enumerate(replay.play()):
            assert decision is not None
            if decision.turn != turn:
                self._states[position], turn = before, decision.turn
            self.moves.append(Move(decision.seat, replay.moves[position], events))
            self._resign(state, position + 1)
            decision = game.decision(state)
            if decision and decision.turn != turn:
                before = game.copy(state)
        self.end = len(self.moves)
        self._states[self.end] = state
        self.stops = list(self._states)  # where each turn begins, and then the end
        self.turns = len(self.stops) - 1
        self.result = game.result(state)

    def _resign(self, state: Any, position: int) -> None:
        for seat in (seat for at, seat in self._resignations if at == position):
            self.game.resign(state, seat)

    def state(self, position: int) -> Any:
        game, start = self.game, self.stops[bisect_right(self.stops, position) - 1]
        state = game.copy(self._states[start])
        for at in range(start, position):
            seat, text, _ = self.moves[at]
            game.apply(state, seat, game.parse(text, game.view(state, seat)))
            self._resign(state, at + 1)
        return state

    def view(self, position: int, seat: int | None = None) -> Any:
        return self.game.view(self.state(position), seat)

    def choice(self, position: int) -> tuple[Any, Any]:
        """What the deciding seat could see there, and what it did."""
        move = self.moves[position]
        view = self.view(position, move.seat)
        return view, self.game.parse(move.text, view)

    def events(self, start: int, stop: int) -> list[Event]:
        return [event for move in self.moves[start:stop] for event in move.events]

    def resigned(self, position: int) -> set[int]:
        return {seat for at, seat in self._resignations if at <= position}

    def turn(self, position: int) -> int:
        """The turn that is being played there, from 1. The end counts as part of the last."""
        return min(bisect_right(self.stops, position), self.turns)

    def turns_on(self, position: int, turns: int) -> int:
        """The start of a later turn, or with a negative count an earlier one, as far as the game goes."""
        here = bisect_right(self.stops, position) - 1 if turns > 0 else bisect_left(self.stops, position)
        return self.stops[max(0, min(here + turns, self.turns))]


@lru_cache(maxsize=2)
def timeline_of(transcript: Transcript) -> Timeline:
    """For work that comes in pieces, each of which would otherwise replay the game."""
    return Timeline(transcript)


def thinned(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly spaced, with the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[at * (len(items) - 1) // (most - 1)] for at in range(most)]
