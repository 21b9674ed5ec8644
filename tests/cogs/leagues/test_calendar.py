"""A season that runs by its dates, through Discord's commands and buttons, with restarts."""

from club.timing.pace import MINUTE
from cogs.leagues.wording import next_step
from tests.cogs.leagues.seasons import league_of, sign_up, submit
from tests.cogs.server import labels, text_of


async def test_a_season_closes_starts_and_ends_on_its_dates(server):
    ada, bo, cy, di, manager = server.ada, server.bo, server.cy, server.di, server.manager
    await sign_up(server, [ada, bo], table_size=3, rounds=2, at_once=1, pace="untimed", max_players=3)
    assert "not in the future" in (await server.say(manager, "league dates", starts="2020-01-05")).content
    assert "Only an organiser" in (await server.say(ada, "league dates", starts="2 days")).content
    await server.say(manager, "league dates", sign_up_closes="2 min", starts="4 min", ends="10 min")
    assert (
        "**Starts:** <t:" in text_of(server.latest("Leave"))
        and "The season starts <t:" in server.pings(bo)[-1]
    )
    await server.restart()
    await server.env.advance_time(3 * MINUTE)
    assert "Sign-up has closed" in (await server.say(cy, "league join")).content
    league = await league_of(server)
    del league.season.dates["starts"]
    assert next_step(league).startswith("Sign-up has closed.")
    assert "Join" not in labels(server.latest("Leave"))
    await server.say(manager, "league add", player=cy)
    assert "changed the season's dates.\n**Sign-up closes:**" in server.history()
    assert "signed" in server.pings(cy)[-1]

    await server.env.advance_time(2 * MINUTE)
    await server.say(di, "league join")
    await server.click(cy, await server.say(cy, "league leave"), "Drop out")
    first, second = (await league_of(server)).season.fixtures
    assert "The season ends <t:" in "".join(server.pings(ada)) and second.table is None

    async def come():
        async with server.club.change(first.table) as change:
            change.player(server.as_member(ada))

    await server.as_bot(come())
    await server.restart(down_for=30 * MINUTE)
    await server.env.advance_time(4 * MINUTE)
    assert not (await league_of(server)).done(first)
    await server.env.advance_time(2 * MINUTE)
    league = await league_of(server)
    assert league.stage == "finish" and [fixture.id for fixture in league.season.fixtures] == [first.id]
    assert "seat finished by **Di**" in server.history()
    assert "as a substitute: **Di** (1)" in (await server.say(di, "league standings")).content

    flagged = await server.say(di, "league flag", game="Round 1, table 1", reason="Is this right?")
    await server.click(di, flagged, "DM me the ruling")
    await submit(manager, await server.say(manager, "league review"), "Uphold", reason="It is")
    assert "upheld" in server.pings(bo)[-1]
    assert any("You flagged a game" in str(request.json) for request in server.env.http_requests)
    await server.say(manager, "league finish")
    champion = ada if league.standings()[0].user == ada.id else bo
    assert f"🏆 **{champion.name}** · **Ethnos season 1**" in text_of(
        await server.say(di, "league champions")
    )
    assert "**Titles (1):** Ethnos season 1" in text_of(await server.say(di, "profile", player=champion))
    assert "Titles" not in text_of(await server.say(di, "profile"))
    await server.say(manager, "league next")
    assert "Sign-up for this one is open" in server.pings(di)[-1]
    assert "Sign-up for this one" not in "".join(server.pings(cy))
