"""A season's everyday screens, and what it does when Discord lets it down."""

import pytest

from club.tables import seats
from tests.cogs.leagues.seasons import league_of, publish, resign, sign_up, submit, thread_of
from tests.cogs.server import DAY, actions, labels, text_of


async def test_a_swiss_season_with_a_final_is_run_from_the_bots_own_prompts(server):
    members = {member.id: member for member in (server.ada, server.bo, server.cy, server.di)}
    await sign_up(server, members.values(), table_size=2, format="swiss", rounds=2, final=True)
    for prompt in ("seats round 2", "seats the final", "Every game is played"):
        league = await publish(server)
        for fixture in league.season.fixtures:
            if not league.done(fixture):
                await resign(server, fixture, members[max(fixture.players)])
        assert prompt in server.pings(server.manager)[-1]
    assert "rematch" not in actions(server.latest("Record", thread_of(server, fixture)))
    assert "Final: 1st **Ada**" in text_of(await server.say(server.di, "league tables"))
    await server.env.advance_time(2 * DAY + 1)
    assert "is champion, by winning the final" in server.pings(server.ada)[-1]
    assert "finished" in text_of(await server.say(server.di, "league list"))


async def test_the_status_view_shows_what_is_stalled_and_leads_to_a_ruling(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1, pace="untimed")
    (fixture,) = (await publish(server)).season.fixtures
    assert "0 stalled" in text_of(await server.say(server.manager, "league status"))
    await server.env.advance_time(2 * DAY)
    (choice,) = await server.ada.autocomplete(server.channel, "league flag", "game", "")
    await server.say(server.ada, "league flag", game=choice["value"], reason="Nobody moves")
    status = await server.say(server.manager, "league status")
    assert f"Stalled__\nRound 1, table 1 <#{fixture.thread}>: **" in text_of(status)
    review = await server.pick(server.manager, status, "Review", str(fixture.id))
    await submit(server.manager, review, "Void and replay", reason="A *fresh* start")
    assert "**Manager** voided the game, and ordered a replay" in server.history()
    assert "A \\*fresh\\* start" in server.history()
    assert [thread.name.split(" · ")[0] for thread in server.channel.threads][
        -1
    ] == "Round 1, table 1, replay"


async def test_without_the_right_to_open_threads_the_status_says_so_and_a_retry_opens_them(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await publish(server)
    status = await server.say(server.manager, "league status")
    assert "I cannot open tables: I lack a permission" in status.content and not server.channel.threads
    await server.click(server.manager, status, "Try again now")
    assert len(server.channel.threads) == 1 and not (await league_of(server)).season.send_failures


async def test_a_deleted_card_is_posted_again_and_a_season_can_move(server):
    await sign_up(server, [], table_size=2, rounds=1)
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008)
    await server.say(server.ada, "league join")
    assert "Ada" in server.messages()[-1].content and len(server.messages()) == 2
    other = server.guild.create_text_channel("league")
    await server.say(server.manager, "league move", other)
    await server.click(server.bo, server.latest("Join", other), "Join")
    await publish(server)
    assert (len(other.threads), len(server.channel.threads)) == (1, 0)


async def test_an_organiser_drops_a_player_and_cancels_after_confirming(server):
    await sign_up(server, [server.ada, server.bo, server.cy, server.di], rounds=2, at_once=1)
    await publish(server)
    asked = await server.say(server.manager, "league drop", player=server.di)
    assert len((await league_of(server)).season.playing) == 4
    await server.click(server.manager, asked, "Drop them")
    assert "removed **Di**" in server.history() and "are reseated" in server.history()
    await server.click(server.manager, await server.say(server.manager, "league cancel"), "Cancel the season")
    assert "Cancelled" in (await server.say(server.ada, "league standings")).content


async def test_text_mode_gets_no_pictures(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    await resign(server, (await publish(server)).season.fixtures[0], server.bo)
    await server.say(server.ada, "settings", text_mode=True)
    for command in ("league standings", "profile"):
        assert not (await server.say(server.ada, command)).attachments
        assert (await server.say(server.bo, command)).attachments
    assert "**Ada** 0–0–1" in text_of(await server.say(server.ada, "profile", player=server.bo))


async def test_the_organiser_is_told_once_of_a_player_who_has_stopped_moving(server):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    await sign_up(server, [ada, bo, cy, di], table_size=3, max_players=3, rounds=2)
    fixtures = (await publish(server)).season.fixtures

    async def miss_three_deadlines(fixture):
        async with server.club.change(fixture.table) as change:
            seats.caretake(change, change.table.seat_of(cy.id))

    for fixture in fixtures:
        await server.as_bot(miss_three_deadlines(fixture))
    assert sum("**Cy** has stopped moving" in ping for ping in server.pings(server.manager)) == 1
    assert "2 stalled" in (await server.say(ada, "league status")).content
    notice = server.latest("Drop the player")
    assert "Only an organiser" in (await server.click(ada, notice, "Drop the player")).content
    await server.click(
        server.manager, await server.click(server.manager, notice, "Drop the player"), "Drop them"
    )
    for fixture in fixtures:
        assert set((await server.club.table(fixture.table)).players) == {ada.id, bo.id, di.id}


@pytest.mark.parametrize("lost", ["channel", "thread"])
async def test_moving_a_season_gives_new_threads_to_games_that_have_lost_theirs(server, lost):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=2)
    before = (await publish(server)).season.fixtures
    server.env.backend.delete_channel(server.channel.id if lost == "channel" else before[0].thread)
    await server.env.settle()
    other, stranded = server.guild.create_text_channel("league"), 2 if lost == "channel" else 1
    assert f"for {stranded} game" in (await server.say(server.manager, "league move", other)).content
    assert len(other.threads) == stranded
    for fixture, thread in zip(before, other.threads, strict=False):
        table = (await server.view_table(thread)).table
        assert (table.id, table.send_failure) == (fixture.table, None) and server.board(thread)
        assert f"<#{thread.id}>" in text_of(await server.say(server.ada, "league tables", other))


async def test_a_substitute_finds_the_games_that_they_took_over(server):
    await sign_up(
        server, [server.ada, server.bo, server.cy, server.di], table_size=3, max_players=3, rounds=1
    )
    await publish(server)
    await server.click(server.cy, await server.say(server.cy, "league leave"), "Drop out")
    own, _ = text_of(await server.say(server.di, "league tables")).split("__Every table__")
    assert "__Your games__" in own and "**Di** for **Cy**" in own


async def test_the_preview_offers_to_spread_repeats_that_fall_on_one_pair(server):
    await sign_up(server, [server.member(f"Player {number}") for number in range(17)], at_once=1)
    fewest = await server.say(server.manager, "league seating")
    again = await server.say(server.manager, "league seating")
    assert "4, the fewest possible. No pair meets more than 5 times" in text_of(fewest)
    spread = await server.click(server.manager, again, "Spread the repeats")
    assert "8, spread over more pairs" in text_of(spread) and "more than 3 times" in text_of(spread)
    assert labels(spread)[-2:] == ["Publish", "Fewest repeats"]
    assert "nothing was published" in (await server.click(server.manager, fewest, "Publish")).content
