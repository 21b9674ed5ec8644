"""A game's review, made a piece at a time so that it can run elsewhere and show its progress."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.chance import generator
from engine.coach import AnyCoach
from engine.review.continuation import with_continuation
from engine.review.mistakes import (
    Mistake,
    MistakeSearch,
    advance_search,
    mean_chances,
    mistakes,
    start_search,
)
from engine.review.reasons import reasons
from engine.review.timeline import Timeline, Transcript, thinned, timeline_of

MOST_READINGS = 120
PIECES = 20
_SAMPLES = 3  # for each reading
_READINGS_A_PIECE = 40
_SEARCH_SHARE = 0.8  # of the time


class Reading(Struct, frozen=True):
    position: int
    chances: tuple[float, ...]  # of winning, by seat


class Review(Struct, frozen=True):
    readings: tuple[Reading, ...]
    made: tuple[int, ...]  # decisions, by seat
    judged: tuple[int, ...]  # of those
    mistakes: tuple[Mistake, ...]  # by seat, the costliest first


class Draft(Struct, frozen=True):
    search: MistakeSearch
    readings: tuple[Reading, ...] = ()
    review: Review | None = None  # once it is finished

    @property
    def progress(self) -> float:
        read = len(self.readings) / (MOST_READINGS + 1)
        return 1 if self.review else _SEARCH_SHARE * self.search.progress + (1 - _SEARCH_SHARE) * read


def advance(transcript: Transcript, draft: Draft | None) -> Draft:
    """One more piece of the review; with no draft, the first."""
    timeline = timeline_of(transcript)
    coach = timeline.game.coach
    draft = draft or Draft(start_search(timeline, transcript.unjudged, coach.effort))
    search, readings = advance_search(draft.search, timeline, coach, coach.effort / PIECES), draft.readings
    charted = thinned(timeline.stops, MOST_READINGS)
    if search.done:
        readings += tuple(reading(timeline, coach, at) for at in charted[len(readings) :][:_READINGS_A_PIECE])
    if len(readings) < len(charted):
        return Draft(search, readings)
    explained = (_with_reasons(timeline, coach, mistake) for mistake in mistakes(search, coach))
    found = tuple(with_continuation(timeline, coach, mistake) for mistake in explained if mistake.reasons)
    chart = _through(timeline, readings, found)
    return Draft(search, readings, Review(chart, search.made, search.judged, found))


def _with_reasons(timeline: Timeline, coach: AnyCoach, mistake: Mistake) -> Mistake:
    view, played = timeline.choice(mistake.position)
    return replace(mistake, reasons=reasons(coach, view, mistake.seat, played, mistake.better))


def reading(timeline: Timeline, coach: AnyCoach, position: int) -> Reading:
    if position == timeline.end and timeline.result:
        return _reading(timeline, position, [float(place == 1) for place in timeline.result.places])
    game, state, rng = timeline.game, timeline.state(position), generator(b"review", "chart", position)
    decision = game.decision(state)
    assert decision is not None
    return _reading(timeline, position, chances_in(coach, game.view(state, decision.seat), rng))


def chances_in(coach: AnyCoach, view: Any, rng: Random) -> tuple[float, ...]:
    """By seat, if the deciding seat makes the coach's move, from what that seat can see."""
    (lines,) = coach.forecast(view, coach.shortlist(view, rng)[:1], rng, _SAMPLES)
    return mean_chances(lines)


def _reading(timeline: Timeline, position: int, chances: Sequence[float]) -> Reading:
    """Until the game is over, only a seat that has left it has no chance at all."""
    if position < timeline.end or not timeline.result:
        state, resigned = timeline.state(position), timeline.resigned(position)
        chances = [
            0 if seat in resigned or timeline.game.is_out(state, seat) else max(chance, 1e-9)
            for seat, chance in enumerate(chances)
        ]
    return Reading(position, tuple(chance / sum(chances) for chance in chances))


def _through(
    timeline: Timeline, readings: Sequence[Reading], found: Sequence[Mistake]
) -> tuple[Reading, ...]:
    """The chart takes each verdict's closer look at the chances before and after, so it drops by the cost."""
    chart = {each.position: each for each in readings}
    after = ((mistake.position + 1, mistake.after) for mistake in found)
    for position, chances in (*after, *((mistake.position, mistake.before) for mistake in found)):
        if position < timeline.end or not timeline.result:
            chart[position] = _reading(timeline, position, chances)
    return tuple(chart[position] for position in sorted(chart))
