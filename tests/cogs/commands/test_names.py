"""A table's name, and people's names where a mention would notify nobody."""

from tests.cogs.server import text_of


async def test_a_typed_name_reaches_the_thread_the_lobby_the_pings_and_games_as_text(server):
    typed, shown = "**Fri** @everyone <@1>", "\\*\\*Fri\\*\\* @\u200beveryone \\<@\u200b1\\>"
    await server.say(server.ada, "ethnos new", thread=True)
    (thread,) = server.channel.threads
    assert shown in (await server.say(server.ada, "game name", thread, name=typed)).content
    assert thread.name == f"{typed} · Ethnos" and shown in server.latest("Join", thread).content
    await server.click(server.bo, server.latest("Join", thread), "Join")
    await server.click(server.ada, server.latest("Start", thread), "Start")
    await server.say(server.ada, "game pause", thread)
    assert server.pings(server.bo)[-1].startswith(f"{server.bo.mention} **{shown}** (Ethnos)")
    assert shown in (await server.say(server.bo, "games")).content


async def test_renaming_a_table_leaves_a_channel_that_the_bot_did_not_open(server):
    await server.start(server.ada, computers=1)
    reply = await server.say(server.ada, "game name", name="Friday")
    assert "now **Friday** (Ethnos)." in reply.content and server.channel.name == "games"


async def test_a_refusal_names_people_even_if_they_have_never_played(server):
    await server.start(server.ada, server.bo)
    first, second = await server.by_turn(server.ada, server.bo)
    assert f"waiting for **{first.name}**" in text_of(await server.say(second, "move", text="draw"))
    assert "**Di** is not playing" in text_of(await server.say(first, "game replace", player=server.di))
    await server.say(first, "game replace", substitute=server.cy)
    assert "**Cy** may take it" in server.latest("Take the seat").content
