"""Which commands and controls count towards a limit. They are refused here, before any work is done.

A route is a command with its slash, or a control's action. No move is among them.
"""

from club.club import Club
from club.limits import quotas
from club.limits.rates import Kind
from club.people.person import Member

COSTS: dict[str, Kind] = {
    "/board": "picture",
    "/ethos card": "picture",
    "/ethos deck show": "picture",
    "/league standings": "picture",
    "/profile": "picture",
    "ethos-look": "picture",
    "league-standings": "picture",
    "profile": "picture",
    "/ethos cardset export": "export",
    "/game record": "export",
    "/league export": "export",
    "privacy-export": "export",
    "record": "export",
    "/ethos cardset upload": "upload",
    "privacy-erase": "erasure",
}
# The club checks these again as it opens the table, but by then a thread may have been made for it.
OPENS_A_TABLE = {"/ethnos new", "/ethos new"}
TAKES_A_SEAT = {"accept", "ethos-bring", "join", "rematch"}


async def require_room(club: Club, route: str, who: Member, table_id: int) -> None:
    if route in OPENS_A_TABLE:
        async with club.database.read() as sql:
            await quotas.require_table_to_spare(sql, who)
    elif route in TAKES_A_SEAT:
        async with club.database.read() as sql:
            await quotas.require_seat_to_spare(sql, who, table_id)
