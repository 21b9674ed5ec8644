"""The four levels."""

from random import Random

from engine.errors import Refusal, not_deciding, quoted
from engine.ethos.computer import hard, normal
from engine.ethos.rules import actions as do
from engine.ethos.rules.legal import friendly_fire, proposed, second_copy
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import View

LEVELS = ("random", "easy", "normal", "hard")
# How often `easy` plays any move but the one that it should.
_SLIPS = 0.3


def choose(view: View, level: str, rng: Random) -> do.Action:
    if level not in LEVELS:
        raise Refusal(f"Ethos has no computer player {quoted(level)}. It has: {', '.join(LEVELS)}.")
    if not view.deciding:
        raise not_deciding(over=view.board.step == "over")
    if level == "random":
        return _any_move(view, rng)
    if level == "hard":
        return hard.choose(view, rng)
    if level == "easy" and rng.random() < _SLIPS:
        return _any_move(view, rng, avoiding=(do.Sell, do.Pass, do.Build, do.Move, do.March, do.Play))
    return normal.choose(view, rng)


def _any_move(view: View, rng: Random, avoiding: tuple[type, ...] = ()) -> do.Action:
    """A kind of move first, or attacks would outnumber everything else."""
    board = view.board
    kinds: dict[type, list[do.Action]] = {}
    for action in proposed(board, view.hand, view.architecture):
        if not isinstance(action, avoiding) and not friendly_fire(board, action):
            kinds.setdefault(type(action), []).append(action)
    return next(
        action
        for actions in rng.sample(list(kinds.values()), len(kinds))
        for action in rng.sample(actions, len(actions))
        if not problem(board, view.hand, view.architecture, action) and not second_copy(board, action)
    )
