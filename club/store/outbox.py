"""Notifications that are committed but not yet sent."""

import secrets
from collections.abc import Iterable
from typing import cast

from club.delivery.notifications import Board, Notification, OutboxRow
from club.store.database import Sql, to_json
from club.store.documents import readable

_NOTIFICATION = cast(type[Notification], Notification)


async def add(sql: Sql, table_id: int, notification: Iterable[Notification], due_at: float) -> None:
    await sql.run_many(
        "INSERT INTO outbox (table_id, nonce, due_at, mail) VALUES (?, ?, ?, ?)",
        ((table_id, secrets.token_hex(8), due_at, to_json(item)) for item in notification),
    )


async def pending(sql: Sql, table_id: int) -> list[OutboxRow]:
    """A damaged one is read as a board, which says where the table stands."""
    rows = await sql.rows(
        "SELECT id, nonce, due_at, mail FROM outbox WHERE table_id = ? ORDER BY id", table_id
    )
    return [
        OutboxRow(number, nonce, due_at, readable(notification, _NOTIFICATION) or Board())
        for number, nonce, due_at, notification in rows
    ]


async def remove(sql: Sql, sent: Iterable[OutboxRow]) -> None:
    await sql.run_many("DELETE FROM outbox WHERE id = ?", ((row.id,) for row in sent))


async def postpone(sql: Sql, waiting: Iterable[OutboxRow], due_at: float) -> None:
    await sql.run_many("UPDATE outbox SET due_at = ? WHERE id = ?", ((due_at, row.id) for row in waiting))


async def hasten(sql: Sql, table_id: int, now: float) -> None:
    await sql.run("UPDATE outbox SET due_at = min(due_at, ?) WHERE table_id = ?", now, table_id)
