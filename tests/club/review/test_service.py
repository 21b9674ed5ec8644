import asyncio
from dataclasses import replace

import pytest

from club.people.person import Member
from club.review import service
from club.review.finished_table import finished_table
from club.review.service import ReviewService
from club.tables import seats
from engine.errors import Refusal
from engine.language import ENGLISH
from engine.players import Name
from render.review.history import StandIn
from tests.club.world import ADA, BO, CY


@pytest.fixture
async def finished(world):
    await world.start(ADA, BO)
    await world.do(seats.resign, BO)
    return await finished_table(world.club, world.id, ADA, ENGLISH)


@pytest.fixture
def worker(world, monkeypatch):
    """It takes each piece of work, and does none until it is opened."""
    gate = asyncio.Event()
    gate.pieces = 0

    async def study(function, *args):
        gate.pieces += 1
        await gate.wait()
        return function(*args)

    monkeypatch.setattr(world.club.workers, "study", study)
    return gate


async def test_fifty_people_who_ask_at_once_share_one_review_and_only_the_first_pays(world, finished, worker):
    room, charges, jobs = ReviewService(world.club), [], []
    for _ in range(50):
        jobs.append(room.review(finished, lambda: charges.append(1)))
        await asyncio.sleep(0)
    assert room.review_at_hand(finished) is None
    worker.set()
    assert {await job.task for job in jobs} == {room.review_at_hand(finished)}
    assert (worker.pieces, len(charges)) == (1, 1)


async def test_work_takes_turns_and_a_full_queue_is_refused(world, finished, worker):
    room = ReviewService(world.club)
    others = [replace(finished, names=[Name(str(n)), Name("")]) for n in range(service.MOST_WAITING)]
    jobs = [room.animation(other, lambda: None) for other in others]
    await asyncio.sleep(0)
    assert worker.pieces == sum(job.progress is not None for job in jobs) == service.AT_ONCE
    with pytest.raises(Refusal, match="queue"):
        room.review(finished, lambda: pytest.fail("charged for nothing"))
    await room.close()
    assert all(job.task.cancelled() for job in jobs)


async def test_a_running_game_and_another_servers_are_refused(world):
    await world.start(ADA, BO)
    with pytest.raises(Refusal, match="once the game is over"):
        await finished_table(world.club, world.id, ADA, ENGLISH)
    await world.do(seats.resign, BO)
    with pytest.raises(Refusal, match="no longer exists"):
        await finished_table(world.club, world.id, Member(ADA.id, 2, ADA.name), ENGLISH)


async def test_a_substitute_is_not_named_for_the_moves_made_before_they_came(world):
    first, second = await world.start(ADA, BO)
    seat = (await world.table()).seat_of(first.id)
    await world.play(first, "draw")
    await world.do(lambda change, who: seats.offer(change, seat, None), first)
    await world.do(seats.take_seat, CY, seat)
    for player in (second, CY):
        await world.play(player, "draw")
    await world.do(seats.resign, second)
    finished = await finished_table(world.club, world.id, first, ENGLISH)
    assert (finished.names[seat], finished.stand_ins, finished.seat) == (
        CY.name,
        {0: StandIn("player", first.name.shown)},
        seat,
    )
    assert finished.transcript.resignations == ((3, 1 - seat),)
