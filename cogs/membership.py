"""Hears which servers the bot is in. One that is unavailable is in an outage, and has not removed it."""

from collections import defaultdict

import discord
from discord.ext import commands

from club.departures import Departures
from cogs.cog import VenueCog


class Membership(VenueCog):
    async def cog_load(self) -> None:
        self._departures = Departures(self.venue.club)
        # By shard, since it last logged in. discord.py's cache keeps servers from earlier logins too.
        self._heard: defaultdict[int, set[int]] = defaultdict(set)

    async def cog_unload(self) -> None:
        await self._departures.close()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def _present(self, guild: discord.Guild) -> None:
        self._heard[guild.shard_id].add(guild.id)
        self._departures.present_in(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._departures.removed_from(guild.id)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._heard[shard] = set()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        client, heard = self.venue.client, self._heard[shard]

        def missing(guild_id: int) -> bool:
            if (guild_id >> 22) % (client.shard_count or 1) != shard:
                return False
            guild = client.get_guild(guild_id)
            return guild is None or not (guild.unavailable or guild_id in heard)

        await self._departures.roll_call(missing)
