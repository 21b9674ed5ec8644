from tests.cogs.server import DAY, labels, text_of


async def test_the_warning_of_an_abandoned_game_has_a_button_that_keeps_it(server):
    await server.start(server.ada, computers=1)
    await server.env.advance_time(61 * DAY)
    warning = server.latest("Keep the game")
    assert server.pings(server.ada) == [warning.content] and "within 14 days" in warning.content
    assert "not playing" in text_of(await server.click(server.bo, warning, "Keep the game"))
    assert "The game is kept" in text_of(await server.click(server.ada, warning, "Keep the game"))
    await server.env.advance_time(30 * DAY)
    assert (await server.view_table()).table.open and not labels(warning)
