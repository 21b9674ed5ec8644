import pytest
from msgspec.structs import replace

from club.leagues import signup
from club.leagues.oversight import running_tables
from club.leagues.season import Fixture
from club.store import seasons
from club.tables import seats, votes
from club.timing.pace import DAY, PACES
from engine.errors import Refusal
from tests.club.leagues.society import ORGANISER, player


def of(league, user):
    return [fixture for fixture in league.season.fixtures if user in fixture.players]


async def test_before_the_start_a_free_place_goes_to_whoever_has_waited_longest(society):
    await society.create(6, capacity=4)
    season = (await society.leave(2)).season
    assert ([e.user for e in season.playing], [e.user for e in season.waiting]) == ([1, 3, 4, 5], [6])


async def test_with_nobody_waiting_the_computer_finishes_and_only_unstarted_tables_are_reseated(society):
    before = await society.start(21, rounds=3, at_once=1)
    after = await society.leave(1)
    assert after.season.fixtures[:5] == before.season.fixtures[:5]
    for number in (2, 3):
        tables = [fixture.players for fixture in after.season.fixtures if fixture.round == number]
        assert sorted(user for table in tables for user in table) == list(range(2, 22))
        assert set(map(len, tables)) == {4}
    (running,) = of(after, 1)
    table = await society.club.table(running.table)
    assert table.status == "running" and table.computer_plays(table.resigned[0])
    outcome = (await society.play_round()).outcome(running)
    assert outcome.places[outcome.seat_of(1)] == len(running.players)


async def test_a_substitute_takes_the_leavers_tables_and_scores_only_in_those_that_had_not_started(society):
    before = await society.start(5, capacity=4, rounds=2, at_once=1)
    first, second = (await society.leave(1)).season.fixtures
    assert second.players == [5 if user == 1 else user for user in before.season.fixtures[1].players]
    await society.finish(first, [5, 2, 3, 4])
    await society.finish((await society.league()).season.fixtures[1], [5, 2, 3, 4])
    rows = {row.user: (row.games, row.points) for row in (await society.league()).standings()}
    assert rows == {2: (2, 100), 3: (2, 60), 5: (1, 60), 4: (2, 20), 1: (1, 0)}


async def test_a_leaver_places_below_someone_who_had_resigned(society):
    (fixture,) = (await society.start(4, rounds=1)).season.fixtures
    async with society.club.change(fixture.table) as change:
        seats.resign(change, player(4))
    await society.leave(1)
    assert [row.user for row in (await society.play_round()).standings() if not row.points] == [1]


async def test_in_a_round_robin_a_leaver_loses_the_running_duel_and_later_opponents_get_byes(society):
    before = await society.start(4, table=2, format="round robin", at_once=1)
    league = await society.leave(1)
    (duel,) = of(league, 1)
    assert league.outcome(duel).places[league.outcome(duel).seat_of(1)] == 2
    untouched = [fixture.players for fixture in before.season.fixtures if 1 not in fixture.players]
    assert [f.players for f in league.season.fixtures if not f.bye and f is not duel] == untouched
    assert sum(fixture.bye for fixture in league.season.fixtures) == 2


@pytest.mark.parametrize("first_edition", [False, True])
async def test_every_rival_of_someone_who_leaves_a_round_robin_is_treated_alike(society, first_edition):
    await society.start(4, table=2, format="round robin", at_once=1)
    async with society.season_change() as season_change:
        season_change.season.terms = replace(season_change.season.terms, first_edition=first_edition)
    (beaten,) = set(of(await society.play_round(), 1)[0].players) - {1}
    await society.leave(1)
    await society.play_round()
    points = {row.user: row.points for row in (await society.play_round()).standings()}
    alike = {2: 180, 3: 120, 4: 60, 1: 0}
    # A season that was already running keeps the result that was played.
    assert points == (alike | {1: 60, beaten: alike[beaten] - 60} if first_edition else alike)


async def test_a_walkover_is_not_followed_by_a_bye(society):
    fixtures = (await society.start(4, table=2, format="swiss", rounds=2)).season.fixtures
    await society.leave(fixtures[0].players[0])
    loser, winner = fixtures[1].players
    await society.finish(fixtures[1], [winner, loser])
    # The loser has had a bye already, as far as the pairing knows.
    async with society.season_change() as season_change:
        season_change.season.add(Fixture(round=1, number=3, players=[loser]))
    rows = (await society.league()).standings()
    assert [row.user for row in rows if row.walkovers] == [fixtures[0].players[1]]
    assert (await society.publish()).season.fixtures[-1].players == [winner]


@pytest.mark.parametrize(
    "terms", [{"at_once": 1}, {"format": "swiss"}, {"format": "round robin", "table": 2}]
)
async def test_a_season_that_everyone_leaves_still_comes_to_an_end(society, terms):
    await society.start(5, final=True, **terms)
    for user in range(1, 6):
        league = await society.leave(user)
    assert league.stage == "finish"
    with pytest.raises(Refusal, match="cannot come back"):
        await society.sign_up([1])


async def test_someone_with_a_stake_in_the_season_cannot_take_over_a_seat(society):
    first, second = (await society.start(8, rounds=1)).season.fixtures
    async with society.club.change(first.table) as change:
        await signup.require_may_substitute(change, player(50))
        await signup.require_may_substitute(change, player(first.players[0]))
        with pytest.raises(Refusal, match="playing in this season"):
            await signup.require_may_substitute(change, player(second.players[0]))


async def test_players_cannot_end_a_league_game_or_change_its_pace_and_a_managers_ending_is_audited(society):
    (fixture,) = (await society.start(4, rounds=1)).season.fixtures
    async with society.club.change(fixture.table) as change:
        with pytest.raises(Refusal, match="played out"):
            await votes.end(change, player(1))
        with pytest.raises(Refusal, match="season's pace"):
            await votes.slow_down(change, player(1), PACES["untimed"])
        await votes.end(change, ORGANISER)
    assert (await society.league()).outcome(fixture).void
    async with society.club.database.read() as sql:
        last = (await seasons.audit_log(sql, society.id))[-1]
    assert (last.deed, last.by, last.fixture) == ("ended", ORGANISER.id, fixture.id)


async def test_the_status_view_puts_stalled_tables_first(society):
    world, league = society.world, await society.start(12, rounds=1)
    _, late, paused = league.season.fixtures
    async with society.club.change(paused.table) as change:
        for user in paused.players:
            await votes.pause(change, player(user))
    world.id = late.table
    await world.wait(DAY + 60)
    running = await running_tables(society.club, league)
    assert [(each.fixture.number, each.stall) for each in running] == [
        (2, "overtime"),
        (3, "paused"),
        (1, None),
    ]
