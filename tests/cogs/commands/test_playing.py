"""A turn of Ethnos in Discord, and what can go wrong in one."""

import logging
import sqlite3
from contextlib import closing

import pytest

from club.store import outbox
from engine.ethnos.rules.cards import COLOURS
from render.games import PRESENTERS
from tests.club.world import DAMAGE
from tests.cogs.server import HOUR, components, labels, menus, text_of
from tests.engine.ethnos.positions import position


@pytest.fixture
async def duel(server):
    """Ada to move against Bo."""
    await server.start(server.ada, server.bo)
    hand = "red elf, red orc, red wizard, blue orc"
    await server.arrange(
        position(hand=hand, hands={1: "grey dwarf"}, face_up="green elf", deck="purple wizard")
    )
    return server


async def version(server):
    return (await server.view_table()).table.version


async def test_drawing_is_one_tap_and_only_the_player_learns_the_card(duel):
    panel = await duel.click(duel.ada, duel.board(), "Draw")
    assert panel.ephemeral and "You drew 🟪\xa0Purple Wizard" in panel.content and panel.attachments
    assert "Purple Wizard" not in duel.history() + duel.board().attachments[0].description
    assert "**Ada** drew" in duel.board().content and "Deck" in duel.board().content


async def test_each_handover_brings_one_ping_and_the_last_board_shrinks_to_its_log(duel):
    before = len(duel.pings(duel.bo))
    await duel.pick(duel.ada, duel.board(), "Take", "take green elf")
    board = duel.board()
    assert len(duel.pings(duel.bo)) == before + 1
    await duel.click(duel.bo, board, "Draw")
    assert (board.attachments, board.components) == ([], [])
    assert board.content.startswith("**Ada** took") and "\n" not in board.content


async def test_a_server_can_keep_every_picture(duel):
    await duel.say(duel.manager, "setup", keep_pictures=True)
    board = duel.board()
    await duel.click(duel.ada, board, "Draw")
    assert board.attachments and not board.components


async def test_computers_turns_share_the_next_board_each_listed(server):
    await server.start(server.ada, computers=3)
    before = len(server.messages())
    await server.click(server.ada, server.board(), "Draw")
    assert len(server.messages()) == before + 1
    assert all(
        f"**{name}**" in server.board().content for name in ("Ada", "Computer 1", "Computer 2", "Computer 3")
    )


async def test_a_band_is_group_leader_confirm_and_can_be_trimmed(duel):
    ada = duel.ada
    panel = await duel.click(ada, duel.board(), "Band")
    await duel.click(ada, panel, "3 Red")
    await duel.click(ada, panel, "Red Orc")
    assert all(words in panel.content for words in ("Rhea", "Glory:** 3", "give away:** Blue Orc"))
    spare = {option["label"]: option["value"] for option in menus(panel, "Leave")[0]["options"]}
    assert list(spare) == ["Without Red Elf", "Without Red Wizard"]
    await duel.pick(ada, panel, "Leave", spare["Without Red Wizard"])
    assert "Glory:** 1" in panel.content
    await duel.click(ada, panel, "Play band")
    board = (await duel.view_table()).view.board
    assert board.bands[0][0].cards == ("red orc", "red elf")
    assert board.face_up == ["green elf", "red wizard", "blue orc"]


async def test_a_kingdom_is_named_by_menu_or_by_option(duel):
    for typed in (False, True):
        await duel.arrange(position(hand="red wingfolk"))
        if typed:
            await duel.say(duel.ada, "ethnos band", cards="Red Wingfolk", kingdom="blue")
        else:
            panel = await duel.click(duel.ada, duel.board(), "Band")
            await duel.click(duel.ada, await duel.pick(duel.ada, panel, "kingdom", "blue"), "Play band")
        assert (await duel.view_table()).view.board.markers["blue"] == (1, 0)


async def test_ten_skeletons_have_a_discard_button(duel):
    await duel.arrange(position(rules="published", hand="10 skeleton"))
    refused = await duel.click(duel.ada, duel.board(), "Band")
    await duel.click(duel.ada, refused, "Discard my hand")
    assert (await duel.view_table()).view.board.face_up == ["skeleton"] * 10


async def test_every_card_can_be_taken_with_forty_face_up(server):
    await server.start(server.ada, computers=3)
    kinds = [
        f"{colour} {tribe}"
        for tribe in ("elf", "orc", "troll", "giant", "dwarf", "wizard")
        for colour in COLOURS
    ]
    await server.arrange(position(4, face_up=", ".join(kinds + kinds[:4])))
    for message in (server.board(), await server.say(server.ada, "hand")):
        offered = [option["value"] for menu in menus(message, "Take") for option in menu["options"]]
        assert sorted(offered) == sorted(f"take {card}" for card in kinds)
    typed = await server.ada.autocomplete(server.channel, "ethnos recruit", "card", "gray wiz")
    assert [choice["value"] for choice in typed] == ["grey wizard"]


async def test_a_second_click_on_the_same_control_plays_nothing(server):
    await server.start(server.ada, computers=1)
    copy, other = await server.say(server.ada, "board"), await server.say(server.ada, "board")
    await server.click(server.ada, server.board(), "Draw")
    before = await version(server)
    panel = await server.click(server.ada, copy, "Draw")
    assert panel.content.startswith("✅ You drew") and "nothing was played" not in panel.content
    assert await version(server) == before
    await server.say(server.ada, "move", text="draw")
    before, panel = await version(server), await server.click(server.ada, other, "Draw")
    assert "earlier position" in panel.content and "Your hand" in panel.content
    assert await version(server) == before


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("take red dwarf", "no red dwarf face up"),
        ("band red elf, blue orc", "one tribe or all of one colour"),
        ("fly", "not a move"),
        ("**@everyone**", "not a move"),
    ],
)
async def test_a_bad_move_gets_a_private_reason_and_changes_nothing(duel, text, why):
    before, posted = await version(duel), duel.history()
    reply = await duel.say(duel.ada, "move", text=text)
    assert reply.ephemeral and why in reply.content and "**@everyone" not in reply.content
    assert (await version(duel), duel.history()) == (before, posted)


async def test_only_the_deciding_player_can_move_or_is_offered_moves(duel):
    before = await version(duel)
    assert "not your turn" in (await duel.click(duel.bo, duel.board(), "Draw")).content
    assert "not your turn" in (await duel.click(duel.bo, duel.board(), "Band")).content
    assert "not playing" in (await duel.click(duel.cy, duel.board(), "Draw")).content
    assert await version(duel) == before
    for other in (duel.bo, duel.cy):
        for command, option in (("move", "text"), ("ethnos recruit", "card"), ("ethnos band", "cards")):
            assert await other.autocomplete(duel.channel, command, option, "") == []
    offered = await duel.ada.autocomplete(duel.channel, "move", "text", "")
    assert {choice["value"].split()[0] for choice in offered} == {"draw", "take", "band"}


async def test_a_control_acts_only_on_its_own_game(duel):
    other = duel.guild.create_text_channel("other")
    await duel.start(duel.ada, channel=other, computers=1)
    before = await version(duel)
    await duel.click(duel.ada, duel.board(other), "Draw")
    assert await version(duel) == before and "**Ada** drew" in duel.history(other)


async def test_a_player_has_one_panel_which_follows_the_game(duel):
    await duel.say(duel.ada, "hand")
    panel = await duel.click(duel.ada, duel.board(), "Draw")
    assert [message.id for message in duel.messages(private=True)] == [panel.id]
    assert "Draw" not in labels(panel)
    await duel.click(duel.bo, duel.board(), "Draw")
    panel = duel.panel(duel.ada)
    assert len(duel.messages(private=True)) == 2 and panel.id > duel.board().id
    assert "Your move" in panel.content and "**Bo** drew" in panel.content and "Draw" in labels(panel)


async def test_a_panel_whose_token_has_expired_refreshes_when_clicked(duel):
    panel = await duel.click(duel.ada, duel.board(), "Draw")
    await duel.env.advance_time(HOUR)
    await duel.click(duel.bo, duel.board(), "Draw")
    assert "Your move" not in panel.content
    panel = await duel.click(duel.ada, panel, "Refresh")
    assert "Your move" in panel.content and panel.id > duel.board().id


async def test_text_mode_gives_the_whole_table_without_pictures(duel):
    await duel.say(duel.ada, "settings", text_mode=True)
    for reply in (await duel.say(duel.ada, "hand"), await duel.say(duel.ada, "board")):
        assert not reply.attachments and all(
            word in text_of(reply) for word in ("Pelagon", "Green Elf", "Bo")
        )


async def test_anyone_can_watch_and_sees_no_hand(duel):
    for command in ("board", "hand", "game log", "orders"):
        reply = await duel.say(duel.cy, command)
        assert reply.ephemeral and "Red Wizard" not in text_of(reply) + str(components(reply))
    assert (await duel.say(duel.cy, "board")).attachments


async def test_names_stay_plain_text_and_follow_a_rename(server):
    loud, bold = server.member("loud", nick="@everyone"), server.member("bold", nick="**x**")
    await server.start(loud, bold)
    for player in await server.by_turn(loud, bold):
        await server.click(player, server.board(), "Draw")
    assert "@everyone" not in server.history() and r"**\*\*x\*\*** drew" in server.history()
    player = await server.decider(loud, bold)
    server.env.backend.get_guild(server.guild.id).members[player.id].nick = "Renamed"
    await server.click(player, server.board(), "Draw")
    assert "**Renamed** drew" in server.board().content


async def test_a_deleted_board_is_posted_again_by_board(duel):
    duel.env.backend.delete_message(duel.channel.id, duel.board().id)
    await duel.say(duel.cy, "board")
    await duel.click(duel.ada, duel.board(), "Draw")
    assert await duel.decider(duel.bo)


async def test_a_move_counts_while_the_bot_cannot_post_and_the_board_follows(duel):
    duel.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await duel.click(duel.ada, duel.board(), "Draw")
    panel = await duel.say(duel.bo, "hand")
    assert "not allowed to post" in panel.content
    await duel.click(duel.bo, panel, "Draw")
    duel.env.backend.faults.clear()
    await duel.restart()
    await duel.env.advance_time(HOUR)
    assert "**Ada** drew" in duel.board().content and "**Bo** drew" in duel.board().content


async def test_a_send_that_is_tried_again_keeps_its_nonce(duel):
    duel.env.inject_error("POST", "/channels/*/messages", status=503)
    await duel.click(duel.ada, duel.board(), "Draw")
    nonces = [
        r.json["nonce"] for r in duel.env.http_requests if r.method == "POST" and r.path.endswith("messages")
    ]
    assert nonces[-1] == nonces[-2] and len(set(nonces)) == len(nonces) - 1
    assert duel.history().count("**Ada** drew") == 1


@pytest.mark.parametrize("by_button", [True, False])
async def test_an_unexpected_error_is_logged_and_answered_and_the_game_goes_on(
    duel, monkeypatch, caplog, by_button
):
    before = await version(duel)
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "add", lambda *_: 1 / 0)
        move = (
            duel.click(duel.ada, duel.board(), "Draw")
            if by_button
            else duel.say(duel.ada, "move", text="draw")
        )
        reply = await move
    assert reply.ephemeral and "went wrong" in reply.content and await version(duel) == before
    assert [record.exc_info[0] for record in caplog.records if record.levelno == logging.ERROR] == [
        ZeroDivisionError
    ]
    caplog.clear()
    await duel.click(duel.ada, duel.board(), "Draw")
    assert await duel.decider(duel.bo)


async def test_a_saved_move_is_never_reported_as_failed(duel, monkeypatch, caplog):
    monkeypatch.setattr(PRESENTERS["ethnos"], "hand", lambda self, view: 1 / 0)
    assert "was saved" in (await duel.click(duel.ada, duel.board(), "Draw")).content
    caplog.clear()


def damage(server, how):
    with closing(sqlite3.connect(server.path)) as connection, connection:
        connection.execute(f"UPDATE tables SET {how}")


@pytest.mark.parametrize("how", DAMAGE)
async def test_a_damaged_game_can_be_ended_so_that_its_channel_is_free(duel, caplog, how):
    damage(duel, how)
    for reply in (await duel.click(duel.ada, duel.board(), "Draw"), await duel.say(duel.bo, "hand")):
        assert "/game end" in reply.content and not reply.attachments
    await duel.click(duel.manager, await duel.say(duel.manager, "game end"), "End the game")
    assert not (await duel.say(duel.ada, "ethnos new")).ephemeral
    caplog.clear()


async def test_any_one_of_its_players_may_end_a_damaged_game(duel, caplog):
    damage(duel, "state = x'7b'")
    assert "takes all of its players" in (await duel.say(duel.cy, "game end")).content
    assert "over" in (await duel.say(duel.bo, "game end")).content
    caplog.clear()


async def test_a_lobby_that_cannot_be_read_can_be_ended(server, caplog):
    await server.say(server.ada, "ethos new")
    damage(server, "details = ''")
    await server.click(server.ada, await server.say(server.ada, "game end"), "End the game")
    assert not (await server.say(server.ada, "ethnos new")).ephemeral
    caplog.clear()


async def test_ending_is_put_to_the_other_player(duel):
    await duel.say(duel.ada, "game end")
    ballot = duel.latest("Agree")
    assert "not playing" in (await duel.click(duel.cy, ballot, "Agree")).content and "Agree" in labels(ballot)
    await duel.click(duel.bo, ballot, "Agree")
    assert "Agreed" in ballot.content and "ended the game" in duel.latest().content
    assert "no game in this channel" in (await duel.say(duel.ada, "move", text="draw")).content


async def test_help_and_rules_speak_of_this_table(server):
    assert "Learn Ethnos" in labels(await server.say(server.ada, "help"))
    await server.start(server.ada, computers=1, rules="published", tribes="skeletons")
    page, lessons = await server.say(server.cy, "help"), ""
    while "Next" in labels(page):
        lessons += page.content
        await server.click(server.cy, page, "Next")
    assert all(word in lessons for word in ("band", "Dragon", "Skeletons")) and "/hand" in page.content
    assert "published" in text_of(await server.say(server.cy, "rules"))
    assert "wild" in text_of(await server.say(server.cy, "rules", topic="skeleton")).lower()
    assert (await server.say(server.cy, "rules", topic="elf")).content.startswith("## Elves")
    assert "no rule about" in (await server.say(server.cy, "rules", topic="zzzz")).content


async def test_the_bot_asks_only_for_the_guilds_intent(server):
    assert [name for name, wanted in server.bot.intents if wanted] == ["guilds"]
