"""`run` and `demo`, as processes. `run` talks only to a stand-in on loopback."""

import asyncio
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import discord
import pytest
from aiohttp import web
from playwright.sync_api import expect, sync_playwright

import bot
from cli import serve, settings

BOT = str(Path(bot.__file__))
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(autouse=True)
def bare_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("ETHNOS_BOT_DB", str(tmp_path / "bot.db"))
    monkeypatch.setattr(serve, "_start_logging", lambda level: None)


def test_settings_come_from_flags_then_the_environment_then_a_dotenv_file(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN = 'from-file'\r\n", encoding="utf-8-sig")
    assert settings.token(Namespace()) == "from-file"
    monkeypatch.setenv("DISCORD_TOKEN", "from-environment")
    assert settings.token(Namespace()) == "from-environment"
    assert settings.token(Namespace(token="from-flag")) == "from-flag"


def test_the_default_database_is_outside_the_package(monkeypatch):
    monkeypatch.delenv("ETHNOS_BOT_DB")
    assert Path(BOT).parent not in settings.database(Namespace()).parents


def test_a_missing_token_gets_the_set_up_steps(capsys):
    assert bot.main(["run"]) == 2
    assert "Reset Token" in capsys.readouterr().err


def test_with_no_command_and_no_token_it_says_so_and_starts_the_demo(monkeypatch, capsys):
    monkeypatch.setattr(serve, "demo", lambda arguments: 17)
    assert bot.main([]) == 17
    assert "No DISCORD_TOKEN" in capsys.readouterr().err


@pytest.fixture
async def stand_in(monkeypatch):
    """Enough of Discord's HTTP side to log in and sync. It has no gateway."""
    synced = []
    user = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None}
    application = {"id": "1", "name": "bot", "description": "", "icon": None, "owner": user, "verify_key": ""}
    answers = {
        "/users/@me": user,
        "/oauth2/applications/@me": application | {"bot_public": True, "bot_require_code_grant": False},
    }

    async def answer(request):
        status, body = 200, answers.get(request.path)
        if request.headers["Authorization"] != "Bot good":
            status, body = 401, {"message": "401: Unauthorized", "code": 0}
        elif request.method == "PUT":
            synced.extend(command["name"] for command in await request.json())
            body = []
        elif body is None:
            status, body = 404, {"message": "404: Not Found", "code": 0}
        return web.Response(
            body=discord.utils._to_json(body).encode(), status=status, content_type="application/json"
        )

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{runner.addresses[0][1]}")
    monkeypatch.setattr(
        asyncio.SelectorEventLoop, "add_signal_handler", lambda *_: None
    )  # not the main thread
    yield synced
    await runner.cleanup()


async def test_a_rejected_token_gets_the_set_up_steps_and_is_not_printed(stand_in, capsys):
    assert await asyncio.to_thread(bot.main, ["run", "--token", "s3cret"]) == 2
    error = capsys.readouterr().err
    assert "rejected" in error and "Reset Token" in error and "s3cret" not in error


async def test_run_syncs_the_commands_and_prints_the_invite_link(stand_in, capsys):
    assert await asyncio.to_thread(bot.main, ["run", "--token", "good"]) == 2
    printed = capsys.readouterr()
    assert {"ethnos", "move", "hand", "board", "game", "orders"} <= set(stand_in)
    assert "oauth2/authorize?client_id=1" in printed.out and "Cannot connect" in printed.err


async def test_a_database_that_cannot_be_opened_is_named(stand_in, capsys, tmp_path):
    (tmp_path / "bot.db").write_text("not a database, though long enough to be taken for one")
    assert await asyncio.to_thread(bot.main, ["run", "--token", "good"]) == 2
    assert "bot.db" in capsys.readouterr().err


@pytest.mark.skipif(CHROMIUM is None, reason="no Chromium is on PATH")
def test_the_demo_is_playable_in_a_browser():
    command = [sys.executable, BOT, "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            with sync_playwright() as playwright:
                offline = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
                page = playwright.chromium.launch(executable_path=CHROMIUM, args=offline).new_page()
                page.goto(demo.stdout.readline().strip())
                page.get_by_role("button", name="Draw", exact=True).click(timeout=60_000)
                channel = page.locator("#channel-message-list")
                expect(channel).to_contain_text("You drew", timeout=60_000)
                expect(channel.get_by_alt_text("Ethnos board")).to_have_js_property("naturalWidth", 1200)
                page.get_by_label("Viewing as").select_option(label="Player 2")
                expect(channel).not_to_contain_text("You drew", timeout=60_000)
                expect(channel).to_contain_text("Player 1 drew")
        finally:
            demo.terminate()
    assert demo.returncode == 0
