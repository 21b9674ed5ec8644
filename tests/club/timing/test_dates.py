"""Dates and lengths of time as people type them."""

import re
from contextlib import suppress
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.timing.pace import DAY, HOUR
from club.timing.reading.date_words import in_english
from club.timing.reading.dates import EXAMPLES, read_moment
from engine.errors import Ambiguous, Refusal
from engine.language import ENGLISH, LANGUAGES
from tests.fuzzing import examples, phrases, with_unknown_word
from tests.translations import translated

ZONE = "America/Chicago"


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = local("2026-12-22 20:30")  # a Tuesday, and already Wednesday in UTC

LENGTHS = {
    "5": 5 * DAY,
    "5 days.": 5 * DAY,
    "for 2 Weeks": 14 * DAY,
    "two weeks": 14 * DAY,
    "2w": 14 * DAY,
    "a week": 7 * DAY,
    "a month": 30 * DAY,
    "1 week 2 days": 9 * DAY,
    "1 week and 2 days": 9 * DAY,
    "1,5 days": 1.5 * DAY,
    "12h": 12 * HOUR,
    "1h30m": 1.5 * HOUR,
    "a week and a half": 10.5 * DAY,
    "2 weeks from now": 14 * DAY,
    "1mo": 30 * DAY,
    "half a day": 12 * HOUR,
}
DATES = {
    "until Monday": "2026-12-28 00:00",
    "Wednesday": "2026-12-23 00:00",
    "until tomorrow": "2026-12-23 00:00",
    "Tuesday": "2026-12-29 00:00",
    "until Jan 5": "2027-01-05 00:00",
    "the 5th of January": "2027-01-05 00:00",
    "Friday 20:00": "2026-12-25 20:00",
    "8pm on Friday": "2026-12-25 20:00",
    "Friday midnight": "2026-12-25 23:59",
    "Friday 24:00": "2026-12-25 23:59",
    "back on Monday": "2026-12-28 00:00",
    "Jan 5 @ 6pm": "2027-01-05 18:00",
    "2027-01-05T18:00-05:00": "2027-01-05 17:00",
    "Dec 22 at 11pm": "2026-12-22 23:00",
    "18:00": "2026-12-23 18:00",
    "until 28.12": "2026-12-28 00:00",
    "12/28": "2026-12-28 00:00",
    "2027-01-05": "2027-01-05 00:00",
    "2027-01-05T18:00:00+02:00": "2027-01-05 10:00",
    "Jan 5 18:00 UTC": "2027-01-05 12:00",
    "Tuesday, January 5, 2027 at 8:00 PM": "2027-01-05 20:00",
    "<t:1799128800:f>": "2027-01-05 00:00",
}


@pytest.mark.parametrize(("typed", "seconds"), LENGTHS.items())
def test_a_length_counts_from_now(typed, seconds):
    assert read_moment(typed, NOW, ZONE, ENGLISH) == NOW + seconds


@pytest.mark.parametrize(("typed", "moment"), DATES.items())
def test_a_date_is_in_the_persons_zone(typed, moment):
    assert read_moment(typed, NOW, ZONE, ENGLISH) == local(moment)


def test_a_date_with_no_time_is_at_the_usual_one():
    assert read_moment("Friday", NOW, ZONE, ENGLISH, usual=time(18)) == local("2026-12-25 18:00")


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("5.1", ["2026-12-27 22:54", "2027-01-05", "2027-05-01"]),
        ("28.12", ["2027-01-19 23:22:48", "2026-12-28"]),
        ("1h30", ["2026-12-22 22:00", "2026-12-23 01:30"]),
        ("until 5/1", ["2027-01-05", "2027-05-01"]),
        ("1.2.2027", ["2027-01-02", "2027-02-01"]),
        ("next Friday", ["2026-12-25", "2027-01-01"]),
        ("Friday at 8", ["2026-12-25 08:00", "2026-12-25 20:00"]),
    ],
)
def test_two_readings_are_asked_about_and_each_answer_reads_back(typed, meanings):
    with pytest.raises(Ambiguous) as caught:
        read_moment(typed, NOW, ZONE, ENGLISH)
    answers = [read_moment(answer, NOW, ZONE, ENGLISH) for answer in caught.value.candidates]
    assert answers == pytest.approx(list(map(local, meanings)), abs=1)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "a while", "3-5 days", "3 days 4", "5 days ago", "-3 days", "1m", "March", "the 5th"),
        *("Jan 32", "Feb 30", "Monday Jan 5", "Monday 5", "until 5", "Jan 5 CET", "9999 years"),
        *("Friday 8:00-10:00", "Friday 9am-11"),
    ],
)
def test_what_the_library_would_stretch_is_refused(typed):
    with pytest.raises(Refusal, match="5 days, 2 weeks"):
        read_moment(typed, NOW, ZONE, ENGLISH)


@pytest.mark.parametrize("typed", ["today", "2026-01-05", "0 hours"])
def test_the_past_is_refused(typed):
    with pytest.raises(Refusal, match="not in the future"):
        read_moment(typed, NOW, ZONE, ENGLISH)


@examples(40)
@given(with_unknown_word([*LENGTHS, *DATES]))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal):
        read_moment(typed, NOW, ZONE, ENGLISH)


WORDS = "until next mon jan 5 31 2099 8pm 0:00 / . days years utc+2 today"


@examples(40)
@given(st.text() | phrases(WORDS.split(), 4))
def test_any_text_is_a_moment_to_come_or_refused(typed):
    with suppress(Refusal):
        assert read_moment(typed, NOW, ZONE, ENGLISH) > NOW


GERMAN = translated(
    "de",
    {"until": "bis, bis zum", "at": "um", "the": "am", "one": "eine"}
    | {"days": "Tagen", "months": "Monaten", "o'clock": "Uhr"},
)
SPANISH = translated("es", {"until": "hasta", "the": "el", "of": "de", "tomorrow": "mañana"})
FRENCH = translated("fr", {"until": "jusqu'à, jusqu'au", "at": "à", "the": "le", "next": "prochain"})
PORTUGUESE = translated("pt_BR", {"until": "até", "of": "de", "at": "às", "the": "o", "next": "que vem"})


@pytest.mark.parametrize(
    ("lang", "typed", "english"),
    [
        (GERMAN, "5 Tage", "5 days"),
        (GERMAN, "in 3 Tagen", "3 days"),
        (GERMAN, "eine Woche", "1 week"),
        (GERMAN, "bis zum 5. März um 18:00", "March 5 18:00"),
        (GERMAN, "am Montag", "Monday"),
        (GERMAN, "in 2 Monaten", "2 months"),
        (GERMAN, "18 Uhr", "18:00"),
        (GERMAN, "bis Freitag um 18.30 Uhr", "Friday 18:30"),
        (GERMAN, "until Monday", "Monday"),
        (SPANISH, "hasta el 5 de enero de 2028", "Jan 5 2028"),
        (SPANISH, "hasta manana", "tomorrow"),
        (SPANISH, "2 días 3 horas", "51h"),
        (FRENCH, "jusqu’à lundi à 18h30", "Monday 18:30"),
        (FRENCH, "5 févr. 18:00", "Feb 5 18:00"),
        (FRENCH, "1 mois", "30 days"),
        (FRENCH, "lundi prochain", "next Monday"),
        (FRENCH, "le 1er janvier", "Jan 1"),
        (PORTUGUESE, "até segunda", "Monday"),
        (PORTUGUESE, "sexta-feira", "Friday"),
        (PORTUGUESE, "2 semanas", "14 days"),
        (PORTUGUESE, "1º de janeiro", "Jan 1"),
        (PORTUGUESE, "até dia 5 de janeiro", "Jan 5"),
        (PORTUGUESE, "segunda que vem às 18 horas", "next Monday 18:00"),
    ],
)
def test_a_date_in_the_persons_language_is_the_same_as_in_english(lang, typed, english):
    assert read_moment(typed, NOW, ZONE, lang) == read_moment(english, NOW, ZONE, ENGLISH)


@pytest.mark.parametrize(
    ("lang", "typed"),
    [(GERMAN, "8 früh"), (GERMAN, "am 5."), (GERMAN, "3-5 Tage"), (SPANISH, "el 5"), (SPANISH, "5 Tage")],
)
def test_no_word_of_another_language_is_passed_over(lang, typed):
    with pytest.raises(Refusal, match="cannot read"):
        read_moment(typed, NOW, ZONE, lang)


@pytest.mark.parametrize("typed", ["5.1", "Mittwoch um 8", "bis Montag um 8", "1h30"])
def test_a_question_in_another_language_has_the_same_answers_without_english(typed):
    def answers(text, lang):
        with pytest.raises(Ambiguous) as caught:
            read_moment(text, NOW, ZONE, lang)
        return {read_moment(answer, NOW, ZONE, lang): answer for answer in caught.value.candidates}

    german = answers(typed, GERMAN)
    assert german.keys() == answers(in_english(typed, GERMAN), ENGLISH).keys()
    assert not re.search("[a-z]{2}", " ".join(german.values()))


@pytest.mark.parametrize("lang", LANGUAGES.values(), ids=list(LANGUAGES))
def test_the_examples_of_every_language_can_be_typed(lang):
    for example in EXAMPLES:
        assert read_moment(lang.show(example), NOW, ZONE, lang) == read_moment(
            str(example), NOW, ZONE, ENGLISH
        )
