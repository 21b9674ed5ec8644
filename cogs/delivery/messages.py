"""The messages that a table posts in its channel."""

from collections.abc import Iterable, Sequence

from club.background.workers import Workers
from club.delivery.notifications import Ping
from club.tables import votes
from club.tables.lobby import counts_as_rated
from club.tables.table import Vote
from club.tables.view import TableView
from club.timing.deadlines import IDLE, NOTICE
from cogs.core.phrases import calling, deadline_text, moment, pace_label, seat_name, turn_line, user_name
from cogs.core.services import GameControls
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, button, control_id
from engine.game import Event
from render.markdown import duration, listed, plain


def lobby_screen(seen: TableView, controls: GameControls) -> Screen:
    table = seen.table
    if table.status == "cancelled":
        return Screen(f"This {seen.game.title} lobby has closed. `/{table.game} new` opens another.")
    lines = [
        f"## {plain(table.name)}",
        f"{seen.game.title}: {len(table.seats)} of {seen.game.seats[-1]} seats taken",
    ]
    for number, seat in enumerate(table.seats):
        role = f" ({seat.level})" if seat.user is None else " (host)" if seat.user == table.host else ""
        lines.append(f"{number + 1}. {seat_name(seen, number)}{role}")
    if table.invited:
        lines.append(f"Seats are held for {_names(seen, table.invited)}")
    rated = (
        "Rated" if counts_as_rated(table) else "Casual, with a computer seated" if table.rated else "Casual"
    )
    lines.append(f"⏱️ {pace_label(table.pace)} · {rated}")
    lines.append(
        f"-# The host starts once {seen.game.seats[0]} are seated. Closes {moment(seen.lobby_closes)}."
    )
    seating: Row = [
        button("Join", control_id("join", table.id), PRIMARY),
        button("Leave", control_id("leave", table.id)),
        button("Add computer", control_id("computer", table.id)),
        button("Start", control_id("start", table.id), SUCCESS),
    ]
    hosting: Row = [
        button("Options", control_id("options", table.id)),
        button("Invite or remove", control_id("seats", table.id)),
        button("How to play", control_id("help", table.id, table.game, 0)),
        button("Cancel", control_id("cancel", table.id), DANGER),
    ]
    rows = [seating, hosting, *controls.lobby_rows(seen)]
    return Screen("\n".join(lines), rows, details=seen.presenter.options_text(seen.options))


def _names(seen: TableView, users: Iterable[int]) -> str:
    return listed(user_name(seen, user) for user in users)


def lobby_history(seen: TableView) -> str:
    return f"**{seen.game.title}**: {listed(seat_name(seen, seat) for seat in range(len(seen.table.seats)))}"


def _board_frame(seen: TableView, controls: GameControls, history: str = "", ping: bool = False) -> Screen:
    """The words and controls round a board. `seen` is a spectator's."""
    if not seen.table.open:
        return Screen(history.strip())
    waiting = seen.table.waiting
    call = calling([waiting.user], seen.table, "It is your move.") if ping and waiting else ""
    lines = [call, history, seen.presenter.status(seen.view), turn_line(seen)]
    return Screen("\n".join(filter(None, lines)), controls.board_rows(seen))


async def board_screen(
    workers: Workers,
    seen: TableView,
    controls: GameControls,
    history: str = "",
    recent: Sequence[Event] = (),
    ping: bool = False,
) -> Screen:
    screen = _board_frame(seen, controls, history, ping)
    screen.picture = await workers.draw(seen.presenter.board, seen.view, seen.names, recent)
    return screen


def text_board_screen(seen: TableView, controls: GameControls) -> Screen:
    screen = _board_frame(seen, controls)
    screen.details = seen.presenter.table_text(seen.view, seen.names)
    return screen


async def standings_screen(workers: Workers, seen: TableView, ping: Iterable[int]) -> Screen:
    text, picture = await workers.draw(seen.presenter.standings, seen.view, seen.names)
    row: Row = [
        button("Review", control_id("game-review", seen.table.id)),
        button("Replay", control_id("replay", seen.table.id, 0)),
        button("Record", control_id("record", seen.table.id)),
    ]
    if seen.table.season is None:  # a league says who plays next
        row.insert(0, button("Rematch", control_id("rematch", seen.table.id), PRIMARY))
    return Screen(f"{calling(ping, seen.table, 'The game is over.')}\n{text}", [row], picture)


def invitation_screen(seen: TableView, guests: Sequence[int], ping: Sequence[int] | None = None) -> Screen:
    table = seen.table
    row: Row = [
        button("Accept", control_id("accept", table.id), PRIMARY),
        button("Decline", control_id("decline", table.id)),
    ]
    text = f"{user_name(seen, table.host)} invites {_names(seen, guests)} to play."
    return Screen(calling(guests if ping is None else ping, table, text), [row])


def motion_text(seen: TableView, vote: Vote) -> str:
    match vote.motion:
        case "end":
            asked = "end the game, with no result"
        case "pause":
            asked = "pause the game"
        case "slow":
            assert vote.pace is not None
            asked = f"change the pace ({pace_label(vote.pace)})"
        case "undo":
            asked = "take back their last move, and so the moves made since"
        case "replace":
            assert vote.seat is not None
            asked = f"offer the seat of {seat_name(seen, vote.seat)} to a substitute, after a week's silence"
    return f"🗳️ {user_name(seen, vote.by)} asks to {asked}."


def ballot_screen(seen: TableView, vote: Vote, ping: Sequence[int] = ()) -> Screen:
    waiting = _names(seen, votes.undecided(seen.table, vote))
    row: Row = [
        button("Agree", control_id("vote", seen.table.id, vote.number, 1), SUCCESS),
        button("Refuse", control_id("vote", seen.table.id, vote.number, 0), DANGER),
    ]
    silence = "it happens" if vote.motion == "replace" else "it lapses"
    closing = f"-# With no answer, {silence} {moment(vote.closes_at)}."
    text = f"{motion_text(seen, vote)} Waiting for {waiting}.\n{closing}"
    return Screen(calling(ping, seen.table, text), [row])


def vacancy_screen(seen: TableView, number: int, ping: Sequence[int]) -> Screen:
    seat = seen.table.seats[number]
    assert seat.offer is not None
    owner, to = seat_name(seen, number), seat.offer.to
    taker = "Anyone who has not played in this game" if to is None else user_name(seen, to)
    row: Row = [
        button("Take the seat", control_id("take-seat", seen.table.id, number), PRIMARY),
        button("I'm back" if seat.caretaken else "Keep my seat", control_id("back", seen.table.id)),
    ]
    text = f"🪑 The seat of {owner} is on offer, and theirs until it is taken. {taker} may take it."
    return Screen(calling(ping, seen.table, text), [row])


def ping_screen(seen: TableView, alone: Ping) -> Screen:
    table = seen.table
    row: Row = [button("My hand", control_id("panel", table.id), PRIMARY)]
    match alone.reason:
        case "turn":
            text = f"It is your move.{deadline_text(seen)}"
        case "reminder":
            text = f"⏰ It is still your move.{deadline_text(seen)} Then the computer moves for you."
        case "silence":
            text = "The game has waited a week for you. The others may now `/game replace` your seat."
        case "idle":
            text = (
                f"💤 Nobody has played for {duration(IDLE)}. Unless a player moves or taps **Keep the game** "
                f"within {duration(NOTICE)}, it ends with no result. Its log and record are kept."
            )
            row = [button("Keep the game", control_id("keep", table.id), SUCCESS), *row]
        case "vote":
            vote = votes.find(table, alone.about)
            assert vote is not None
            text, row = motion_text(seen, vote), ballot_screen(seen, vote).rows[0]
        case "caretaken":
            text = "The computer is playing for you, and your seat is on offer."
            row = [button("I'm back", control_id("back", table.id), SUCCESS)]
        case "offer":
            text, row = "A seat is offered to you.", vacancy_screen(seen, alone.about, ()).rows[0][:1]
        case "invite":
            text = f"{user_name(seen, table.host)} invites you to play."
            row = invitation_screen(seen, ()).rows[0]
        case "ready":
            text, row = "Everyone is seated, so you can start.", []
        case "over":
            text, row = "The game is over.", []
    return Screen(calling([alone.user], table, text), [row])
