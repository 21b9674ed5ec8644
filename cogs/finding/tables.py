"""/tables: a server's open tables, seats on offer and games to watch, each with its button."""

from math import ceil
from typing import Any

from discord import ui

from club.finding.listing import Kind, Listing, listings
from club.tables import lobby
from club.tables.substitutes import accept_offer
from cogs.core import threads
from cogs.core.phrases import table_name, table_url
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, Screen, button, control_id, link, pager, rows_of
from cogs.finding.screens import seated_screen, seats_taken, terms_line
from cogs.finding.visibility import require_visible, visible
from render.markdown import clipped, listed, plain

_A_PAGE = 4  # a row each, above the pager's
_HEADINGS: dict[Kind, str] = {
    "join": "### Open tables",
    "waiting": "### You are waiting at",
    "substitute": "### Seats on offer",
    "watch": "### Games to watch",
}


async def show_tables(request: Request) -> None:
    await request.defer()
    found = await listings(request.club, request.who)
    channels = await visible(request.interaction, (each.table.channel_id for each in found))
    found = [each for each in found if each.table.channel_id in channels]
    if not found:
        await request.say("There is no table to join or watch in this server. `/play` opens one.")
        return
    pages = ceil(len(found) / _A_PAGE)
    page = min(request.number(0) if request.args else 0, pages - 1)
    shown, lines = found[page * _A_PAGE :][:_A_PAGE], []
    for each in shown:
        if _HEADINGS[each.kind] not in lines:
            lines.append(_HEADINGS[each.kind])
        lines.append(_entry(each))
    if pages > 1:
        lines.append(f"-# Page {page + 1} of {pages}")
    rows = [*rows_of(map(_button, shown), width=1), pager(page, pages, "tables", 0)]
    await request.reply(Screen("\n".join(lines), rows))


def _entry(listing: Listing) -> str:
    table, names = listing.table, [plain(clipped(name.shown, 16)) for name in listing.names]
    if listing.seat is not None:
        who = f"The seat of {names[listing.seat]}"
    else:
        who = f"{seats_taken(table)}: {listed(names)}" if table.status == "lobby" else listed(names)
    return f"{table_name(table)} in <#{table.channel_id}>\n{who}\n-# {terms_line(table)}"


def _button(listing: Listing) -> ui.Button[Any]:
    table = listing.table
    match listing.kind:
        case "join":
            return button(f"Join {table.name}", control_id("sit", table.id), PRIMARY)
        case "substitute":
            assert listing.seat is not None
            label = f"Take over from {clipped(listing.names[listing.seat].shown, 16)} at {table.name}"
            return button(label, control_id("sit-in", table.id, listing.seat), PRIMARY)
        case "waiting":
            return link(f"Go to {table.name}", table_url(table))
        case "watch":
            return link(f"Watch {table.name}", table_url(table))


async def _require_reachable(request: Request) -> None:
    await request.defer()
    table = await request.club.table(request.table_id)
    if table.open:  # or else the refusal that follows says more
        await require_visible(request.interaction, table.channel_id)


async def _sit(request: Request) -> None:
    await _require_reachable(request)
    async with request.change() as change:
        lobby.join(change, request.who, at_table=False)
    table = change.table.public()
    await request.reply(
        seated_screen(request, table, f"You have a seat at {table_name(table)} in <#{table.channel_id}>.")
    )
    await threads.add_player(request.interaction.client, table.channel_id, request.who.id)


async def _sit_in(request: Request) -> None:
    await _require_reachable(request)
    async with request.change() as change:
        await accept_offer(change, request.who, request.number(0))
        change.table.last_tap = None  # they are not at the table yet, so their turn must ping them
    table = change.table.public()
    text = f"The seat at {table_name(table)} in <#{table.channel_id}> is yours."
    await request.reply(Screen(text, [[link("Go to the game", table_url(table))]]))
    await threads.add_player(request.interaction.client, table.channel_id, request.who.id)


HANDLERS: dict[str, Handler] = {"tables": show_tables, "sit": _sit, "sit-in": _sit_in}
