"""A table's lobby, board and result, as messages."""

from collections.abc import Iterable, Sequence

from club.background.workers import Workers
from club.finding.lobby_times import STANDING, asks_when_stale
from club.tables.view import TableView
from cogs.core.phrases import (
    calling,
    moment,
    seat_name,
    turn_line,
    user_names,
)
from cogs.core.result_text import counted_result, result_text
from cogs.core.services import GameControls
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, button, control_id
from cogs.delivery.board_text import board_text
from cogs.finding.screens import fill_button, note_lines, outlook, seats_taken, terms_line
from engine.game import Event
from render.markdown import duration, listed, plain
from render.presenter import Shape


def lobby_screen(seen: TableView, controls: GameControls) -> Screen:
    table = seen.table
    if table.status == "cancelled":
        return Screen(f"This {seen.game.title} lobby has closed. `/{table.game} new` opens another.")
    lines = [
        f"## {plain(table.name)}",
        f"{seen.game.title}: {seats_taken(table)}",
    ]
    for number, seat in enumerate(table.seats):
        role = f" ({seat.level})" if seat.user is None else " (host)" if seat.user == table.host else ""
        lines.append(f"{number + 1}. {seat_name(seen, number)}{role}")
    if table.invited:
        lines.append(f"Seats are held for {user_names(seen, table.invited)}")
    if table.private:
        lines.append("🔒 Only those who are invited can join.")
    closing = f"The lobby closes {moment(seen.lobby_closes)}."
    if asks_when_stale(table):
        closing = f"After {duration(STANDING)} with no change, the lobby asks who is still there."
    lines += [terms_line(table), f"-# {outlook(table)} {closing}", *note_lines(table, controls)]
    seating: Row = [
        button("Join", control_id("join", table.id), PRIMARY),
        button("Leave", control_id("leave", table.id)),
        button("Add computer", control_id("computer", table.id)),
        button("Start", control_id("start", table.id), SUCCESS),
        *fill_button(table),
    ]
    hosting: Row = [
        button("Options", control_id("options", table.id)),
        button("Invite or remove", control_id("seats", table.id)),
        button("How to play", control_id("help", table.id, table.game, 0)),
        button("Cancel", control_id("cancel", table.id), DANGER),
    ]
    rows = [seating, hosting, *controls.lobby_rows(table)]
    return Screen("\n".join(lines), rows, details=seen.presenter.options_text(seen.options))


def lobby_history(seen: TableView) -> str:
    return f"**{seen.game.title}**: {listed(seat_name(seen, seat) for seat in range(len(seen.table.seats)))}"


def board_frame(seen: TableView, controls: GameControls, history: str = "", ping: bool = False) -> Screen:
    """The words and controls round a board. `seen` is a spectator's."""
    if not seen.table.open:
        return Screen(history.strip())
    waiting = seen.table.waiting
    call = calling([waiting.user], seen.table, "It is your move.") if ping and waiting else ""
    return Screen(board_text(seen, history, turn_line(seen), call), controls.board_rows(seen))


async def board_screen(
    workers: Workers,
    seen: TableView,
    controls: GameControls,
    shape: Shape,
    history: str = "",
    recent: Sequence[Event] = (),
    ping: bool = False,
) -> Screen:
    screen = board_frame(seen, controls, history, ping)
    screen.picture = await workers.draw(seen.presenter.board, seen.view, seen.names, recent, shape)
    return screen


async def text_board_screen(seen: TableView, controls: GameControls) -> Screen:
    screen = board_frame(seen, controls)
    if seen.table.open:
        screen.text = turn_line(seen)  # the whole table follows, so it needs no summary
    screen.details = await seen.table_text()
    return screen


async def standings_screen(workers: Workers, seen: TableView, ping: Iterable[int]) -> Screen:
    _, picture = await workers.draw(seen.presenter.standings, seen.view, seen.names, counted_result(seen))
    row: Row = [
        button("Review", control_id("game-review", seen.table.id)),
        button("Replay", control_id("replay", seen.table.id, 0)),
        button("Record", control_id("record", seen.table.id)),
    ]
    if seen.table.season is None:  # a league says who plays next
        row.insert(0, button("Rematch", control_id("rematch", seen.table.id), PRIMARY))
    return Screen(f"{calling(ping, seen.table, 'The game is over.')}\n{result_text(seen)}", [row], picture)
