"""Each refusal is private and clear, and changes nothing."""

import discord

from club.tables import seats
from tests.cogs.leagues.seasons import league_of, publish, resign, sign_up, submit, thread_of
from tests.cogs.server import answer, components, text_of


async def stored(server):
    async with server.club.database.read() as sql:
        return [
            await sql.rows(f"SELECT * FROM {table}") for table in ("seasons", "audit", "results", "notices")
        ]


async def refused(server, asking, words):
    before, posted = await stored(server), len(server.messages())
    reply = await asking
    assert reply.ephemeral and reply.content.startswith("⚠️") and words in reply.content, reply.content
    assert await stored(server) == before and len(server.messages()) == posted


async def test_an_impossible_set_up_is_refused(server):
    for options, words in (
        ({"table_size": 7}, "seats 2 to 6, not 7"),
        ({"rounds": 0}, "1 to 20, not 0"),
        ({"format": "round robin", "table_size": 4}, "for duels"),
        ({"format": "round robin", "rounds": 3}, "Leave `rounds` out"),
        ({"format": "swiss", "at_once": 2}, "Swiss round"),
        ({"pace": "3m", "at_once": 2}, "two live games"),
        ({"rules": "conquest"}, "reference or published"),
        ({"max_players": 7, "divisions": 2}, "takes 8 players"),
        ({"points": "1, 2"}, "as points"),
        ({"tie_breaks": "height"}, "as tie-breaks"),
        ({"name": "x" * 51}, "1 to 50 characters"),
        ({"cardset": "built-in"}, "is for Ethos"),
    ):
        await refused(server, server.say(server.manager, "league create", game="ethnos", **options), words)
    await refused(server, server.say(server.ada, "league standings"), "no league yet")
    await sign_up(server, [server.ada, server.bo], name="Winter")
    await refused(server, server.say(server.manager, "league seating"), "takes 4 players")
    await refused(
        server, server.say(server.manager, "league create", game="ethnos", name="winter"), "already has"
    )
    await refused(server, server.click(server.ada, server.latest("Join"), "Join"), "already signed up")
    await refused(server, server.say(server.ada, "league join"), "already signed up")
    await refused(server, server.say(server.cy, "league leave"), "not in this season")
    await refused(server, server.say(server.ada, "league deck"), "no decks")
    await refused(server, server.say(server.manager, "league finish"), "has not started")


async def test_only_manage_server_or_the_named_role_organises(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    for command, options in (
        ("create", {"game": "ethnos"}),
        ("edit", {"rounds": 2}),
        ("drop", {"player": server.bo}),
        ("drop", {"player": server.ada}),
        *((command, {}) for command in ("next", "seating", "review", "audit", "finish", "cancel", "move")),
    ):
        await refused(server, server.say(server.ada, f"league {command}", **options), "Only an organiser")
    role = server.guild.create_role("Organisers")
    named = server.member("Named", roles=[role])
    await server.say(server.manager, "setup", organiser_role=role)
    await server.say(named, "league edit", points="3, 1")
    assert "3, 1 at a table of 2" in text_of(server.latest("Join"))
    preview = await server.say(named, "league seating")
    await server.say(server.manager, "setup", organiser_role=server.guild.default_role)
    await refused(server, server.click(named, preview, "Publish"), "Only an organiser")


async def test_terms_freeze_at_the_start(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    (fixture,) = (await publish(server)).season.fixtures
    await refused(server, server.say(server.manager, "league edit", points="3, 1"), "frozen")
    await refused(server, server.say(server.manager, "league finish"), "1 game to finish")
    await refused(server, server.say(server.ada, "league flag", reason="Why"), "Pick a game")
    await resign(server, fixture, server.bo)
    await submit(server.bo, server.latest("Flag this game"), "Flag this game", reason="I misclicked")
    await refused(server, server.click(server.ada, server.latest("Review"), "Review"), "Only an organiser")
    review = await server.say(server.manager, "league review", thread_of(server, fixture))
    for places, words in (
        ("Bo won", "cannot read"),
        ("1 Bo (seat 1)", "each of the 2"),
        ("1 (seat 2)", "one line"),
    ):
        await refused(server, submit(server.manager, review, "Amend", reason="So", places=places), words)


async def test_no_server_sees_or_touches_anothers_league(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1, name="Winter")
    league = await publish(server)
    await resign(server, league.season.fixtures[0], server.bo)
    guild = server.env.create_guild("Elsewhere")
    channel = guild.create_text_channel("games")
    role = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    stranger = guild.add_member(server.env.create_user("Stranger"), roles=[role])
    for command in (
        "info",
        "join",
        "standings",
        "export",
        "audit",
        "review",
        "cancel",
        "finish",
        "next",
        "move",
    ):
        for season in ("Winter", f"#{league.season.id}"):
            await refused(
                server, server.say(stranger, f"league {command}", channel, season=season), "has no season"
            )
    assert await stranger.autocomplete(channel, "league info", "season", "") == []
    assert await stranger.autocomplete(channel, "league review", "game", "") == []
    assert "Winter" not in text_of(await server.say(stranger, "league list", channel))
    assert "Nobody has a rating" in text_of(await server.say(stranger, "leaderboard", channel))

    # The first server's own controls, as if they had been copied there.
    view = discord.ui.View(timeout=None)
    for item in components(server.latest("Leave")):
        view.add_item(discord.ui.Button(label=item["label"], custom_id=item["custom_id"]))
    view.stop()
    await server.as_bot(server.bot.get_partial_messageable(channel.id).send(view=view))
    for item in components(copied := server.latest("Leave", channel)):

        async def click(label=item["label"]):
            return answer(await stranger.click(copied, label=label))

        await refused(server, click(), "no such season")
    assert (await league_of(server)).season.status == "running"


async def test_an_organiser_who_plays_has_no_power_over_their_own_table(server):
    manager, ada = server.manager, server.ada
    await sign_up(server, [manager, ada], table_size=2, rounds=1)
    (fixture,) = (await publish(server)).season.fixtures
    await server.say(ada, "league flag", thread_of(server, fixture), reason="They are stalling")
    audit = text_of(await server.say(manager, "league audit"))
    assert "A player flagged" in audit and "stalling" not in audit and "Ada" not in audit
    asked = await server.say(manager, "league drop", player=ada)
    assert "another organiser must drop them" in (await server.click(manager, asked, "Drop them")).content
    assert len((await league_of(server)).season.playing) == 2

    async def miss_three_deadlines():
        async with server.club.change(fixture.table) as change:
            seats.caretake(change, change.table.seat_of(ada.id))

    await server.as_bot(miss_three_deadlines())
    assert "is out of" in (await server.click(manager, asked, "Drop them")).content
