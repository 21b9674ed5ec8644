"""An Ethos lobby: the host's options, and each player's secret choice of deck."""

from math import ceil
from typing import Any

import msgspec
from discord import SelectOption, ui

from club.finding import room
from club.people import decks
from club.store.decks import SavedDeck
from club.tables import lobby
from club.tables.table import PublicTable
from club.tables.view import TableView
from cogs.commands.lobby_options import change_options
from cogs.core.request import Handler, Request
from cogs.core.widgets import MENU_SIZE, PRIMARY, Row, Screen, button, control_id, menu, option, pager
from cogs.ethos.library import deck_in
from cogs.finding.screens import outlook
from engine.errors import Refusal, quoted
from engine.ethos.cards.model import CardSet
from engine.ethos.rules.options import read_options, starter_named
from engine.ethos.rules.state import Rules, View
from render.markdown import counted, listed, plain

_POINT_TOTALS = (10, 20, 30, 50, 75)
_CEASE_FIRES = (0, 1, 2, 3, 5, 10)
_STOCKS = (0, 2, 5)


def option_rows(seen: TableView[View]) -> list[Row]:
    rules: Rules = read_options(seen.options).rules
    total = rules.points if rules.mode == "points" else 0
    modes = [
        option(
            f"Point Match to {n}" if n else "Conquest",
            n,
            None if n else "The last Emperor wins",
            None,
            n == total,
        )
        for n in sorted({0, *_POINT_TOTALS, total})
    ]
    truces = [
        option(
            f"Cease Fire for {counted(n, 'turn')}" if n else "No Cease Fire", n, chosen=n == rules.cease_fire
        )
        for n in sorted({*_CEASE_FIRES, rules.cease_fire})
    ]
    house = [
        option(
            listed([f"start with {n} of each resource"] * bool(n) + ["one mulligan"] * mulligan).capitalize()
            or "No house rules",
            f"{n} {int(mulligan)}",
            chosen=(n, mulligan) == (rules.starting_resources, rules.mulligan),
        )
        for n in sorted({*_STOCKS, rules.starting_resources})
        for mulligan in (False, True)
    ]
    menus = {"Mode": modes, "Cease Fire": truces, "House rules": house}
    return [menu(name, control_id("ethos-option", seen.table.id, name), each) for name, each in menus.items()]


async def _set_option(request: Request) -> None:
    number, *more = map(int, request.values[0].split())
    changes: dict[str, dict[str, Any]] = {
        "Mode": {"mode": "points", "points": number} if number else {"mode": "conquest"},
        "Cease Fire": {"cease_fire": number},
        "House rules": {"starting_resources": number, "mulligan": any(more)},
    }
    await change_options(request, changes[request.args[0]])


def deck_button(table: PublicTable) -> ui.Button[Any]:
    return button("Choose my deck", control_id("ethos-decks", table.id, 0), PRIMARY, "🃏")


def chosen_deck(name: str, own: list[SavedDeck], cardset: CardSet) -> Any:
    """What a seat brings for that name: one of the person's decks, or else a starter."""
    saved = decks.named(own, name)
    if saved is None:
        return starter_named(name, cardset).name
    deck, problems = deck_in(saved, cardset)
    if problems:
        raise Refusal(
            f"Your deck {quoted(saved.name)} is not legal with this card set. `/ethos deck show` says why."
        )
    return msgspec.to_builtins(deck)


def _brought(saved: SavedDeck, cardset: CardSet) -> Any:
    return msgspec.to_builtins(deck_in(saved, cardset)[0])


def _offers(own: list[SavedDeck], cardset: CardSet, current: Any) -> list[SelectOption]:
    """A copy that was chosen and has since been edited is not ticked, so that it can be chosen again."""
    offers = [option("A random starter", "random", chosen=current is None)]
    for saved in own:
        deck, problems = deck_in(saved, cardset)
        hint = f"Yours: {deck.emperor}, {sum(deck.index.values())} cards"
        chosen = isinstance(current, dict) and current == msgspec.to_builtins(deck)
        offers += [] if problems else [option(saved.name, f"own {saved.name}", hint, chosen=chosen)]
    for deck in cardset.starters.values():
        hint = f"Starter. {deck.about}".strip()
        offers.append(option(deck.name, f"starter {deck.name}", hint, chosen=current == deck.name))
    return offers


async def _show_decks(request: Request) -> None:
    await request.defer()
    own = await decks.decks_of(request.club, request.who.id)

    async def draw(seen: TableView[View]) -> Screen:
        lobby.require_lobby(seen.table)
        cardset = read_options(seen.options).cardset
        current = seen.own.chosen_deck if seen.own else None
        name = current["name"] if isinstance(current, dict) else current
        lines = [
            f"You will play **{plain(name) if name else 'a random starter'}**. Nobody else sees your choice."
        ]
        if isinstance(current, dict) and current not in [_brought(saved, cardset) for saved in own]:
            lines.append("⚠️ That is the list as you chose it. Your saved deck has changed since, or is gone.")
        if seen.seat is None:
            lines = ["Choose a deck, and you take a seat with it. Nobody else sees your choice."]
        if unfit := [plain(saved.name) for saved in own if deck_in(saved, cardset)[1]]:
            lines.append(f"-# Not legal with this card set: {listed(unfit)}. `/ethos deck show` says why.")
        elif not own:
            lines.append("-# `/ethos deck copy` begins a deck of your own.")
        offers, page = _offers(own, cardset, current if seen.seat is not None else False), request.number(0)
        rows = [
            menu(
                "Your deck",
                control_id("ethos-bring", seen.table.id, page),
                offers[page * MENU_SIZE :][:MENU_SIZE],
            ),
            pager(page, ceil(len(offers) / MENU_SIZE), "ethos-decks", seen.table.id),
        ]
        return Screen("\n".join(lines), rows)

    await request.show(draw)


async def _bring(request: Request) -> None:
    await request.defer()
    kind, _, name = request.values[0].partition(" ")
    own = (
        [decks.require_deck(await decks.decks_of(request.club, request.who.id), name)]
        if kind == "own"
        else []
    )
    async with request.change() as change:
        lobby.require_lobby(change.table)
        if change.table.seat_of(request.who.id) is None:
            lobby.join(change, request.who)
        cardset = read_options(change.options).cardset
        lobby.bring(change, request.who, chosen_deck(name, own, cardset) if name else None)
    if room.is_complete(change.table):
        await request.say(f"You have your seat and your deck. {outlook(change.table)}")
    else:
        await _show_decks(request)


HANDLERS: dict[str, Handler] = {
    "ethos-option": _set_option,
    "ethos-decks": _show_decks,
    "ethos-bring": _bring,
}
