"""What the bot must be allowed to do, and whether it can really post in a channel of each kind."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from cogs.core.discord_errors import UNREACHABLE
from engine.errors import Refusal
from engine.messages import Listed, Mention, Message, Verbatim, msg

# Translators: permissions, as Discord names them in this language.
NEEDED = {
    "view_channel": msg("View Channel"),
    "send_messages": msg("Send Messages"),
    "attach_files": msg("Attach Files"),
    "embed_links": msg("Embed Links"),
    "create_public_threads": msg("Create Public Threads"),
    "send_messages_in_threads": msg("Send Messages in Threads"),
    "read_message_history": msg("Read Message History"),
}
# The invite does not ask for Connect: everyone has it by default, and few play in a voice channel's chat.
_LABELS = NEEDED | {"connect": msg("Connect")}
_PATIENCE = 1.5  # seconds to wait for Discord's word, out of the three that an answer may take

_THREADS = (discord.Thread, app_commands.AppCommandThread)
_VOICE = (discord.VoiceChannel, discord.StageChannel)


def needed_to_post(channel: object, new_thread: bool = False) -> list[str]:
    sending = "send_messages_in_threads" if new_thread or isinstance(channel, _THREADS) else "send_messages"
    wanted = ["view_channel", sending, "attach_files", "embed_links"]
    if new_thread:
        wanted.append("create_public_threads")
    if isinstance(channel, _VOICE):
        wanted.append("connect")
    return wanted


def missing(granted: discord.Permissions, wanted: list[str]) -> list[Message]:
    return [_LABELS[flag] for flag in dict.fromkeys(wanted) if not getattr(granted, flag)]


async def require_usable(interaction: discord.Interaction, new_thread: bool = False) -> None:
    """That the bot can post where the interaction came from, or in a new thread there."""
    await require_usable_channel(interaction, interaction.channel, interaction.app_permissions, new_thread)


async def require_usable_channel(
    interaction: discord.Interaction, channel: object, granted: discord.Permissions, new_thread: bool = False
) -> None:
    if reason := await barrier(interaction, channel, granted):
        raise Refusal(reason)
    if lacking := missing(granted, needed_to_post(channel, new_thread)):
        raise Refusal(
            msg(
                "I need {permissions} in that channel. Someone with Manage Server can check `/setup`.",
                permissions=Listed(lacking),
            )
        )


async def barrier(
    interaction: discord.Interaction, channel: object, granted: discord.Permissions
) -> Message | None:
    """What keeps the bot out that its permissions do not show. It can answer commands even there."""
    client = interaction.client
    assert client.user is not None
    if client.get_guild(interaction.guild_id or 0) is None and await _is_shut_out(
        client, interaction.channel_id
    ):
        return msg(
            "My commands are in this server, but I am not, so I cannot post. Someone with Manage Server can "
            "[invite me](<{link}>).",
            link=Verbatim(invite_link(interaction.application_id)),
        )
    if not isinstance(channel, _THREADS) or granted.manage_threads:
        return None
    if channel.locked:
        return msg(
            "That thread is locked, so I cannot post in it. Have a moderator unlock it, or play elsewhere."
        )
    if is_private(channel) and granted.view_channel and await _is_shut_out(client, channel.id):
        return msg(
            "That thread is private and I am not in it, so I cannot post there. Mention me in the "
            "thread (`@{bot}`), and then try again.",
            bot=Verbatim(client.user.name),
        )
    return None


def is_private(channel: object) -> bool:
    return isinstance(channel, _THREADS) and channel.type is discord.ChannelType.private_thread


async def _is_shut_out(client: discord.Client, channel_id: int | None) -> bool:
    """With no clear answer, assume not: a table that cannot post says so, and its clock waits."""
    with suppress(*UNREACHABLE):  # a timeout is an OSError
        try:
            async with asyncio.timeout(_PATIENCE):
                await client.fetch_channel(channel_id or 0)
        except discord.Forbidden:
            return True
    return False


async def require_visible_to(interaction: discord.Interaction, channel: object, users: set[int]) -> None:
    """Or a player could be timed out where they cannot see it."""
    guild, parent = interaction.guild, channel.parent if isinstance(channel, _THREADS) else channel
    if guild is None or not isinstance(parent, discord.abc.GuildChannel):
        return
    for user in sorted(users):
        try:
            theirs = parent.permissions_for(await guild.fetch_member(user))
        except discord.NotFound:  # they have left the server
            continue
        if not theirs.view_channel or (isinstance(parent, _VOICE) and not theirs.connect):
            raise Refusal(
                msg(
                    "{player} cannot see that channel. Choose one that every player can.",
                    player=Mention(user),
                )
            )
        if isinstance(channel, _THREADS) and is_private(channel) and not theirs.manage_threads:
            await _require_in_thread(guild, channel.id, user)


async def _require_in_thread(guild: discord.Guild, thread_id: int, user: int) -> None:
    thread = await guild.fetch_channel(thread_id)
    assert isinstance(thread, discord.Thread)
    try:
        await thread.fetch_member(user)
    except discord.NotFound as error:
        raise Refusal(
            msg("{player} is not in that private thread. Mention them there first.", player=Mention(user))
        ) from error


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(**dict.fromkeys(NEEDED, True))
    )
