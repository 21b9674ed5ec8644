"""The season that leagues are designed for: 23 players, five rounds, a drop-out and a disputed game."""

import csv
import json
from collections import Counter
from itertools import combinations

from club.ratings.profiles import leaderboard
from engine.language import ENGLISH
from tests.cogs.leagues.seasons import (
    die_after_making_a_thread,
    league_of,
    play_out,
    publish,
    sign_up,
    submit,
    thread_of,
)
from tests.cogs.server import DAY, labels, text_of


async def test_23_players_go_from_sign_up_to_a_champion(server, monkeypatch):
    organiser = server.manager
    members = [server.member(name) for name in ("=1+1", "@everyone", *(f"Player {n}" for n in range(3, 25)))]
    by_id, substitute = {member.id: member for member in members}, members[-1]
    await sign_up(server, members, name="Winter", rounds=5, max_players=23, pace="3d")
    card = text_of(server.latest("Leave"))
    assert "Players (23 of 23)" in card and "**Waiting list:** Player 24" in card
    assert "60, 40, 20, 0 at a table of 4" in card and "60, 45, 30, 15, 0 at a table of 5" in card
    assert "wins, then opponents' mean points, then share of the table's score, then a seeded lot" in card

    preview = text_of(await server.say(organiser, "league seating"))
    assert "10 of 4 players and 15 of 5 players" in preview and "Nobody meets twice" in preview
    assert not server.channel.threads

    die_after_making_a_thread(monkeypatch, 13)
    league = await publish(server)
    assert len(server.channel.threads) == 13
    assert sum(fixture.table is not None for fixture in league.season.fixtures) == 12
    await server.restart(down_for=3600)
    fixtures = (await league_of(server)).season.fixtures
    assert (
        len(server.channel.threads)
        == len({f.thread for f in fixtures})
        == len({f.table for f in fixtures})
        == 25
    )
    pairs = Counter(pair for fixture in fixtures for pair in combinations(sorted(fixture.players), 2))
    assert set(pairs.values()) == {1}
    for fixture in fixtures:
        thread = thread_of(server, fixture)
        assert server.history(thread).count("in seat order") == 1
        assert (await server.view_table(thread)).table.waiting.user == fixture.players[0]

    # The drop-out has finished one game, and is in four more.
    leaver = members[5]
    own = [fixture for fixture in fixtures if leaver.id in fixture.players]
    await play_out(server, own[0])
    earned = next(row.points for row in (await league_of(server)).standings() if row.user == leaver.id)
    await server.click(leaver, await server.say(leaver, "league leave"), "Drop out")
    assert any("waiting list" in ping for ping in server.pings(substitute))
    for fixture in own[1:]:
        assert substitute.id in (await server.view_table(thread_of(server, fixture))).table.players
    await play_out(server, *(fixture for fixture in fixtures if fixture is not own[0]))
    league = await league_of(server)
    for fixture in own[1:]:
        outcome = league.outcome(fixture)
        assert outcome.places[outcome.seat_of(leaver.id)] == len(fixture.players)
    rows = league.standings()
    assert (rows[-1].user, rows[-1].points, len(rows)) == (leaver.id, earned, 23)
    assert sum(row.points for row in rows) == 23 * 5 * 30

    results = [text_of(message) for message in server.messages() if "🏁" in text_of(message)]
    for fixture, text in zip([own[0], *(f for f in fixtures if f is not own[0])], results, strict=True):
        stayed = [placing for placing in league.outcome(fixture).placings if not placing.left]
        parted = len({(p.score, p.place) for p in stayed}) > len({p.score for p in stayed})
        assert ("ahead on the tie-break" in text) == parted
    assert "ahead on the tie-break" in server.history()

    # The leader's best game is disputed, and its places are turned round.
    leader = rows[0]
    won = next(
        f
        for f in fixtures
        if f not in own and (o := league.outcome(f)).seat_of(leader.user) == o.places.index(1)
    )
    before = await leaderboard(server.club, server.guild.id, "ethnos", ENGLISH)
    complainant = by_id[next(user for user in won.players if user != leader.user)]
    await server.say(complainant, "league flag", thread_of(server, won), reason="They were coached")
    assert "coached" not in server.history()
    await server.env.advance_time(3 * DAY)
    assert "A dispute is open" in (await server.say(organiser, "league finish")).content
    review = await server.click(organiser, server.latest("Review"), "Review")
    assert all(part in text_of(review) for part in ("They were coached", "0 deadlines missed", "__Moves__"))
    places = league.outcome(won).places
    typed = "\n".join(f"{len(places) + 1 - place} x (seat {seat})" for seat, place in enumerate(places, 1))
    await submit(organiser, review, "Amend", reason="Coaching is proved", places=typed)
    rows = (await league_of(server)).standings()
    assert next(row.points for row in rows if row.user == leader.user) == leader.points - 60
    after = await leaderboard(server.club, server.guild.id, "ethnos", ENGLISH)
    assert after[leader.user].rating < before[leader.user].rating
    assert substitute.id not in after or after[substitute.id].rating > 1500
    audit = text_of(await server.say(organiser, "league audit"))
    assert all(
        part in audit for part in ("They were coached", "Coaching is proved", "left the season", "published")
    )

    await server.say(organiser, "league finish")
    crowning = server.messages()[-1]
    assert f"<@{rows[0].user}> is champion" in crowning.content and crowning.attachments
    assert text_of(await server.say(members[2], "league standings")).count("5 games") == 23 + 1
    standings, games, whole = [
        await f.read() for f in (await server.say(members[2], "league export")).attachments
    ]
    sheet = list(csv.DictReader(standings.decode("utf-8-sig").splitlines()))
    assert "'=1+1" in [row["name"] for row in sheet] and float(sheet[0]["points"]) == rows[0].points
    assert len(games.splitlines()) == 1 + 23 * 5
    assert Counter(game["status"] for game in json.loads(whole)["games"]) == {"finished": 24, "amended": 1}

    profile = await server.say(by_id[rows[0].user], "profile")
    assert profile.attachments and all(
        part in text_of(profile) for part in ("5 games (5 rated)", "Favourites", "Head")
    )
    assert "You: " in (await server.say(members[2], "leaderboard")).content
    await server.say(organiser, "league next", divisions=2)
    assert "Winter 2" in server.latest("Join").content and "Join" in labels(server.latest("Leave"))
