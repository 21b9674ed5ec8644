"""A person's time zone, quiet hours and time away: showing them, and asking what was meant."""

from collections.abc import Callable
from datetime import datetime

from club.people import settings
from club.people.person import Person
from club.timing.offsets import is_fixed_offset, time_zone, zone_label
from club.timing.pace import MINUTE
from club.timing.reading.quiet_hours import quiet_label
from club.timing.schedule import away_until
from cogs.core.phrases import moment
from cogs.core.questions import question_screen
from cogs.core.widgets import Screen
from engine.errors import Ambiguous, Question, quoted
from render.markdown import duration, plain


def _clock(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, time_zone(zone)):%a %H:%M}"


def zone_lines(person: Person, now: float) -> list[str]:
    if person.zone is None:
        return ["**Time zone:** not set"]
    lines = [f"**Time zone:** `{zone_label(person.zone)}`, where it is now {_clock(person.zone, now)}"]
    if is_fixed_offset(person.zone):
        lines.append("-# An offset does not follow daylight saving. Give your city if your clocks change.")
    return lines


def quiet_line(person: Person) -> str:
    return f"**Quiet hours:** {quiet_label(person.quiet) if person.quiet else 'none'}"


def away_text(person: Person, now: float) -> str:
    seconds = settings.away_left(person, now)
    used_up = seconds < MINUTE
    left = (
        "You have used all of this year’s time away."
        if used_up
        else f"You have {duration(seconds)} of time away left this year."
    )
    if until := away_until(person, now):
        return f"🏖️ Your clocks and pings stop until {moment(until, 'f')}, or `/away length: off`. {left}"
    if used_up:
        return f"You are not away. {left}"
    return f"You are not away. `/away length: 5 days` stops your clocks. {left}"


def zone_question(typed: str, question: Question, control: Callable[[str], str], now: float) -> Screen:
    shown = plain(quoted(typed))
    if not isinstance(question, Ambiguous):
        text = f"I do not know the place {shown}. Did you mean this? If not, try a large city near you."
        return question_screen(text, ((place, control(place)) for place in question.candidates))
    answers = (
        (f"{zone.replace('_', ' ')} · {_clock(zone, now)}", control(zone)) for zone in question.candidates
    )
    return question_screen(f"{shown} fits more than one time zone. Which has your time now?", answers)


def quiet_question(typed: str, question: Question, control: Callable[[str], str]) -> Screen:
    text = f"Is {plain(quoted(typed))} in the morning or at night? Choose your quiet hours."
    return question_screen(text, ((hours, control(hours)) for hours in question.candidates))


def away_question(typed: str, question: Question, control: Callable[[str], str]) -> Screen:
    text = f"{plain(quoted(typed))} can be read in more than one way. How long are you away, or until when?"
    return question_screen(text, ((end, control(end)) for end in question.candidates))
