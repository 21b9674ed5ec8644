"""Playing a band in three taps: the group, its leader, and a confirmation that shows what will happen."""

from collections.abc import Collection
from typing import Any, NamedTuple

from discord import SelectOption, ui

from club.tables.play import require_turn
from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, SUCCESS, Row, Screen, button, control_id, menu, option, rows_of
from cogs.panel.home import hand_picture, hand_words
from engine.errors import Refusal
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.bands import band_glory, band_of, groups, leaders, marker_for, names_kingdom, target
from engine.ethnos.rules.cards import COLOURS, PLURALS, TRIBE_OF, Card, in_order
from engine.ethnos.rules.state import Board, View
from engine.ethnos.sampling import preview
from render.ethnos.text.wording import (
    card_emoji,
    card_name,
    cards_text,
    colour_emoji,
    kind_emoji,
    kingdom_name,
    preview_text,
    prize_text,
    tribe_hint,
)


class Draft(NamedTuple):
    """A band being put together. It lives in the ids of the controls that show it."""

    group: str = ""  # a tribe or colour
    leader: str = ""
    trimmed: str = ""  # the places in the group of the cards left out, a hexadecimal digit each
    kingdom: str = ""

    def cards(self, view: View) -> list[Card]:
        group = groups(view.hand)[self.group]
        return [card for at, card in enumerate(group) if f"{at:x}" not in self.trimmed]

    def band(self, view: View) -> Band:
        return band_of(self.cards(view), self.leader, self.kingdom or None)


def _id(seen: TableView[View], action: str, draft: Draft) -> str:
    return control_id(f"ethnos-{action}", seen.table.id, seen.table.version, *draft)


def card_options(view: View, cards: Collection[Card] | None = None) -> list[SelectOption]:
    """One option for each card of the hand, or of `cards`, with its place as the value."""
    listed = in_order(view.hand) if cards is None else cards
    return [option(card_name(card), at, emoji=card_emoji(card)) for at, card in enumerate(listed)]


def standing(board: Board, colour: str) -> str:
    markers = list(board.markers[colour])
    own = markers.pop(board.seat)
    return f"you have {own}, best rival {max(markers)}"


def band_button(seen: TableView[View]) -> ui.Button[Any]:
    return button("Band", control_id("ethnos-bands", seen.table.id), SUCCESS)


def _group_button(seen: TableView[View], kind: str, size: int) -> ui.Button[Any]:
    name = kind if kind in COLOURS or size == 1 else PLURALS[kind]
    return button(f"{size} {name.title()}", _id(seen, "band", Draft(kind)), emoji=kind_emoji(kind))


def band_buttons(seen: TableView[View]) -> Row:
    """Band, and a short cut to each of the largest groups."""
    found = groups(seen.view.hand)
    largest = [_group_button(seen, kind, len(cards)) for kind, cards in found.items() if len(cards) > 1]
    return [band_button(seen), *largest[:2]] if found else []


def _back(seen: TableView[View]) -> ui.Button[Any]:
    return button("Back to my hand", control_id("panel", seen.table.id))


def _groups_screen(seen: TableView[View]) -> Screen:
    found = groups(seen.view.hand)
    if len(found) == 1:
        return _draft_screen(seen, Draft(*found))
    buttons = [_group_button(seen, kind, len(cards)) for kind, cards in found.items()]
    text = f"**Which group?** You can leave some of it out afterwards.\n{hand_words(seen)}"
    return Screen(text, [*rows_of(buttons, 4), [_back(seen)]])


def _draft_screen(seen: TableView[View], draft: Draft) -> Screen:
    candidates = leaders(draft.cards(seen.view))
    if draft.leader in candidates:
        return _confirm_screen(seen, draft)
    if len(candidates) == 1:
        return _confirm_screen(seen, draft._replace(leader=candidates[0], kingdom=""))
    return _leader_screen(seen, draft, candidates)


def _leader_screen(seen: TableView[View], draft: Draft, candidates: list[Card]) -> Screen:
    view: View = seen.view
    board = view.board
    lines = [f"**Who leads** {cards_text(draft.cards(view))}?"]
    buttons = []
    for leader in candidates:
        led = draft._replace(leader=leader, kingdom="")
        band = led.band(view)
        if names_kingdom(board.setup, leader):
            marker = "you name the kingdom"
        elif kingdom := marker_for(board, board.seat, band):
            marker = f"marker in {kingdom_name(kingdom)}, which pays {prize_text(board, kingdom)}"
        else:
            marker = "no marker"
        hint = f" {tribe_hint(TRIBE_OF[leader], board.setup.rules)}." if draft.group in COLOURS else ""
        lines.append(
            f"- **{card_name(leader)}**: {band_glory(board.setup, band)} Glory for the band; {marker}.{hint}"
        )
        buttons.append(button(card_name(leader), _id(seen, "band", led), PRIMARY, card_emoji(leader)))
    return Screen("\n".join(lines), [*rows_of(buttons, 3), [_back(seen)]])


def _confirm_screen(seen: TableView[View], draft: Draft) -> Screen:
    view: View = seen.view
    board, band, group = view.board, draft.band(view), groups(view.hand)[draft.group]
    rows = []
    if names_kingdom(board.setup, band.leader):
        kingdoms = []
        for colour in COLOURS:
            placed = marker_for(board, board.seat, draft._replace(kingdom=colour).band(view))
            marker = "Places a marker" if placed else "No marker"
            hint = f"{marker}: {standing(board, colour)}. Pays {prize_text(board, colour)}"
            kingdoms.append(
                option(
                    f"To {kingdom_name(colour)}", colour, hint, colour_emoji(colour), colour == target(band)
                )
            )
        rows.append(menu("Name a kingdom", _id(seen, "aim", draft), kingdoms))
    if len(group) > 1:
        spare = card_options(view, group)
        for at, card in enumerate(spare):
            card.label, card.default = f"Without {card.label}", f"{at:x}" in draft.trimmed
        del spare[next(at for at, card in enumerate(group) if card == band.leader and not spare[at].default)]
        rows.append(menu("Leave cards out", _id(seen, "trim", draft), spare, 0, len(spare)))
    last: Row = [button("Play band", _id(seen, "play", draft), SUCCESS)]
    if len(leaders(band.cards)) > 1:
        last.append(button("Change leader", _id(seen, "band", Draft(draft.group, trimmed=draft.trimmed))))
    return Screen(preview_text(view, band, preview(view, band)), [*rows, [*last, _back(seen)]])


async def _show(request: Request, draft: Draft | None) -> None:
    async def draw(seen: TableView[View]) -> Screen:
        require_turn(seen.table, request.who, seen.decision, request.number(0) if draft else None)
        if seen.view.board.step not in ("turn", "centaur"):
            raise Refusal(f"First, {seen.presenter.prompt(seen.view)}.")
        if not groups(seen.view.hand):
            raise Refusal("You hold no card that can lead a band.")
        screen = _draft_screen(seen, draft) if draft else _groups_screen(seen)
        screen.picture = await hand_picture(request.services, seen)
        return screen

    await request.show(draw)


async def choose_group(request: Request) -> None:
    await _show(request, None)


def _draft(request: Request) -> Draft:
    return Draft(*request.args[1:])


async def _step(request: Request) -> None:
    await _show(request, _draft(request))


async def _aim(request: Request) -> None:
    await _show(request, _draft(request)._replace(kingdom=request.values[0]))


async def _trim(request: Request) -> None:
    await _show(request, _draft(request)._replace(trimmed="".join(f"{int(at):x}" for at in request.values)))


async def _play(request: Request) -> None:
    await request.play(_draft(request).band, request.number(0))


HANDLERS: dict[str, Handler] = {
    "ethnos-bands": choose_group,
    "ethnos-band": _step,
    "ethnos-aim": _aim,
    "ethnos-trim": _trim,
    "ethnos-play": _play,
}
