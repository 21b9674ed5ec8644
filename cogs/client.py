"""The bot: it opens the club, adds the commands, and routes every click."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from club.club import Club
from club.dealer import Dealer
from club.inbox import Digests
from club.relocation import channel_deleted
from club.store.database import Database
from club.workers import Workers
from cogs.anonymity import NoErasedPings
from cogs.catalogue import COGS, CONTROLS
from cogs.courier import Courier
from cogs.pacing import Pacer, pacing
from cogs.panels import Panels
from cogs.request import Request
from cogs.routing import route
from cogs.venue import Venue
from engine.errors import Refusal

# Seconds for the gateway to close, and as many for the last answers. `docker stop` allows 10 in all.
PARTING = 4


class _Tree(app_commands.CommandTree["EthnosBot"]):
    async def on_error(
        self, interaction: discord.Interaction["EthnosBot"], error: app_commands.AppCommandError
    ) -> None:
        """For what goes wrong before a command runs."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = Refusal("I cannot use that option's value. Pick one from the list that Discord offers.")
        await Request(self.client.venue, interaction).fail(cause)


async def _finish(tasks: set[asyncio.Task[Any]]) -> None:
    if tasks:
        done, late = await asyncio.wait(tasks, timeout=PARTING)
        for task in late:
            task.cancel()
        await asyncio.gather(*done, *late, return_exceptions=True)


class EthnosBot(commands.AutoShardedBot):
    venue: Venue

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
            http_trace=pacing(Pacer()),
        )
        self._database, self._new_seed, self._draw_apart = database, new_seed, draw_apart
        self._shards_up: set[int] = set()
        self.online = False  # every shard is connected
        self.on_open: list[Callable[[Venue], Awaitable[None]]] = []  # told before any table moves

    async def setup_hook(self) -> None:
        database, workers = await Database.open(self._database), Workers(draw_apart=self._draw_apart)
        club = Club(database, lambda: discord.utils.utcnow().timestamp(), self._new_seed, workers)
        club.set_online(False)
        panels = Panels(club)
        courier = Courier(self, club, panels, CONTROLS)
        dealer, digests = Dealer(club, courier.deliver), Digests(club, courier.send_digest)
        dealer.after_thinking.append(panels.after_thinking)
        self.venue = Venue(club, dealer, digests, panels, CONTROLS, courier.is_lost, self)
        for listener in self.on_open:
            await listener(self.venue)
        for cog in COGS:
            await self.add_cog(cog(self.venue))
        await self.tree.sync()
        await dealer.start()
        digests.wake()

    async def stop_listening(self) -> None:
        """Close the gateway alone, so that what was already asked can still be answered."""
        await _finish({asyncio.create_task(shard.disconnect()) for shard in self.shards.values()})

    async def close_club(self) -> None:
        if venue := self.__dict__.pop("venue", None):
            for name in list(self.cogs):
                await self.remove_cog(name)
            await _finish(venue.answering)
            await venue.dealer.close()
            await venue.digests.close()
            await venue.club.workers.close()
            await venue.club.database.close()

    def _count_shards(self) -> None:
        self.online = len(self._shards_up) == self.shard_count
        if "venue" in self.__dict__:
            self.venue.club.set_online(self.online)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_up.discard(shard)
        self._count_shards()

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_up.add(shard)
        self._count_shards()

    on_shard_ready = on_shard_resumed

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await channel_deleted(self.venue.club, channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await channel_deleted(self.venue.club, deleted.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(Request(self.venue, interaction))
