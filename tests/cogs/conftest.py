import logging

import pytest

from tests.cogs import thread_rules
from tests.cogs.env import PatientEnv
from tests.cogs.server import Server


@pytest.fixture
async def server(tmp_path, caplog, monkeypatch):
    """Fails the test on any error that the bot logs, unless the test clears the log."""
    server = Server(tmp_path / "bot.db")
    env = PatientEnv(server.bot)
    await env.start()
    thread_rules.teach(env.backend, monkeypatch)
    server.open(env)
    yield server
    await server.bot.close_club()
    await env.shutdown()
    env.raise_errors()
    server.check_limits()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])
