"""Games that last for days, in virtual time."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import discord
import pytest

from engine.ethnos.computer.player import choose
from engine.ethnos.notation.moves import format_short
from engine.record import read_record
from tests.cogs.server import DAY, HOUR, actions, answer, components, labels, text_of
from tests.engine.ethnos.positions import position


@pytest.fixture
async def duel(server):
    """Ada to move against Bo, with a day for each turn."""
    await server.start(server.ada, server.bo, pace="1d")
    hands = {1: "grey dwarf"}
    await server.arrange(position(hand="red elf", hands=hands, face_up="green elf, blue dwarf, red wizard"))
    return server


def direct_messages(member):
    return [message.content for message in member.user.dm_channel.history()]


def close_direct_messages(server, member):
    path = f"/channels/{member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50007, times=None)


async def test_keep_collecting_is_one_tap_after_a_recruit(duel):
    panel = await duel.pick(duel.ada, duel.board(), "Take", "take green elf")
    await duel.click(duel.ada, panel, "Keep collecting Elves, up to 4")
    assert "Take Elves; otherwise draw" in panel.content
    pings = len(duel.pings(duel.ada))
    await duel.click(duel.bo, duel.board(), "Draw")
    assert await duel.decider(duel.bo) and len(duel.pings(duel.ada)) == pings
    assert "order" not in duel.history().lower()


async def test_orders_are_built_from_menus_and_a_form_across_a_restart(duel):
    bo = duel.bo
    panel = await duel.say(bo, "orders")
    await duel.pick(bo, panel, "want most", "dwarf")
    await duel.pick(bo, panel, "want next", "red")
    await duel.pick(bo, panel, "Turns", "3")
    await duel.click(bo, panel, "Stop instead of drawing")
    assert "Take Dwarves, else Red; otherwise stop. Stop at a band of 4 or after 3 turns." in panel.content
    form = await bo.click(panel, label="Name cards or a band")
    await duel.restart()
    panel = answer(await bo.submit_modal(form, {"wants": "blue dwarf", "band": "grey dwarf, blue dwarf"}))
    await duel.click(bo, panel, "Give these orders")
    for _ in range(2):
        await duel.click(duel.ada, duel.board(), "Draw")
    assert (await duel.view_table()).view.board.bands[1][0].cards == ("grey dwarf", "blue dwarf")


async def test_why_orders_stopped_is_only_in_the_private_panel(duel):
    await duel.say(duel.bo, "orders", want="purple", otherwise="stop")
    await duel.click(duel.ada, duel.board(), "Draw")
    assert duel.bo.mention in duel.board().content and "want" not in duel.history()
    assert "Nothing that you want is face up" in (await duel.say(duel.bo, "hand")).content


@pytest.mark.parametrize(
    "bad", [{"want": "dragons"}, {"band_size": 99}, {"turns": 0}, {"band": "red elf, blue dwarf"}]
)
async def test_orders_that_cannot_be_read_leave_the_old_ones_standing(duel, bad):
    await duel.say(duel.bo, "orders", want="dwarves")
    reply = await duel.say(duel.bo, "orders", **bad)
    assert reply.content.startswith("⚠️") and "Your orders: Take Dwarves" in reply.content
    assert "such as" in reply.content.lower()


async def test_a_bad_setting_gets_an_example_and_changes_none(server):
    assert "need your time zone" in (await server.say(server.ada, "settings", quiet_hours="22-7")).content
    await server.say(server.ada, "settings", timezone="berlin", quiet_hours="10pm")
    assert "22-7" in (await server.say(server.ada, "settings", timezone="Tokyo", quiet_hours="late")).content
    assert "5 days" in (await server.say(server.ada, "away", length="a while")).content
    shown = (await server.say(server.ada, "settings")).content
    assert "Europe/Berlin" in shown and "22:00–06:00" in shown
    assert (await server.ada.autocomplete(server.channel, "settings", "timezone", "seat"))[0][
        "value"
    ] == "America/Los_Angeles"


async def test_the_deadline_shows_in_the_readers_own_time(duel):
    assert f"<t:{int(duel.env.now().timestamp()) + 4 * DAY}:f>" in duel.board().content


@pytest.mark.parametrize(
    ("style", "pings", "silent"), [("mention", 1, False), ("silent", 1, True), ("none", 0, False)]
)
async def test_ping_style(duel, style, pings, silent):
    await duel.say(duel.bo, "settings", ping=style)
    before = len(duel.pings(duel.bo))
    await duel.click(duel.ada, duel.board(), "Draw")
    sent = next(
        r.json for r in reversed(duel.env.http_requests) if r.method == "POST" and r.path.endswith("messages")
    )
    assert (len(duel.pings(duel.bo)) - before, bool(sent.get("flags", 0) & 4096)) == (pings, silent)


@pytest.mark.parametrize("kind", ["turn", "digest"])
@pytest.mark.parametrize("closed", [False, True])
async def test_a_dm_or_digest_falls_back_to_the_channel(duel, kind, closed):
    await duel.say(duel.bo, "settings", dm=kind)
    if closed:
        close_direct_messages(duel, duel.bo)
    await duel.click(duel.ada, duel.board(), "Draw")
    await duel.restart()
    await duel.env.advance_time(23 * HOUR)
    calls = [message for message in duel.messages() if duel.bo.mention in message.content]
    assert (len(direct_messages(duel.bo)), len(calls)) == ((0, 1) if closed else (1, 0))


async def test_games_lists_the_most_urgent_first_with_a_link_to_it(duel):
    live, idle = duel.guild.create_text_channel("live"), duel.guild.create_text_channel("idle")
    await duel.start(duel.ada, channel=idle, computers=1)
    await duel.start(duel.ada, channel=live, computers=1, pace="10m")
    inbox = await duel.say(duel.ada, "games")
    places = [text_of(inbox).index(channel.mention) for channel in (live, duel.channel, idle)]
    assert places == sorted(places)
    assert components(inbox)[0]["url"].endswith(f"/{duel.guild.id}/{live.id}")
    assert "Next game" in labels(await duel.click(duel.ada, duel.board(), "Draw"))


async def test_undo_is_on_the_panel_until_it_is_too_late(duel):
    panel = await duel.pick(duel.ada, duel.board(), "Take", "take green elf")
    await duel.click(duel.ada, panel, "Undo")
    assert (
        "took back 1 move" in duel.board().content and "~~" in (await duel.say(duel.cy, "game log")).content
    )
    assert "undo" not in actions(await duel.click(duel.ada, duel.panel(duel.ada), "Draw"))


async def test_a_table_whose_channel_is_deleted_waits_to_be_relocated(duel):
    table = (await duel.view_table()).table
    duel.env.backend.delete_channel(duel.channel.id)
    await duel.env.advance_time(30 * DAY)
    new = duel.guild.create_text_channel("new")
    assert "Pick one" in (await duel.say(duel.cy, "game relocate", new, table=str(table.id))).content
    await duel.say(duel.bo, "game relocate", new)
    assert duel.ada.mention in duel.board(new).content
    await duel.click(duel.ada, duel.board(new), "Draw")
    assert not await duel.missed(new)


async def test_a_table_moves_to_a_named_free_channel(duel):
    busy, free = duel.guild.create_text_channel("busy"), duel.guild.create_text_channel("free")
    await duel.say(duel.cy, "ethnos new", busy)
    assert "already has a game" in (await duel.say(duel.ada, "game relocate", to=busy)).content
    old = duel.board()
    assert free.mention in (await duel.say(duel.ada, "game relocate", to=free)).content
    assert not old.components and "Draw" in labels(duel.board(free))
    assert free.mention in duel.history()


async def test_a_table_is_not_moved_where_a_player_cannot_see_it(duel):
    hidden = duel.guild.create_text_channel(
        "hidden", overwrites={duel.ada: discord.PermissionOverwrite(view_channel=False)}
    )
    assert "cannot see that channel" in (await duel.say(duel.bo, "game relocate", to=hidden)).content
    assert "cannot see that channel" in (await duel.say(duel.bo, "game relocate", hidden)).content


async def test_keep_collecting_from_an_earlier_hand_does_nothing(duel):
    old = await duel.say(duel.ada, "hand")
    await duel.env.advance_time(HOUR)
    await duel.say(duel.ada, "move", text="band red elf")
    assert "earlier position" in (await duel.click(duel.ada, old, "Keep collecting Elves, up to 4")).content


@pytest.mark.parametrize(("early", "mover"), [(1, "drew"), (0, "ran out of time")])
async def test_a_click_racing_the_deadline_makes_one_move_either_way(duel, early, mover):
    panel, before = await duel.say(duel.ada, "hand"), (await duel.view_table()).view.board.turn
    await duel.env.advance_time(4 * DAY - early)
    await duel.click(duel.ada, panel, "Draw")
    await duel.env.advance_time(60)
    assert (await duel.view_table()).view.board.turn == before + 1 and f"**Ada** {mover}" in duel.history()
    assert ("ran out of time" in duel.history()) == ("earlier position" in panel.content) == (not early)


async def visit(server, player, leave_orders):
    """Move while it is their turn, and then perhaps keep collecting."""
    panel = await server.say(player, "hand")
    while True:
        if "Your move" in panel.content:
            seen = await server.view_table()
            view = (await server.club.view_table(seen.table.id, server.as_member(player))).view
            panel = await server.say(player, "move", text=format_short(choose(view, "normal", Random(0))))
        elif leave_orders and (collect := [label for label in labels(panel) if "Keep collecting" in label]):
            await server.click(player, panel, collect[0])
        else:
            return


async def test_a_game_of_weeks_finishes_through_summer_time_a_vacation_restarts_and_a_substitute(server):
    ada, bo, cy, di, env = server.ada, server.bo, server.cy, server.di, server.env
    berlin = ZoneInfo("Europe/Berlin")
    await env.advance_time(datetime(2026, 3, 24, 12, tzinfo=berlin).timestamp() - env.now().timestamp())
    await server.say(ada, "settings", timezone="Berlin", quiet_hours="22-7", text_mode=True)
    await server.start(ada, bo, cy, pace="12h")
    began, present, pinged_at = env.now(), [bo, cy, ada], []
    for step in range(2000):
        if not (await server.view_table()).table.open:
            break
        if step == 3:
            present.remove(cy)  # and never comes back
        if step == 12:
            await server.say(bo, "away", length="10 days")
            present.remove(bo)
        if step == 12 + 10 * 4:
            present.append(bo)
        if step % 15 == 7:
            await server.restart()
        if di not in present and any("Take the seat" in labels(message) for message in server.messages()):
            await server.click(di, server.latest("Take the seat"), "Take the seat")
            present.append(di)
        hour = env.now().astimezone(berlin).hour
        for player in present:
            if (player is not ada or 7 <= hour < 22) and (await server.view_table()).table.open:
                await visit(server, player, leave_orders=step >= 3)
        await env.advance_time(6 * HOUR)
    for message in server.messages():
        if ada.mention in message.content:
            pinged_at.append(message.message.created_at.astimezone(berlin))

    table = (await server.view_table()).table
    assert table.status == "finished" and (env.now() - began).days >= 14
    assert [held.user for held in table.seats[2].holders] == [cy.id, di.id]
    history = server.history()
    assert history.count("**Cy** ran out of time") == 3
    assert await server.missed() == [cy.id] * 3
    assert pinged_at and all(7 <= at.hour < 22 for at in pinged_at)
    mornings = {at.utcoffset().seconds for at in pinged_at if (at.hour, at.minute) == (7, 0)}
    assert mornings == {HOUR, 2 * HOUR}, (
        "delayed pings came at seven, both before and after the clocks changed"
    )
    replay = read_record(await (await server.say(di, "game record")).attachments[0].read())
    list(replay.play())
    assert replay.players == ["Ada", "Bo", "Di"]
