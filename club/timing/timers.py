"""What time does to a table. Each step is worked out again from what is stored, so none happens twice."""

from functools import partial

from club.delivery.notifications import Archive, Ping, Redraw
from club.finding import lobby_timers
from club.store import channels
from club.tables import seats, votes
from club.tables.change import Change
from club.tables.notes import Note
from club.timing import deadlines
from club.timing.clocks import is_running

MISSES_ALLOWED = 3  # in a row, before the computer looks after the seat

# A timer may wake a hair early.
_SLACK = 0.01


async def act_on_time(change: Change) -> None:
    table = change.table
    if table.status == "lobby":
        lobby_timers.act(change, partial(_is_due, change))
    elif table.status == "running":
        await votes.close_overdue(change, change.now + _SLACK)
        _end_if_abandoned(change)
        await _hurry_player(change)
    elif _is_due(change, deadlines.archive_at(table, change.outages)):
        table.archive_due = False
        if await channels.is_last_in_channel(change.sql, table):
            change.send(Archive())


def _is_due(change: Change, at: float | None) -> bool:
    return at is not None and change.now + _SLACK >= at


def _end_if_abandoned(change: Change) -> None:
    table = change.table
    if _is_due(change, deadlines.abandoned_at(table, change.outages, change.now)):
        change.note(Note("abandoned"))
        change.close("ended")
    elif table.warned_at is None and _is_due(
        change, deadlines.idle_from(table, change.people, change.outages)
    ):
        table.warned_at = change.now
        for user in table.players:
            change.send(Ping(user, "idle", in_channel=True))  # where its button works


async def _hurry_player(change: Change) -> None:
    table, waiting, clock = change.table, change.table.waiting, change.clock
    if waiting is None:
        return
    if clock is None:
        if not waiting.reminded and len(table.players) > 1 and _is_due(change, change.silence_ends()):
            waiting.reminded = True
            change.send(Ping(waiting.user, "silence", waiting.number))
    elif not is_running(table):
        return
    elif waiting.used + _SLACK >= clock.limit:
        seat, table.last_tap = table.seats[waiting.seat], None
        table.late += (waiting.seat,)
        seat.misses += 1
        change.note(Note("missed"), seat=waiting.seat)
        if seat.misses >= MISSES_ALLOWED:
            seats.caretake(change, waiting.seat)
        change.hand_over()
        await votes.carry_unopposed(change)
    elif not waiting.reminded and waiting.used + _SLACK >= clock.reminder:
        waiting.reminded = True
        change.send(Ping(waiting.user, "reminder", waiting.number))
    if clock and table.waiting and table.shows_old_deadline(clock.reaches(clock.limit, change.now)):
        change.send(Redraw())
