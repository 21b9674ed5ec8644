"""The real club and database, with a clock that the test moves and a sender that only takes notes."""

from datetime import UTC, datetime
from functools import partial
from itertools import count

from club.club import Club
from club.delivery.notifications import Board, Ping
from club.delivery.outbox import Sent
from club.people.person import Member
from club.people.settings import changing_person, set_hours
from club.store import tables
from club.store.database import Database
from club.tables import lobby
from club.tables.play import play
from club.tables.runner import TableRunner
from club.tables.table import Posted
from club.timing.pace import PACES
from cogs.core.log_text import log_lines
from engine.players import Name
from tests.patience import unhurried

ADA, BO, CY, DI = (Member(id, 1, Name(name)) for id, name in enumerate(("Ada", "Bo", "Cy", "Di"), 1))
MANAGER = Member(9, 1, Name("Manager"), manager=True)

# Changes to a row of `tables`: to its snapshot, and to its own document as JSON, as a table and as text.
DAMAGE = (
    "state = x'7b'",
    "details = substr(details, 1, 40)",
    "details = '{}'",
    "details = CAST(x'ff' AS TEXT)",
)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def missed_deadlines(history):
    """Whose each was, by their id."""
    return [entry.user for entry in history if entry.note and entry.note.kind == "missed"]


class World:
    def __init__(self, path):
        self.path, self.now = path, utc("2026-06-01 12:00")
        self.posts, self.failure = [], None
        self._message_ids = count(1000)  # never the same twice, or a new board would be taken for an edit

    async def boot(self):
        self.club = Club(await Database.open(self.path), lambda: self.now, lambda: bytes(16))
        unhurried(self.club.workers)
        await self.club.uptime.load()
        self.runner = TableRunner(self.club, self._deliver)
        self.booted = True

    async def close(self):
        if not self.booted:
            return
        self.booted = False
        await self.runner.close()
        await self.club.workers.close()
        await self.club.uptime.close()
        await self.club.database.close()

    async def restart(self, down_for=0):
        await self.close()
        self.now += down_for
        await self.boot()

    async def _deliver(self, delivery):
        self.posts.append((self.now, delivery))
        if self.failure:
            raise self.failure
        if isinstance(delivery.notification, Board):
            return Sent(
                delivery.seen.table.entries,
                Posted(delivery.seen.table.channel_id, next(self._message_ids), ""),
            )
        return None

    async def start(
        self, *players, pace="untimed", computers=0, channel=1, game="ethnos", level="random", **options
    ):
        """Returns the players in turn order."""
        async with self.club.transaction() as tx:
            host, levels = players[0], [level] * computers
            change = await lobby.open_lobby(tx, host, channel, game, options, PACES[pace], levels)
            self.id = change.table.id
            for player in players[1:]:
                lobby.join(await tx.open(self.id, player), player)
            lobby.start(change, host)
        await self.wait(0)
        first = [player.id for player in players].index((await self.table()).waiting.user)
        return players[first:] + players[:first]

    async def arrange(self, position):
        """Put the game in a position from the engine's tests."""
        async with self.club.change(self.id) as change:
            change.state = position.state
            change.end_handover()
            change.position_changed()
        await self.wait(0)

    async def wait(self, seconds):
        until = self.now + seconds
        while (due := await self.runner.run_due(self.id)) is not None and due <= until:
            self.now = due
        self.now = until

    async def do(self, act, who, *args):
        """Call one of the club's functions as that person."""
        async with self.club.change(self.id, who) as change:
            outcome = act(change, who, *args)
            outcome = await outcome if hasattr(outcome, "__await__") else outcome
        await self.wait(0)
        return outcome

    async def play(self, who, text, version=None):
        await self.do(lambda change, who: play(change, who, partial(change.game.parse, text), version), who)

    async def set_hours(self, who, zone, quiet):
        async with changing_person(self.club, who.id) as person:
            set_hours(person, zone, quiet)

    async def view_table(self, who=None):
        return await self.club.view_table(self.id, who)

    async def table(self):
        return (await self.stored()).table

    async def stored(self):
        async with self.club.database.read() as sql:
            return await tables.load(sql, self.id)

    async def log(self):
        seen = await self.view_table()
        return "\n".join(log_lines(seen, await self.club.history(seen)))

    async def missed(self):
        return missed_deadlines(await self.club.history(await self.view_table()))

    def pings(self, who):
        """When and why they were pinged."""
        found = []
        for at, delivery in self.posts:
            waiting = delivery.seen.table.waiting
            if (
                isinstance(delivery.notification, Board)
                and waiting
                and waiting.ping
                and waiting.user == who.id
            ):
                found.append((at, "turn"))
            elif isinstance(delivery.notification, Ping) and delivery.notification.user == who.id:
                found.append((at, delivery.notification.reason))
        return found
