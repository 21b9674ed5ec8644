"""The messages that get people to a table: roll calls, announcements, and what a lobby is waiting for."""

from collections.abc import Sequence

from club.delivery.notifications import Announcement
from club.finding import room
from club.finding.lobby_times import TO_ANSWER
from club.tables.lobby import counts_as_rated
from club.tables.table import PostedQuestion, PublicTable
from club.tables.view import TableView
from cogs.core.phrases import calling, pace_label, table_name, table_url, user_name, user_names
from cogs.core.request import Request
from cogs.core.services import GameControls
from cogs.core.widgets import PRIMARY, SUCCESS, Row, Screen, button, control_id, link
from engine.games import GAMES
from render.markdown import counted, duration


def terms_line(table: PublicTable) -> str:
    rated = (
        "Rated" if counts_as_rated(table) else "Casual, with a computer seated" if table.rated else "Casual"
    )
    return f"⏱️ {pace_label(table.pace)} · {rated}"


def seats_taken(table: PublicTable) -> str:
    total = (
        len(table.seats) + len(table.invited) if table.private and not table.size else room.capacity(table)
    )
    return f"{len(table.seats)} of {total} seats taken"


def _will_ask(table: PublicTable) -> bool:
    return table.pace.kind == "live" and len(table.players) > 1


def outlook(table: PublicTable) -> str:
    """What must happen for a lobby's game to start."""
    if room.is_complete(table) or (table.roll_call and table.roll_call.starts):
        if _will_ask(table):
            return "The game starts once everyone has said that they are there."
        return "The game starts now."
    if table.size:
        return f"The game starts by itself with {counted(table.size - len(table.seats), 'more player')}."
    if room.starts_by_itself(table) and not table.invited:
        return "Nobody is invited any more. The host can invite someone, or add a computer."
    if room.starts_by_itself(table):
        return "The game starts by itself once everyone invited has answered."
    if room.has_enough(table):
        return "The host starts the game."
    return f"The host starts once {GAMES[table.game].seats[0]} are seated."


def fill_button(table: PublicTable) -> Row:
    offered = table.size and room.free_seats(table) > 0
    return [button("Fill with computers", control_id("fill", table.id))] if offered else []


def note_lines(table: PublicTable, controls: GameControls) -> list[str]:
    """Where a start can come before someone has chosen what to play with."""
    return [f"-# {controls.lobby_note}"] if controls.lobby_note and room.starts_by_itself(table) else []


def seated_screen(request: Request, table: PublicTable, opening: str) -> Screen:
    """For someone who took their seat from another channel."""
    controls = request.services.controls[table.game]
    row: Row = [link("Go to the table", table_url(table))]
    if not room.is_complete(table):
        row += [*fill_button(table), button("Leave", control_id("leave", table.id))]
    choices = controls.lobby_rows(table) if not room.is_complete(table) or _will_ask(table) else []
    lines = [opening, f"{terms_line(table)} · {seats_taken(table)}", outlook(table)]
    return Screen("\n".join([*lines, *note_lines(table, controls)]), [row, *choices])


def roll_call_screen(seen: TableView, ping: Sequence[int]) -> Screen:
    table, call = seen.table, seen.table.roll_call
    assert call is not None
    asking = "The game is about to start. Are you there?" if call.starts else "Do you still want to play now?"
    text = (
        f"{asking} Waiting for {user_names(seen, call.waiting)}.\n"
        f"-# Whoever does not answer within {duration(TO_ANSWER)} gives up their seat."
    )
    row: Row = [
        button("I'm here", control_id("here", table.id), SUCCESS),
        button("Leave", control_id("leave", table.id)),
    ]
    return Screen(calling(ping, table, text), [row])


def closed_roll_call_screen(seen: TableView, question: PostedQuestion) -> Screen:
    table, (_, *unanswered) = seen.table, question.details
    if gone := [user for user in unanswered if user not in table.players]:
        return Screen(
            f"🪑 Left, or did not answer in time: {user_names(seen, gone)}. "
            "`/play` or `/tables` finds a seat again."
        )
    if table.status == "running":
        return Screen("✅ Everyone is here.")
    return Screen("✅ The lobby stays open." if table.open else "This needs no answer any more.")


def announcement_screen(seen: TableView, announcement: Announcement) -> Screen:
    table = seen.table
    role = f"<@&{announcement.role}>" if announcement.role else ""
    text = (
        f"{role} {table_name(table)}: {user_name(seen, table.host)} is looking for players "
        f"in <#{table.channel_id}>.\n{terms_line(table)} · {seats_taken(table)}"
    )
    row: Row = [button("Join", control_id("sit", table.id), PRIMARY)] if room.free_seats(table) > 0 else []
    return Screen(text.lstrip(), [row])


def closed_announcement_screen(table: PublicTable) -> Screen:
    if table.status == "cancelled":
        return Screen(f"-# {table_name(table)} has closed. `/play` finds another table.")
    return Screen(
        f"-# {table_name(table)} has started in <#{table.channel_id}>. `/play` finds another table."
    )
