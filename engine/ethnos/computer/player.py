"""Computer players. Each sees only its seat's view."""

from collections.abc import Callable
from random import Random

from engine.errors import not_deciding
from engine.ethnos.computer import planner, search
from engine.ethnos.computer.learner import Learner
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.legal import legal
from engine.ethnos.rules.state import View
from engine.levels import player_at


def choose(view: View, level: str, rng: Random) -> Action:
    player = player_at(level, _PLAYERS, "Ethnos")
    if not view.deciding:
        raise not_deciding(over=view.board.step == "over")
    return player(view, rng)


def _random(view: View, rng: Random) -> Action:
    # A kind of move first: bands outnumber everything else, and only draws end an Age.
    kinds: dict[type, list[Action]] = {}
    for action in legal(view):
        kinds.setdefault(type(action), []).append(action)
    return rng.choice(rng.choice(list(kinds.values())))


# benchmarks/ladder.py measures each against the one before.
_PLAYERS: dict[str, Callable[[View, Random], Action]] = {
    "random": _random,
    "novice": Learner(waits_for=(7, 7), notices=0).choose,
    "novice+": Learner(waits_for=(3, 4), notices=0).choose,
    "beginner": Learner(notices=0).choose,
    "beginner+": Learner(notices=0.18).choose,
    "easy": Learner().choose,
    "easy+": Learner(plans=0.25).choose,
    "fair": Learner(plans=0.6).choose,
    "normal": planner.choose,
    "hard": search.choose,
}
LEVELS = tuple(_PLAYERS)
