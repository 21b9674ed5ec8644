"""People who read different languages, at one table."""

import pytest

from tests.languages.reader import EVERYONE, Reader, stretch_languages
from tests.render.legibility import recorded  # noqa: F401
from tests.transcripts.scripts import play

pytestmark = pytest.mark.usefixtures("recorded")


@pytest.fixture
def t(server, monkeypatch):
    stretch_languages(monkeypatch)
    locales = {server.ada.id: "de", server.bo.id: "fr", server.cy.id: "fr", server.di.id: "de"}
    return Reader(server, monkeypatch, locales)


async def check_languages(t, codes):
    t.check_languages(codes, [(await t.server.club.view_table(1)).table.name, "Español"])


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_each_reads_their_own_language_and_the_table_posts_in_its_hosts(server, t, game):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    await t.say(bo, "settings", dm="turn")
    assert (await server.club.person(bo.id)).lang.code == "fr", "though Bo has never played"
    await t.say(di, "settings", dm="digest", language="es")  # which comes before Discord's
    lobby = await t.say(ada, f"{game} new", pace="3d")
    await t.press(bo, lobby, "join")
    await t.press(di, lobby, "join")
    await t.press(ada, lobby, "start")

    # Each asks in turn for the same position, which is what a cache would hold. The others' moves then
    # redraw their panels.
    for member in (bo, di, ada):
        await t.say(member, "hand")
    for member in (cy, ada, di):
        await t.say(member, "board")
        await t.say(member, "board", text=True)
        await t.press(member, server.board(), "help")
    await play(t, [ada, bo, di], 4)
    for member in (cy, bo):
        await t.say(member, "game log")
    while await server.decider(ada, bo):
        await play(t, [ada, bo], 1)
    await t.wait(25)  # for Di's digest

    assert t.direct[bo.id] and t.direct[di.id]
    assert all(t.drawn[who] for who in (EVERYONE, ada.id, bo.id, cy.id, di.id))
    await check_languages(t, {EVERYONE: "de", ada.id: "de", bo.id: "fr", cy.id: "fr", di.id: "es"})


async def test_a_seat_taken_from_another_channel_is_confirmed_in_the_players_language(server, t):
    await t.say(server.ada, "play", game="ethos", players=3)
    seated = await t.say(server.bo, "play", server.guild.create_text_channel("elsewhere"), game="ethos")
    await t.press(server.bo, seated, "ethos-decks")
    await check_languages(t, {server.bo.id: "fr"})


async def test_a_direct_message_is_in_the_language_that_was_last_seen(server, t):
    ada, bo = server.ada, server.bo
    await t.say(ada, "ethnos new", pace="3d")
    await t.press(bo, t.newest("join"), "join")
    await t.press(ada, t.newest("start"), "start")
    first, second = await server.by_turn(ada, bo)
    await t.say(first, "settings", dm="turn")
    t.locales[first.id] = "es-ES"
    t.direct[first.id].clear()
    await t.say(first, "move", text="draw")
    await t.say(second, "move", text="draw")
    await t.wait(1)
    t.shown[first.id], t.drawn[first.id] = t.direct[first.id], set()
    await check_languages(t, {first.id: "es"})
