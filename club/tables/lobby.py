"""A lobby's seats, from its opening until the game starts."""

from collections.abc import Sequence
from typing import Any

from club.club import Transaction
from club.delivery.notifications import Board, Invitation, Ping
from club.finding import roll_calls, room
from club.limits import quotas
from club.people.person import Member
from club.store import tables
from club.tables.change import STILL_WATCHING, Change
from club.tables.notes import Note
from club.tables.table import Holder, Posted, PublicTable, Seat, Table
from club.timing.pace import Pace
from engine.errors import Refusal
from engine.game import Json
from engine.messages import Mention, msg
from engine.seeds import seed_hash


async def reserve_table(tx: Transaction, who: Member) -> int:
    """An id for `open_lobby`, so that a thread can have the table's name from the start."""
    await quotas.require_table_to_spare(tx.sql, who)
    return await tables.reserve_id(tx.sql)


async def open_lobby(
    tx: Transaction,
    who: Member,
    channel_id: int,
    game: str,
    options: Json,
    pace: Pace,
    computers: Sequence[str] = (),
    reserved_id: int = 0,
) -> Change:
    """Seat the host at a new table. Nothing is posted until the caller asks for it."""
    await quotas.require_table_to_spare(tx.sql, who)
    table = Table(
        guild_id=who.guild_id, channel_id=channel_id, game=game, host=who.id, options=dict(options), pace=pace
    )
    table.id, table.language = reserved_id, await tx.language_for(who)
    change = await tx.create(table)
    await tx.meet(who)
    table.seats = [
        Seat((Holder(who.id, tx.now),)),
        *(Seat(level=_level(change, level)) for level in computers),
    ]
    return change


def shown_in(change: Change, message: Posted | None) -> None:
    """Say which message shows a new lobby, or with None, have one posted."""
    change.table.posted = change.table.posted or message
    if message is None:
        change.send(Board())


def require_lobby(table: PublicTable) -> None:
    if table.status == "running":
        raise Refusal(msg("That game has already started. `/board` shows it."))
    if table.status != "lobby":
        raise Refusal(msg("That lobby is closed. Open another with `/{game} new`.", game=table.game))


def _alter(change: Change) -> Table:
    table = change.table
    require_lobby(table)
    table.changed_at, table.warned_at = change.now, None
    change.send(Board())
    return table


def alter_as_host(change: Change, who: Member) -> Table:
    table = _alter(change)
    require_host(table, who)
    roll_calls.mark_here(change, who.id)
    return table


def require_host(table: PublicTable, who: Member) -> None:
    if who.id != table.host and not who.manager:
        raise Refusal(msg("Only the host, {host}, can do that.", host=Mention(table.host)))


def _require_room(change: Change, wanted: int = 1) -> None:
    table, most = change.table, room.capacity(change.table)
    if room.free_seats(table) >= wanted:
        return
    if table.invited:
        raise Refusal(
            msg(
                "There is no room: the table has {seats} seats, counting those held for invited players. "
                "The host can remove someone.",
                seats=most,
            )
        )
    raise Refusal(
        msg("There is no room: the table has {seats} seats. The host can remove someone.", seats=most)
    )


def join(change: Change, who: Member, at_table: bool = True) -> None:
    """Someone who is not `at_table` has joined from another channel."""
    table = _alter(change)
    if who.id in table.players:
        raise Refusal(msg("You already have a seat at that table."))
    if who.id in table.removed:
        raise Refusal(msg("The host removed you from this lobby, and would have to invite you back."))
    if table.private and who.id not in table.invited:
        raise Refusal(msg("That table is only for the people who were challenged. `/play` finds you a game."))
    last_guest = table.invited == (who.id,)
    table.invited = tuple(user for user in table.invited if user != who.id)
    _require_room(change)
    table.seats.append(Seat((Holder(who.id, change.now),)))
    if at_table:
        roll_calls.mark_here(change, who.id)
    if room.starts_by_itself(table):
        return
    if last_guest or len(table.seats) == room.capacity(table):
        table.tell_host_at = change.now
    elif len(table.players) == 2 and not table.invited:
        _tell_host_soon(change)


def _tell_host_soon(change: Change) -> None:
    """That they can start. A host who is watching the lobby gets a moment to do so unasked."""
    table = change.table
    host = next(seat for seat in table.seats if seat.user == table.host)
    table.tell_host_at = max(change.now, roll_calls.heard_at(host) + STILL_WATCHING)


def _alter_as_player(change: Change, who: Member) -> Seat:
    table = _alter(change)
    seat = table.seat_of(who.id)
    if seat is None:
        raise Refusal(msg("You have no seat here. Join takes one."))
    roll_calls.mark_here(change, who.id)
    return table.seats[seat]


def stay(change: Change, who: Member) -> None:
    """Answer a roll call, or keep the lobby from closing."""
    _alter_as_player(change, who)


def fill_with_computers(change: Change, who: Member) -> None:
    """Seats that are held stay held."""
    _alter_as_player(change, who)
    table = change.table
    if table.size is None:
        raise Refusal(msg("This lobby no longer has a size to fill. Its host can use Add computer."))
    _require_room(change)
    table.seats += [Seat() for _ in range(room.free_seats(table))]


def leave(change: Change, who: Member) -> None:
    table = _alter(change)
    if who.id not in (*table.players, *table.invited):
        raise Refusal(msg("You have no seat here. Join takes one."))
    declining = who.id in table.invited
    unseat(change, who.id)
    if not declining or table.invited or table.status != "lobby":
        return
    if table.private and not room.has_enough(table):
        change.close("cancelled")
        change.send(Ping(table.host, "declined"))
    elif room.has_enough(table) and not room.starts_by_itself(table):
        _tell_host_soon(change)


def unseat(change: Change, user: int) -> None:
    table = change.table
    if user in table.players:
        roll_calls.call_off_start(table, user)
    table.seats = [seat for seat in table.seats if seat.user != user]
    table.invited = tuple(other for other in table.invited if other != user)
    if not table.players:
        change.close("cancelled")
    elif table.host == user:
        table.host = table.players[0]


def add_computer(change: Change, who: Member, level: str = "normal") -> None:
    table = alter_as_host(change, who)
    _require_room(change)
    table.seats.append(Seat(level=_level(change, level)))


def _level(change: Change, level: str) -> str:
    if level not in change.game.levels:
        raise Refusal(msg("The computer's levels are {levels}.", levels=", ".join(change.game.levels)))
    return level


def _computer(table: Table, seat: int) -> Seat:
    if not 0 <= seat < len(table.seats) or table.seats[seat].user is not None:
        raise Refusal(msg("The seats have changed since that menu was made. Choose again."))
    return table.seats[seat]


def set_level(change: Change, who: Member, seat: int, level: str) -> None:
    _computer(alter_as_host(change, who), seat).level = _level(change, level)


def remove_computer(change: Change, who: Member, seat: int) -> None:
    table = alter_as_host(change, who)
    _computer(table, seat)
    del table.seats[seat]
    roll_calls.call_off_start(table)


def remove_person(change: Change, who: Member, user: int) -> None:
    table = alter_as_host(change, who)
    if user not in (*table.players, *table.invited):
        raise Refusal(msg("They have already left."))
    table.removed += (user,)
    unseat(change, user)


def invite(change: Change, who: Member, users: Sequence[int]) -> None:
    """Hold a seat for each of them, and ping them."""
    table = alter_as_host(change, who)
    guests = tuple(user for user in users if user not in (*table.players, *table.invited))
    if not guests:
        raise Refusal(msg("They are already seated or invited."))
    _require_room(change, len(guests))
    table.invited += guests
    table.removed = tuple(user for user in table.removed if user not in guests)
    change.send(Invitation(guests, change.notify(guests, "invite")))


def counts_as_rated(table: PublicTable) -> bool:
    return table.rated and all(seat.user is not None for seat in table.seats)


def bring(change: Change, who: Member, chosen_deck: Any) -> None:
    """Choose what to play with, such as a deck."""
    _alter_as_player(change, who).chosen_deck = chosen_deck


def cancel(change: Change, who: Member) -> None:
    alter_as_host(change, who)
    change.close("cancelled")


def start(change: Change, who: Member) -> None:
    table = alter_as_host(change, who)
    if len(table.seats) < change.game.seats[0]:
        raise Refusal(
            msg(
                "A game needs {least} players. Wait for someone to join, or add a computer.",
                least=change.game.seats[0],
            )
        )
    if table.roll_call and table.roll_call.starts:
        return
    if roll_calls.ask(change, roll_calls.not_heard_lately(change), starts=True):
        _dealt(change)  # so that options which do not suit this many players are refused now
        return
    if (seat := table.seat_of(who.id)) is not None:
        change.tapped(seat)
    deal(change)


def _dealt(change: Change) -> tuple[Json, Any]:
    """The game's options, and its first state."""
    seats = change.table.seats
    options = {**change.options, "seats": [seat.chosen_deck for seat in seats]}
    return options, change.game.start(options, len(seats), change.seed)


def deal(change: Change) -> None:
    table = change.table
    options, change.state = _dealt(change)
    table.roll_call = table.tell_host_at = None
    table.status, table.invited, table.removed = "running", (), ()
    table.rated = counts_as_rated(table)
    for seat in table.seats:
        seat.bank, seat.orders = table.pace.bank, change.first_orders() if seat.user else None
    picks = tuple(change.game.picks(options, change.state))
    change.note(Note("started", seed_hash=seed_hash(change.seed), picks=picks))
    change.position_changed()
