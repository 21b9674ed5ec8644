"""What time does to a table. Each step is worked out again from what is stored, so none happens twice."""

from club.delivery.notifications import Ping
from club.tables import seats, votes
from club.tables.change import Change, lobby_expiry
from club.tables.notes import Note
from club.timing.clocks import is_running

MISSES_ALLOWED = 3  # in a row, before the computer looks after the seat

# A timer may wake a hair early.
_SLACK = 0.01


async def act_on_time(change: Change) -> None:
    await votes.close_overdue(change, change.now + _SLACK)
    table, waiting, clock = change.table, change.table.waiting, change.clock
    if table.status == "lobby" and change.now + _SLACK >= lobby_expiry(table):
        change.close("cancelled")
    if waiting is None:
        return
    if clock is None:
        if not waiting.reminded and change.now + _SLACK >= change.silence_ends():
            waiting.reminded = True
            change.send(Ping(waiting.user, "silence", waiting.number))
    elif not is_running(table):
        return
    elif waiting.used + _SLACK >= clock.limit:
        seat = table.seats[waiting.seat]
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
