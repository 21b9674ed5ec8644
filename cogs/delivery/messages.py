"""A table's lobby, board and result, as messages."""

from collections.abc import Iterable

from club.background.workers import Workers
from club.finding.lobby_times import STANDING, asks_when_stale
from club.tables.climbing import next_level, won_alone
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
from cogs.lessons.offer import learn_button
from engine.levels import LEVEL_NAMES
from render.markdown import plain
from render.presenter import Shape


def lobby_screen(seen: TableView, controls: GameControls) -> Screen:
    table = seen.table
    if table.status == "cancelled":
        return Screen(
            seen.lang.say(
                "This {game} lobby has closed. `/{command} new` opens another.",
                game=seen.game.title,
                command=table.game,
            )
        )
    lines = [
        f"## {plain(table.name)}",
        f"{seen.game.title}: {seats_taken(table, seen.lang)}",
    ]
    for number, seat in enumerate(table.seats):
        name = seat_name(seen, number)
        if seat.user is None:
            name = f"{name} ({seen.lang.show(LEVEL_NAMES[seat.level])})"
        elif seat.user == table.host:
            name = seen.lang.say("{player} (host)", player=name)
        lines.append(f"{number + 1}. {name}")
    if table.invited:
        lines.append(seen.lang.say("Seats are held for {players}", players=user_names(seen, table.invited)))
    if table.private:
        lines.append(seen.lang.say("🔒 Only those who are invited can join."))
    closing = seen.lang.say("The lobby closes {relative_time}.", relative_time=moment(seen.lobby_closes))
    if asks_when_stale(table):
        closing = seen.lang.say(
            "After {duration} with no change, the lobby asks who is still there.",
            duration=seen.lang.duration(STANDING),
        )
    lines += [
        terms_line(table, seen.lang),
        f"-# {outlook(table, seen.lang)} {closing}",
        *note_lines(table, controls, seen.lang),
    ]
    seating: Row = [
        button(seen.lang.say("Join"), control_id("join", table.id), PRIMARY),
        button(seen.lang.say("Leave"), control_id("leave", table.id)),
        button(seen.lang.say("Add computer"), control_id("computer", table.id)),
        button(seen.lang.say("Start"), control_id("start", table.id), SUCCESS),
        *fill_button(table, seen.lang),
    ]
    hosting: Row = [
        button(seen.lang.say("Options"), control_id("options", table.id)),
        button(seen.lang.say("Invite or remove"), control_id("seats", table.id)),
        button(seen.lang.say("How to play"), control_id("help", table.id, table.game, 0)),
        learn_button(table.game, seen.lang),
        button(seen.lang.say("Cancel"), control_id("cancel", table.id), DANGER),
    ]
    rows = [seating, hosting, *controls.lobby_rows(table, seen.lang)]
    return Screen("\n".join(lines), rows, details=seen.presenter.options_text(seen.options))


def lobby_history(seen: TableView) -> str:
    players = seen.lang.listed(seat_name(seen, seat) for seat in range(len(seen.table.seats)))
    return f"**{seen.game.title}**: {players}"


def board_frame(seen: TableView, controls: GameControls, history: str = "", ping: bool = False) -> Screen:
    """The words and controls round a board. `seen` is a spectator's."""
    if not seen.table.open:
        return Screen(history.strip())
    waiting = seen.table.waiting
    call = calling([waiting.user], seen.table, seen.lang.say("It is your move.")) if ping and waiting else ""
    return Screen(board_text(seen, history, turn_line(seen), call), controls.board_rows(seen))


async def board_screen(workers: Workers, seen: TableView, controls: GameControls, shape: Shape) -> Screen:
    screen = board_frame(seen, controls)
    screen.picture = await workers.draw(seen.presenter.board, seen.view, seen.names, (), shape)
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
        button(seen.lang.say("Review"), control_id("game-review", seen.table.id)),
        button(seen.lang.say("Replay"), control_id("replay", seen.table.id, 0)),
        button(seen.lang.say("Record"), control_id("record", seen.table.id)),
    ]
    if seen.table.season is None:  # a league says who plays next
        row.insert(0, button(seen.lang.say("Rematch"), control_id("rematch", seen.table.id), PRIMARY))
    if level := next_level(seen.table):
        name = LEVEL_NAMES[level]
        up, down = (
            seen.lang.say("Level up: {level}", level=name),
            seen.lang.say("Level down: {level}", level=name),
        )
        row.insert(
            0,
            button(
                up if won_alone(seen.table) else down, control_id("rematch", seen.table.id, level), SUCCESS
            ),
        )
    call = calling(ping, seen.table, seen.lang.say("The game is over."))
    return Screen(f"{call}\n{result_text(seen)}", [row], picture)
