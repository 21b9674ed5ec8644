"""Whole seeded games between computer players."""

from functools import cache
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from engine.ethos.cards.cardset import built_in
from tests.engine.ethos.position import GAME

STARTERS = list(built_in().starters)


class Played(NamedTuple):
    state: Any
    actions: list
    events: list


def played(options, levels, seed=0, watch=None):
    state, rng = GAME.start(options, len(levels), str(seed).encode()), Random(seed)
    actions, events = [], []
    while decision := GAME.decision(state):
        seat = decision.seat
        actions.append(GAME.choose(GAME.view(state, seat), levels[seat], rng))
        events += GAME.apply(state, seat, actions[-1])
        if watch:
            watch(state)
    return Played(state, actions, events)


@cache
def normal_duels():
    """Each pairing of starters, four times over."""
    pairs = list(permutations(STARTERS, 2)) * 2
    return [played({"seats": pair}, ["normal"] * 2, seed) for seed, pair in enumerate(pairs)]
