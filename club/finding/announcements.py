"""Telling a server's chosen channel of new tables, at a bounded rate. /tables lists the rest."""

from club.delivery.notifications import Announcement
from club.finding import room
from club.store import people
from club.tables.change import Change
from club.tables.table import PublicTable
from club.timing.pace import HOUR, MINUTE

MOST_AN_HOUR = 10
BETWEEN_PINGS = 30 * MINUTE  # of the role


def wants_players(table: PublicTable) -> bool:
    """With no size, a lobby that opens with guests or computers most likely has everyone that it wants."""
    if table.status != "lobby" or table.private or room.free_seats(table) < 1:
        return False
    return table.size is not None or len(table.seats) + len(table.invited) == 1


async def announce(change: Change) -> None:
    """A table is announced once at most."""
    table, now = change.table, change.now
    server = await people.load_server(change.sql, table.guild_id)
    recent = tuple(at for at in server.announced_at if now < at + HOUR)
    if (
        not server.tables_channel
        or table.announced
        or not wants_players(table)
        or len(recent) >= MOST_AN_HOUR
    ):
        return
    role = server.tables_role if now >= server.role_pinged_at + BETWEEN_PINGS else None
    table.announced, server.announced_at = True, (*recent, now)
    server.role_pinged_at = now if role else server.role_pinged_at
    await people.save_server(change.sql, server)
    change.send(Announcement(server.tables_channel, role))
