"""/tables: a server's open tables, seats on offer and games to watch, each with its button."""

from itertools import groupby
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
from engine.language import Language
from engine.messages import Channel, Message, msg
from render.markdown import clipped, plain

_A_PAGE = 4  # a row each, above the pager's
_HEADINGS: dict[Kind, Message] = {
    "join": msg("### Open tables"),
    "waiting": msg("### You are waiting at"),
    "substitute": msg("### Seats on offer"),
    "watch": msg("### Games to watch"),
}


async def show_tables(request: Request) -> None:
    request.defer_if_slow()
    lang = request.lang
    found = await listings(request.club, request.who)
    channels = await visible(request.interaction, (each.table.channel_id for each in found))
    found = [each for each in found if each.table.channel_id in channels]
    if not found:
        await request.tell(msg("There is no table to join or watch in this server. `/play` opens one."))
        return
    pages = ceil(len(found) / _A_PAGE)
    page = min(request.number(0) if request.args else 0, pages - 1)
    shown, lines = found[page * _A_PAGE :][:_A_PAGE], []
    for kind, listed in groupby(shown, lambda each: each.kind):
        lines += [lang.show(_HEADINGS[kind]), *(_entry(each, lang) for each in listed)]
    if pages > 1:
        lines.append(lang.say("-# Page {page} of {pages}", page=page + 1, pages=pages))
    rows = [
        *rows_of((_button(each, lang) for each in shown), width=1),
        pager(page, pages, "tables", 0, lang=lang),
    ]
    await request.reply(Screen("\n".join(lines), rows))


def _entry(listing: Listing, lang: Language) -> str:
    table, names = listing.table, [plain(clipped(name.shown, 16)) for name in listing.names]
    if listing.seat is not None:
        who = lang.say("The seat of {player}", player=names[listing.seat])
    elif table.status == "lobby":
        who = f"{seats_taken(table, lang)}: {lang.listed(names)}"
    else:
        who = lang.listed(names)
    place = lang.say("{table} in {channel}", table=table_name(table), channel=Channel(table.channel_id))
    return f"{place}\n{who}\n-# {terms_line(table, lang)}"


def _button(listing: Listing, lang: Language) -> ui.Button[Any]:
    table = listing.table
    match listing.kind:
        case "join":
            return button(lang.say("Join {table}", table=table.name), control_id("sit", table.id), PRIMARY)
        case "substitute":
            assert listing.seat is not None
            holder = clipped(listing.names[listing.seat].shown, 16)
            label = lang.say("Take over from {player} at {table}", player=holder, table=table.name)
            return button(label, control_id("sit-in", table.id, listing.seat), PRIMARY)
        case "waiting":
            return link(lang.say("Go to {table}", table=table.name), table_url(table))
        case "watch":
            return link(lang.say("Watch {table}", table=table.name), table_url(table))


async def _require_reachable(request: Request) -> None:
    request.defer_if_slow()
    table = await request.club.table(request.table_id)
    if table.open:  # or else the refusal that follows says more
        await require_visible(request.interaction, table.channel_id)


async def _sit(request: Request) -> None:
    await _require_reachable(request)
    async with request.change() as change:
        lobby.join(change, request.who, at_table=False)
    table = change.table.public()
    await request.reply(seated_screen(request, table))
    await threads.add_player(request.interaction.client, table.channel_id, request.who.id)


async def _sit_in(request: Request) -> None:
    await _require_reachable(request)
    async with request.change() as change:
        await accept_offer(change, request.who, request.number(0))
        change.table.last_tap = None  # they are not at the table yet, so their turn must ping them
    table, lang = change.table.public(), request.lang
    text = lang.say(
        "The seat at {table} in {channel} is yours.",
        table=table_name(table),
        channel=Channel(table.channel_id),
    )
    await request.reply(Screen(text, [[link(lang.say("Go to the game"), table_url(table))]]))
    await threads.add_player(request.interaction.client, table.channel_id, request.who.id)


HANDLERS: dict[str, Handler] = {"tables": show_tables, "sit": _sit, "sit-in": _sit_in}
