"""The club: the way in to its tables, to look at one or to change some in one transaction."""

import secrets
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from club.background.workers import Workers
from club.delivery import questions
from club.delivery.notifications import WhoIsHere
from club.limits.rates import Kind, Throttle
from club.people.person import BoardShape, Member, Person, Server
from club.store import log, people, tables
from club.store import results as stored_results
from club.store.database import Database, Sql
from club.tables import options, results, snapshots
from club.tables.change import Change
from club.tables.log import PublicEntry, public_entry
from club.tables.table import PublicTable, Table
from club.tables.view import TableView
from club.timing import clocks, deadlines
from club.timing.outages import Outages
from club.timing.uptime import Uptime
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import Channel, msg

NO_TABLE = msg("That table no longer exists. `/games` lists yours.")


class Transaction:
    """One transaction. The tables that it opens are saved with it, or not at all."""

    def __init__(self, sql: Sql, club: "Club") -> None:
        self.sql, self.now, self.outages = sql, club.now(), club.outages()
        self._club = club
        self.people: dict[int, Person] = {}
        self.changes: dict[int, Change] = {}

    async def load_people(self, users: Iterable[int]) -> None:
        self.people |= await people.load_people(self.sql, set(users) - set(self.people))

    async def meet(self, who: Member) -> None:
        """Learn their settings, and remember their name and language."""
        await self.load_people([who.id])
        person = self.people[who.id]
        if who.locale and who.locale != person.locale:
            person.locale = who.locale
            await people.save_person(self.sql, person)
        await people.save_name(self.sql, who.guild_id, who.id, who.name)

    async def language_for(self, who: Member) -> str:
        """The code of the language in which a table or season that they open will post."""
        await self.load_people([who.id])
        server = await people.load_server(self.sql, who.guild_id)
        return server.language or self.people[who.id].reads(who).code

    async def open(self, table_id: int, who: Member | None = None) -> Change:
        if table_id not in self.changes:
            stored = await tables.load(self.sql, table_id)
            if stored is None:
                raise Refusal(NO_TABLE)
            await self.load_people(stored.table.everyone)
            self.changes[table_id] = await self._change(stored)
        change = self.changes[table_id]
        if who:
            if who.guild_id != change.table.guild_id:
                raise Refusal(NO_TABLE)
            await self.meet(who)
            change.retry_now()
        return change

    async def _change(self, stored: tables.Stored) -> Change:
        change = Change(self.sql, stored, self.people, self.now, self.outages)
        change.options = await options.of_table(self.sql, stored.table)
        return change

    async def require_free(self, channel_id: int) -> None:
        if await tables.open_in(self.sql, channel_id) is not None:
            raise Refusal(
                msg(
                    "{channel} already has a game. Use another channel, or a new thread.",
                    channel=Channel(channel_id),
                )
            )

    async def create(self, table: Table) -> Change:
        """Add a table, with no seats yet."""
        await self.require_free(table.channel_id)
        seed = self._club.new_seed()
        table.id, table.changed_at = await tables.create(self.sql, table, seed), self.now
        change = await self._change(tables.Stored(table, seed, None))
        change.game.check_options(change.options)
        self.changes[table.id] = change
        return change


class Club:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        new_seed: Callable[[], bytes] | None = None,
        workers: Workers | None = None,
    ) -> None:
        self.database, self.now = database, now
        self.new_seed = new_seed or (lambda: secrets.token_bytes(16))
        self.workers = workers or Workers()
        self._throttle = Throttle()
        self.on_change: list[Callable[[PublicTable], None]] = []  # each is told after the commit
        self.on_season: list[Callable[[int], None]] = []  # likewise, with a changed season's id
        self.uptime = Uptime(database, now)

    def spend(self, user: int, kind: Kind) -> None:
        """Count costly work against that person. Raises TooFast, and then counts nothing."""
        self._throttle.spend(user, kind, self.now())

    def set_online(self, online: bool) -> None:
        """Clocks and timers stand while the bot cannot hear players."""
        self.uptime.set_online(online)

    def outages(self) -> Outages:
        return self.uptime.outages()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Every other change waits for this block, so never talk to Discord inside it."""
        async with self.database.write() as sql:
            tx = Transaction(sql, self)
            yield tx
            for change in tx.changes.values():
                questions.update(change)
                await change.save()
                if change.game_just_over:
                    await results.game_over(change)
        for change in tx.changes.values():
            for listener in self.on_change:
                listener(change.table)

    @asynccontextmanager
    async def change(self, table_id: int, who: Member | None = None) -> AsyncIterator[Change]:
        async with self.transaction() as tx:
            yield await tx.open(table_id, who)

    async def view_table(self, table_id: int, who: Member | None = None) -> TableView:
        async with self.database.read() as sql:
            stored = await tables.load(sql, table_id)
            if stored is None or (who and who.guild_id != stored.table.guild_id):
                raise Refusal(NO_TABLE)
            table = stored.table
            users = {*table.everyone, *table.invited, *table.staff, *([who.id] if who else [])}
            users |= {seat.offer.to for seat in table.seats if seat.offer and seat.offer.to}
            # A roll call names those who gave up their seats.
            calls = (each.details[1:] for each in table.questions if isinstance(each.subject, WhoIsHere))
            users = users.union(*calls)
            persons = await people.load_people(sql, users)
            names = await people.load_names(sql, table.guild_id, users)
            chosen = await options.of_table(sql, table)
            outcome = None if table.open else await stored_results.of_table(sql, table_id)
        game, seat = GAMES[table.game], table.seat_of(who.id) if who else None
        view = decision = None
        if stored.saved:
            state = snapshots.load(game, table_id, stored.saved)
            view, decision = game.view(state, seat), game.decision(state) if table.open else None
        outages, now = self.outages(), self.now()
        deadlines.catch_up(table, outages, now)
        deadline = clocks.deadline(table, persons, outages, now)
        text_mode = bool(who and persons[who.id].text_mode)
        own = None if seat is None else table.seats[seat]
        closes = deadlines.lobby_closes(table, outages) if table.status == "lobby" else 0
        return TableView(
            table.public(),
            seat,
            own,
            view,
            decision,
            deadline,
            persons,
            names,
            text_mode,
            chosen,
            closes,
            outcome,
            persons[who.id].reads(who) if who else table.lang,
        )

    async def table(self, table_id: int) -> PublicTable:
        """The table alone, even if its game is damaged."""
        async with self.database.read() as sql:
            table = await tables.load_table(sql, table_id)
        if table is None:
            raise Refusal(NO_TABLE)
        return table.public()

    async def history(self, seen: TableView, after: int = 0) -> list[PublicEntry]:
        """The log up to the moment of `seen`."""
        async with self.database.read() as sql:
            entries = await log.entries(sql, seen.table.id, after)
        return [public_entry(seen.game, entry) for entry in entries if entry.number <= seen.table.entries]

    async def table_in(self, channel_id: int) -> int | None:
        """The channel's lobby or running game."""
        async with self.database.read() as sql:
            return await tables.open_in(sql, channel_id)

    async def last_played_in(self, channel_id: int) -> int | None:
        async with self.database.read() as sql:
            return await tables.last_played_in(sql, channel_id)

    async def person(self, user: int) -> Person:
        async with self.database.read() as sql:
            return (await people.load_people(sql, [user]))[user]

    async def board_shape(self, guild_id: int, user: int | None = None) -> BoardShape:
        """Of the public board, or of that person's private ones."""
        own = None if user is None else (await self.person(user)).board_shape
        return own or (await self.server(guild_id)).board_shape

    async def server(self, guild_id: int) -> Server:
        async with self.database.read() as sql:
            return await people.load_server(sql, guild_id)
