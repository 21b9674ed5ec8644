"""One damaged save must not strand a season."""

import pytest

from tests.cogs.leagues.seasons import league_of, publish, sign_up, submit, thread_of
from tests.cogs.server import labels, text_of

pytestmark = pytest.mark.parametrize("how", ["state = x'00'", "details = '{'"])


async def damaged_duel(server, how):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    (fixture,) = (await publish(server)).season.fixtures
    first = server.ada if fixture.players[0] == server.ada.id else server.bo
    await server.say(first, "move", thread_of(server, fixture), text="draw")
    async with server.club.database.write() as sql:
        await sql.run(f"UPDATE tables SET {how}")
    return fixture


async def test_an_organiser_can_have_a_damaged_game_replayed(server, how):
    fixture = await damaged_duel(server, how)
    review = await server.say(server.manager, "league review", thread_of(server, fixture))
    assert "save is damaged" in text_of(review) and "1 move" in text_of(review)
    await submit(server.manager, review, "Void and replay", reason="The save is damaged")
    league = await league_of(server)
    old, new = league.season.fixtures
    assert league.outcome(old).void and (await server.club.view_table(new.table)).table.status == "running"


async def test_a_player_can_leave_a_season_despite_a_damaged_game_which_waits_for_a_ruling(server, how):
    fixture = await damaged_duel(server, how)
    asked = await server.say(server.ada, "league leave")
    await server.click(server.ada, asked, next(iter(labels(asked))))
    assert (await league_of(server)).season.entrant(server.ada.id).status == "left"
    review = await server.say(server.manager, "league review", thread_of(server, fixture))
    await submit(server.manager, review, "Void", reason="The save is damaged")
    assert (await league_of(server)).stage == "finish"
