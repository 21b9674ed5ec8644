"""The public Python API is what docs/api.md says, and no more."""

import importlib
import re
from pathlib import Path
from random import Random

import pytest

from engine import GAMES, BadRecord, IllegalAction, Refusal, read_record, write_record

PAGE = (Path(__file__).parents[1] / "docs/api.md").read_text()


def test_the_page_lists_every_public_name():
    packages = ("bot", "cli", "cogs", "club", "render", "engine", "data")
    offered = {
        f"{package}.{name}" for package in packages for name in importlib.import_module(package).__all__
    }
    assert set(re.findall(r"`((?:bot|engine)\.\w+)", PAGE)) == offered


def test_no_program_can_change_the_games_on_offer():
    with pytest.raises(TypeError):
        GAMES["ethnos"] = GAMES["ethos"]


def test_the_pages_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert re.fullmatch(r"\(\d, \d, \d\)\n", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("name", "options"), [("ethnos", {"rules": "reference"}), ("ethos", {"mode": "points"})]
)
def test_a_program_that_keeps_to_the_page_works(name, options):
    game, rng, moves = GAMES[name], Random(0), []
    assert (game.name, game.title.lower(), 2 in game.seats) == (name, name, True)
    state = game.start(options=options, seats=2, seed=bytes(16))
    opening, seat = game.copy(state=state), game.decision(state=state).seat
    with pytest.raises(IllegalAction):
        game.apply(state, 1 - seat, game.legal(view=game.view(state=state, seat=seat))[0])
    with pytest.raises(Refusal):
        game.parse(text="fly away", view=game.view(state, seat))
    while decision := game.decision(state):
        view = game.view(state, decision.seat)
        moves.append(game.format(action=game.choose(view=view, level=game.levels[2], rng=rng)))
        game.apply(state=state, seat=decision.seat, action=game.parse(moves[-1], view))
    result = game.result(state=state)
    assert (min(result.places), len(result.scores), game.result(opening)) == (1, 2, None)

    replay = read_record(content=write_record(game=game, state=state, players=["A", "B"], moves=moves))
    assert (replay.game, replay.players, replay.moves) == (game, ["A", "B"], moves)
    assert len(list(replay.play())) == len(moves)
    assert game.summary(state=replay.state) == game.summary(state)
    with pytest.raises(BadRecord) as refused:
        list(read_record(write_record(game, state, ["A", "B"], ["fly away"])).play())
    assert refused.value.move == 1
