"""What organisers are told of Discord's limits on threads, and cancelling a damaged season."""

from club.leagues import threads
from tests.cogs.leagues.seasons import publish, sign_up
from tests.cogs.server import text_of


async def test_the_preview_warns_of_the_limits_and_the_status_follows_the_opening(server, monkeypatch):
    monkeypatch.setattr(threads, "BATCH", 2)
    monkeypatch.setattr(threads, "MOST_ACTIVE", 3)
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=3)
    preview = (await server.say(server.manager, "league seating")).content
    assert "takes up to 10 minutes" in preview and "⚠️" not in preview
    await server.say(server.ada, "ethnos new", thread=True)
    assert "this one has 1 already" in (await server.say(server.manager, "league seating")).content
    await publish(server)
    assert "with 1 still to go" in (await server.say(server.bo, "league status")).content
    await server.env.advance_time(threads.WINDOW + 1)
    status = (await server.say(server.bo, "league status")).content
    assert "3 running" in status and "to go" not in status


async def test_an_organiser_can_cancel_a_damaged_season_which_ends_its_games(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    (fixture,) = (await publish(server)).season.fixtures
    async with server.club.database.write() as sql:
        await sql.run("UPDATE seasons SET details = '{'")
    await server.restart()
    assert "/league cancel" in (await server.say(server.ada, "league status")).content
    assert "Only an organiser" in (await server.say(server.ada, "league cancel")).content
    await server.click(server.manager, await server.say(server.manager, "league cancel"), "Cancel the season")
    assert (await server.club.table(fixture.table)).status == "ended"
    assert "cancelled" in text_of(await server.say(server.ada, "league list"))
    assert "was cancelled" in (await server.say(server.manager, "league cancel")).content
