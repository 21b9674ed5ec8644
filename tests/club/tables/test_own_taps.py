"""Nobody is pinged about what their own tap has just brought about, and everybody about the rest."""

from club.tables import votes
from club.tables.change import Change
from club.tables.play import play
from club.timing.pace import MINUTE
from tests.club.world import ADA, BO
from tests.engine.ethnos.positions import position


async def test_against_the_computer_no_turn_brings_a_ping(world):
    await world.start(ADA, computers=2)
    await world.play(ADA, "draw")
    assert (await world.view_table(ADA)).deciding and world.pings(ADA) == []


async def test_a_rival_who_answers_at_once_brings_a_ping(world):
    first, second = await world.start(ADA, BO)
    await world.play(first, "draw")
    world.posts.clear()
    await world.play(second, "draw")
    assert world.pings(first) == [(world.now, "turn")]


async def test_a_turn_that_comes_back_late_brings_a_ping(world):
    await world.start(ADA, computers=1)
    async with world.club.change(world.id, ADA) as change:
        play(change, ADA, lambda view: change.game.parse("draw", view))
    world.now += 2 * MINUTE
    await world.wait(0)
    assert world.pings(ADA) == [(world.now, "turn")]


async def test_a_board_that_a_crash_held_up_brings_a_ping(world):
    await world.start(ADA, computers=1)
    async with world.club.change(world.id, ADA) as change:
        play(change, ADA, lambda view: change.game.parse("draw", view))
    await world.runner.catch_up(world.id)
    await world.restart(down_for=5)
    await world.wait(0)
    assert world.pings(ADA) == [(world.now, "turn")]


async def test_a_tap_that_did_not_cause_the_turn_does_not_cost_its_ping(world):
    _, second = await world.start(ADA, BO, pace="3m")
    await world.wait(13 * MINUTE - 5)
    await world.do(Change.player, second)
    await world.wait(5)
    assert world.pings(second)[-1] == (world.now, "turn")


async def test_an_undo_that_a_rival_agrees_to_brings_a_ping(world):
    await world.start(ADA, BO)
    await world.arrange(position(face_up="red orc, blue orc, green orc"))
    await world.play(ADA, "take red orc")
    await world.play(BO, "take blue orc")
    await world.do(votes.take_back, BO)
    await world.play(BO, "take green orc")
    await world.play(ADA, "take blue orc")
    await world.do(votes.take_back, BO)
    world.posts.clear()
    await world.do(votes.answer, ADA, (await world.table()).votes[0].number, True)
    assert world.pings(BO) == [(world.now, "turn")]
