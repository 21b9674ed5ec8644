"""Choosing a language, for oneself and for a server."""

import pytest

from engine.language import LANGUAGES
from tests.cogs.server import labels
from tests.translations import translated

GERMAN = {
    "**Language:** {choice}": "**Sprache:** {choice}",
    "The game has not started yet. Its host starts it from the lobby.": "Das Spiel hat noch nicht begonnen.",
    "{adjective} {noun}": "{noun}, {adjective}",
    "Clocks": "Uhren",
    "Rated games": "Uhren",
    "Undo": "Zurücknehmen",
    "Take back": "Rückgängig",
}


@pytest.fixture(autouse=True)
def german(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "de", translated("de", GERMAN))


async def test_a_persons_language_is_confirmed_in_it_and_can_be_given_up(server):
    ada = server.ada
    await server.say(server.bo, "ethnos new")
    assert "**Sprache:** Deutsch" in (await server.say(ada, "settings", language="de")).content
    assert "noch nicht begonnen" in (await server.say(ada, "game resign")).content
    assert "not started yet" in (await server.say(server.bo, "game resign")).content
    await server.say(ada, "away", length="5 Tage")
    assert (await server.club.person(ada.id)).away
    assert "**Language:** As Discord" in (await server.say(ada, "settings", language="discord")).content


async def test_a_language_given_with_an_unclear_setting_waits_for_the_answer(server):
    asked = await server.say(server.ada, "settings", timezone="Birmingham", language="de")
    assert (await server.club.person(server.ada.id)).language is None
    await server.click(server.ada, asked, labels(asked)[0])
    assert "**Sprache:** Deutsch" in asked.content


async def test_a_servers_language_is_its_managers_to_choose_and_names_its_tables(server):
    assert "Only someone with" in (await server.say(server.ada, "setup", language="de")).content
    assert "**Sprache:** Deutsch" in (await server.say(server.manager, "setup", language="de")).content
    assert "**Language:** Deutsch" in (await server.say(server.ada, "setup")).content
    await server.say(server.ada, "ethnos new")
    assert (await server.view_table()).table.name == "Lantern, Merry"
    assert "whoever opens the table" in (await server.say(server.manager, "setup", language="host")).content


async def test_rules_are_offered_in_the_readers_language_and_known_by_their_english_titles(server):
    ada = server.ada
    await server.say(ada, "settings", language="de")
    first, *_ = await ada.autocomplete(server.channel, "rules", "topic", "ruckgang")
    assert (first["name"], first["value"]) == ("Rückgängig · Zurücknehmen", "Undo")
    for topic in (first["name"], "Undo", "zurücknehmen", "take back"):
        assert (await server.say(ada, "rules", topic=topic)).content.startswith("**Zurücknehmen**")
    # Two topics that a translator gave one title.
    clocks = await server.say(ada, "rules", topic="Uhr")
    assert "**pace**" in clocks.content
    await server.click(ada, clocks, "Uhren")
    assert "**casual**" in clocks.content
