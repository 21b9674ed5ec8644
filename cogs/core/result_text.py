"""How a game ended: who won, how, and with what scores. It agrees with the league and the ratings."""

from club.tables.outcome import Outcome, ranked
from club.tables.view import TableView
from cogs.core.phrases import seat_name, user_name
from engine.game import Result
from render.games import SUMMARISERS
from render.players import bold, by_place, place_label, winner_heading


def result_text(seen: TableView) -> str:
    """For a table that is finished or ended, in at most 1500 characters."""
    outcome, result = seen.outcome, counted_result(seen)
    if outcome and outcome.void and outcome.played_out:
        return "⚖️ An organiser voided this game, so it counts for nothing."
    if result is None:
        return "⏹️ The game ended with no result."
    if seen.table.result is None:
        places = (f"{place_label(result.places[seat])} {bold(seen.names, seat)}" for seat in by_place(result))
        ruling = "-# The game was stopped, and an organiser's ruling set these places."
        return "\n".join([winner_heading(result, seen.names), *places, ruling])
    standings = SUMMARISERS[seen.table.game].standings(seen.view, seen.names, result)
    return "\n".join([standings, *(_notes(seen, outcome) if outcome else ())])


def counted_result(seen: TableView) -> Result | None:
    """The game's own result, with absent players last, or else with an organiser's places."""
    outcome, played = seen.outcome, seen.table.result
    seats = range(len(seen.table.seats))
    if outcome and outcome.amended and not outcome.void:
        return Result(
            outcome.amended, played.scores if played else (0,) * len(seats), ("ruling",) * len(seats)
        )
    absent = _absent(outcome) if outcome else []
    if played is None or not absent:
        return played

    def decided_by(seat: int) -> str | None:
        if seat in absent:
            return "absent"
        rivals = (other for other in seats if other != seat and other not in absent)
        level = any(played.scores[other] == played.scores[seat] for other in rivals)
        return played.decided_by[seat] if level or seat in seen.table.resigned else None

    places = ranked([(seat in absent, 0 if seat in absent else played.places[seat]) for seat in seats])
    return Result(places, played.scores, tuple(map(decided_by, seats)))


def _absent(outcome: Outcome) -> list[int]:
    """The seats that the computer finished for someone who had gone."""
    return [seat for seat, placing in enumerate(outcome.placings) if placing.left and not placing.substitute]


def _notes(seen: TableView, outcome: Outcome) -> list[str]:
    if outcome.amended:
        return ["-# An organiser's ruling set these places."]
    notes = (
        ["-# An absent player places last, whatever the computer scored for them."]
        if _absent(outcome)
        else []
    )
    if outcome.rated or outcome.season is not None:
        notes += (
            f"-# {seat_name(seen, seat)} stood in for {user_name(seen, placing.user)}, who counts as last."
            for seat, placing in enumerate(outcome.placings)
            if placing.substitute
        )
    return notes
