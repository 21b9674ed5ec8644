"""Delivers the outbox. Every call that a table makes to Discord by itself, and can see fail, is here."""

import asyncio
import logging
import secrets
from collections.abc import Sequence

import discord

from club.club import Club
from club.delivery.notifications import Ballot, Board, Invitation, Ping, Standings, Vacancy
from club.delivery.outbox import Delivery, Sent
from club.people.inbox import Item
from club.tables import votes
from club.tables.change import wants_ping
from club.tables.table import Posted
from club.tables.view import TableView
from cogs.commands.inbox import inbox_screen
from cogs.core.discord_errors import CANNOT_EDIT, UNREACHABLE, Code, Reasons, posting
from cogs.core.emojis import with_emojis
from cogs.core.log_text import entry_lines
from cogs.core.phrases import table_url
from cogs.core.services import GameControls
from cogs.core.widgets import Screen, link
from cogs.delivery import messages
from cogs.panel.panels import Panels
from engine.game import Event

logger = logging.getLogger(__name__)

LOG_ROOM = 1500  # characters of a board's message; the rest is for the status and the ping

_GONE = "This table's channel is gone. `/game relocate` in another channel moves it there."
_REASONS = Reasons(
    unreachable="I cannot reach Discord to post the board just now.",
    forbidden="I am not allowed to post in this table's channel. `/setup` names what is missing.",
    refused="Discord refused this table's last message.",
    by_code={
        Code.UNKNOWN_CHANNEL: _GONE,
        Code.UNKNOWN_GUILD: _GONE,
        Code.THREAD_LOCKED: "This table's thread is locked. Unlock it, or `/game relocate` the table.",
        Code.BLOCKED_BY_AUTOMOD: (
            "The server's AutoMod blocks this table's messages, perhaps for a player's name."
        ),
    },
)


class TableSender:
    def __init__(
        self, client: discord.Client, club: Club, panels: Panels, controls: dict[str, GameControls]
    ) -> None:
        self._client, self._club, self._panels, self._controls = client, club, panels, controls
        # Or after a restart, a player's hand would be drawn only after every table's board.
        self._drawing = asyncio.Semaphore(2)

    async def deliver(self, delivery: Delivery) -> Sent | None:
        with posting(_REASONS):
            return await self._deliver(delivery)

    async def _deliver(self, delivery: Delivery) -> Sent | None:
        seen = delivery.seen
        match delivery.notification:
            case Board():
                return await (self._lobby(delivery) if seen.view is None else self._board(delivery))
            case Standings(ping):
                screen = await messages.standings_screen(self._club.workers, seen, ping)
                self._panels.posted(seen.table, await self._send(delivery, screen, ping))
            case Invitation(guests, ping):
                await self._send(delivery, messages.invitation_screen(seen, guests), ping)
            case Ballot(number, ping):
                vote = votes.find(seen.table, number)
                assert vote is not None
                await self._send(delivery, messages.ballot_screen(seen, vote, ping), ping)
            case Vacancy(seat, ping):
                await self._send(delivery, messages.vacancy_screen(seen, seat, ping), ping)
            case Ping() as alone:
                await self._ping(delivery, alone)
        return None

    async def _send(self, delivery: Delivery, screen: Screen, ping: Sequence[int] = ()) -> int:
        # By id: threads are not cached at start-up, and a send reopens an archived one.
        channel = self._client.get_partial_messageable(delivery.seen.table.channel_id)
        people = delivery.seen.people
        message = await channel.send(
            **screen.to_send(),
            nonce=delivery.nonce,
            allowed_mentions=discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(user) for user in ping] or False
            ),
            silent=bool(ping) and all(user in people and people[user].ping == "silent" for user in ping),
        )
        return message.id

    def _message(self, posted: Posted) -> discord.PartialMessage:
        return self._client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)

    async def _lobby(self, delivery: Delivery) -> Sent:
        seen, table = delivery.seen, delivery.seen.table
        controls = self._controls[table.game]
        if table.posted:
            try:
                await self._message(table.posted).edit(**messages.lobby_screen(seen, controls).to_edit())
                return Sent(
                    0, Posted(table.channel_id, table.posted.message_id, messages.lobby_history(seen))
                )
            except discord.HTTPException as error:
                if error.code not in CANNOT_EDIT:
                    raise
        message_id = await self._send(delivery, messages.lobby_screen(seen, controls))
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
            if history and len(longer) > LOG_ROOM:
                await self._send(delivery, Screen(history))
                return Sent(through)
            if event := next(filter(presenter.has_chapter, events), None):
                async with self._drawing:
                    chapter = await workers.draw(presenter.chapter, event, seen.view, seen.names)
                if history and len(longer) + len(chapter.text) > LOG_ROOM:
                    await self._send(delivery, Screen(history))
                    return Sent(through)
                await self._send(delivery, Screen(f"{longer}\n{chapter.text}", picture=chapter.picture))
                return Sent(entry.number)
            history, through = longer, entry.number
            recent += events

        waiting = table.waiting
        ping = [waiting.user] if waiting and waiting.ping else []
        async with self._drawing:
            screen = await messages.board_screen(
                workers, seen, self._controls[table.game], history, recent, bool(ping)
            )
        message_id = await self._send(delivery, screen, ping)
        if table.status != "finished":  # or else the result follows
            self._panels.posted(table, message_id)
        await self._tidy_up(seen, message_id)
        return Sent(through, Posted(table.channel_id, message_id, history))

    async def _tidy_up(self, seen: TableView, board_id: int) -> None:
        """The board is out, so nothing that fails here may have it sent again."""
        table, old = seen.table, seen.table.posted
        try:
            if old and old.channel_id != table.channel_id:
                pointer = f"{old.history}\n📦 The table has moved to <#{table.channel_id}>."
                await self._message(old).edit(**Screen(pointer.strip()).to_edit())
            elif old and old.message_id != board_id:
                await self._shrink(old, (await self._club.server(table.guild_id)).keep_pictures)
        except UNREACHABLE as error:
            logger.info("Table %s: the previous board could not be shrunk: %s", table.id, error)

    async def _shrink(self, old: Posted, keep_picture: bool) -> None:
        message = self._message(old)
        if keep_picture:
            await message.edit(content=with_emojis(old.history, 2000) or None, embeds=[], view=None)
        elif old.history:
            await message.edit(**Screen(old.history).to_edit())
        else:
            await message.delete()

    async def _ping(self, delivery: Delivery, alone: Ping) -> None:
        table, person = delivery.seen.table, delivery.seen.people[alone.user]
        screen = messages.ping_screen(delivery.seen, alone)
        if person.dm != "off" and table.pace.kind != "live" and not alone.in_channel:
            direct = Screen(
                f"{screen.text} <#{table.channel_id}>", [[link("Go to the game", table_url(table))]]
            )
            if await self._direct(alone.user, direct, delivery.nonce):
                return
        if wants_ping(person, alone.reason) or person.dm != "off":
            await self._send(delivery, screen, [alone.user])

    async def _direct(self, user: int, screen: Screen, nonce: str) -> bool:
        try:
            channel = await self._client.create_dm(discord.Object(user))
            await channel.send(**screen.to_send(), nonce=nonce)
        except UNREACHABLE:
            return False
        return True

    async def send_digest(self, user: int, waiting: list[Item]) -> bool:
        return await self._direct(
            user, inbox_screen(waiting, "These games are waiting for you"), secrets.token_hex(8)
        )

    async def is_lost(self, posted: Posted) -> bool:
        """Whether someone deleted the table's message. The bot's intents bring no word of that."""
        try:
            await self._message(posted).fetch()
        except UNREACHABLE as error:
            return isinstance(error, discord.NotFound)
        return False
