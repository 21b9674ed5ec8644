"""The buttons that stay longest in channels, by the very ids that releases have posted. Never change one."""

from cogs.leagues import standings
from tests.cogs.leagues.seasons import league_of, publish, resign, thread_of
from tests.cogs.server import answer, components, text_of


def ids(message):
    return {item["custom_id"] for item in components(message)}


async def press(member, message, custom_id):
    return answer(await member.click(message, custom_id=custom_id))


async def test_a_lobbys_and_an_ethnos_boards_ids_never_change(server):
    ada, bo = server.ada, server.bo
    await server.say(ada, "ethnos new")
    assert ids(server.latest()) >= {
        *("join|1", "leave|1", "computer|1", "start|1"),
        *("options|1", "seats|1", "help|1|ethnos|0", "cancel|1"),
    }
    await press(bo, server.latest("Join"), "join|1")
    await press(ada, server.latest("Join"), "start|1")
    board = server.board()
    assert ids(board) >= {"move|1|1|draw", "move|1|1|menu 0", "ethnos-bands|1", "panel|1", "help|1|ethnos|0"}
    assert "Ethnos: the idea" in text_of(await press(ada, board, "help|1|ethnos|0"))
    assert "You drew" in text_of(await press(await server.decider(ada, bo), board, "move|1|1|draw"))


async def test_an_ethos_boards_ids_never_change(server):
    await server.start(server.ada, server.bo, game="ethos")
    assert ids(server.board()) >= {"panel|1", "ethos-look|1|-1", "help|1|ethos|0"}
    assert (await press(server.ada, server.board(), "ethos-look|1|-1")).attachments


async def test_a_league_cards_a_results_and_the_standings_ids_never_change(server, monkeypatch):
    ada, bo = server.ada, server.bo
    await server.say(server.manager, "league create", game="ethnos", table_size=2, rounds=1)
    assert ids(server.latest("Join")) >= {"league-join|0|1", "league-leave|0|1", "league-players|0|1"}
    for member in (ada, bo):
        await press(member, server.latest("Join"), "league-join|0|1")
    await publish(server)
    card = server.latest("Standings")
    assert ids(card) >= {"league-tables|0|1", "league-standings|0|1"}
    assert "Your games" in text_of(await press(ada, card, "league-tables|0|1"))

    (fixture,) = (await league_of(server)).season.fixtures
    await resign(server, fixture, bo)
    posted = set().union(*map(ids, server.messages(thread_of(server, fixture))))
    assert posted >= {"game-review|1", "replay|1|0", "record|1", "league-ask-flag|0|1|1"}

    monkeypatch.setattr(standings, "PAGE", 1)
    first = await press(bo, card, "league-standings|0|1")
    assert ids(first) >= {"league-standings|0|1|1|1", "league-standings|0|1|1|1|own"}
    assert "Page 2 of 2" in text_of(await press(bo, first, "league-standings|0|1|1|1"))
