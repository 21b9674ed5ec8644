"""The messages that a table posts in its channel."""

from collections.abc import Iterable, Sequence

from club.background.workers import Workers
from club.delivery.notifications import Ping
from club.tables import votes
from club.tables.change import lobby_expiry
from club.tables.lobby import counts_as_rated
from club.tables.table import Vote
from club.tables.view import TableView
from cogs.core.phrases import deadline_text, mentions, moment, pace_label, seat_name, turn_line, user_name
from cogs.core.services import GameControls
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, button, control_id
from engine.game import Event
from render.markdown import listed


def lobby_screen(seen: TableView, controls: GameControls) -> Screen:
    table = seen.table
    if table.status == "cancelled":
        return Screen(f"This {seen.game.title} lobby has closed. `/{table.game} new` opens another.")
    lines = [f"## {seen.game.title}: {len(table.seats)} of {seen.game.seats[-1]} seats taken"]
    for number, seat in enumerate(table.seats):
        role = f" ({seat.level})" if seat.user is None else " (host)" if seat.user == table.host else ""
        lines.append(f"{number + 1}. {seat_name(seen, number)}{role}")
    if table.invited:
        lines.append(f"Seats are held for {mentions(table.invited)}")
    rated = (
        "Rated" if counts_as_rated(table) else "Casual, with a computer seated" if table.rated else "Casual"
    )
    lines.append(f"⏱️ {pace_label(table.pace)} · {rated}")
    lines.append(
        f"-# The host starts once {seen.game.seats[0]} are seated. Closes {moment(lobby_expiry(table))}."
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


def lobby_history(seen: TableView) -> str:
    return f"**{seen.game.title}**: {listed(seat_name(seen, seat) for seat in range(len(seen.table.seats)))}"


def _board_frame(seen: TableView, controls: GameControls, history: str = "", ping: bool = False) -> Screen:
    """The words and controls round a board. `seen` is a spectator's."""
    if not seen.table.open:
        return Screen(history.strip())
    lines = [history, seen.presenter.status(seen.view), turn_line(seen, ping)]
    return Screen("\n".join(lines).strip(), controls.board_rows(seen))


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
    return Screen(f"{text}\n{mentions(ping)}".strip(), [row], picture)


def invitation_screen(seen: TableView, guests: Iterable[int]) -> Screen:
    table = seen.table
    row: Row = [
        button("Accept", control_id("accept", table.id), PRIMARY),
        button("Decline", control_id("decline", table.id)),
    ]
    return Screen(
        f"{mentions(guests)}: {user_name(seen, table.host)} invites you to {seen.game.title}.", [row]
    )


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
    waiting = (
        f"<@{user}>" if user in ping else user_name(seen, user) for user in votes.undecided(seen.table, vote)
    )
    row: Row = [
        button("Agree", control_id("vote", seen.table.id, vote.number, 1), SUCCESS),
        button("Refuse", control_id("vote", seen.table.id, vote.number, 0), DANGER),
    ]
    silence = "it happens" if vote.motion == "replace" else "it lapses"
    closing = f"-# With no answer, {silence} {moment(vote.closes_at)}."
    return Screen(f"{motion_text(seen, vote)} Waiting for {listed(waiting)}.\n{closing}", [row])


def vacancy_screen(seen: TableView, number: int, ping: Sequence[int]) -> Screen:
    seat = seen.table.seats[number]
    assert seat.offer is not None
    owner = f"<@{seat.user}>" if seat.user in ping else seat_name(seen, number)
    taker = "Anyone who has not played in this game" if seat.offer.to is None else f"<@{seat.offer.to}>"
    row: Row = [
        button("Take the seat", control_id("take-seat", seen.table.id, number), PRIMARY),
        button("I'm back" if seat.caretaken else "Keep my seat", control_id("back", seen.table.id)),
    ]
    return Screen(
        f"🪑 The seat of {owner} is on offer, and theirs until it is taken. {taker} may take it.", [row]
    )


def ping_screen(seen: TableView, alone: Ping) -> Screen:
    table, game = seen.table, seen.game.title
    row: Row = [button("My hand", control_id("panel", table.id), PRIMARY)]
    match alone.reason:
        case "turn":
            text = f"it is your move in {game}.{deadline_text(seen)}"
        case "reminder":
            text = (
                f"⏰ {game} is still waiting for you.{deadline_text(seen)} Then the computer moves for you."
            )
        case "silence":
            text = f"{game} has waited a week for you. The others may now `/game replace` your seat."
        case "vote":
            vote = votes.find(table, alone.about)
            assert vote is not None
            text, row = motion_text(seen, vote), ballot_screen(seen, vote).rows[0]
        case "caretaken":
            text = f"the computer is playing {game} for you, and your seat is on offer."
            row = [button("I'm back", control_id("back", table.id), SUCCESS)]
        case "offer":
            text, row = (
                f"a seat at {game} is offered to you.",
                vacancy_screen(seen, alone.about, ()).rows[0][:1],
            )
        case "invite":
            text, row = f"you are invited to {game}.", invitation_screen(seen, ()).rows[0]
        case "ready":
            text, row = f"everyone is seated, so you can start {game}.", []
        case "over":
            text, row = f"your game of {game} has ended.", []
    return Screen(f"<@{alone.user}>, {text}", [row])
