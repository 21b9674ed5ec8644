from collections import Counter
from itertools import combinations

import pytest

from club.delivery.retry import CannotPost
from club.leagues import organising, publishing
from club.leagues.notices import Crowned, RoundOver
from club.timing.pace import DAY
from engine.errors import Refusal
from tests.club.leagues.society import ORGANISER


def meetings(season):
    return Counter(pair for fixture in season.fixtures for pair in combinations(sorted(fixture.players), 2))


def started(league):
    return {fixture.round for fixture in league.season.fixtures if fixture.table}


async def test_a_fixed_schedule_can_run_a_few_rounds_at_a_time(society):
    league = await society.start(4, rounds=3, at_once=2)
    assert started(league) == {1, 2}
    await society.finish(league.season.fixtures[1])
    assert started(await society.league()) == {1, 2, 3}
    assert RoundOver(2) not in society.notices


async def test_a_live_round_waits_for_the_organiser_and_a_double_click_starts_only_one(society):
    await society.start(4, rounds=3, pace="3m")
    league = await society.play_round()
    assert (started(league), league.stage) == ({1}, "start")
    assert started(await society.publish()) == {1, 2}
    with pytest.raises(Refusal, match="has changed"):
        await society.do(publishing.publish, ORGANISER, league.season.revision)


async def test_swiss_seats_each_round_from_the_standings(society):
    await society.start(8, table=2, format="swiss", rounds=3)
    with pytest.raises(Refusal, match="nothing to seat"):
        await society.publish()
    for _ in range(2):
        points = {row.user: row.points for row in (await society.play_round()).standings()}
        league = await society.publish()
        assert all(points[f.players[0]] == points[f.players[1]] for f in league.season.fixtures[-4:])
    league = await society.play_round()
    assert league.stage == "finish" and set(meetings(league.season).values()) == {1}
    assert [row.points for row in league.standings()] == [180, 120, 120, 120, 60, 60, 60, 0]


async def test_a_round_robin_has_every_duel_once_and_a_bye_is_worth_a_win_but_is_not_one(society):
    await society.start(5, table=2, format="round robin")
    league = await society.play_round()
    assert meetings(league.season) == Counter(combinations(range(1, 6), 2))
    rows = [(row.user, row.points, row.wins, row.byes) for row in league.standings()]
    assert rows == [(user, 60 * (6 - user), 5 - user, 1) for user in range(1, 6)]


async def test_the_final_table_decides_the_top_places_and_scores_no_points(society):
    await society.start(8, rounds=1, final=True)
    before = (await society.play_round()).standings()
    with pytest.raises(Refusal, match="more to seat"):
        await society.do(organising.finish, ORGANISER)
    final = (await society.publish()).season.final
    assert final.players == [row.user for row in before[:4]]
    await society.finish(final, final.players[::-1])
    after = (await society.do(organising.finish, ORGANISER)).standings()
    assert [(r.user, r.points) for r in after] == [(r.user, r.points) for r in (*before[3::-1], *before[4:])]


async def test_a_season_ends_by_itself_two_days_after_its_last_game(society):
    await society.start(4, rounds=1)
    await society.play_round()
    assert await society.run_due() == society.world.now + 2 * DAY
    society.world.now += 2 * DAY
    assert (await society.league()).season.status == "finished" and society.notices.count(Crowned()) == 1


async def test_the_next_season_promotes_and_relegates_and_newcomers_start_at_the_bottom(society):
    await society.start(8, rounds=1, divisions=2, promoted=1)
    await society.play_round()
    last = await society.do(organising.finish, ORGANISER)
    upper, lower = ([row.user for row in last.standings(division)] for division in (1, 2))
    assert [row.move for row in last.standings(1)] == [None, None, None, "relegated"]
    society.id = (await organising.follow(society.club, ORGANISER, society.id, 1, None, {})).id
    # The champion does not return, so the lower division's runner-up has their place.
    await society.sign_up([*upper[1:], *lower, 21, 22, 23])
    league = await society.publish()
    assert league.season.name == "Ethnos season 2"
    assert {row.user for row in league.standings(1)} == {*upper[1:3], *lower[:2]}
    assert {row.user for row in league.standings(2)} == {upper[3], *lower[2:], 21, 22, 23}
    with pytest.raises(Refusal, match="already followed"):
        await organising.follow(society.club, ORGANISER, last.season.id, 1, None, {})


async def test_a_preview_is_stale_once_the_field_changes(society):
    await society.create(4)
    previewed = await publishing.preview(society.club, society.id, ORGANISER)
    await society.sign_up([5])
    with pytest.raises(Refusal, match="has changed"):
        await society.do(publishing.publish, ORGANISER, previewed.season.revision)
    assert (await society.league()).season.status == "signup"


async def test_tables_wait_while_discord_refuses_threads_and_open_once_it_does_not(society):
    society.failure = CannotPost("Too many threads.", lasting=True)
    league = await society.start(8, rounds=1)
    assert league.season.send_failures["threads"].reason == "Too many threads." and not started(league)
    society.failure, society.world.now = None, await society.run_due()
    league = await society.league()
    assert len(society.threads) == 2 and started(league) == {1} and not league.season.send_failures


async def test_cancelling_ends_the_running_games_and_keeps_the_finished_ones(society):
    first, second = (await society.start(4, rounds=2)).season.fixtures
    await society.finish(first)
    league = await society.do(organising.cancel, ORGANISER)
    assert (await society.club.table(second.table)).status == "ended"
    assert [league.outcome(fixture).void for fixture in (first, second)] == [False, True]
