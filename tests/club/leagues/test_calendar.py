"""A season's dates, pauses and stalls, and who hears of a ruling."""

import pytest

from club.leagues import dates, disputes, honours, organising, reports
from club.leagues.notices import Acted, Card, Ping, Ruled
from club.tables import votes
from club.timing.pace import DAY, HOUR, MINUTE
from engine.errors import Refusal
from tests.club.leagues.society import ORGANISER, player


async def set_dates(society, **days):
    given = {occasion: None if n is None else society.world.now + n * DAY for occasion, n in days.items()}
    return await society.do(dates.set_dates, ORGANISER, given)


def told(society, deed):
    return sum(isinstance(notice, Acted) and notice.act.deed == deed for notice in society.notices)


@pytest.mark.parametrize(
    ("days", "why"),
    [
        ({"starts": -1}, "in the future"),
        ({"ends": 1000}, "within two years"),
        ({"closes": 3, "starts": 2}, "must close by"),
        ({"starts": 3, "ends": 2}, "must end after"),
    ],
)
async def test_dates_that_cannot_be_kept_are_refused_and_change_nothing(society, days, why):
    await society.create(0)
    with pytest.raises(Refusal, match=why):
        await set_dates(society, **days)
    assert not (await society.league()).season.dates


async def test_once_a_season_is_running_its_end_can_only_be_put_off(society):
    await society.create(2, table=2, rounds=1)
    await set_dates(society, ends=10)
    await society.publish()
    with pytest.raises(Refusal, match="brought forward"):
        await set_dates(society, ends=9)
    assert (await set_dates(society, ends=11)).date("ends") == society.world.now + 11 * DAY


async def test_a_live_event_opens_its_own_check_in_and_only_a_late_outage_puts_off_its_start(society):
    await society.create(3, table=2, rounds=1, pace="3m")
    starts = (await set_dates(society, starts=1)).date("starts")
    await society.restart(down_for=3 * HOUR)
    league = await society.wait(starts - 20 * MINUTE - society.world.now)
    assert league.season.check_in and league.date("starts") == starts
    await society.sign_up([1, 2])
    await society.restart(down_for=HOUR)
    assert (await society.wait(19 * MINUTE)).stage == "signup"
    assert [sorted(fixture.players) for fixture in (await society.wait(MINUTE)).season.fixtures] == [[1, 2]]


async def test_a_season_that_cannot_start_on_its_date_tells_its_organiser_once(society):
    await society.create(1)
    await set_dates(society, starts=2)
    await society.wait(3 * DAY)
    assert society.notices[-1] == Card()  # which no longer shows that date
    await society.sign_up([2])
    assert (await society.wait(DAY)).stage == "signup" and told(society, "unstartable") == 1


async def test_a_season_with_no_result_by_its_end_date_has_no_champion(society):
    await society.create(2, table=2, format="knockout", pace="untimed", in_person=True)
    await set_dates(society, ends=5)
    await society.publish()
    league = await society.wait(5 * DAY)
    assert league.stage == "finish" and Ping("ends", (1, 2)) in society.notices
    assert honours.champion(league.season, league.outcomes) is None


@pytest.mark.parametrize(("days", "points", "left"), [(1, [0, 0], 0), (5, [0, 60], 1)])
async def test_at_the_end_date_the_computer_wins_no_duel_for_someone_who_never_came(
    society, days, points, left
):
    await society.create(2, table=2, rounds=1)
    await set_dates(society, ends=days)
    (game,) = (await society.publish()).season.fixtures  # its first deadline is in four days
    league = await society.wait(days * DAY)
    earned = {row.user: row.points for row in league.standings()}
    assert league.stage == "finish" and [earned[user] for user in game.players] == points
    assert sum(placing.left for placing in league.outcome(game).placings) == left


async def test_organisers_hear_once_of_a_report_that_nobody_confirms(society):
    (game,) = (await society.start(2, table=2, rounds=1, pace="untimed", in_person=True)).season.fixtures
    await society.do(reports.report, player(1), game.id, [1, 2], [])
    await society.wait(2 * DAY - HOUR)
    assert told(society, "unconfirmed") == 0
    await society.wait(5 * DAY)
    assert told(society, "unconfirmed") == 1


async def test_a_pause_ends_by_itself_after_a_warning_and_an_outage_does_not_count(society):
    (fixture,) = (await society.start(2, table=2, rounds=1)).season.fixtures
    society.world.id = fixture.table
    for user in fixture.players:
        await society.world.do(votes.pause, player(user))
    await society.restart(down_for=10 * DAY)
    await society.wait(3 * DAY - HOUR)
    assert (await society.world.table()).paused
    assert (await society.world.log()).count("cannot stay paused") == 1
    await society.wait(HOUR)
    assert (await society.world.table()).waiting and not told(society, "stalled")


async def test_organisers_hear_once_of_stalled_tables_however_many_there_are(society):
    await society.start(4, table=2, rounds=1, pace="untimed")
    await society.wait(2 * DAY - HOUR)
    assert told(society, "stalled") == 0
    await society.wait(4 * DAY)
    assert told(society, "stalled") == 1


async def test_a_late_ruling_moves_the_title_and_reaches_a_flagger_from_another_table(society):
    first, _ = (await society.start(4, table=2, format="knockout")).season.fixtures
    await society.play_round()
    final = (await society.publish()).season.final
    await society.play_round()
    await society.do(organising.finish, ORGANISER)
    assert [won.user for won in await honours.titles(society.club, [society.id])] == [1]
    for user in (1, max(first.players)):
        await society.do(disputes.flag, player(user), final.id, "A reason")
    async with society.season_change() as season_change:
        disputes.ask_for_dm(season_change, player(max(first.players)), final.id)
    outcome = season_change.outcome(final)
    await society.rule(final, "amended", outcome.places[::-1])
    assert [notice.user for notice in society.notices if isinstance(notice, Ruled)] == [max(first.players)]
    assert not await honours.titles_of(society.club, 1, "ethnos", 1)
    assert len(await honours.titles_of(society.club, 1, "ethnos", max(final.players))) == 1
