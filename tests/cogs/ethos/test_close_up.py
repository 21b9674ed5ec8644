"""Turning the pages of a close-up."""

from tests.cogs.ethos.player import choose
from tests.cogs.ethos.test_turn import arrange
from tests.cogs.server import labels
from tests.engine.ethos.position import duel


async def test_a_crowded_close_up_turns_its_pages_and_keeps_its_page_while_a_card_is_read(server):
    await server.start(server.ada, server.bo, game="ethos")
    position = duel("Mage", "Soldier")
    for boost in range(1, 21):
        position.put("Soldier", boost=boost)
    await arrange(server, position)
    view = await server.click(server.cy, server.board(), "Close-up")
    assert "Next" in labels(view) and "Back" not in labels(view)
    await server.click(server.cy, view, "Next")
    await choose(server, server.cy, view, "Read a card", "Mage")
    assert "page 2 of" in view.attachments[0].description and "Back" in labels(view)
