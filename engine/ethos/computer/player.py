"""Computer players. Each sees only its seat's view."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.errors import not_deciding
from engine.ethos.computer import hard, normal
from engine.ethos.computer.learner import Learner
from engine.ethos.rules import actions as do
from engine.ethos.rules.legal import friendly_fire, proposed, second_copy
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import View
from engine.levels import player_at


def choose(view: View, level: str, rng: Random) -> do.Action:
    player = player_at(level, _PLAYERS, "Ethos")
    if not view.deciding:
        raise not_deciding(over=view.board.step == "over")
    return player(view, rng)


def _any_move(view: View, rng: Random) -> do.Action:
    """A kind of move first, or attacks would outnumber everything else."""
    board = view.board
    kinds: dict[type, list[do.Action]] = {}
    for action in proposed(board, view.hand, view.architecture):
        if not friendly_fire(board, action):
            kinds.setdefault(type(action), []).append(action)
    return next(
        action
        for actions in rng.sample(list(kinds.values()), len(kinds))
        for action in rng.sample(actions, len(actions))
        if not problem(board, view.hand, view.architecture, action) and not second_copy(board, action)
    )


def _searching(share: float, view: View, rng: Random) -> do.Action:
    """`hard` for that share of its decisions, and `normal` for the rest."""
    return (hard.choose if rng.random() < share else normal.choose)(view, rng)


# benchmarks/ladder.py measures each against the one before.
_PLAYERS: dict[str, Callable[[View, Random], do.Action]] = {
    "random": _any_move,
    "novice": Learner(overlooks=0.85).choose,
    "novice+": Learner(overlooks=0.805).choose,
    "beginner": Learner(overlooks=0.755).choose,
    "beginner+": Learner(overlooks=0.7).choose,
    "easy": Learner(overlooks=0.62).choose,
    "easy+": Learner(overlooks=0.525).choose,
    "fair": Learner(overlooks=0.41).choose,
    "fair+": Learner(overlooks=0.26).choose,
    "normal": normal.choose,
    "normal+": partial(_searching, 0.13),
    "skilled": partial(_searching, 0.42),
    "hard": hard.choose,
}
LEVELS = tuple(_PLAYERS)
