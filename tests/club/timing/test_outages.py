"""An outage is never a player's absence: every timer waits for it, whatever its cause."""

import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.delivery.notifications import Board
from club.delivery.retry import CannotPost
from club.store import database
from club.tables import lobby, seats, votes
from club.timing.outages import Outages
from club.timing.pace import DAY, HOUR, MINUTE, PACES
from engine.errors import Refusal
from tests.club.world import ADA, BO, CY, DI

LONG = 8 * DAY


async def stopped(world):
    await world.restart(down_for=LONG)


async def stopped_twice(world):
    """The table is not looked at in between, so the first outage must have been stored."""
    await world.restart(down_for=LONG / 2)
    await world.restart(down_for=LONG / 2)


async def disconnected(world):
    world.club.set_online(False)
    await world.wait(LONG)
    world.club.set_online(True)


async def disconnected_then_stopped(world):
    world.club.set_online(False)
    world.now += LONG / 2
    await world.restart(down_for=LONG / 2)


async def asleep(world):
    world.club.uptime.start_heartbeat()
    world.now += LONG
    world.club.outages()
    await world.restart()  # the test's clock does not drive the heartbeat


async def unable_to_post(world):
    world.failure = CannotPost("No permission.", lasting=True)
    async with world.club.change(world.id) as change:
        change.send(Board())
    await world.wait(LONG)
    world.failure = None
    async with world.club.change(world.id) as change:
        change.retry_now()
    await world.wait(0)


OF_THE_BOT = [stopped, stopped_twice, disconnected, disconnected_then_stopped, asleep]
every_outage = pytest.mark.parametrize("outage", [*OF_THE_BOT, unable_to_post])


@every_outage
async def test_an_outage_is_not_silence(world, outage):
    first, second = await world.start(ADA, BO)
    await world.wait(MINUTE)
    await outage(world)
    await world.wait(7 * DAY - 2 * MINUTE)
    with pytest.raises(Refusal, match="which is in 1 minute"):
        await world.do(votes.replace, second, first.id, DI.id)
    assert "silence" not in [reason for _, reason in world.pings(first)]
    await world.wait(MINUTE)
    assert world.pings(first)[-1] == (world.now, "silence")
    assert await world.do(votes.replace, second, first.id, DI.id)


@every_outage
async def test_a_replacement_does_not_carry_while_nobody_can_refuse_it(world, outage):
    first, second, _ = await world.start(ADA, BO, CY)
    await world.wait(7 * DAY)
    await world.do(votes.replace, second, first.id, None)
    await world.wait(DAY)
    await outage(world)
    assert (await world.view_table()).table.votes[0].closes_at == world.now + 2 * DAY
    await world.wait(2 * DAY - 1)
    assert not (await world.table()).seats[first.id - 1].caretaken
    await world.wait(1)
    assert (await world.table()).seats[first.id - 1].caretaken


@every_outage
async def test_absent_players_keep_the_time_that_they_had_to_come_back(world, outage):
    await world.start(ADA, computers=1, pace="12h")
    async with world.club.change(world.id) as change:
        seats.caretake(change, 0)
    await outage(world)
    version = (await world.table()).version
    await world.wait(36 * HOUR - 1)
    assert (await world.table()).version == version
    await world.wait(1)
    assert (await world.table()).status == "finished"


@every_outage
async def test_a_clock_stands(world, outage):
    await world.start(ADA, BO, pace="1d")
    await world.wait(5 * HOUR + 7)
    await outage(world)
    assert (await world.view_table()).deadline == world.now + 4 * DAY - 5 * HOUR - 7


@pytest.mark.parametrize("outage", OF_THE_BOT)
async def test_a_lobby_stays_open_and_shows_its_new_closing_time(world, outage):
    async with world.club.transaction() as tx:
        world.id = (await lobby.open_lobby(tx, ADA, 1, "ethnos", {}, PACES["untimed"])).table.id
    await world.wait(HOUR)
    await outage(world)
    closes = world.now + 23 * HOUR
    await world.wait(23 * HOUR - 1)
    assert (await world.table()).status == "lobby"
    assert world.posts[-1][1].seen.lobby_closes == closes
    await world.wait(1)
    assert (await world.table()).status == "cancelled"


async def test_a_crash_is_an_outage_from_the_last_heartbeat(world):
    await world.start(ADA, BO, pace="1d")
    await world.wait(5 * HOUR)
    await world.club.uptime.save()
    await world.club.database.close()
    world.now += LONG
    await world.boot()
    assert (await world.view_table()).deadline == world.now + 4 * DAY - 5 * HOUR


async def test_a_run_with_the_machines_clock_years_ahead_stops_no_timer_afterwards(world):
    await world.restart(down_for=5000 * DAY)
    await world.restart(down_for=-5000 * DAY)
    await world.restart(down_for=MINUTE)
    await world.start(ADA, BO, pace="1d")
    assert (await world.view_table()).deadline == world.now + 4 * DAY


async def test_time_in_which_no_move_could_be_saved_is_an_outage(world, monkeypatch):
    monkeypatch.setattr(database, "LOCKED_PATIENCE", 0)
    await world.start(ADA, BO, pace="1d")
    outsider = sqlite3.connect(world.path)
    outsider.execute("BEGIN IMMEDIATE")
    await world.club.uptime.save()
    world.now += LONG
    outsider.close()
    await world.club.uptime.save()
    assert (await world.view_table()).deadline == world.now + 4 * DAY


async def test_a_timer_that_is_nearly_due_does_not_spin_while_the_connection_is_lost(world):
    first, _ = await world.start(ADA, BO)
    await world.do(votes.pause, first)
    await world.wait(3 * DAY - 0.5)
    world.club.set_online(False)
    world.now += 1
    assert await world.runner.run_due(world.id) >= world.now + 5
    assert (await world.table()).votes


spans = st.lists(st.tuples(st.integers(0, 60), st.integers(1, 9)).map(lambda s: (s[0], sum(s))), max_size=5)


@given(spans, st.integers(0, 60), st.integers(1, 40))
def test_a_timer_counts_exactly_the_seconds_outside_all_outages(down, since, length):
    outages = Outages([(10, 12), (30, 35)]).including(down)
    up = [at for at in range(since, 200) if not any(a <= at < b for a, b in [*outages.past, *down])]
    end = outages.after(since, length)
    assert end == up[length - 1] + 1
    assert outages.lost(since, end) == end - since - length
