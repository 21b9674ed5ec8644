"""A table's lobby or board: posting the next, editing the current one, and shrinking the last."""

import logging
from collections.abc import Sequence
from typing import Any

import discord

from club.club import Club
from club.delivery.outbox import Delivery, Sent
from club.people.person import Server
from club.tables.table import Posted, PublicTable
from club.tables.view import TableView
from cogs.core.discord_errors import CANNOT_EDIT, UNREACHABLE, passing
from cogs.core.log_text import entry_lines, log_lines
from cogs.core.services import GameControls
from cogs.core.widgets import Screen
from cogs.delivery import messages
from cogs.delivery.channel import message_of, send
from cogs.panel.panels import Panels
from engine.game import Event
from engine.messages import Channel

logger = logging.getLogger(__name__)

LOG_ROOM = 1500  # characters of a message that holds only the log
BOARD_LOG_ROOM = 900  # of a board's, which also has the position and the ping


class BoardSender:
    def __init__(
        self, client: discord.Client, club: Club, panels: Panels, controls: dict[str, GameControls]
    ) -> None:
        self._client, self._club, self._panels, self._controls = client, club, panels, controls

    async def post(self, delivery: Delivery) -> Sent:
        return await (self._lobby(delivery) if delivery.seen.view is None else self._board(delivery))

    async def redraw(self, delivery: Delivery) -> Sent:
        """Edit the board in place, so that its player's panel stays under it. What does not fit is posted."""
        seen, old = delivery.seen, delivery.seen.table.posted
        recent = [event for entry in delivery.entries if not entry.undone for event in entry.events]
        if (
            old
            and old.channel_id == seen.table.channel_id
            and not any(map(seen.presenter.has_chapter, recent))
        ):
            history = "\n".join([old.history, *log_lines(seen, list(delivery.entries))]).strip()
            if len(history) <= BOARD_LOG_ROOM:
                if delivery.entries:
                    screen = await self._screen(
                        seen, await self._club.server(seen.table.guild_id), history, recent
                    )
                else:
                    screen = messages.board_frame(seen, self._controls[seen.table.game], history)
                if await self._edited(old, screen.to_edit(seen.lang, keep_files=not delivery.entries)):
                    return Sent(
                        seen.table.entries, Posted(old.channel_id, old.message_id, history, seen.deadline)
                    )
        return await self._board(delivery)

    async def _edited(self, posted: Posted, parts: dict[str, Any]) -> bool:
        try:
            await message_of(self._client, posted).edit(**parts)
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True

    async def _lobby(self, delivery: Delivery) -> Sent:
        seen, table = delivery.seen, delivery.seen.table
        screen = messages.lobby_screen(seen, self._controls[table.game])
        if table.posted and await self._edited(table.posted, screen.to_edit(table.lang)):
            message_id = table.posted.message_id
        else:
            message_id = await send(self._client, delivery, screen)
        return Sent(0, Posted(table.channel_id, message_id, messages.lobby_history(seen)))

    async def _board(self, delivery: Delivery) -> Sent:
        """Send the log as far as something that needs its own message, or else all of it with the board."""
        seen, table = delivery.seen, delivery.seen.table
        workers, presenter = self._club.workers, seen.presenter
        history, through = "", table.entries_posted
        recent: list[Event] = []
        for entry in delivery.entries:
            events = () if entry.undone else entry.events
            longer = "\n".join([history, *entry_lines(seen, entry)]).strip()
            if history and len(longer) > BOARD_LOG_ROOM:
                await send(self._client, delivery, Screen(history))
                return Sent(through)
            if event := next(filter(presenter.has_chapter, events), None):
                chapter = await workers.draw_board(presenter.chapter, event, seen.view, seen.names)
                if history and len(longer) + len(chapter.text) > LOG_ROOM:
                    await send(self._client, delivery, Screen(history))
                    return Sent(through)
                await send(
                    self._client, delivery, Screen(f"{longer}\n{chapter.text}", picture=chapter.picture)
                )
                return Sent(entry.number)
            history, through = longer, entry.number
            recent += events

        ping = [table.waiting.user] if table.waiting and table.waiting.ping else []
        server = await self._club.server(table.guild_id)
        screen = await self._screen(seen, server, history, recent, bool(ping))
        message_id = await send(self._client, delivery, screen, ping)
        if table.status != "finished":  # or else the result follows
            self._panels.posted(table, message_id)
        sent = Sent(through, Posted(table.channel_id, message_id, history, seen.deadline))
        if table.posted and table.posted.message_id != message_id:
            try:
                await self.shrink(table, server, table.posted)
            except UNREACHABLE as error:  # the board is out, so this must not have it sent again
                logger.info("Table %s: the previous board could not be shrunk: %s", table.id, error)
                sent.unshrunk = table.posted if passing(error) else None
        return sent

    async def _screen(
        self, seen: TableView, server: Server, history: str, recent: Sequence[Event], ping: bool = False
    ) -> Screen:
        screen = messages.board_frame(seen, self._controls[seen.table.game], history, ping)
        screen.picture = await self._club.workers.draw_board(
            seen.presenter.board, seen.view, seen.names, recent, server.board_shape
        )
        return screen

    async def shrink(self, table: PublicTable, server: Server, old: Posted) -> None:
        message = message_of(self._client, old)
        if old.channel_id != table.channel_id:
            moved = table.lang.say("📦 The table has moved to {channel}.", channel=Channel(table.channel_id))
            pointer = f"{old.history}\n{moved}"
            await message.edit(**Screen(pointer.strip()).to_edit(table.lang))
        elif server.keep_pictures:
            await message.edit(**Screen(old.history).to_edit(table.lang, keep_files=True))
        elif old.history:
            await message.edit(**Screen(old.history).to_edit(table.lang))
        else:
            await message.delete()
