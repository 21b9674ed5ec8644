"""Keeps each season going: it posts its notices, and does its tasks as they fall due.

Each step is worked out again from what is stored, so a restart repeats none and loses none.
"""

import asyncio
from contextlib import suppress

from club.background.jobs import Jobs
from club.club import Club
from club.leagues import dates, progress, publishing, refereeing, reports
from club.leagues.channel import SeasonChannel, attempt, retry_at
from club.leagues.league import League, changing, learn_names, view_unless_damaged
from club.leagues.notices import Acted, Card, Queued, Ruled
from club.leagues.tasks import Task
from club.leagues.threads import ThreadOpener
from club.store import seasons
from club.store.database import Sql
from club.tables import seats
from club.tables.table import PublicTable
from engine.errors import Refusal

_SLACK = 0.01  # a timer may wake a hair early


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
        absence = any(seat.caretaken or seat.misses for seat in table.seats)
        if table.season is not None and (not table.open or absence or table.paused or table.send_failure):
            self._jobs.wake(table.season)

    async def run_due(self, season_id: int) -> float | None:
        """Do all that is due in the season, and say when something next will be."""
        club = self._club
        damaged: set[int] = set()
        while True:
            # The queue first, so that no notice is newer than the season that words it.
            async with club.database.read() as sql:
                queue = await seasons.notices(sql, season_id)
            if (league := await view_unless_damaged(club, season_id)) is None:
                return None
            season, now = league.season, club.now()
            held = retry_at(season, "notices", now)
            if season.status == "running" and season.reseat:
                await self._reseat(league)
            elif queue and not held:
                await attempt(club, season_id, "notices", self._post(league, queue))
            else:
                async with club.database.read() as sql:
                    task = await _next_task(sql, league, now, damaged)
                if task is None or task.at > now + _SLACK:
                    return min(filter(None, [held, task.at if task else None]), default=None)
                await self._do(league, task, damaged)

    async def _reseat(self, league: League) -> None:
        fixtures = await asyncio.to_thread(publishing.reseated, league.season)
        async with changing(self._club, league.season.id) as season_change:
            if season_change.season.revision == league.season.revision:
                await publishing.apply_reseating(season_change, fixtures)

    async def _do(self, league: League, task: Task, damaged: set[int]) -> None:
        """Do the task, if it is still due once nothing else can change the season."""
        if task.do is progress.seat_round:
            with suppress(Refusal):  # the task finds no draft, and tells the organisers
                await publishing.preview(self._club, league.season.id, None)
        async with changing(self._club, league.season.id) as season_change:
            tx = season_change.tx
            current = await _next_task(tx.sql, season_change, tx.now, damaged)
            if current is None or current.at > tx.now + _SLACK:
                return
            undrafted = task.do is not current.do or season_change.season.revision != league.season.revision
            if current.table and seats.damaged(await tx.open(current.table)):
                damaged.add(current.table)  # it waits for a ruling
            elif not (current.do is progress.seat_round and undrafted):
                await current.do(season_change)

    async def _post(self, league: League, queue: list[Queued]) -> None:
        notice = queue[0].notice
        batch = [queued for queued in queue if queued.notice == notice] if notice == Card() else queue[:1]
        if isinstance(notice, Acted | Ruled):
            await learn_names(self._club, league, [notice.act.by, notice.act.user])
        message_id = await self._channel.post(league, batch[0])
        async with changing(self._club, league.season.id) as season_change:
            season_change.season.send_failures.pop("notices", None)
            if notice == Card() and season_change.season.channel_id == league.season.channel_id:
                season_change.season.card = message_id
            await seasons.remove_notices(season_change.tx.sql, batch)


async def _next_task(sql: Sql, league: League, now: float, damaged: set[int]) -> Task | None:
    if not league.season.open:
        return None
    tasks = [*progress.tasks(league), *dates.tasks(league), *reports.tasks(league)]
    fixtures = {fixture.table: fixture for fixture in league.season.fixtures}
    for table in await seasons.running_tables(sql, league.season):
        if (fixture := fixtures.get(table.id)) is None:
            continue  # it started after the season was read
        tasks += refereeing.stall_tasks(league, fixture, table)
        if table.id not in damaged:
            tasks += [task._replace(table=table.id) for task in refereeing.tasks(league, fixture, table, now)]
    return min(tasks, key=lambda task: task.at, default=None)
