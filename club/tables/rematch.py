"""Playing a game again, with the same people and terms."""

from club.club import Transaction
from club.delivery.notifications import Board
from club.people.person import Member
from club.tables.lobby import bring, invite, join, open_lobby, set_level
from engine.errors import Refusal
from engine.messages import msg


async def rematch(tx: Transaction, table_id: int, who: Member, level: str | None = None) -> None:
    """Open a lobby like that game's and invite its players, or join the one that is already open.

    With a level, every computer plays at that one.
    """
    old = (await tx.open(table_id, who)).table
    if old.open:
        raise Refusal(msg("That game is not over yet."))
    if who.id not in old.everyone:
        raise Refusal(
            msg(
                "A rematch is for that game's players. Open your own table with `/{game} new`.", game=old.game
            )
        )
    if old.rematch is not None and (again := await tx.open(old.rematch, who)).table.status == "lobby":
        if level and who.id == again.table.host:
            for number, seat in enumerate(again.table.seats):
                if seat.user is None:
                    set_level(again, who, number, level)
        else:
            join(again, who)
    else:
        levels = [level or seat.level for seat in old.seats if seat.user is None]
        again = await open_lobby(tx, who, old.channel_id, old.game, old.options, old.pace, levels)
        old.rematch, again.table.rated = again.table.id, old.rated
        again.table.private = old.private
        again.send(Board())
        rivals = [
            seat.user for seat in old.seats if seat.user and all(who.id != held.user for held in seat.holders)
        ]
        if rivals := [user for user in rivals if user > 0]:  # the rest have erased their data
            invite(again, who, rivals)
    bring(again, who, next((seat.chosen_deck for seat in old.seats if seat.user == who.id), None))
