"""Opens a thread for each game that is due, and starts the game there.

Discord lets a server open about 50 threads in five minutes, and then makes the caller wait for minutes.
So this keeps a slower pace, and runs apart from a season's notices and timers, which must not wait with it.
"""

from collections import defaultdict, deque
from typing import Any

from club.club import Club
from club.leagues.channel import SeasonChannel, attempt, retry_at
from club.leagues.league import League, SeasonChange, changing, learn_names, view_unless_damaged
from club.leagues.notices import Started
from club.leagues.season import Fixture, Season
from club.people.person import Member
from club.store import seasons, tables
from club.tables import lobby
from club.tables.change import Change
from club.tables.relocation import relocate
from club.tables.table import Holder, Seat, Table
from club.timing.pace import MINUTE
from engine.errors import Refusal
from engine.language import ENGLISH, Language
from render.markdown import clipped

BATCH, WINDOW = 40, 5 * MINUTE  # for all of a server's seasons, which leaves some for its lobbies
MOST_ACTIVE = 1000  # threads that Discord lets a server keep open
_LONGEST_NAME = 100


def unopened(league: League) -> list[Fixture]:
    """The games that wait for a thread: to start in, or to move to."""
    season = league.season
    if season.status != "running":
        return []
    due = [f for f in season.fixtures if f.round <= season.released and not season.started(f)]
    return due + [fixture for fixture in season.fixtures if fixture.mover and not league.done(fixture)]


def thread_name(season: Season, fixture: Fixture, lang: Language) -> str:
    return clipped(f"{lang.show(season.label(fixture))} · {season.name}", _LONGEST_NAME)


class ThreadOpener:
    def __init__(self, club: Club, channel: SeasonChannel) -> None:
        self._club, self._channel = club, channel
        self._asked_at: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=BATCH))  # by server

    async def run_due(self, season_id: int) -> float | None:
        """Open all that may be opened now, and say when to go on."""
        club = self._club
        while (league := await view_unless_damaged(club, season_id)) and (due := unopened(league)):
            season, now = league.season, club.now()
            if season.reseat or await self._unannounced(league):
                return None
            if later := retry_at(season, "threads", now):
                return later
            fixture = next((fixture for fixture in due if fixture.thread), due[0])
            if fixture.thread is None:
                asked_at = self._asked_at[season.guild_id]
                if len(asked_at) == BATCH and now < asked_at[0] + WINDOW:
                    return asked_at[0] + WINDOW
                asked_at.append(now)
            await attempt(club, season_id, "threads", self._open(league, fixture))
        return None

    async def _unannounced(self, league: League) -> bool:
        """A round is announced above its threads, unless the announcement cannot be posted."""
        async with self._club.database.read() as sql:
            queue = await seasons.notices(sql, league.season.id)
        waiting = any(isinstance(queued.notice, Started) for queued in queue)
        return waiting and "notices" not in league.season.send_failures

    async def _open(self, league: League, fixture: Fixture) -> None:
        """Give the fixture a thread, or if it has one, start its game there or move it there."""
        club, season = self._club, league.season
        if fixture.thread is None:
            thread = await self._thread_for(league, fixture)
            async with changing(club, season.id) as season_change:
                season_change.season.send_failures.pop("threads", None)
                if current := season_change.season.fixture(fixture.id):
                    current.thread, current.asked_name = thread, ""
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
        # Discord takes no nonce for a thread. So the name that is asked for is stored first, and whoever
        # finds it stored looks for that thread before asking again.
        season = league.season
        if fixture.thread_asked:
            # The first release stored no name, and spoke only English.
            fixture.asked_name = fixture.asked_name or thread_name(season, fixture, ENGLISH)
            for thread in await self._channel.find_threads(league, fixture):
                if not (await self._club.table_in(thread) or await self._club.last_played_in(thread)):
                    return thread
        fixture.asked_name = thread_name(season, fixture, season.lang)
        async with changing(self._club, season.id) as season_change:
            if current := season_change.season.fixture(fixture.id):
                current.thread_asked, current.asked_name = True, fixture.asked_name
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
            language=season.language,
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
