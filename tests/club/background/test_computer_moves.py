"""`hard` thinks away from the table, and the table may move on meanwhile."""

import asyncio
from functools import partial

import pytest

from club.background.workers import CallFailed, Unavailable
from club.delivery.notifications import Board
from club.store import log
from club.tables import seats, undo, votes
from club.tables.agenda import PERSON_WAITS
from club.tables.play import play
from cogs.core.log_text import log_lines
from engine.chance import generator
from engine.ethnos.rules.actions import Draw, Take
from engine.games import GAMES
from tests.club.world import ADA, BO
from tests.engine.ethnos.positions import position
from tests.patience import PATIENCE, until


class Mind:
    """In the worker's place. It answers only when the test says so."""

    def __init__(self):
        self.asked = asyncio.Queue()

    async def think(self, function, view, level, rng):
        answer = asyncio.get_running_loop().create_future()
        self.asked.put_nowait(answer)
        return await answer

    async def next(self):
        return await asyncio.wait_for(self.asked.get(), PATIENCE)


async def act(world, who, function, *args):
    """As `World.do`, but without waiting for the table runner."""
    async with world.club.change(world.id, who) as change:
        outcome = function(change, *args)
        if hasattr(outcome, "__await__"):
            await outcome


async def thinking(world, *players, computers=1):
    """Ada has taken a card, and the computer after her is thinking."""
    await world.start(*players, computers=computers)
    game = position(players=len(players) + computers, hand="red elf", face_up="blue orc, green orc")
    await world.arrange(game)
    async with world.club.change(world.id) as change:
        held = change.table.seats
        held[1:] = sorted(held[1:], key=lambda seat: seat.user is not None)
        for seat in held:
            seat.level = "normal" if seat.user else "hard"
    mind = Mind()
    world.club.workers.think = mind.think
    await act(world, ADA, play, ADA, partial(GAMES["ethnos"].parse, "take blue orc"))
    world.posts.clear()
    await asyncio.wait_for(world.runner.catch_up(world.id), PATIENCE)
    assert mind.asked.empty(), "a reply waits for no thinking"
    return mind, asyncio.create_task(world.runner.run_due(world.id))


async def moves(world, seat):
    async with world.club.database.read() as sql:
        entries = await log.entries(sql, world.id, 0)
    start = next(entry.number for entry in entries if entry.mover == "player")
    return [entry.move for entry in entries if entry.number > start and entry.seat == seat and entry.move]


@pytest.mark.parametrize("game", GAMES)
async def test_hard_makes_the_same_move_in_the_worker_as_it_would_here(world, game):
    await world.start(ADA, computers=1, game=game)
    rules = GAMES[game]
    async with world.club.change(world.id) as change:
        while change.decision.seat == 0:
            change.move(0, rules.choose(rules.view(change.state, 0), "normal", generator(b"", "")), "player")
        change.table.seats[1].level, before = "hard", change.table.entries
        rng = generator(change.seed, "computer", change.table.version)
        expected = rules.format(rules.choose(rules.view(change.state, 1), "hard", rng))
    await world.wait(0)
    async with world.club.database.read() as sql:
        first, *_ = await log.entries(sql, world.id, before)
    assert (first.move, first.mover, world.club.workers.fallbacks) == (expected, "computer", 0)
    assert (await world.table()).waiting.user == ADA.id


async def test_a_short_thought_shares_its_board_with_the_move_before_it(world):
    mind, attending = await thinking(world, ADA)
    (await mind.next()).set_result(Take("green orc"))
    await attending
    assert await moves(world, 1) == ["take green orc"]
    assert [delivery.notification for _, delivery in world.posts] == [Board()]


async def test_a_persons_move_is_posted_while_a_long_thought_goes_on(world):
    mind, attending = await thinking(world, ADA)
    answer = await mind.next()
    world.now += PERSON_WAITS
    await until(lambda: world.posts)
    assert "Blue Orc" in log_lines(world.posts[0][1].seen, world.posts[0][1].entries)[-1]
    answer.set_result(Draw())
    await attending
    assert await moves(world, 1) == ["draw"] and len(world.posts) == 2


async def test_a_thought_about_a_move_since_undone_is_dropped(world):
    mind, attending = await thinking(world, ADA)
    stale = await mind.next()
    async with world.club.change(world.id, ADA) as change:
        await undo.undo(change, 0)
        play(change, ADA, partial(change.game.parse, "take green orc"))
    stale.set_result(Draw())
    (await mind.next()).set_result(Take("blue orc"))
    await attending
    assert await moves(world, 1) == ["take blue orc"]


async def test_a_thought_is_not_played_into_a_pause_and_is_had_again_after_it(world):
    mind, attending = await thinking(world, ADA)
    answer = await mind.next()
    await act(world, ADA, votes.pause, ADA)
    answer.set_result(Draw())
    await attending
    assert await moves(world, 1) == []
    await act(world, ADA, votes.resume, ADA)
    attending = asyncio.create_task(world.runner.run_due(world.id))
    (await mind.next()).set_result(Draw())
    await attending
    assert await moves(world, 1) == ["draw"]


async def test_a_resignation_that_ends_the_game_does_not_wait_for_the_thought(world):
    mind, attending = await thinking(world, ADA)
    await mind.next()
    await act(world, ADA, seats.resign, ADA)
    await asyncio.wait_for(attending, PATIENCE)
    assert (await world.table()).status == "finished" and await moves(world, 1) == []


async def test_a_resignation_that_the_game_outlives_makes_the_computer_think_again(world):
    mind, attending = await thinking(world, ADA, BO)
    stale = await mind.next()
    await act(world, ADA, seats.resign, ADA)
    stale.set_result(Draw())
    (await mind.next()).set_result(Take("green orc"))
    await attending
    assert await moves(world, 1) == ["take green orc"]


@pytest.mark.parametrize("outcome", [Unavailable("swamped"), CallFailed("KeyError"), Take("grey troll")])
async def test_normal_moves_when_the_worker_is_swamped_fails_or_names_an_illegal_move(world, outcome):
    mind, attending = await thinking(world, ADA)
    answer = await mind.next()
    (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)
    await attending
    assert len(await moves(world, 1)) == world.club.workers.fallbacks == 1
    assert (await world.table()).waiting.user == ADA.id
