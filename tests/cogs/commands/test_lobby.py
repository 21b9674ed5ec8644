import discord
import pytest
from simcord.builders import UserHandle

from tests.cogs.server import DAY, labels, menus, text_of


async def open_lobby(server, **options):
    await server.say(server.ada, "ethnos new", **options)
    return server.latest("Join")


async def test_new_opens_an_untimed_lobby_here_that_its_caller_starts_once_two_are_seated(server):
    lobby = await server.say(server.ada, "ethnos new")
    assert not lobby.ephemeral
    assert {"Join", "Leave", "Add computer", "Start"} <= set(labels(lobby))
    assert all(word in text_of(lobby) for word in ("Ada", "Untimed", "reference"))
    assert "needs 2 players" in (await server.click(server.ada, lobby, "Start")).content
    await server.click(server.bo, lobby, "Join")
    assert "Bo" in lobby.content
    refusal = await server.click(server.bo, lobby, "Start")
    assert refusal.ephemeral and "Only the host" in refusal.content
    await server.click(server.ada, lobby, "Start")
    assert labels(lobby) == [] and "Draw" in labels(server.board())


async def test_a_channel_holds_one_game(server):
    await open_lobby(server)
    refusal = await server.say(server.bo, "ethnos new")
    assert refusal.ephemeral and "already has a game" in refusal.content


async def test_a_second_join_and_a_seventh_seat_are_refused(server):
    lobby = await open_lobby(server, computers=5)
    assert "already have a seat" in (await server.click(server.ada, lobby, "Join")).content
    assert "no room" in (await server.click(server.bo, lobby, "Join")).content
    assert len((await server.view_table()).table.seats) == 6


async def test_the_host_sets_rules_tribes_pace_and_levels(server):
    ada, lobby = server.ada, await open_lobby(server, computers=1)
    panel = await server.click(ada, lobby, "Options")
    await server.pick(ada, panel, "Rule set", "published")
    await server.pick(ada, panel, "Tribes", "orc", "troll")
    await server.pick(ada, panel, "Pace", "1d")
    assert all(word in text_of(lobby) for word in ("published", "Orcs", "Trolls", "1 day a turn"))
    await server.pick(ada, await server.click(ada, lobby, "Invite or remove"), "level", "1 easy")
    await server.click(ada, lobby, "Start")
    seen = await server.view_table()
    assert seen.view.board.setup.published and {"orc", "troll"} <= set(seen.view.board.setup.tribes)
    assert (seen.table.pace.allowance, seen.table.seats[1].level) == (DAY, "easy")


@pytest.mark.parametrize("label", ["Options", "Invite or remove", "Cancel", "Add computer"])
async def test_only_the_host_runs_the_lobby(server, label):
    lobby = await open_lobby(server)
    refusal = await server.click(server.bo, lobby, label)
    assert refusal.ephemeral and "Only the host" in refusal.content and not refusal.components


async def test_bad_tribes_are_refused_with_a_way_out(server):
    assert "Did you mean wizard" in (await server.say(server.ada, "ethnos new", tribes="wizzards")).content
    lobby = await open_lobby(server, tribes="elf orc troll giant dwarf wiz", computers=1)
    assert "Drop one" in (await server.click(server.ada, lobby, "Start")).content
    assert (await server.view_table()).table.status == "lobby"


async def test_an_invited_player_is_pinged_and_has_a_seat_held(server):
    ada, lobby = server.ada, await open_lobby(server, computers=4)
    await server.pick(ada, await server.click(ada, lobby, "Invite or remove"), "Invite", server.bo)
    assert len(server.pings(server.bo)) == 1
    assert "held for invited" in (await server.click(server.cy, lobby, "Join")).content
    await server.click(server.bo, server.latest("Accept"), "Accept")
    assert (await server.view_table()).table.players == [ada.id, server.bo.id]


async def test_a_bot_cannot_be_invited(server):
    robot: UserHandle = server.env.create_user("Robot", bot=True)
    refusal = await server.say(server.ada, "ethnos new", invite=server.guild.add_member(robot))
    assert "Bots cannot play" in refusal.content and server.messages() == []


async def test_a_removed_player_cannot_rejoin_uninvited(server):
    ada, lobby = server.ada, await open_lobby(server)
    await server.click(server.bo, lobby, "Join")
    panel = await server.click(ada, lobby, "Invite or remove")
    await server.pick(ada, panel, "Remove", menus(panel, "Remove")[0]["options"][0]["value"])
    assert "removed you" in (await server.click(server.bo, lobby, "Join")).content


async def test_hosting_passes_on_and_an_empty_lobby_closes(server):
    lobby = await open_lobby(server, computers=1)
    await server.click(server.bo, lobby, "Join")
    await server.click(server.ada, lobby, "Leave")
    assert "**Bo** (host)" in lobby.content
    await server.click(server.bo, lobby, "Leave")
    assert "closed" in lobby.content and labels(lobby) == []


async def test_an_unstarted_lobby_expires_after_a_day_of_the_bot_being_up(server):
    lobby = await open_lobby(server)
    await server.restart(down_for=DAY / 2)
    await server.env.advance_time(DAY - 60)
    assert "Join" in labels(lobby)
    await server.env.advance_time(61)
    assert "closed" in lobby.content
    assert not (await server.say(server.bo, "ethnos new")).ephemeral


async def test_a_game_can_open_in_a_new_thread(server):
    reply = await server.say(server.ada, "ethnos new", thread=True, computers=1)
    (thread,) = server.channel.threads
    assert thread.mention in reply.content
    await server.click(server.ada, server.latest("Start", thread), "Start")
    await server.restart()
    await server.click(server.ada, server.board(thread), "Draw")
    assert "**Ada** drew" in server.history(thread)


async def test_setup_gives_new_lobbies_their_defaults_and_takes_manage_server(server):
    assert "Manage Server" in (await server.say(server.ada, "setup", rules="published")).content
    assert "reference" in (await server.say(server.ada, "setup")).content
    await server.say(server.manager, "setup", rules="published", pace="3m")
    lobby = await open_lobby(server)
    assert all(word in text_of(lobby) for word in ("published", "3 minutes"))


async def test_a_missing_permission_is_named(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("no-pictures", overwrites=denied)
    for command in ("setup", "ethnos new"):
        assert "Attach Files" in (await server.say(server.ada, command, channel)).content
    assert await server.club.table_in(channel.id) is None


async def test_rematch_seats_the_same_table_again(server):
    await server.start(server.ada, server.bo, rules="published", pace="1d")
    await server.click(server.bo, await server.say(server.bo, "game resign"), "Resign")
    standings = server.latest("Rematch")
    assert "that game's players" in (await server.click(server.cy, standings, "Rematch")).content
    await server.click(server.bo, standings, "Rematch")
    await server.click(server.ada, standings, "Rematch")
    table = (await server.view_table()).table
    assert (table.status, table.players) == ("lobby", [server.bo.id, server.ada.id])
    assert (table.options, table.pace.allowance) == ({"rules": "published"}, DAY)


async def test_a_loss_to_the_computer_offers_the_level_below_in_one_tap(server):
    await server.start(server.ada, computers=1, level="fair")
    await server.click(server.ada, await server.say(server.ada, "game resign"), "Resign")
    await server.click(server.ada, server.latest("Rematch"), "Level down: easy+")
    assert "**Computer** (easy+)" in server.latest("Start").content
