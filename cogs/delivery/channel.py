"""Reaching a table's channel and messages by id. Threads are not cached at start-up."""

from collections.abc import Sequence

import discord

from club.delivery.outbox import Delivery
from club.tables.table import Posted, PostedQuestion
from cogs.core.widgets import Screen


async def send(client: discord.Client, delivery: Delivery, screen: Screen, ping: Sequence[int] = ()) -> int:
    """Gives the message's id. Sending reopens a thread that is archived."""
    people = delivery.seen.people
    message = await client.get_partial_messageable(delivery.seen.table.channel_id).send(
        **screen.to_send(delivery.seen.lang),
        nonce=delivery.nonce,
        allowed_mentions=discord.AllowedMentions(
            everyone=False, roles=False, users=[discord.Object(user) for user in ping] or False
        ),
        silent=bool(ping) and all(user in people and people[user].ping == "silent" for user in ping),
    )
    return message.id


def message_of(client: discord.Client, posted: Posted | PostedQuestion) -> discord.PartialMessage:
    return client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)
