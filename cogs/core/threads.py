"""The threads that the bot opens for tables: opening, renaming and archiving them."""

import asyncio
import logging
from contextlib import suppress

import discord

from club.tables.table import PublicTable
from cogs.core.discord_errors import UNREACHABLE, Code
from cogs.core.widgets import Screen
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import msg

logger = logging.getLogger(__name__)

_WEEK = 10080  # minutes: the longest that Discord lists a quiet thread
# Seconds. Past its limits on threads, Discord asks for a wait of minutes, and discord.py would sleep.
_PATIENCE = 10
_ARCHIVED = msg(
    "-# This thread is now archived. Any message here reopens it, and then its buttons and commands work."
)


def thread_name(table_name: str, game: str) -> str:
    return f"{table_name} · {GAMES[game].title}"


async def create_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    """A public one. Raises Discord's errors."""
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    return await channel.create_thread(name=name, type=kind, auto_archive_duration=_WEEK)  # type: ignore[arg-type]


async def open_for(host: int, channel: discord.TextChannel, name: str) -> int:
    """A thread for a lobby, with its host in it, so that it is in their channel list."""
    try:
        async with asyncio.timeout(_PATIENCE):
            thread = await create_thread(channel, name)
    except UNREACHABLE as error:
        if isinstance(error, discord.HTTPException) and error.code == Code.TOO_MANY_THREADS:
            raise Refusal(
                msg(
                    "This server has as many active threads as Discord allows. "
                    "Close some, or use `thread: False`."
                )
            ) from error
        raise Refusal(
            msg(
                "Discord would not let me open a thread here just now. "
                "Try again later, or with `thread: False`."
            )
        ) from error
    with suppress(*UNREACHABLE):  # the reply links to it anyway
        await thread.add_user(discord.Object(host))
    return thread.id


async def add_player(client: discord.Client, channel_id: int, user: int) -> None:
    """Put a table's thread in the channel list of someone who joined from elsewhere."""
    with suppress(*UNREACHABLE):  # their reply links to it anyway
        async with asyncio.timeout(_PATIENCE):
            if thread := await own_thread(client, channel_id):
                await thread.add_user(discord.Object(user))


async def own_thread(client: discord.Client, channel_id: int) -> discord.Thread | None:
    """That channel, if it is a thread that the bot opened. Nobody else's is renamed or archived."""
    channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    assert client.user is not None
    return channel if isinstance(channel, discord.Thread) and channel.owner_id == client.user.id else None


async def rename(client: discord.Client, table: PublicTable) -> bool:
    """Give the table's name to its thread, if it has one. False if Discord did not take it."""
    try:
        async with asyncio.timeout(_PATIENCE):
            # A league's threads are named for their round.
            if table.season is None and (thread := await own_thread(client, table.channel_id)):
                await thread.edit(name=thread_name(table.name, table.game))
    except UNREACHABLE as error:
        logger.info("Table %s: its thread could not be renamed: %r", table.id, error)
        return False
    return True


async def archive(client: discord.Client, table: PublicTable, nonce: str) -> None:
    """It is tried once: Discord archives a quiet thread by itself in the end."""
    try:
        thread = await own_thread(client, table.channel_id)
        if thread and not (thread.archived or thread.locked):
            await thread.send(
                **Screen(table.lang.show(_ARCHIVED)).to_send(table.lang), nonce=nonce, silent=True
            )
            await thread.edit(archived=True)
    except UNREACHABLE as error:
        logger.info("Table %s: its thread could not be archived: %s", table.id, error)
