import pytest

from engine.language import ENGLISH
from render.markdown import pages, plain


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**x**", r"\*\*x\*\*"),
        ("@everyone", "@\u200beveryone"),
        ("<@123>", "\\<@\u200b123\\>"),
        ("[a](https://b.example)", r"\[a\](https\://b.example)"),
        ("# big\nnews", r"\# big news"),
        ("back\\", "back\\\\"),
        ("Zoë O'Neill-2", "Zoë O'Neill-2"),
    ],
)
def test_a_name_stays_plain_text(name, shown):
    assert plain(name) == shown


def test_pages_lose_no_line_and_keep_to_the_limit():
    assert list(pages(["aaaa", "bbbb", "cc", "d"], 9)) == ["aaaa\nbbbb", "cc\nd"]


@pytest.mark.parametrize(
    ("seconds", "words"), [(180, "3 minutes"), (5400, "1 hour 30 minutes"), (183660, "2 days 3 hours")]
)
def test_a_duration_gives_its_two_largest_units(seconds, words):
    assert ENGLISH.duration(seconds) == words
