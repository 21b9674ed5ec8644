from benchmarks.slow_play import measure
from club.tables.play import give_orders
from engine.ethnos.orders import Orders, give
from tests.club.world import ADA, BO
from tests.engine.ethnos.positions import position


async def order(world, who, **fields):
    await world.do(give_orders, who, lambda view: give(Orders(**fields), view))


async def test_orders_move_without_a_ping_and_their_end_brings_an_ordinary_one(world):
    await world.start(ADA, BO)
    await world.arrange(position(face_up="red orc"))
    await order(world, BO, turns=1)
    world.posts.clear()
    await world.play(ADA, "draw")
    assert world.pings(BO) == [] and (await world.view_table(ADA)).deciding
    await world.play(ADA, "draw")
    assert world.pings(BO) == [(world.now, "turn")]
    assert str((await world.view_table(BO)).own.stopped) == "They ran for the turns that you set."
    assert not hasattr((await world.view_table(ADA)).table.seats[1], "stopped")


async def test_nobody_else_sees_orders_or_can_tell_their_moves_from_tapped_ones(world):
    told = []
    for channel, ordered in enumerate((True, False)):
        await world.start(ADA, BO, channel=channel)
        await world.arrange(position(face_up="red orc, blue orc"))
        if ordered:
            await order(world, ADA, wants=("red",))
            assert not hasattr((await world.view_table(BO)).table.seats[0], "orders")
        else:
            await world.play(ADA, "take red orc")
        told.append(await world.club.history(await world.view_table(BO)))
    assert told[0] == told[1]


async def test_orders_cut_a_slow_game_to_a_third():
    medians = await measure(1)
    for figure in ("days", "moving_visits"):
        plain, ordered = medians[figure]
        assert ordered <= plain / 3
