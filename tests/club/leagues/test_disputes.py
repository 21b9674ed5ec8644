import msgspec
import pytest

from club.leagues import disputes, organising
from club.leagues.notices import Acted, Crowned
from club.leagues.oversight import open_case
from club.timing.pace import DAY, MINUTE
from engine.errors import Refusal
from tests.club.leagues.society import ORGANISER, Society, player
from tests.club.world import World


async def places_for(society, fixture, order):
    table = await society.club.table(fixture.table)
    return [order.index(seat.user) + 1 for seat in table.seats]


@pytest.fixture
async def elsewhere(tmp_path):
    world = World(tmp_path / "other.db")
    await world.boot()
    yield Society(world)
    await world.club.database.close()


async def test_after_an_amendment_ratings_are_as_if_the_game_had_gone_that_way(society, elsewhere):
    first = (await society.start(4, rounds=3)).season.fixtures[0]
    await society.play_round()
    before = await society.ratings()
    league = await society.rule(first, "amended", await places_for(society, first, [4, 3, 2, 1]))
    await elsewhere.finish((await elsewhere.start(4, rounds=3)).season.fixtures[0], [4, 3, 2, 1])
    await elsewhere.play_round()
    assert await society.ratings() == await elsewhere.ratings() != before
    assert [row.points for row in league.standings()] == [120, 100, 80, 60]
    league = await society.rule(first, "amended", await places_for(society, first, [1, 2, 3, 4]))
    assert await society.ratings() == before and league.outcome(first).amended is None


async def test_a_void_game_counts_for_nothing(society):
    first, second = (await society.start(4, rounds=2)).season.fixtures
    await society.finish(first)
    after_one = await society.ratings()
    await society.finish(second, [4, 3, 2, 1])
    league = await society.rule(second, "voided")
    assert await society.ratings() == after_one
    assert [(row.games, row.points) for row in league.standings()] == [(1, 60), (1, 40), (1, 20), (1, 0)]


async def test_a_replay_takes_the_voided_games_place(society):
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    await society.play_round()
    league = await society.rule(game, "replayed")
    replay = league.season.fixtures[1]
    assert (replay.players, league.stage, league.season.closes_at) == (game.players, "playing", None)
    await society.finish(replay, [4, 3, 2, 1])
    assert [row.user for row in (await society.league()).standings()] == [4, 3, 2, 1]
    with pytest.raises(Refusal, match="has a replay"):
        await society.rule(game, "amended", [1, 2, 3, 4])


async def test_amending_a_running_game_stops_it_with_those_places(society):
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    league = await society.rule(game, "amended", [1, 1, 2, 3])
    assert league.outcome(game).places == (1, 1, 3, 4)
    assert (await society.club.table(game.table)).status == "ended" and len(await society.ratings()) == 4


async def test_a_flag_holds_the_season_open_until_it_is_upheld(society):
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    await society.play_round()
    await society.do(disputes.flag, player(2), game.id, "Unfair")
    society.world.now += 9 * DAY
    assert (await society.league()).season.status == "running"
    league = await society.rule(game, "upheld")
    assert league.season.closes_at == society.world.now + 2 * DAY and league.standings()[0].user == 1


async def test_a_ruling_after_the_end_crowns_the_champion_again(society):
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    await society.play_round()
    await society.do(organising.finish, ORGANISER)
    league = await society.rule(game, "amended", await places_for(society, game, [4, 3, 2, 1]))
    assert league.standings()[0].user == 4 and society.notices.count(Crowned()) == 2


async def test_nobody_rules_on_their_own_game_and_a_stale_ruling_changes_nothing(society):
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    league, seated = await society.play_round(), msgspec.structs.replace(player(1), manager=True)
    with pytest.raises(Refusal, match="You played at that table"):
        await open_case(society.club, league, seated, game.id)
    with pytest.raises(Refusal, match="You played at that table"):
        await society.rule(game, "voided", who=seated)
    await society.rule(game, "voided")
    with pytest.raises(Refusal, match="ruled on since"):
        await society.do(disputes.rule, ORGANISER, game.id, 0, "amended", "Late", [1, 2, 3, 4])
    assert (await society.league()).outcome(game).void


async def test_an_organiser_who_played_a_flagged_game_can_go_on_and_another_can_rule_later(society):
    (game,) = (await society.start(4, rounds=1, final=True, pace="3m", rest=MINUTE)).season.fixtures
    seated = msgspec.structs.replace(player(1), manager=True)
    await society.do(disputes.flag, player(2), game.id, "Unfair")
    await society.play_round()
    assert (await society.wait(2 * MINUTE)).stage == "final"
    for who, why in ((player(3), "Only an organiser"), (ORGANISER, "you can rule on it")):
        with pytest.raises(Refusal, match=why):
            await society.do(disputes.defer, who, game.id)
    await society.do(disputes.defer, seated, game.id)
    assert (await society.wait(MINUTE)).season.final
    await society.play_round()
    assert not (await society.do(disputes.flag, player(3), game.id, "A new reason")).closes_at
    assert sum(isinstance(n, Acted) and n.act.deed == "flagged" for n in society.notices) == 2
    await society.do(disputes.defer, seated, game.id)
    season = (await society.wait(MINUTE)).season
    assert season.status == "finished" and len(season.disputed[0].flags) == 2
    assert not (await society.rule(game, "voided")).season.disputed


async def test_only_a_player_flags_a_game_once_and_with_a_reason(society):
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    await society.do(disputes.flag, player(1), game.id, "Unfair")
    for who, reason, refusal in (
        (1, "Again", "already"),
        (50, "Why", "season's players"),
        (2, " ", "a reason"),
    ):
        with pytest.raises(Refusal, match=refusal):
            await society.do(disputes.flag, player(who), game.id, reason)
    assert not (await society.do(disputes.withdraw_flag, player(1), game.id)).season.disputed


async def test_a_case_shows_how_long_each_move_took_and_who_missed_a_deadline(society):
    world, league = society.world, await society.start(4, rounds=1)
    (game,) = league.season.fixtures
    world.id = game.table
    await world.wait(600)
    await world.play(player(game.players[0]), "draw")
    await world.wait(4 * DAY)
    steps = (await open_case(society.club, league, ORGANISER, game.id)).steps
    first, second = game.players[:2]
    assert [(step.user, step.took, step.mover, step.missed) for step in steps[1:4]] == [
        (first, 600, "player", False),
        (second, None, None, True),
        (second, 4 * DAY, "computer", False),
    ]


async def test_one_player_cannot_hold_a_season_open_by_flagging_for_ever(society):
    (fixture,) = (await society.start(4, rounds=1)).season.fixtures
    await society.play_round()
    for _ in range(3):
        await society.do(disputes.flag, player(4), fixture.id, "I lost")
        await society.rule(fixture, "upheld")
    with pytest.raises(Refusal, match="3 times"):
        await society.do(disputes.flag, player(4), fixture.id, "I lost")
    assert (await society.do(disputes.flag, player(3), fixture.id, "So did I")).season.disputed
