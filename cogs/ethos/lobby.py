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
from engine.ethos.rules.state import NO_LIMIT, Rules, View
from engine.game import Json
from engine.language import Language
from engine.messages import msg
from render.ethos.text.labels import plan_text
from render.markdown import plain

_POINT_TOTALS = (10, 20, 30, 50, 75)
_CEASE_FIRES = (0, 1, 2, 3, 5, 10)
_STOCKS = (0, 2, 5)
# An option's control holds the name of its menu, which is never shown.
_MODE, _CEASE_FIRE, _HOUSE_RULES = "Mode", "Cease Fire", "House rules"
_UNLIMITED = "unlimited"


def option_rows(seen: TableView[View]) -> list[Row]:
    rules, lang = read_options(seen.options).rules, seen.lang
    menus = {
        _MODE: (lang.say("Mode"), _modes(rules, seen.table.rated, lang)),
        _CEASE_FIRE: (lang.say("Cease Fire"), _cease_fires(rules, lang)),
        _HOUSE_RULES: (lang.say("House rules"), _house_rules(rules, lang)),
    }
    return [
        menu(prompt, control_id("ethos-option", seen.table.id, name), options)
        for name, (prompt, options) in menus.items()
    ]


def _modes(rules: Rules, rated: bool, lang: Language) -> list[SelectOption]:
    total = rules.points if rules.mode == "points" else 0
    endless = not total and rules.round_limit == NO_LIMIT
    modes = [
        option(lang.say("Conquest"), 0, lang.say("The last Emperor wins"), chosen=not (total or endless))
    ]
    if not rated:
        hint = lang.say("For casual games only")
        modes.append(option(lang.say("Conquest with no round limit"), _UNLIMITED, hint, chosen=endless))
    for n in sorted({*_POINT_TOTALS, total} - {0}):
        modes.append(option(lang.say("Point Match to {points}", points=n), n, chosen=n == total))
    return modes


def _cease_fires(rules: Rules, lang: Language) -> list[SelectOption]:
    return [
        option(
            lang.plural("Cease Fire for {count} turn", "Cease Fire for {count} turns", n)
            if n
            else lang.say("No Cease Fire"),
            n,
            chosen=n == rules.cease_fire,
        )
        for n in sorted({*_CEASE_FIRES, rules.cease_fire})
    ]


def _house_rules(rules: Rules, lang: Language) -> list[SelectOption]:
    def label(stock: int, mulligan: bool) -> str:
        if stock and mulligan:
            return lang.say("Start with {amount} of each resource and one mulligan", amount=stock)
        if stock:
            return lang.say("Start with {amount} of each resource", amount=stock)
        return lang.say("One mulligan") if mulligan else lang.say("No house rules")

    current = rules.starting_resources, rules.mulligan
    return [
        option(label(stock, mulligan), f"{stock} {int(mulligan)}", chosen=(stock, mulligan) == current)
        for stock in sorted({*_STOCKS, rules.starting_resources})
        for mulligan in (False, True)
    ]


async def _mode_chosen(request: Request, value: str) -> Json:
    if value == _UNLIMITED:
        return {"mode": "conquest", "round_limit": NO_LIMIT}
    changed: dict[str, Any] = {"mode": "points", "points": int(value)} if int(value) else {"mode": "conquest"}
    request.defer_if_slow()
    if (await request.view_table()).options.get("round_limit") == NO_LIMIT:
        changed["round_limit"] = Rules().round_limit
    return changed


async def _set_option(request: Request) -> None:
    name, value = request.args[0], request.values[0]
    if name == _MODE:
        changed = await _mode_chosen(request, value)
    elif name == _CEASE_FIRE:
        changed = {"cease_fire": int(value)}
    else:
        stock, mulligan = map(int, value.split())
        changed = {"starting_resources": stock, "mulligan": bool(mulligan)}
    await change_options(request, changed)


def deck_button(table: PublicTable, lang: Language) -> ui.Button[Any]:
    return button(lang.say("Choose my deck"), control_id("ethos-decks", table.id, 0), PRIMARY, "🃏")


def chosen_deck(name: str, own: list[SavedDeck], cardset: CardSet) -> Any:
    """What a seat brings for that name: one of the person's decks, or else a starter."""
    saved = decks.named(own, name)
    if saved is None:
        return starter_named(name, cardset).name
    deck, problems = deck_in(saved, cardset)
    if problems:
        raise Refusal(
            msg(
                "Your deck {deck} is not legal with this card set. `/ethos deck show` says why.",
                deck=quoted(saved.name),
            )
        )
    return msgspec.to_builtins(deck)


def _brought(saved: SavedDeck, cardset: CardSet) -> Any:
    return msgspec.to_builtins(deck_in(saved, cardset)[0])


def _offers(own: list[SavedDeck], cardset: CardSet, current: Any, lang: Language) -> list[SelectOption]:
    """A copy that was chosen and has since been edited is not ticked, so that it can be chosen again."""
    offers = [option(lang.say("A random starter"), "random", chosen=current is None)]
    for saved in own:
        deck, problems = deck_in(saved, cardset)
        hint = lang.plural(
            "Yours: {emperor}, {count} card",
            "Yours: {emperor}, {count} cards",
            sum(deck.index.values()),
            emperor=deck.emperor,
        )
        chosen = isinstance(current, dict) and current == msgspec.to_builtins(deck)
        offers += [] if problems else [option(saved.name, f"own {saved.name}", hint, chosen=chosen)]
    for deck in cardset.starters.values():
        # Translators: a ready-made deck, and its description.
        hint = lang.say("Starter. {about}", about=plan_text(deck, lang)).strip()
        offers.append(option(deck.name, f"starter {deck.name}", hint, chosen=current == deck.name))
    return offers


async def _show_decks(request: Request) -> None:
    request.defer_if_slow()
    own = await decks.decks_of(request.club, request.who.id)

    async def draw(seen: TableView[View]) -> Screen:
        lobby.require_lobby(seen.table)
        cardset, lang = read_options(seen.options).cardset, seen.lang
        current = seen.own.chosen_deck if seen.own else None
        name = current["name"] if isinstance(current, dict) else current
        lines = [
            lang.say("You will play **{deck}**. Nobody else sees your choice.", deck=plain(name))
            if name
            else lang.say("You will play **a random starter**. Nobody else sees your choice.")
        ]
        if isinstance(current, dict) and current not in [_brought(saved, cardset) for saved in own]:
            lines.append(
                lang.say("⚠️ That is the list as you chose it. Your saved deck has changed since, or is gone.")
            )
        if seen.seat is None:
            lines = [lang.say("Choose a deck, and you take a seat with it. Nobody else sees your choice.")]
        if unfit := [plain(saved.name) for saved in own if deck_in(saved, cardset)[1]]:
            lines.append(
                lang.say(
                    "-# Not legal with this card set: {decks}. `/ethos deck show` says why.",
                    decks=lang.listed(unfit),
                )
            )
        elif not own:
            lines.append(lang.say("-# `/ethos deck copy` begins a deck of your own."))
        offers, page = (
            _offers(own, cardset, current if seen.seat is not None else False, lang),
            request.number(0),
        )
        rows = [
            menu(
                lang.say("Your deck"),
                control_id("ethos-bring", seen.table.id, page),
                offers[page * MENU_SIZE :][:MENU_SIZE],
            ),
            pager(page, ceil(len(offers) / MENU_SIZE), "ethos-decks", seen.table.id, lang=lang),
        ]
        return Screen("\n".join(lines), rows)

    await request.show(draw)


async def _bring(request: Request) -> None:
    request.defer_if_slow()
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
        seated = request.lang.say("You have your seat and your deck.")
        await request.tell(f"{seated} {outlook(change.table, request.lang)}")
    else:
        await _show_decks(request)


HANDLERS: dict[str, Handler] = {
    "ethos-option": _set_option,
    "ethos-decks": _show_decks,
    "ethos-bring": _bring,
}
