"""Seasons, their audit logs, and the notices that they have yet to post."""

import secrets
from typing import cast

from club.leagues.notices import Act, Card, Notice, Queued
from club.leagues.season import Heading, Season
from club.store import tables
from club.store.database import Sql, to_json
from club.store.documents import readable
from club.tables.table import Table

_NOTICE = cast(type[Notice], Notice)


async def create(sql: Sql, season: Season) -> int:
    (season_id,) = await sql.row(
        "INSERT INTO seasons (guild_id, channel_id, name, status, details)"
        " VALUES (?, 0, '', ?, '') RETURNING id",
        season.guild_id,
        season.status,
    )
    return int(season_id)


async def save(sql: Sql, season: Season) -> None:
    await sql.run(
        "UPDATE seasons SET channel_id = ?, name = ?, status = ?, details = ? WHERE id = ?",
        season.channel_id,
        season.name,
        season.status,
        to_json(season),
        season.id,
    )


def sound(season_id: int, details: str) -> Season | None:
    season = readable(details, Season)
    return season if season and season.id == season_id else None


async def load(sql: Sql, season_id: int) -> Season | None:
    """None if it is damaged, too, so that its games can still be finished."""
    row = await sql.row("SELECT details FROM seasons WHERE id = ?", season_id)
    return sound(season_id, row[0]) if row else None


async def undamaged(sql: Sql, season_ids: list[int]) -> list[int]:
    return [season_id for season_id in season_ids if await load(sql, season_id)]


async def exists(sql: Sql, season_id: int) -> bool:
    return await sql.row("SELECT 1 FROM seasons WHERE id = ?", season_id) is not None


async def is_open(sql: Sql, season_id: int) -> bool:
    """Known even of a damaged one."""
    query = "SELECT 1 FROM seasons WHERE id = ? AND status IN ('signup', 'running')"
    return await sql.row(query, season_id) is not None


async def cancel_damaged(sql: Sql, season_id: int) -> None:
    await sql.run("UPDATE seasons SET status = 'cancelled' WHERE id = ?", season_id)
    await sql.run("DELETE FROM notices WHERE season = ?", season_id)


async def headings(sql: Sql, guild_id: int) -> list[Heading]:
    """Newest first."""
    query = "SELECT id, channel_id, name, status FROM seasons WHERE guild_id = ? ORDER BY id DESC"
    return [Heading(*row) for row in await sql.rows(query, guild_id)]


async def table_in(sql: Sql, channel_id: int) -> tuple[int, int] | None:
    """The season and id of the channel's latest league table."""
    query = (
        "SELECT id FROM tables WHERE channel_id = ? AND"
        " CASE WHEN json_valid(details) THEN json_extract(details, '$.season') ELSE 1 END ORDER BY id DESC"
    )
    for (table_id,) in await sql.rows(query, channel_id):
        if (table := await tables.load_table(sql, table_id)) and table.season is not None:
            return table.season, table_id
    return None


async def running_tables(sql: Sql, season: Season) -> list[Table]:
    return [table for table in await tables.open_tables_in(sql, season.guild_id) if table.season == season.id]


async def tables_of(sql: Sql, user: int) -> set[int]:
    """Every table at which they have held a seat."""
    return {table for (table,) in await sql.rows("SELECT table_id FROM players WHERE user_id = ?", user)}


async def needing_attention(sql: Sql) -> list[int]:
    query = "SELECT id FROM seasons WHERE status IN ('signup', 'running') UNION SELECT season FROM notices"
    rows = await sql.rows(query)
    return [season for (season,) in rows]


async def audit(sql: Sql, season: int, act: Act) -> None:
    await sql.run("INSERT INTO audit (season, details) VALUES (?, ?)", season, to_json(act))


async def audit_log(sql: Sql, season: int) -> list[Act]:
    rows = await sql.rows("SELECT details FROM audit WHERE season = ? ORDER BY id", season)
    return [act for (details,) in rows if (act := readable(details, Act))]


async def announce(sql: Sql, season: int, notice: Notice) -> None:
    query = "INSERT INTO notices (season, nonce, details) VALUES (?, ?, ?)"
    await sql.run(query, season, secrets.token_hex(8), to_json(notice))


async def notices(sql: Sql, season: int) -> list[Queued]:
    rows = await sql.rows("SELECT id, nonce, details FROM notices WHERE season = ? ORDER BY id", season)
    return [Queued(number, nonce, readable(details, _NOTICE) or Card()) for number, nonce, details in rows]


async def remove_notices(sql: Sql, sent: list[Queued]) -> None:
    await sql.run_many("DELETE FROM notices WHERE id = ?", ((queued.id,) for queued in sent))
