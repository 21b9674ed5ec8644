"""Mail that is committed but not yet sent."""

import secrets
from collections.abc import Iterable
from typing import cast

from club.mail import Board, Letter, Mail
from club.store.database import Sql, to_json
from club.store.documents import readable

_MAIL = cast(type[Mail], Mail)


async def add(sql: Sql, table_id: int, mail: Iterable[Mail], due_at: float) -> None:
    await sql.run_many(
        "INSERT INTO outbox (table_id, nonce, due_at, mail) VALUES (?, ?, ?, ?)",
        ((table_id, secrets.token_hex(8), due_at, to_json(item)) for item in mail),
    )


async def letters(sql: Sql, table_id: int) -> list[Letter]:
    """A damaged one is read as a board, which says where the table stands."""
    rows = await sql.rows(
        "SELECT id, nonce, due_at, mail FROM outbox WHERE table_id = ? ORDER BY id", table_id
    )
    return [
        Letter(number, nonce, due_at, readable(mail, _MAIL) or Board())
        for number, nonce, due_at, mail in rows
    ]


async def remove(sql: Sql, sent: Iterable[Letter]) -> None:
    await sql.run_many("DELETE FROM outbox WHERE id = ?", ((letter.id,) for letter in sent))


async def postpone(sql: Sql, waiting: Iterable[Letter], due_at: float) -> None:
    await sql.run_many(
        "UPDATE outbox SET due_at = ? WHERE id = ?", ((due_at, letter.id) for letter in waiting)
    )


async def hasten(sql: Sql, table_id: int, now: float) -> None:
    await sql.run("UPDATE outbox SET due_at = min(due_at, ?) WHERE table_id = ?", now, table_id)
