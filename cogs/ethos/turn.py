"""A turn on the private panel: buttons for the usual things, menus for the rest, and a screen for details."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from club.tables.play import Stale, require_turn
from club.tables.view import TableView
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
from cogs.ethos.choices import ATTACK, LEAVE, OTHER, SPEND, UNITS, Choices, Group, key_of
from cogs.ethos.close_up import close_up_button
from cogs.ethos.obstacles import obstacles
from engine.ethos.cards.model import Amounts
from engine.ethos.menu import cost, offered
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import affords, amounts_text
from engine.ethos.rules.legal import proposed
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, View
from engine.ethos.rules.stats import income, is_troop, stack
from render.ethos.text.actions import Words
from render.ethos.text.cards import card_text
from render.ethos.text.wording import RESOURCE_EMOJI, within
from render.markdown import clipped, length, plain

_HINT_ROOM = 100  # characters under a menu's option
PAGE = 12  # choices on a screen of their own. A full menu's worth is two pages
_MENU_PROMPTS = {SPEND: "🃏 Play, make or build", UNITS: "👣 Move or use", ATTACK: "⚔️ Attack"}


def words_of(seen: TableView[View]) -> Words:
    return Words(seen.view, seen.names)


def _id(seen: TableView[View], *args: object) -> str:
    return control_id("ethos-do", seen.table.id, seen.table.version, *args)


def action_button(
    seen: TableView[View], action: do.Action, label: str, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    return button(label, _id(seen, key_of(action)), style)


def group_button(seen: TableView[View], group: Group, label: str, emoji: str | None = None) -> ui.Button[Any]:
    return button(label, _id(seen, f"{group.key} 0"), emoji=emoji)


def stock_line(view: View) -> str:
    assert view.seat is not None

    def told(amounts: Amounts) -> str:
        return plain(clipped(amounts_text(amounts), 100))

    stock, coming = view.board.players[view.seat].stock, income(view.board, view.seat)
    kinds = view.cardset.resources
    held = (f"{RESOURCE_EMOJI.get(kind, '')} {told({kind: stock[kind]})}" for kind in kinds if kind in stock)
    line = f"**Your stock:** {within(map(str.strip, held), 130, ', ') or 'nothing'}"
    each_turn = {kind: coming[kind] for kind in kinds if kind in coming}
    return f"{line} (income: {told(each_turn)})" if each_turn else line


def notes(seen: TableView[View]) -> list[str]:
    return [f"-# {plain(clipped(note, 150))}" for note in obstacles(words_of(seen), seen.once(offered))]


def turn_rows(seen: TableView[View]) -> list[Row]:
    words = words_of(seen)
    choices = Choices(words, seen.once(offered))
    if seen.view.board.step == "mulligan":
        return [[action_button(seen, a, words.label(a), PRIMARY) for a in choices.actions]]
    if seen.view.board.step != "turn":
        prompt = "Discard a card" if seen.view.board.step == "discard" else "Choose your starting temple"
        return [_menu(seen, words, choices.sections[OTHER], prompt)]
    menus = [_menu(seen, words, choices.sections[name], prompt) for name, prompt in _MENU_PROMPTS.items()]
    menus = [row for row in menus if row]
    usual, closing = _usual_buttons(seen, words, choices), _closing_buttons(seen)
    if len(menus) < len(_MENU_PROMPTS):
        return [*menus, usual[:5], closing]
    return [*menus, [*usual[: 5 - len(closing)], *closing]]


def _menu(seen: TableView[View], words: Words, section: Group, prompt: str) -> Row:
    shown = section.shown()
    if len(shown) > MENU_SIZE:
        more = option(f"{len(shown) - 2 * PAGE} more…", f"{section.key} 2")
        options = [*(_option(words, choice) for choice in shown[: 2 * PAGE]), more]
    else:
        options = [_option(words, choice) for choice in shown]
    return menu(prompt, _id(seen, section.key), options)


def _option(words: Words, choice: Group | do.Action) -> SelectOption:
    if isinstance(choice, Group):
        return option(f"{choice.label}…", f"{choice.key} 0", _group_hint(words, choice))
    label, hint = words.label(choice), words.hint(choice)
    if loss := words.loss(choice):
        return option(f"{label}…", f"{key_of(choice)} 0", f"{loss} {hint}")
    if isinstance(choice, do.Attack | do.Assault | do.Use) and length(hint) > _HINT_ROOM:
        # The whole outcome is on a screen of its own, before anything is played.
        return option(f"{label}…", f"{key_of(choice)} 0", words.hint(choice, _HINT_ROOM))
    return option(label, key_of(choice), hint)


def _group_hint(words: Words, group: Group) -> str:
    """For a target, what the first way of attacking it would do, which is an assault if there can be one."""
    first = group.actions()[0]
    if isinstance(first, do.Attack | do.Assault):
        attacker = clipped(words.short_label(first), 30)
        return f"{attacker} → {words.hint(first, _HINT_ROOM - length(attacker) - 3)}"
    return group.hint


def _resources(view: View, actions: Sequence[do.Action]) -> list[do.Play]:
    return [a for a in actions if isinstance(a, do.Play) and view.cardset.cards[a.card].type == "resource"]


def _advances(view: View, actions: Sequence[do.Action]) -> list[do.Action]:
    """All the troops in a location, one step towards an opponent, where it is plain which step that is."""
    board = view.board

    def onward(origin: str, to: str) -> bool:
        ruler = EMPIRE_OF.get(to, board.seat)
        return origin == EMPIRES[board.seat] or (ruler != board.seat and not board.players[ruler].fell)

    found: list[do.Action] = []
    for origin in (BATTLEGROUND, EMPIRES[board.seat]):
        marches = [
            a for a in actions if isinstance(a, do.March) and a.origin == origin and onward(origin, a.to)
        ]
        lone = [
            a
            for a in actions
            if isinstance(a, do.Move)
            and (unit := board.pieces[a.unit]).at == origin
            and is_troop(board.card(unit))
            and unit.stats.vigor
            and a.count == len(stack(board, unit))
            and onward(origin, a.to)
        ]
        steps: Sequence[do.Action] = marches or lone
        found += steps if len(steps) == 1 else []
    return found


def _pressing_targets(view: View, choices: Choices) -> list[Group]:
    """Emperors and the wounded, which a fight keeps coming back to."""
    board = view.board
    groups = [group for group in choices.sections[ATTACK].groups() if group.piece]
    targets = [(group, board.pieces[group.piece or 0]) for group in groups]
    return [group for group, piece in targets if piece.damage or board.card(piece).type == "emperor"][:3]


def _usual_buttons(seen: TableView[View], words: Words, choices: Choices) -> Row:
    view: View = seen.view
    row: Row = []
    # Any other action ends the Rest Phase, and with it the chance.
    if housed := choices.sections[LEAVE].actions():
        row.append(
            action_button(seen, housed[0], f"{words.label(housed[0])} (only at turn start)")
            if len(housed) == 1
            else group_button(seen, choices.sections[LEAVE], "Bring out units (only at turn start)…")
        )
    if view.board.phase == "combat":
        return [
            group_button(seen, group, f"{group.label}…", "🎯") for group in _pressing_targets(view, choices)
        ]
    if resources := _resources(view, choices.actions):
        return row + [action_button(seen, play, words.label(play), PRIMARY) for play in resources]
    makes = [choice for choice in choices.sections[SPEND].shown() if isinstance(choice, do.Make)]
    makes.sort(key=lambda make: -sum(view.cardset.cards[make.card].cost.values()))
    advances = _advances(view, choices.actions)
    return row + [action_button(seen, a, words.label(a)) for a in (*makes[:1], *advances, *makes[1:])]


def _owes_resource(view: View) -> bool:
    board, cards = view.board, view.cardset.cards
    return not board.resource_played and any(
        cards[name].type == "resource" and affords(board.players[board.seat].stock, cards[name].cost)
        for name in view.hand
    )


def _regroup_button(seen: TableView[View]) -> Row:
    label = words_of(seen).label(do.Regroup())
    return [action_button(seen, do.Regroup(), label, PRIMARY)] if seen.view.board.phase == "combat" else []


def _closing_buttons(seen: TableView[View]) -> Row:
    row: Row = [*_regroup_button(seen), close_up_button(seen)]
    if _owes_resource(seen.view):
        return [*row, button("End turn", control_id("ethos-end", seen.table.id, seen.table.version))]
    style = ButtonStyle.secondary if seen.view.board.phase == "combat" else SUCCESS
    return [*row, action_button(seen, do.End(), "End turn", style)]


def _details(words: Words, choice: Group | do.Action, room: int) -> str:
    match choice:
        case Group():
            return _group_hint(words, choice)
        case do.Attack() | do.Assault():
            return words.forecast(choice, room // 2 - 12)
        case _ if loss := words.loss(choice):
            return f"⚠️ {loss}"
        case do.Play(_, _, int(unit)) | do.Buy(_, _, unit) if words.view.board.pieces[unit].items:
            return words.whereabouts(unit)
        case do.Use() | do.Retaliate() | do.Endure():
            return words.hint(choice, room)
    return ""


def _heading(words: Words, group: Group, above: Group | None) -> list[str]:
    view = words.view
    lines = [f"### {' › '.join(plain(each.label) for each in (above, group) if each)}"]
    if group.piece:
        lines.append(plain(f"{group.hint}."))
    if group.card and (rules := card_text(view.cardset.cards[group.card])):
        lines.append(f"-# {plain(clipped(' '.join(rules), 400))}")
    if any(cost(view, action).resources for action in group.actions()):
        lines.append(stock_line(view))
    return lines + [f"**{group.question}**"] * bool(group.question)


def _group_screen(seen: TableView[View], words: Words, group: Group, page: int) -> Screen:
    everything = group.shown()
    buttons, lines, on_page = [], [], everything[page * PAGE :][:PAGE]
    room = 3600 // max(len(on_page), 1) - 80  # of an embed, less each choice's label
    for choice in on_page:
        if isinstance(choice, Group):
            label, value = f"{choice.label}…", f"{choice.key} 0"
        else:
            label, value = (words.short_label if group.parent else words.label)(choice), key_of(choice)
            if words.loss(choice):
                label, value = f"{label}…", f"{value} 0"
        buttons.append(button(label, _id(seen, value), PRIMARY))
        if details := _details(words, choice, room):
            lines.append(f"**{plain(label)}**\n{plain(clipped(details, room))}")
    turning = [
        button(label, _id(seen, f"{group.key} {to}"))
        for label, to in (("Previous", page - 1), ("More", page + 1))
        if 0 <= to < ceil(len(everything) / PAGE)
    ]
    above = group.parent if group.parent and group.parent.parent else None
    back = button("Back", _id(seen, f"{above.key} 0") if above else control_id("panel", seen.table.id))
    rows: list[Row] = [*rows_of(buttons, 3), [back, *turning]]
    return Screen(within(_heading(words, group, above), 1900), rows, details=within(lines, 4000))


def _warning_screen(seen: TableView[View], words: Words, action: do.Action) -> Screen:
    lines = [f"### {plain(words.label(action))}?", f"⚠️ {plain(words.loss(action))}"]
    if about := words.hint(action):
        lines.append(f"-# {plain(clipped(about, 400))}")
    back = button("Back", control_id("panel", seen.table.id))
    return Screen("\n".join(lines), [[action_button(seen, action, "Go ahead", ButtonStyle.danger), back]])


def _action(view: View, key: str) -> do.Action:
    """It is checked when it is played or previewed, which is far quicker than checking them all here."""
    for action in proposed(view.board, view.hand, view.architecture):
        if key_of(action) == key:
            return action
    raise Stale


async def _do(request: Request) -> None:
    """A choice is an action's key, which plays it, or any key and a page, which opens a screen."""
    key, _, page = (request.values[0] if request.values else request.args[1]).partition(" ")
    if not page:
        await request.play(lambda view: _action(view, key), request.number(0))
        return

    async def draw(seen: TableView[View]) -> Screen:
        require_turn(seen.table, request.who, seen.decision, request.number(0))
        return await seen.work_out(lambda: screen(seen))

    def screen(seen: TableView[View]) -> Screen:
        words = words_of(seen)
        if (group := Choices(words, seen.once(offered)).find(key)) is None:
            action = _action(seen.view, key)
            if words.loss(action):
                return _warning_screen(seen, words, action)
            group = Group(key, words.label(action), members=[action])
        return _group_screen(seen, words, group, int(page))

    await request.show(draw)


async def _check_before_ending(request: Request) -> None:
    async def draw(seen: TableView[View]) -> Screen:
        require_turn(seen.table, request.who, seen.decision, request.number(0))
        words = words_of(seen)
        plays = _resources(seen.view, seen.once(offered))
        closing: Row = [
            button("Back", control_id("panel", seen.table.id)),
            action_button(seen, do.End(), "End turn anyway"),
        ]
        rows = rows_of(action_button(seen, play, words.label(play), PRIMARY) for play in plays)
        return Screen(
            "You have not played this turn's resource card.", [*rows[:3], _regroup_button(seen), closing]
        )

    await request.show(draw)


HANDLERS: dict[str, Handler] = {"ethos-do": _do, "ethos-end": _check_before_ending}
