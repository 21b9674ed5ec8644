import pytest
from PIL import Image


@pytest.fixture(autouse=True)
def blank_boards(monkeypatch):
    """A season posts dozens of boards, and none of these tests looks at one."""
    monkeypatch.setattr("render.ethnos.presenter.draw_board", lambda *drawn: Image.new("RGB", (8, 8)))
