import pytest

from engine.players import Name
from render.drawing.fonts import can_draw, width_of
from render.drawing.names import drawable, fitted


@pytest.mark.parametrize(
    ("shown", "drawn"),
    [
        ("Żaneta Nguyễn", "Żaneta Nguyễn"),
        ("Дмитрий Ωμέγα", "Дмитрий Ωμέγα"),
        ("**x** @everyone", "**x** @everyone"),
        ("\U0001d4d0\U0001d4ed\U0001d4ea", "Ada"),
        ("🎲 Ada 👩\u200d🚀", "Ada"),
        ("Ade\u0301le\u0336\u0489", "Adéle"),
        ("A\nda\u202e", "A da"),
        ("สมชาย", "account"),
        ("สมชาย 2", "account"),
        ("हिन्दी", "account"),
        ("🎲", "account"),
        ("", "account"),
    ],
)
def test_a_name_is_normalised_and_then_falls_back_to_the_account(shown, drawn):
    assert drawable(Name(shown, "account"), 0) == drawn


def test_with_no_account_to_draw_the_seat_stands_in():
    assert drawable(Name("สม", "ชาย"), 2) == "(3)"


def test_the_font_knows_what_it_lacks():
    assert [can_draw(character) for character in "aЖ…×ส🎲"] == [True] * 4 + [False] * 2


def test_a_name_is_cut_only_when_squeezing_would_not_do():
    assert fitted("Wolfgang", 30, width_of("Wolfgang", 30) * 0.9) == "Wolfgang"
    assert fitted("Wolfgang Amadeus", 30, width_of("Wolfgang", 30) * 0.95) == "Wolfgang…"
