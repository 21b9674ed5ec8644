from contextlib import suppress

from hypothesis import given

from club.leagues.terms import TIE_BREAKS
from club.leagues.typed_terms import read_points, read_tie_breaks
from cogs.leagues.disputes import read_places
from engine.errors import Refusal
from tests.fuzzing import examples, phrases

WORDS = ["5", "3", "0", "1000", "٣", "-", "\n", "default", "lot", "1 Ada (seat 2)\n", "2 Bo (seat 1)\n"]


@examples(150)
@given(phrases([*WORDS, *TIE_BREAKS], 5))
def test_any_text_for_points_tie_breaks_or_places_is_read_or_refused(text):
    with suppress(Refusal):
        points = read_points(text)
        assert points[0] > points[-1] >= 0
    with suppress(Refusal):
        assert set(read_tie_breaks(text)) <= set(TIE_BREAKS)
    with suppress(Refusal):
        assert set(read_places(text)) <= set(range(1, 7))
