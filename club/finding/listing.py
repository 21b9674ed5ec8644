"""What a server's tables offer one person: a seat in a lobby, a seat to take over, or a game to watch."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from club.club import Club
from club.finding import room
from club.people.person import Member
from club.store import people, tables
from club.tables import seats
from club.tables.table import PublicTable, Table
from club.tables.view import seat_names
from engine.players import Name

Kind: TypeAlias = Literal["join", "waiting", "substitute", "watch"]


@dataclass
class Listing:
    kind: Kind
    table: PublicTable
    names: list[Name]
    seat: int | None = None  # on offer


async def listings(club: Club, who: Member) -> list[Listing]:
    """By kind, and then the newest first. It is for the caller to leave out channels that they cannot see."""
    async with club.database.read() as sql:
        found = [table for table in await tables.open_tables_in(sql, who.guild_id) if not table.salvaged]
        users = {user for table in found for user in table.everyone}
        names = await people.load_names(sql, who.guild_id, users)
    lang = (await club.person(who.id)).reads(who)
    listed = [
        Listing(kind, table.public(), seat_names(table, names, lang), seat)
        for table in found
        for kind, seat in _offers(table, who.id)
    ]
    return sorted(listed, key=lambda each: (get_args(Kind).index(each.kind), -each.table.id))


def _offers(table: Table, user: int) -> Iterable[tuple[Kind, int | None]]:
    if table.status == "lobby":
        if user in table.players:
            return [("waiting", None)]
        return [("join", None)] if room.is_open_to(table, user) else []
    vacant: list[tuple[Kind, int | None]] = [
        ("substitute", number)
        for number, seat in enumerate(table.seats)
        if seat.offer and seat.offer.to in (None, user) and seats.eligible(table, number, user)
    ]
    return vacant or [("watch", None)]
