"""Keeps each season going: it posts notices, opens tables, starts rounds and ends the season.

Each step is worked out again from what is stored, so a restart repeats none and loses none.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from club.background.jobs import Jobs
from club.club import Club
from club.delivery.retry import CannotPost, hopeless, next_failure
from club.leagues import organising, publishing
from club.leagues.league import League, SeasonChange, changing, learn_names, load_league
from club.leagues.notices import Acted, Card, Queued, RoundOver
from club.leagues.season import Duty, Fixture
from club.people.person import Member
from club.store import seasons, tables
from club.tables import lobby
from club.tables.change import Change
from club.tables.relocation import relocate
from club.tables.table import Holder, PublicTable, Seat, Table
from club.timing.pace import DAY
from engine.errors import Refusal

logger = logging.getLogger(__name__)

TIME_TO_DISPUTE = 2 * DAY  # after the last game, before the season ends by itself


@dataclass
class SeasonChannel:
    """What a season needs of Discord. Each raises CannotPost."""

    post: Callable[[League, Queued], Awaitable[int]]  # gives the message's id
    find_threads: Callable[[League, Fixture], Awaitable[list[int]]]  # that may have been made for it
    open_thread: Callable[[League, Fixture], Awaitable[int]]
    greet: Callable[[League, Fixture], Awaitable[bool]]  # False if its thread has gone


class SeasonRunner:
    def __init__(self, club: Club, channel: SeasonChannel) -> None:
        self._club, self._channel = club, channel
        self._jobs = Jobs("Season", self.run_due, club.now)

    async def start(self) -> None:
        self._club.on_season.append(self._jobs.wake)
        self._club.on_change.append(self._table_changed)
        async with self._club.database.read() as sql:
            for season_id in await seasons.needing_attention(sql):
                self._jobs.wake(season_id)

    async def close(self) -> None:
        await self._jobs.close()

    def _table_changed(self, table: PublicTable) -> None:
        if table.season is not None and (not table.open or any(seat.caretaken for seat in table.seats)):
            self._jobs.wake(table.season)

    async def run_due(self, season_id: int) -> float | None:
        """Do all that is due in the season, and say when something next will be."""
        club = self._club
        while True:
            async with club.database.read() as sql:
                league, queue = await load_league(sql, season_id), await seasons.notices(sql, season_id)
            season, now = league.season, club.now()
            held = {duty: t.retry_at for duty, t in season.send_failures.items() if t.retry_at > now}
            running = season.status == "running"
            due = [f for f in season.fixtures if f.round <= season.released and not season.started(f)]
            due += [fixture for fixture in season.fixtures if fixture.mover and not league.done(fixture)]
            if running and season.reseat:
                fixtures = await asyncio.to_thread(publishing.reseated, season)
                async with changing(club, season_id) as season_change:
                    if season_change.season.revision == season.revision:
                        await publishing.apply_reseating(season_change, fixtures)
            elif queue and "notices" not in held:
                await self._attempt(league, "notices", self._post(league, queue))
            elif running and due and "threads" not in held:
                await self._attempt(league, "threads", self._open(league, due[0]))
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
                return min([*held.values(), *filter(None, [season.closes_at])], default=None)

    async def _newly_absent(self, league: League) -> set[int]:
        """Most people who drop out never say so: they just stop moving."""
        season = league.season
        async with self._club.database.read() as sql:
            own = await seasons.running_tables(sql, season)
        gone = {seat.user for table in own for seat in table.seats if seat.caretaken}
        return {entrant.user for entrant in season.playing if entrant.user in gone and not entrant.absent}

    async def _attempt(self, league: League, duty: Duty, step: Awaitable[None]) -> None:
        try:
            await step
        except CannotPost as cause:
            async with changing(self._club, league.season.id) as season_change:
                season, sql = season_change.season, season_change.tx.sql
                failure = next_failure(season.send_failures.get(duty), cause, season_change.tx.now)
                season.send_failures[duty] = failure
                if duty == "notices" and hopeless(failure, cause):
                    await seasons.remove_notices(sql, (await seasons.notices(sql, season.id))[:1])
            wait = round(failure.retry_at - season_change.tx.now)
            logger.warning("Season %s cannot post, and tries again in %s s: %s", season.id, wait, cause)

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

    async def _open(self, league: League, fixture: Fixture) -> None:
        """Give the fixture a thread, or if it has one, start its game there or move it there."""
        club, season = self._club, league.season
        if fixture.thread is None:
            thread = await self._thread_for(league, fixture)
            async with changing(club, season.id) as season_change:
                season_change.season.send_failures.pop("threads", None)
                if current := season_change.season.fixture(fixture.id):
                    current.thread = thread
            return
        if fixture.mover:
            await self._rehouse(league, fixture)
            return
        usable = await self._channel.greet(league, fixture)
        async with changing(club, season.id) as season_change:
            season_change.season.send_failures.pop("threads", None)
            current = season_change.season.fixture(fixture.id)
            if current is None or current.bye or season_change.season.reseat or not season_change.season.open:
                return
            if usable and await tables.open_in(season_change.tx.sql, fixture.thread) is None:
                await start_game(season_change, current)
            else:
                current.thread, current.thread_asked = None, False

    async def _rehouse(self, league: League, fixture: Fixture) -> None:
        season, mover = league.season, fixture.mover
        assert mover and fixture.table and fixture.thread
        await learn_names(self._club, league, [mover])
        usable = await self._channel.greet(league, fixture)
        async with changing(self._club, season.id) as season_change:
            season_change.season.send_failures.pop("threads", None)
            current = season_change.season.fixture_at(fixture.table)
            if current.thread != fixture.thread or season_change.done(current):
                return
            there = await tables.open_in(season_change.tx.sql, fixture.thread)
            if not usable or there not in (None, fixture.table):
                current.thread, current.thread_asked = None, False
                return
            current.mover = None
            if there is None:
                who = Member(mover, season.guild_id, league.name(mover), manager=True)
                await relocate(season_change.tx, fixture.table, who, fixture.thread)

    async def _thread_for(self, league: League, fixture: Fixture) -> int:
        # Discord takes no nonce for a thread. So the asking is stored first, and whoever finds it
        # stored looks for the thread before asking again.
        if fixture.thread_asked:
            for thread in await self._channel.find_threads(league, fixture):
                if not (await self._club.table_in(thread) or await self._club.last_played_in(thread)):
                    return thread
        else:
            async with changing(self._club, league.season.id) as season_change:
                if current := season_change.season.fixture(fixture.id):
                    current.thread_asked = True
        return await self._channel.open_thread(league, fixture)


async def start_game(season_change: SeasonChange, fixture: Fixture) -> None:
    season, tx, terms = season_change.season, season_change.tx, season_change.season.terms
    assert fixture.thread is not None
    await tx.load_people(fixture.players)
    change = await tx.create(
        Table(
            guild_id=season.guild_id,
            channel_id=fixture.thread,
            game=terms.game,
            host=fixture.players[0],
            options=terms.options,
            pace=terms.pace,
            rated=terms.rated,
            season=season.id,
        )
    )
    chosen_deck = {
        e.user: _still_legal(change, e.chosen_deck) for e in season.entrants if e.user in fixture.players
    }
    # A game draws its own first seat, so the table is turned until the fixture's first player has it.
    # With every seat's deck the same, no seat is asked anything ahead of its turn.
    alike = {**change.options, "seats": [chosen_deck[fixture.players[0]]] * len(fixture.players)}
    opening = change.game.decision(change.game.start(alike, len(fixture.players), change.seed))
    assert opening is not None
    order = fixture.players[-opening.seat :] + fixture.players[: -opening.seat]
    change.table.seats = [Seat((Holder(user, tx.now),), chosen_deck=chosen_deck[user]) for user in order]
    lobby.deal(change)
    fixture.table = change.table.id


def _still_legal(change: Change, chosen_deck: Any) -> Any:
    """An upgrade may outlaw a locked deck. The game then supplies one, and the season goes on."""
    try:
        change.game.check_options({**change.options, "seats": [chosen_deck]})
    except Refusal:
        return None
    return chosen_deck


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
