"""Settings, and the demo. tests/process/ has `run` itself."""

import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import bot
from cli import serve, settings
from tests.patience import PATIENCE

BOT = str(Path(bot.__file__))
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(autouse=True)
def bare_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("ETHNOS_BOT_DB", str(tmp_path / "bot.db"))


def test_settings_come_from_flags_then_the_environment_then_a_dotenv_file(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN = 'from-file'\r\n", encoding="utf-8-sig")
    assert settings.token(Namespace()) == "from-file"
    monkeypatch.setenv("DISCORD_TOKEN", "from-environment")
    assert settings.token(Namespace()) == "from-environment"
    assert settings.token(Namespace(token="from-flag")) == "from-flag"


def test_the_default_database_is_outside_the_package(monkeypatch):
    monkeypatch.delenv("ETHNOS_BOT_DB")
    assert Path(BOT).parent not in settings.database(Namespace()).parents


def test_a_database_in_nobodys_home_is_a_wrong_setting(capsys):
    assert bot.main(["backup", "copy.db", "--db", "~no-such-user/bot.db"]) == 2
    assert "ETHNOS_BOT_DB" in capsys.readouterr().err


def test_a_database_is_a_file_even_with_a_name_that_sqlite_takes_for_memory():
    assert settings.database(Namespace(db=":memory:")) == Path.cwd() / ":memory:"


def test_a_missing_token_gets_the_set_up_steps(capsys):
    assert bot.main(["run"]) == 2
    assert "Reset Token" in capsys.readouterr().err


def test_with_no_command_and_no_token_it_says_so_and_starts_the_demo(monkeypatch, capsys):
    monkeypatch.setattr(serve, "demo", lambda arguments: 17)
    assert bot.main([]) == 17
    assert "No DISCORD_TOKEN" in capsys.readouterr().err


# On a slow machine, pictures may change the list's size in any frame of a redraw. This does so in every one.
RESIZE_WHILE_BUSY = """() => {
  const app = document.getElementById("preview-app");
  const { style } = document.getElementById("channel-message-list");
  (function resize() {
    if (app.ariaBusy === "true") style.marginRight = style.marginRight ? "" : "1px";
    requestAnimationFrame(resize);
  })();
}"""


def play_the_demo(page):
    page.set_default_timeout(PATIENCE * 1000)
    expect.set_options(timeout=PATIENCE * 1000)
    channel, viewer = page.locator("#channel-message-list"), page.get_by_label("Viewing as")

    def idle():
        expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        expect(page.locator("#action-status")).not_to_contain_text("…")

    def tap(label):
        idle()
        channel.get_by_role("button", name=label, exact=True).last.click()

    board = channel.get_by_alt_text("Ethnos board").last
    expect(board).to_have_js_property("clientWidth", 277)
    assert board.bounding_box()["height"] <= 350
    expect(channel.locator(".message-author").first).to_have_text("ethnos-bot")

    page.evaluate(RESIZE_WHILE_BUSY)
    tap("Draw")
    expect(channel).to_contain_text("You drew")
    expect(channel.locator(".message-components").last).to_be_in_viewport()
    idle()
    viewer.select_option(label="Player 2")
    expect(channel).not_to_contain_text("You drew")
    expect(channel).to_contain_text("Player 1 drew")

    # A spectator's choice is refused and changes nothing, so the same one can be made again.
    for replies in (1, 2):
        idle()
        channel.locator(".select-trigger").last.click()
        page.locator(".is-open").get_by_role("option").first.click()
        expect(channel.locator(".message-ephemeral-note")).to_have_count(replies)
        expect(channel.locator(".channel-message").last).to_be_in_viewport()

    # The reply to a button far up the channel comes into view too.
    idle()
    channel.locator(".select-trigger").last.evaluate("menu => menu.scrollIntoView({block: 'end'})")
    tap("Draw")
    expect(channel.locator(".message-ephemeral-note")).to_have_count(3)
    idle()
    expect(channel.locator(".channel-message").last).to_be_in_viewport()


@pytest.mark.skipif(CHROMIUM is None, reason="no Chromium is on PATH")
def test_the_demo_is_playable_in_a_browser():
    command = [sys.executable, BOT, "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            with sync_playwright() as playwright:
                offline = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=offline)
                page = browser.new_page(viewport={"width": 390, "height": 700})
                page.goto(demo.stdout.readline().strip())
                play_the_demo(page)
        finally:
            demo.terminate()
    assert demo.returncode == 0


@pytest.mark.parametrize(
    ("setting", "address"),
    [
        ("", None),
        ("Off", None),
        ("9464", ("127.0.0.1", 9464)),
        (":9464", ("127.0.0.1", 9464)),
        ("[::1]:80", ("::1", 80)),
        ("localhost:9464", ("localhost", 9464)),
    ],
)
def test_metrics_are_off_unless_asked_for_and_then_on_loopback(monkeypatch, setting, address):
    monkeypatch.setenv("ETHNOS_BOT_METRICS", setting)
    assert settings.metrics(Namespace()) == address


@pytest.mark.parametrize("setting", ["0", "65536", "yes", "http://localhost:9464", "a..b:80", "٣"])
def test_a_metrics_setting_that_is_no_address_is_a_problem(setting, capsys):
    assert bot.main(["health", "--metrics", setting]) == bot.main(["doctor", "--metrics", setting]) == 2
    out, err = capsys.readouterr()
    assert "problem  Metrics: ETHNOS_BOT_METRICS is a port" in out and "such as 9464" in err


def test_doctor_warns_of_metrics_that_other_machines_can_reach(capsys):
    for setting, warned in (("9464", False), ("0.0.0.0:9464", True)):
        bot.main(["doctor", "--metrics", setting])
        assert ("no password" in capsys.readouterr().out) == warned


def test_the_demo_refuses_a_level_that_only_the_other_game_has(capsys):
    assert bot.main(["demo", "--game", "ethnos", "--ai", "skilled"]) == 2
    assert "Ethnos has no level skilled" in capsys.readouterr().err
