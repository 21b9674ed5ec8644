"""Gets a table's outbox posted, in order, and stores what became of each message."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec.structs import replace

from club.club import Club
from club.delivery.notifications import Ballot, Board, Invitation, Notification, OutboxRow, Ping, Vacancy
from club.delivery.retry import CannotPost, hopeless, next_failure
from club.privacy.redaction import NO_HISTORY
from club.store import outbox
from club.tables import votes
from club.tables.change import ping_time
from club.tables.log import PublicEntry
from club.tables.table import Offer, Posted, PublicTable, Table
from club.tables.view import TableView
from engine.errors import DamagedSave

logger = logging.getLogger(__name__)


@dataclass
class Delivery:
    """One message to send."""

    notification: Notification
    nonce: str
    seen: TableView  # a spectator's
    entries: Sequence[PublicEntry] = ()  # for a board: the log that is not yet in the channel


@dataclass
class Sent:
    """What became of a board. Without `posted`, some of the log went out and the board is still owed."""

    through: int
    posted: Posted | None = None


Send: TypeAlias = Callable[[Delivery], Awaitable[Sent | None]]  # raises CannotPost


class Outbox:
    def __init__(self, club: Club, send: Send) -> None:
        self._club, self._send = club, send

    async def deliver(self, table: Table, due: list[OutboxRow]) -> None:
        """The first of these, with any others that say the same."""
        club, notification = self._club, due[0].notification
        batch = [row for row in due if row.notification == notification]
        try:
            seen = await club.view_table(table.id)
        except DamagedSave:
            if table.open:
                raise
            seen = None
        if seen is None or not _still_wanted(notification, seen.table):
            await self._put_aside(table, due, batch, None)
            return
        if isinstance(notification, Ping) and (later := self._asleep_until(table, seen, notification.user)):
            await self._put_aside(table, due, batch, later)
            return
        waiting = seen.table.waiting
        if (
            isinstance(notification, Board)
            and waiting
            and waiting.ping
            and self._asleep_until(table, seen, waiting.user)
        ):
            # The board was held up until their quiet hours.
            async with club.change(table.id) as change:
                if (handover := change.table.handover) and handover.ping:
                    handover.ping = False
                    change.send(Ping(handover.user, "turn", handover.number))
            return
        delivery = Delivery(notification, batch[-1].nonce, seen)
        if isinstance(notification, Board):
            # The newest nonce, so that Discord drops a repeat only if it says nothing new.
            delivery.nonce += str(seen.table.entries_posted)
            delivery.entries = await club.history(seen, seen.table.entries_posted)
        try:
            sent = await self._send(delivery)
        except CannotPost as cause:
            await self._back_off(table.id, cause)
        else:
            await self._delivered(delivery, batch, sent)

    def _asleep_until(self, table: Table, seen: TableView, user: int) -> float | None:
        now = self._club.now()
        at = ping_time(table, seen.people[user], now)
        return at if at > now else None

    async def _put_aside(
        self, table: Table, due: list[OutboxRow], batch: list[OutboxRow], until: float | None
    ) -> None:
        async with self._club.change(table.id) as change:
            if until is None:
                await outbox.remove(change.sql, batch)
            else:
                await outbox.postpone(change.sql, batch, until)
            if batch == due:
                # Nothing is left whose arrival would clear the failure, and the clock waits on that.
                change.table.send_failure = None

    async def _delivered(self, delivery: Delivery, batch: list[OutboxRow], sent: Sent | None) -> None:
        async with self._club.change(delivery.seen.table.id) as change:
            table, posted_for = change.table, delivery.seen.table
            table.send_failure = None
            if sent:
                table.entries_posted = sent.through
                if sent.posted is None:
                    return
                table.posted = sent.posted
                if {*posted_for.everyone, *posted_for.staff} - {*table.everyone, *table.staff}:
                    # Someone may have been erased while the board was on its way with their name.
                    table.posted = replace(sent.posted, history=NO_HISTORY)
                same = (
                    table.handover
                    and posted_for.waiting
                    and table.handover.number == posted_for.waiting.number
                )
                if table.handover and same and table.channel_id == posted_for.channel_id:
                    table.handover.began = table.handover.began if table.handover.shown else change.now
                    table.handover.shown, table.handover.ping = True, False
            await outbox.remove(change.sql, batch)

    async def _back_off(self, table_id: int, cause: CannotPost) -> None:
        async with self._club.change(table_id) as change:
            table = change.table
            table.send_failure = failure = next_failure(table.send_failure, cause, change.now)
            if hopeless(failure, cause) and not table.open:
                await outbox.remove(change.sql, await outbox.pending(change.sql, table_id))
        wait = round(failure.retry_at - change.now)
        logger.warning("Table %s cannot post, and tries again in %s s: %s", table_id, wait, cause)


def _still_wanted(notification: Notification, table: PublicTable) -> bool:
    """A notification can wait for hours, and the table may have moved on."""
    match notification:
        case Invitation():
            return table.status == "lobby"
        case Ballot(number):
            return votes.find(table, number) is not None
        case Vacancy(seat):
            return table.seats[seat].offer is not None
        case Ping(user, "vote", number):
            vote = votes.find(table, number)
            return vote is not None and user in votes.undecided(table, vote)
        case Ping(user, "invite"):
            return table.status == "lobby" and user in table.invited
        case Ping(user, "ready"):
            return table.status == "lobby" and user == table.host
        case Ping(user, "offer", seat):
            return table.seats[seat].offer == Offer(user)
        case Ping(user, "caretaken"):
            return table.open and any(seat.user == user and seat.caretaken for seat in table.seats)
        case Ping(_, "turn" | "reminder" | "silence", number):
            return table.waiting is not None and table.waiting.number == number
    return True
