"""The results of games that are over. A damaged one counts as missing."""

from club.store.database import Sql, to_json
from club.store.documents import readable
from club.tables.outcome import Outcome


async def save(sql: Sql, outcome: Outcome) -> int:
    """Add or replace it, and give its number, which a replacement keeps."""
    (number,) = await sql.row(
        "INSERT INTO results (table_id, guild_id, game, season, details) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET details = excluded.details RETURNING number",
        outcome.table,
        outcome.guild_id,
        outcome.game,
        outcome.season,
        to_json(outcome),
    )
    return int(number)


async def of_table(sql: Sql, table_id: int) -> Outcome | None:
    row = await sql.row("SELECT details FROM results WHERE table_id = ?", table_id)
    return readable(row[0], Outcome) if row else None


def _readable(rows: list[tuple[int, str]]) -> dict[int, Outcome]:
    return {key: outcome for key, details in rows if (outcome := readable(details, Outcome))}


async def of_season(sql: Sql, season: int) -> dict[int, Outcome]:
    """By table."""
    rows = await sql.rows("SELECT table_id, details FROM results WHERE season = ? ORDER BY number", season)
    return _readable(rows)


async def since(sql: Sql, guild_id: int, game: str, number: int) -> dict[int, Outcome]:
    """By number, from that one on."""
    query = (
        "SELECT number, details FROM results WHERE guild_id = ? AND game = ? AND number >= ? ORDER BY number"
    )
    return _readable(await sql.rows(query, guild_id, game, number))


async def of_user(sql: Sql, guild_id: int, game: str, user: int) -> list[Outcome]:
    """Oldest first."""
    rows = await sql.rows(
        "SELECT number, details FROM players CROSS JOIN results USING (table_id)"
        " WHERE user_id = ? AND guild_id = ? AND game = ? ORDER BY number",
        user,
        guild_id,
        game,
    )
    return list(_readable(rows).values())


async def has_any(sql: Sql, user: int, game: str) -> bool:
    query = "SELECT 1 FROM players CROSS JOIN results USING (table_id) WHERE user_id = ? AND game = ? LIMIT 1"
    return bool(await sql.row(query, user, game))


async def most_played(sql: Sql, guild_id: int, user: int | None) -> str | None:
    if user is None:
        query = "SELECT game FROM result_counts WHERE guild_id = ? ORDER BY results DESC, game LIMIT 1"
        row = await sql.row(query, guild_id)
    else:
        row = await sql.row(
            "SELECT game FROM players CROSS JOIN results USING (table_id) WHERE user_id = ? AND guild_id = ?"
            " GROUP BY game ORDER BY count(*) DESC, game LIMIT 1",
            user,
            guild_id,
        )
    return row[0] if row else None
