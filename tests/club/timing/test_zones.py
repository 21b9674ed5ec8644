"""Time zones as people type them."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.people.person import Person
from club.timing.offsets import time_zone, zone_label
from club.timing.reading.zones import distinct_clocks, read_zone, suggest_zones
from club.timing.schedule import next_digest_at, reachable_at
from engine.errors import Ambiguous, Question, Refusal
from tests.club.world import utc
from tests.fuzzing import examples, with_unknown_word

ZONES = {
    "Berlin": "Europe/Berlin",
    " new york ": "America/New_York",
    "america/new_york": "America/New_York",
    "São Paulo": "America/Sao_Paulo",
    "Mumbai": "Asia/Kolkata",
    "London": "Europe/London",
    "Berlin, Germany": "Europe/Berlin",
    "Berlin time": "Europe/Berlin",
    "Birmingham, Alabama": "America/Chicago",
    "Paris, Texas": "America/Chicago",
    "London, Ontario": "America/Toronto",
    "Perth, Scotland": "Europe/London",
    "Portland, Oregon": "America/Los_Angeles",
    "Portland, Maine, USA": "America/New_York",
    "Toronto Canada": "America/Toronto",
    "Austin TX": "America/Chicago",
    "Washington, D.C.": "America/New_York",
    "München, Bayern": "Europe/Berlin",
    "Sevilla, Andalucía, España": "Europe/Madrid",
    "Kwajalein": "Pacific/Kwajalein",
    "LA": "America/Los_Angeles",
    "Romania": "Europe/Bucharest",
    "Deutschland": "Europe/Berlin",
    "Spain": "Europe/Madrid",
    "Київ": "Europe/Kyiv",
    "Praha": "Europe/Prague",
    "Lodz": "Europe/Warsaw",
    "東京": "Asia/Tokyo",
    "Eastern Standard Time": "America/New_York",
    "Central": "America/Chicago",
    "PST": "America/Los_Angeles",
    "CET": "Europe/Berlin",
    "NZST": "Pacific/Auckland",
    "AKST": "America/Anchorage",
    "Etc/UTC": "UTC",
    "utc": "UTC",
    "UTC+2": "Etc/GMT-2",
    "gmt -05:00": "Etc/GMT+5",
    "not set": None,
}


@pytest.mark.parametrize(("typed", "zone"), ZONES.items())
def test_a_zone_is_read_from_a_place_a_name_or_an_offset(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "hours"),
    [("UTC-3:30", -3.5), ("UTC+10:30", 10.5), ("GMT+0530", 5.5), ("utc+5.75", 5.75), ("UTC−11", -11)],
)
def test_any_real_offset_holds_all_year(typed, hours):
    zone = read_zone(typed)
    assert read_zone(zone_label(zone)) == zone
    for month in (1, 7):
        there = datetime(2027, month, 1, tzinfo=UTC).astimezone(time_zone(zone))
        assert there.utcoffset() == timedelta(hours=hours)
    assert next_digest_at(Person(1, zone), 0) % 86400 == (9 - hours) % 24 * 3600


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("USA", ("America/New_York", "America/Chicago", "America/Los_Angeles", "America/Denver")),
        ("Brazil", ("America/Sao_Paulo", "America/Manaus")),
        ("Texas", ("America/Chicago", "America/Denver")),
        ("Portland", ("America/Los_Angeles", "America/New_York")),
        ("Birmingham", ("Europe/London", "America/Chicago")),
        ("Georgia", ("America/New_York", "Asia/Tbilisi")),
        ("WA", ("America/Los_Angeles", "Australia/Perth")),
        ("IST", ("Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin")),
    ],
)
def test_a_name_with_several_zones_is_asked_about_the_most_populous_first(typed, first):
    with pytest.raises(Ambiguous) as caught:
        read_zone(typed)
    assert caught.value.candidates[: len(first)] == first


@pytest.mark.parametrize(
    ("typed", "near"), [("Berln", "Berlin, Germany"), ("Smallville, Kansas", "Kansas, United States")]
)
def test_a_near_miss_is_offered_and_not_taken(typed, near):
    with pytest.raises(Question) as caught:
        read_zone(typed)
    assert caught.value.candidates == (near,)


@pytest.mark.parametrize(
    "typed", ["", "no", "../../etc/passwd", "UTC+99", "UTC+5:20", "London+1", "Mordor Keep", "Tokyo Texas"]
)
def test_anything_else_gets_an_example_and_no_far_fetched_suggestion(typed):
    with pytest.raises(Refusal, match="such as Berlin") as caught:
        read_zone(typed)
    assert not isinstance(caught.value, Question)


def test_every_zone_that_can_be_stored_works_and_can_be_given_back():
    for zone in available_timezones():
        if "/" in zone and (not zone.startswith("Etc/") or zone[7:8] in ("+", "-")):
            again = read_zone(zone_label(zone))
            assert again == zone or (again == "UTC" and len(distinct_clocks([zone, again])) == 1)
            assert next_digest_at(Person(1, zone), 0) > 0


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("", "America/Los_Angeles"),
        ("seat", "America/Los_Angeles"),
        ("birmingham ala", "America/Chicago"),
        ("berln", "Europe/Berlin"),
        ("europe/k", "Europe/Kaliningrad"),
        ("utc+5:30", "UTC+5:30"),
    ],
)
def test_suggestions_begin_with_the_likeliest_and_their_labels_read_back(typed, zone):
    offers = suggest_zones(typed)
    assert offers[0][1] == zone
    assert all(read_zone(label) == value and len(label) <= 100 for label, value in offers)


@examples(40)
@given(with_unknown_word(list(ZONES)))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal):
        read_zone(typed)


@examples(40)
@given(st.text() | st.text("0123456789:-+ utcgm/·"))
def test_any_text_is_read_or_refused(typed):
    suggest_zones(typed)
    with suppress(Refusal):
        time_zone(read_zone(typed))


def test_quiet_hours_that_end_in_a_skipped_hour_still_end():
    person = Person(1, "Europe/Berlin", (22 * 60, 2 * 60 + 30))
    assert reachable_at(person, utc("2026-03-28 23:00")) == utc("2026-03-29 01:30")
