"""Whole games of Ethnos, played only with what Discord shows."""

import json
from random import Random

import pytest

from engine.record import read_record
from tests.cogs.server import labels, menus, text_of


async def take_turn_by_buttons(server, player, rng, already):
    """Recruit from the board, or open the panel and answer whatever it asks."""
    board = server.board()
    seen = await server.view_table()
    held = seen.view.hand_sizes[seen.decision.seat]
    if "Draw" in labels(board) and seen.decision.kind == "turn" and held < rng.randint(4, 10):
        if menus(board) and rng.random() < 0.1:
            await server.pick(player, board, "Take", rng.choice(menus(board)[0]["options"])["value"])
        else:
            await server.click(player, board, "Draw")
        return
    panel = await server.click(player, board, "My hand")
    already.add(seen.decision.kind)
    if keep := menus(panel, "Keep"):
        values = [option["value"] for option in rng.sample(keep[0]["options"], keep[0]["max_values"])]
        panel = await server.pick(player, panel, "Keep", *values)
    elif "Band" in labels(panel) and not ("Pass" in labels(panel) and rng.random() < 0.3):
        panel = await server.click(player, panel, "Band")
        while "Play band" not in labels(panel):
            panel = await server.click(player, panel, rng.choice(labels(panel)[:-1][:3]))
        for prompt in ("Name a kingdom", "Leave cards out"):
            if (found := menus(panel, prompt)) and rng.random() < 0.5:
                already.add(prompt)
                panel = await server.pick(player, panel, prompt, rng.choice(found[0]["options"])["value"])
        panel = await server.click(player, panel, "Play band")
    else:
        panel = await server.click(player, panel, "Pass" if "Pass" in labels(panel) else labels(panel)[0])
    assert "⚠️" not in panel.content


async def check_ending(server):
    seen = await server.view_table()
    assert seen.table.status == "finished"
    standings = server.latest("Rematch")
    assert standings.attachments and "Ada" in standings.content
    reply = await server.say(server.cy, "game record")
    assert reply.ephemeral
    content = await reply.attachments[0].read()
    replay = read_record(content)
    list(replay.play())
    assert json.loads(content)["result"]["places"] == list(seen.table.result.places)


@pytest.mark.parametrize(
    ("rules", "tribes", "steps"),
    [
        (
            "reference",
            "centaurs, elves, merfolk, minotaurs, wizards",
            {"centaur", "keep", "place", "Name a kingdom"},
        ),
        ("published", "orcs, elves, skeletons, trolls, wingfolk", {"horde", "keep", "Leave cards out"}),
    ],
)
async def test_two_people_finish_a_game_by_buttons_alone_across_restarts(server, rules, tribes, steps):
    players, rng, already = (server.ada, server.bo), Random(1), set()
    await server.start(*players, rules=rules, tribes=tribes)
    for decision in range(1000):
        if (player := await server.decider(*players)) is None:
            break
        if decision % 60 == 30:
            await server.restart()
        await take_turn_by_buttons(server, player, rng, already)
    assert steps <= already
    await check_ending(server)
    pictures = [message for message in server.messages() if message.attachments]
    assert len(pictures) == 4, "two Ages' scores, the last board and the standings"
    assert server.history().count("Dragon") >= 6


async def test_a_person_finishes_a_six_seat_game_by_slash_commands_alone(server):
    ada, channel, rng = server.ada, server.channel, Random(2)
    await server.start(ada, computers=5)
    while await server.decider(ada):
        moves = [choice["value"] for choice in await ada.autocomplete(channel, "move", "text", "")]
        if "draw" in moves and rng.random() < 0.75:
            cards = await ada.autocomplete(channel, "ethnos recruit", "card", "")
            reply = await server.say(ada, "ethnos recruit", card=rng.choice(cards[:2])["value"])
        elif (bands := await ada.autocomplete(channel, "ethnos band", "cards", "")) and rng.random() < 0.5:
            reply = await server.say(ada, "ethnos band", cards=bands[0]["value"])
        else:
            reply = await server.say(ada, "move", text=rng.choice(moves))
        assert reply.ephemeral and "⚠️" not in text_of(reply)
    await check_ending(server)
