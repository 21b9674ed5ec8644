"""The bot's outages. The row with no end says when it was last known to be up."""

from collections.abc import Iterable

from club.people.person import Span
from club.store.database import Sql


async def load(sql: Sql) -> tuple[list[Span], float | None]:
    """Those that are over, oldest first, and when the bot was last up."""
    past = await sql.long("SELECT began, ended FROM outages WHERE ended IS NOT NULL ORDER BY number")
    (last_up,) = await sql.row("SELECT max(began) FROM outages WHERE ended IS NULL")
    return past, last_up


async def save(sql: Sql, kept: int, new: Iterable[Span], last_up: float) -> None:
    """Replace all but the first `kept`."""
    await sql.run("DELETE FROM outages WHERE number >= ?", kept)
    rows = [(number, *span) for number, span in enumerate([*new, (last_up, None)], kept)]
    await sql.run_many("INSERT INTO outages VALUES (?, ?, ?)", rows)
