"""Check-in, latecomers, players who never come, and a season's timers."""

import pytest
from msgspec.structs import replace

from club.leagues import attendance
from club.leagues.notices import Acted, Ping
from club.tables import forfeits
from club.tables.records import record_of
from club.timing.pace import DAY, HOUR, MINUTE
from engine.errors import Refusal
from engine.record import read_record
from tests.club.leagues.society import ORGANISER, player
from tests.club.world import ADA, BO, CY

FIRST_DEADLINE = 13 * MINUTE


async def test_the_waiting_list_fills_in_for_whoever_does_not_check_in(society):
    await society.create(6, capacity=4, rounds=1)
    await society.do(attendance.open_check_in, ORGANISER)
    await society.sign_up([1, 2, 3])
    with pytest.raises(Refusal, match="checked in so far number 3"):
        await society.publish()
    with pytest.raises(Refusal, match="already checked in"):
        await society.sign_up([1])
    await society.sign_up([6])
    assert sorted((await society.publish()).season.fixtures[0].players) == [1, 2, 3, 6]
    assert Ping("unchecked", (4, 5)) in society.notices


async def test_a_latecomer_plays_the_next_swiss_round_and_does_not_get_its_bye(society):
    await society.start(4, table=2, format="swiss", rounds=2)
    await society.sign_up([5])
    await society.play_round()
    league = await society.publish()
    assert [len(f.players) for f in league.season.fixtures if 5 in f.players] == [2]
    await society.sign_up([6])
    assert (await society.league()).season.entrant(6).status == "waiting"


@pytest.mark.parametrize("final", [False, True])
async def test_someone_who_sat_out_the_last_round_comes_back_only_if_there_is_a_final(society, final):
    await society.start(4, table=2, format="swiss", rounds=2, pace="3m", final=final)
    async with society.season_change() as season_change:
        season_change.season.entrant(4).status = "missing"
    await society.play_round()
    await society.publish()
    if final:
        await society.sign_up([4])
        await society.league()
        assert [n.act.deed for n in society.notices if isinstance(n, Acted)] == ["returned"]
    else:
        with pytest.raises(Refusal, match="none to come back to"):
            await society.sign_up([4])


async def test_a_duellist_who_never_comes_forfeits(society):
    (fixture,) = (await society.start(2, table=2, rounds=1, pace="3m")).season.fixtures
    absent, present = fixture.players
    await society.show_up(fixture, present)
    assert not (await society.wait(FIRST_DEADLINE - 5)).done(fixture)
    rows = (await society.wait(10)).standings()
    assert [(row.user, row.points, row.walkovers) for row in rows] == [(present, 60, 1), (absent, 0, 0)]


async def test_if_neither_duellist_comes_neither_scores_or_goes_on(society):
    empty, played = (await society.start(4, table=2, format="knockout", pace="3m")).season.fixtures
    await society.finish(played)
    league = await society.wait(2 * FIRST_DEADLINE + 5)
    assert [row.points for row in league.standings() if row.user in empty.players] == [0, 0]
    assert league.stage == "finish" and league.standings()[0].user == min(played.players)
    assert set(await society.ratings()) == set(played.players)


async def test_a_season_that_was_already_running_has_no_forfeits_or_latecomers(society):
    (fixture,) = (await society.start(2, table=2, format="swiss", rounds=2, pace="3m")).season.fixtures
    async with society.season_change() as season_change:
        season_change.season.terms = replace(season_change.season.terms, first_edition=True)
    await society.show_up(fixture, fixture.players[1])
    await society.sign_up([3])
    league = await society.wait(FIRST_DEADLINE + 5)
    assert not league.done(fixture) and league.season.entrant(3).status == "waiting"
    with pytest.raises(Refusal, match="without claims"):
        async with society.club.change(fixture.table) as change:
            await forfeits.claim(change, player(fixture.players[1]))


@pytest.mark.parametrize(("pace", "gone_after"), [("3m", FIRST_DEADLINE), ("untimed", 7 * DAY)])
async def test_a_duel_can_be_claimed_only_from_someone_who_has_gone(world, pace, gone_after):
    absent, present = await world.start(ADA, BO, pace=pace)
    await world.wait(gone_after - 5)
    with pytest.raises(Refusal, match="has not gone"):
        await world.do(forfeits.claim, present)
    await world.wait(10)
    with pytest.raises(Refusal, match="not playing"):
        await world.do(forfeits.claim, CY)
    await world.do(forfeits.claim, present)
    table = await world.table()
    assert table.seats[table.result.places.index(1)].user == present.id
    assert f"**{absent.name.shown}** is not here, and forfeits" in await world.log()
    assert read_record(await record_of(world.club, world.id)).players


async def test_the_time_limit_the_break_and_the_time_to_dispute_leave_out_outages(society):
    terms = {"table": 2, "rounds": 2, "pace": "10m", "rest": 5 * MINUTE, "time_limit": 10 * MINUTE}
    first, second = (await society.start(2, **terms)).season.fixtures
    await society.show_up(first, 1)

    async def across_an_outage(seconds):
        await society.wait(seconds / 2)
        await society.restart(down_for=HOUR)
        return await society.wait(seconds / 2 - 1), await society.wait(2)

    before, after = await across_an_outage(10 * MINUTE)
    assert not before.done(first) and not any(placing.left for placing in after.outcome(first).placings)
    before, after = await across_an_outage(5 * MINUTE - 1)
    assert (before.season.released, after.season.released) == (1, 2)
    await society.finish(after.season.fixture(second.id))
    before, after = await across_an_outage(5 * MINUTE)
    assert (before.season.status, after.season.status) == ("running", "finished")
