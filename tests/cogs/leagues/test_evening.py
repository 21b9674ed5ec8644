"""An event in one evening, through Discord's commands and buttons, with restarts."""

from discord import MessageFlags

from club.tables import seats
from club.timing.pace import MINUTE
from tests.cogs.leagues.seasons import league_of, publish, resign, sign_up, thread_of
from tests.cogs.server import labels, text_of


async def play(server, members, fixtures):
    """All but the player who signed up first resign."""

    async def finish():
        for fixture in fixtures:
            async with server.club.change(fixture.table) as change:
                _, *losers = (m for m in members if m.id in fixture.players)
                for member in reversed(losers):
                    seats.resign(change, server.as_member(member))

    await server.as_bot(finish())


async def running(server):
    league = await league_of(server)
    return [fixture for fixture in league.season.fixtures if fixture.table and not league.done(fixture)]


async def test_an_evening_runs_itself_while_its_organiser_plays(server):
    members = [server.manager, *(server.member(f"Player {number}") for number in range(2, 15))]
    *_, vanishing, late, never = members
    await sign_up(server, members, evening=True, round_minutes=15)
    await server.click(server.manager, await server.say(server.manager, "league status"), "Open check-in")
    assert "Check-in is open" in server.pings(never)[-1]
    call = next(m for m in server.messages() if labels(m) == ["Check in"])
    for member in members[:12]:
        await server.click(member, call, "Check in")
    await server.restart()
    preview = (await server.say(server.manager, "league seating")).content
    assert "so not seated (2)" in preview and "Latecomers can join" in preview
    await publish(server)

    # Round 1: one player never moves, and the time limit settles that table.
    assert "You missed check-in" in server.pings(late)[-1]
    assert "from the next round" in (await server.click(late, server.latest("I'm here"), "I'm here")).content
    tables = await running(server)
    greetings = [server.messages(thread_of(server, fixture))[0] for fixture in tables]
    assert all(any(member.mention in hello.content for hello in greetings) for member in members[:12])
    sent = (request.json for request in server.env.http_requests if isinstance(request.json, dict))
    assert not any(body.get("flags", 0) & MessageFlags.suppress_notifications.flag for body in sent)
    (slow,) = (fixture for fixture in tables if vanishing.id in fixture.players)
    await play(server, members, [fixture for fixture in tables if fixture is not slow])

    async def others_move():
        async with server.club.change(slow.table) as change:
            while (waiting := change.table.waiting).user != vanishing.id:
                change.tapped(waiting.seat)
                draw = change.game.parse("draw", change.game.view(change.state, waiting.seat))
                change.move(waiting.seat, draw, "player")

    await server.as_bot(others_move())
    await server.env.advance_time(11 * MINUTE)
    assert "Time is up <t:" in server.history(thread_of(server, slow))
    await server.restart(down_for=30 * MINUTE)
    assert [fixture.id for fixture in await running(server)] == [slow.id]
    await server.env.advance_time(4 * MINUTE + 5)
    outcome = (await league_of(server)).outcome(slow)
    assert [placing.user for placing in outcome.placings if placing.left] == [vanishing.id]
    assert (
        "you sit out" in "".join(server.pings(vanishing)) and "The next round starts <t:" in server.history()
    )

    for tables in (3, 3, 1):
        await server.env.advance_time(3 * MINUTE + 1)
        fixtures = await running(server)
        seated = {user for fixture in fixtures for user in fixture.players}
        assert [len(fixture.players) for fixture in fixtures] == [4] * tables
        assert vanishing.id not in seated and (late.id in seated or tables == 1)
        await play(server, members, fixtures)
    await server.restart()
    await server.env.advance_time(4 * MINUTE)
    assert "is champion, by winning the final" in server.pings(server.manager)[-1]
    assert not any("/league seating" in ping for ping in server.pings(server.manager))


async def test_a_knockout_shows_its_bracket_and_a_duellist_claims_a_win(server):
    members = {member.id: member for member in (server.ada, server.bo, server.cy)}
    await sign_up(server, members.values(), evening=True, format="knockout", table_size=2)
    bye, semi = (await publish(server)).season.fixtures
    assert "You have a bye" in server.pings(members[bye.players[0]])[-1]
    absent, present = (members[user] for user in semi.players)
    thread = thread_of(server, semi)
    assert "has not gone" in (await server.say(present, "game claim", thread)).content

    async def miss_three_deadlines():
        async with server.club.change(semi.table) as change:
            seats.caretake(change, change.table.seat_of(absent.id))

    await server.as_bot(miss_three_deadlines())
    assert "You win" in (await server.say(present, "game claim", thread)).content
    await server.env.advance_time(3 * MINUTE + 1)
    (final,) = await running(server)
    await resign(server, final, members[bye.players[0]])
    bracket = await server.click(absent, await server.say(absent, "league standings"), "Bracket")
    assert f"Final: 1st **{present.name}**" in text_of(bracket)
    assert f"{present.name} (won)." in bracket.attachments[0].description
