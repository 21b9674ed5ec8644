"""People's settings and names, and servers' settings."""

from collections.abc import Iterable

from club.people.person import Person, Server
from club.store.database import Sql, to_json
from club.store.documents import readable
from engine.players import Name


async def load_people(sql: Sql, users: Iterable[int]) -> dict[int, Person]:
    """Someone who has chosen nothing, or whose settings are damaged, gets the defaults."""
    people = {user: Person(user) for user in users}
    if people:
        query = "SELECT user_id, details FROM people WHERE user_id IN (SELECT value FROM json_each(?))"
        for user, details in await sql.rows(query, to_json(list(people))):
            people[user] = readable(details, Person) or people[user]
    return people


async def save_person(sql: Sql, person: Person) -> None:
    await sql.run("REPLACE INTO people VALUES (?, ?, ?)", person.id, person.digest_at, to_json(person))


async def next_digest(sql: Sql) -> Person | None:
    row = await sql.row("SELECT user_id FROM people WHERE digest_at IS NOT NULL ORDER BY digest_at LIMIT 1")
    return (await load_people(sql, row))[row[0]] if row else None


async def load_names(sql: Sql, guild_id: int, users: Iterable[int]) -> dict[int, Name]:
    rows = await sql.rows(
        "SELECT user_id, shown, account FROM names"
        " WHERE user_id IN (SELECT value FROM json_each(?)) AND guild_id = ?",
        to_json(list(users)),
        guild_id,
    )
    return {user: Name(shown, account) for user, shown, account in rows}


async def save_name(sql: Sql, guild_id: int, user: int, name: Name) -> None:
    await sql.run(
        "INSERT INTO names VALUES (?, ?, ?, ?) ON CONFLICT (user_id, guild_id)"
        " DO UPDATE SET shown = excluded.shown, account = excluded.account"
        " WHERE shown != excluded.shown OR account != excluded.account",
        guild_id,
        user,
        *name,
    )


async def load_server(sql: Sql, guild_id: int) -> Server:
    row = await sql.row("SELECT details FROM servers WHERE guild_id = ?", guild_id)
    return (readable(row[0], Server) if row else None) or Server(guild_id)


async def save_server(sql: Sql, server: Server) -> None:
    await sql.run("REPLACE INTO servers VALUES (?, ?)", server.id, to_json(server))


async def spread_language(sql: Sql, guild_id: int, code: str) -> None:
    """Have the server's unfinished tables and seasons post in that language from now on."""
    for kind in ("tables", "seasons"):
        await sql.run(
            f"UPDATE {kind} SET details = json_set(details, '$.language', ?)"
            " WHERE guild_id = ? AND status IN ('lobby', 'signup', 'running') AND json_valid(details)",
            code,
            guild_id,
        )
