"""Wording that several messages share, and that leans on Discord's own markup."""

from collections.abc import Iterable

from club.tables.table import PublicTable
from club.tables.view import TableView
from club.timing.pace import Pace
from engine.games import GAMES
from engine.messages import Duration, Message, msg
from render.markdown import plain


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


def pace_text(pace: Pace) -> Message:
    if not pace.timed:
        return msg("Untimed")
    turn, bank = Duration(pace.allowance), Duration(pace.bank)
    if pace.kind == "live":
        return msg("Live: {turn} a turn, {bank} in the bank", turn=turn, bank=bank)
    return msg("By the day: {turn} a turn, {bank} in the bank", turn=turn, bank=bank)


def deadline_text(seen: TableView) -> str:
    if seen.deadline is None:
        return ""
    if seen.table.pace.kind == "live":
        return " ⏳ " + seen.lang.say("Time runs out {relative_time}.", relative_time=moment(seen.deadline))
    return " ⏳ " + seen.lang.say(
        "Time runs out {date} ({relative_time}).",
        date=moment(seen.deadline, "f"),
        relative_time=moment(seen.deadline),
    )


def _away_text(seen: TableView) -> str:
    """Why the deadline is so far off."""
    waiting = seen.table.waiting
    if waiting is None or seen.deadline is None:
        return ""
    since = waiting.since or waiting.began
    ends = [end for start, end in seen.people[waiting.user].away if since < end and start < seen.deadline]
    if not ends:
        return ""
    return " 🏖️ " + seen.lang.say("Time away stops the clock until {date}.", date=moment(max(ends), "f"))


def turn_line(seen: TableView) -> str:
    """Who must do what, and by when."""
    table = seen.table
    if table.paused and table.open:
        return seen.lang.say("⏸️ Paused. `/game resume` carries on.")
    if seen.decision is None:
        return seen.lang.say("The game is over.")
    if table.held_until and table.automatic:
        return seen.lang.say(
            "💤 Nobody is at the table. The computer finishes the game {relative_time}.",
            relative_time=moment(table.held_until),
        )
    prompt = seen.presenter.prompt(seen.view)
    if seen.deciding:
        # Translators: {prompt} is what to do, such as "recruit or play a band".
        line = seen.lang.say("**Your move**: {prompt}.", prompt=prompt)
    else:
        line = seen.lang.say("{player}: {prompt}.", player=seat_name(seen, seen.decision.seat), prompt=prompt)
    return f"▶️ {line}{deadline_text(seen)}{_away_text(seen)}"


def seat_name(seen: TableView, seat: int) -> str:
    return f"**{plain(seen.names[seat].shown)}**"


def user_name(seen: TableView, user: int | None) -> str:
    return f"**{plain(seen.name_of(user).shown)}**"


def user_names(seen: TableView, users: Iterable[int]) -> str:
    return seen.lang.listed(user_name(seen, user) for user in users)
