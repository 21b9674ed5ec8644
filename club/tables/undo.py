"""Taking moves back. A move that revealed anything wipes the undo points, so none is ever crossed."""

from club.store import log
from club.tables.change import Change
from club.tables.notes import Note
from club.tables.table import PublicTable, Table, UndoPoint
from engine.errors import Refusal
from engine.messages import msg


def moves_back(table: PublicTable, seat: int) -> tuple[UndoPoint, ...]:
    """The seat's last move and all since, or nothing if that cannot be undone."""
    own = [at for at, point in enumerate(table.undo_points) if point.seat == seat and point.own]
    return table.undo_points[own[-1] :] if own else ()


def require_undoable(table: Table, seat: int) -> None:
    if not moves_back(table, seat):
        raise Refusal(
            msg(
                "None of your moves can be taken back. A move is final once it, or anyone's later move, "
                "has drawn or shown a card."
            )
        )


async def undo(change: Change, seat: int) -> None:
    table = change.table
    points = moves_back(table, seat)
    change.restore(await log.undo_from(change.sql, table.id, points[0].entry))
    for other in table.seats:
        other.last_entry = min(other.last_entry, points[0].entry - 1)
        if other.lapsed and other.lapsed[0] >= points[0].entry:
            other.orders, other.stopped, other.lapsed = other.lapsed[1], None, None
    # Or orders would make the same move again at once.
    if change.ordered_move() is not None:
        table.seats[seat].orders, table.seats[seat].stopped = None, msg("You took a move back.")
    change.note(Note("undid", len(points)), seat=seat)
    change.position_changed(table.undo_points[: -len(points)])
    if table.handover and table.handover.seat == seat:
        # An undo buys no time.
        table.handover.used = max(table.handover.used, min(points[0].used, table.pace.allowance))
