"""What the command line does not offer, and `--version`."""

import tomllib
from importlib import metadata
from pathlib import Path

import pytest

import bot


@pytest.fixture(autouse=True)
def bare_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("ETHNOS_BOT_METRICS", raising=False)
    monkeypatch.setenv("ETHNOS_BOT_DB", str(tmp_path / "bot.db"))


@pytest.mark.parametrize("line", ["--vers", "seating --players 4 --rounds 1 --js", "deck starters --card=x"])
def test_a_flag_cannot_be_abbreviated_at_any_depth(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        bot.main(line.split())
    assert f"unrecognized arguments: {line.split()[-1]}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("backup copy.db", "--token --metrics"),
        ("restore copy.db", "--token --metrics"),
        ("health", "--token --db"),
        ("deck starters", "--token --db --metrics"),
    ],
)
def test_a_command_refuses_a_setting_that_it_does_not_read_wherever_it_stands(command, flags, capsys):
    words = command.split()
    for flag in flags.split():
        with pytest.raises(SystemExit, match="2"):
            bot.main([*words, flag, "off"])
        assert f"unrecognized arguments: {flag}" in capsys.readouterr().err
        assert bot.main([flag, "off", *words]) == 2
        assert capsys.readouterr().err == f"{flag} does not apply to {words[0]}.\n"


def test_a_setting_may_stand_before_a_command_that_reads_it(capsys):
    bot.main(["--db", "elsewhere.db", "backup", "copy.db"])
    assert f"no database at {Path.cwd() / 'elsewhere.db'}" in capsys.readouterr().err


def test_the_version_is_the_projects_whether_or_not_it_is_installed(monkeypatch, capsys):
    def missing(name):
        raise metadata.PackageNotFoundError(name)

    project = tomllib.loads(Path(bot.__file__).with_name("pyproject.toml").read_text())["project"]
    assert bot.main(["--version"]) == 0
    monkeypatch.setattr(metadata, "version", missing)
    assert bot.main(["--version"]) == 0
    assert capsys.readouterr().out == f"ethnos-bot {project['version']}\n" * 2
