"""The bot: it opens the club, adds the commands, and routes every click."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from club.background.workers import Workers
from club.club import Club
from club.people.inbox import Digests
from club.store.database import Database
from club.tables.relocation import channel_deleted
from club.tables.runner import TableRunner
from cogs.catalogue import COGS, CONTROLS, COSTS
from cogs.core.anonymity import NoErasedPings
from cogs.core.answering import fail
from cogs.core.command_mentions import learn_commands
from cogs.core.languages import load_language
from cogs.core.localising import CommandTranslator
from cogs.core.request import Request
from cogs.core.routing import route
from cogs.core.services import Services
from cogs.delivery.table_sender import TableSender
from cogs.panel.panels import Panels
from cogs.runtime.request_limiter import LimitedConnector, RequestLimiter
from engine.errors import Refusal
from engine.messages import msg

# Seconds for the gateway to close, and as many for the last answers. `docker stop` allows 10 in all.
PARTING = 4


class _Tree(app_commands.CommandTree["EthnosBot"]):
    async def interaction_check(self, interaction: discord.Interaction["EthnosBot"]) -> bool:
        await load_language(self.client.services.club, interaction)
        return True

    async def on_error(
        self, interaction: discord.Interaction["EthnosBot"], error: app_commands.AppCommandError
    ) -> None:
        """For what goes wrong before a command runs."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = Refusal(
                msg("I cannot use that option's value. Pick one from the list that Discord offers.")
            )
        await fail(Request(self.client.services, interaction), cause)


async def _finish(tasks: set[asyncio.Task[Any]]) -> None:
    if tasks:
        done, late = await asyncio.wait(tasks, timeout=PARTING)
        for task in late:
            task.cancel()
        await asyncio.gather(*done, *late, return_exceptions=True)


class EthnosBot(commands.AutoShardedBot):
    services: Services

    def __init__(
        self,
        database: Path,
        *,
        shard_count: int | None = None,
        new_seed: Callable[[], bytes] | None = None,
        draw_apart: bool = False,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=NoErasedPings.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shard_count,
        )
        self._database, self._new_seed, self._draw_apart = database, new_seed, draw_apart
        self._shards_up: set[int] = set()
        self.online = False  # every shard is connected
        self.on_open: list[Callable[[Services], Awaitable[None]]] = []  # told before any table moves

    async def login(self, token: str) -> None:
        self.http.connector = LimitedConnector(RequestLimiter())  # which needs a running event loop
        await super().login(token)

    async def setup_hook(self) -> None:
        database, workers = await Database.open(self._database), Workers(draw_apart=self._draw_apart)
        club = Club(database, lambda: discord.utils.utcnow().timestamp(), self._new_seed, workers)
        club.set_online(False)
        await club.uptime.load()
        panels = Panels(club)
        sender = TableSender(self, club, panels, CONTROLS)
        runner, digests = TableRunner(club, sender.deliver), Digests(club, sender.send_digest)
        self.services = Services(club, runner, digests, panels, CONTROLS, COSTS, sender.is_lost, self)
        for listener in self.on_open:
            await listener(self.services)
        for cog in COGS:
            await self.add_cog(cog(self.services))
        await self.tree.set_translator(CommandTranslator())
        learn_commands(await self.tree.sync())
        await runner.start()
        digests.wake()

    async def stop_listening(self) -> None:
        """Close the gateway alone, so that what was already asked can still be answered."""
        await _finish({asyncio.create_task(shard.disconnect()) for shard in self.shards.values()})

    async def close_club(self) -> None:
        if services := self.__dict__.pop("services", None):
            for name in list(self.cogs):
                await self.remove_cog(name)
            await services.reviews.close()
            await _finish(services.answering)
            await services.runner.close()
            await services.panels.close()
            await services.digests.close()
            await services.club.workers.close()
            await services.club.uptime.close()
            await services.club.database.close()

    def _count_shards(self) -> None:
        self.online = len(self._shards_up) == self.shard_count
        if "services" in self.__dict__:
            self.services.club.set_online(self.online)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_up.discard(shard)
        self._count_shards()

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_up.add(shard)
        self._count_shards()

    on_shard_ready = on_shard_resumed

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await channel_deleted(self.services.club, channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await channel_deleted(self.services.club, deleted.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await load_language(self.services.club, interaction)
            await route(Request(self.services, interaction))
