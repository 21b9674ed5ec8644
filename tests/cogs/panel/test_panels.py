"""Where a panel is, how quickly it answers, and the races round replacing it."""

import asyncio
from io import BytesIO
from unittest.mock import AsyncMock

import discord
import pytest
from PIL import Image

from club.background.workers import BUSY_DRAWING
from cogs.core import responder
from cogs.core.widgets import Screen
from tests.cogs.server import DAY, labels
from tests.engine.ethnos.positions import position


@pytest.fixture
async def duel(server):
    """Ada is to move."""
    await server.start(server.ada, server.bo, pace="1d")
    await server.arrange(
        position(players=2, hand="red elf, red orc, blue orc", face_up="green elf, grey orc, blue elf")
    )
    return server


def first_responses(server):
    return [r.json["type"] for r in server.env.http_requests if r.path.endswith("/callback")]


async def test_a_tap_is_answered_in_its_first_request(duel, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 60)  # however slow this machine is
    panel = await duel.say(duel.ada, "hand")
    await duel.click(duel.ada, panel, "Draw")
    assert first_responses(duel)[-2:] == [4, 7]


async def test_slow_work_is_deferred_and_then_answered_in_the_same_message(monkeypatch):
    """Not through simcord, whose timers stand still."""
    monkeypatch.setattr(responder, "DEFER_AFTER", 0)
    deferred, interaction = asyncio.Event(), AsyncMock(message=None, extras={"language": "en"})
    interaction.response.is_done = deferred.is_set
    interaction.response.defer.side_effect = lambda **how: deferred.set()
    answering = responder.Responder(interaction)
    answering.defer_if_slow()
    await asyncio.wait_for(deferred.wait(), 60)
    await answering.send(Screen("Done."))
    interaction.response.defer.assert_awaited_once_with(ephemeral=True, thinking=True)
    assert interaction.edit_original_response.await_args.kwargs["content"] == "Done."


async def test_a_slow_tap_with_nothing_to_say_is_not_left_thinking():
    interaction = AsyncMock()
    interaction.response.is_done = lambda: True
    interaction.response.type = discord.InteractionResponseType.deferred_channel_message
    answering = responder.Responder(interaction)
    answering.defer_if_slow()
    await answering.finish()
    interaction.delete_original_response.assert_awaited_once()


async def test_a_panel_drops_its_picture_before_it_keeps_anyone_waiting(duel):
    duel.club.workers.drawing.pending = BUSY_DRAWING
    panel = await duel.say(duel.ada, "hand")
    assert not panel.attachments and "Red Elf" in panel.content and "Draw" in labels(panel)


async def test_a_panel_drops_its_picture_while_boards_wait_to_be_drawn(duel):
    workers, drawn = duel.club.workers, asyncio.Event()
    workers.draw, draw = lambda *call: drawn.wait(), workers.draw
    boards = [asyncio.create_task(workers.draw_board(print)) for _ in range(BUSY_DRAWING)]
    assert not (await duel.say(duel.ada, "hand")).attachments
    drawn.set()
    await asyncio.gather(*boards)
    workers.draw = draw
    assert (await duel.say(duel.ada, "hand")).attachments


async def test_a_tap_uploads_the_hand_only_if_it_has_changed(duel):
    panel = await duel.say(duel.ada, "hand")
    first = panel.attachments[0].id
    panel = await duel.click(duel.ada, panel, "Draw")
    drawn = panel.attachments[0].id
    panel = await duel.click(duel.ada, panel, "Refresh")
    assert first != drawn == panel.attachments[0].id


async def test_a_tap_on_a_panel_that_was_just_replaced_counts_and_is_answered(duel):
    old = await duel.say(duel.ada, "hand")
    stored = duel.env.backend.messages[duel.channel.id]
    await duel.click(duel.ada, duel.board(), "My hand")
    stored[old.id] = old._message  # her phone still shows it
    panel = await duel.click(duel.ada, old, "Draw")
    del stored[old.id]
    assert [message.id for message in duel.messages(private=True)] == [panel.id]
    assert "You drew" in panel.content and "Your move" not in panel.content


async def test_a_reply_to_a_message_that_is_gone_comes_as_a_new_one(duel):
    old = await duel.say(duel.ada, "hand")
    duel.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10008)
    panel = await duel.click(duel.ada, old, "Draw")
    assert panel.id != old.id and "You drew" in panel.content


async def test_undo_outlasts_a_rivals_move_and_the_panel_then_forgets_the_card(duel):
    panel = await duel.pick(duel.ada, duel.board(), "Take", "take green elf")
    offered = panel._message.components
    await duel.pick(duel.bo, duel.board(), "Take", "take grey orc")
    panel = duel.panel(duel.ada)
    panel._message.components = offered  # the button that she was first given
    assert "asked the others" in (await duel.click(duel.ada, panel, "Undo")).content
    await duel.click(duel.bo, duel.latest("Agree"), "Agree")
    assert "Green Elf" not in duel.panel(duel.ada).content.rpartition("Your hand")[2]
    assert "You took" not in duel.panel(duel.ada).content + duel.panel(duel.bo).content


async def test_an_undo_that_a_move_overtakes_closes_its_ballot_and_tells_its_asker(server):
    await server.start(server.ada, server.bo, server.cy)
    await server.arrange(position(players=3, face_up="green elf, grey orc"))
    await server.say(server.ada, "move", text="take green elf")
    await server.say(server.bo, "move", text="take grey orc")
    await server.say(server.ada, "game undo")
    ballot = server.latest("Agree")
    await server.say(server.cy, "move", text="draw")
    assert not labels(ballot) and "moved on" in ballot.content
    assert any("nothing was taken back" in text for text in server.pings(server.ada))
    assert "asked the others" not in server.panel(server.ada).content


async def test_the_board_follows_each_step_of_a_turn_in_place(duel):
    await duel.arrange(position(players=2, hand="red elf, red orc, blue orc, blue troll, green troll"))
    board, panel = duel.board(), await duel.say(duel.ada, "hand")
    panel = await duel.say(duel.ada, "move", text="band red elf, red orc")
    seen = await duel.view_table()
    assert seen.view.board.step == "keep" and duel.board().id == board.id < panel.id
    assert seen.presenter.prompt(seen.view) in board.content and "Draw" not in labels(board)


async def test_the_last_panel_is_under_the_result_and_says_who_won(duel):
    await duel.say(duel.bo, "hand")
    await duel.click(duel.ada, await duel.say(duel.ada, "game resign"), "Resign")
    panel = duel.panel(duel.bo)
    assert panel.id > duel.latest("Rematch").id and not panel.attachments
    assert "Bo wins" in panel.content and "resigned" in panel.content


async def test_a_board_that_could_not_be_shrunk_is_tried_again(duel, monkeypatch):
    monkeypatch.setattr("club.delivery.outbox._EDIT_AGAIN", 600)  # simcord sits out a shorter wait
    for method in ("PATCH", "DELETE"):
        duel.env.inject_error(method, "/channels/*/messages/*", status=501, times=None)
    await duel.say(duel.ada, "move", text="draw")
    assert len([m for m in duel.messages() if m.components]) == 2
    assert (await duel.view_table()).table.send_failure is None
    duel.env.backend.faults.clear()
    await duel.env.advance_time(601)
    assert len([m for m in duel.messages() if m.components]) == 1


async def test_an_outage_moves_the_deadline_that_the_board_shows(duel):
    board = duel.board()
    await duel.restart(down_for=5 * DAY)
    deadline = int((await duel.view_table()).deadline)
    assert duel.board().id == board.id and board.attachments and f"<t:{deadline}:" in board.content


async def test_the_server_and_each_person_choose_a_boards_shape(duel):
    def is_wide(message):
        width, height = Image.open(BytesIO(duel.env.backend.cdn.get(message.attachments[0].url))).size
        return width > 1.4 * height

    assert not is_wide(duel.board())
    await duel.say(duel.manager, "setup", board="wide")
    await duel.say(duel.ada, "settings", board="tall")
    await duel.say(duel.ada, "move", text="draw")
    assert is_wide(duel.board()) and is_wide(await duel.say(duel.bo, "board"))
    assert not is_wide(await duel.say(duel.ada, "board"))
    await duel.say(duel.ada, "settings", board="server")
    assert is_wide(await duel.say(duel.ada, "board"))


async def test_a_command_that_a_message_names_can_be_tapped(server):
    text = (await server.say(server.ada, "help")).content
    ids = {command.name: command.id for command in await server.as_bot(server.bot.tree.fetch_commands())}
    assert f"</hand:{ids['hand']}>" in text and f"</game log:{ids['game']}>" in text
    assert "`/ethos deck`" in text, "a group cannot be run"
