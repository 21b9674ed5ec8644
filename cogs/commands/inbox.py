"""The list of a person's games."""

from club.people.inbox import Item
from cogs.core.phrases import moment, table_name, table_url
from cogs.core.widgets import Row, Screen, link, pager
from engine.language import Language
from engine.messages import Channel
from render.markdown import clipped, pages, plain

PAGE_ROOM = 1600  # characters


def inbox_screen(items: list[Item], heading: str, page: int | None, lang: Language) -> Screen:
    """With no `page`, the first, and no controls that need an answer."""
    if not items:
        return Screen(lang.say("You have no games going. In a server, `/play` finds you one."))
    texts = list(pages((_line(item, lang) for item in items), PAGE_ROOM))
    at = min(page or 0, len(texts) - 1)
    row: Row = [
        link(lang.say("Next game"), table_url(item.table)) for item in items[:1] if item.my_turn or item.asked
    ]
    if page is not None:
        row += pager(at, len(texts), "games", 0, lang=lang)
    return Screen(f"**{heading}** ({len(items)})\n{texts[at]}", [row])


def _line(item: Item, lang: Language) -> str:
    table, state = item.table, _state(item, lang)
    if item.deadline:
        # Translators: {state} is such as "Your move" or "Waiting for Ada", and {time} such as "in 3 hours".
        state = lang.say("{state}, due {time}", state=state, time=moment(item.deadline))
    stuck = [lang.say("⚠️ cannot post: try `/game relocate`")] if table.send_failure else []
    place = lang.say("{table} in {channel}", table=table_name(table), channel=Channel(table.channel_id))
    return f"{place}\n{' '.join([state, *stuck])}"


def _state(item: Item, lang: Language) -> str:
    table, waiting = item.table, item.table.waiting
    if item.my_turn and waiting:
        if item.deadline:
            return lang.say("🔴 **Your move**")
        # Translators: {time} is such as "3 hours ago".
        return lang.say("🔴 **Your move** since {time}", time=moment(waiting.began))
    if item.invited:
        return (
            lang.say("✉️ **A challenge waits for your answer**")
            if table.private
            else lang.say("✉️ **You are invited**")
        )
    if item.asked:
        return lang.say("🗳️ **A question waits for you**")
    if table.salvaged:
        return lang.say("⚠️ Its save is damaged")
    if table.status == "lobby":
        return lang.say("🪑 In the lobby")
    if table.paused:
        return lang.say("⏸️ Paused")
    if waiting is None:
        return lang.say("⏳ Waiting for the computer")
    return lang.say("⏳ Waiting for {player}", player=plain(clipped(item.names[waiting.seat].shown, 24)))
