"""Wording that several messages share, and that leans on Discord's own markup."""

from collections.abc import Iterable

from club.tables.table import PublicTable
from club.tables.view import UNKNOWN, TableView
from club.timing.pace import Pace
from engine.games import GAMES
from render.markdown import duration, listed, plain


def moment(at: float, style: str = "R") -> str:
    """Discord shows this in each reader's own time."""
    return f"<t:{int(at)}:{style}>"


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def table_url(table: PublicTable) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def table_name(table: PublicTable) -> str:
    return f"**{plain(table.name)}** ({GAMES[table.game].title})"


def calling(users: Iterable[int], table: PublicTable, text: str) -> str:
    """How every ping opens. A push notification shows only the start of a message."""
    return f"{mentions(users)} {table_name(table)}: {text}".lstrip()


def pace_label(pace: Pace) -> str:
    if not pace.timed:
        return "Untimed"
    kind = "Live" if pace.kind == "live" else "By the day"
    return f"{kind}: {duration(pace.allowance)} a turn, {duration(pace.bank)} in the bank"


def deadline_text(seen: TableView) -> str:
    if seen.deadline is None:
        return ""
    if seen.table.pace.kind == "live":
        return f" ⏳ Time runs out {moment(seen.deadline)}."
    return f" ⏳ Time runs out {moment(seen.deadline, 'f')} ({moment(seen.deadline)})."


def _away_text(seen: TableView) -> str:
    """Why the deadline is so far off."""
    waiting = seen.table.waiting
    if waiting is None or seen.deadline is None:
        return ""
    since = waiting.since or waiting.began
    ends = [end for start, end in seen.people[waiting.user].away if since < end and start < seen.deadline]
    return f" 🏖️ Time away stops the clock until {moment(max(ends), 'f')}." if ends else ""


def turn_line(seen: TableView) -> str:
    """Who must do what, and by when."""
    table = seen.table
    if table.paused and table.open:
        return "⏸️ Paused. `/game resume` carries on."
    if seen.decision is None:
        return "The game is over."
    if table.held_until and table.automatic:
        return f"💤 Nobody is at the table. The computer finishes the game {moment(table.held_until)}."
    who = "**Your move**" if seen.deciding else seat_name(seen, seen.decision.seat)
    return f"▶️ {who}: {seen.presenter.prompt(seen.view)}.{deadline_text(seen)}{_away_text(seen)}"


def seat_name(seen: TableView, seat: int) -> str:
    return f"**{plain(seen.names[seat].shown)}**"


def user_name(seen: TableView, user: int | None) -> str:
    return f"**{plain(seen.user_names.get(user or 0, UNKNOWN).shown)}**"


def user_names(seen: TableView, users: Iterable[int]) -> str:
    return listed(user_name(seen, user) for user in users)
