"""Seasons on random terms, with random things happening in them. FUZZ=N plays N times as many."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from club.leagues import attendance, dates, disputes, export, organising, reports, signup, swaps
from club.timing.pace import MINUTE
from cogs.leagues import notices
from cogs.leagues.bracket import columns_of
from engine.errors import Refusal
from tests.club.conftest import world  # noqa: F401
from tests.club.leagues.society import ORGANISER, Society, player
from tests.fuzzing import TIMES


def random_terms(rng):
    kind = rng.choice(["fixed", "swiss", "swiss", "round robin", "knockout", "knockout"])
    table = 2 if kind == "round robin" else rng.choice([2, 2, 3, 4])
    ending = {} if kind == "knockout" else rng.choice([{}, {"final": True}, {"cut": 3}, {"cut": 6}])
    best_of = rng.choice([1, 3]) if table == 2 and (kind == "knockout" or "cut" in ending) else 1
    place = rng.choice([{"pace": "3m"}, {"pace": "1d"}, {"pace": "untimed", "in_person": True}])
    rest, capacity = rng.choice([None, MINUTE]), rng.choice([5, 300])
    return dict(
        format=kind, table=table, rounds=2, best_of=best_of, rest=rest, capacity=capacity, **ending, **place
    )


async def finish_a_game(society, league, rng):
    games = [f for f in league.season.fixtures if league.season.started(f) and not league.done(f)]
    if not games:  # between the games of a best of three
        await society.wait(MINUTE)
        return
    game = rng.choice(games)
    if league.season.terms.in_person:
        await society.do(reports.report, ORGANISER, game.id, [rng.randint(1, 2) for _ in game.players], [])
    else:
        players = (await society.club.table(game.table)).players
        await society.finish(game, rng.sample(players, len(players)))


async def interfere(society, league, rng):
    one, other = rng.sample(range(1, 9), 2)
    game = rng.choice([f for f in league.season.fixtures if f.table] or [None])
    match rng.randrange(8):
        case 0:
            await society.leave(one)
        case 1:
            await society.do(signup.join, player(one))
        case 2:
            await society.do(swaps.swap, ORGANISER, one, other, None)
        case 3 if game:
            await society.do(disputes.flag, player(one), game.id, "A reason")
        case 4 | 5 if game:
            ruling = rng.choice(["amended", "voided", "replayed"])
            await society.rule(game, ruling, [rng.randint(1, 3) for _ in game.players])
        case 6:
            await society.wait(MINUTE)
        case 7 if game:
            await society.do(disputes.defer, replace(player(game.players[0]), manager=True), game.id)


@pytest.mark.parametrize("seed", range(3 * TIMES))
async def test_every_season_comes_to_an_end_and_all_its_notices_can_be_worded(world, monkeypatch, seed):  # noqa: F811
    rng, society = Random(seed), Society(world)
    monkeypatch.setattr("cogs.leagues.standings.standings_picture", lambda sheet, lang: None)
    monkeypatch.setattr("cogs.leagues.bracket.bracket_picture", lambda *columns: None)
    society.word = notices.season_message
    await society.create(rng.randint(4, 7), **random_terms(rng))
    if rng.random() < 0.3:
        await society.do(dates.set_dates, ORGANISER, {"ends": world.now + 2 * MINUTE})
    if rng.random() < 0.3:
        await society.do(attendance.open_check_in, ORGANISER)
        await society.sign_up(range(1, 5))
    league = await society.publish()
    for _ in range(200):
        if league.stage == "over":
            break
        with suppress(Refusal):
            if rng.random() < 0.35:
                await interfere(society, league, rng)
            elif league.season.overran and league.rounds_running:
                await society.wait(1)
            elif league.rounds_running:
                await finish_a_game(society, league, rng)
            elif league.season.disputed:
                await society.rule(league.season.disputed[0], "upheld")
            elif league.stage == "finish":
                await society.do(organising.finish, ORGANISER)
            else:
                await society.publish()
        league = await society.league()
        for number in range(1, league.season.released + 1):
            games = [f for f in league.season.fixtures if f.round == number and f.leg == 1 and not f.replayed]
            seated = [user for fixture in games for user in fixture.players]
            assert len(seated) == len(set(seated))
        assert export.files(league) and len(columns_of(league) if league.season.seeds else []) <= 4
    assert league.stage == "over", league.season
