import json

import pytest

from club.people.settings import changing_person, set_away
from club.tables import seats, votes
from club.tables.records import record_of
from club.timing.pace import DAY
from engine.errors import Refusal
from engine.language import ENGLISH
from engine.record import read_record
from tests.club.world import ADA, BO, CY, DI, MANAGER, utc


async def test_a_resigner_places_last_and_the_computer_plays_the_seat_on(world):
    first, second, third = await world.start(ADA, BO, CY)
    await world.do(seats.resign, first)
    assert (await world.table()).waiting.user == second.id
    with pytest.raises(Refusal, match="not playing"):
        await world.play(first, "draw")
    assert (await world.view_table(first)).view.hand == ()
    await world.do(seats.resign, third)
    table = await world.table()
    assert [table.result.places[who.id - 1] for who in (first, second, third)] == [3, 1, 2]
    record = await record_of(world.club, world.id)
    list(read_record(record).play())
    assert json.loads(record)["resigned"] == [first.id - 1, third.id - 1]


async def test_the_record_is_withheld_while_the_game_runs(world):
    await world.start(ADA, BO)
    with pytest.raises(Refusal):
        await record_of(world.club, world.id)


async def test_ending_takes_every_player(world):
    await world.start(ADA, BO, CY)
    with pytest.raises(Refusal, match="all of its players"):
        await world.do(votes.end, DI)
    assert [await world.do(votes.end, who) for who in (ADA, BO, CY)] == [False, False, True]
    table = await world.table()
    assert (table.status, table.result) == ("ended", None)


async def test_a_manager_ends_a_game_alone_and_is_named(world):
    await world.start(ADA, BO)
    assert await world.do(votes.end, MANAGER)
    assert "**Manager** ended" in await world.log()


async def test_one_refusal_closes_a_question(world):
    await world.start(ADA, BO, CY)
    await world.do(votes.end, ADA)
    number = (await world.table()).votes[0].number
    await world.do(votes.answer, BO, number, False)
    with pytest.raises(Refusal, match="closed"):
        await world.do(votes.answer, CY, number, True)


async def test_a_handed_over_seat_stays_its_holders_until_the_substitute_accepts(world):
    first, second = await world.start(ADA, BO)
    await world.do(votes.replace, first, first.id, CY.id)
    await world.play(first, "draw")
    with pytest.raises(Refusal, match="offered to"):
        await world.do(seats.take_seat, DI, first.id - 1)
    began = world.now
    await world.wait(DAY)
    await world.do(seats.take_seat, CY, first.id - 1)
    await world.play(second, "draw")
    await world.play(CY, "draw")
    holders = (await world.table()).seats[first.id - 1].holders
    assert [(held.user, held.since) for held in holders] == [(first.id, began), (CY.id, began + DAY)]
    log = await world.log()
    assert f"**{first.name.shown}** drew" in log and "**Cy** drew" in log
    assert (await world.view_table(first)).view.hand == ()


async def test_nobody_takes_a_second_seat(world):
    await world.start(ADA, BO)
    await world.do(votes.replace, ADA, ADA.id, None)
    with pytest.raises(Refusal, match="second"):
        await world.do(seats.take_seat, BO, 0)
    await world.do(seats.take_seat, CY, 0)
    await world.do(votes.replace, BO, BO.id, None)
    with pytest.raises(Refusal, match="second"):
        await world.do(seats.take_seat, ADA, 1)


async def test_the_others_can_replace_a_seat_after_a_weeks_silence(world):
    first, second, third = await world.start(ADA, BO, CY)
    await world.wait(6 * DAY)
    with pytest.raises(Refusal, match="in 1 day"):
        await world.do(votes.replace, second, first.id, None)
    await world.wait(DAY)
    with pytest.raises(Refusal, match="not waiting for"):
        await world.do(votes.replace, second, third.id, None)
    assert [await world.do(votes.replace, who, first.id, None) for who in (second, third)] == [False, True]
    assert (await world.table()).waiting.user == second.id
    await world.do(seats.take_seat, DI, first.id - 1)
    with pytest.raises(Refusal, match="not playing"):
        await world.do(seats.come_back, first)


async def test_a_silent_player_who_moves_closes_the_vote_on_their_seat(world):
    first, second, _ = await world.start(ADA, BO, CY)
    await world.wait(7 * DAY)
    await world.do(votes.replace, second, first.id, None)
    await world.play(first, "draw")
    assert (await world.table()).votes == []


async def test_two_silent_players_cannot_hold_a_game_for_ever(world):
    first, second, third = await world.start(ADA, BO, CY)
    await world.wait(7 * DAY)
    await world.do(votes.replace, third, first.id, None)
    await world.wait(3 * DAY)
    assert (await world.table()).waiting.user == second.id


async def test_any_other_question_lapses_unanswered(world):
    await world.start(ADA, BO, CY)
    for who in (ADA, CY):
        await world.do(votes.end, who)
    await world.wait(3 * DAY)
    await world.do(seats.resign, BO)
    table = await world.table()
    assert (table.status, table.votes) == ("running", [])


async def test_time_away_is_not_silence(world):
    first, second = await world.start(ADA, BO)
    async with changing_person(world.club, first.id) as person:
        set_away(person, "2 weeks", world.now, ENGLISH)
    await world.wait(20 * DAY)
    with pytest.raises(Refusal, match="in 1 day"):
        await world.do(votes.replace, second, first.id, None)


async def test_manage_server_gives_no_power_over_ones_own_opponent(world):
    await world.start(MANAGER, BO, pace="1d")
    with pytest.raises(Refusal, match="has a clock"):
        await world.do(votes.replace, MANAGER, BO.id, None)


async def test_an_opponent_cannot_redirect_an_offer(world):
    await world.start(ADA, BO)
    await world.do(votes.replace, MANAGER, ADA.id, CY.id)
    with pytest.raises(Refusal, match="already offered"):
        await world.do(votes.replace, BO, ADA.id, DI.id)


async def test_an_offer_to_a_sleeper_pings_them_when_they_wake(world):
    await world.set_hours(CY, "UTC", "11-15")
    await world.start(ADA, BO)
    await world.do(votes.replace, ADA, ADA.id, CY.id)
    await world.wait(DAY)
    assert world.pings(CY) == [(utc("2026-06-01 15:00"), "offer")]
