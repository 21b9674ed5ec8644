"""Someone who has turned link previews off sees a message's content and controls, and no embed."""

import pytest

from club.tables.names import LONGEST
from tests.cogs.server import labels


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_a_lobbys_options_and_its_rules_are_plain_text(server, game):
    lobby = await server.say(server.ada, f"{game} new")
    seen = await server.view_table()
    assert seen.presenter.options_text(seen.options).splitlines()[-1][-20:] in lobby.content
    rules = await server.say(server.ada, "rules")
    assert len(rules.content) > 200 and not rules.embeds


async def test_games_is_plain_text_however_long_the_tables_names(server):
    for number in range(14):
        channel = server.guild.create_text_channel(f"table-{number}")
        await server.env.advance_time(60)
        await server.say(server.ada, "ethnos new", channel)
        await server.say(server.ada, "game name", channel, name=f"{number} ".ljust(LONGEST, "_"))
    page = await server.say(server.ada, "games")
    listed = page.content.count("In the lobby")
    while "Next" in labels(page):
        assert not page.embeds
        page = await server.click(server.ada, page, "Next")
        listed += page.content.count("In the lobby")
    assert listed == 14 and not page.embeds


async def test_a_table_too_long_for_a_message_is_one_tap_away_and_the_panel_stays(server):
    await server.say(server.ada, "settings", text_mode=True)
    await server.start(server.ada, game="ethos", computers=5)
    panel = await server.say(server.ada, "hand")
    before, hidden = panel.content, panel.embeds[0].description
    await server.restart()
    result = await server.ada.click(panel, label="Show as text")
    sent = [result.response, *result.followups]
    assert "\n".join(message.content for message in sent).split() == hidden.split()
    assert all(message.ephemeral and not message.embeds for message in sent) and panel.content == before
