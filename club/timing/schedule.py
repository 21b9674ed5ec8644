"""When a person is not to be disturbed: their quiet hours, in their own time zone, and time away."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from club.people.person import Person, Span
from club.timing.offsets import time_zone

DIGEST_MINUTE = 9 * 60


def _local_date(person: Person, at: float) -> date:
    return datetime.fromtimestamp(at, time_zone(person.zone)).date()


def _instant(person: Person, day: date, minute: int) -> float:
    # By the wall clock, so that a night is an hour shorter or longer when the clocks change.
    return datetime.combine(day, time(*divmod(minute, 60)), time_zone(person.zone)).timestamp()


def quiet_spans(person: Person, after: float) -> Iterator[Span]:
    """Each stretch of quiet hours that ends after that moment, without end."""
    if person.quiet is None:
        return
    start, end = person.quiet
    day = _local_date(person, after) - timedelta(days=1)
    while True:
        span = _instant(person, day, start), _instant(person, day + timedelta(days=end < start), end)
        if span[1] > max(after, span[0]):
            yield span
        day += timedelta(days=1)


def away_until(person: Person, now: float) -> float | None:
    return next((end for start, end in person.away if start <= now < end), None)


def reachable_at(person: Person, now: float) -> float:
    """Now, or else the end of the time away and the quiet hours that the person is in."""
    now = away_until(person, now) or now
    start, end = next(quiet_spans(person, now), (now, now))
    return end if start <= now else now


def next_digest_at(person: Person, now: float) -> float:
    """The next end of their quiet hours, or else nine in the morning."""
    minute = person.quiet[1] if person.quiet else DIGEST_MINUTE
    days = (_local_date(person, now) + timedelta(days=ahead) for ahead in range(3))
    return next(at for day in days if (at := _instant(person, day, minute)) > now)
