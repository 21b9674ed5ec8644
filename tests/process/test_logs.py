import re

from engine.ethnos.rules.cards import COLOUR_OF
from engine.games import GAMES
from tests.process.host import Host, until
from tests.process.playing import both_games, refused
from tests.process.stand_in import TOKEN


async def test_the_log_holds_no_token_card_or_seed_at_debug_level_or_in_a_traceback(tmp_path):
    async with Host(tmp_path, launcher="tests.process.careless") as host:
        await host.boot()
        sittings = await both_games(host)
        for sitting in sittings:
            await sitting.end_turn()
        (tmp_path / "fail").touch()
        for sitting in sittings:
            assert refused(await sitting.click(*await sitting.move_button()))
        await until(lambda: host.log.read_text().count("never retrieved") == 2)
        seeds = [sitting.column("seed") for sitting in sittings]
    log = host.log.read_text()
    assert "DEBUG:careless" in log and log.count("\nKeyError") == 2 and "in move_or_fail" in log
    cards = [*COLOUR_OF, *GAMES["ethos"].start({}, 2, bytes(16)).board.setup.cardset.cards]
    secrets = [TOKEN, *(seed.hex() for seed in seeds), *(repr(seed)[2:-1] for seed in seeds)]
    assert [secret for secret in secrets if secret in log] == []
    assert [card for card in cards if re.search(rf"\b{card}\b", log.replace("\\n", " "), re.I)] == []
