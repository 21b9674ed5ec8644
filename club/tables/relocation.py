"""Moving a table to another channel, and posting its board again."""

from club.club import Club, Transaction
from club.delivery.notifications import Board
from club.people.person import Member
from club.tables.change import Change
from club.tables.notes import Note
from engine.errors import Refusal
from engine.messages import msg


async def relocate(tx: Transaction, table_id: int, who: Member, channel_id: int) -> None:
    change = await tx.open(table_id, who)
    table = change.table
    change.table.require_running()
    if not who.manager:
        change.player(who)
    if channel_id == table.channel_id:
        raise Refusal(msg("The table is already there. Name another channel, or run this in the new one."))
    await tx.require_free(channel_id)
    table.channel_id = channel_id
    change.note(Note("relocated"), by=who.id)
    if waiting := table.waiting:
        # They must be told where the game has gone, and lose no time until they are.
        waiting.shown = False
        waiting.ping = bool(change.notify([waiting.user], "turn", waiting.number))


async def channel_deleted(club: Club, channel_id: int) -> None:
    """Try to post at once. That fails, which parks the table before its clock has run on."""
    if (table_id := await club.table_in(channel_id)) is not None:
        async with club.change(table_id) as change:
            change.send(Board())


def post_again(change: Change, lost_message: int) -> None:
    table = change.table
    if table.open and table.posted and table.posted.message_id == lost_message:
        table.posted = None
        change.send(Board())
