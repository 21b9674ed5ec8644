"""Quiet hours as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.timing.reading.quiet_hours import quiet_label, read_quiet
from engine.errors import Ambiguous, Refusal
from tests.fuzzing import examples, with_unknown_word

HOURS = {
    "22-7": "22:00–07:00",
    "22 7": "22:00–07:00",
    "10pm": "22:00–06:00",
    "22:30": "22:30–06:30",
    "10:30 PM to 6 a.m.": "22:30–06:00",
    "from 2300 until 0715": "23:00–07:15",
    "midnight – 8": "00:00–08:00",
    "12 midnight - 8am": "00:00–08:00",
    "12am-12pm": "00:00–12:00",
    "10-7": "22:00–07:00",
    "12-8": "00:00–08:00",
    "1-9": "01:00–09:00",
    "9-17": "09:00–17:00",
    "22h30-6h": "22:30–06:00",
    "10:45-6:45": "22:45–06:45",
    "10:30-06:30": "22:30–06:30",
    "1-5pm": "13:00–17:00",
    "9 30pm thru 6am": "21:30–06:00",
    "after 22 30": "22:30–06:30",
    "10pm-7": "22:00–07:00",
    "10pm-7am.": "22:00–07:00",
    "10pm til 7am": "22:00–07:00",
}


@pytest.mark.parametrize(("typed", "hours"), HOURS.items())
def test_quiet_hours_are_read_as_people_write_them(typed, hours):
    assert quiet_label(read_quiet(typed)) == hours


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [
        ("11", ("23:00–07:00", "11:00–19:00")),
        ("10:30", ("22:30–06:30", "10:30–18:30")),
        ("9-5", ("21:00–05:00", "09:00–17:00")),
        ("23 00", ("23:00–07:00", "23:00–00:00")),
        ("9-11", ("21:00–23:00", "09:00–11:00")),
    ],
)
def test_morning_or_night_is_asked(typed, candidates):
    with pytest.raises(Ambiguous) as caught:
        read_quiet(typed)
    assert caught.value.candidates == candidates


@pytest.mark.parametrize("typed", ["late", "25-7", "22:75-7", "13pm", "7-7", "18-9", "7-22", "1-2-3", "22-"])
def test_unreadable_or_overlong_quiet_hours_get_an_example(typed):
    with pytest.raises(Refusal, match="22-7"):
        read_quiet(typed)


def test_hours_as_they_are_shown_can_be_given_back():
    for start in range(0, 1440, 30):
        for length in range(30, 721, 30):
            quiet = start, (start + length) % 1440
            assert read_quiet(quiet_label(quiet)) == quiet


@examples(40)
@given(with_unknown_word(list(HOURS)))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal):
        read_quiet(typed)


@examples(40)
@given(st.text() | st.text("0123456789:- apmh."))
def test_any_text_is_read_or_refused(typed):
    with suppress(Refusal):
        assert all(0 <= minute < 1440 for minute in read_quiet(typed) or ())
