"""Servers that have removed the bot, and deleting their data."""

from club.store.database import Sql

# Card sets before their texts. Every other row goes with its table or season.
_BY_SERVER = ("tables", "seasons", "card_sets", "card_set_texts", "names", "servers", "departures")
_TABLES_AT_ONCE = 50


async def known_servers(sql: Sql) -> set[int]:
    rows = await sql.long(" UNION ".join(f"SELECT guild_id FROM {name}" for name in _BY_SERVER))
    return {guild_id for (guild_id,) in rows}


async def removed_at(sql: Sql, guild_id: int) -> float | None:
    row = await sql.row("SELECT at FROM departures WHERE guild_id = ?", guild_id)
    return row[0] if row else None


async def add(sql: Sql, guild_id: int, at: float) -> None:
    await sql.run("INSERT INTO departures VALUES (?, ?)", guild_id, at)


async def remove(sql: Sql, guild_id: int) -> None:
    await sql.run("DELETE FROM departures WHERE guild_id = ?", guild_id)


async def posting_tables(sql: Sql, guild_id: int) -> list[int]:
    """Those that are open, or still have something to post."""
    query = (
        "SELECT id FROM tables WHERE guild_id = ?"
        " AND (status IN ('lobby', 'running') OR id IN (SELECT table_id FROM outbox))"
    )
    return [table_id for (table_id,) in await sql.long(query, guild_id)]


async def posting_seasons(sql: Sql, guild_id: int) -> list[int]:
    query = (
        "SELECT id FROM seasons WHERE guild_id = ?"
        " AND (status IN ('signup', 'running') OR id IN (SELECT season FROM notices))"
    )
    return [season_id for (season_id,) in await sql.rows(query, guild_id)]


async def delete_some(sql: Sql, guild_id: int) -> bool:
    """A little at a time, so that other servers' moves are not held up. True once all is gone."""
    # Seasons first: none may be left without its results.
    await sql.long("DELETE FROM seasons WHERE guild_id = ?", guild_id)
    query = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT ?) RETURNING id"
    if len(await sql.long(query, guild_id, _TABLES_AT_ONCE)) == _TABLES_AT_ONCE:
        return False
    for name in _BY_SERVER:
        await sql.long(f"DELETE FROM {name} WHERE guild_id = ?", guild_id)
    # Rule data may be the server's own card set.
    await sql.long("DELETE FROM kits WHERE hash NOT IN (SELECT kit FROM tables WHERE kit IS NOT NULL)")
    return True
