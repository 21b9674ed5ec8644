from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.people.person import Person
from club.timing.pace import DAY, HOUR
from club.timing.schedule import next_digest_at, reachable_at
from club.timing.times import _places, quiet_label, read_length, read_quiet, read_zone, suggest_zones
from engine.errors import Ambiguous, Refusal
from tests.club.world import utc


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Berlin", "Europe/Berlin"),
        (" new york ", "America/New_York"),
        ("america/new_york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Mumbai", "Asia/Kolkata"),
        ("seattle", "America/Los_Angeles"),
        ("PST", "America/Los_Angeles"),
        ("Berlin, Germany", "Europe/Berlin"),
        ("UTC+05:30", "Asia/Kolkata"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt -05:00", "Etc/GMT+5"),
    ],
)
def test_a_zone_is_read_from_a_city_a_name_or_an_offset(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize("typed", ["Portland", "IST"])
def test_a_name_that_several_zones_share_is_not_guessed(typed):
    with pytest.raises(Ambiguous):
        read_zone(typed)


@pytest.mark.parametrize("typed", ["Berln", "", "../../etc/passwd", "UTC+99", "東京"])
def test_an_unknown_zone_gets_an_example(typed):
    with pytest.raises(Refusal, match="such as Berlin"):
        read_zone(typed)


def test_every_zone_on_offer_can_be_read_back_and_used():
    for zone in {zone for zones in _places().values() for zone in zones}:
        assert read_zone(zone) == zone
        assert next_digest_at(Person(1, zone), 0) > 0
    assert suggest_zones("york")[0] == "America/New_York"


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("22-7", "22:00–07:00"),
        ("10pm", "22:00–06:00"),
        ("22:30", "22:30–06:30"),
        ("10:30 PM to 6 a.m.", "22:30–06:00"),
        ("from 2300 until 0715", "23:00–07:15"),
        ("midnight – 8", "00:00–08:00"),
        ("12am-12pm", "00:00–12:00"),
        ("10-7", "22:00–07:00"),
        ("12-8", "00:00–08:00"),
        ("9-17", "09:00–17:00"),
        ("22h30-6h", "22:30–06:00"),
    ],
)
def test_quiet_hours_are_read_as_people_write_them(typed, hours):
    assert quiet_label(read_quiet(typed)) == hours


@pytest.mark.parametrize("typed", ["late", "25-7", "22:75-7", "13pm", "7-7", "18-9", "1-2-3", "22-"])
def test_unreadable_or_overlong_quiet_hours_get_an_example(typed):
    with pytest.raises(Refusal, match="22-7"):
        read_quiet(typed)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("5", 5 * DAY), ("2 Weeks", 14 * DAY), ("a week", 7 * DAY), ("12h", 12 * HOUR), ("off", 0)],
)
def test_lengths_are_read_as_people_write_them(typed, seconds):
    assert read_length(typed) == seconds


@given(st.text() | st.text("0123456789:-+ apmhutcdw."))
def test_any_text_is_read_or_refused(typed):
    for read, kinds in ((read_zone, str), (read_quiet, tuple | None), (read_length, float | int)):
        with suppress(Refusal):
            assert isinstance(read(typed), kinds)


def test_quiet_hours_that_end_in_a_skipped_hour_still_end():
    person = Person(1, "Europe/Berlin", (22 * 60, 2 * 60 + 30))
    assert reachable_at(person, utc("2026-03-28 23:00")) == utc("2026-03-29 01:30")
