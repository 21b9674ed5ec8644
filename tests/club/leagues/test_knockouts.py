import pytest

from club.leagues import disputes
from club.leagues.notices import Crowned
from club.leagues.seating.brackets import balanced_tables, duel_bracket, shape
from cogs.leagues.notices import season_message
from engine.errors import Refusal
from tests.club.leagues.society import player


def latest(league):
    return [fixture for fixture in league.season.fixtures if fixture.round == league.season.released]


def test_the_best_seeds_have_the_byes_and_meet_last():
    assert duel_bracket([1, 2, 3, 4, 5, 6]) == [[1], [4, 5], [2], [3, 6]]
    assert balanced_tables(range(1, 10), 4) == [[1, 4, 5, 8], [2, 3, 6, 7, 9]]


@pytest.mark.parametrize("size", range(2, 7))
def test_every_field_comes_down_to_one_table(size):
    assert all(len(shape(players, size)[-1]) == 1 for players in range(2, 301))


async def test_duellists_keep_their_places_in_the_bracket_and_are_ranked_by_how_far_they_got(society):
    league = await society.start(6, table=2, format="knockout")
    seeds, labels = league.season.seeds, []
    while league.stage != "finish":
        for fixture in latest(league):
            labels.append((league.label(fixture), [seeds.index(user) + 1 for user in fixture.players]))
            if not fixture.bye:
                await society.finish(fixture, fixture.players[::-1])
        league = await society.league()
        league = league if league.stage == "finish" else await society.publish()
    assert labels[4:] == [("Semi-final 1", [1, 5]), ("Semi-final 2", [2, 6]), ("Final", [5, 6])]
    ranks = [seeds.index(row.user) + 1 for row in league.standings()]
    assert (ranks[:2], set(ranks[2:4]), set(ranks[4:])) == ([6, 5], {1, 2}, {3, 4})


async def test_a_best_of_three_goes_on_in_one_thread_until_someone_has_won_twice(society):
    league = await society.start(2, table=2, format="knockout", best_of=3)
    for order in ([1, 2], [2, 1], [2, 1]):
        assert league.stage == "playing"
        await society.finish(last := league.season.fixtures[-1], order)
        assert (await society.wait(59)).season.fixtures[-1] == last  # its result is posted first
        league = await society.wait(1)
    first, second, third = league.season.fixtures
    assert first.players == second.players[::-1] == third.players and len(society.threads) == 1
    assert league.stage == "finish" and [(row.user, row.final) for row in league.standings()] == [
        (2, 1),
        (1, 2),
    ]


async def test_someone_who_leaves_a_best_of_three_loses_it(society):
    await society.start(2, table=2, format="knockout", best_of=3)
    await society.play_round()
    await society.wait(60)
    league = await society.leave(1)
    assert league.stage == "finish" and league.standings()[0].user == 2 and len(league.season.fixtures) == 2


async def test_after_a_cut_the_top_half_of_each_table_go_on_and_no_more_points_are_scored(society):
    await society.start(12, format="swiss", rounds=1, cut=8)
    swiss = (await society.play_round()).standings()
    semis = latest(await society.publish())
    assert {user for fixture in semis for user in fixture.players} == {row.user for row in swiss[:8]}
    with pytest.raises(Refusal, match="too late"):
        await society.rule((await society.league()).season.fixtures[0], "replayed")
    await society.play_round()
    (final,) = latest(await society.publish())
    assert set(final.players) == {user for fixture in semis for user in sorted(fixture.players)[:2]}
    await society.finish(final, final.players[::-1])
    after = (await society.league()).standings()
    assert [row.user for row in after[:4]] == final.players[::-1]
    assert {row.user: row.points for row in after} == {row.user: row.points for row in swiss}


async def test_a_dispute_holds_up_the_next_round_and_a_void_game_goes_to_the_higher_seed(society):
    first, second = (await society.start(4, table=2, format="knockout", rest=60)).season.fixtures
    await society.finish(first, first.players[::-1])
    await society.finish(second, second.players)
    await society.do(disputes.flag, player(1), first.id, "A reason")
    assert (await society.wait(600)).season.released == 1
    await society.rule(first, "voided")
    assert latest(await society.wait(60))[0].players == [first.players[0], second.players[0]]


async def test_whoever_leaves_after_going_through_gives_their_next_opponent_a_bye(society):
    first, second = (await society.start(4, table=2, format="knockout")).season.fixtures
    await society.play_round()
    league = await society.leave(min(first.players))
    assert league.stage == "finish" and league.standings()[0].user == min(second.players)
    assert "the best placed of those still in" in season_message(league, Crowned()).screen.text


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"cut": 1}, "`cut` is 2 to 64"),
        ({"cut": 4, "final": True}, "final of its own"),
        ({"format": "knockout", "divisions": 2}, "one bracket"),
        ({"format": "knockout", "best_of": 3}, "knockout of duels"),
        ({"table": 2, "cut": 4, "best_of": 2}, "1 or 3"),
        ({"time_limit": 2400}, "for a live pace"),
        ({"rest": -60}, "`break_minutes` is 1 to"),
    ],
)
async def test_terms_that_make_no_sense_are_refused(society, terms, why):
    with pytest.raises(Refusal, match=why):
        await society.create(0, **terms)
