"""What Spanish needs beyond its catalogue."""

import pytest

from engine.language import ENGLISH, LANGUAGES


@pytest.mark.parametrize(
    ("items", "conjunction", "listed"),
    [
        (["Ada", "Bo", "**IA 2**"], "and", "Ada, Bo e **IA 2**"),
        (["Inés", "Ada"], "and", "Inés y Ada"),
        (["oro", "hierro"], "and", "oro y hierro"),
        (["Inés"], "and", "Inés"),
        (["Elfos", "🟧 Orcos"], "or", "Elfos u 🟧 Orcos"),
        (["Elfos", "<:orange:1> Magos"], "or", "Elfos o <:orange:1> Magos"),
        (["7", "8"], "or", "7 u 8"),
    ],
)
def test_a_conjunction_follows_the_sound_after_it(items, conjunction, listed):
    assert LANGUAGES["es"].listed(items, conjunction) == listed


def test_other_languages_keep_their_conjunction():
    assert ENGLISH.listed(["Ada", "Inés"]) == "Ada and Inés"
