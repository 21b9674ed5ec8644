"""Finding all that is stored about one person, and putting an anonymous id in the place of theirs."""

from collections.abc import Callable, Sequence
from typing import Any

from club.ratings.skill import Skill
from club.store.database import Database, Sql, to_json
from club.store.documents import readable
from club.store.tables import replace_unreadable
from engine.players import Name

_PAGE = 1000  # tables searched in one read

_OWN = ("people", "names", "decks")  # rows that are deleted; the rest are shared with other players
_IN_GAMES = (("tables", "id", "details"), ("results", "table_id", "details"), ("log", "table_id", "note"))
_IN_SEASONS = (("seasons", "id"), ("audit", "season"), ("notices", "season"))
# An unreadable document may have lost their id.
_NAMING = (
    "(instr(details, ?1) OR id IN (SELECT table_id FROM players WHERE user_id = ?1)"
    " OR NOT json_valid(details) AND EXISTS (SELECT 1 FROM log WHERE table_id = tables.id AND user_id = ?1))"
)
_AMONG = "IN (SELECT value FROM json_each(?))"


async def tables_naming(database: Database, user: int) -> list[int]:
    """No index knows who was invited or refereed, so all are searched, with pauses for other readers."""
    found: list[int] = []
    last = 0
    while True:
        async with database.read() as sql:
            query = f"SELECT id, {_NAMING} FROM tables WHERE id > ?2 ORDER BY id LIMIT ?3"
            rows = await sql.long(query, str(user), last, _PAGE)
        found += [table_id for table_id, named in rows if named]
        if len(rows) < _PAGE:
            return found
        last = rows[-1][0]


async def open_tables_naming(sql: Sql, user: int) -> list[int]:
    query = (
        "SELECT id FROM tables INDEXED BY one_open_table_a_channel"
        f" WHERE status IN ('lobby', 'running') AND {_NAMING}"
    )
    return [table_id for (table_id,) in await sql.long(query, str(user))]


async def seasons_naming(sql: Sql, user: int) -> list[int]:
    query = " UNION ".join(f"SELECT {key} FROM {name} WHERE instr(details, ?1)" for name, key in _IN_SEASONS)
    return [season_id for (season_id,) in await sql.long(query, str(user))]


async def names_of(sql: Sql, user: int) -> dict[int, Name]:
    """By server."""
    rows = await sql.rows("SELECT guild_id, shown, account FROM names WHERE user_id = ?", user)
    return {guild_id: Name(shown, account) for guild_id, shown, account in rows}


async def rating_after(sql: Sql, user: int, table_id: int) -> Skill | None:
    """None unless that game changed their rating."""
    row = await sql.row(
        "SELECT mu, sigma FROM results JOIN ratings USING (guild_id, game)"
        " WHERE table_id = ? AND user_id = ? AND result = number",
        table_id,
        user,
    )
    return Skill(*row) if row else None


async def anonymise(
    sql: Sql,
    user: int,
    alias: int,
    tables: Sequence[int],
    seasons: Sequence[int],
    rewrite: Callable[[Any], Any],
) -> None:
    """`rewrite` is given each JSON document of those tables and seasons that may speak of them."""
    await replace_unreadable(sql, tables)
    for name in _OWN:
        await sql.run(f"DELETE FROM {name} WHERE user_id = ?", user)
    query = "DELETE FROM outbox WHERE CASE WHEN json_valid(mail) THEN json_extract(mail, '$.user') END = ?"
    await sql.run(query, user)
    for name in ("players", "ratings", "latest_ratings"):
        await sql.long(f"UPDATE {name} SET user_id = ? WHERE user_id = ?", alias, user)
    query = f"UPDATE log SET user_id = ? WHERE user_id = ? AND table_id {_AMONG}"
    await sql.long(query, alias, user, to_json(tables))
    for name, key, column in _IN_GAMES:
        await _rewrite(sql, name, column, f"{key} {_AMONG}", to_json(tables), rewrite)
    await _rewrite(sql, "outbox", "mail", "instr(mail, ?)", str(user), rewrite)
    for name, key in _IN_SEASONS:
        await _rewrite(sql, name, "details", f"{key} {_AMONG}", to_json(seasons), rewrite)


async def _rewrite(
    sql: Sql, name: str, column: str, where: str, value: str, rewrite: Callable[[Any], Any]
) -> None:
    keys = ("table_id", "number") if name == "log" else ("rowid",)
    query = f"SELECT {column}, {', '.join(keys)} FROM {name} WHERE {where} AND {column} IS NOT NULL"
    rows = await sql.long(query, value)

    def rewritten(old: str) -> str:
        """Nothing can be taken out of a damaged document, so all of it goes."""
        document = readable(old, object)
        return "" if document is None else to_json(rewrite(document))

    await sql.run_many(
        f"UPDATE {name} SET {column} = ? WHERE {' AND '.join(f'{key} = ?' for key in keys)}",
        ((new, *key) for old, *key in rows if (new := rewritten(old)) != old),
    )
