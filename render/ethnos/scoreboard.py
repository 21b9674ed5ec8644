"""Pictures of an Age's scoring and of the final standings."""

from collections.abc import Sequence

from engine.ethnos.events import AgeScored
from engine.ethnos.state import Board
from engine.game import Result
from render.ethnos.board import text_png
from render.ethnos.results import age_alt, standings_alt
from render.presenter import Name


def age_png(scored: AgeScored, names: Sequence[Name]) -> bytes:
    return text_png(age_alt(scored))


def standings_png(board: Board, result: Result, names: Sequence[Name]) -> bytes:
    return text_png(standings_alt(result))
