"""The time that counts. Every clock and timer leaves out the time when players could not reach the bot."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from club.people.person import Span


@dataclass(frozen=True)
class Outages:
    past: Sequence[Span] = ()  # oldest first, and apart from each other
    others: tuple[Span, ...] = ()  # in any order. One that is still going on ends a little after now

    def including(self, spans: Iterable[Span]) -> "Outages":
        return Outages(self.past, (*self.others, *spans))

    def counted(self, since: float) -> Iterator[Span]:
        """Each stretch of time that counts, from `since` on. The last has no end."""
        first = bisect_right(self.past, since, key=lambda span: span[1])
        for start, end in sorted([*self.past[first:], *self.others]):
            if start > since:
                yield since, start
            since = max(since, end)
        yield since, inf

    def after(self, since: float, seconds: float) -> float:
        """When a timer started at `since` runs out. A new outage moves that, so ask again then."""
        for start, end in self.counted(since):
            if seconds <= end - start:
                break
            seconds -= end - start
        return start + seconds

    def lost(self, since: float, until: float) -> float:
        """The seconds between those moments that do not count."""
        lost = 0.0
        for start, end in self.counted(since):
            lost += max(0, min(start, until) - since)
            since = end
        return lost
