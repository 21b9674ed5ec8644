"""Games' states to and from their stored form. One move opens its game several times, to show it."""

from typing import Any

from cachetools import LRUCache

from engine.game import AnyGame, Saved

# Each table's latest, beside all that was stored, so that it can never be out of date.
_latest: LRUCache[tuple[str, int], tuple[Saved, Any]] = LRUCache(400)


def load(game: AnyGame, table_id: int, saved: Saved) -> Any:
    """A copy of its own. Raises DamagedSave."""
    known, state = _latest.get((game.name, table_id), (None, None))
    if known != saved:
        state = game.load(saved)
        _latest[game.name, table_id] = saved, state
    return game.copy(state)


def dump(game: AnyGame, table_id: int, state: Any) -> Saved:
    saved = game.dump(state)
    _latest[game.name, table_id] = saved, game.copy(state)
    return saved
