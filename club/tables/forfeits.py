"""Ending a game that its players do not play out: one has gone, or the time is up."""

from club.people.person import Member
from club.store import seasons
from club.tables import seats
from club.tables.change import Change
from club.tables.notes import Note
from club.tables.table import Seat
from club.timing import deadlines
from engine.errors import Refusal
from engine.messages import msg


def never_came(seat: Seat) -> bool:
    """They were dealt the seat, have done nothing at the table, and have missed a deadline."""
    return len(seat.holders) == 1 and seat.misses > 0 and not seat.last_active


def forfeit(change: Change, number: int) -> None:
    """The seat loses, as one that its holder did not finish."""
    table = change.table
    change.game.resign(change.state, number)
    table.resigned += (number,)
    table.seats[number].caretaken = True
    change.note(Note("forfeited"), seat=number)
    change.position_changed()


async def claim(change: Change, who: Member) -> None:
    """Take the win from a duellist who has gone."""
    table, own = change.table, change.player(who)
    seats.require_sound(change)
    table.require_time_left()
    if len(table.seats) != 2 or table.seats[1 - own].user is None:
        raise Refusal(
            msg(
                "Only a duel between two people can be claimed. In a larger game, the computer plays for "
                "anyone who has gone."
            )
        )
    season = await seasons.load(change.sql, table.season) if table.season else None
    if season and season.terms.first_edition:
        raise Refusal(
            msg("This season began without claims. Play on, or call an organiser with `/league flag`.")
        )
    if table.paused:
        raise Refusal(msg("The game is paused. `/game resume` carries on."))
    if not _has_gone(change, 1 - own):
        raise Refusal(
            msg(
                "Your opponent has not gone. You can claim the win if they miss their first deadline without "
                "having moved, or three deadlines in a row."
            )
            if table.pace.timed
            else msg(
                "Your opponent has not gone. You can claim the win once the game has waited a week for them."
            )
        )
    table.seats[own].caretaken = False
    forfeit(change, 1 - own)


def _has_gone(change: Change, number: int) -> bool:
    table, seat, waiting = change.table, change.table.seats[number], change.table.waiting
    if seat.caretaken or never_came(seat):
        return True
    if table.pace.timed or waiting is None or waiting.seat != number:
        return False
    return (
        deadlines.silence_ends(table, change.people[waiting.user], change.outages, change.now) <= change.now
    )


def call_time(change: Change) -> None:
    """Have the computer finish the game for every seat. Nobody counts as having left."""
    table = change.table
    table.time_up, table.paused, table.votes = True, False, []
    change.end_handover()
    change.note(Note("time up"))
    change.position_changed()
