"""What only the real process shows: simcord has no outages, and `run` alone makes backups."""

from club.background.backups import daily_backups
from tests.process.host import until


async def test_run_backs_up_and_an_outage_is_no_removal_and_an_invitation_undoes_one(host):
    discord = host.discord
    unavailable, removed = discord.guilds[0], 2000 << 22
    discord.guilds.append(removed)
    await host.boot()
    for guild in (0, 1):
        await host.slash(7, discord.add_channel(guild), "ethnos new")
    await until(lambda: daily_backups(host.database))
    await host.settled()
    await discord.dispatch(unavailable, "GUILD_DELETE", {"id": str(unavailable), "unavailable": True})
    await discord.dispatch(removed, "GUILD_DELETE", {"id": str(removed)})
    parked = "SELECT guild_id FROM tables WHERE json_extract(details, '$.trouble') IS NOT NULL"
    assert await until(lambda: host.query(parked)) == [(removed,)]
    await discord.dispatch(removed, "GUILD_CREATE", {"id": str(removed), "name": "Server"})
    await until(lambda: not host.query(parked))
    assert host.query("SELECT * FROM departures") == [] and "ERROR" not in host.log.read_text()
