"""A player's private panel: what happened, their hand, and what they can do."""

from club.hints import offers_hints
from club.inbox import inbox
from club.look import Look
from club.undo import moves_back
from cogs.phrases import table_url, turn_line
from cogs.venue import Venue
from cogs.widgets import SUCCESS, Row, Screen, button, control_id, link
from engine.game import Stop
from render.markdown import counted
from render.presenter import Picture

_ROOM = 1700  # of a message's 2000 characters; a notice may go on top


async def home(venue: Venue, look: Look) -> Screen:
    table = look.table
    if look.seat is None or table.status != "running":
        return Screen(_not_playing(look))
    controls = venue.controls[table.game]
    lines = [look.presenter.status(look.view), turn_line(look), hand_words(look)]
    text = "\n".join([*lines, *controls.panel_lines(look), *_seat_lines(venue, look)])
    news = await _news(venue, look, min(900, _ROOM - len(text)))
    screen = Screen(f"{news}{text}", [*controls.panel_rows(look), await _last_row(venue, look)])
    screen.picture = await hand_picture(venue, look)
    if look.text_mode:
        screen.details = look.presenter.table_text(look.view, look.names)
    return screen


def hand_words(look: Look) -> str:
    return (look.presenter.hand_text if look.text_mode else look.presenter.hand_line)(look.view)


async def hand_picture(venue: Venue, look: Look) -> Picture | None:
    return None if look.text_mode else await venue.club.workers.draw(look.presenter.hand, look.view)


def _not_playing(look: Look) -> str:
    if look.table.status == "lobby":
        return "The game has not started yet. `/board` shows its lobby."
    if look.table.open:
        return "You are not playing at this table. `/board` lets you watch."
    return f"That game is over. `/game log` shows how it went, and `/{look.table.game} new` starts another."


async def _news(venue: Venue, look: Look, room: int) -> str:
    """As much as fits of what happened since the player last moved by hand."""
    assert look.seat is not None
    last = look.table.seats[look.seat].last_entry
    lines = [line for told in await venue.club.history(look, last) for line in told.lines]
    shown: list[str] = []
    for line in reversed(lines):
        room -= len(line) + 1
        if room < 100:
            shown.append(f"-# {counted(len(lines) - len(shown), 'earlier line')} in `/game log`")
            break
        shown.append(line)
    heading = "__Since your last move__" if last else "__So far__"
    return "\n".join([heading, *reversed(shown), "", ""]) if lines else ""


def _seat_lines(venue: Venue, look: Look) -> list[str]:
    assert look.seat is not None
    seat, lines = look.table.seats[look.seat], []
    outcome = look.game.follow(seat.orders, look.view) if seat.orders else None
    if stopped := outcome.reason if isinstance(outcome, Stop) else seat.stopped:
        lines.append(f"📜 Your orders stopped. {stopped}")
    elif seat.orders:
        lines.append(f"📜 Your orders: {venue.controls[look.table.game].orders_text(look)}")
    if seat.caretaken:
        lines.append("🤖 The computer is playing for you, and your seat is on offer.")
    if look.table.trouble:
        lines.append(f"⚠️ {look.table.trouble.reason} Moves still count, and the clock waits.")
    return lines


async def _last_row(venue: Venue, look: Look) -> Row:
    assert look.seat is not None
    table, seat = look.table, look.table.seats[look.seat]
    assert seat.user is not None
    row: Row = [button("Orders", control_id("orders", table.id), emoji="📜")]
    if look.deciding and offers_hints(table, look.seat):
        row.insert(0, button("Hint", control_id("hint", table.id, table.version), emoji="💡"))
    if seat.caretaken or seat.offer:
        row.insert(
            0, button("I'm back" if seat.caretaken else "Keep my seat", control_id("back", table.id), SUCCESS)
        )
    if moves_back(table, look.seat):
        row.append(button("Undo", control_id("undo", table.id, table.version), emoji="↩️"))
    if not look.deciding:
        row.append(button("Refresh", control_id("panel", table.id)))
        others = [item.table for item in await inbox(venue.club, seat.user) if item.my_turn]
        row += [link("Next game", table_url(other)) for other in others[:1]]
    return row
