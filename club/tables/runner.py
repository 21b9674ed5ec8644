"""Keeps each table going between people's moves: timers, automatic moves, then its outbox."""

import asyncio

from club.background.computer_moves import ChosenMove, play_chosen, think
from club.background.jobs import Jobs
from club.club import Club
from club.delivery.outbox import Outbox, Send
from club.store import outbox, tables
from club.tables.agenda import Agenda
from club.tables.play import play_automatic
from club.timing.timers import act_on_time

MOVES_AT_ONCE = 10  # in one transaction, so that other tables get their turn
_POLL = 0.5  # seconds between checks on a table whose computer is thinking


class TableRunner:
    def __init__(self, club: Club, send: Send) -> None:
        self._club, self._outbox = club, Outbox(club, send)
        self._jobs = Jobs("Table", self.run_due, club.now)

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
        thinking: asyncio.Task[ChosenMove] | None = None
        try:
            while agenda := await self._agenda(table_id):
                table = agenda.table
                if agenda.posts_first(thinking is not None):
                    await self._outbox.deliver(table, agenda.due)
                elif not agenda.moving:
                    return agenda.next_time
                elif thinking and not thinking.done() and table.moves_by_itself(agenda.now):
                    await asyncio.wait([thinking], timeout=_POLL)
                else:
                    thinking = await self._move_on(table_id, thinking)
            return None
        finally:
            if thinking:
                thinking.cancel()

    async def _agenda(self, table_id: int) -> Agenda | None:
        async with self._club.database.read() as sql:
            table, rows = await tables.load_table(sql, table_id), await outbox.pending(sql, table_id)
        return None if table is None else Agenda(table, rows, self._club.now())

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
