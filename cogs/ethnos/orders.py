"""Leaving standing orders in Ethnos: in one tap, on a screen of menus, or typed."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from discord import ui
from msgspec.structs import replace

from club.tables.play import Stale, give_orders
from club.tables.view import TableView
from cogs.core.answering import refusal_text
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, SUCCESS, Row, Screen, button, control_id, menu, modal, option
from cogs.ethnos.order_questions import readings, which_orders
from cogs.panel.panel import Draw
from engine.errors import Refusal
from engine.ethnos.collecting import keep_collecting, last_dragon_next, next_size
from engine.ethnos.notation.languages import after_verb, wants_written
from engine.ethnos.notation.wants import MAX_WANTS
from engine.ethnos.orders import (
    Orders,
    give,
    read_orders,
    turns_left,
)
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, TRIBES
from engine.ethnos.rules.state import View
from engine.game import Stop
from engine.language import Language
from engine.messages import msg
from render.ethnos.text.orders import LAST_DRAGON, collecting_text, orders_text, want_name
from render.ethnos.text.wording import kind_emoji
from render.markdown import clipped, plain

# A draft lives in its controls' ids, with each tribe, colour or card as two digits.
_KINDS = (*COLOURS, *TRIBES, *COLOUR_OF)


def _pack(kinds: tuple[str, ...]) -> str:
    return "".join(f"{_KINDS.index(kind):02}" for kind in kinds)


def _unpack(packed: str) -> tuple[str, ...]:
    return tuple(_KINDS[int(packed[at : at + 2])] for at in range(0, len(packed), 2))


def _id(table_id: int, action: str, draft: Orders) -> str:
    band = _pack((*draft.band.cards, *filter(None, [draft.band.to]))) if draft.band else ""
    fields = _pack(draft.wants), int(draft.draw), draft.size or 0, draft.turns or 0, band
    return control_id("ethnos-orders", table_id, action, *fields)


def _draft(request: Request) -> Orders:
    _, wants, draw, size, turns, packed = request.args
    cards = [kind for kind in _unpack(packed) if kind in TRIBE_OF]
    to = next((kind for kind in _unpack(packed) if kind in COLOURS), None)
    band = Band(cards[0], tuple(cards[1:]), to) if cards else None
    return Orders(
        wants=_unpack(wants), draw=draw == "1", size=int(size) or None, turns=int(turns) or None, band=band
    )


def _giving(view: View) -> str:
    """The action that gives orders. It names the Age, the player's bands and the Dragons that they saw."""
    assert view.seat is not None
    return f"give {view.board.age} {len(view.board.bands[view.seat])} {view.board.dragons}"


def _give(action: str, draft: Orders, view: View) -> dict[str, Any]:
    if action.split()[:3] != _giving(view).split()[:3]:  # they were meant for another hand
        raise Stale
    return give(draft, view)


def _in_force(seen: TableView[View]) -> Orders | None:
    assert seen.own is not None
    given = seen.own.orders
    if given is None or isinstance(seen.game.follow(given, seen.view), Stop):
        return None
    orders = read_orders(given)
    return replace(orders, turns=turns_left(orders, seen.view))


def current_text(seen: TableView[View]) -> str:
    orders = _in_force(seen)
    return orders_text(orders, seen.lang) if orders else seen.lang.say_as("orders", "none.")


def _on_offer(seen: TableView[View]) -> Orders | None:
    busy = _in_force(seen) or (seen.deciding and seen.view.board.step != "turn")
    return None if busy else seen.once(keep_collecting)


def _warning(seen: TableView[View]) -> list[str]:
    board = seen.view.board
    return (
        [seen.lang.show(LAST_DRAGON)]
        if last_dragon_next(board) and board.step not in ("horde", "over")
        else []
    )


def _on_panel(seen: TableView[View]) -> Orders | None:
    """Someone at a quick game can as well make the move, and a phone has little room."""
    quick = seen.table.pace.kind == "live" or len(seen.table.players) == 1
    return None if seen.deciding and quick else _on_offer(seen)


def _explained(offered: Orders | None, seen: TableView[View]) -> list[str]:
    return [f"-# {collecting_text(offered, seen.view, seen.lang)}"] if offered else []


def _collect_row(offered: Orders | None, seen: TableView[View]) -> Row:
    if offered is None:
        return []
    # Translators: a button. {want} is a tribe or a colour, such as "Elves" or "Red".
    label = seen.lang.say(
        "Keep collecting {want}, up to {size}", want=want_name(offered.wants[0], seen.lang), size=offered.size
    )
    return [button(label, _id(seen.table.id, _giving(seen.view), offered), emoji="📜")]


def panel_lines(seen: TableView[View]) -> list[str]:
    return [*(_warning(seen) if seen.view.hand else []), *_explained(_on_panel(seen), seen)]


def collect_button(seen: TableView[View]) -> Row:
    return _collect_row(_on_panel(seen), seen)


def first_screen(seen: TableView[View]) -> Screen:
    screen, offered = _screen(seen, _in_force(seen) or Orders(size=next_size(seen.view))), _on_offer(seen)
    screen.text = "\n".join([screen.text, *_explained(offered, seen)])
    screen.rows[-1][1:1] = _collect_row(offered, seen)
    return screen


def _screen(seen: TableView[View], draft: Orders) -> Screen:
    table_id, setup, lang = seen.table.id, seen.view.board.setup, seen.lang
    kinds = [
        kind for kind in (*setup.tribes, *COLOURS) if kind not in draft.wants and len(draft.wants) < MAX_WANTS
    ]
    wants = [option(want_name(kind, lang), kind, emoji=kind_emoji(kind)) for kind in kinds]
    counts = range(1, setup.numbers.hand_limit + 1)
    sizes = [option(lang.say("No limit on band size"), 0, chosen=not draft.size)]
    sizes += [
        option(lang.say("Stop at a band of {size}", size=size), size, chosen=size == draft.size)
        for size in counts[1:]
    ]
    turns = [option(lang.say("No limit on turns"), 0, chosen=not draft.turns)]
    turns += [
        option(
            lang.plural("Stop after {count} turn", "Stop after {count} turns", count),
            count,
            chosen=count == draft.turns,
        )
        for count in counts
    ]
    editing: Row = [
        button(
            lang.say("Stop instead of drawing") if draft.draw else lang.say("Draw instead of stopping"),
            _id(table_id, "flip", draft),
        ),
        button(lang.say("Name cards or a band"), _id(table_id, "form", draft)),
        button(lang.say("Start again"), _id(table_id, "clear", draft)),
    ]
    closing: Row = [button(lang.say("Give these orders"), _id(table_id, _giving(seen.view), draft), SUCCESS)]
    if _in_force(seen):
        closing.append(button(lang.say("Cancel my orders"), control_id("no-orders", table_id), DANGER))
    closing.append(button(lang.say("Back to my hand"), control_id("panel", table_id)))
    lines = [
        lang.say(
            "**Standing orders** recruit for you, in secret. They always stop at a full hand, a Dragon or "
            "the Age's end."
        ),
        seen.presenter.hand_line(seen.view),
        f"📜 {orders_text(draft, lang)}",
        *_warning(seen),
    ]
    rows = [
        menu(
            lang.say("Add what you want next") if draft.wants else lang.say("What do you want most?"),
            _id(table_id, "want", draft),
            wants,
        ),
        menu(lang.say("Band size"), _id(table_id, "size", draft), sizes),
        menu(lang.say("Turns"), _id(table_id, "turns", draft), turns),
    ]
    return Screen("\n".join(lines), [*rows, editing, closing])


def from_command(typed: Mapping[str, Any], view: View, lang: Language) -> dict[str, Any]:
    return give(_read(typed, view, lang)[0], view)


def to_confirm(typed: Mapping[str, Any], seen: TableView[View]) -> Screen | None:
    """What was understood, if the orders could move before their owner has read it."""
    draft, *others = _read(typed, seen.view, seen.lang)
    if others:
        return _question(seen, [draft, *others])
    give(draft, seen.view)  # for its refusals
    if not (seen.deciding or seen.table.automatic or draft.band):
        return None
    screen = _screen(seen, draft)
    screen.text += "\n" + seen.lang.say(
        "**This is what I understood.** Nothing is played until you tap **Give these orders**."
    )
    return screen


def _question(seen: TableView[View], drafts: list[Orders]) -> Screen:
    return which_orders(drafts, partial(_id, seen.table.id, "see"), seen.lang)


def _read(typed: Mapping[str, Any], view: View, lang: Language) -> list[Orders]:
    """Each thing that the options could mean."""
    if typed.keys() - {"want", "otherwise", "band_size", "turns", "band"}:
        raise Refusal(msg("That option is for another game. In Ethnos, try `/orders want: elves, red`."))
    rest = Orders(
        draw=typed.get("otherwise") != "stop", size=typed.get("band_size"), turns=typed.get("turns")
    )
    return readings(rest, typed.get("want", ""), typed.get("band", ""), view, lang)


def _form(table_id: int, draft: Orders, lang: Language) -> ui.Modal:
    band = after_verb(draft.band, lang) if draft.band else None
    fields: dict[str, ui.TextInput[Any]] = {
        # Translators: this and the next label have at most 45 characters.
        lang.say("What you want, most wanted first"): ui.TextInput(
            custom_id="wants",
            placeholder=lang.say("red elf, elves, red"),
            default=wants_written(draft.wants, lang) or None,
            required=False,
        ),
        lang.say("A band to play once you hold it"): ui.TextInput(
            custom_id="band",
            placeholder=lang.say("Leader first: red elf, 2 red orcs"),
            default=band,
            required=False,
        ),
    }
    return modal(lang.say("Standing orders"), _id(table_id, "typed", draft), fields)


def _edited(action: str, draft: Orders, values: list[str], view: View) -> Orders:
    match action:
        case "want":
            return replace(draft, wants=(*draft.wants, values[0]))
        case "size":
            return replace(draft, size=int(values[0]) or None)
        case "turns":
            return replace(draft, turns=int(values[0]) or None)
        case "flip":
            return replace(draft, draw=not draft.draw)
        case "see":
            return draft
    return Orders(size=next_size(view))


def _typed_in(draft: Orders, values: list[str], view: View, user: int, lang: Language) -> Draw:
    wants, band = values
    drafts = readings(replace(draft, size=None) if band.strip() else draft, wants, band, view, lang)

    async def ask(seen: TableView[View]) -> Screen:
        return _question(seen, drafts)

    return ask if len(drafts) > 1 else _drawing(drafts[0], user)


async def _confirm(request: Request, action: str, draft: Orders) -> None:
    request.defer_if_slow()
    seen = await request.view_table()
    seen.table.require_seat(request.who.id)
    if _warning(seen) and action != _giving(seen.view):
        _give(action, draft, seen.view)  # for its refusals
        notice = request.lang.say("A Dragon has come since, so check these orders.")
        await request.show(_drawing(draft, request.who.id), notice)
        return
    async with request.change() as change:
        give_orders(change, request.who, partial(_give, action, draft))
    await request.move_on(request.lang.say("Your orders are in."))


async def _handle(request: Request) -> None:
    action, draft = request.args[0], _draft(request)
    if action == "form":
        await request.interaction.response.send_modal(_form(request.table_id, draft, request.lang))
    elif action.startswith("give"):
        await _confirm(request, action, draft)
    else:
        request.defer_if_slow()
        seen = await request.view_table()
        seen.table.require_seat(request.who.id)
        try:
            if action == "typed":
                await request.show(_typed_in(draft, request.values, seen.view, request.who.id, request.lang))
            else:
                await request.show(
                    _drawing(_edited(action, draft, request.values, seen.view), request.who.id)
                )
        except Refusal as refusal:
            # With what they typed, so that one slip does not lose the rest.
            typed = " / ".join(plain(clipped(value, 150)) for value in request.values if value)
            echo = request.lang.say("You typed: {typed}", typed=typed)
            notice = f"{refusal_text(refusal, request.lang)}\n-# {echo}"
            await request.show(_drawing(draft, request.who.id), notice)


def _drawing(draft: Orders, user: int) -> Draw:
    async def draw(seen: TableView[View]) -> Screen:
        seen.table.require_seat(user)
        return _screen(seen, draft)

    return draw


HANDLERS: dict[str, Handler] = {"ethnos-orders": _handle}
