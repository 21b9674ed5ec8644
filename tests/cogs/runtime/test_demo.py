"""The demo's side of the page. tests/cli/test_serve.py plays it in a browser."""

import asyncio
import json
import threading

import pytest

from club.background.workers import Unavailable
from cogs.runtime.demo import seeds_for
from cogs.runtime.demo_page import DemoEnv, DemoPage
from engine.games import GAMES
from tests.cogs.server import Server
from tests.patience import until


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_host_moves_first_in_a_game_that_is_new_each_time(game):
    seeds = {next(seeds_for(game, 3)) for _ in range(12)}
    assert len(seeds) == 12
    assert {game.decision(game.start({}, 3, seed)).seat for seed in seeds} == {0}


async def test_a_review_leaves_the_page_free_and_its_progress_and_end_come_by_themselves(tmp_path):
    server, finish = Server(tmp_path / "bot.db"), threading.Event()
    env = DemoEnv(server.bot, settle_timeout=45)

    async def long_work(function, args):
        await asyncio.to_thread(finish.wait)
        raise Unavailable("dead")

    await env.start()
    try:
        server.open(env)
        server.club.workers.studying.run = long_work
        env.let_time_pass_during(server.club.workers.studying)
        await server.start(server.ada, server.bo)
        await server.click(server.bo, await server.say(server.bo, "game resign"), "Resign")
        async with DemoPage(env, server.channel, [server.ada], port=0) as page:
            tab = page._open_page()

            def shows(text):
                return text in json.dumps(page._page_payload(tab)["messages"], ensure_ascii=False)

            await server.say(server.ada, "game review")
            await until(lambda: shows("0%"))
            revision = tab.revision
            assert shows("0%") and tab.revision == revision, "a needless revision would void the next tap"
            finish.set()
            await until(lambda: shows(str(Unavailable("dead"))))
    finally:
        finish.set()
        await server.bot.close_club()
        await env.shutdown()
