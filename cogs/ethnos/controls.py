"""Ethnos's buttons and menus: in the lobby, under the board and on the private panel."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from club.tables.play import Played
from club.tables.table import PublicTable
from club.tables.view import TableView
from cogs.commands.lobby_options import change_options
from cogs.core.request import Handler, Request
from cogs.core.widgets import (
    MENU_SIZE,
    PRIMARY,
    SUCCESS,
    Row,
    Screen,
    button,
    control_id,
    menu,
    option,
    rows_of,
)
from cogs.ethnos import band_builder, orders
from cogs.panel.panels import thinking_lines
from engine.ethnos.rules.actions import Keep
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, TRIBES, in_order
from engine.ethnos.rules.deal import read_options
from engine.ethnos.rules.legal import can_recruit, keep_counts, must_discard
from engine.ethnos.rules.numbers import current_numbers
from engine.ethnos.rules.scoring import horde_glory
from engine.ethnos.rules.state import Rules, View
from engine.language import Language
from engine.messages import Message, msg
from render.ethnos.text.replies import played_text
from render.ethnos.text.tribes import tribe_hint
from render.ethnos.text.wording import (
    RULE_SET_NAMES,
    card_emoji,
    card_name,
    colour_emoji,
    colour_word,
    kind_emoji,
    kingdom_name,
    tribe_title,
)
from render.markdown import copies

_RULE_SETS: dict[Rules, Message] = {
    "reference": msg("The default rule set"),
    "published": msg("The rules in the 2017 box"),
}


class EthnosControls:
    def lobby_notes(self, table: PublicTable) -> list[Message]:
        return []

    def lobby_rows(self, table: PublicTable, lang: Language) -> list[Row]:
        return []

    def option_rows(self, seen: TableView[View]) -> list[Row]:
        chosen, table_id, lang = read_options(seen.table.options), seen.table.id, seen.lang
        rules = [
            option(
                lang.say("Rules: {rules}", rules=RULE_SET_NAMES[name]),
                name,
                lang.show(hint),
                chosen=name == chosen.rules,
            )
            for name, hint in _RULE_SETS.items()
        ]
        tribes = [
            option(
                tribe_title(tribe, lang),
                tribe,
                tribe_hint(tribe, chosen.rules, lang),
                kind_emoji(tribe),
                chosen=tribe in chosen.tribes,
            )
            for tribe in TRIBES
        ]
        most = current_numbers().large.tribes
        return [
            menu(lang.say("Rule set"), control_id("ethnos-rules", table_id), rules),
            menu(
                lang.say("Tribes: random, unless you pick some"),
                control_id("ethnos-tribes", table_id),
                tribes,
                0,
                most,
            ),
        ]

    def board_rows(self, seen: TableView[View]) -> list[Row]:
        hand = button(seen.lang.say("My hand"), control_id("panel", seen.table.id))
        learn = button(seen.lang.say("Help"), control_id("help", seen.table.id, "ethnos", 0))
        board = seen.view.board
        held = seen.view.hand_sizes[board.seat]
        band: Row = [band_builder.band_button(seen)] if held else []
        match board.step:
            case "turn" if held < board.setup.numbers.hand_limit:
                return [[_draw(seen), *band, hand, learn], *_take_menus(seen)]
            case "turn":
                return [[*band, hand, learn]]
            case "horde":
                return [[*_horde_buttons(seen), hand, learn]]
        hand.style = PRIMARY
        return [[hand, learn]]

    def panel_lines(self, seen: TableView[View]) -> list[str]:
        return [*orders.panel_lines(seen), *thinking_lines(seen)]

    def panel_rows(self, seen: TableView[View]) -> list[Row]:
        return _decision_rows(seen) if seen.deciding else [orders.collect_button(seen)]

    def played_text(self, played: Played) -> str:
        return f"✅ {played_text(played.events, played.view, played.lang)}"

    def orders_text(self, seen: TableView[View]) -> str:
        return orders.current_text(seen)

    def orders_screen(self, seen: TableView[View]) -> Screen:
        return orders.first_screen(seen)

    def orders_to_confirm(self, typed: Mapping[str, Any], seen: TableView[View]) -> Screen | None:
        return orders.to_confirm(typed, seen)

    def write_orders(self, typed: Mapping[str, Any], view: View, lang: Language) -> dict[str, Any]:
        return orders.from_command(typed, view, lang)


def _decision_rows(seen: TableView[View]) -> list[Row]:
    view: View = seen.view
    match view.board.step:
        case "centaur":
            # Translators: to decline a Centaur's further band.
            decline = button(seen.lang.say_as("Ethnos button", "Pass"), _move_id(seen, "pass"))
            return [[*band_builder.band_buttons(seen), decline]]
        case "keep":
            return _keep_rows(seen)
        case "place":
            return rows_of((_place_button(seen, colour) for colour in COLOURS), 3)
        case "horde":
            return [_horde_buttons(seen)]
    if must_discard(view.board, view.hand):
        return [[button(seen.lang.say("Discard my hand"), _move_id(seen, "discard"), PRIMARY)]]
    if not can_recruit(view.board, view.hand):
        return [band_builder.band_buttons(seen)]
    return [
        [_draw(seen), *band_builder.band_buttons(seen)],
        *_take_menus(seen),
        orders.collect_button(seen),
    ]


def _move_id(seen: TableView[View], move: str) -> str:
    return control_id("move", seen.table.id, seen.table.version, move)


def _draw(seen: TableView[View]) -> Any:
    # Translators: to draw a card from the deck.
    return button(seen.lang.say_as("button", "Draw"), _move_id(seen, "draw"), PRIMARY)


def _take_menus(seen: TableView[View]) -> list[Row]:
    """One menu, or two when the different cards outnumber what a menu holds."""
    view: View = seen.view
    stacks, lang = Counter(in_order(view.board.face_up)), seen.lang
    halves = [list(stacks)]
    if len(stacks) > MENU_SIZE:
        first = [card for card in stacks if COLOUR_OF.get(card) in COLOURS[:3]]
        halves = [first, [card for card in stacks if card not in first]]
    rows = []
    for number, cards in enumerate(halves):
        options = [
            option(
                copies(card_name(card, lang), stacks[card]),
                f"take {card}",
                tribe_hint(TRIBE_OF[card], view.board.setup.rules, lang),
                card_emoji(card),
            )
            for card in cards
        ]
        prompt = lang.say("Take a face-up card")
        if len(halves) > 1:
            colours = (colour_word(colour, lang) for colour in COLOURS[3 * number : 3 * number + 3])
            prompt = f"{prompt}: {', '.join(colours)}"
        rows.append(menu(prompt, _move_id(seen, f"menu {number}"), options))
    return rows


def _horde_buttons(seen: TableView[View]) -> Row:
    board = seen.view.board
    glory = horde_glory(board, len(board.hordes[board.seat]))
    return [
        button(seen.lang.say("Pillage for {glory} Glory", glory=glory), _move_id(seen, "pillage"), SUCCESS),
        # Translators: to hold the horde for the next Age.
        button(seen.lang.say_as("Ethnos button", "Hold"), _move_id(seen, "hold"), PRIMARY),
    ]


def _place_button(seen: TableView[View], colour: str) -> Any:
    label = f"{kingdom_name(colour, seen.lang)}: {band_builder.standing(seen.view.board, colour, seen.lang)}"
    return button(label, _move_id(seen, f"place {colour}"), emoji=colour_emoji(colour))


def _keep_rows(seen: TableView[View]) -> list[Row]:
    counts, lang = keep_counts(seen.view.board), seen.lang
    if len(counts) > 1:
        prompt = lang.plural("Keep up to {count} card", "Keep up to {count} cards", counts[-1])
    else:
        prompt = lang.plural("Keep {count} card", "Keep {count} cards", counts[-1])
    custom_id = control_id("ethnos-keep", seen.table.id, seen.table.version)
    options = band_builder.card_options(in_order(seen.view.hand), lang)
    cards = menu(prompt, custom_id, options, max(1, counts[0]), counts[-1])
    return [cards, [button(lang.say("Keep none"), _move_id(seen, "keep none"))] if 0 in counts else []]


async def _keep(request: Request) -> None:
    places = sorted(map(int, request.values))
    await request.play(lambda view: Keep(tuple(in_order(view.hand)[at] for at in places)), request.number(0))


async def _set_rules(request: Request) -> None:
    await change_options(request, {"rules": request.values[0]})


async def _set_tribes(request: Request) -> None:
    await change_options(request, {"tribes": request.values})


HANDLERS: dict[str, Handler] = {
    "ethnos-rules": _set_rules,
    "ethnos-tribes": _set_tribes,
    "ethnos-keep": _keep,
    **band_builder.HANDLERS,
    **orders.HANDLERS,
}
