"""A table whose own document cannot be read, rebuilt from what else is stored.

The seating is uncertain, so it cannot be played on. As with any damaged game, it can still be ended, a
league can rule on it, and its players can erase their data.
"""

from contextlib import suppress

from club.leagues.season import Season
from club.store import results
from club.store.database import Sql
from club.store.documents import readable
from club.tables.table import Holder, Seat, Table
from club.timing.pace import PACES
from engine.errors import DamagedSave
from engine.game import Saved
from engine.games import GAMES


async def salvaged(sql: Sql, table_id: int) -> Table:
    guild_id, channel_id, status, ended_at, state, rule_data = await sql.row(
        "SELECT guild_id, channel_id, status, ended_at, state, CAST(content AS BLOB)"
        " FROM tables LEFT JOIN kits ON kit = hash WHERE id = ?",
        table_id,
    )
    users = [user for (user,) in await sql.rows("SELECT user_id FROM players WHERE table_id = ?", table_id)]
    entries = await sql.rows("SELECT number, user_id FROM log WHERE table_id = ?", table_id)
    season = await _season_of(sql, guild_id, table_id)
    seated = await _league_players(sql, season, table_id) if season else users
    seats = [Seat((Holder(user, 0),), deserted=user < 0) for user in seated]
    if substitutes := [user for user in users if user not in seated]:
        seats[0].holders += tuple(Holder(user, 0) for user in substitutes)  # so that none may rule on it
    last_entry = max((number for number, _ in entries), default=0)
    return Table(
        id=table_id,
        guild_id=guild_id,
        channel_id=channel_id,
        game=season.terms.game if season else _game_of(Saved(state or b"", rule_data or b"")),
        host=next(iter(seated), 0),
        options={},
        pace=PACES["untimed"],
        rated=bool(season and season.terms.rated),
        season=season.id if season else None,
        status="running" if status == "lobby" else status,  # or it could be dealt with the wrong options
        seats=seats,
        staff=tuple(sorted({user for _, user in entries if user is not None} - set(users))),
        ended_at=ended_at,
        entries=last_entry,
        entries_posted=last_entry,
        salvaged=True,
    )


async def _league_players(sql: Sql, season: Season, table_id: int) -> list[int]:
    """An amendment goes by seat, so they must be in the order of any result."""
    if outcome := await results.of_table(sql, table_id):
        return [placing.user or 0 for placing in outcome.placings]
    return season.fixture_at(table_id).players


async def _season_of(sql: Sql, guild_id: int, table_id: int) -> Season | None:
    query = "SELECT details FROM seasons WHERE guild_id = ? AND instr(details, ?)"
    for (details,) in await sql.rows(query, guild_id, f'"table":{table_id}'):
        season = readable(details, Season)
        if season and any(fixture.table == table_id for fixture in season.fixtures):
            return season
    return None


def _game_of(saved: Saved) -> str:
    """With no snapshot to tell by, any game will do: only the wording depends on it."""
    for name, game in GAMES.items():
        with suppress(DamagedSave):
            game.load(saved)
            return name
    return next(iter(GAMES))
