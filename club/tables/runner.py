"""Keeps each table going between people's moves: timers, automatic moves, then its outbox."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec.structs import replace

from club.background.computer_moves import ChosenMove, play_chosen, think
from club.background.jobs import Jobs
from club.club import Club
from club.delivery.notifications import Ballot, Board, Invitation, Notification, OutboxRow, Ping, Vacancy
from club.privacy.redaction import NO_HISTORY
from club.store import outbox, tables
from club.tables import votes
from club.tables.change import ping_time
from club.tables.play import play_automatic
from club.tables.table import Offer, Posted, SendFailure, Table
from club.tables.view import PublicEntry, TableView
from club.timing.timers import act_on_time
from engine.errors import DamagedSave

logger = logging.getLogger(__name__)

MOVES_AT_ONCE = 10  # in one transaction, so that other tables get their turn
BACKLOG = 120  # log entries; a longer run of automatic moves posts a board on the way
# Seconds that the outbox waits while the computer thinks, so that a short run of its moves shares one board.
PERSON_WAITS, COMPUTER_WAITS = 2, 10
_GLANCE = 0.5  # seconds between looks at a table whose computer is thinking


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


class CannotPost(Exception):
    """The message is a sentence for the players. A `lasting` cause needs someone to act."""

    def __init__(self, reason: str, *, lasting: bool) -> None:
        super().__init__(reason)
        self.lasting = lasting


TableSender: TypeAlias = Callable[[Delivery], Awaitable[Sent | None]]


class TableRunner:
    def __init__(self, club: Club, sender: TableSender) -> None:
        self._club, self._sender = club, sender
        self._jobs = Jobs("Table", self.run_due, club.now)
        # Each is told when a table's computers have finished thinking. No board need follow: an answer
        # to an attack hands the same turn back.
        self.after_thinking: list[Callable[[int], Awaitable[None]]] = []

    async def start(self) -> None:
        self._club.on_change.append(lambda table: self._jobs.wake(table.id))
        async with self._club.database.read() as sql:
            times = await tables.wake_times(sql)
        for table_id, at in times.items():
            self._jobs.wake_at(table_id, at)

    async def close(self) -> None:
        await self._jobs.close()

    async def catch_up(self, table_id: int) -> None:
        """Make the quick automatic moves that follow a person's, so that their reply can show them."""
        for _ in range(3):
            if not (await self._club.table(table_id)).moves_by_itself(self._club.now()):
                return
            async with self._club.change(table_id) as change:
                if play_automatic(change, MOVES_AT_ONCE):
                    return

    async def run_due(self, table_id: int) -> float | None:
        """Do all that is due at the table, and say when something next will be."""
        club = self._club
        thinking: asyncio.Task[ChosenMove] | None = None
        has_thought = False
        try:
            while True:
                async with club.database.read() as sql:
                    table = await tables.load_table(sql, table_id)
                    pending = await outbox.pending(sql, table_id)
                if table is None:
                    return None
                now, not_before = club.now(), table.send_failure.retry_at if table.send_failure else 0
                times = [max(row.due_at, not_before) for row in pending]
                due = [row for row, at in zip(pending, times, strict=True) if at <= now]
                moving = table.wake_at is not None and table.wake_at <= now
                backlog = table.entries - table.entries_posted >= BACKLOG
                if has_thought and not table.moves_by_itself(now):
                    has_thought = False
                    for listener in self.after_thinking:
                        await listener(table_id)
                elif due and (not moving or backlog or (thinking and _waited_enough(table, due, now))):
                    await self._deliver(table, due)
                elif not moving:
                    return min(times if table.wake_at is None else [*times, table.wake_at], default=None)
                elif thinking and not thinking.done() and table.moves_by_itself(now):
                    await asyncio.wait([thinking], timeout=_GLANCE)
                else:
                    thinking = await self._move_on(table_id, thinking)
                    has_thought |= thinking is not None
        finally:
            if thinking:
                thinking.cancel()

    async def _move_on(
        self, table_id: int, thinking: asyncio.Task[ChosenMove] | None
    ) -> asyncio.Task[ChosenMove] | None:
        """One transaction of timers and automatic moves. It returns the thinking that must come next."""
        workers = self._club.workers
        async with self._club.change(table_id) as change:
            await act_on_time(change)
            if thinking and thinking.done():
                play_chosen(change, thinking.result(), workers)
            elif thinking:
                thinking.cancel()
            asked = play_automatic(change, MOVES_AT_ONCE)
        return asyncio.create_task(think(workers, asked)) if asked else None

    async def _deliver(self, table: Table, due: list[OutboxRow]) -> None:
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
        if isinstance(notification, Ping) and (later := self._asleep_until(seen, notification.user)):
            await self._put_aside(table, due, batch, later)
            return
        waiting = seen.table.waiting
        if (
            isinstance(notification, Board)
            and waiting
            and waiting.ping
            and self._asleep_until(seen, waiting.user)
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
            sent = await self._sender(delivery)
        except CannotPost as cause:
            await self._back_off(table.id, cause)
        else:
            await self._delivered(delivery, batch, sent)

    def _asleep_until(self, seen: TableView, user: int) -> float | None:
        now = self._club.now()
        at = ping_time(seen.table, seen.people[user], now)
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
            attempts = table.send_failure.attempts + 1 if table.send_failure else 1
            # Discord bans a host for too many refusals, so a lasting one is tried seldom.
            first, longest = (120, 6 * 3600) if cause.lasting else (2, 300)
            wait = min(longest, first * 2 ** min(attempts - 1, 12))
            table.send_failure = SendFailure(str(cause), attempts, change.now + wait)
            if cause.lasting and attempts > 10 and not table.open:
                await outbox.remove(change.sql, await outbox.pending(change.sql, table_id))
        logger.warning("Table %s cannot post, and tries again in %s s: %s", table_id, wait, cause)


def _waited_enough(table: Table, due: list[OutboxRow], now: float) -> bool:
    since = min(row.due_at for row in due)
    personal = (
        not table.entries_posted  # someone has just pressed Start
        or any(seat.last_active >= since for seat in table.seats)
        or any(not isinstance(row.notification, Board) for row in due)
    )
    return now >= since + (PERSON_WAITS if personal else COMPUTER_WAITS)


def _still_wanted(notification: Notification, table: Table) -> bool:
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
