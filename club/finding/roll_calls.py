"""Asking the people in a live lobby whether they are there, so that no clock starts without them."""

from collections.abc import Sequence

from msgspec.structs import replace

from club.delivery.notifications import WhoIsHere
from club.tables.change import STILL_WATCHING, Change
from club.tables.table import RollCall, Seat, Table
from club.timing.pace import MINUTE

_RECENTLY = 10 * MINUTE


def heard_at(seat: Seat) -> float:
    return max(seat.holders[-1].since, seat.here_at)


def not_heard_lately(change: Change) -> list[int]:
    seats = change.table.seats
    return [seat.user for seat in seats if seat.user is not None and heard_at(seat) + _RECENTLY < change.now]


def not_watching(change: Change) -> list[int]:
    """Everyone but those who have only just tapped something at the table."""
    seats = change.table.seats
    return [
        seat.user for seat in seats if seat.user is not None and seat.here_at + STILL_WATCHING < change.now
    ]


def ask(change: Change, users: Sequence[int], starts: bool) -> bool:
    """False if there is nobody to ask. It pings even in quiet hours, as the live game itself would."""
    table = change.table
    table.roll_call = None
    if users and table.pace.kind == "live":
        table.roll_call = RollCall(table.next_serial(), tuple(users), starts)
        change.send(WhoIsHere(table.roll_call.number))
    return table.roll_call is not None


def mark_here(change: Change, user: int) -> None:
    """Whatever they tap in the lobby answers for them."""
    table = change.table
    if (seat := table.seat_of(user)) is not None:
        table.seats[seat].here_at = change.now
        _stop_waiting_for(table, user)


def call_off_start(table: Table, leaver: int | None = None) -> None:
    """The game that was about to start would now be a different one. The others must still answer."""
    if table.roll_call:
        table.roll_call = replace(table.roll_call, starts=False)
        _stop_waiting_for(table, leaver)


def _stop_waiting_for(table: Table, user: int | None) -> None:
    if call := table.roll_call:
        waiting = tuple(other for other in call.waiting if other != user)
        table.roll_call = replace(call, waiting=waiting) if waiting or call.starts else None
