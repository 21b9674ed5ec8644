"""A panel's usual screen: what happened, the player's hand, and what they can do."""

from functools import partial

from club.lessons import is_newcomer
from club.people.inbox import inbox
from club.tables.hints import offers_hints
from club.tables.undo import moves_back
from club.tables.view import TableView
from cogs.core.phrases import table_url, turn_line
from cogs.core.result_text import result_text
from cogs.core.services import Services
from cogs.core.widgets import SUCCESS, Row, Screen, button, control_id, link
from cogs.lessons.offer import learn_button
from cogs.panel.news import news
from cogs.panel.panel import Home, hand_key
from engine.game import Stop
from engine.messages import msg
from render.markdown import plain
from render.presenter import Picture

_ROOM = 1550  # of a message's 2000 characters; a notice may go on top
WAITING = msg("⏳ Waiting for the others. The board shows whose move it is.")


def home(services: Services) -> Home:
    return Home(partial(_words, services), partial(hand_picture, services))


async def _words(services: Services, seen: TableView) -> Screen:
    table = seen.table
    if seen.seat is None or table.status != "running":
        return Screen(_not_playing(seen))
    controls = services.controls[table.game]
    # The board says all that changes with each rival's move, so a waiting panel stays true without it.
    whole = seen.deciding or seen.text_mode
    heading = [turn_line(seen) if whole or table.paused or table.held_until else seen.lang.show(WAITING)]
    if seen.text_mode:
        heading.insert(0, seen.presenter.status(seen.view))
    lines, rows = await seen.work_out(lambda: (controls.panel_lines(seen), controls.panel_rows(seen)))
    text = "\n".join([*heading, hand_words(seen), *lines, *_seat_lines(services, seen)])
    lately = await news(services, seen, _ROOM - len(text)) if whole else ""
    screen = Screen(f"{lately}{text}", [*rows, await _last_row(services, seen)])
    if seen.text_mode:
        screen.details = await seen.table_text()
    return screen


def hand_words(seen: TableView) -> str:
    return (seen.presenter.hand_text if seen.text_mode else seen.presenter.hand_line)(seen.view)


async def hand_picture(services: Services, seen: TableView) -> Picture | None:
    """None when many pictures are waiting: the hand is in the text too, and a quick answer matters more."""
    workers, pictures = services.club.workers, services.panels.hand_pictures
    if workers.busy_drawing or (key := hand_key(seen)) is None:
        return None
    if (picture := pictures.get(key)) is None:
        picture = pictures[key] = await workers.draw(seen.presenter.hand, seen.view)
    return picture


def _not_playing(seen: TableView) -> str:
    if seen.table.status == "lobby":
        return seen.lang.say("The game has not started yet. `/board` shows its lobby.")
    if seen.table.open:
        return seen.lang.say("You are not playing at this table. `/board` lets you watch.")
    if seen.table.status == "cancelled":
        return seen.lang.say(
            "That lobby has closed. `/{command} new` opens another.", command=seen.table.game
        )
    again = seen.lang.say(
        "-# That game is over. `/game log` tells it, and `/{command} new` starts another.",
        command=seen.table.game,
    )
    return f"{result_text(seen)}\n{again}"


def _seat_lines(services: Services, seen: TableView) -> list[str]:
    assert seen.own is not None
    seat, lines = seen.own, []
    outcome = seen.game.follow(seat.orders, seen.view) if seat.orders else None
    if stopped := outcome.reason if isinstance(outcome, Stop) else seat.stopped:
        lines.append(seen.lang.say("📜 Your orders stopped. {reason}", reason=seen.lang.show(stopped, plain)))
    elif seat.orders:
        lines.append(
            seen.lang.say(
                "📜 Your orders: {orders}", orders=services.controls[seen.table.game].orders_text(seen)
            )
        )
    if seat.caretaken:
        lines.append("🤖 " + seen.lang.say("The computer is playing for you, and your seat is on offer."))
    if seen.table.send_failure:
        reason = seen.lang.show(seen.table.send_failure.reason)
        lines.append(f"⚠️ {reason} " + seen.lang.say("Moves still count, and the clock waits."))
    return lines


async def _last_row(services: Services, seen: TableView) -> Row:
    assert seen.seat is not None and seen.own is not None
    table, seat = seen.table, seen.table.seats[seen.seat]
    assert seat.user is not None
    row: Row = [button(seen.lang.say("Orders"), control_id("orders", table.id), emoji="📜")]
    if seen.deciding and offers_hints(table, seen.seat):
        row.insert(0, button(seen.lang.say("Hint"), control_id("hint", table.id, table.version), emoji="💡"))
    if seat.caretaken or seat.offer:
        row.insert(
            0,
            button(
                seen.lang.say("I'm back") if seat.caretaken else seen.lang.say("Keep my seat"),
                control_id("back", table.id),
                SUCCESS,
            ),
        )
    if points := moves_back(table, seen.seat):
        row.append(
            button(seen.lang.say("Undo"), control_id("take-back", table.id, points[0].entry), emoji="↩️")
        )
    if not seen.deciding:
        row.append(button(seen.lang.say("Refresh"), control_id("panel", table.id)))
        others = [item.table for item in await inbox(services.club, seat.user, only_my_turn=True)]
        row += [link(seen.lang.say("Next game"), table_url(other)) for other in others[:1]]
    untaught = not seen.own.last_entry and not services.learners.finished(seat.user, table.game)
    if untaught and len(row) < 5 and await is_newcomer(services.club, seat.user, table.game):
        row.append(learn_button(table.game, seen.lang))
    return row
