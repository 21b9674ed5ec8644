import json
import subprocess
import sys

import pytest
from PIL import Image

import bot
from engine.record import read_record
from render.games import PRESENTERS
from render.presenter import Picture


@pytest.fixture
def simulate(capsys):
    def run(arguments, *paths):
        code = bot.main(["simulate", "ethnos", *arguments.split(), *map(str, paths)])
        return code, *capsys.readouterr()

    return run


def test_json_is_one_object_for_each_game(simulate):
    code, out, err = simulate("--games 2 --ai Easy,random,easy --json")
    games = [json.loads(line) for line in out.splitlines()]
    assert (code, err, len(games)) == (0, "", 2)
    for game in games:
        assert (game["game"], game["ai"]) == ("ethnos", ["easy", "random", "easy"])
        assert game["glory"][game["places"].index(1)] == max(game["glory"])
        assert game["turns"] > 50
    assert games[0]["glory"] != games[1]["glory"]


def test_the_default_is_one_game_of_four_normal_players(simulate):
    code, out, _ = simulate("")
    assert (code, out.count("\n"), out.count("Normal")) == (0, 1, 4)
    assert out.startswith("Game 1, ")


def test_the_seed_decides_the_games(simulate):
    assert simulate("--ai easy --seed 7") == simulate("--ai easy --seed 7") != simulate("--ai easy --seed -7")


def command(*arguments):
    return [sys.executable, bot.__file__, "simulate", "ethnos", "--json", *arguments]


def test_another_process_plays_the_same_game_and_stops_quietly_when_its_reader_does(simulate, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    arguments = "--ai normal,easy,random --rules published"
    with subprocess.Popen(
        command(*arguments.split(), "--games", "999"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        first = process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""
    assert first == simulate(f"{arguments} --json")[1]


def test_a_terminal_gets_a_progress_bar_and_stdout_stays_clean(simulate, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = simulate("--ai easy --games 2 --json")
    assert "2/2" in err
    assert [json.loads(line)["number"] for line in out.splitlines()] == [1, 2]


def test_records_replay_to_the_printed_result_and_runs_do_not_overwrite_each_other(simulate, tmp_path):
    folder = tmp_path / "new" / "records"
    _, out, _ = simulate("--players 5 --ai easy --rules published --json --records", folder)
    (path,) = folder.iterdir()
    replay = read_record(path.read_bytes())
    list(replay.play())
    assert replay.state.board.setup.rules == "published"
    assert list(replay.game.result(replay.state).scores) == json.loads(out)["glory"]
    assert replay.state.board.turn == json.loads(out)["turns"]
    simulate("--players 5 --ai easy --records", folder)
    assert len(list(folder.iterdir())) == 2


def test_images_are_one_png_for_each_turn(simulate, tmp_path, monkeypatch):
    # A board is slow to draw two hundred times; the tests of `replay` draw real ones.
    png = tmp_path / "dot.png"
    Image.new("P", (1, 1)).save(png)
    monkeypatch.setattr(PRESENTERS["ethnos"], "board", lambda *_: Picture(png.read_bytes(), "", ""))
    _, out, _ = simulate("--players 2 --ai easy --json --images", tmp_path / "images")
    assert len(list((tmp_path / "images").glob("*.png"))) == json.loads(out)["turns"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--ai genius", "On offer: random, novice"),
        ("--ai easy,", "On offer"),
        ("--players 3 --ai easy,easy", "one for all, or 3"),
        ("--players 1", "2-6 players, not 1"),
        ("--players 7", "2-6 players, not 7"),
        ("--games 0", "at least 1"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_what_would_do(simulate, arguments, cause):
    code, out, err = simulate(arguments)
    assert (code, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("flag", ["--records", "--images"])
@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_folder_that_cannot_be_written_is_refused_before_any_game(simulate, tmp_path, flag, folder):
    (tmp_path / "file").write_text("mine")
    code, out, err = simulate(flag, tmp_path / folder)
    assert (code, out, (tmp_path / "file").read_text()) == (2, "", "mine")
    assert "Cannot write to the folder" in err
