"""Delivers the outbox. Every call that a table makes to Discord by itself, and can see fail, is here."""

import asyncio
import logging
import secrets
from collections.abc import Sequence

import aiohttp
import discord

from club import votes
from club.change import wants_ping
from club.club import Club
from club.dealer import CannotPost, Post, Sent
from club.inbox import Item
from club.look import Look
from club.mail import Ballot, Board, Call, Invitation, Standings, Vacancy
from club.table import Posted
from cogs import messages
from cogs.inbox import inbox_screen
from cogs.panels import Panels
from cogs.phrases import table_url
from cogs.venue import GameControls
from cogs.widgets import Screen, link
from engine.game import Event

logger = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
LOG_ROOM = 1500  # characters of a board's message; the rest is for the status and the ping

_GONE = "This table's channel is gone. `/game relocate` in another channel moves it there."
_CAUSES = {
    10003: _GONE,
    10004: _GONE,
    160005: "This table's thread is locked. Unlock it, or `/game relocate` the table.",
    200000: "The server's AutoMod blocks this table's messages, perhaps for a player's name.",
}


class Courier:
    def __init__(
        self, client: discord.Client, club: Club, panels: Panels, controls: dict[str, GameControls]
    ) -> None:
        self._client, self._club, self._panels, self._controls = client, club, panels, controls
        # Or after a restart, a player's hand would be drawn only after every table's board.
        self._drawing = asyncio.Semaphore(2)

    async def deliver(self, post: Post) -> Sent | None:
        try:
            return await self._deliver(post)
        except UNREACHABLE as error:
            raise _cannot_post(error) from error

    async def _deliver(self, post: Post) -> Sent | None:
        look = post.look
        match post.mail:
            case Board():
                return await (self._lobby(post) if look.view is None else self._board(post))
            case Standings(ping):
                await self._send(post, await messages.standings_screen(self._club.workers, look, ping), ping)
            case Invitation(guests, ping):
                await self._send(post, messages.invitation_screen(look, guests), ping)
            case Ballot(number, ping):
                vote = votes.find(look.table, number)
                assert vote is not None
                await self._send(post, messages.ballot_screen(look, vote, ping), ping)
            case Vacancy(seat, ping):
                await self._send(post, messages.vacancy_screen(look, seat, ping), ping)
            case Call() as call:
                await self._call(post, call)
        return None

    async def _send(self, post: Post, screen: Screen, ping: Sequence[int] = ()) -> int:
        # By id: threads are not cached at start-up, and a send reopens an archived one.
        channel = self._client.get_partial_messageable(post.look.table.channel_id)
        people = post.look.people
        message = await channel.send(
            **screen.to_send(),
            nonce=post.nonce,
            allowed_mentions=discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(user) for user in ping] or False
            ),
            silent=bool(ping) and all(user in people and people[user].ping == "silent" for user in ping),
        )
        return message.id

    def _message(self, posted: Posted) -> discord.PartialMessage:
        return self._client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)

    async def _lobby(self, post: Post) -> Sent:
        look, table = post.look, post.look.table
        controls = self._controls[table.game]
        if table.posted:
            try:
                await self._message(table.posted).edit(**messages.lobby_screen(look, controls).to_edit())
                return Sent(
                    0, Posted(table.channel_id, table.posted.message_id, messages.lobby_history(look))
                )
            except discord.HTTPException as error:
                # Deleted, in an archived thread, or edited too often: a new message does as well.
                if error.code not in (10008, 50083, 30046):
                    raise
        message_id = await self._send(post, messages.lobby_screen(look, controls))
        return Sent(0, Posted(table.channel_id, message_id, messages.lobby_history(look)))

    async def _board(self, post: Post) -> Sent:
        """Send the log as far as something that needs its own message, or else all of it with the board."""
        look, table = post.look, post.look.table
        workers, presenter = self._club.workers, look.presenter
        history, through = "", table.entries_posted
        recent: list[Event] = []
        for told in post.told:
            longer = "\n".join([history, *told.lines]).strip()
            if history and len(longer) > LOG_ROOM:
                await self._send(post, Screen(history))
                return Sent(through)
            if event := next(filter(presenter.has_chapter, told.events), None):
                async with self._drawing:
                    chapter = await workers.draw(presenter.chapter, event, look.view, look.names)
                if history and len(longer) + len(chapter.text) > LOG_ROOM:
                    await self._send(post, Screen(history))
                    return Sent(through)
                await self._send(post, Screen(f"{longer}\n{chapter.text}", picture=chapter.picture))
                return Sent(told.number)
            history, through = longer, told.number
            recent += told.events

        waiting = table.waiting
        ping = [waiting.user] if waiting and waiting.ping else []
        async with self._drawing:
            screen = await messages.board_screen(
                workers, look, self._controls[table.game], history, recent, bool(ping)
            )
        message_id = await self._send(post, screen, ping)
        await self._tidy_up(look, message_id)
        return Sent(through, Posted(table.channel_id, message_id, history))

    async def _tidy_up(self, look: Look, board_id: int) -> None:
        """The board is out, so nothing that fails here may have it sent again."""
        table, old = look.table, look.table.posted
        try:
            await self._panels.refresh(look, [table.waiting.user] if table.waiting else table.players)
        except Exception:
            logger.exception("Table %s: a panel could not be refreshed", table.id)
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
            await message.edit(content=old.history or None, embeds=[], view=None)
        elif old.history:
            await message.edit(**Screen(old.history).to_edit())
        else:
            await message.delete()

    async def _call(self, post: Post, call: Call) -> None:
        table, person = post.look.table, post.look.people[call.user]
        screen = messages.call_screen(post.look, call)
        if person.dm != "off" and table.pace.kind != "live" and not call.in_channel:
            direct = Screen(
                f"{screen.text} <#{table.channel_id}>", [[link("Go to the game", table_url(table))]]
            )
            if await self._direct(call.user, direct, post.nonce):
                return
        if wants_ping(person, call.reason) or person.dm != "off":
            await self._send(post, screen, [call.user])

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


def _cannot_post(error: Exception) -> CannotPost:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return CannotPost("I cannot reach Discord to post the board just now.", lasting=False)
    if error.code in _CAUSES:
        return CannotPost(_CAUSES[error.code], lasting=True)
    if isinstance(error, discord.Forbidden):
        return CannotPost(
            "I am not allowed to post in this table's channel. `/setup` names what is missing.", lasting=True
        )
    logger.error("Discord refused a message: %s", error)
    return CannotPost("Discord refused this table's last message.", lasting=True)
