"""What the real gateway's events say of the bot's servers. simcord has no outages."""

from club.backups import daily_backups
from tests.process.host import Host, until


async def test_a_removal_while_down_is_noticed_an_outage_is_not_one_and_an_invitation_undoes_it(tmp_path):
    async with Host(tmp_path) as host:
        discord = host.discord
        unavailable, removed = discord.guilds[0], 2000 << 22
        discord.guilds.append(removed)
        await host.boot()
        for guild in (0, 1):
            await host.start(7, discord.add_channel(guild), "ethnos")
        await until(lambda: daily_backups(host.database))
        await host.kill()

        discord.guilds.remove(removed)
        await host.boot()
        await discord.dispatch(unavailable, "GUILD_DELETE", {"id": str(unavailable), "unavailable": True})
        parked = "SELECT guild_id FROM tables WHERE json_extract(details, '$.trouble') IS NOT NULL"
        assert await until(lambda: host.query(parked)) == [(removed,)]
        await discord.dispatch(removed, "GUILD_CREATE", {"id": str(removed), "name": "Server"})
        await until(lambda: not host.query(parked))
        assert host.query("SELECT * FROM departures") == []
        assert "ERROR" not in host.log.read_text() and discord.violations == []
