"""A game's review, made a piece at a time so that it can run elsewhere and show its progress."""

from msgspec import Struct

from engine.coach import AnyCoach
from engine.review.continuation import with_continuation
from engine.review.mistakes import Mistake, MistakeSearch, advance_search, mistakes, start_search
from engine.review.timeline import Timeline, Transcript, thinned, timeline_of

MOST_READINGS = 120
PIECES = 20


class Reading(Struct, frozen=True):
    position: int
    chances: tuple[float, ...]  # of winning, by seat


class Review(Struct, frozen=True):
    readings: tuple[Reading, ...]
    made: tuple[int, ...]  # decisions, by seat
    judged: tuple[int, ...]  # of those
    mistakes: tuple[Mistake, ...]  # by seat, the costliest first
    unit: str


class Draft(Struct, frozen=True):
    search: MistakeSearch
    review: Review | None = None  # once it is finished

    @property
    def progress(self) -> float:
        return self.search.progress


def advance(transcript: Transcript, draft: Draft | None) -> Draft:
    """One more piece of the review; with no draft, the first."""
    timeline = timeline_of(transcript)
    coach = timeline.game.coach
    search = draft.search if draft else start_search(timeline, transcript.unjudged, coach.effort)
    search = advance_search(search, timeline, coach, coach.effort / PIECES)
    if not search.done:
        return Draft(search)
    found = tuple(with_continuation(timeline, coach, mistake) for mistake in mistakes(search, coach))
    return Draft(search, Review(readings(timeline, coach), search.made, search.judged, found, coach.unit))


def readings(timeline: Timeline, coach: AnyCoach) -> tuple[Reading, ...]:
    """Winning chances through the game, as a spectator could have judged them."""
    stops = thinned(timeline.stops, MOST_READINGS)
    return tuple(Reading(position, _chances(timeline, coach, position)) for position in stops)


def _chances(timeline: Timeline, coach: AnyCoach, position: int) -> tuple[float, ...]:
    if position == timeline.end and timeline.result:
        weights = [float(place == 1) for place in timeline.result.places]
    else:
        resigned, chances = timeline.resigned(position), coach.chances(timeline.view(position))
        weights = [0 if seat in resigned else max(float(chance), 1e-9) for seat, chance in enumerate(chances)]
    return tuple(weight / sum(weights) for weight in weights)
