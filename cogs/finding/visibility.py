"""Who can see a table's channel. Nobody is shown, or seated at, a table that they could not reach."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from cogs.core.discord_errors import UNREACHABLE
from engine.errors import Refusal
from engine.messages import msg


async def _governing(guild: discord.Guild, channel_ids: set[int]) -> dict[int, discord.abc.GuildChannel]:
    """The channel whose permissions decide for each. A private or locked thread has none."""
    known = {each: guild.get_channel_or_thread(each) for each in channel_ids}
    if None in known.values():
        with suppress(*UNREACHABLE):  # one request, however many threads are not cached
            known |= {thread.id: thread for thread in await guild.active_threads() if thread.id in known}
    found: dict[int, discord.abc.GuildChannel | None] = {}
    for channel_id, channel in known.items():
        if not isinstance(channel, discord.Thread):
            found[channel_id] = channel
        elif not (channel.is_private() or channel.locked):
            found[channel_id] = channel.parent
    return {channel_id: channel for channel_id, channel in found.items() if channel}


def _can_see(who: discord.Member | discord.Role, channel: discord.abc.GuildChannel) -> bool:
    granted = channel.permissions_for(who)
    voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return granted.view_channel and (granted.connect or not voice)


async def visible(interaction: discord.Interaction, channel_ids: Iterable[int]) -> set[int]:
    """Those that whoever is asking can see."""
    guild, user, here = interaction.guild, interaction.user, interaction.channel_id or 0
    if guild is None or not isinstance(user, discord.Member):
        return {here}
    channels = await _governing(guild, set(channel_ids) - {here})
    return {here} | {channel_id for channel_id, channel in channels.items() if _can_see(user, channel)}


async def require_visible(interaction: discord.Interaction, channel_id: int) -> None:
    if channel_id not in await visible(interaction, [channel_id]):
        raise Refusal(
            msg("That table is in a channel that you cannot see. `/tables` lists those that you can.")
        )


async def may_announce(guild: discord.Guild, channel_id: int, announced_in: int) -> bool:
    """Whether every role that would read the announcement can see the table."""
    channels = await _governing(guild, {channel_id, announced_in})
    if channel_id not in channels or announced_in not in channels:
        return False
    readers = (role for role in guild.roles if _can_see(role, channels[announced_in]))
    return all(_can_see(role, channels[channel_id]) for role in readers if not role.is_bot_managed())
