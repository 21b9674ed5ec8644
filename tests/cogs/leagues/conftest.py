import pytest
from PIL import Image


@pytest.fixture(autouse=True)
def blank_game_pictures(monkeypatch):
    """A season's games post dozens, and none of these tests looks at one. Its own pictures are drawn."""
    for name in ("draw_board", "draw_age", "draw_standings"):
        monkeypatch.setattr(f"render.ethnos.presenter.{name}", lambda *drawn: Image.new("P", (8, 8)))
