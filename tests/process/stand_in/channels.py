"""Channels, and the requests that the bot makes of them with its own token."""

import time
from collections import defaultdict
from dataclasses import dataclass, field

from tests.process.stand_in import messages
from tests.process.stand_in.refusals import Refused


@dataclass
class Channel:
    id: int
    guild_id: int
    thread: bool = False
    archived: bool = False
    refusal: tuple[int, int] | None = None  # the status and code with which it turns the bot away
    messages: dict = field(default_factory=dict)  # the public ones, by id, oldest first
    private: dict = field(default_factory=lambda: defaultdict(dict))  # likewise, for each user
    nonces: dict = field(default_factory=dict)
    posted_at: list = field(default_factory=list)

    def holding(self, message, user):
        """Where such a message is kept, if it is that user's when it is private."""
        return self.private[user] if message["flags"] & messages.PRIVATE else self.messages


def _channel(discord, channel_id):
    channel = discord.channels.get(channel_id)
    if channel is None:
        raise Refused(404, 10003)
    if channel.refusal:
        raise Refused(*channel.refusal)
    return channel


def _message(discord, channel_id, message_id, changing=True):
    channel = _channel(discord, channel_id)
    if changing and channel.archived:
        raise Refused(400, 50083)
    if message_id not in channel.messages:
        raise Refused(404, 10008)
    return channel.messages[message_id]


def _post(discord, body, channel_id):
    channel = _channel(discord, channel_id)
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
