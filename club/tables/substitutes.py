"""Taking a seat that is on offer, if the table and any league that it belongs to both allow it."""

from club.leagues.signup import require_may_substitute
from club.people.person import Member
from club.tables import seats
from club.tables.change import Change


async def accept_offer(change: Change, who: Member, seat: int) -> None:
    await require_may_substitute(change, who)
    seats.take_seat(change, who, seat)
