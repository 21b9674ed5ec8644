"""Games' states to and from their stored form. One move opens its game several times, to show it."""

from typing import Any

from cachetools import LRUCache

from engine.game import AnyGame, Saved

# By all that was stored, so that one can never be out of date. Only copies are given out.
_recent: LRUCache[tuple[str, Saved], Any] = LRUCache(400)


def load(game: AnyGame, saved: Saved) -> Any:
    """Raises DamagedSave."""
    if (state := _recent.get((game.name, saved))) is None:
        state = _recent[game.name, saved] = game.load(saved)
    return game.copy(state)


def dump(game: AnyGame, state: Any) -> Saved:
    saved = game.dump(state)
    _recent[game.name, saved] = game.copy(state)
    return saved
