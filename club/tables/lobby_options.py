"""The terms of a game, which the host of its lobby can change."""

from club.finding import roll_calls, room
from club.people.person import Member
from club.tables.change import Change
from club.tables.lobby import alter_as_host
from club.timing.pace import Pace
from engine.errors import Refusal
from engine.game import Json
from engine.messages import msg


def set_size(change: Change, who: Member, size: int | None) -> None:
    table = alter_as_host(change, who)
    if size is not None:
        room.require_size(table.game, size)
        if size < (taken := len(table.seats) + len(table.invited)):
            raise Refusal(msg("{seats} seats are already taken or held. Remove someone first.", seats=taken))
    if size != table.size:
        roll_calls.call_off_start(table)
    table.size, table.tell_host_at = size, None


def set_options(change: Change, who: Member, changed: Json) -> None:
    table = alter_as_host(change, who)
    table.options = {**table.options, **changed}
    change.options = {**change.options, **changed}
    change.game.check_options(change.options, table.rated)


def set_pace(change: Change, who: Member, pace: Pace) -> None:
    table = alter_as_host(change, who)
    table.pace, table.roll_call = pace, table.roll_call if pace.kind == "live" else None


def set_rated(change: Change, who: Member, rated: bool) -> None:
    alter_as_host(change, who).rated = rated
    change.game.check_options(change.options, rated)
