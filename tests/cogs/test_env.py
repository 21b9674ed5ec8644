import asyncio
import time

import pytest

from tests.cogs import env
from tests.cogs.server import HOUR


async def slow_work(done):
    await asyncio.to_thread(time.sleep, 0.2)
    done.append(True)


async def test_work_that_outlasts_simcords_timeout_is_waited_for(server, monkeypatch):
    monkeypatch.setattr(server.env, "settle_timeout", 0.05)
    began, done = server.env.now(), []
    await server.as_bot(slow_work(done))
    with server.env._bot_scope():
        asyncio.get_running_loop().call_later(HOUR, lambda: asyncio.ensure_future(slow_work(done)))
    await server.env.advance_time(2 * HOUR)
    assert len(done) == 2 and round((server.env.now() - began).total_seconds()) == 2 * HOUR
    monkeypatch.undo()


async def test_work_that_hangs_fails_in_the_end(server, monkeypatch):
    monkeypatch.setattr(server.env, "settle_timeout", 0.01)
    monkeypatch.setattr(env, "PATIENCE", 0.03)
    released = asyncio.Event()
    with pytest.raises(TimeoutError):
        await server.as_bot(released.wait())
    released.set()
    monkeypatch.undo()
