"""Seeded games, played through the interface alone, with every position kept."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from engine.games import GAMES

# The options to try for each game, where the defaults do not cover it.
OPTIONS = {"ethnos": [{"rules": "reference"}, {"rules": "published"}]}


class Table(NamedTuple):
    name: str
    variant: int
    seats: int

    @property
    def game(self):
        return GAMES[self.name]

    @property
    def options(self):
        return OPTIONS.get(self.name, [{}])[self.variant]

    def start(self, seed=b""):
        return self.game.start(self.options, self.seats, str(self).encode() + seed)

    def __str__(self):
        return f"{self.name}-{self.variant}-{self.seats}"


def _tables():
    for name, game in GAMES.items():
        for variant in range(len(OPTIONS.get(name, [{}]))):
            for seats in game.seats:
                yield Table(name, variant, seats)


TABLES = list(_tables())


class Step(NamedTuple):
    state: Any  # before the action; copy it before changing it
    decision: Any
    view: Any
    action: Any
    events: Any


@cache
def playout(table):
    """One game's steps and final state. Random moves reach odd corners; sensible ones, big plays."""
    game, state, rng = table.game, table.start(), Random(str(table))
    steps = []
    while decision := game.decision(state):
        assert len(steps) < 20_000, "the game does not end"
        before, view = game.copy(state), game.view(state, decision.seat)
        action = game.choose(view, rng.choice(("random", "easy", "normal")), rng)
        steps.append(Step(before, decision, view, action, game.apply(state, decision.seat, action)))
    return steps, state


def some_steps(table, count):
    """About so many steps from all through the game, and the first of each kind of decision."""
    steps, _ = playout(table)
    firsts = {step.decision.kind: step for step in reversed(steps)}
    return [*firsts.values(), *Random(count).sample(steps, min(count, len(steps)))]
