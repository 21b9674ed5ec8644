"""A season posts in its own language, and answers each person in theirs."""

import re
from typing import get_args

import pytest

from club.leagues.league import changing
from club.leagues.notices import TERM_NAMES, Act, Deed
from club.leagues.terms import Terms
from cogs.leagues.acts import act_text
from cogs.leagues.disputes import read_places
from cogs.leagues.reports import read_numbers
from cogs.leagues.wording import placed
from engine.language import LANGUAGES
from tests.cogs.leagues.seasons import die_after_making_a_thread, league_of, publish, sign_up
from tests.cogs.server import labels, text_of
from tests.translations import FILLER, stretched, translated


@pytest.fixture(autouse=True)
def stretched_german(monkeypatch):
    monkeypatch.setattr(LANGUAGES["de"], "catalogue", stretched().catalogue)


def english_in(text):
    """Any words besides filler, commands, names, and the German that Babel supplies."""
    rest = re.sub(r"`[^`]*`|<[^>]*>|\b(?:Ethnos|Ada|Bo|Manager|und|Tage?|Stunden?|Minuten?)\b", " ", text)
    return {word for word in re.findall("[A-Za-z]{2,}", rest) if not FILLER.startswith(word)}


async def test_a_season_and_its_tables_keep_their_creators_language(server):
    await server.say(server.manager, "settings", language="de")
    await server.say(server.manager, "league create", game="ethnos", table_size=2, rounds=1)
    for player in (server.ada, server.bo):
        assert "You are signed up" in (await server.say(player, "league join")).content
    preview = await server.say(server.manager, "league seating")
    await server.click(server.manager, preview, labels(preview)[0])
    league = await league_of(server)
    (thread,), (fixture,) = server.channel.threads, league.season.fixtures
    posted = [text for message in server.messages() for text in (text_of(message), *labels(message))]
    assert not english_in("\n".join([text_of(preview), thread.name, *posted]))
    assert (await server.club.table(fixture.table)).language == "de"
    for command in ("status", "tables", "standings", "audit"):
        assert not english_in(text_of(await server.say(server.manager, f"league {command}")))
    assert "Round 1, table 1" in text_of(await server.say(server.ada, "league tables"))
    flagged = await server.say(server.ada, "league flag", reason="Why", game=league.label(fixture))
    assert "Round 1, table 1 is flagged" in flagged.content
    assert not english_in("\n".join(act_text(league, Act(0, None, deed)) for deed in get_args(Deed)))


async def test_a_place_that_ends_in_a_full_stop_begins_no_list(server, monkeypatch):
    await server.say(server.manager, "settings", language="de")
    await server.say(server.manager, "league create", game="ethnos")
    await server.say(server.ada, "league join")
    monkeypatch.setattr(LANGUAGES["de"], "catalogue", translated("de", {"{number}th": "{number}."}).catalogue)
    assert placed(await league_of(server), 2, server.ada.id) == r"2\. **Ada**"


async def test_an_edit_is_logged_for_any_language_and_the_first_releases_still_shows(server):
    await sign_up(server, [])
    await server.say(server.manager, "league edit", table_size=3, name="Bo")
    assert "season's name and table size." in text_of(await server.say(server.manager, "league audit"))
    await server.say(server.manager, "settings", language="de")
    assert not english_in(text_of(await server.say(server.manager, "league audit")))
    assert set(TERM_NAMES) >= set(Terms.__struct_fields__) - {"game", "stock", "first_edition"}
    released = Act(0, server.manager.id, "edited", reason="name, most players")
    assert act_text(await league_of(server), released).endswith("season's name and most players.")


@pytest.mark.parametrize("first_release", [False, True])
async def test_a_thread_is_found_after_a_crash_though_the_language_has_changed(
    server, monkeypatch, first_release
):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    die_after_making_a_thread(monkeypatch, 1)
    season = (await publish(server)).season
    assert season.fixtures[0].thread is None
    monkeypatch.setattr(server.club, "on_season", [])  # nothing carries on until the restart
    async with changing(server.club, season.id) as change:
        change.season.language = "de"
        if first_release:
            change.season.fixtures[0].asked_name = ""
        else:
            change.season.name = "Renamed"
    await server.restart()
    (thread,), (fixture,) = server.channel.threads, (await league_of(server)).season.fixtures
    assert fixture.thread == thread.id and fixture.table


def test_a_forms_lines_are_read_by_their_numbers_in_any_language():
    assert read_numbers("Ada (2) (Platz 1): 92\nBo (2. Sitz): 7") == [92, 7]
    assert read_places("1 Bo (siège 2)\n2 Ada (siège 1)") == [2, 1]
