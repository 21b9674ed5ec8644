"""Tables and their games' snapshots."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from cachetools import LRUCache

from club.store.database import Sql, to_json
from club.store.documents import readable
from club.store.salvage import salvaged
from club.tables.table import Table
from engine.game import Saved
from engine.games import GAMES

_OPEN = "status IN ('lobby', 'running')"

_rule_data_cache: LRUCache[str, bytes] = LRUCache(8_000_000, getsizeof=len)  # by hash, up to so many bytes


class Stored(NamedTuple):
    table: Table
    seed: bytes
    saved: Saved | None  # None until the game starts


def sound(table_id: int, details: str) -> Table | None:
    """With the wrong id, it would be saved over another table."""
    table = readable(details, Table)
    return table if table and table.id == table_id and table.game in GAMES else None


async def _table(sql: Sql, table_id: int, details: str) -> Table:
    return sound(table_id, details) or await salvaged(sql, table_id)


async def load(sql: Sql, table_id: int) -> Stored | None:
    row = await sql.row("SELECT details, seed, state, kit FROM tables WHERE id = ?", table_id)
    if row is None:
        return None
    details, seed, state, rule_data = row
    table = await _table(sql, table_id, details)
    if table.salvaged:
        return Stored(table, seed, Saved(b"", b""))  # or someone could be shown another seat's hand
    return Stored(table, seed, Saved(state, await _rule_data(sql, rule_data)) if state is not None else None)


async def _rule_data(sql: Sql, digest: str) -> bytes:
    """A card set is many times the size of a snapshot, and never changes. A lost one is empty."""
    if (rule_data := _rule_data_cache.get(digest)) is None:
        row = await sql.row("SELECT CAST(content AS BLOB) FROM kits WHERE hash = ?", digest)
        rule_data = bytes(row[0]) if row else b""
        if sha256(rule_data).hexdigest() == digest:
            _rule_data_cache[digest] = rule_data
    return rule_data


async def reserve_id(sql: Sql) -> int:
    """AUTOINCREMENT never gives out a deleted row's id again."""
    (table_id,) = await sql.row(
        "INSERT INTO tables (guild_id, channel_id, status, details, seed)"
        " VALUES (0, 0, 'cancelled', '', x'') RETURNING id"
    )
    await sql.run("DELETE FROM tables WHERE id = ?", table_id)
    return int(table_id)


async def create(sql: Sql, table: Table, seed: bytes) -> int:
    (table_id,) = await sql.row(
        "INSERT INTO tables (id, guild_id, channel_id, status, details, seed)"
        " VALUES (?, ?, ?, ?, '', ?) RETURNING id",
        table.id or None,
        table.guild_id,
        table.channel_id,
        table.status,
        seed,
    )
    return int(table_id)


async def save(sql: Sql, table: Table, state: bytes | None) -> None:
    """With no `state`, the snapshot stays as it is."""
    await sql.run(
        "UPDATE tables SET channel_id = ?, status = ?, ended_at = ?, wake_at = ?, details = ?,"
        " state = coalesce(?, state) WHERE id = ?",
        table.channel_id,
        table.status,
        table.ended_at,
        table.wake_at,
        to_json(table),
        state,
        table.id,
    )


async def save_rule_data(sql: Sql, table_id: int, rule_data: bytes) -> None:
    digest = sha256(rule_data).hexdigest()
    await sql.run("INSERT OR IGNORE INTO kits VALUES (?, ?)", digest, rule_data)
    await sql.run("UPDATE tables SET kit = ? WHERE id = ?", digest, table_id)


async def save_players(sql: Sql, table_id: int, players: dict[int, bool]) -> None:
    await sql.run("DELETE FROM players WHERE table_id = ?", table_id)
    await sql.run_many("INSERT INTO players VALUES (?, ?, ?)", ((table_id, *row) for row in players.items()))


async def open_in(sql: Sql, channel_id: int) -> int | None:
    row = await sql.row(f"SELECT id FROM tables WHERE channel_id = ? AND {_OPEN}", channel_id)
    return row[0] if row else None


async def last_played_in(sql: Sql, channel_id: int) -> int | None:
    row = await sql.row(
        "SELECT id FROM tables WHERE channel_id = ? AND status IN ('finished', 'ended')"
        " ORDER BY ended_at DESC, id DESC LIMIT 1",
        channel_id,
    )
    return row[0] if row else None


async def open_tables_of(sql: Sql, user: int) -> list[Table]:
    query = (
        "SELECT id, details FROM players JOIN tables ON id = table_id"
        " WHERE user_id = ? AND open = 1 ORDER BY id"
    )
    return [await _table(sql, *row) for row in await sql.rows(query, user)]


async def lobbies_inviting(sql: Sql, user: int) -> list[Table]:
    query = "SELECT id, details FROM tables INDEXED BY lobbies WHERE status = 'lobby' AND instr(details, ?)"
    naming = [await _table(sql, *row) for row in await sql.rows(query, str(user))]
    return [table for table in naming if user in table.invited]


async def open_tables_in(sql: Sql, guild_id: int) -> list[Table]:
    query = f"SELECT id, details FROM tables WHERE guild_id = ? AND {_OPEN} ORDER BY id"
    return [await _table(sql, *row) for row in await sql.rows(query, guild_id)]


async def wake_times(sql: Sql) -> dict[int, float]:
    """When each table next needs attention, for a timer, an automatic move or its outbox."""
    return dict(
        await sql.rows(
            "SELECT id, min(at) FROM (SELECT id, wake_at AS at FROM tables WHERE wake_at IS NOT NULL"
            " UNION ALL SELECT table_id, due_at FROM outbox) GROUP BY id"
        )
    )


async def load_table(sql: Sql, table_id: int) -> Table | None:
    """The table without its game."""
    row = await sql.row("SELECT id, details FROM tables WHERE id = ?", table_id)
    return await _table(sql, *row) if row else None


async def replace_unreadable(sql: Sql, table_ids: Iterable[int]) -> None:
    for table_id in table_ids:
        if (table := await load_table(sql, table_id)) and table.salvaged:
            await save(sql, table, None)
