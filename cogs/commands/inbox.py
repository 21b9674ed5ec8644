"""The list of a person's games."""

from club.people.inbox import Item
from cogs.core.phrases import moment, table_name, table_url
from cogs.core.widgets import Row, Screen, link, pager
from render.markdown import clipped, pages, plain

PAGE_ROOM = 1600  # characters


def inbox_screen(items: list[Item], heading: str, page: int | None = None) -> Screen:
    """With no `page`, the first, and no controls that need an answer."""
    if not items:
        return Screen("You have no games going. In a server, `/play` finds you one.")
    texts = list(pages(map(_line, items), PAGE_ROOM))
    at = min(page or 0, len(texts) - 1)
    row: Row = [link("Next game", table_url(item.table)) for item in items[:1] if item.my_turn or item.asked]
    if page is not None:
        row += pager(at, len(texts), "games", 0)
    return Screen(f"**{heading}** ({len(items)})\n{texts[at]}", [row])


def _line(item: Item) -> str:
    table, waiting = item.table, item.table.waiting
    if item.my_turn and waiting:
        state = "🔴 **Your move**" + ("" if item.deadline else f" since {moment(waiting.began)}")
    elif item.invited:
        state = "✉️ **A challenge waits for your answer**" if table.private else "✉️ **You are invited**"
    elif item.asked:
        state = "🗳️ **A question waits for you**"
    elif table.salvaged:
        state = "⚠️ Its save is damaged"
    elif table.status == "lobby":
        state = "🪑 In the lobby"
    elif table.paused:
        state = "⏸️ Paused"
    else:
        name = clipped(item.names[waiting.seat].shown, 24) if waiting else "the computer"
        state = f"⏳ Waiting for {plain(name)}"
    due = f", due {moment(item.deadline)}" if item.deadline else ""
    stuck = " ⚠️ cannot post: try `/game relocate`" if table.send_failure else ""
    return f"{table_name(table)} in <#{table.channel_id}>\n{state}{due}{stuck}"
