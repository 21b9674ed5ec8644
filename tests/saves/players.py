"""The people in the saves, and how they play."""

from functools import partial

from club.people.person import Member
from club.tables.play import play
from engine.players import Name

PEOPLE = [Member(2**60 + seat, 1, Name(f"Player {seat + 1}", f"player{seat + 1}")) for seat in range(6)]
BY_ID = {who.id: who for who in PEOPLE}


def easily(rng, change, view):
    return change.game.choose(view, "easy", rng)


async def play_on(world, table_id, choose, until=lambda change: False):
    """People move by `choose(change, view)`, and the runner does the rest. False if the game ends first."""
    world.id = table_id
    await world.wait(0)
    while (table := await world.table()).open:
        assert table.waiting, f"Table {table_id} is stuck"
        async with world.club.change(table_id) as change:
            while waiting := change.table.waiting:
                if until(change):
                    return True
                play(change, BY_ID[waiting.user], partial(choose, change))
        await world.wait(0)
    return False
