"""Counts, for the stated limits and the metrics."""

from typing import NamedTuple

from club.store.database import Sql

_OPEN = "status IN ('lobby', 'running')"
_NO_LEAGUE = "json_valid(details) AND json_extract(details, '$.season') IS NULL"


class Census(NamedTuple):
    tables: dict[tuple[str, str], int]  # open ones, by game and status
    cannot_post: int
    outbox_rows: int
    oldest_due: float | None  # None if every row is waiting for its time, such as the end of quiet hours


async def own_tables_of(sql: Sql, user: int, apart_from: int) -> int:
    """Open, and outside leagues."""
    query = (
        "SELECT count(*) FROM players JOIN tables ON id = table_id"
        f" WHERE user_id = ? AND open = 1 AND id != ? AND {_NO_LEAGUE}"
    )
    return int((await sql.row(query, user, apart_from))[0])


async def own_tables_in(sql: Sql, guild_id: int) -> int:
    """Open, and outside leagues."""
    query = f"SELECT count(*) FROM tables WHERE guild_id = ? AND {_OPEN} AND {_NO_LEAGUE}"
    return int((await sql.row(query, guild_id))[0])


async def open_seasons_in(sql: Sql, guild_id: int) -> int:
    query = "SELECT count(*) FROM seasons WHERE guild_id = ? AND status IN ('signup', 'running')"
    return int((await sql.row(query, guild_id))[0])


async def card_set_bytes(sql: Sql, guild_id: int) -> int:
    query = "SELECT total(length(CAST(content AS BLOB))) FROM card_set_texts WHERE guild_id = ?"
    return int((await sql.long(query, guild_id))[0][0])


async def versions(sql: Sql) -> dict[int, int]:
    """Of every open table."""
    query = f"SELECT id, coalesce(json_extract(details, '$.version'), 0) FROM tables WHERE {_OPEN}"
    return dict(await sql.long(f"{query} AND json_valid(details)"))


async def census(sql: Sql, now: float) -> Census:
    rows = await sql.long(
        "SELECT json_extract(details, '$.game'), status, count(*), count(json_extract(details, '$.trouble'))"
        f" FROM tables WHERE {_OPEN} AND json_valid(details) GROUP BY 1, 2"
    )
    outbox_rows, oldest = await sql.row(
        "SELECT count(*), min(due_at) FILTER (WHERE due_at <= ?) FROM outbox", now
    )
    tables = {(game, status): count for game, status, count, _ in rows}
    return Census(tables, sum(row[3] for row in rows), outbox_rows, oldest)


async def touch(sql: Sql) -> None:
    """Change nothing, but write a page, which a full, locked or read-only database cannot."""
    (schema,) = await sql.row("PRAGMA user_version")
    await sql.run(f"PRAGMA user_version = {int(schema)}")
