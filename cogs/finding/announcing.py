"""Announcing a new table in the server's channel for that."""

import logging

import discord

from club.delivery.notifications import Announcement
from club.delivery.outbox import Delivery
from club.finding import announcements
from cogs.core.discord_errors import UNREACHABLE
from cogs.core.request import Request
from cogs.finding.screens import announcement_screen
from cogs.finding.visibility import may_announce

logger = logging.getLogger(__name__)


async def announce(request: Request) -> None:
    guild, channel_id = (
        request.interaction.guild,
        (await request.club.server(request.who.guild_id)).tables_channel,
    )
    if guild is None or channel_id is None:
        return
    table = await request.club.table(request.table_id)
    if table.channel_id != channel_id and await may_announce(guild, table.channel_id, channel_id):
        async with request.change() as change:
            await announcements.announce(change)


async def post(client: discord.Client, delivery: Delivery, announcement: Announcement) -> int | None:
    """It is tried once: trouble in that channel must not hold up the table's own messages."""
    roles = [discord.Object(announcement.role)] if announcement.role else False
    try:
        message = await client.get_partial_messageable(announcement.channel_id).send(
            **announcement_screen(delivery.seen, announcement).to_send(delivery.seen.lang),
            nonce=delivery.nonce,
            allowed_mentions=discord.AllowedMentions(everyone=False, users=False, roles=roles),
        )
    except UNREACHABLE as error:
        logger.info("Table %s could not be announced: %s", delivery.seen.table.id, error)
        return None
    return message.id
