"""The private answer to one interaction: in the first request if it is ready in time, or else deferred."""

import asyncio
import logging
from dataclasses import dataclass
from time import perf_counter

import discord

from cogs.core.discord_errors import UNREACHABLE, Code
from cogs.core.languages import language_of
from cogs.core.widgets import Screen

logger = logging.getLogger(__name__)

_Kind = discord.InteractionResponseType

# Discord allows three seconds, and those include the interaction's way here and the answer's upload.
DEFER_AFTER = 1.0
_LARGEST_FIRST_ANSWER = 500_000  # bytes of files


@dataclass
class PrivateMessage:
    """It can be changed only through the interaction that sent it, for 15 minutes."""

    interaction: discord.Interaction
    id: int
    original: bool  # the interaction's own response, and not a follow-up

    async def edit(self, screen: Screen, *, keep_files: bool = False) -> None:
        parts = screen.to_edit(language_of(self.interaction), keep_files=keep_files)
        if self.original:
            await self.interaction.edit_original_response(**parts)
        else:
            await self.interaction.followup.edit_message(self.id, **parts)

    async def delete(self) -> None:
        if self.original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.id)


async def follow_up(interaction: discord.Interaction, screen: Screen) -> PrivateMessage:
    """A new private message, at the bottom of the channel."""
    message = await interaction.followup.send(
        **screen.to_send(language_of(interaction)), ephemeral=True, wait=True
    )
    return PrivateMessage(interaction, message.id, original=False)


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._received = interaction, perf_counter()
        self._lock = asyncio.Lock()  # an interaction takes only one first response
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._reply: PrivateMessage | None = None

    @property
    def tapped(self) -> int | None:
        """The private message that the control was on, if it was on one."""
        message = self._interaction.message
        return message.id if message and message.flags.ephemeral else None

    @property
    def owns_reply(self) -> bool:
        """False once the interaction's own message is public: a private answer must not replace that."""
        public = self._interaction.response.type in (_Kind.deferred_message_update, _Kind.channel_message)
        return self._reply is not None or self.tapped is not None or not public

    @property
    def is_private(self) -> bool:
        """Whether the first response is promised to a private answer."""
        return self._timer is not None

    def defer_if_slow(self) -> None:
        if self._timer is None:
            left = max(0, self._received + DEFER_AFTER - perf_counter())
            self._timer = asyncio.get_running_loop().call_later(left, self._defer_in_background)

    def _defer_in_background(self) -> None:
        async def defer() -> None:
            try:
                await self.defer()
            except UNREACHABLE as error:  # the answer itself may still get through
                logger.warning("An interaction could not be deferred: %s", error)

        self._deferring = asyncio.create_task(defer())

    async def defer(self) -> None:
        """A private message will be updated in place; otherwise a new one opens."""
        async with self._lock:
            if not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=self.tapped is None)

    async def finish(self) -> None:
        """Acknowledge a control whose handler had nothing to say."""
        if self._timer:
            self._timer.cancel()
            async with self._lock:
                interaction, thinking = self._interaction, _Kind.deferred_channel_message
                if interaction.message and not interaction.response.is_done():
                    await interaction.response.defer()
                elif interaction.response.type is thinking and self._reply is None:
                    await interaction.delete_original_response()  # or it would say "thinking" for ever

    async def send(
        self, screen: Screen, *, in_place: bool = True, keep_files: bool = False
    ) -> PrivateMessage:
        """In place of the private message that was tapped or last sent, if that still exists.

        With `keep_files`, the message that was tapped already has the screen's files, which saves an upload.
        """
        if screen.file_bytes > _LARGEST_FIRST_ANSWER:
            await self.defer()
        async with self._lock:
            try:
                self._reply = await self._send(screen, in_place, keep_files)
            except discord.NotFound as error:
                if error.code != Code.UNKNOWN_MESSAGE:
                    raise
                self._reply = await self._send(screen, in_place=False)
            return self._reply

    async def _send(self, screen: Screen, in_place: bool, keep_files: bool = False) -> PrivateMessage:
        interaction, response = self._interaction, self._interaction.response
        lang = language_of(interaction)
        if not response.is_done():
            if in_place and self.tapped:
                await response.edit_message(**screen.to_edit(lang, keep_files=keep_files))
                return PrivateMessage(interaction, self.tapped, original=True)
            sent = await response.send_message(**screen.to_send(lang), ephemeral=True)
            return PrivateMessage(interaction, sent.message_id or 0, original=True)
        if in_place and self._reply:
            await self._reply.edit(screen)
            return self._reply
        if in_place and self.owns_reply:
            edited = await interaction.edit_original_response(**screen.to_edit(lang, keep_files=keep_files))
            return PrivateMessage(interaction, edited.id, original=True)
        return await follow_up(interaction, screen)
