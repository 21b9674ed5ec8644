"""Tells the club when a server adds or removes the bot. A server's outage is not a removal."""

import discord
from discord.ext import commands

from club.privacy.departures import Departures
from cogs.core.cog import BaseCog


class Membership(BaseCog):
    async def cog_load(self) -> None:
        self._departures = Departures(self.services.club)
        self._logged_in: set[int] = set()  # shards
        # When a shard logs in again, discord.py's cache keeps even the servers that have gone meanwhile.
        self._unconfirmed: set[int] = set()

    async def cog_unload(self) -> None:
        await self._departures.close()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def _present(self, guild: discord.Guild) -> None:
        self._unconfirmed.discard(guild.id)
        self._departures.present_in(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._departures.removed_from(guild.id)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        if shard in self._logged_in:
            self._unconfirmed |= {
                guild.id for guild in self.services.client.guilds if guild.shard_id == shard
            }
        self._logged_in.add(shard)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Find the servers that removed the bot, or invited it back, while it was not listening."""
        client = self.services.client
        for guild_id in await self._departures.known_servers():
            if (guild_id >> 22) % (client.shard_count or 1) != shard:
                continue
            guild = client.get_guild(guild_id)
            if guild and (guild.unavailable or guild_id not in self._unconfirmed):
                self._departures.present_in(guild_id)
            else:
                self._departures.removed_from(guild_id)
