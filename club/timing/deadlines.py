"""When a table's timers run out, other than a player's clock. None of them counts an outage."""

from collections.abc import Mapping

from msgspec.structs import replace

from club.people.person import Person
from club.tables.table import PublicTable, Table
from club.timing.outages import Outages
from club.timing.pace import DAY

SILENCE = 7 * DAY  # after which the others may replace a player in an untimed game
IDLE = 60 * DAY  # with nothing done at a table, after which its players are warned
NOTICE = 14 * DAY  # from that warning to the end of the game
THREAD_KEPT = 2 * DAY  # after a game, for Review, Rematch and disputes: an archived thread takes no commands
_FAILURES_KEPT = 20


def at_table(table: PublicTable, outages: Outages, now: float) -> Outages:
    """The bot's outages, and the times when it could not post at this table."""
    failing = [(table.timers_read_at, max(now, table.send_failure.retry_at))] if table.send_failure else []
    return outages.including([*table.could_not_post, *failing])


def catch_up(table: Table, outages: Outages, now: float) -> None:
    """Put off the stored deadlines by the time lost since they were last read. Call it on loading a table."""
    since = table.timers_read_at
    if table.status != "running" or now <= since:
        table.timers_read_at = max(now, since)
        return
    if lost := at_table(table, outages, now).lost(since, now):
        table.votes = [replace(vote, closes_at=vote.closes_at + lost) for vote in table.votes]
        table.held_until = table.held_until and table.held_until + lost
    if table.send_failure:
        spans = list(table.could_not_post)
        began = spans.pop()[0] if spans and spans[-1][1] == since else since
        table.could_not_post = (*spans, (began, now))[-_FAILURES_KEPT:]
    table.timers_read_at = now


def lobby_closes(table: PublicTable, outages: Outages) -> float:
    """It closes even if it cannot post, or one in a deleted channel never would."""
    return outages.after(table.changed_at, 7 * DAY if table.pace.kind == "slow" else DAY)


def silence_ends(table: Table, person: Person, outages: Outages, now: float) -> float:
    """When `person`, whom the game waits for, will have been silent for a week. Time away is not silence."""
    waiting = table.waiting
    assert waiting is not None
    heard = [waiting.began if waiting.shown else now, table.seats[waiting.seat].last_active]
    return at_table(table, outages, now).after(max(heard + [end for _, end in person.away]), SILENCE)


def idle_from(table: Table, people: Mapping[int, Person], outages: Outages) -> float | None:
    """When the players are warned that the game looks abandoned. A league's are for its organisers to end."""
    if table.status != "running" or table.season is not None or table.salvaged:
        return None
    heard = [table.changed_at, table.logged_at, table.handover.began if table.handover else 0]
    heard += [seat.last_active for seat in table.seats]
    heard += [end for user in table.players if user in people for _, end in people[user].away]
    return outages.after(max(heard), IDLE)


def abandoned_at(table: PublicTable, outages: Outages, now: float) -> float | None:
    """When a game whose players were warned is ended. If the warning cannot be posted, that is much later."""
    if table.warned_at is None:
        return None
    return min(
        at_table(table, outages, now).after(table.warned_at, NOTICE), outages.after(table.warned_at, IDLE)
    )


def archive_at(table: PublicTable, outages: Outages) -> float | None:
    return outages.after(table.ended_at, THREAD_KEPT) if table.archive_due and table.ended_at else None
