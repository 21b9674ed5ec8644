"""How a table's pace and rating bear on its game."""

import pytest

from tests.cogs.ethos.player import choose, option_labels
from tests.cogs.server import text_of


@pytest.mark.parametrize(("pace", "orders"), [("1d", {"retaliate": "best"}), ("untimed", None)])
async def test_only_a_game_by_the_day_begins_with_best_answer_and_says_so(server, pace, orders):
    lobby = await server.say(server.ada, "ethos new", pace=pace)
    assert ("Best answer" in text_of(lobby)) == bool(orders)
    await server.click(server.bo, lobby, "Join")
    await server.click(server.ada, lobby, "Start")
    await server.say(server.bo, "game replace")
    await server.click(server.cy, server.latest("Take the seat"), "Take the seat")
    for player in (server.ada, server.cy):
        seen = await server.club.view_table((await server.view_table()).table.id, server.as_member(player))
        assert seen.own.orders == orders
    assert ("I answer attacks for you" in text_of(await server.say(server.ada, "hand"))) == bool(orders)


async def test_only_a_casual_table_goes_without_a_round_limit(server):
    async def round_limit():
        return (await server.view_table()).options.get("round_limit")

    ada = server.ada
    assert "needs a round limit" in (await server.say(ada, "ethos new", round_limit=0, rated=True)).content
    lobby = await server.say(ada, "ethos new")
    panel = await server.click(ada, lobby, "Options")
    await choose(server, ada, panel, "Mode", "Conquest with no round limit")
    assert await round_limit() == 0
    assert "needs a round limit" in (await server.click(ada, panel, "Make it rated")).content
    assert not (await server.view_table()).table.rated
    panel = await server.click(ada, lobby, "Options")
    await choose(server, ada, panel, "Mode", "Conquest")
    await server.click(ada, panel, "Make it rated")
    assert await round_limit() == 60 and (await server.view_table()).table.rated
    assert "Conquest with no round limit" not in option_labels(panel, "Mode")
