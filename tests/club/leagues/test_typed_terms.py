"""A season's points and tie-breaks can be given back as its card shows them."""

import pytest
from hypothesis import given

from club.leagues.terms import Terms
from club.leagues.typed_terms import read_points, read_tie_breaks
from club.timing.pace import PACES
from cogs.leagues.terms_text import scales_text, tie_breaks_text
from engine.errors import Refusal
from engine.language import ENGLISH, LANGUAGES
from tests.fuzzing import examples, with_unknown_word
from tests.translations import translated

POINTS = {"5, 3, 2, 1 at a table of 4": (5, 3, 2, 1), "5–3–1.": (5, 3, 1), "default": (60, 0)}
TIE_BREAKS = {
    "wins, then opponents' mean points, then share of the table's score, then a seeded lot": (
        "wins",
        "opponents",
        "share",
    ),
    "share and wins": ("share", "wins"),
    "a seeded lot": (),
}


def test_terms_are_read_as_they_are_shown():
    assert {text: read_points(text) for text in POINTS} == POINTS
    assert {text: read_tie_breaks(text) for text in TIE_BREAKS} == TIE_BREAKS


@pytest.mark.parametrize("points", [(3, 1), (5, 3, 2, 1), (10, 6, 3, 1, 0, 0)])
@pytest.mark.parametrize("table", [3, 4, 6])
def test_points_that_the_card_shows_as_fractions_can_be_given_back(points, table):
    shown = scales_text(
        Terms(game="ethnos", options={}, pace=PACES["untimed"], table=table, points=points), ENGLISH
    )
    again = Terms(game="ethnos", options={}, pace=PACES["untimed"], table=table, points=read_points(shown))
    assert "." in shown and scales_text(again, ENGLISH) == shown


@pytest.mark.parametrize("lang", LANGUAGES.values(), ids=LANGUAGES)
def test_a_card_in_any_language_can_be_given_back(lang):
    terms = Terms(
        game="ethnos",
        options={},
        pace=PACES["untimed"],
        points=(5, 3, 2, 1),
        tie_breaks=("share", "wins", "opponents"),
    )
    assert read_points(scales_text(terms, lang)) == terms.points
    assert read_tie_breaks(tie_breaks_text(terms, lang)) == terms.tie_breaks


def test_a_translation_may_reorder_the_cards_words(monkeypatch):
    entries = {
        "{points} at a table of {size}": "zu {size}: {points}",
        "then {rule}": "{rule} danach",
        "wins": "Siege",
        "a seeded lot": "Los",
    }
    monkeypatch.setattr(LANGUAGES["de"], "catalogue", translated("de", entries).catalogue)
    assert read_points("zu 4: 5, 3, 2, 1; zu 3: 5, 2.5, 1") == (5, 3, 2, 1)
    assert read_tie_breaks("share, Siege danach, Los danach") == ("share", "wins")


def test_a_fraction_is_never_rounded():
    assert read_points("1, 0.5, 0") == (1, 0)
    with pytest.raises(Refusal):
        read_points("5, 2.5, 1")


def test_points_must_fit_the_table_that_they_name():
    with pytest.raises(Refusal):
        read_points("5, 3, 1 at a table of 4")


@examples(30)
@given(with_unknown_word(list(POINTS)), with_unknown_word(list(TIE_BREAKS)))
def test_an_unknown_word_is_never_dropped(points, tie_breaks):
    for read, text in ((read_points, points), (read_tie_breaks, tie_breaks)):
        with pytest.raises(Refusal):
            read(text)
