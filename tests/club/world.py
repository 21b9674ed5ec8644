"""The real club and database, with a clock that the test moves and a courier that only takes notes."""

from datetime import UTC, datetime
from functools import partial

from club import lobby
from club.club import Club
from club.dealer import Dealer, Sent
from club.mail import Board, Call
from club.pace import PACES
from club.people import Visitor
from club.play import play
from club.settings import changing_person, set_hours
from club.store import tables
from club.store.database import Database
from club.table import Posted
from render.presenter import Name

ADA, BO, CY, DI = (Visitor(id, 1, Name(name)) for id, name in enumerate(("Ada", "Bo", "Cy", "Di"), 1))
MANAGER = Visitor(9, 1, Name("Manager"), manager=True)

# Changes to a row of `tables`: to its snapshot, and to its own document as JSON, as a table and as text.
DAMAGE = (
    "state = x'7b'",
    "details = substr(details, 1, 40)",
    "details = '{}'",
    "details = CAST(x'ff' AS TEXT)",
)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


class World:
    def __init__(self, path):
        self.path, self.now = path, utc("2026-06-01 12:00")
        self.posts, self.failure = [], None

    async def boot(self):
        self.club = Club(await Database.open(self.path), lambda: self.now, lambda: bytes(16))
        self.dealer = Dealer(self.club, self._deliver)

    async def close(self):
        await self.dealer.close()
        await self.club.workers.close()
        await self.club.database.close()

    async def restart(self, down_for=0):
        await self.close()
        self.now += down_for
        await self.boot()

    async def _deliver(self, post):
        self.posts.append((self.now, post))
        if self.failure:
            raise self.failure
        if isinstance(post.mail, Board):
            return Sent(post.look.table.entries, Posted(post.look.table.channel_id, len(self.posts), ""))
        return None

    async def start(
        self, *players, pace="untimed", computers=0, channel=1, game="ethnos", level="random", **options
    ):
        """Returns the players in turn order."""
        async with self.club.work() as work:
            host, levels = players[0], [level] * computers
            change = await lobby.open_lobby(work, host, channel, game, options, PACES[pace], levels)
            self.id = change.table.id
            for player in players[1:]:
                lobby.join(await work.open(self.id, player), player)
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
        while (due := await self.dealer.attend(self.id)) is not None and due <= until:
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

    async def look(self, who=None):
        return await self.club.look(self.id, who)

    async def table(self):
        return (await self.stored()).table

    async def stored(self):
        async with self.club.database.read() as sql:
            return await tables.load(sql, self.id)

    async def log(self):
        return "\n".join(line for told in await self.club.history(await self.look()) for line in told.lines)

    def pings(self, who):
        """When and why they were pinged."""
        found = []
        for at, post in self.posts:
            waiting = post.look.table.waiting
            if isinstance(post.mail, Board) and waiting and waiting.ping and waiting.user == who.id:
                found.append((at, "turn"))
            elif isinstance(post.mail, Call) and post.mail.user == who.id:
                found.append((at, post.mail.reason))
        return found
