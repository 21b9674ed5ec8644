"""Reading, from the panel, a card that is not yet in play. Close-up has those that are."""

from typing import Any

from discord import ui

from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import MENU_SIZE, PRIMARY, Row, Screen, button, control_id, menu, option
from cogs.ethos.close_up import close_up_button
from engine.ethos.rules.costs import priced
from engine.ethos.rules.state import View
from engine.language import Language
from render.ethos.pictures.extras import card_picture
from render.ethos.text.labels import type_line
from render.ethos.text.wording import card_details

_MENUS = 4  # on a page


def read_button(seen: TableView[View]) -> ui.Button[Any]:
    return button(seen.lang.say("Read a card"), control_id("ethos-read", seen.table.id, 0), emoji="📖")


def _shelves(view: View, lang: Language) -> list[tuple[str, list[str]]]:
    """Each menu's prompt and cards, whether or not the player can pay for them."""
    assert view.seat is not None
    made = [name for piece in view.board.owned(view.seat) for name in view.board.card(piece).makes]
    kinds = (
        (lang.say("In your hand"), view.hand),
        (lang.say("In your Architecture Deck"), view.architecture),
        (lang.say("Made by your structures"), made),
    )
    return [
        (prompt, names[start : start + MENU_SIZE])
        for prompt, names in ((prompt, list(dict.fromkeys(cards))) for prompt, cards in kinds)
        for start in range(0, len(names), MENU_SIZE)
    ]


def _rows(seen: TableView[View], page: int, chosen: str | None) -> list[Row]:
    lang, cards, shelves = seen.lang, seen.view.cardset.cards, _shelves(seen.view, seen.lang)
    menus = [
        menu(
            prompt,
            control_id("ethos-read", seen.table.id, page, number),
            [option(name, name, type_line(cards[name], lang), chosen=name == chosen) for name in names],
        )
        for number, (prompt, names) in enumerate(shelves[page * _MENUS :][:_MENUS])
    ]
    last: Row = [
        button(lang.say("Back to my hand"), control_id("panel", seen.table.id), PRIMARY),
        close_up_button(seen),
    ]
    if len(shelves) > _MENUS:
        following = page + 1 if (page + 1) * _MENUS < len(shelves) else 0
        last.append(button(lang.say_as("page", "More"), control_id("ethos-read", seen.table.id, following)))
    return [*menus, last]


async def _show(request: Request) -> None:
    async def draw(seen: TableView[View]) -> Screen:
        seen.table.require_seat(request.who.id)
        lang, cardset = seen.lang, seen.view.cardset
        card = priced(seen.view, request.values[0]) if request.values else None
        rows = _rows(seen, request.number(0), card.name if card else None)
        if card is None:
            return Screen(
                lang.say(
                    "Choose a card to read, with its keywords explained. **Close-up** has the cards in play."
                ),
                rows,
            )
        screen = Screen(card_details(card, cardset, lang), rows)
        if not seen.text_mode:
            screen.picture = await request.club.workers.draw(card_picture, card, cardset, lang)
        return screen

    await request.show(draw)


HANDLERS: dict[str, Handler] = {"ethos-read": _show}
