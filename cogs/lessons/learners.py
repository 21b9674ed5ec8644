"""Who has lately been in a lesson. It is only in memory, so a lesson must work without it."""

from cachetools import LRUCache, TTLCache

from cogs.lessons.controls import Place

_MOST = 10_000
_ABANDONED_AFTER = 15 * 60  # seconds without a tap


class Learners:
    def __init__(self) -> None:
        self._places: TTLCache[tuple[int, int], Place] = TTLCache(_MOST, _ABANDONED_AFTER)
        self._finished = LRUCache[tuple[int, str], bool](_MOST)

    def note(self, user: int, channel_id: int, place: Place, last: bool) -> None:
        if last:
            self._places.pop((user, channel_id), None)
            self._finished[user, place.game] = True
        else:
            self._places[user, channel_id] = place

    def place(self, user: int, channel_id: int) -> Place | None:
        """Where they are in a lesson that is under way in that channel."""
        return self._places.get((user, channel_id))

    def finished(self, user: int, game: str) -> bool:
        return (user, game) in self._finished
