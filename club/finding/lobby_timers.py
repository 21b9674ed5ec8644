"""What a lobby does by itself: it starts, frees the seats of the absent, warns its host, and closes."""

from collections.abc import Callable

from club.delivery.notifications import Board, Invitation, Ping
from club.finding import lobby_times, roll_calls, room
from club.tables import lobby
from club.tables.change import Change
from club.timing.deadlines import lobby_closes
from engine.errors import Refusal


def act(change: Change, is_due: Callable[[float | None], bool]) -> None:
    table, outages = change.table, change.outages
    if is_due(lobby_closes(table, outages)):
        change.close("cancelled")
    elif lobby_times.is_due_to_start(table):
        _start(change)
    elif is_due(lobby_times.roll_call_ends(table, outages)):
        _free_absent(change)
    elif is_due(lobby_times.stale_at(table, outages)):
        roll_calls.ask(change, table.players, starts=False)
    elif is_due(table.tell_host_at):
        table.tell_host_at = None
        change.send(Ping(table.host, "ready"))
    elif is_due(lobby_times.warning_at(table, change.people, outages)):
        table.warned_at = change.now
        change.send(Ping(table.host, "closing"))
    elif not table.send_failure:
        change.send(Board())  # an outage has moved the time that it shows


def _start(change: Change) -> None:
    table = change.table
    answered = table.roll_call is not None and table.roll_call.starts
    # An outage in the middle of a roll call can leave its first answers hours old.
    lenient = answered or len(table.players) == 1
    unsure = roll_calls.not_heard_lately(change) if lenient else roll_calls.not_watching(change)
    if roll_calls.ask(change, unsure, starts=True):
        change.send(Board())
        return
    try:
        lobby.deal(change)
    except Refusal:  # its options do not suit this many players
        table.size, table.start_refused = None, True
        change.send(Board())
        change.send(Ping(table.host, "stuck"))


def _free_absent(change: Change) -> None:
    table = change.table
    assert table.roll_call is not None
    table.changed_at = change.now
    change.send(Board())
    absent = table.roll_call.waiting
    for user in absent:
        lobby.unseat(change, user)
    if table.status == "lobby" and table.private and not room.has_enough(table):
        # Nobody else may join, so without this the challenge could never be played.
        table.invited += absent
        change.send(Invitation(absent, ping=()))
    if table.status == "lobby" and room.has_enough(table) and not room.starts_by_itself(table):
        change.send(Ping(table.host, "ready"))
