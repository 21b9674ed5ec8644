"""The open panels. Each is kept true to its table, and moves under the board when its owner must decide."""

import asyncio
import logging
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from club.background.computer_moves import SLOW_LEVELS
from club.background.jobs import Jobs
from club.club import Club
from club.people.person import Member
from club.tables.table import PublicTable
from club.tables.view import TableView
from cogs.core.discord_errors import UNREACHABLE, passing
from cogs.core.responder import Responder
from cogs.core.widgets import Screen
from cogs.panel.panel import TOKEN_LIFE, Draw, Home, Notice, Panel, clear_away, stamp
from engine.errors import DamagedSave, Refusal
from render.presenter import Picture

logger = logging.getLogger(__name__)

_RETRY = 5  # seconds
_PICTURE_BYTES = 8_000_000


def thinking_lines(seen: TableView) -> list[str]:
    table = seen.table
    if seen.decision is None or not table.automatic or table.paused or table.held_until:
        return []
    thinks = table.seats[seen.decision.seat].level in SLOW_LEVELS
    return [seen.lang.say("-# 🤔 The computer is thinking. This panel updates by itself.")] if thinks else []


@dataclass
class _TablePanels:
    by_user: dict[int, Panel] = field(default_factory=dict)
    expires_at: float = 0
    latest: PublicTable | None = None  # as its last change left it
    # The newest board or result, and the handover that it shows. The table learns of it a little later.
    newest: int = 0
    handover: int | None = None


class Panels:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._tables: dict[int, _TablePanels] = {}  # the first to expire first
        self._jobs = Jobs[int]("Panels of table", self._update_table, club.now)
        # Most moves leave a hand as it was.
        self.hand_pictures = LRUCache[Hashable, Picture](_PICTURE_BYTES, getsizeof=lambda each: len(each.png))
        club.on_change.append(self._changed)

    async def close(self) -> None:
        await self._jobs.close()

    def open(self, table_id: int, who: Member, home: Home) -> Panel:
        """That person's panel, which may have no message yet."""
        now = self._club.now()
        while self._tables and next(iter(self._tables.values())).expires_at <= now:
            del self._tables[next(iter(self._tables))]
        panels = self._tables.pop(table_id, _TablePanels())
        self._tables[table_id] = panels
        panels.expires_at = now + TOKEN_LIFE
        panel = panels.by_user.setdefault(who.id, Panel(who, home))
        if now >= panel.expires_at:
            panel.message = None
        panel.who = who
        return panel

    @contextmanager
    def answering(self, table_id: int, panel: Panel) -> Iterator[None]:
        """Meanwhile nothing else redraws the panel."""
        panel.busy += 1
        try:
            yield
        finally:
            panel.busy -= 1
            self._wake(table_id)

    async def show(
        self, table_id: int, panel: Panel, responder: Responder, draw: Draw | None, notice: Notice, text: bool
    ) -> None:
        """Answer with the panel. With `text`, it has no picture whatever its owner has chosen."""
        # The table is read under the lock, so a slow redraw never overwrites a newer one.
        with self.answering(table_id, panel):
            async with panel.lock:
                seen = await self._club.view_table(table_id, panel.who)
                seen.text_mode |= text
                replaced = await panel.answer(responder, seen, draw, notice)
                panel.expires_at = self._club.now() + TOKEN_LIFE
        await clear_away(replaced)

    async def reply(self, table_id: int, user: int, responder: Responder, screen: Screen) -> None:
        """Answer with something that is not the panel, in its place if that was tapped."""
        panel = self._tables[table_id].by_user.get(user) if table_id in self._tables else None
        if panel is None or not panel.was_shown_in(responder.tapped):
            await responder.send(screen)
            return
        responder.defer_if_slow()
        async with panel.lock:
            await panel.give_way(responder, screen)

    def posted(self, table: PublicTable, message_id: int) -> None:
        """The table's board, or its result, is now at the bottom of the channel."""
        if panels := self._tables.get(table.id):
            panels.newest, panels.handover = message_id, table.waiting.number if table.waiting else None
            self._wake(table.id)

    def _changed(self, table: PublicTable) -> None:
        if panels := self._tables.get(table.id):
            panels.latest = table
            self._wake(table.id)

    def _wake(self, table_id: int) -> None:
        if table_id in self._tables:
            self._jobs.wake(table_id)

    async def _update_table(self, table_id: int) -> float | None:
        panels = self._tables.get(table_id)
        if panels is None:
            return None
        try:
            table = panels.latest or await self._club.table(table_id)
            behind = [panel for panel in panels.by_user.values() if self._is_behind(panels, panel, table)]
            done = await asyncio.gather(*(self._update(panels, panel, table_id) for panel in behind))
        except (Refusal, DamagedSave):  # the table is gone, or will not open
            self._tables.pop(table_id, None)
            return None
        return None if all(done) else self._club.now() + _RETRY

    def _is_behind(self, panels: _TablePanels, panel: Panel, table: PublicTable) -> bool:
        if panel.message is None or panel.busy or self._club.now() >= panel.expires_at:
            return False
        waiting = table.waiting
        if waiting and waiting.user == panel.who.id:
            board_is_coming = not (waiting.shown or table.send_failure or waiting.number == panels.handover)
            if board_is_coming:
                return False
        elif (
            table.open
            and not panel.deciding
            and table.entries_posted < table.entries
            and not table.send_failure
        ):
            return False  # it changes with the board, so a run of moves costs one redraw
        return panel.stamp != stamp(table) or _must_move(panels, panel, table)

    async def _update(self, panels: _TablePanels, panel: Panel, table_id: int) -> bool:
        """False if it is worth trying again."""
        async with panel.lock:
            seen = await self._club.view_table(table_id, panel.who)
            if not self._is_behind(panels, panel, seen.table):
                return True
            try:
                replaced = await panel.update(seen, move=_must_move(panels, panel, seen.table))
            except UNREACHABLE as error:
                if passing(error):
                    return False
                if not isinstance(error, discord.NotFound):
                    logger.warning("Table %s: a panel could not be updated: %s", table_id, error)
                panel.message = None
                return True
        await clear_away(replaced)
        return True


def _must_move(panels: _TablePanels, panel: Panel, table: PublicTable) -> bool:
    """Whether its owner needs it now, and the channel has moved on past it. Ids rise with time."""
    assert panel.message is not None
    if panel.message.interaction.channel_id != table.channel_id:
        return False
    if table.waiting and table.waiting.user == panel.who.id:
        return panel.message.id < max(panels.newest, table.posted.message_id if table.posted else 0)
    over = table.status in ("finished", "ended") and panels.handover is None
    return over and panel.who.id in table.players and panel.message.id < panels.newest
