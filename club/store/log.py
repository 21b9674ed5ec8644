"""The log, and the states that an undo can return to."""

from collections.abc import Iterable

from club.store.database import Sql, to_json
from club.store.documents import readable
from club.tables.log import Entry
from club.tables.notes import Note


async def append(sql: Sql, table_id: int, entries: Iterable[Entry]) -> None:
    await sql.run_many(
        "INSERT INTO log (table_id, number, at, seat, user_id, move, mover, events, note)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (table_id, e.number, e.at, e.seat, e.user, e.move, e.mover, e.events, e.note and to_json(e.note))
            for e in entries
        ),
    )


async def entries(sql: Sql, table_id: int, after: int = 0) -> list[Entry]:
    """A damaged note is left out."""
    rows = await sql.rows(
        "SELECT number, at, seat, user_id, move, mover, events, note, undone FROM log"
        " WHERE table_id = ? AND number > ? ORDER BY number",
        table_id,
        after,
    )
    found = (
        Entry(
            number, at, seat, user, move, mover, events, readable(note, Note) if note else None, bool(undone)
        )
        for number, at, seat, user, move, mover, events, note, undone in rows
    )
    return [entry for entry in found if entry.note or entry.move]


async def save_undo_states(sql: Sql, table_id: int, states: dict[int, bytes]) -> None:
    await sql.run_many(
        "INSERT INTO undo_states VALUES (?, ?, ?)", ((table_id, *row) for row in states.items())
    )


async def keep_undo_states(sql: Sql, table_id: int, numbers: Iterable[int]) -> None:
    query = "DELETE FROM undo_states WHERE table_id = ? AND number NOT IN (SELECT value FROM json_each(?))"
    await sql.run(query, table_id, to_json(list(numbers)))


async def undo_from(sql: Sql, table_id: int, number: int) -> bytes:
    """Mark that move and all later ones as undone, and give the state before it."""
    query = "UPDATE log SET undone = 1 WHERE table_id = ? AND number >= ? AND move IS NOT NULL"
    await sql.run(query, table_id, number)
    (state,) = await sql.row(
        "SELECT state FROM undo_states WHERE table_id = ? AND number = ?", table_id, number
    )
    return bytes(state)
