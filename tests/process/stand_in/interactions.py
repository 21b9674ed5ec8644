"""Commands and clicks: what the bot is sent, and the requests that it makes with an interaction's token."""

import asyncio
import time
from dataclasses import dataclass, field

from discord import Permissions

from cogs.core.permissions import NEEDED
from tests.process.stand_in import messages
from tests.process.stand_in.channels import Channel
from tests.process.stand_in.refusals import Refused, Violation, require

EVERY_PERMISSION = str(2**50 - 1)
AS_INVITED = str(Permissions(**dict.fromkeys(NEEDED, True)).value)
FIRST_ANSWER_WITHIN = 3
TOKEN_LIFE = 15 * 60
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, CHOICES, FORM = range(4, 10)  # the kinds of first answer


def user_name(user):
    return f"player{user % 100_000}"


@dataclass
class Interaction:
    id: int
    user: int
    channel: Channel
    clicked: dict | None  # the message, as the user saw it
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answer: int | None = None  # the kind of its first answer
    replied_at: float | None = None  # when the user had their `outcome`
    outcome: asyncio.Future = field(default_factory=lambda: asyncio.get_running_loop().create_future())
    original: int | None = None  # the id of the message that "@original" means
    follow_ups: set = field(default_factory=set)  # their ids

    @property
    def deferred(self):
        return self.answer in (DEFER_REPLY, DEFER_UPDATE)

    def payload(self, kind, data, manager):
        channel = self.channel
        account = {
            "id": str(self.user),
            "username": user_name(self.user),
            "discriminator": "0",
            "avatar": None,
        }
        return {
            "id": str(self.id),
            "token": str(self.id),
            "application_id": "1",
            "type": kind,
            "version": 1,
            "guild_id": str(channel.guild_id),
            "channel": channel.described(),
            "member": {
                "user": account,
                "roles": [],
                "flags": 0,
                "permissions": EVERY_PERMISSION if manager else "0",
            },
            "app_permissions": AS_INVITED,
            "attachment_size_limit": 10 * 2**20,
            "data": data,
        } | ({"message": self.clicked} if self.clicked else {})

    def message(self, message_id=None):
        """The original by default. A token reaches no message but that and its own follow-ups."""
        message_id = message_id or self.original
        if message_id == self.original or message_id in self.follow_ups:
            for held in (self.channel.private[self.user], self.channel.messages):
                if message_id in held:
                    return held[message_id]
        raise Refused(404, 10008)

    def settle(self, outcome):
        if not self.outcome.done():
            self.replied_at = time.monotonic()
            self.outcome.set_result(outcome)


def _shown(discord, interaction, message):
    """The user has a new or changed message. The first is the interaction's outcome."""
    interaction.settle(dict(message))
    if discord.after_reply:
        discord.after_reply(interaction, message)
    return message


def _first_answer(discord, body, interaction_id):
    interaction, kind, data = discord.interactions[interaction_id], body["type"], body.get("data") or {}
    if interaction.answer:
        raise Violation("answered twice", code=40060)
    interaction.answered_at = time.monotonic()
    if interaction.answered_at > interaction.sent_at + FIRST_ANSWER_WITHIN:
        if not interaction.outcome.done():
            interaction.outcome.set_exception(TimeoutError("answered after three seconds"))
        raise Refused(404, 10062)
    resource, message = {"type": kind}, None
    if kind in (REPLY, DEFER_REPLY):
        message = messages.create(discord, interaction.channel, data, interaction.user)
        message["flags"] |= messages.LOADING if kind == DEFER_REPLY else 0
        interaction.original = int(message["id"])
    elif kind in (UPDATE, DEFER_UPDATE):
        require(interaction.clicked, "an update with no message")
        interaction.original = int(interaction.clicked["id"])
        message = (
            messages.edit(discord, interaction.message(), data) if kind == UPDATE else interaction.clicked
        )
    elif kind == CHOICES:
        require(len(data["choices"]) <= 25, "choices")
        interaction.settle([choice["value"] for choice in data["choices"]])
    else:
        interaction.settle(data)
    interaction.answer = kind
    if kind in (REPLY, UPDATE):
        resource["message"] = _shown(discord, interaction, message)
    about = {"id": str(interaction_id), "type": 3 if interaction.clicked else 2}
    if message:
        about |= {
            "response_message_id": message["id"],
            "response_message_loading": bool(message["flags"] & messages.LOADING),
            "response_message_ephemeral": bool(message["flags"] & messages.PRIVATE),
        }
    return {"interaction": about} | ({} if interaction.deferred else {"resource": resource})


def _by_token(discord, token):
    interaction = discord.interactions[token]
    if not interaction.answer:
        raise Refused(404, 10015)
    if time.monotonic() > interaction.sent_at + TOKEN_LIFE:
        raise Refused(401, 50027)
    return interaction


def _follow_up(discord, body, token):
    interaction = _by_token(discord, token)
    if interaction.answer == DEFER_REPLY and not interaction.outcome.done():
        return _edit(discord, body, token)  # it takes the place of "thinking…", and is as private as that
    message = messages.create(discord, interaction.channel, body, interaction.user)
    interaction.follow_ups.add(int(message["id"]))
    return _shown(discord, interaction, message)


def _fetch(discord, body, token, message_id=None):
    return _by_token(discord, token).message(message_id)


def _edit(discord, body, token, message_id=None):
    interaction = _by_token(discord, token)
    return _shown(discord, interaction, messages.edit(discord, interaction.message(message_id), body))


def _delete(discord, body, token, message_id=None):
    interaction = _by_token(discord, token)
    message = interaction.message(message_id)
    del interaction.channel.holding(message, interaction.user)[int(message["id"])]


_MESSAGE = r"/webhooks/1/(\d+)/messages/(?:@original|(\d+))"
ROUTES = {
    r"POST /interactions/(\d+)/\d+/callback": _first_answer,
    r"POST /webhooks/1/(\d+)": _follow_up,
    f"GET {_MESSAGE}": _fetch,
    f"PATCH {_MESSAGE}": _edit,
    f"DELETE {_MESSAGE}": _delete,
}
