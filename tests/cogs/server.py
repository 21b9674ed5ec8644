"""The real bot in a simulated server, and the ways in which a test reads and plays it."""

import asyncio
import itertools

import discord
from simcord.backend.models import EPHEMERAL_FLAG
from simcord.results import ResponseMessage

from club.people.person import Member
from cogs.core.widgets import read_control_id
from cogs.runtime.client import EthnosBot
from engine.chance import derived_seed
from engine.players import Name
from tests.club.world import missed_deadlines
from tests.cogs.client_rules import problems
from tests.patience import unhurried

HOUR, DAY = 3600, 86400


def components(message):
    return [item for row in message.components for item in row["components"]]


def labels(message):
    return [item["label"] for item in components(message) if item["type"] == 2]


def actions(message):
    """What its controls do. Unlike a label, an action is never reworded, so its absence can be tested."""
    return [read_control_id(item["custom_id"])[0] for item in components(message)]


def menus(message, prompt=""):
    return [item for item in components(message) if item["type"] != 2 and prompt in item["placeholder"]]


def text_of(message):
    return "\n".join([message.content or "", *(embed.description or "" for embed in message.embeds)])


def answer(result):
    """The message with which the bot answered an interaction."""
    return result.followups[-1] if result.followups else result.response


class Server:
    def __init__(self, path):
        self.path = path
        self._seeds = itertools.count()
        self.bot = self._new_bot()
        self.interactions = []

    def _new_bot(self):
        async def give_workers_time(services):
            unhurried(services.club.workers).studying.limits.niceness = 0  # or a busy machine starves it

        bot = EthnosBot(
            self.path, shard_count=1, new_seed=lambda: derived_seed(b"test", "", next(self._seeds))
        )
        bot.on_open.append(give_workers_time)
        return bot

    def open(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ada, self.bo, self.cy, self.di = (self.member(name) for name in ("Ada", "Bo", "Cy", "Di"))
        role = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.guild.add_member(env.create_user("Manager"), roles=[role])

    def member(self, name, **more):
        return self.guild.add_member(self.env.create_user(name), **more)

    @property
    def club(self):
        return self.bot.services.club

    async def restart(self, down_for=0):
        with self.env._bot_scope():  # it notes when it stopped, which must be by the simulated clock
            await self.bot.close_club()
        await self.env.advance_time(down_for)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    def messages(self, channel=None, private=False):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [ResponseMessage(self.env, m) for m in stored if bool(m.flags & EPHEMERAL_FLAG) == private]

    def panel(self, member, channel=None):
        """Their newest private message."""
        own = (m for m in reversed(self.messages(channel, private=True)) if m._message.visible_to(member.id))
        return next(own, None)

    def latest(self, label=None, channel=None):
        """The newest public message, or the newest with that button."""
        return next(m for m in reversed(self.messages(channel)) if label is None or label in labels(m))

    def board(self, channel=None):
        return next(m for m in reversed(self.messages(channel)) if m.attachments and m.components)

    def history(self, channel=None):
        return "\n".join(text_of(message) for message in self.messages(channel))

    def pings(self, member):
        """The texts of the messages that notified them."""
        sent = (r.json or {} for r in self.env.http_requests if r.method == "POST" and "/messages" in r.path)
        allowed = ((body, body.get("allowed_mentions", {}).get("users", [])) for body in sent)
        return [
            body["content"]
            for body, users in allowed
            if member.id in map(int, users) and member.mention in body["content"]
        ]

    async def say(self, member, command, channel=None, **options):
        return answer(await member.slash(channel or self.channel, command, **options))

    async def click(self, member, message, label):
        return answer(await member.click(message, label=label))

    async def pick(self, member, message, prompt, *values):
        return answer(
            await member.select(message, list(values), custom_id=menus(message, prompt)[0]["custom_id"])
        )

    async def start(self, *players, game="ethnos", channel=None, **options):
        await players[0].slash(channel or self.channel, f"{game} new", **options)
        for player in players[1:]:
            await player.click(self.latest("Join", channel), label="Join")
        await players[0].click(self.latest("Start", channel), label="Start")

    async def view_table(self, channel=None):
        channel_id = (channel or self.channel).id
        return await self.club.view_table(
            await self.club.table_in(channel_id) or await self.club.last_played_in(channel_id)
        )

    async def missed(self, channel=None):
        return missed_deadlines(await self.club.history(await self.view_table(channel)))

    def as_member(self, member):
        return Member(member.id, self.guild.id, Name(member.name))

    async def decider(self, *players, channel=None):
        """Whichever of them the game waits for, or None."""
        waiting = (await self.view_table(channel)).table.waiting
        return next((player for player in players if waiting and player.id == waiting.user), None)

    async def by_turn(self, *players):
        """The players, with the one who must decide first."""
        first = await self.decider(*players)
        return [first, *(player for player in players if player is not first)]

    def check_limits(self):
        """What Discord enforces and simcord does not."""
        for interaction in self.env.backend.interactions.values():
            assert interaction.responded, f"unanswered: {interaction}"
            assert not interaction.loading, f"left thinking: {interaction}"
            offered = interaction.autocomplete_choices or []
            assert len(offered) <= 25
            assert all(
                0 < len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in offered
            )
        for request in self.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            assert not list(problems(body)), body
            for attachment in body.get("attachments") or []:
                if attachment["filename"].endswith(".png"):
                    assert 0 < len(attachment["description"]) <= 1024
            if body.get("content"):
                assert body["allowed_mentions"]["parse"] == [], body
                assert not body["content"].endswith("…") or len(body["content"]) < 2000, (
                    "a message was cut short"
                )
            assert len(str(body.get("nonce", ""))) <= 25

    async def arrange(self, position):
        """Put the channel's game in a position from the engine's tests."""

        async def put():
            async with self.club.change((await self.view_table()).table.id) as change:
                change.state = position.state
                change.end_handover()
                change.position_changed()

        await self.as_bot(put())

    async def as_bot(self, tx):
        """Run something on the bot's own clock, and wait for all that follows from it."""
        with self.env._bot_scope():
            task = asyncio.create_task(tx)
        await self.env.settle()
        return await task
