"""A league that meets at a real table."""

import pytest

from club.privacy.erasure import erase
from cogs.leagues.reports import read_numbers
from engine.errors import Refusal
from tests.cogs.leagues.seasons import league_of, publish, sign_up, submit
from tests.cogs.server import answer, text_of


def lines(*numbers):
    return "\n".join(f"Someone (seat {seat}): {number}" for seat, number in enumerate(numbers, 1))


async def report(server, member, scores="", places=""):
    game = await server.say(member, "league report")
    return await submit(member, game, "Enter the result", scores=scores, places=places)


async def test_reported_results_reach_the_standings_the_ratings_and_the_audit_log(server):
    members, manager = {m.id: m for m in (server.ada, server.bo, server.cy, server.di)}, server.manager
    await sign_up(server, [server.ada], table_size=2, rounds=2, pace="real table")
    for member in (server.bo, server.cy, server.di):
        await server.say(manager, "league add", player=member)
    assert "already in" in (await server.say(manager, "league add", player=server.di)).content
    (one, two), (three, four) = (
        [members[u] for u in f.players] for f in (await publish(server)).season.fixtures[:2]
    )
    assert not server.channel.threads and "Round 1, table 2: " in text_of(server.latest("Report a result"))

    form = await one.click(await server.say(one, "league report"), label="Enter the result")
    assert "Only an organiser" in (await server.say(one, "league swap", player=two, other=three)).content
    await server.say(manager, "league swap", player=two, other=three)
    stale = answer(await one.submit_modal(form, {"scores": lines(9, 1), "places": ""}))
    assert "players have changed" in stale.content

    twice = await three.click(await server.say(three, "league report"), label="Enter the result")
    await report(server, one, lines(80, 29))
    again = answer(await three.submit_modal(twice, {"scores": lines(1, 9), "places": ""}))
    assert "already reported" in again.content and "scored 80" in server.pings(three)[-1]
    wrong = server.latest("Confirm")
    await server.click(three, wrong, "That is wrong")
    await report(server, one, lines(80, 92))
    await server.restart()
    right = server.latest("Confirm")
    for member, message, why in (
        (three, wrong, "no longer stands"),
        (one, right, "You made"),
        (four, right, "Only that"),
    ):
        assert why in (await server.click(member, message, "Confirm")).content
    assert not (await league_of(server)).outcomes
    await server.click(three, right, "Confirm")
    assert "already has a result" in (await server.click(manager, right, "Confirm")).content

    assert "result is in" in (await report(server, manager, lines("", ""), lines("2nd", "1st"))).content
    league = await league_of(server)
    assert {row.user for row in league.standings() if row.points} == {three.id, four.id}
    assert "Round 2, table 2" in text_of(await server.say(one, "league status"))
    assert "1 won" in text_of(await server.say(three, "profile"))
    assert "1 game" in text_of(await server.say(one, "leaderboard"))
    assert f"**{three.name}** confirmed the result" in text_of(await server.say(manager, "league audit"))

    review = await server.say(manager, "league review", game="Round 1, table 1")
    await submit(manager, review, "Void and replay", reason="A card was missing")
    assert "table 1, replay" in text_of(await server.say(one, "league status"))
    await server.click(one, await server.say(one, "privacy"), "Export my data")
    await server.as_bot(erase(server.club, one.id))
    assert one.id not in {row.user for row in (await league_of(server)).standings()}


async def test_a_lone_organiser_who_plays_is_offered_a_way_past_a_flag_on_their_game(server):
    ada, manager = server.ada, server.manager
    await sign_up(server, [ada, manager], table_size=2, rounds=1, pace="real table")
    await publish(server)
    await report(server, manager, lines(9, 1))
    assert "waiting to be confirmed" in text_of(await server.say(ada, "league status"))
    await server.click(ada, server.latest("Confirm"), "Confirm")
    await server.say(ada, "league flag", game="Round 1, table 1", reason="A secret reason")
    assert "A dispute is open" in (await server.say(manager, "league finish")).content
    offer = await server.click(manager, server.latest("Review"), "Review")
    assert "secret" not in text_of(offer)
    await server.click(manager, offer, "Go on without a ruling")
    assert "goes on without a ruling" in server.pings(ada)[-1]
    assert "is over" in (await server.say(manager, "league finish")).content


async def test_a_swap_in_a_preview_is_what_gets_published_and_an_online_game_takes_no_report(server):
    members = {m.id: m for m in (server.ada, server.bo, server.cy, server.di)}
    await sign_up(server, members.values(), table_size=2, rounds=1)
    old = await server.say(server.manager, "league seating")
    (one, two), (three, four) = (
        fixture.players for fixture in (await league_of(server)).season.draft.fixtures
    )
    new = await server.say(server.manager, "league swap", player=members[two], other=members[three])
    assert "nothing was published" in (await server.click(server.manager, old, "Publish")).content
    await server.click(server.manager, new, "Publish")
    assert [f.players for f in (await league_of(server)).season.fixtures] == [[one, three], [two, four]]
    late = await server.say(server.manager, "league swap", player=members[two], other=members[three])
    assert "still to be played" in late.content
    assert "I record its results" in (await server.say(server.ada, "league report")).content


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("B (seat 2):7\r\n\n Agent 47 (Seat 1) \uff1a \uff19\uff12 ", [92, 7]),
        ("X (seat 2): 5 (seat 1): 0\nB (seat 2): 3rd", [0, 3]),
        (lines("", ""), []),
        (lines(9, ""), None),
        (lines("9.5", 1), None),
        (lines("-3", 1), None),
        ("A (seat 1): 4\nA (seat 1): 5", None),
        ("92, 80", None),
    ],
)
def test_numbers_are_read_by_seat_or_refused(text, numbers):
    if numbers is None:
        with pytest.raises(Refusal):
            read_numbers(text)
    else:
        assert read_numbers(text) == numbers
