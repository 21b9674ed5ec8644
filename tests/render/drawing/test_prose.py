import pytest

from render.drawing.fonts import width_of
from render.drawing.prose import legible, wrapped


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Épée of Ζεύς", "Épée of Ζεύς"),
        ("Summon 1 มงกร.", "Summon 1 …."),
        ("🔥 Fire\nball\u202e", "Fire ball"),
        ("มงกร", "Unit"),
        ("", "Unit"),
    ],
)
def test_letters_that_the_fonts_lack_are_never_drawn(text, shown):
    assert legible(text, "Unit") == shown


def test_wrapping_loses_nothing_and_no_line_is_too_wide():
    text = f"Deal 3 damage to {'W' * 40} and draw a card."
    lines = wrapped(text, 30, 200)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line, 30) for line in lines) <= 200
