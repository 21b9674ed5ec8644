"""A typed move is played at once, shown first or asked about."""

import pytest

from engine.language import LANGUAGES
from tests.cogs.server import labels, text_of
from tests.engine.ethnos.positions import position
from tests.engine.typed_languages import GERMAN


async def duel(server, hand):
    await server.start(server.ada, server.bo)
    await server.arrange(position(hand=hand, hands={1: "grey dwarf"}, face_up="green elf"))


async def bands(server):
    return [band.cards for band in (await server.view_table()).view.board.bands[0]]


async def test_a_move_in_full_is_played_at_once(server):
    await duel(server, "2 red elf, blue elf")
    await server.say(server.ada, "move", text="Band 2 red elf’s")
    assert await bands(server) == [("red elf", "red elf")]


@pytest.mark.parametrize(
    ("hand", "typed", "size"),
    [
        ("2 red orc, blue elf", "2 red orcs", 2),
        ("5 purple halfling, 5 orange halfling", "b 5 pur half, 5 ora half", 10),
    ],
)
async def test_a_loose_move_is_shown_first_and_its_button_outlives_a_restart(server, hand, typed, size):
    await duel(server, hand)
    shown = await server.say(server.ada, "move", text=typed)
    assert "Nothing is played yet" in text_of(shown) and "Glory" in text_of(shown)
    assert await bands(server) == []
    await server.restart()
    await server.click(server.ada, shown, "Play it")
    assert list(map(len, await bands(server))) == [size]


async def test_two_readings_get_a_button_each(server):
    await duel(server, "2 red orc, blue elf")
    asked = await server.say(server.ada, "ethnos band", cards="red orcs")
    assert len(labels(asked)) == 3 and await bands(server) == []
    await server.click(server.ada, asked, labels(asked)[1])
    assert await bands(server) == [("red orc",)]


async def test_orders_with_two_readings_get_a_button_each(server):
    await duel(server, "red orc, blue elf")
    asked = await server.say(server.ada, "orders", want="red or blue elves", turns=2)
    assert labels(asked) == ["red elf, blue elf", "red, blue elf"]
    shown = await server.click(server.ada, asked, "red elf, blue elf")
    assert "Red Elf" in text_of(shown) and "Give these orders" in labels(shown)


async def test_a_shortened_ethos_move_is_shown_first_too(server):
    await server.start(server.ada, server.bo, game="ethos", mulligan=True)
    player = await server.decider(server.ada, server.bo)
    before = (await server.view_table()).table.version
    shown = await server.say(player, "move", text="mull")
    assert "Mulligan" in text_of(shown) and (await server.view_table()).table.version == before
    await server.click(player, shown, "Play it")
    assert (await server.view_table()).table.version > before


async def offered(server, *typed):
    return [choice["name"] for choice in await server.ada.autocomplete(server.channel, *typed)]


async def test_moves_suggestions_and_orders_are_in_the_players_language(server, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "de", GERMAN)
    await duel(server, "2 red elf, blue elf")
    ada, bo = server.ada, server.bo
    for player in (ada, bo):
        await server.say(player, "settings", language="de")
    await server.say(bo, "orders", want="grüne Elfen, sonst Zwerge")
    panel = await server.say(bo, "hand")
    assert "Take Grüner Elf, else Zwerge;" in text_of(panel)
    assert await offered(server, "ethnos new", "tribes", "Elfen, zau") == ["Elfen, Zauberer"]
    assert await offered(server, "ethnos recruit", "card", "gru") == ["Grüner Elf"]
    assert await offered(server, "move", "text", "nimm") == ["nimm Grüner Elf"]
    cards, *_ = await offered(server, "ethnos band", "cards", "2 rote Elfen")
    assert cards == "Roter Elf ×2"
    await server.say(ada, "ethnos band", cards=cards)
    assert await bands(server) == [("red elf", "red elf")]
