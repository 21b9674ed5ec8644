"""A player's clock. It runs while the game waits for them, except when they or the bot are excused."""

from collections.abc import Iterator
from dataclasses import dataclass

from club.people.person import Person
from club.tables.table import Handover, Table
from club.timing.outages import Outages
from club.timing.pace import HOUR
from club.timing.schedule import quiet_spans

MAX_QUIET = 12 * HOUR


@dataclass
class Clock:
    table: Table
    handover: Handover
    person: Person
    outages: Outages

    @property
    def limit(self) -> float:
        return self.table.pace.allowance + self.table.seats[self.handover.seat].bank

    @property
    def reminder(self) -> float:
        """When the bank starts to drain; with little left in it, earlier."""
        return min(self.table.pace.allowance, self.limit * 0.75)

    def catch_up(self, now: float) -> None:
        """Put the time since the clock was last read on it."""
        handover = self.handover
        if handover.since is None:
            return
        for start, end, asleep in self._stretches(handover.since):
            if start >= now:
                break
            if asleep:
                handover.slept += min(end, now) - start
            else:
                handover.used += min(end, now) - start
        handover.since = max(now, handover.since)

    def reaches(self, seconds: float, since: float) -> float:
        """The moment at which the clock will show `seconds`, if it runs on from `since`."""
        left = max(0.0, seconds - self.handover.used)
        for start, end, asleep in self._stretches(since):
            if not asleep:
                if left <= end - start:
                    return start + left
                left -= end - start
        raise AssertionError("the last stretch has no end")

    def next_reading(self, now: float) -> float:
        """When the reminder or the deadline is due."""
        return self.reaches(self.limit if self.handover.reminded else self.reminder, now)

    def _stretches(self, since: float) -> Iterator[tuple[float, float, bool]]:
        """Time from `since` on, less outages and time away, cut where quiet hours begin and end."""
        if self.table.pace.kind == "live":
            # The others are sitting there, so only an outage stops a live clock.
            yield from ((start, end, False) for start, end in self.outages.counted(since))
            return
        # As much as the longest quiet hours could give, so moving them along gains nothing.
        excusable = self.limit + MAX_QUIET + HOUR - self.handover.slept
        for at, end in self.outages.including(self.person.away).counted(since):
            for asleep, awake in quiet_spans(self.person, at):
                if asleep >= end or excusable <= 0:
                    break
                asleep = max(asleep, at)
                awake = min(awake, end, asleep + excusable)
                if at < asleep:
                    yield at, asleep, False
                yield asleep, awake, True
                excusable -= awake - asleep
                at = awake
            if at < end:
                yield at, end, False


def is_running(table: Table) -> bool:
    """Nobody loses time over a board that they could not see."""
    waiting = table.waiting
    return waiting is not None and waiting.shown and table.pace.timed and table.send_failure is None


def deadline(table: Table, people: dict[int, Person], outages: Outages, now: float) -> float | None:
    """When the computer will move for whoever the game waits for."""
    waiting = table.waiting
    if waiting is None or not table.pace.timed:
        return None
    clock = Clock(table, waiting, people[waiting.user], outages)
    return clock.reaches(clock.limit, now if waiting.since is None else waiting.since)
