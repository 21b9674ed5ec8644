"""Gets a table's outbox posted, in order, and stores what became of each message."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec.structs import replace

from club.club import Club
from club.delivery import questions
from club.delivery.notifications import (
    Board,
    Edit,
    Notification,
    OutboxRow,
    Ping,
    Redraw,
)
from club.delivery.retry import CannotPost, hopeless, next_failure
from club.privacy.redaction import NO_HISTORY
from club.store import outbox
from club.tables.change import Change, is_watching, ping_time
from club.tables.log import PublicEntry
from club.tables.table import Posted, Table
from club.tables.view import TableView
from engine.errors import DamagedSave

logger = logging.getLogger(__name__)

_EDIT_AGAIN = 20  # seconds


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
    unshrunk: Posted | None = None  # the previous board, if it must be tried again


# For anything but a board, it gives the id of any message that it posted in the channel.
Send: TypeAlias = Callable[[Delivery], Awaitable[Sent | int | None]]  # raises CannotPost


class Outbox:
    def __init__(self, club: Club, send: Send) -> None:
        self._club, self._send = club, send

    async def deliver(self, table: Table, due: list[OutboxRow]) -> None:
        """The first of these, with any others that say the same."""
        club, (notification, batch) = self._club, _first(due)
        try:
            seen = await club.view_table(table.id)
        except DamagedSave:
            if table.open:
                raise
            seen = None
        if seen is None or not _is_wanted(notification, seen):
            await self._put_aside(table, due, batch, None)
            return
        if isinstance(notification, Edit):
            await self._edit(table, due, batch, Delivery(notification, "", seen))
            return
        if isinstance(notification, Ping) and (later := self._asleep_until(table, seen, notification.user)):
            await self._put_aside(table, due, batch, later)
            return
        waiting = seen.table.waiting
        if isinstance(notification, Board) and self._has_stopped_watching(table):
            async with club.change(table.id) as change:
                change.table.last_tap = None
                if handover := change.table.waiting:
                    handover.ping = bool(change.notify([handover.user], "turn", handover.number))
            return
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
        if isinstance(notification, Board | Redraw):
            # The newest nonce, so that Discord drops a repeat only if it says nothing new.
            delivery.nonce += str(seen.table.entries_posted)
            delivery.entries = await club.history(seen, seen.table.entries_posted)
        try:
            sent = await self._send(delivery)
        except CannotPost as cause:
            await self._back_off(table.id, cause)
        else:
            await self._delivered(delivery, batch, sent)

    async def _edit(
        self, table: Table, due: list[OutboxRow], batch: list[OutboxRow], delivery: Delivery
    ) -> None:
        """An edit that fails holds up neither the next board nor the clock."""
        try:
            await self._send(delivery)
        except CannotPost as cause:
            if not cause.lasting:
                await self._put_aside(table, due, batch, self._club.now() + _EDIT_AGAIN)
                return
        assert isinstance(delivery.notification, Edit)
        message_id = delivery.notification.message_id
        closed = any(each.message_id == message_id and each.closed for each in delivery.seen.table.questions)
        async with self._club.change(table.id) as change:
            now = change.table
            now.old_boards = tuple(old for old in now.old_boards if old.message_id != message_id)
            now.questions = [each for each in now.questions if not (closed and each.message_id == message_id)]
            await _clear(change, due, batch, None)

    def _has_stopped_watching(self, table: Table) -> bool:
        """Whether a board that follows a player's own tap is so late that it must ping them after all."""
        waiting, club = table.waiting, self._club
        if waiting is None or waiting.shown or waiting.user != table.last_tap:
            return False
        return not is_watching(table, waiting.user, club.outages(), club.now())

    def _asleep_until(self, table: Table, seen: TableView, user: int) -> float | None:
        now = self._club.now()
        at = ping_time(table, seen.people[user], now)
        return at if at > now else None

    async def _put_aside(
        self, table: Table, due: list[OutboxRow], batch: list[OutboxRow], until: float | None
    ) -> None:
        async with self._club.change(table.id) as change:
            await _clear(change, due, batch, until)

    async def _delivered(self, delivery: Delivery, batch: list[OutboxRow], sent: Sent | int | None) -> None:
        shown = delivery.seen.table
        async with self._club.change(shown.id) as change:
            change.table.send_failure = None
            if isinstance(sent, int):
                questions.track(change, delivery.notification, shown, shown.channel_id, sent)
            elif sent:
                change.table.entries_posted = sent.through
                if sent.posted is None:
                    if delivery.notification == Redraw():
                        change.send(Board())  # below the part that went out
                    return
                _board_posted(change, delivery, sent.posted, sent.unshrunk)
            await outbox.remove(change.sql, batch)

    async def _back_off(self, table_id: int, cause: CannotPost) -> None:
        async with self._club.change(table_id) as change:
            table = change.table
            table.send_failure = failure = next_failure(table.send_failure, cause, change.now)
            if hopeless(failure, cause) and not table.open:
                await outbox.remove(change.sql, await outbox.pending(change.sql, table_id))
        wait = round(failure.retry_at - change.now)
        logger.warning("Table %s cannot post, and tries again in %s s: %s", table_id, wait, cause)


def _first(due: list[OutboxRow]) -> tuple[Notification, list[OutboxRow]]:
    """A new board shows all that an edit of the last one would have."""
    notification = due[0].notification
    if isinstance(notification, Board | Redraw) and any(row.notification == Board() for row in due):
        return Board(), [row for row in due if isinstance(row.notification, Board | Redraw)]
    return notification, [row for row in due if row.notification == notification]


def _is_wanted(notification: Notification, seen: TableView) -> bool:
    table = seen.table
    if notification == Redraw():
        return table.entries_posted < table.entries or table.shows_old_deadline(seen.deadline)
    return questions.is_current(notification, table)


async def _clear(change: Change, due: list[OutboxRow], batch: list[OutboxRow], until: float | None) -> None:
    if until is None:
        await outbox.remove(change.sql, batch)
    else:
        await outbox.postpone(change.sql, batch, until)
    if batch == due:
        # Nothing is left whose arrival would clear the failure, and the clock waits on that.
        change.table.send_failure = None


def _board_posted(change: Change, delivery: Delivery, posted: Posted, unshrunk: Posted | None) -> None:
    table, shown = change.table, delivery.seen.table
    if {*shown.everyone, *shown.staff} - {*table.everyone, *table.staff}:
        # Someone may have been erased while the board was on its way with their name.
        posted = replace(posted, history=table.lang.show(NO_HISTORY))
        unshrunk = unshrunk and replace(unshrunk, history=table.lang.show(NO_HISTORY))
    table.posted = posted
    if unshrunk:
        table.old_boards += (unshrunk,)
        change.send(Edit(unshrunk.message_id))
    same_message = shown.posted is not None and shown.posted.message_id == posted.message_id
    edited = same_message and delivery.notification == Redraw()  # which pings nobody
    handover, same_place = table.handover, table.channel_id == shown.channel_id
    if edited and table.waiting and not table.waiting.shown:
        # Its own board went out while the computer was reacting. Its clock, ping and panel all wait for one.
        change.send(Board())
    if handover and shown.waiting and handover.number == shown.waiting.number and same_place and not edited:
        handover.began = handover.began if handover.shown else change.now
        handover.shown, handover.ping = True, False
