"""Whole games of Ethos, played only with buttons and menus."""

import json

from engine.record import read_record
from tests.cogs.ethos.player import SKIRMISH, choose, play_out
from tests.cogs.server import text_of


async def ending_of(server):
    """As the game's record tells it, once replayed."""
    assert (await server.view_table()).table.status == "finished"
    assert server.latest("Rematch").attachments
    content = await (await server.say(server.cy, "game record")).attachments[0].read()
    replay = read_record(content)
    list(replay.play())
    assert json.loads(content)["result"]["places"] == list((await server.view_table()).table.result.places)
    return replay.state.board


async def upload_skirmish(server):
    await server.say(server.manager, "ethos cardset upload", file=("set.toml", SKIRMISH))


async def test_two_people_finish_a_conquest_across_a_restart(server):
    await upload_skirmish(server)
    await server.start(server.ada, server.bo, game="ethos", cardset="Skirmish", mulligan=True)
    kinds = await play_out(server, server.ada, server.bo, restart_at=9)
    assert kinds >= {"mulligan", "turn", "retaliate"}
    assert (await ending_of(server)).ending == "conquest"


async def test_a_person_finishes_a_point_match_with_our_own_cards_in_text_mode(server):
    await server.say(server.ada, "settings", text_mode=True)
    await server.start(server.ada, game="ethos", computers=1, points=6)
    await play_out(server, server.ada)
    board = await ending_of(server)
    assert board.ending == "points" and max(player.points for player in board.players) >= 6
    assert not any(m.attachments for m in server.messages(private=True) if "record" not in text_of(m))


async def test_three_seats_finish_a_game_that_begins_with_a_cease_fire(server):
    ada = server.ada
    await upload_skirmish(server)
    lobby = await server.say(ada, "ethos new", cardset="skirmish", computers=2, level="easy")
    panel = await server.click(ada, lobby, "Options")
    await choose(server, ada, panel, "Cease Fire", "Cease Fire for 2")
    await choose(server, ada, panel, "Mode", "Point Match to 10")
    await choose(server, ada, panel, "House rules", "Start with 2 of each resource")
    await server.click(ada, lobby, "Start")
    assert "Cease Fire" in server.board().content
    await play_out(server, ada)
    rules = (await ending_of(server)).setup.rules
    assert (rules.cease_fire, rules.mode, rules.points, rules.starting_resources) == (2, "points", 10, 2)
