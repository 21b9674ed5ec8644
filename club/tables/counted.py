"""A game's places as the league and the ratings count them."""

from club.tables.outcome import Outcome, ranked
from engine.game import Result


def absent_seats(outcome: Outcome) -> list[int]:
    """Those that the computer finished for someone who had gone."""
    return [seat for seat, placing in enumerate(outcome.placings) if placing.left and not placing.substitute]


def result_that_counts(played: Result | None, outcome: Outcome | None) -> Result | None:
    """The game's own result, with absent players last, or else with an organiser's places."""
    if outcome is None:
        return played
    seats, absent = range(len(outcome.placings)), absent_seats(outcome)
    if outcome.amended and not outcome.void:
        scores = tuple(placing.score for placing in outcome.placings)
        return Result(outcome.amended, scores, ("ruling",) * len(seats))
    if played is None or not absent:
        return played

    def decided_by(seat: int) -> str | None:
        if seat in absent:
            return "absent"
        rivals = (other for other in seats if other != seat and other not in absent)
        level = any(played.scores[other] == played.scores[seat] for other in rivals)
        return played.decided_by[seat] if level or played.decided_by[seat] == "resigned" else None

    places = ranked([(seat in absent, 0 if seat in absent else played.places[seat]) for seat in seats])
    return Result(places, played.scores, tuple(map(decided_by, seats)))
