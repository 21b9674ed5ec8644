import json

import pytest
from PIL import Image

from bot import main
from engine.games import GAMES
from tests.engine.review.games import played, with_moves


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.setattr(GAMES["ethnos"].coach, "effort", 100)
    monkeypatch.setattr(GAMES["ethnos"].coach, "material", 1)  # so that so short a game has a verdict
    path = tmp_path / "game.json"
    path.write_bytes(played("ethnos", 2, 6, level="random"))
    return path


def test_a_record_is_reviewed_in_words_and_pictures(record, tmp_path, capsys):
    assert main(["review", str(record), "--images", str(tmp_path / "out")]) == 0
    assert "Player 2: Glory 0" in capsys.readouterr().out
    assert Image.open(tmp_path / "out/game-review.png").width == 3 * 277
    assert Image.open(tmp_path / "out/game-replay.gif").n_frames == 7


def test_json_names_each_costly_move_as_the_record_does(record, capsys):
    assert main(["review", str(record), "--json"]) == 0
    found, moves = json.loads(capsys.readouterr().out), json.loads(record.read_text())["moves"]
    assert [reading["moves"] for reading in found["chances"]][-1] == 6
    assert found["costly"] and all(
        moves[c["move"] - 1] == c["played"] != c["better"] for c in found["costly"]
    )


def test_a_bad_record_is_refused_at_its_move(record, capsys):
    record.write_bytes(with_moves(record.read_bytes(), ["draw", "pass"]))
    assert main(["review", str(record), "--json"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["move"] == 2 and "game.json: Move 2" in printed.err
