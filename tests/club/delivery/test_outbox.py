"""Boards that go out while the table moves on."""

from club.delivery.notifications import Redraw
from club.delivery.outbox import Outbox, Sent
from club.store import outbox
from tests.club.world import ADA, BO
from tests.engine.ethnos.positions import position


async def test_a_turn_whose_board_went_out_during_a_computers_reaction_gets_another(world):
    await world.start(ADA, BO, pace="1d")
    await world.arrange(position(players=2, hand="red elf, red orc, blue orc, blue troll, green troll"))

    async def edit(delivery):
        assert delivery.notification == Redraw()
        return Sent(delivery.seen.table.entries, delivery.seen.table.posted)

    async with world.club.change(world.id, ADA) as change:
        change.table.handover.shown, change.table.handover.ping = False, True  # as that board leaves it
        view = change.game.view(change.state, 0)
        change.move(0, change.game.parse("band red elf, red orc", view), "player")
    async with world.club.database.read() as sql:
        due = await outbox.pending(sql, world.id)
    world.posts.clear()
    await Outbox(world.club, edit).deliver(await world.table(), due)
    await world.wait(0)
    assert (await world.table()).waiting.since == world.now, "the clock runs"
    assert world.pings(ADA) == [(world.now, "turn")]
