import asyncio

import discord
import pytest

from club.finding.matching import shared_hours
from club.people.person import Person
from club.ratings.skill import Skill
from club.store import ratings
from club.tables import lobby
from tests.club.world import utc
from tests.cogs.server import actions, labels


async def play(server, member, channel=None, **options):
    return await server.say(member, "play", channel, **{"game": "ethnos", "players": 2, **options})


async def table_in(server, thread):
    return (await server.view_table(thread)).table


async def test_a_slow_table_opens_in_a_thread_and_starts_once_full(server):
    reply = await play(server, server.ada, pace="1d")
    (thread,) = server.channel.threads
    assert reply.ephemeral and thread.mention in reply.content and "1 more player" in reply.content
    assert "already waiting" in (await play(server, server.ada)).content
    await server.restart()
    assert thread.mention in (await server.say(server.bo, "play", game="ethnos")).content
    table = await table_in(server, thread)
    assert (table.status, table.players) == ("running", [server.ada.id, server.bo.id])
    assert "your move" in server.pings(await server.decider(server.ada, server.bo, channel=thread))[-1]


@pytest.mark.parametrize("other", [{"game": "ethos"}, {"players": 3}, {"pace": "3d"}, {"rated": True}])
async def test_a_table_that_does_not_fit_is_passed_over(server, other):
    await play(server, server.ada, pace="1d")
    await play(server, server.bo, **other)
    assert [len((await table_in(server, each)).seats) for each in server.channel.threads] == [1, 1]


async def test_an_impossible_size_is_refused(server):
    assert "2 to 6 players" in (await play(server, server.ada, players=7)).content
    assert server.channel.threads == []


async def test_only_one_of_two_gets_the_last_seat(server):
    await play(server, server.ada, pace="3m")
    (thread,) = server.channel.threads
    table_id, shown = (await table_in(server, thread)).id, await server.say(server.di, "tables")

    async def join(member):
        async with server.club.change(table_id, who := server.as_member(member)) as change:
            lobby.join(change, who)

    async def both():
        return await asyncio.gather(join(server.bo), join(server.cy), return_exceptions=True)

    seated, refused = await server.as_bot(both())
    assert seated is None and "no room" in str(refused)
    assert "no room" in (await server.click(server.di, shown, labels(shown)[0])).content
    assert (await table_in(server, thread)).players == [server.ada.id, server.bo.id]


async def test_a_live_table_starts_once_everyone_is_there(server):
    for member in (server.ada, server.bo):
        await play(server, member, pace="3m")
    (thread,) = server.channel.threads
    call = server.latest("I'm here", thread)
    assert len(server.pings(server.ada)) == len(server.pings(server.bo)) == 1
    assert "no seat" in (await server.click(server.cy, call, "I'm here")).content
    await server.click(server.ada, call, "I'm here")
    assert "Waiting for **Bo**." in call.content and (await table_in(server, thread)).status == "lobby"
    await server.restart(down_for=300)
    await server.click(server.bo, call, "I'm here")
    assert (await table_in(server, thread)).status == "running"
    assert "Everyone is here" in call.content and actions(call) == []


async def test_whoever_does_not_answer_gives_up_their_seat(server):
    for member in (server.ada, server.bo):
        await play(server, member, pace="3m")
    (thread,) = server.channel.threads
    call = server.latest("I'm here", thread)
    await server.click(server.bo, call, "I'm here")
    await server.env.advance_time(181)
    table = await table_in(server, thread)
    assert (table.status, table.players, table.host) == ("lobby", [server.bo.id], server.bo.id)
    assert "Left, or did not answer in time: **Ada**" in call.content and actions(call) == []
    await server.click(server.bo, server.latest("Fill with computers", thread), "Fill with computers")
    assert (await table_in(server, thread)).status == "running"


async def test_a_live_table_that_stands_asks_who_is_there_and_closes_if_nobody_is(server):
    await play(server, server.ada, pace="3m")
    (thread,) = server.channel.threads
    await server.env.advance_time(1801)
    await server.click(server.ada, server.latest("I'm here", thread), "I'm here")
    await server.env.advance_time(1801)
    assert len(server.pings(server.ada)) == 2 and await server.club.table_in(thread.id)
    await server.env.advance_time(181)
    assert await server.club.table_in(thread.id) is None


async def two_tables(server):
    for member in (server.ada, server.bo):
        await server.say(member, "ethnos new", players=3, pace="1d", thread=True)
    return server.channel.threads


async def test_waking_hours_come_before_rating_and_rating_before_the_longest_wait(server, monkeypatch):
    async def current(*_):
        return {server.ada.id: Skill(40), server.di.id: Skill(25)}

    monkeypatch.setattr(ratings, "current", current)
    for member, zone in ((server.ada, "Berlin"), (server.bo, "Auckland"), (server.cy, "Paris")):
        await server.say(member, "settings", timezone=zone)
    adas, bos = await two_tables(server)
    assert bos.mention in (await play(server, server.di, players=3)).content
    assert adas.mention in (await play(server, server.cy, players=3)).content


def test_quiet_hours_say_when_someone_is_awake():
    london, tokyo, now = Person(1, "Europe/London"), Person(2, "Asia/Tokyo"), utc("2026-01-10 12:00")
    night_shift = Person(3, "Asia/Tokyo", (8 * 60, 16 * 60))
    assert [shared_hours(london, other, now) for other in (tokyo, night_shift, Person(4))] == [8, 16, 12]


async def test_a_table_in_a_hidden_channel_is_not_offered(server):
    staff = server.guild.create_role("Staff")
    insider = server.member("Ed", roles=[staff])
    overwrites = {
        server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        server.bot.get_guild(server.guild.id).me: discord.PermissionOverwrite(view_channel=True),
        staff: discord.PermissionOverwrite(view_channel=True),
    }
    hidden = server.guild.create_text_channel("staff", overwrites=overwrites)
    await server.say(server.manager, "setup", tables_channel=server.channel)
    await play(server, insider, hidden)
    assert len(hidden.threads) == 1 and server.messages() == []
    assert "no table" in (await server.say(server.ada, "tables")).content
    assert "Your lobby" in (await play(server, server.ada)).content


async def test_ethos_offers_a_deck_while_there_is_time_and_tells_whoever_gets_a_random_one(server):
    first = await play(server, server.ada, game="ethos", pace="1d")
    assert "random starter" in server.latest("Join", server.channel.threads[0]).content
    assert "Nobody else sees" in (await server.click(server.ada, first, "Choose my deck")).content
    last = await play(server, server.bo, game="ethos")
    assert "random starter" in last.content and labels(last) == ["Go to the table"]


async def test_the_reply_says_what_leaving_or_filling_did(server):
    ada, bo = [await play(server, member, players=3) for member in (server.ada, server.bo)]
    assert "You have left" in (await server.click(server.bo, bo, "Leave")).content
    filled = await server.click(server.ada, ada, "Fill with computers")
    assert "starts now" in filled.content and labels(filled) == ["Go to the table"]


async def test_a_live_lobby_promises_no_more_time_than_it_has(server):
    await play(server, server.ada, pace="3m")
    text = server.latest("Join", server.channel.threads[0]).content
    assert "After 30 minutes" in text and "closes" not in text
