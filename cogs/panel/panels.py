"""Private panels. Each person has one for a table: it is edited in place, or replaced and cleared away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias
from weakref import WeakValueDictionary

import discord

from club.background.computer_moves import SLOW_LEVELS
from club.club import Club
from club.people.person import Member
from club.tables.view import TableView
from cogs.core.widgets import Screen

logger = logging.getLogger(__name__)

Draw: TypeAlias = Callable[[TableView], Awaitable[Screen]]

TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes


@dataclass
class _Panel:
    interaction: discord.Interaction
    who: Member
    message_id: int
    opened_at: float
    position: tuple[object, ...]
    follow: Draw | None  # redraws it as the game moves on; None while its owner is busy with something else
    unfinished: Draw | None = None  # a reply that went out while the computer thought, with its notice


def _position(seen: TableView) -> tuple[object, ...]:
    table = seen.table
    return table.version, table.status, table.paused


def thinking_lines(seen: TableView) -> list[str]:
    table = seen.table
    if seen.decision is None or not table.automatic or table.paused or table.held_until:
        return []
    thinks = table.seats[seen.decision.seat].level in SLOW_LEVELS
    return ["-# 🤔 The computer is thinking. This panel updates by itself."] * thinks


class Panels:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._open: dict[tuple[int, int], _Panel] = {}  # oldest first
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()

    async def show(
        self, interaction: discord.Interaction, table_id: int, who: Member, draw: Draw, follow: Draw | None
    ) -> None:
        """Make the deferred interaction's message this person's panel."""
        key = table_id, who.id
        # The table is read under the lock, so a slow redraw never overwrites a newer one.
        async with self._locks.setdefault(key, asyncio.Lock()):
            seen = await self._club.view_table(table_id, who)
            screen = await draw(seen)
            message = await interaction.edit_original_response(**screen.to_edit())
            self._forget_expired()
            old = self._open.pop(key, None)
            panel = _Panel(interaction, who, message.id, self._club.now(), _position(seen), follow)
            # "You drew..." must outlast the redraw that comes a second later. "It is not your turn" must not.
            if seen.table.automatic and not screen.text.startswith("⚠️"):
                panel.unfinished = draw
            self._open[key] = panel
        if old and old.message_id != message.id:
            with suppress(discord.HTTPException):  # they may have dismissed it
                await old.interaction.delete_original_response()

    async def refresh(self, latest: TableView, users: list[int]) -> None:
        """Bring these people's panels up to date, where they can still be reached."""
        for key in ((latest.table.id, user) for user in users):
            async with self._locks.setdefault(key, asyncio.Lock()):
                self._forget_expired()
                panel = self._open.get(key)
                if panel is None or panel.follow is None or panel.position == _position(latest):
                    continue
                seen = await self._club.view_table(latest.table.id, panel.who)
                panel.position, draw = _position(seen), panel.unfinished or panel.follow
                if not seen.table.automatic:
                    panel.unfinished = None
                try:
                    await panel.interaction.edit_original_response(**(await draw(seen)).to_edit())
                except discord.HTTPException:
                    self._open.pop(key, None)

    async def after_thinking(self, table_id: int) -> None:
        """Nothing that fails here may hold up the table."""
        try:
            seen = await self._club.view_table(table_id)
            await self.refresh(seen, seen.table.players)
        except Exception:
            logger.exception("Table %s: a panel could not be refreshed", table_id)

    def _forget_expired(self) -> None:
        while self._open:
            key, oldest = next(iter(self._open.items()))
            if self._club.now() < oldest.opened_at + TOKEN_LIFE:
                return
            del self._open[key]
