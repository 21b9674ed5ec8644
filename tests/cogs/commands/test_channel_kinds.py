"""In each kind of channel a game works, or is refused with the reason, and /setup says the same."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from tests.cogs.server import DAY, text_of

PUBLIC, PRIVATE = 11, 12


@pytest.fixture(autouse=True)
async def invited_as_the_link_says(server):
    """simcord's bot may do anything, which hides every rule here."""
    await deny(server, server.channel, manage_threads=True, mention_everyone=True)


async def deny(server, channel, who=None, **permissions):
    backend = server.env.backend
    denied = Overwrite(who.id if who else backend.bot_user.id, 1, 0, discord.Permissions(**permissions).value)
    backend.edit_channel(channel.id, {}, overwrites=[denied])
    await server.env.settle()


async def thread_in(server, parent, kind=PUBLIC, members=()):
    backend = server.env.backend
    thread = backend.create_thread(parent.id, "Chat", server.ada.id, type=kind, broadcast=False)
    for member in members:
        backend.add_thread_member(thread.id, member.id)
    await server.env.settle()
    return ChannelHandle(server.env, server.guild, thread)


async def check(server, channel):
    return text_of(await server.say(server.ada, "setup", channel))


async def plays(server, channel):
    await server.start(server.ada, channel=channel, computers=1)
    await server.click(server.ada, server.board(channel), "Draw")
    return "**Ada** drew" in server.history(channel)


async def test_in_a_private_thread_the_bot_asks_to_be_mentioned_and_then_plays(server):
    thread = await thread_in(server, server.channel, PRIVATE)
    assert "Mention me in the thread" in (await server.say(server.ada, "ethnos new", thread)).content
    assert await server.club.table_in(thread.id) is None
    assert "Mention me in the thread" in await check(server, thread)
    server.env.backend.add_thread_member(thread.id, server.env.backend.bot_user.id)
    assert "✅" in await check(server, thread) and await plays(server, thread)


async def test_a_game_does_not_start_unseen_once_the_bot_is_taken_out_of_its_thread(server):
    bot = server.env.backend.bot_user
    thread = await thread_in(server, server.channel, PRIVATE, [bot])
    lobby = await server.say(server.ada, "ethnos new", thread, computers=1)
    server.env.backend.remove_thread_member(thread.id, bot.id)
    assert "Mention me in the thread" in (await server.click(server.ada, lobby, "Start")).content
    assert (await server.view_table(thread)).table.status == "lobby"


async def test_a_locked_thread_is_refused(server):
    thread = await thread_in(server, server.channel)
    server.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    await server.env.settle()
    assert "locked" in (await server.say(server.ada, "ethnos new", thread)).content
    assert "locked" in await check(server, thread)


async def test_an_announcement_channel_takes_a_game_or_a_thread_for_one(server):
    news = server.guild.create_news_channel("news")
    await server.say(server.ada, "ethnos new", news, thread=True)
    (thread,) = news.threads
    assert server.latest("Join", thread) and await plays(server, news)


async def test_a_forum_post_takes_a_game_even_where_games_usually_get_threads(server):
    post = await thread_in(server, server.guild.create_forum_channel("forum"))
    assert "no threads inside" in (await server.say(server.ada, "ethnos new", post, thread=True)).content
    await server.say(server.manager, "setup", threads=True)
    assert "A game can be played here" in await check(server, post) and await plays(server, post)


async def test_a_voice_channels_chat_takes_a_game_if_the_bot_may_connect(server):
    voice = server.guild.create_voice_channel("lounge")
    await deny(server, voice, connect=True)
    assert "I need Connect" in (await server.say(server.ada, "ethnos new", voice)).content
    assert "I lack **Connect**" in await check(server, voice)
    await deny(server, voice, create_public_threads=True)
    assert "✅" in await check(server, voice) and await plays(server, voice)


async def test_a_new_thread_has_its_host_in_it_and_its_tables_name(server):
    await server.say(server.ada, "ethnos new", thread=True)
    (thread,) = server.channel.threads
    assert thread.name == f"{(await server.view_table(thread)).table.name} · Ethnos"
    assert server.ada.id in server.env.backend.get_channel(thread.id).thread_members


async def test_setup_says_when_the_organisers_cannot_be_notified(server):
    quiet, loud = (server.guild.create_role(f"Referees {n}", mentionable=bool(n)) for n in (0, 1))
    assert "cannot notify" in (await server.say(server.manager, "setup", organiser_role=quiet)).content
    assert "cannot notify" not in (await server.say(server.manager, "setup", organiser_role=loud)).content


async def test_a_table_moves_to_a_private_thread_only_once_the_bot_and_every_player_are_in_it(server):
    await server.start(server.ada, server.bo)
    backend, thread = server.env.backend, await thread_in(server, server.channel, PRIVATE)
    for absent, advice in (
        (backend.bot_user, "Mention me"),
        (server.bo, "**Bo** is not in that private thread"),
    ):
        assert advice in text_of(await server.say(server.ada, "game relocate", to=thread))
        assert advice in text_of(await server.say(server.ada, "game relocate", thread))
        backend.add_thread_member(thread.id, absent.id)
    await server.say(server.ada, "game relocate", to=thread)
    assert server.board(thread)


async def test_a_finished_games_thread_is_archived_after_two_days_and_a_rematch_reopens_it(server):
    await server.say(server.ada, "ethnos new", thread=True, computers=1)
    (thread,) = server.channel.threads
    state = server.env.backend.get_channel(thread.id).thread_metadata
    await server.click(server.ada, server.latest("Start", thread), "Start")
    await server.click(server.ada, await server.say(server.ada, "game resign", thread), "Resign")
    result = server.latest("Rematch", thread)
    await server.env.advance_time(2 * DAY - 100)
    assert not state.archived
    await server.env.advance_time(100)
    assert state.archived and "Any message here reopens it" in server.latest(channel=thread).content
    await server.click(server.ada, result, "Rematch")
    assert not state.archived and server.latest("Start", thread)


async def test_a_server_that_has_the_commands_without_the_bot_is_told_to_invite_it(server):
    del server.env.backend.get_guild(server.guild.id).members[server.env.backend.bot_user.id]
    server.bot._connection._remove_guild(server.bot.get_guild(server.guild.id))
    assert "invite me" in (await server.say(server.ada, "ethnos new")).content
