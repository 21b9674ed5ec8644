"""Leaving a seat, having it looked after, and taking one over."""

from club.delivery.notifications import Vacancy
from club.people.person import Member
from club.tables.change import Change
from club.tables.notes import Note
from club.tables.table import Holder, Offer, Table
from engine.errors import DamagedSave, Refusal
from engine.messages import Mention, msg


def damaged(change: Change) -> bool:
    """No seat can be resigned or handed on in a game that does not open."""
    try:
        return change.table.status == "running" and change.state is None
    except DamagedSave:
        return True


def require_sound(change: Change) -> None:
    """For what would need a message, since none can be posted for a game that does not open."""
    if damaged(change):
        raise DamagedSave("The game does not open.")


def resign(change: Change, who: Member) -> bool:
    """False if they are already knocked out, and so keep the place that they earned."""
    table, number = change.table, change.player(who)
    if number in table.out:
        return False
    seat = table.seats[number]
    change.game.resign(change.state, number)
    table.resigned += (number,)
    seat.orders = seat.stopped = seat.offer = None
    seat.caretaken = False
    table.votes = [vote for vote in table.votes if vote.seat != number and vote.by != who.id]
    # With nobody left to resume it, a pause would last for ever.
    table.paused = table.paused and bool(table.players)
    change.note(Note("resigned"), seat=number)
    change.position_changed()
    return True


def eligible(table: Table, seat: int, user: int) -> bool:
    others = (other for at, other in enumerate(table.seats) if at != seat)
    return user != table.seats[seat].user and all(
        held.user != user for other in others for held in other.holders
    )


def require_eligible(table: Table, seat: int, user: int) -> None:
    if user == table.seats[seat].user:
        raise Refusal(msg("{player} already holds that seat.", player=Mention(user)))
    if not eligible(table, seat, user):
        raise Refusal(
            msg(
                "{player} has held another seat here, and seen its hand. Nobody takes a second.",
                player=Mention(user),
            )
        )


def offer(change: Change, seat: int, to: int | None, ping: tuple[int, ...] = ()) -> None:
    """Open the seat to a substitute. Its holder keeps it until one accepts."""
    if to is not None:
        require_eligible(change.table, seat, to)
    change.table.seats[seat].offer = Offer(to)
    change.send(Vacancy(seat, ping if to is None else (*ping, *change.notify([to], "offer", seat))))


def caretake(change: Change, number: int, substitute: int | None = None) -> None:
    """Have the computer play the seat until its holder returns or a substitute takes it."""
    seat = change.table.seats[number]
    assert seat.user is not None
    pinged: tuple[int, ...] = ()
    if not seat.caretaken:
        seat.caretaken, seat.orders = True, None
        change.note(Note("caretaken"), seat=number)
        pinged = change.notify([seat.user], "caretaken")
    offer(change, number, substitute, pinged)
    change.hand_over()


def come_back(change: Change, who: Member) -> None:
    """Take one's own seat back from the computer, and withdraw it from offer."""
    table, number = change.table, change.player(who)
    seat = table.seats[number]
    if not (seat.caretaken or seat.offer):
        raise Refusal(msg("The seat is already yours, and is not on offer."))
    if seat.caretaken:
        change.note(Note("returned"), seat=number)
        if table.handover and table.handover.seat == number:
            change.end_handover()
    seat.caretaken, seat.offer, seat.misses = False, None, 0
    table.late = tuple(other for other in table.late if other != number)
    change.hand_over()


def take_seat(change: Change, who: Member, number: int) -> None:
    """The table's own rules. Someone who asks for a seat comes through `substitutes.accept_offer`."""
    change.table.require_running()
    table = change.table
    seat = table.seats[number] if 0 <= number < len(table.seats) else None
    if seat is None or seat.offer is None:
        raise Refusal(msg("That seat is no longer on offer."))
    if seat.user == who.id:
        come_back(change, who)
        return
    if seat.offer.to and seat.offer.to != who.id:
        raise Refusal(msg("That seat is offered to {player}.", player=Mention(seat.offer.to)))
    require_eligible(table, number, who.id)
    if table.handover and table.handover.seat == number:
        change.end_handover()
    former = seat.user
    seat.holders += (Holder(who.id, change.now),)
    seat.caretaken, seat.misses, seat.bank = False, 0, table.pace.bank
    change.tapped(number)
    seat.offer = seat.stopped = seat.lapsed = None
    seat.orders = change.first_orders()
    seat.last_entry, table.late = 0, ()
    table.votes = [vote for vote in table.votes if vote.seat != number and vote.by != former]
    change.note(Note("substituted", other=former), seat=number)
    change.position_changed()
