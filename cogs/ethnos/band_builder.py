"""Playing a band in three taps: the group, its leader, and a confirmation that shows what will happen."""

from collections.abc import Iterable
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
from engine.ethnos.rules.cards import COLOURS, TRIBE_OF, Card, Colour
from engine.ethnos.rules.names import COLOUR_NAMES
from engine.ethnos.rules.state import Board, View
from engine.ethnos.sampling import preview
from engine.language import Language
from engine.messages import msg
from render.ethnos.text.preview import preview_text
from render.ethnos.text.tribes import tribe_hint
from render.ethnos.text.wording import (
    card_emoji,
    card_name,
    cards_text,
    colour_emoji,
    group_label,
    kind_emoji,
    kingdom_name,
    prize_text,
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


def card_options(cards: Iterable[Card], lang: Language) -> list[SelectOption]:
    """One option for each card, with its place as the value."""
    return [option(card_name(card, lang), at, emoji=card_emoji(card)) for at, card in enumerate(cards)]


def standing(board: Board, colour: str, lang: Language) -> str:
    markers = list(board.markers[colour])
    own = markers.pop(board.seat)
    # Translators: markers in a kingdom, after its name and a colon, on a button.
    return lang.say("you have {own}, best rival {rival}", own=own, rival=max(markers))


def band_button(seen: TableView[View]) -> ui.Button[Any]:
    # Translators: it opens the screens for playing a band.
    return button(seen.lang.say_as("button", "Band"), control_id("ethnos-bands", seen.table.id), SUCCESS)


def _group_button(seen: TableView[View], kind: str, size: int) -> ui.Button[Any]:
    label = group_label(kind, size, seen.lang, COLOUR_NAMES)
    return button(label, _id(seen, "band", Draft(kind)), emoji=kind_emoji(kind))


def band_buttons(seen: TableView[View]) -> Row:
    """Band, and a short cut to each of the largest groups."""
    found = groups(seen.view.hand)
    largest = [_group_button(seen, kind, len(cards)) for kind, cards in found.items() if len(cards) > 1]
    return [band_button(seen), *largest[:2]] if found else []


def _back(seen: TableView[View]) -> ui.Button[Any]:
    return button(seen.lang.say("Back to my hand"), control_id("panel", seen.table.id))


def _groups_screen(seen: TableView[View]) -> Screen:
    found = groups(seen.view.hand)
    if len(found) == 1:
        return _draft_screen(seen, Draft(*found))
    buttons = [_group_button(seen, kind, len(cards)) for kind, cards in found.items()]
    question = seen.lang.say("**Which group?** You can leave some of it out afterwards.")
    return Screen(f"{question}\n{hand_words(seen)}", [*rows_of(buttons, 4), [_back(seen)]])


def _draft_screen(seen: TableView[View], draft: Draft) -> Screen:
    candidates = leaders(draft.cards(seen.view))
    if draft.leader in candidates:
        return _confirm_screen(seen, draft)
    if len(candidates) == 1:
        return _confirm_screen(seen, draft._replace(leader=candidates[0], kingdom=""))
    return _leader_screen(seen, draft, candidates)


def _leader_screen(seen: TableView[View], draft: Draft, candidates: list[Card]) -> Screen:
    view: View = seen.view
    board, lang = view.board, seen.lang
    lines = [lang.say("**Who leads** {cards}?", cards=cards_text(draft.cards(view), lang))]
    drafts = [draft._replace(leader=leader, kingdom="") for leader in candidates]
    earnings = [_earnings(board, led.band(view), lang) for led in drafts]
    if len(set(earnings)) == 1:  # said once, so that the question stays on a phone's screen
        lines.append(earnings[0])
        earnings = [""] * len(drafts)
    buttons = []
    for led, earned in zip(drafts, earnings, strict=True):
        name = card_name(led.leader, lang)
        hint = (
            f"{tribe_hint(TRIBE_OF[led.leader], board.setup.rules, lang)}." if draft.group in COLOURS else ""
        )
        if about := f"{earned} {hint}".strip():
            lines.append(f"- **{name}**: {about}")
        buttons.append(button(name, _id(seen, "band", led), PRIMARY, card_emoji(led.leader)))
    return Screen("\n".join(lines), [*rows_of(buttons, 3), [_back(seen)]])


def _earnings(board: Board, band: Band, lang: Language) -> str:
    glory = band_glory(board.setup, band)
    if names_kingdom(board.setup, band.leader):
        return lang.say("{glory} Glory for the band; you name the kingdom.", glory=glory)
    if kingdom := marker_for(board, board.seat, band):
        return lang.say(
            "{glory} Glory for the band; marker in {kingdom}, which pays {prizes}.",
            glory=glory,
            kingdom=kingdom_name(kingdom, lang),
            prizes=prize_text(board, kingdom, lang),
        )
    return lang.say("{glory} Glory for the band; no marker.", glory=glory)


def _kingdom_option(view: View, draft: Draft, colour: Colour, lang: Language) -> SelectOption:
    board = view.board
    markers, prizes = standing(board, colour, lang), prize_text(board, colour, lang)
    if marker_for(board, board.seat, draft._replace(kingdom=colour).band(view)):
        # Translators: at most 100 characters, with "you have 1, best rival 2" and "10 for 1st, 6 for 2nd".
        hint = lang.say("Places a marker: {markers}. Pays {prizes}", markers=markers, prizes=prizes)
    else:
        hint = lang.say("No marker: {markers}. Pays {prizes}", markers=markers, prizes=prizes)
    label = lang.say("To {kingdom}", kingdom=kingdom_name(colour, lang))
    return option(label, colour, hint, colour_emoji(colour), colour == target(draft.band(view)))


def _confirm_screen(seen: TableView[View], draft: Draft) -> Screen:
    view: View = seen.view
    lang, band, group = seen.lang, draft.band(view), groups(view.hand)[draft.group]
    rows = []
    if names_kingdom(view.board.setup, band.leader):
        kingdoms = [_kingdom_option(view, draft, colour, lang) for colour in COLOURS]
        rows.append(menu(lang.say("Name a kingdom"), _id(seen, "aim", draft), kingdoms))
    if len(group) > 1:
        spare = card_options(group, lang)
        for at, card in enumerate(spare):
            card.label, card.default = lang.say("Without {card}", card=card.label), f"{at:x}" in draft.trimmed
        del spare[next(at for at, card in enumerate(group) if card == band.leader and not spare[at].default)]
        rows.append(menu(lang.say("Leave cards out"), _id(seen, "trim", draft), spare, 0, len(spare)))
    last: Row = [button(lang.say("Play band"), _id(seen, "play", draft), SUCCESS)]
    if len(leaders(band.cards)) > 1:
        unled = Draft(draft.group, trimmed=draft.trimmed)
        last.append(button(lang.say("Change leader"), _id(seen, "band", unled)))
    return Screen(preview_text(view, band, preview(view, band), lang), [*rows, [*last, _back(seen)]])


async def _show(request: Request, draft: Draft | None) -> None:
    async def draw(seen: TableView[View]) -> Screen:
        require_turn(seen.table, request.who, seen.decision, request.number(0) if draft else None)
        if seen.view.board.step not in ("turn", "centaur"):
            # Translators: {task} is such as "choose 2 cards to keep".
            raise Refusal(msg("First: {task}.", task=seen.presenter.prompt(seen.view)))
        if not groups(seen.view.hand):
            raise Refusal(msg("You hold no card that can lead a band."))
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
