from tests.patience import until
from tests.process.stand_in.application import emojis


async def test_run_uploads_its_emojis_while_a_game_starts(host):
    await host.boot()
    await host.start(7, host.discord.add_channel(), "ethnos")
    await until(lambda: len(emojis(host.discord)) > 1)
    assert next(iter(emojis(host.discord).values()))["name"].startswith("seat1_")
