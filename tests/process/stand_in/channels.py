"""Channels, and the requests that the bot makes of them with its own token."""

import time
from collections import defaultdict
from dataclasses import dataclass, field

from tests.process.stand_in import messages
from tests.process.stand_in.application import BOT
from tests.process.stand_in.refusals import Refused

TEXT, NEWS, NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 0, 5, 10, 11, 12  # kinds of channel
BOT_ID = int(BOT["id"])


@dataclass
class Channel:
    id: int
    guild_id: int
    kind: int = TEXT
    name: str = "games"
    parent_id: int = 0  # a thread's, as are the next three
    owner_id: int = 0
    members: set = field(default_factory=set)
    archived: bool = False
    refusal: tuple[int, int] | None = None  # the status and code with which it turns the bot away
    messages: dict = field(default_factory=dict)  # the public ones, by id, oldest first
    private: dict = field(default_factory=lambda: defaultdict(dict))  # likewise, for each user
    nonces: dict = field(default_factory=dict)
    posted_at: list = field(default_factory=list)

    @property
    def thread(self):
        return self.kind in (NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD)

    def described(self):
        ids = {
            "id": self.id,
            "guild_id": self.guild_id,
            "parent_id": self.parent_id,
            "owner_id": self.owner_id,
        }
        found = {key: str(value) for key, value in ids.items() if value or self.thread}
        found |= {"type": self.kind, "name": self.name, "position": 0}
        if self.thread:
            since = "2026-01-01T00:00:00+00:00"
            state = {"archived": self.archived, "auto_archive_duration": 10080, "archive_timestamp": since}
            found |= {"message_count": 0, "member_count": len(self.members), "thread_metadata": state}
        return found

    def holding(self, message, user):
        """Where such a message is kept, if it is that user's when it is private."""
        return self.private[user] if message["flags"] & messages.PRIVATE else self.messages


def reachable(discord, channel_id):
    channel = discord.channels.get(channel_id)
    if channel is None:
        raise Refused(404, 10003)
    if channel.refusal:
        raise Refused(*channel.refusal)
    if channel.kind == PRIVATE_THREAD and BOT_ID not in channel.members:
        raise Refused(403, 50001)
    return channel


def _message(discord, channel_id, message_id, changing=True):
    channel = reachable(discord, channel_id)
    if changing and channel.archived:
        raise Refused(400, 50083)
    if message_id not in channel.messages:
        raise Refused(404, 10008)
    return channel.messages[message_id]


def _post(discord, body, channel_id):
    channel = reachable(discord, channel_id)
    channel.archived = False
    if not (body.get("enforce_nonce") and body["nonce"] in channel.nonces):
        channel.nonces[body.get("nonce")] = messages.create(discord, channel, body)
        channel.posted_at.append(time.monotonic())
    if discord.after_post:
        discord.after_post()
    return channel.nonces[body.get("nonce")]


def _fetch(discord, body, *ids):
    return _message(discord, *ids, changing=False)


def _edit(discord, body, *ids):
    return messages.edit(discord, _message(discord, *ids), body)


def _delete(discord, body, channel_id, message_id):
    _message(discord, channel_id, message_id)
    del discord.channels[channel_id].messages[message_id]


ROUTES = {
    r"POST /channels/(\d+)/messages": _post,
    r"GET /channels/(\d+)/messages/(\d+)": _fetch,
    r"PATCH /channels/(\d+)/messages/(\d+)": _edit,
    r"DELETE /channels/(\d+)/messages/(\d+)": _delete,
}
