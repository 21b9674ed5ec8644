import discord

from club.finding import announcements
from tests.cogs.server import HOUR, actions, components, labels


async def test_tables_lists_open_tables_seats_on_offer_and_games_to_watch(server):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    watched, private = (server.guild.create_text_channel(name) for name in ("watched", "private"))
    await server.start(ada, bo)
    await server.say(bo, "game replace")
    await server.start(ada, cy, channel=watched)
    await server.say(ada, "play", game="ethos", players=3)
    await server.say(ada, "challenge", private, player=bo)
    shown = await server.say(di, "tables")
    assert [label.split()[0] for label in labels(shown)] == ["Join", "Take", "Watch"]
    assert components(shown)[2]["url"].endswith(str(watched.id))
    assert "is yours" in (await server.click(di, shown, labels(shown)[1])).content
    assert (await server.view_table()).table.players == [ada.id, di.id]


async def announce_in_news(server):
    news, role = server.guild.create_text_channel("news"), server.guild.create_role("Players")
    reply = await server.say(server.manager, "setup", tables_channel=news, tables_role=role)
    assert f"announced in {news.mention}" in reply.content
    return news


async def test_an_announcement_seats_people_and_stays_true(server):
    news = await announce_in_news(server)
    await server.say(server.ada, "play", game="ethnos", players=3)
    (post,) = server.messages(news)
    await server.click(server.bo, post, "Join")
    assert "2 of 3 seats" in post.content
    await server.restart()
    await server.click(server.cy, post, "Join")
    assert "has started" in post.content and actions(post) == []


async def test_announcements_and_their_pings_are_bounded(server, monkeypatch):
    def role_pings():
        bodies = (each.json or {} for each in server.env.http_requests if each.method == "POST")
        return sum(bool(body.get("allowed_mentions", {}).get("roles")) for body in bodies)

    monkeypatch.setattr(announcements, "MOST_AN_HOUR", 2)
    news = await announce_in_news(server)
    await server.say(server.ada, "ethnos new", computers=1, thread=True)
    await server.say(server.ada, "challenge", player=server.bo)
    assert server.messages(news) == []
    for _ in range(3):
        await server.say(server.ada, "ethnos new", thread=True)
    assert (len(server.messages(news)), role_pings()) == (2, 1)
    await server.env.advance_time(HOUR)
    await server.say(server.ada, "ethnos new", thread=True)
    assert (len(server.messages(news)), role_pings()) == (3, 2)
    await server.say(server.manager, "setup", announce_tables=False)
    await server.say(server.ada, "ethnos new", thread=True)
    assert len(server.messages(news)) == 3


async def test_a_channel_where_the_bot_cannot_announce_is_refused(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = server.guild.create_text_channel("closed", overwrites=denied)
    assert "Send Messages" in (await server.say(server.manager, "setup", tables_channel=closed)).content
    assert (await server.club.server(server.guild.id)).tables_channel is None
