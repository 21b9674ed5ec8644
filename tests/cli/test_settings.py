"""A .env file as people really save it."""

from argparse import Namespace
from pathlib import Path

import pytest

import bot
from cli import settings


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("DISCORD_TOKEN", "ETHNOS_BOT_DB"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("cogs.runtime.hosting.serve", lambda *_: pytest.fail("It tried to connect."))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_any_encoding_that_windows_saves_is_read(encoding):
    Path(".env").write_bytes("DISCORD_TOKEN=a.b.c\r\nETHNOS_BOT_DB=Données/bot.db\r\n".encode(encoding))
    assert settings.token(Namespace()) == "a.b.c"
    assert settings.database(Namespace()) == Path("Données/bot.db").absolute()


@pytest.mark.parametrize("command", ["doctor", "run"])
@pytest.mark.parametrize(
    ("token", "database", "cause"),
    [
        ("<abc.secret.ghi>", "bot.db", "brackets"),
        ("“abc.secret.ghi”", "bot.db", "quotation marks"),
        ("Bot abc.secret.ghi", "bot.db", "begins with"),
        ("abc.secret.ghi", r'"data\new\bot.db"', "backslash"),
        ("abc.secret.ghi", r'"\temp.db"', "backslash"),
    ],
)
def test_a_mangled_value_is_named(command, token, database, cause, capsys):
    Path(".env").write_text(f"DISCORD_TOKEN={token}\nETHNOS_BOT_DB={database}\n", encoding="utf-8")
    assert bot.main([command]) == 2
    said = "".join(capsys.readouterr())
    assert cause in said and "secret" not in said
