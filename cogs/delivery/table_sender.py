"""Posts what a table's outbox holds, and turns Discord's failures into reasons for its players."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

import discord

from club.club import Club
from club.delivery.notifications import (
    Announcement,
    Archive,
    Ballot,
    Board,
    Edit,
    Invitation,
    Ping,
    Redraw,
    Standings,
    Subject,
    Vacancy,
    WhoIsHere,
)
from club.delivery.outbox import Delivery, Sent
from club.finding import room
from club.people.inbox import Item
from club.people.person import Person
from club.tables.change import wants_ping
from club.tables.table import Posted
from club.tables.view import TableView
from cogs.commands.inbox import inbox_screen
from cogs.core import threads
from cogs.core.discord_errors import CANNOT_EDIT, UNREACHABLE, Code, Reasons, posting
from cogs.core.phrases import table_url
from cogs.core.services import GameControls
from cogs.core.widgets import Screen, link
from cogs.delivery import messages
from cogs.delivery.board_sender import BoardSender
from cogs.delivery.channel import message_of, send
from cogs.delivery.questions import closed_screen, question_screen
from cogs.finding import announcing
from cogs.finding.screens import note_lines
from cogs.panel.panels import Panels
from engine.messages import msg

_GONE = msg("This table's channel is gone. `/game relocate` in another channel moves it there.")
_REASONS = Reasons(
    unreachable=msg("I cannot reach Discord to post the board just now."),
    forbidden=msg("I am not allowed to post in this table's channel. `/setup` names what is missing."),
    refused=msg("Discord refused this table's last message."),
    by_code={
        Code.UNKNOWN_CHANNEL: _GONE,
        Code.UNKNOWN_GUILD: _GONE,
        Code.MISSING_ACCESS: (
            msg(
                "I am not allowed into this table's channel. If it is a private thread, mention me in it; "
                "if not, `/setup` names what is missing."
            )
        ),
        Code.THREAD_LOCKED: msg("This table's thread is locked. Unlock it, or `/game relocate` the table."),
        Code.BLOCKED_BY_AUTOMOD: (
            msg("The server's AutoMod blocks this table's messages, perhaps for a player's name.")
        ),
    },
)


class TableSender:
    def __init__(
        self, client: discord.Client, club: Club, panels: Panels, controls: dict[str, GameControls]
    ) -> None:
        self._client, self._club, self._panels = client, club, panels
        self._controls = controls
        self._boards = BoardSender(client, club, panels, controls)

    async def deliver(self, delivery: Delivery) -> Sent | int | None:
        with posting(_REASONS):
            return await self._deliver(delivery)

    async def _deliver(self, delivery: Delivery) -> Sent | int | None:
        seen = delivery.seen
        match delivery.notification:
            case Board():
                return await self._boards.post(delivery)
            case Redraw():
                return await self._boards.redraw(delivery)
            case Edit(message_id):
                await self._edit(seen, message_id)
            case Standings(ping):
                screen = await messages.standings_screen(self._club.workers, seen, ping)
                self._panels.posted(seen.table, await send(self._client, delivery, screen, ping))
            case Invitation(_, ping) | Ballot(_, ping) | Vacancy(_, ping) as subject:
                return await send(self._client, delivery, self._question(seen, subject, ping), ping)
            case WhoIsHere() as subject:
                asked = seen.table.roll_call.waiting if seen.table.roll_call else ()
                return await send(self._client, delivery, self._question(seen, subject, asked), asked)
            case Announcement() as announcement:
                return await announcing.post(self._client, delivery, announcement)
            case Ping() as alone:
                return await self._ping(delivery, alone)
            case Archive():
                await threads.archive(self._client, seen.table, delivery.nonce)
        return None

    def _question(self, seen: TableView, subject: Subject, ping: Sequence[int] = ()) -> Screen:
        screen = question_screen(seen, subject, ping)
        match subject:
            case Invitation() | Ping(_, "invite") if room.starts_by_itself(seen.table):
                # Accepting may start the game, which would leave no time to choose a deck.
                controls = self._controls[seen.table.game]
                screen.text = "\n".join([screen.text, *note_lines(seen.table, controls, seen.lang)])
                screen.rows = [*screen.rows, *controls.lobby_rows(seen.table, seen.lang)]
        return screen

    async def _edit(self, seen: TableView, message_id: int) -> None:
        try:
            for old in seen.table.old_boards:
                if old.message_id == message_id:
                    await self._boards.shrink(seen.table, await self._club.server(seen.table.guild_id), old)
            for question in seen.table.questions:
                if question.message_id == message_id:
                    closed, subject = question.closed, question.subject
                    screen = closed_screen(seen, question) if closed else self._question(seen, subject)
                    await message_of(self._client, question).edit(**screen.to_edit(seen.lang))
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise

    async def _ping(self, delivery: Delivery, alone: Ping) -> int | None:
        table, person = delivery.seen.table, delivery.seen.people[alone.user]
        if person.dm != "off" and table.pace.kind != "live" and not alone.in_channel:
            text = self._question(replace(delivery.seen, lang=person.lang), alone).text
            go = link(person.lang.say("Go to the game"), table_url(table))
            if await self._direct(person, Screen(f"{text} <#{table.channel_id}>", [[go]]), delivery.nonce):
                return None
        if wants_ping(person, alone.reason) or person.dm != "off":
            return await send(self._client, delivery, self._question(delivery.seen, alone), [alone.user])
        return None

    async def _direct(self, person: Person, screen: Screen, nonce: str) -> bool:
        try:
            channel = await self._client.create_dm(discord.Object(person.id))
            allowed = discord.AllowedMentions(users=[discord.Object(person.id)])
            await channel.send(**screen.to_send(person.lang), nonce=nonce, allowed_mentions=allowed)
        except UNREACHABLE:
            return False
        return True

    async def send_digest(self, user: int, waiting: list[Item]) -> bool:
        person = await self._club.person(user)
        screen = inbox_screen(waiting, person.lang.say("These games are waiting for you"), None, person.lang)
        return await self._direct(person, screen, secrets.token_hex(8))

    async def is_lost(self, posted: Posted) -> bool:
        """Whether someone deleted the table's message. The bot's intents bring no word of that."""
        try:
            await message_of(self._client, posted).fetch()
        except UNREACHABLE as error:
            return isinstance(error, discord.NotFound)
        return False
