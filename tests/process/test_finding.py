"""/play in the real process, where requests overlap and threads are not cached after a restart."""

import asyncio

from tests.process.host import until
from tests.process.stand_in.interactions import AS_INVITED


async def boot(host, channel):
    """The stand-in's servers begin with no roles or channels, so nobody could see a table."""
    await host.boot()
    guild = channel.guild_id
    everyone = {"id": str(guild), "name": "@everyone", "permissions": AS_INVITED}
    await host.discord.dispatch(guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild), "role": everyone})
    await host.discord.dispatch(guild, "CHANNEL_CREATE", channel.described())


async def test_those_who_ask_at_once_share_tables_and_an_open_one_is_found_after_a_kill(host):
    def statuses():
        return sorted(status for (status,) in host.query("SELECT status FROM tables"))

    channel = host.discord.add_channel()
    await boot(host, channel)
    await asyncio.gather(*(host.slash(user, channel, "play", game="ethnos", players=2) for user in (7, 8, 9)))
    await until(lambda: statuses() == ["lobby", "running"])
    await host.kill()
    await boot(host, channel)
    await host.slash(10, channel, "play", game="ethnos")
    await until(lambda: statuses() == ["running", "running"])
    assert "ERROR" not in host.log.read_text()
