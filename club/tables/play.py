"""Making moves: by hand, by standing orders, and by the computer."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from club.background.computer_moves import SLOW_LEVELS, MoveRequest, move_request
from club.people.person import Member
from club.tables.change import Change
from club.tables.seats import come_back
from club.tables.table import PublicTable
from engine.errors import Refusal
from engine.game import Decision, Event
from engine.language import Language
from engine.messages import Mention, msg


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That control was for an earlier position, so nothing was played."))


def require_turn(
    table: PublicTable, who: Member, decision: Decision | None, version: int | None = None
) -> None:
    seat = table.require_seat(who.id)
    assert decision is not None
    table.require_time_left()
    if table.paused:
        raise Refusal(msg("The game is paused. `/game resume` carries on."))
    if version is not None and version != table.version:
        raise Stale
    if decision.seat != seat:
        user = None if table.computer_plays(decision.seat) else table.seats[decision.seat].user
        if user is None:
            raise Refusal(
                msg("It is not your turn: the game is waiting for the computer. `/orders` can move for you.")
            )
        raise Refusal(
            msg(
                "It is not your turn: the game is waiting for {player}. `/orders` can move for you.",
                player=Mention(user),
            )
        )


class Played(NamedTuple):
    events: Sequence[Event]
    view: Any  # the player's, just afterwards
    entry: int  # in the log
    lang: Language  # the player's


def play(change: Change, who: Member, choose: Callable[[Any], Any], version: int | None = None) -> Played:
    """Make the move that `choose` reads from the player's view. A control says which version it is for."""
    table = change.table
    number = change.player(who)
    seat = table.seats[number]
    require_turn(table, who, change.decision, version)
    action = choose(change.game.view(change.state, number))
    _is_here(change, who, number)
    if number in table.late:
        # They were just in time after all, and get an allowance for the rest of the turn.
        table.late = tuple(other for other in table.late if other != number)
        if table.handover and table.handover.seat == number:
            table.handover.used = 0
    seat.misses, seat.last_entry = 0, table.entries + 1
    events = change.move(number, action, "player")
    return Played(
        events, change.game.view(change.state, number), seat.last_entry, change.people[who.id].reads(who)
    )


def give_orders(change: Change, who: Member, write: Callable[[Any], dict[str, Any] | None]) -> None:
    """Replace the player's standing orders with what `write` makes of their view."""
    number = change.player(who)
    seat = change.table.seats[number]
    seat.orders = write(change.game.view(change.state, number))
    _is_here(change, who, number)
    change.hand_over()
    if change.table.automatic and change.decision.seat == number:
        seat.last_entry = change.table.entries  # they move now, so the panel's news starts here


def _is_here(change: Change, who: Member, number: int) -> None:
    """The player is playing, which ends whatever their absence began."""
    table, seat = change.table, change.table.seats[number]
    seat.stopped = seat.lapsed = None
    table.votes = [vote for vote in table.votes if vote.seat != number]
    if seat.caretaken:
        come_back(change, who)


def play_automatic(change: Change, most: int) -> MoveRequest | None:
    """Move for computers and standing orders until a person must decide, or a worker must be asked."""
    table = change.table
    for _ in range(most):
        if not table.moves_by_itself(change.now):
            break
        seat = change.decision.seat
        if change.computer_is_to_move():
            asked = move_request(change)
            if asked.level in SLOW_LEVELS:
                return asked
            change.move(seat, asked.answer(), "computer")
            if change.game.is_large(asked.view):
                break  # several such moves together would hold up every table
        elif (action := change.ordered_move()) is not None:
            table.seats[seat].misses = 0
            change.move(seat, action, "orders")
        else:
            change.hand_over()
    return None
