"""The messages that get people to a table: roll calls, announcements, and what a lobby is waiting for."""

from collections.abc import Sequence

from club.delivery.notifications import Announcement
from club.finding import room
from club.finding.lobby_times import TO_ANSWER
from club.tables.lobby import counts_as_rated
from club.tables.table import PostedQuestion, PublicTable
from club.tables.view import TableView
from cogs.core.phrases import calling, pace_text, table_name, table_url, user_name, user_names
from cogs.core.request import Request
from cogs.core.services import GameControls
from cogs.core.widgets import PRIMARY, SUCCESS, Row, Screen, button, control_id, link
from engine.games import GAMES
from engine.language import Language
from engine.messages import Channel


def terms_line(table: PublicTable, lang: Language) -> str:
    if counts_as_rated(table):
        rated = lang.say("Rated")
    else:
        rated = lang.say("Casual, with a computer seated") if table.rated else lang.say("Casual")
    return f"⏱️ {lang.show(pace_text(table.pace))} · {rated}"


def seats_taken(table: PublicTable, lang: Language) -> str:
    total = (
        len(table.seats) + len(table.invited) if table.private and not table.size else room.capacity(table)
    )
    return lang.say("{taken} of {seats} seats taken", taken=len(table.seats), seats=total)


def _will_ask(table: PublicTable) -> bool:
    return table.pace.kind == "live" and len(table.players) > 1


def outlook(table: PublicTable, lang: Language) -> str:
    """What must happen for a lobby's game to start."""
    if room.is_complete(table) or (table.roll_call and table.roll_call.starts):
        if _will_ask(table):
            return lang.say("The game starts once everyone has said that they are there.")
        return lang.say("The game starts now.")
    if table.size:
        return lang.plural(
            "The game starts by itself with {count} more player.",
            "The game starts by itself with {count} more players.",
            table.size - len(table.seats),
        )
    if room.starts_by_itself(table) and not table.invited:
        return lang.say("Nobody is invited any more. The host can invite someone, or add a computer.")
    if room.starts_by_itself(table):
        return lang.say("The game starts by itself once everyone invited has answered.")
    if room.has_enough(table):
        return lang.say("The host starts the game.")
    return lang.say("The host starts once {least} are seated.", least=GAMES[table.game].seats[0])


def fill_button(table: PublicTable, lang: Language) -> Row:
    offered = table.size and room.free_seats(table) > 0
    return [button(lang.say("Fill with computers"), control_id("fill", table.id))] if offered else []


def note_lines(table: PublicTable, controls: GameControls, lang: Language) -> list[str]:
    return [f"-# {lang.show(note)}" for note in controls.lobby_notes(table)]


def seated_screen(request: Request, table: PublicTable, opening: str = "") -> Screen:
    """For someone who took their seat from another channel."""
    controls, lang = request.services.controls[table.game], request.lang
    row: Row = [link(lang.say("Go to the table"), table_url(table))]
    if not room.is_complete(table):
        row += [*fill_button(table, lang), button(lang.say("Leave"), control_id("leave", table.id))]
    choices = controls.lobby_rows(table, lang) if not room.is_complete(table) or _will_ask(table) else []
    opening = opening or lang.say(
        "You have a seat at {table} in {channel}.", table=table_name(table), channel=Channel(table.channel_id)
    )
    lines = [opening, f"{terms_line(table, lang)} · {seats_taken(table, lang)}", outlook(table, lang)]
    return Screen("\n".join([*lines, *note_lines(table, controls, lang)]), [row, *choices])


def roll_call_screen(seen: TableView, ping: Sequence[int]) -> Screen:
    table, call, lang = seen.table, seen.table.roll_call, seen.lang
    assert call is not None
    asking = (
        lang.say("The game is about to start. Are you there?")
        if call.starts
        else lang.say("Do you still want to play now?")
    )
    waiting = lang.say("Waiting for {players}.", players=user_names(seen, call.waiting))
    warning = lang.say(
        "-# Whoever does not answer within {duration} gives up their seat.", duration=lang.duration(TO_ANSWER)
    )
    row: Row = [
        button(lang.say("I'm here"), control_id("here", table.id), SUCCESS),
        button(lang.say("Leave"), control_id("leave", table.id)),
    ]
    return Screen(calling(ping, table, f"{asking} {waiting}\n{warning}"), [row])


def closed_roll_call_screen(seen: TableView, question: PostedQuestion) -> Screen:
    table, lang, (_, *unanswered) = seen.table, seen.lang, question.details
    if gone := [user for user in unanswered if user not in table.players]:
        return Screen(
            lang.say(
                "🪑 Left, or did not answer in time: {players}. `/play` or `/tables` finds a seat again.",
                players=user_names(seen, gone),
            )
        )
    if table.status == "running":
        return Screen(lang.say("✅ Everyone is here."))
    return Screen(
        lang.say("✅ The lobby stays open.") if table.open else lang.say("This needs no answer any more.")
    )


def announcement_screen(seen: TableView, announcement: Announcement) -> Screen:
    table, lang = seen.table, seen.lang
    role = f"<@&{announcement.role}>" if announcement.role else ""
    looking = lang.say(
        "{table}: {host} is looking for players in {channel}.",
        table=table_name(table),
        host=user_name(seen, table.host),
        channel=Channel(table.channel_id),
    )
    text = f"{role} {looking}\n{terms_line(table, lang)} · {seats_taken(table, lang)}"
    row: Row = (
        [button(lang.say("Join"), control_id("sit", table.id), PRIMARY)] if room.free_seats(table) > 0 else []
    )
    return Screen(text.lstrip(), [row])


def closed_announcement_screen(table: PublicTable) -> Screen:
    lang, name = table.lang, table_name(table)
    if table.status == "cancelled":
        return Screen(lang.say("-# {table} has closed. `/play` finds another table.", table=name))
    return Screen(
        lang.say(
            "-# {table} has started in {channel}. `/play` finds another table.",
            table=name,
            channel=Channel(table.channel_id),
        )
    )
