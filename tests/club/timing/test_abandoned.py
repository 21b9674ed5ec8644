import pytest

from club.delivery.notifications import Archive
from club.delivery.retry import SendFailure
from club.limits import quotas
from club.people.settings import changing_person, set_away
from club.tables import votes
from club.tables.change import Change
from club.tables.records import record_of
from club.tables.rematch import rematch
from club.timing.pace import DAY
from engine.errors import Refusal
from engine.language import ENGLISH
from engine.record import read_record
from tests.club.world import ADA, BO, CY


async def status(world):
    return (await world.table()).status


def warnings(world, who):
    return [at for at, reason in world.pings(who) if reason == "idle"]


async def test_an_abandoned_game_warns_then_ends_and_frees_its_place_with_its_moves_kept(world, monkeypatch):
    monkeypatch.setattr(quotas, "TABLES_A_SERVER", 1)
    first, second = await world.start(ADA, BO)
    await world.play(first, "draw")
    began, abandoned = world.now, world.id
    await world.wait(74 * DAY - 1)
    assert warnings(world, first) == warnings(world, second) == [began + 60 * DAY]
    with pytest.raises(Refusal, match="which is the most"):
        await world.start(CY, computers=1, channel=2)
    await world.wait(1)
    assert await status(world) == "ended" and "Nobody came back" in await world.log()
    assert len(read_record(await record_of(world.club, abandoned)).moves) == 1
    await world.start(CY, computers=1, channel=2)


async def test_any_players_tap_keeps_the_game_and_earns_a_new_warning(world):
    first, second = await world.start(ADA, BO)
    await world.wait(70 * DAY)
    await world.do(Change.player, second)
    await world.wait(73 * DAY)
    assert await status(world) == "running" and len(warnings(world, first)) == 2


async def test_a_game_that_was_paused_and_forgotten_ends_too(world):
    for who in await world.start(ADA, BO, pace="1d"):
        await world.do(votes.pause, who)
    await world.wait(74 * DAY)
    assert await status(world) == "ended"


async def test_time_away_and_outages_do_not_count(world):
    first, _ = await world.start(ADA, BO)
    async with changing_person(world.club, first.id) as person:
        set_away(person, "30 days", world.now, ENGLISH)
    await world.wait(95 * DAY)
    await world.restart(down_for=100 * DAY)
    await world.wait(9 * DAY - 1)
    assert await status(world) == "running"
    await world.wait(1)
    assert await status(world) == "ended"


async def test_a_game_whose_warning_cannot_be_posted_ends_much_later(world):
    await world.start(ADA, BO)
    async with world.club.change(world.id) as change:
        change.table.send_failure = SendFailure("Gone.", 1, world.now + 1000 * DAY)
    await world.wait(119 * DAY)
    assert await status(world) == "running"
    await world.wait(DAY)
    assert await status(world) == "ended"


async def test_a_league_game_is_never_ended(world):
    await world.start(ADA, BO)
    async with world.club.change(world.id) as change:
        change.table.season = 1
    await world.wait(1000 * DAY)
    assert await status(world) == "running" and not warnings(world, ADA)


@pytest.mark.parametrize("again", [False, True])
async def test_a_thread_is_archived_two_days_after_its_last_table(world, again):
    await world.start(ADA, computers=1)
    await world.do(votes.end, ADA)
    ended = world.now
    if again:
        async with world.club.transaction() as tx:
            await rematch(tx, world.id, ADA)
    await world.wait(9 * DAY)
    archived = [at for at, delivery in world.posts if delivery.notification == Archive()]
    assert archived == ([] if again else [ended + 2 * DAY])
