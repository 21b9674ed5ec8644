"""How a game ended: who won, how, and with what scores. It agrees with the league and the ratings."""

from club.tables.climbing import level_faced, won_alone
from club.tables.counted import absent_seats, result_that_counts
from club.tables.outcome import Outcome
from club.tables.view import TableView
from cogs.core.phrases import seat_name, user_name
from engine.game import Result
from engine.levels import LEVEL_NAMES
from render.players import bold, by_place, place_label, winner_heading


def result_text(seen: TableView) -> str:
    """For a table that is finished or ended, in at most 1500 characters."""
    outcome, result = seen.outcome, counted_result(seen)
    if outcome and outcome.void and outcome.played_out:
        return seen.lang.say("⚖️ An organiser voided this game, so it counts for nothing.")
    if result is None:
        return seen.lang.say("⏹️ The game ended with no result.")
    if seen.table.result is None:
        places = (
            f"{place_label(result.places[seat], seen.lang)} {bold(seen.names, seat)}"
            for seat in by_place(result)
        )
        ruling = seen.lang.say("-# The game was stopped, and an organiser's ruling set these places.")
        return "\n".join([winner_heading(result, seen.names, seen.lang), *places, ruling])
    standings = seen.summariser.standings(seen.view, seen.names, result)
    return "\n".join([standings, *(_notes(seen, outcome) if outcome else ())])


def counted_result(seen: TableView) -> Result | None:
    return result_that_counts(seen.table.result, seen.outcome)


def _notes(seen: TableView, outcome: Outcome) -> list[str]:
    if outcome.amended:
        return [seen.lang.say("-# An organiser's ruling set these places.")]
    notes = (
        [seen.lang.say("-# An absent player places last, whatever the computer scored for them.")]
        if absent_seats(outcome)
        else []
    )
    if outcome.rated or outcome.season is not None:
        notes += (
            seen.lang.say(
                "-# {substitute} stood in for {player}, who counts as last.",
                substitute=seat_name(seen, seat),
                player=user_name(seen, placing.user),
            )
            for seat, placing in enumerate(outcome.placings)
            if placing.substitute
        )
    if level_faced(seen.table) and won_alone(seen.table):
        notes.append(_level_note(seen, outcome))
    return notes


def _level_note(seen: TableView, outcome: Outcome) -> str:
    if level := next((placing.beat for placing in outcome.placings if placing.beat), None):
        return seen.lang.say(
            "-# Computer level beaten: {level}. `/profile` shows the highest.", level=LEVEL_NAMES[level]
        )
    return seen.lang.say(
        "-# This win does not count as beating the level. That takes a full-length game with the built-in "
        "cards, and no hint, undo, substitute or move made for you."
    )
