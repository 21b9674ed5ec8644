"""A person's games, the most urgent first, and the daily digest of those that wait for them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import inf

from club.background.jobs import Jobs
from club.club import Club
from club.delivery.notifications import Ping
from club.people.person import Member
from club.store import people, tables
from club.tables import votes
from club.tables.table import PublicTable
from club.tables.view import seat_names
from club.timing import clocks
from club.timing.schedule import away_until, next_digest_at
from engine.language import Language
from engine.players import Name


@dataclass
class Item:
    table: PublicTable
    names: list[Name]
    my_turn: bool
    asked: bool  # a vote, a roll call or an invitation waits for them
    invited: bool
    deadline: float | None

    def urgency(self) -> tuple[bool, bool, float, float]:
        waiting = self.table.waiting
        return not self.my_turn, not self.asked, self.deadline or inf, waiting.began if waiting else inf


async def inbox(
    club: Club, user: int, *, only_my_turn: bool = False, lang: Language | None = None
) -> list[Item]:
    """`lang` names the computer players. Without it, that is the language of their direct messages."""
    items = []
    async with club.database.read() as sql:
        own = await tables.open_tables_of(sql, user)
        if only_my_turn:
            own = [table for table in own if table.waiting and table.waiting.user == user]
        else:
            own += await tables.lobbies_inviting(sql, user)
        persons = await people.load_people(sql, {user, *(each for table in own for each in table.everyone)})
        lang = lang or persons[user].lang
        for table in own:
            names = seat_names(table, await people.load_names(sql, table.guild_id, table.everyone), lang)
            my_turn = table.waiting is not None and table.waiting.user == user
            asked = any(user in votes.undecided(table, vote) for vote in table.votes)
            asked = asked or (table.roll_call is not None and user in table.roll_call.waiting)
            invited = user in table.invited
            deadline = clocks.deadline(table, persons, club.outages(), club.now())
            items.append(Item(table.public(), names, my_turn, asked or invited, invited, deadline))
    return sorted(items, key=Item.urgency)


async def movable_tables(club: Club, who: Member) -> list[tuple[PublicTable, list[Name]]]:
    """The running games in this server that the member may relocate, those that cannot post first."""
    async with club.database.read() as sql:
        found = await (
            tables.open_tables_in(sql, who.guild_id) if who.manager else tables.open_tables_of(sql, who.id)
        )
        found = [table for table in found if table.guild_id == who.guild_id and table.status == "running"]
        names = await people.load_names(
            sql, who.guild_id, {user for table in found for user in table.everyone}
        )
    lang = (await club.person(who.id)).reads(who)
    return [
        (table, seat_names(table, names, lang))
        for table in sorted(found, key=lambda table: not table.send_failure)
    ]


class Digests:
    """Sends each digest when it is due. `send` says whether the DM arrived."""

    def __init__(self, club: Club, send: Callable[[int, list[Item]], Awaitable[bool]]) -> None:
        self._club, self._send = club, send
        self._jobs = Jobs[str]("Digest", self._send_next, club.now)

    def wake(self) -> None:
        self._jobs.wake("run")

    async def close(self) -> None:
        await self._jobs.close()

    async def _send_next(self, _: str) -> float | None:
        club = self._club
        async with club.database.read() as sql:
            person = await people.next_digest(sql)
        if person is None or (person.digest_at or 0) > club.now():
            return person.digest_at if person else None
        waiting = await inbox(club, person.id, only_my_turn=True)
        arrived = not waiting or away_until(person, club.now()) or await self._send(person.id, waiting)
        async with club.transaction() as tx:
            await tx.load_people([person.id])
            person = tx.people[person.id]
            person.digest_at = next_digest_at(person, tx.now) if person.dm == "digest" else None
            await people.save_person(tx.sql, person)
            for table in [] if arrived else [item.table for item in waiting]:
                assert table.handover is not None
                (await tx.open(table.id)).send(
                    Ping(person.id, "turn", table.handover.number, in_channel=True)
                )
        return club.now()
