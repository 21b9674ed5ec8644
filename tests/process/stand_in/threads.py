"""Opening threads, and finding those that the bot has opened."""

from tests.process.stand_in.application import BOT
from tests.process.stand_in.channels import Channel
from tests.process.stand_in.refusals import Refused

_METADATA = {
    "archived": False,
    "auto_archive_duration": 10080,
    "archive_timestamp": "2026-01-01T00:00:00+00:00",
}


def _described(discord, body, channel_id):
    if (channel := discord.channels.get(channel_id)) is None:
        raise Refused(404, 10003)
    plain = {
        "id": str(channel.id),
        "guild_id": str(channel.guild_id),
        "type": 0,
        "name": "games",
        "position": 0,
    }
    return discord.threads.get(channel_id, plain)


def _open(discord, body, parent_id):
    parent = _described(discord, body, parent_id)
    thread = Channel(discord.snowflake(), int(parent["guild_id"]), thread=True)
    discord.channels[thread.id] = thread
    discord.threads[thread.id] = parent | {
        "id": str(thread.id),
        "parent_id": parent["id"],
        "owner_id": BOT["id"],
        "type": body["type"],
        "name": body["name"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": _METADATA,
    }
    return discord.threads[thread.id]


def _active(discord, body, guild_id):
    here = [channel for channel in discord.channels.values() if channel.guild_id == guild_id]
    threads = [discord.threads[each.id] for each in here if each.id in discord.threads and not each.archived]
    return {"threads": threads, "members": []}


ROUTES = {
    r"GET /channels/(\d+)": _described,
    r"POST /channels/(\d+)/threads": _open,
    r"GET /guilds/(\d+)/threads/active": _active,
}
