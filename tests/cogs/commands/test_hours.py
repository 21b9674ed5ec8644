"""/settings and /away ask about what could mean two things."""

from zoneinfo import ZoneInfo

from tests.cogs.server import labels


async def test_each_question_is_asked_in_turn_and_nothing_given_is_lost(server):
    ada = server.ada
    asked = await server.say(ada, "settings", timezone="Birmingham", quiet_hours="11", text_mode=True)
    assert [label.split(" · ")[0] for label in labels(asked)] == ["Europe/London", "America/Chicago"]
    assert (await server.club.person(ada.id)).zone is None
    asked = await server.click(ada, asked, labels(asked)[1])
    shown = await server.click(ada, asked, "23:00–07:00")
    person = await server.club.person(ada.id)
    assert (person.zone, person.quiet, person.text_mode) == ("America/Chicago", (1380, 420), True)
    there = server.env.now().astimezone(ZoneInfo("America/Chicago"))
    assert f"`America/Chicago`, where it is now {there:%a %H}:" in shown.content


async def test_a_misspelt_place_is_one_tap_from_right(server):
    asked = await server.say(server.ada, "settings", timezone="Amsterdma")
    await server.click(server.ada, asked, labels(asked)[0])
    assert (await server.club.person(server.ada.id)).zone == "Europe/Amsterdam"


async def test_away_asks_whether_a_number_is_a_length_or_a_date(server):
    asked = await server.say(server.ada, "away", length="5.1")
    assert len(labels(asked)) == 3 and not (await server.club.person(server.ada.id)).away
    await server.click(server.ada, asked, "5.1 days")
    ((start, end),) = (await server.club.person(server.ada.id)).away
    assert round(end - start) == round(5.1 * 86400)


async def test_the_whole_allowance_can_be_taken(server):
    assert "used all" in (await server.say(server.ada, "away", length="a month")).content
