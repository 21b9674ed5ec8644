"""A server that removes the bot has its games parked, and later its data deleted."""

import logging
from typing import get_args

from club.background.jobs import Jobs
from club.club import Club
from club.delivery.notifications import Board
from club.delivery.retry import SendFailure
from club.leagues.league import wake
from club.leagues.season import Duty
from club.store import departures, seasons
from club.timing.pace import DAY
from engine.messages import msg

logger = logging.getLogger(__name__)

KEPT_FOR = 30 * DAY
REMOVED = msg("I have been removed from this server. Inviting me back within 30 days carries on from here.")
_NEVER = 3650 * DAY  # no retry could succeed, and Discord bans a host for too many refusals


class Departures:
    """Nothing is deleted on stored evidence alone: Discord must have said, in this run, that we are out."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._absent: set[int] = set()
        self._jobs = Jobs("Server", self.run_due, club.now)

    def removed_from(self, guild_id: int) -> None:
        self._absent.add(guild_id)
        self._jobs.wake(guild_id)

    def present_in(self, guild_id: int) -> None:
        self._absent.discard(guild_id)
        self._jobs.wake(guild_id)

    async def known_servers(self) -> set[int]:
        """Those of which anything is stored."""
        async with self._club.database.read() as sql:
            return await departures.known_servers(sql)

    async def close(self) -> None:
        await self._jobs.close()

    async def run_due(self, guild_id: int) -> float | None:
        club = self._club
        async with club.database.read() as sql:
            since = await departures.removed_at(sql, guild_id)
        absent = guild_id in self._absent
        if absent != (since is not None):
            await self._set_parked(guild_id, absent)
            return club.now()
        if since is None:
            return None
        if club.now() < since + KEPT_FOR:
            return since + KEPT_FOR
        async with club.transaction() as tx:
            if not await departures.delete_some(tx.sql, guild_id):
                return club.now()
        self._absent.discard(guild_id)
        await club.database.scrub()
        logger.info("Server %s: its data is deleted", guild_id)
        return None

    async def _set_parked(self, guild_id: int, parked: bool) -> None:
        async with self._club.transaction() as tx:
            sql, send_failure = tx.sql, SendFailure(REMOVED, 0, tx.now + _NEVER)
            await (departures.add(sql, guild_id, tx.now) if parked else departures.remove(sql, guild_id))
            for table_id in await departures.posting_tables(sql, guild_id):
                change = await tx.open(table_id)
                if parked:
                    change.table.send_failure = send_failure
                else:
                    change.retry_now()
                if change.table.open:
                    change.send(Board())  # whose arrival starts the clock again
            season_ids = await departures.posting_seasons(sql, guild_id)
            for season_id in season_ids:
                if season := await seasons.load(sql, season_id):
                    season.send_failures = dict.fromkeys(get_args(Duty), send_failure) if parked else {}
                    await seasons.save(sql, season)
        for season_id in season_ids:
            wake(self._club, season_id)
        if parked:
            logger.warning("Server %s removed the bot. Its data goes in 30 days", guild_id)
        else:
            logger.info("Server %s invited the bot back", guild_id)
