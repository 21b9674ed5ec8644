"""Keeps each season going: it posts notices, starts rounds and ends the season.

Each step is worked out again from what is stored, so a restart repeats none and loses none.
"""

import asyncio

from club.background.jobs import Jobs
from club.club import Club
from club.leagues import organising, publishing
from club.leagues.channel import SeasonChannel, attempt, retry_at
from club.leagues.league import League, SeasonChange, changing, learn_names, view_unless_damaged
from club.leagues.notices import Acted, Card, Queued, RoundOver
from club.leagues.threads import ThreadOpener
from club.store import seasons
from club.tables.table import PublicTable
from club.timing.pace import DAY

TIME_TO_DISPUTE = 2 * DAY  # after the last game, before the season ends by itself


class SeasonRunner:
    def __init__(self, club: Club, channel: SeasonChannel) -> None:
        self._club, self._channel = club, channel
        self.opener = ThreadOpener(club, channel)
        self._jobs = Jobs("Season", self.run_due, club.now)
        self._openings = Jobs("Threads of season", self.opener.run_due, club.now)

    async def start(self) -> None:
        self._club.on_season.append(self._wake)
        self._club.on_change.append(self._table_changed)
        async with self._club.database.read() as sql:
            for season_id in await seasons.needing_attention(sql):
                self._wake(season_id)

    async def close(self) -> None:
        await asyncio.gather(self._jobs.close(), self._openings.close())

    def _wake(self, season_id: int) -> None:
        self._jobs.wake(season_id)
        self._openings.wake(season_id)

    def _table_changed(self, table: PublicTable) -> None:
        if table.season is not None and (not table.open or any(seat.caretaken for seat in table.seats)):
            self._jobs.wake(table.season)

    async def run_due(self, season_id: int) -> float | None:
        """Do all that is due in the season, and say when something next will be."""
        club = self._club
        while True:
            # The queue first, so that no notice is newer than the season that words it.
            async with club.database.read() as sql:
                queue = await seasons.notices(sql, season_id)
            if (league := await view_unless_damaged(club, season_id)) is None:
                return None
            season, now = league.season, club.now()
            running, held = season.status == "running", retry_at(season, "notices", now)
            if running and season.reseat:
                fixtures = await asyncio.to_thread(publishing.reseated, season)
                async with changing(club, season_id) as season_change:
                    if season_change.season.revision == season.revision:
                        await publishing.apply_reseating(season_change, fixtures)
            elif queue and not held:
                await attempt(club, season_id, "notices", self._post(league, queue))
            elif running and _has_moved_on(league, now):
                async with changing(club, season_id) as season_change:
                    await _move_on(season_change)
            elif running and (absent := await self._newly_absent(league)):
                async with changing(club, season_id) as season_change:
                    for entrant in (
                        entrant for entrant in season_change.season.playing if entrant.user in absent
                    ):
                        entrant.absent = True
                        await season_change.record(None, "absent", public=True, user=entrant.user)
            else:
                return min(filter(None, [held, season.closes_at]), default=None)

    async def _newly_absent(self, league: League) -> set[int]:
        """Most people who drop out never say so: they just stop moving."""
        season = league.season
        async with self._club.database.read() as sql:
            own = await seasons.running_tables(sql, season)
        gone = {seat.user for table in own for seat in table.seats if seat.caretaken}
        return {entrant.user for entrant in season.playing if entrant.user in gone and not entrant.absent}

    async def _post(self, league: League, queue: list[Queued]) -> None:
        notice = queue[0].notice
        batch = [queued for queued in queue if queued.notice == notice] if notice == Card() else queue[:1]
        if isinstance(notice, Acted):
            await learn_names(self._club, league, [notice.act.by, notice.act.user])
        message_id = await self._channel.post(league, batch[0])
        async with changing(self._club, league.season.id) as season_change:
            season_change.season.send_failures.pop("notices", None)
            if notice == Card() and season_change.season.channel_id == league.season.channel_id:
                season_change.season.card = message_id
            await seasons.remove_notices(season_change.tx.sql, batch)


def _rounds_over(league: League) -> int:
    return min(league.rounds_running, default=league.season.released + 1) - 1


def _room_for_a_round(league: League) -> bool:
    """A live round waits for an organiser, who knows whether its players are there."""
    terms = league.season.terms
    return (
        league.stage == "start"
        and terms.pace.kind != "live"
        and len(league.rounds_running) < terms.rounds_together
    )


def _settled(league: League) -> bool:
    return league.stage == "finish" and not league.season.disputed


def _has_moved_on(league: League, now: float) -> bool:
    season = league.season
    return (
        _rounds_over(league) > season.reported
        or _room_for_a_round(league)
        or _settled(league) != (season.closes_at is not None)
        or (season.closes_at is not None and season.closes_at <= now + 0.01)  # a timer may wake a hair early
    )


async def _move_on(season_change: SeasonChange) -> None:
    season, now = season_change.season, season_change.tx.now
    if season.status != "running":
        return
    season.closes_at = (season.closes_at or now + TIME_TO_DISPUTE) if _settled(season_change) else None
    if _rounds_over(season_change) > season.reported:
        season.reported = _rounds_over(season_change)
        await season_change.announce(RoundOver(season.reported))
    elif _room_for_a_round(season_change):
        await publishing.release(season_change, None, 1)
    elif season.closes_at is not None and season.closes_at <= now + 0.01:
        await organising.finish(season_change, None)
