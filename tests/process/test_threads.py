"""Threads in the real process, which starts with none of them in its cache."""

import sqlite3
import time
from contextlib import closing

from club.timing.deadlines import THREAD_KEPT
from tests.process.host import until
from tests.process.stand_in.channels import BOT_ID, NEWS, PRIVATE_THREAD

PLAYER = 7


async def test_a_private_thread_is_refused_until_joined_and_only_the_bots_own_thread_is_archived(host):
    await host.boot()
    discord = host.discord
    private, news = discord.add_channel(thread=True), discord.add_channel()
    private.kind, news.kind = PRIVATE_THREAD, NEWS
    assert "Mention me" in (await host.slash(PLAYER, private, "ethnos new"))["content"]
    private.members.add(BOT_ID)
    await host.slash(PLAYER, private, "ethnos new")
    await host.slash(PLAYER, news, "ethnos new", thread=True)
    (own,) = (each for each in discord.channels.values() if each.parent_id == news.id)
    assert PLAYER in own.members
    for thread in (private, own):
        await host.press(PLAYER, thread, await until(lambda: host.latest(thread, "Cancel")), "Cancel")  # noqa: B023
    await until(lambda: host.query("SELECT status FROM tables") == [("cancelled",)] * 2)
    await host.settled()
    await host.kill()

    with closing(sqlite3.connect(host.database)) as connection, connection:
        connection.execute("DELETE FROM outages")
        ended = "json_set(details, '$.wake_at', 0, '$.ended_at', ?1)"
        connection.execute(
            f"UPDATE tables SET wake_at = 0, ended_at = ?1, details = {ended}",
            (int(time.time()) - THREAD_KEPT - 1,),
        )
    await host.boot()
    await until(lambda: own.archived and not host.query("SELECT 1 FROM tables WHERE wake_at IS NOT NULL"))
    await host.settled()
    assert not private.archived and "ERROR" not in host.log.read_text()
