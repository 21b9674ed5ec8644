"""/privacy, and the bot's removal from a server."""

import json
import re

import discord

from club.privacy import departures
from club.privacy.departures import REMOVED
from cogs.core.widgets import Screen
from engine.language import ENGLISH
from tests.cogs.server import DAY, labels, text_of


async def test_privacy_exports_privately_and_erases_only_once_confirmed(server):
    ada, bo = server.ada, server.bo
    await server.start(ada, bo)
    await server.say(ada, "settings", dm="turn")
    screen = await server.click(ada, await server.say(ada, "privacy"), "Export my data")
    assert screen.ephemeral
    assert json.loads(server.env.backend.cdn.get(screen.attachments[0].url))["games"][0]["hand"]
    screen = await server.click(ada, await server.click(ada, screen, "Erase my data…"), "Keep my data")
    assert (await server.view_table()).table.players == [ada.id, bo.id]
    screen = await server.click(ada, screen, "Erase my data…")
    sent = len(server.env.http_requests)
    screen = await server.click(ada, screen, "Erase for good")
    assert "erased" in text_of(screen) and not labels(screen)
    await server.say(bo, "move", text="draw")
    await server.say(bo, "game log")
    since = str([(request.path, request.json) for request in server.env.http_requests[sent:]])
    assert "Former player" in since and not re.search(rf"Ada|{ada.id}|-\d{{9}}|@me/channels", since)
    assert await server.decider(bo) is bo


async def test_no_message_mentions_or_pings_an_anonymous_id(server):
    allowed = discord.AllowedMentions(users=[discord.Object(-5), discord.Object(server.bo.id)])
    screen = Screen(f"<@-5> beat {server.bo.mention}", details="<@-5>")
    channel = server.bot.get_partial_messageable(server.channel.id)
    await server.as_bot(channel.send(**screen.to_send(ENGLISH), allowed_mentions=allowed))
    assert text_of(server.latest()) == f"Former player beat {server.bo.mention}\n\nFormer player"
    assert list(map(int, server.env.http_requests[-1].json["allowed_mentions"]["users"])) == [server.bo.id]


async def tables_left(server):
    async with server.club.database.read() as sql:
        return len(await sql.rows("SELECT id FROM tables"))


async def test_a_removal_parks_at_once_and_deletes_after_thirty_days_across_a_restart(server):
    await server.start(server.ada, server.bo, pace="1d")
    await server.say(server.manager, "league create", game="ethnos")
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    assert (await server.club.table(1)).send_failure.reason == REMOVED
    await server.restart(down_for=29 * DAY)
    assert await tables_left(server) == 1
    await server.env.advance_time(2 * DAY)
    assert await tables_left(server) == 0


async def test_a_restart_is_no_removal_but_one_that_happened_meanwhile_is_noticed(server, caplog):
    await server.start(server.ada, server.bo)
    await server.restart()
    assert not [record for record in caplog.records if record.name == departures.logger.name]
    await server.bot.close_club()
    server.env.backend.remove_guild(server.guild.id)
    await server.restart()
    assert (await server.club.table(1)).send_failure.reason == REMOVED
