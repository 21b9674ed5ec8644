"""Computer players. Each sees only its seat's view."""

from random import Random

from engine.ethnos.actions import Action
from engine.ethnos.legal import legal
from engine.ethnos.state import View

LEVELS = ("random",)


def choose(view: View, level: str, rng: Random) -> Action:
    # A kind of move first: bands outnumber everything else, and only draws end an Age.
    kinds: dict[type, list[Action]] = {}
    for action in legal(view):
        kinds.setdefault(type(action), []).append(action)
    return rng.choice(rng.choice(list(kinds.values())))
