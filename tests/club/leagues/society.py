"""The real club and season runner, with a clock that the test moves and a channel that only takes notes."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

from club.leagues import disputes, organising, publishing, signup
from club.leagues.channel import SeasonChannel
from club.leagues.league import changing, view_league
from club.leagues.runner import SeasonRunner
from club.leagues.terms import Terms
from club.people.person import Member
from club.ratings.profiles import leaderboard
from club.tables import seats
from club.timing.pace import PACES
from engine.language import ENGLISH
from engine.players import Name

ORGANISER = Member(900, 1, Name("Organiser"), manager=True)


def player(number):
    return Member(number, 1, Name(f"Player {number}"))


class Society:
    def __init__(self, world):
        self.world, self.club = world, world.club
        self.notices, self.threads, self.failure = [], {}, None
        self.opened_at, self.rate_limited, self.posted = [], asyncio.Event(), asyncio.Event()
        self.word = lambda league, notice: None
        self._ids = count(1000)
        self._channel = SeasonChannel(self._post, self._find, self._open, self._greet)
        self.season_runner = SeasonRunner(self.club, self._channel)

    async def _post(self, league, queued):
        self.word(league, queued.notice)
        self.notices.append(queued.notice)
        self.posted.set()
        return next(self._ids)

    async def _find(self, league, fixture):
        return [thread for thread, name in self.threads.items() if name == (league.season.id, fixture.id)]

    async def _open(self, league, fixture):
        if self.failure:
            raise self.failure
        if sum(at > self.world.now - 300 for at in self.opened_at) >= 50:
            # Discord answers 429, and discord.py sleeps for minutes without a word.
            self.rate_limited.set()
            await asyncio.Event().wait()
        self.opened_at.append(self.world.now)
        self.threads[thread := next(self._ids)] = league.season.id, fixture.id
        return thread

    async def _greet(self, league, fixture):
        return fixture.thread in self.threads

    async def run_due(self):
        """Both of the season's jobs, until neither gives the other more to do. Says when one is next due."""
        while True:
            due = await self.season_runner.run_due(self.id)
            before = await view_league(self.club, self.id)
            later = await asyncio.wait_for(self.season_runner.opener.run_due(self.id), 30)
            if (await view_league(self.club, self.id)).season == before.season:
                return min(filter(None, [due, later]), default=None)

    async def wait(self, seconds):
        """With the season and its tables each doing what falls due meanwhile."""
        world, until = self.world, self.world.now + seconds
        while True:
            league = await self.league()
            due = [await world.runner.run_due(f.table) for f in league.season.fixtures if f.table]
            due = min(filter(None, [*due, await self.run_due()]), default=until + 1)
            if due > until:
                world.now = until
                return await self.league()
            world.now = max(due, world.now)

    async def restart(self, down_for):
        await self.world.restart(down_for)
        self.club = self.world.club
        self.season_runner = SeasonRunner(self.club, self._channel)

    async def show_up(self, fixture, *users):
        async with self.club.change(fixture.table) as change:
            for user in users:
                change.player(player(user))

    async def league(self):
        await self.run_due()
        return await view_league(self.club, self.id)

    @asynccontextmanager
    async def season_change(self, who=ORGANISER):
        async with changing(self.club, self.id, who) as season_change:
            yield season_change

    async def do(self, act, who, *args):
        async with self.season_change(who) as season_change:
            await act(season_change, who, *args)
        return await self.league()

    async def sign_up(self, numbers):
        async with self.season_change() as season_change:
            for who in map(player, numbers):
                await season_change.tx.meet(who)
                await signup.join(season_change, who)

    async def create(self, players, pace="1d", **terms):
        terms = Terms(**{"game": "ethnos", "options": {}, "pace": PACES[pace], **terms})
        self.id = (await organising.create(self.club, ORGANISER, 1, None, terms)).id
        await self.sign_up(range(1, players + 1))

    async def publish(self):
        previewed = await publishing.preview(self.club, self.id, ORGANISER)
        return await self.do(publishing.publish, ORGANISER, previewed.season.revision)

    async def start(self, players, **terms):
        await self.create(players, **terms)
        return await self.publish()

    async def finish(self, fixture, order=None):
        """End its game by resignations. The lowest number wins, unless an order is given."""
        async with self.club.change(fixture.table) as change:
            for user in reversed((order or sorted(change.table.players))[1:]):
                seats.resign(change, player(user))

    async def play_round(self):
        league = await self.league()
        for fixture in league.season.fixtures:
            if fixture.table and not league.done(fixture):
                await self.finish(fixture)
        return await self.league()

    async def leave(self, number):
        return await self.do(signup.leave, player(number), number)

    async def rule(self, fixture, ruling, places=(), who=ORGANISER):
        seen = (await self.league()).season.fixture(fixture.id).rulings
        return await self.do(disputes.rule, who, fixture.id, seen, ruling, "A reason", places)

    async def ratings(self):
        return {
            user: rated.rating for user, rated in (await leaderboard(self.club, 1, "ethnos", ENGLISH)).items()
        }
