"""Which commands and controls count towards a limit. They are refused here, before any work is done.

A route is a command with its slash, or a control's action. No move is among them.
"""

from typing import Literal, TypeAlias

from club.club import Club
from club.limits import quotas
from club.limits.rates import Kind
from club.people.person import Member

# The club checks these again as it opens the table, but by then a thread may have been made for it.
Room: TypeAlias = Literal["table", "seat"]
Cost: TypeAlias = Kind | Room

# Each game lists its own.
SHARED: dict[str, Cost] = {
    "/board": "picture",
    "/league standings": "picture",
    "/profile": "picture",
    "league-bracket": "picture",
    "league-standings": "picture",
    "profile": "picture",
    "/game record": "export",
    "/league export": "export",
    "privacy-export": "export",
    "record": "export",
    "privacy-erase": "erasure",
    "accept": "seat",
    "join": "seat",
    "rematch": "seat",
    "sit": "seat",
    "/play": "seat",
    "/challenge": "table",
    "first-game": "table",
}


async def require_room(club: Club, room: Room, who: Member, table_id: int) -> None:
    async with club.database.read() as sql:
        if room == "table":
            await quotas.require_table_to_spare(sql, who)
        else:
            await quotas.require_seat_to_spare(sql, who, table_id)
