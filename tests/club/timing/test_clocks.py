import pytest

from club.delivery.retry import CannotPost
from club.people.settings import changing_person, set_away
from club.tables import seats, votes
from club.tables.play import Stale
from club.timing.pace import DAY, HOUR, MINUTE, PACES
from club.timing.timers import act_on_time
from engine.errors import Refusal
from engine.language import ENGLISH
from tests.club.world import ADA, BO, CY, utc
from tests.engine.ethnos.positions import position


async def deadline(world):
    return (await world.view_table()).deadline


async def go_away(world, who, length):
    async with changing_person(world.club, who.id) as person:
        set_away(person, length, world.now, ENGLISH)


async def test_lateness_brings_one_reminder_and_then_the_computer_moves(world):
    first, second = await world.start(ADA, BO, pace="1d")
    began = world.now
    assert await deadline(world) == began + 4 * DAY
    await world.wait(4 * DAY - 2)
    assert world.pings(first) == [(began, "turn"), (began + DAY, "reminder")]
    assert not await world.missed()
    await world.wait(2)
    assert await world.missed() == [first.id]
    assert world.pings(second) == [(began + 4 * DAY, "turn")]


async def test_only_time_past_the_allowance_comes_out_of_the_bank(world):
    first, second = await world.start(ADA, BO, pace="1d")
    await world.wait(DAY + 5 * HOUR)
    await world.play(first, "draw")
    await world.wait(23 * HOUR)
    await world.play(second, "draw")
    assert await deadline(world) == world.now + 4 * DAY - 5 * HOUR
    await world.play(first, "draw")
    assert await deadline(world) == world.now + 4 * DAY


async def test_the_steps_of_one_turn_share_a_ping_and_an_allowance(world):
    await world.start(ADA, BO, pace="3m")
    await world.arrange(position(hand="red elf, blue orc, green orc"))
    before, pings = await deadline(world), world.pings(ADA)
    await world.wait(MINUTE)
    await world.play(ADA, "band red elf")
    assert (await deadline(world), world.pings(ADA)) == (before, pings)


async def test_the_clock_runs_for_whoever_owes_the_decision(world):
    await world.start(ADA, BO, CY, pace="1d", rules="published")
    game = position(3, "published", tribes="orc", deck="dragon", dragons=2, hordes=[(), (), ("red",)])
    await world.arrange(game)
    await world.play(ADA, "draw")
    await world.wait(2 * DAY)
    await world.play(CY, "hold")
    assert [seat.bank for seat in (await world.table()).seats] == [3 * DAY, 3 * DAY, 2 * DAY]


async def test_three_misses_in_a_row_hand_the_seat_to_the_computer_until_its_owner_returns(world):
    first, second = await world.start(ADA, BO, pace="3m")
    for misses in (1, 2, 3):
        assert not (await world.table()).seats[first.id - 1].caretaken
        await world.wait(await deadline(world) - world.now)
        assert (await world.table()).seats[first.id - 1].misses == misses
        await world.play(second, "draw")
    table = await world.table()
    assert table.seats[first.id - 1].offer and table.waiting.user == second.id
    await world.do(seats.come_back, first)
    await world.play(second, "draw")
    table = await world.table()
    assert table.waiting.user == first.id and not table.seats[first.id - 1].offer


async def test_a_move_wipes_out_earlier_misses(world):
    first, second = await world.start(ADA, BO, pace="3m")
    await world.wait(13 * MINUTE)
    await world.play(second, "draw")
    await world.play(first, "draw")
    assert (await world.table()).seats[first.id - 1].misses == 0


async def test_a_game_that_everyone_abandons_waits_a_while_for_them_and_then_finishes(world):
    await world.start(ADA, computers=2, pace="3m")
    await world.wait(HOUR)
    await world.do(seats.come_back, ADA)
    assert (await world.view_table(ADA)).deciding
    await world.wait(2 * HOUR)
    assert (await world.table()).status == "finished"


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("2026-06-01 10:00", "2026-06-03 16:00"),  # two nights of nine hours
        ("2026-03-28 11:00", "2026-03-30 16:00"),  # the clocks go forward: one night has eight
        ("2026-10-24 10:00", "2026-10-26 17:00"),  # the clocks go back: one night has ten
    ],
)
async def test_quiet_hours_stop_the_clock_by_local_time(world, start, end):
    world.now = utc(start)
    await world.restart()
    for who in (ADA, BO):
        await world.set_hours(who, "Berlin", "22-7")
    await world.start(ADA, BO, pace="12h")
    assert await deadline(world) == utc(end)
    await world.wait(utc(end) - world.now - 2)
    assert not await world.missed()
    await world.wait(2)
    assert await world.missed()


async def test_a_ping_in_quiet_hours_waits_for_the_morning(world):
    first, second = await world.start(ADA, BO)
    await world.set_hours(second, "Tokyo", "22-7")
    await world.wait(2 * HOUR)  # 23:00 in Tokyo
    await world.play(first, "draw")
    await world.wait(DAY)
    assert world.pings(second) == [(utc("2026-06-01 22:00"), "turn")]


async def test_a_delayed_ping_is_not_sent_to_someone_who_has_since_moved(world):
    first, second = await world.start(ADA, BO)
    await world.set_hours(second, "Tokyo", "22-7")
    await world.wait(2 * HOUR)
    await world.play(first, "draw")
    await world.play(second, "draw")
    await world.wait(DAY)
    assert world.pings(second) == []


async def test_someone_who_plays_in_their_quiet_hours_is_pinged_at_once(world):
    first, second = await world.start(ADA, BO, pace="12h")
    await world.set_hours(first, "UTC", "11-15")
    await world.play(first, "draw")
    await world.wait(MINUTE)
    await world.play(second, "draw")
    assert world.pings(first)[-1] == (world.now, "turn")


async def test_moving_quiet_hours_along_cannot_hold_the_clock_for_ever(world):
    first, _ = await world.start(ADA, BO, pace="12h")
    for hour in range(12, 12 + 90, 6):
        await world.set_hours(first, "UTC", f"{hour % 24}-{(hour + 12) % 24}")
        await world.wait(6 * HOUR)
    assert "ran out of time" in await world.log()


async def test_new_quiet_hours_do_not_give_back_time_that_is_spent(world):
    first, _ = await world.start(ADA, BO, pace="12h")
    await world.wait(30 * MINUTE)
    await world.set_hours(first, "UTC", "12-13")
    assert await deadline(world) == utc("2026-06-03 01:30")


async def test_neither_quiet_hours_nor_time_away_hold_up_a_live_game(world):
    first, second = await world.start(ADA, BO, pace="3m")
    await world.set_hours(second, "UTC", "11-22")
    await go_away(world, second, "2")
    await world.play(first, "draw")
    assert await deadline(world) == world.now + 13 * MINUTE
    assert world.pings(second)[-1] == (world.now, "turn")


async def test_time_away_stops_the_clock_and_coming_back_early_returns_the_rest(world):
    first, _ = await world.start(ADA, BO, pace="1d")
    await world.wait(HOUR)
    await go_away(world, first, "3 weeks")
    await world.wait(10 * DAY)
    await go_away(world, first, "off")
    assert await deadline(world) == world.now + 4 * DAY - HOUR
    with pytest.raises(Refusal, match="20 days left"):
        await go_away(world, first, "21")
    await go_away(world, first, "20")
    assert await deadline(world) == world.now + 24 * DAY - HOUR


async def test_a_pause_takes_everyone_and_stops_the_clock(world):
    first, second = await world.start(ADA, BO, pace="3m")
    assert not await world.do(votes.pause, first)
    assert await world.do(votes.pause, second)
    await world.wait(30 * DAY)
    with pytest.raises(Refusal, match="paused"):
        await world.play(first, "draw")
    await world.do(votes.resume, second)
    assert await deadline(world) == world.now + 13 * MINUTE
    assert world.pings(first)[-1] == (world.now, "turn")


async def test_the_clock_waits_for_a_board_that_cannot_be_posted(world):
    first, _ = await world.start(ADA, BO, pace="3m")
    world.failure = CannotPost("No permission.", lasting=True)
    world.posts.clear()
    await world.play(first, "draw")
    await world.wait(DAY)
    assert len(world.posts) < 15, "a refusal is not hammered"
    world.failure = None
    await world.wait((await world.table()).send_failure.retry_at - world.now)
    assert await deadline(world) == world.now + 13 * MINUTE
    assert not await world.missed()


async def test_a_click_that_loses_the_race_with_the_clock_changes_nothing(world):
    first, _ = await world.start(ADA, BO, pace="3m")
    version = (await world.table()).version
    await world.wait(13 * MINUTE)
    with pytest.raises(Stale):
        await world.play(first, "draw", version)


async def test_a_click_that_wins_the_race_with_the_clock_is_the_only_move(world):
    first, second = await world.start(ADA, BO, pace="3m")
    version = (await world.table()).version
    await world.wait(13 * MINUTE - 1)
    world.now += 5
    await world.play(first, "draw", version)
    async with world.club.change(world.id) as change:
        await act_on_time(change)
    table = await world.table()
    assert (table.version, table.waiting.user) == (version + 1, second.id)
    assert not await world.missed()


async def test_a_live_game_becomes_slow_by_consent(world):
    first, second = await world.start(ADA, BO, pace="3m")
    await world.do(votes.slow_down, first, PACES["1d"])
    assert (await world.table()).pace.kind == "live"
    await world.do(votes.slow_down, second, PACES["1d"])
    assert await deadline(world) == world.now + 4 * DAY
    with pytest.raises(Refusal, match="cannot become live"):
        await world.do(votes.slow_down, first, PACES["3m"])


async def test_an_untimed_game_nudges_once(world):
    first, _ = await world.start(ADA, BO)
    await world.wait(59 * DAY)
    assert (await world.table()).status == "running"
    assert [reason for _, reason in world.pings(first)] == ["turn", "silence"]


async def test_the_clock_runs_again_when_the_message_that_failed_is_no_longer_needed(world):
    first, second = await world.start(ADA, BO, pace="3m")
    world.failure = CannotPost("No permission.", lasting=True)
    await world.do(votes.replace, second, second.id, None)
    world.failure = None
    await world.do(seats.come_back, second)
    await world.wait(13 * MINUTE)
    assert f"**{first.name.shown}** ran out of time" in await world.log()


async def test_a_board_held_up_until_quiet_hours_does_not_ping_in_them(world):
    first, second = await world.start(ADA, BO)
    await world.set_hours(second, "UTC", "13-20")
    world.failure = CannotPost("Down.", lasting=False)
    await world.play(first, "draw")
    await world.wait(2 * HOUR)
    world.failure, world.posts = None, []
    await world.wait(DAY)
    assert world.pings(second) == [(utc("2026-06-01 20:00"), "turn")]


async def test_the_table_is_told_of_time_away(world):
    first, _ = await world.start(ADA, BO, pace="1d")
    await go_away(world, first, "2")
    assert f"is away until <t:{int(world.now) + 2 * DAY}:f>" in await world.log()
