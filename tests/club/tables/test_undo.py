import json

import pytest

from club.tables import votes
from club.tables.play import Stale, give_orders
from club.tables.records import record_of
from club.timing.pace import HOUR
from engine.errors import Refusal
from engine.ethnos.orders import Orders, give
from engine.ethnos.rules.actions import Take
from engine.games import GAMES
from tests.club.world import ADA, BO, CY, MANAGER
from tests.engine.ethnos.positions import position


@pytest.fixture
async def table(world):
    await world.start(ADA, BO, CY, pace="1d")
    hands = {1: "grey orc"}
    await world.arrange(position(3, hand="red elf", hands=hands, face_up="blue orc, green orc, red orc"))
    return world


async def test_a_take_is_undone_alone_while_nobody_has_acted(table):
    before = await table.stored()
    await table.play(ADA, "take blue orc")
    assert await table.do(votes.take_back, ADA)
    assert (await table.stored()).saved == before.saved
    assert "**Ada** took back 1 move" in await table.log()
    with pytest.raises(Stale):
        await table.play(ADA, "draw", before.table.version)


@pytest.mark.parametrize(
    "moves", [["draw"], ["band red elf"], ["take blue orc", "draw"], ["take blue orc", "band grey orc"]]
)
async def test_nothing_undoes_a_draw_or_a_shown_hand(table, moves):
    for who, move in zip((ADA, BO), moves, strict=False):
        await table.play(who, move)
    with pytest.raises(Refusal, match="None of your moves can be taken back"):
        await table.do(votes.take_back, ADA)


async def test_going_back_over_anothers_move_needs_only_their_consent(table):
    before = await table.stored()
    await table.play(ADA, "take blue orc")
    await table.play(BO, "take green orc")
    assert not await table.do(votes.take_back, ADA)
    number = (await table.table()).votes[0].number
    with pytest.raises(Refusal, match="not put to you"):
        await table.do(votes.answer, CY, number, True)
    assert await table.do(votes.answer, BO, number, True)
    assert (await table.stored()).saved == before.saved
    assert "took back 1 move, which also undid 1 move made since" in await table.log()


async def test_an_ordered_move_needs_consent_like_any_other(table):
    await table.do(give_orders, BO, lambda view: give(Orders(wants=("orc",)), view))
    await table.play(ADA, "take blue orc")
    assert (await table.table()).waiting.user == CY.id
    assert not await table.do(votes.take_back, ADA)


async def test_undoing_ones_own_ordered_move_withdraws_the_orders(table):
    await table.do(give_orders, ADA, lambda view: give(Orders(wants=("orc",)), view))
    await table.do(votes.take_back, ADA)
    assert (await table.view_table(ADA)).deciding


async def test_a_further_move_closes_the_question(table):
    await table.play(ADA, "take blue orc")
    await table.play(BO, "take green orc")
    await table.do(votes.take_back, ADA)
    number = (await table.table()).votes[0].number
    await table.play(CY, "draw")
    with pytest.raises(Refusal, match="closed"):
        await table.do(votes.answer, BO, number, True)


async def test_an_undo_buys_no_time(table):
    deadline = (await table.view_table()).deadline
    await table.wait(20 * HOUR)
    await table.play(ADA, "take blue orc")
    await table.do(votes.take_back, ADA)
    assert (await table.view_table()).deadline == deadline


async def test_the_record_leaves_undone_moves_out(table):
    await table.play(ADA, "take blue orc")
    await table.do(votes.take_back, ADA)
    await table.play(ADA, "take red orc")
    await table.do(votes.end, MANAGER)
    assert json.loads(await record_of(table.club, table.id))["moves"] == ["take red orc"]


async def test_an_undo_brings_back_orders_that_the_move_had_stopped(table):
    await table.do(give_orders, BO, lambda view: give(Orders(wants=("blue",), draw=False), view))
    await table.play(ADA, "take blue orc")
    await table.do(votes.take_back, ADA)
    await table.play(ADA, "take red orc")
    assert (await table.view_table(BO)).view.hand == ("grey orc", "blue orc")


async def test_a_move_that_the_computer_made_for_a_late_player_is_not_theirs_to_undo(table, monkeypatch):
    monkeypatch.setattr(GAMES["ethnos"], "choose", lambda *_: Take("red orc"))
    await table.play(ADA, "take blue orc")
    await table.wait(4 * 24 * HOUR)
    with pytest.raises(Refusal, match="None of your moves can be taken back"):
        await table.do(votes.take_back, BO)
