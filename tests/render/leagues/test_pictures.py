from io import BytesIO

import pytest
from PIL import Image

from cogs.leagues.standings import line_text
from engine.language import ENGLISH
from engine.players import Name
from render.drawing.sizes import WIDTH
from render.leagues.pictures import rating_chart, standings_picture
from render.leagues.profile import Profile, Rated
from render.leagues.standings import Line, Sheet
from tests.render import samples
from tests.render.legibility import faults, recorded, texts  # noqa: F401
from tests.translations import stretched

LINE = Line(1, Name("Ada"), 152.5, 5, 2, 0, 31.25, 0.2315, None, None, False, None)


def picture_of(line):
    return standings_picture(Sheet("Winter", "Final standings", [line], False), ENGLISH)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("wins", "ahead on wins"),
        ("opponents", "ahead on opponents' mean points (31.25)"),
        ("share", "ahead on share of the score (23.15%)"),
        ("lot", "ahead by lot"),
    ],
)
def test_the_text_and_the_picture_say_which_rule_broke_a_tie(rule, words):
    tied = LINE._replace(ahead_on=rule)
    assert words in line_text(tied, False, ENGLISH) and "ahead" not in line_text(LINE, False, ENGLISH)
    other = LINE._replace(ahead_on="lot" if rule != "lot" else "wins")
    assert picture_of(tied).png != picture_of(other).png


def test_a_name_stays_text():
    assert "**\\*\\*@\u200beveryone**" in line_text(LINE._replace(name=Name("**@everyone")), False, ENGLISH)


def test_a_name_that_cannot_be_drawn_gives_way_to_the_account():
    assert picture_of(LINE._replace(name=Name("ม", "Ada"))).png == picture_of(LINE).png
    assert picture_of(LINE._replace(name=Name("ม"))).png == picture_of(LINE._replace(name=Name("Player"))).png


def test_ordinals():
    assert [ENGLISH.ordinal(n) for n in (1, 2, 3, 11, 12, 21, 103, 113)] == [
        "1st",
        "2nd",
        "3rd",
        "11th",
        "12th",
        "21st",
        "103rd",
        "113th",
    ]


@pytest.mark.parametrize("games", [1, 500])
def test_a_rating_chart_tells_its_course_in_its_alt_text(games):
    history = [(1500 + game, 100) for game in range(games + 1)]
    rated = Rated(1, Name("Ada"), 1500 + games, 100, games, False)
    chart = rating_chart(Profile(Name("Ada"), "Ethnos", rated, 2, history, [], 0, 0, [], []), ENGLISH)
    assert Image.open(BytesIO(chart.png)).width == WIDTH and f"from 1500 to {1500 + games}" in chart.alt


@pytest.mark.usefixtures("recorded")
def test_labels_half_as_long_again_still_fit():
    drawn = dict(samples.leagues(stretched()))
    assert {name: found for name, picture in drawn.items() if (found := faults(picture))} == {}
    assert not {"Points", "Games", "Wins", "lot", "left"} & set(texts(drawn["league of 25"]))
