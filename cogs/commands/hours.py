"""A person's time zone, quiet hours and time away: showing them, and asking what was meant."""

from collections.abc import Callable
from datetime import datetime

from babel.dates import format_datetime

from club.people import settings
from club.people.person import Person
from club.timing.offsets import is_fixed_offset, time_zone, zone_label
from club.timing.pace import MINUTE
from club.timing.reading import dates
from club.timing.reading.quiet_hours import quiet_label
from club.timing.schedule import away_until
from cogs.core.phrases import moment
from cogs.core.questions import question_screen
from cogs.core.widgets import Screen
from engine.errors import Ambiguous, Question, quoted
from engine.language import Language
from render.markdown import plain


def _clock(zone: str, now: float, lang: Language) -> str:
    return format_datetime(datetime.fromtimestamp(now, time_zone(zone)), "EEE HH:mm", locale=lang.locale)


def zone_lines(person: Person, now: float, lang: Language) -> list[str]:
    if person.zone is None:
        return [lang.say("**Time zone:** not set")]
    zone, time = zone_label(person.zone), _clock(person.zone, now, lang)
    lines = [lang.say("**Time zone:** `{zone}`, where it is now {time}", zone=zone, time=time)]
    if is_fixed_offset(person.zone):
        lines.append(
            lang.say("-# An offset does not follow daylight saving. Give your city if your clocks change.")
        )
    return lines


def quiet_line(person: Person, lang: Language) -> str:
    if person.quiet is None:
        return lang.say("**Quiet hours:** none")
    return lang.say("**Quiet hours:** {hours}", hours=quiet_label(person.quiet))


def away_text(person: Person, now: float, lang: Language) -> str:
    seconds = settings.away_left(person, now)
    used_up = seconds < MINUTE
    if until := away_until(person, now):
        state = lang.say(
            "🏖️ Your clocks and pings stop until {time}, or `/away length: off`.", time=moment(until, "f")
        )
    elif used_up:
        state = lang.say("You are not away.")
    else:
        state = lang.say(
            "You are not away. `/away length: {example}` stops your clocks.", example=dates.EXAMPLES[0]
        )
    left = (
        lang.say("You have used all of this year’s time away.")
        if used_up
        else lang.say("You have {duration} of time away left this year.", duration=lang.duration(seconds))
    )
    return f"{state} {left}"


def zone_question(
    typed: str, question: Question, control: Callable[[str], str], now: float, lang: Language
) -> Screen:
    shown = plain(quoted(typed))
    if not isinstance(question, Ambiguous):
        text = lang.say(
            "I do not know the place {typed}. Did you mean this? If not, try a large city near you.",
            typed=shown,
        )
        return question_screen(text, ((place, control(place)) for place in question.candidates))
    answers = (
        (f"{zone.replace('_', ' ')} · {_clock(zone, now, lang)}", control(zone))
        for zone in question.candidates
    )
    text = lang.say("{typed} fits more than one time zone. Which has your time now?", typed=shown)
    return question_screen(text, answers)


def quiet_question(typed: str, question: Question, control: Callable[[str], str], lang: Language) -> Screen:
    text = lang.say(
        "Is {typed} in the morning or at night? Choose your quiet hours.", typed=plain(quoted(typed))
    )
    return question_screen(text, ((hours, control(hours)) for hours in question.candidates))


def away_question(typed: str, question: Question, control: Callable[[str], str], lang: Language) -> Screen:
    text = lang.say(
        "{typed} can be read in more than one way. How long are you away, or until when?",
        typed=plain(quoted(typed)),
    )
    return question_screen(text, ((end, control(end)) for end in question.candidates))
