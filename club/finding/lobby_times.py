"""When a lobby next does something by itself. None of its timers counts an outage."""

from collections.abc import Iterator, Mapping

from club.finding import room
from club.people.person import Person
from club.tables.table import PublicTable, Table
from club.timing.deadlines import lobby_closes
from club.timing.outages import Outages
from club.timing.pace import DAY, HOUR, MINUTE
from club.timing.schedule import quiet_spans

TO_ANSWER = 3 * MINUTE  # a roll call
STANDING = 30 * MINUTE  # with no change, after which a live lobby asks who is still there


def is_due_to_start(table: Table) -> bool:
    """It waits for its own message, which may be the reply to the command that opened it."""
    if table.roll_call and table.roll_call.starts:
        return not table.roll_call.waiting
    return table.posted is not None and room.is_complete(table)


def roll_call_ends(table: Table, outages: Outages) -> float | None:
    """Nobody loses a seat over a question that was never posted."""
    posted_at = table.roll_call and table.roll_call.posted_at
    return outages.after(posted_at, TO_ANSWER) if posted_at else None


def asks_when_stale(table: PublicTable) -> bool:
    """Only where /play seats strangers. Any other lobby may have been opened for later in the day."""
    return table.pace.kind == "live" and table.size is not None and not table.private


def stale_at(table: Table, outages: Outages) -> float | None:
    if table.roll_call or not asks_when_stale(table):
        return None
    return outages.after(table.changed_at, STANDING)


def warning_at(table: Table, people: Mapping[int, Person], outages: Outages) -> float | None:
    """When the host hears that the lobby will close: before their quiet hours, if it would fall in them."""
    if table.warned_at is not None:
        return None
    at = lobby_closes(table, outages) - (DAY if table.pace.kind == "slow" else HOUR)
    quiet_from, _ = next(quiet_spans(people[table.host], at), (at + 1, at))
    return max(quiet_from - 30 * MINUTE, table.changed_at + HOUR) if quiet_from <= at else at


def wake_times(
    table: Table, people: Mapping[int, Person], outages: Outages, now: float
) -> Iterator[float | None]:
    yield now if is_due_to_start(table) else None
    yield table.tell_host_at
    yield roll_call_ends(table, outages)
    yield stale_at(table, outages)
    yield warning_at(table, people, outages)
    yield lobby_closes(table, outages)
