"""/rules and How to play, as a newcomer meets them."""

import pytest

from tests.cogs.server import labels


async def test_an_unknown_word_gets_the_nearest_topics_as_buttons(server):
    await server.say(server.ada, "ethnos new", rules="published")
    asked = await server.say(server.cy, "rules", topic="pilage")
    assert "no rule about “pilage”" in asked.content and labels(asked)[0] == "Hordes"
    await server.click(server.cy, asked, "Hordes")
    assert asked.content.startswith("## Hordes (published rules)")


async def test_a_word_of_the_other_game_is_offered_under_its_name(server):
    await server.say(server.ada, "ethnos new")
    asked = await server.say(server.cy, "rules", topic="mana")
    await server.click(server.cy, asked, "Mana (Ethos)")
    assert "A **resource**" in asked.content


async def test_a_computer_levels_name_leads_to_the_computer_players(server):
    for level in ("novice", "beginner+", "fair", "skilled"):
        assert "Computer players" in (await server.say(server.cy, "rules", topic=level)).content


async def test_away_from_a_table_a_word_of_both_games_is_asked_about(server):
    assert labels(await server.say(server.cy, "rules", topic="win")) == [
        "Winning (Ethnos)",
        "Winning (Ethos)",
    ]
    assert "Conquest" in (await server.say(server.cy, "rules", topic="Winning (Ethos)")).content
    assert (await server.say(server.cy, "rules", topic="Rhea · Kingdoms (Ethnos)")).content.startswith(
        "## King"
    )


@pytest.mark.parametrize(
    ("game", "options", "taught"),
    [
        (
            "ethnos",
            {"rules": "published", "tribes": "orcs"},
            ["(published rules)", "pillage", "Keep collecting"],
        ),
        ("ethos", {"mode": "points", "points": 17}, ["first to 17 points", "Best answer"]),
    ],
)
async def test_how_to_play_teaches_the_lobbys_game_and_standing_orders(server, game, options, taught):
    await server.say(server.ada, f"{game} new", **options)
    page, lessons = await server.click(server.cy, server.latest("Start"), "How to play"), ""
    while "Next" in labels(page):
        lessons += page.content
        await server.click(server.cy, page, "Next")
    assert all(words in lessons for words in [*taught, "## Standing orders"])
