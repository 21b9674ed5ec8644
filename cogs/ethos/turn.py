"""A turn on the private panel: buttons for the usual things, menus for the rest, and a screen for details."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from club.look import Look
from club.play import Stale, require_turn
from cogs.ethos.choices import ATTACK, LEAVE, OTHER, SPEND, UNITS, Choices, Group, key_of
from cogs.ethos.close_up import close_up_button
from cogs.request import Handler, Request
from cogs.widgets import MENU_SIZE, PRIMARY, SUCCESS, Row, Screen, button, control_id, menu, option, rows_of
from engine.ethos import actions as do
from engine.ethos.checks import amounts_text
from engine.ethos.menu import offered
from engine.ethos.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, View
from engine.ethos.stats import is_troop, stack
from render.ethos.actions_text import Words
from render.ethos.wording import card_details, within
from render.markdown import clipped, plain

PAGE = 12  # choices on a screen of their own. A full menu's worth is two pages
_MENU_PROMPTS = {SPEND: "🃏 Play, make or build", UNITS: "👣 Move or use", ATTACK: "⚔️ Attack"}


def words_of(look: Look) -> Words:
    return Words(look.view, look.names)


def _id(look: Look, *args: object) -> str:
    return control_id("ethos-do", look.table.id, look.table.version, *args)


def action_button(
    look: Look, action: do.Action, label: str, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    return button(label, _id(look, key_of(action)), style)


def stock_line(view: View) -> str:
    assert view.seat is not None
    return f"**Your stock:** {plain(amounts_text(view.board.players[view.seat].stock))}"


def turn_rows(look: Look) -> list[Row]:
    words = words_of(look)
    choices = Choices(words)
    if look.view.board.step == "mulligan":
        return [[action_button(look, action, words.label(action), PRIMARY) for action in choices.actions]]
    if look.view.board.step != "turn":
        prompt = "Discard a card" if look.view.board.step == "discard" else "Choose your starting temple"
        return [_menu(look, words, choices.sections[OTHER], prompt)]
    menus = [_menu(look, words, choices.sections[name], prompt) for name, prompt in _MENU_PROMPTS.items()]
    menus = [row for row in menus if row]
    usual, closing = _usual_buttons(look, words, choices), _closing_buttons(look, words, choices)
    if len(menus) < len(_MENU_PROMPTS):
        return [usual[:5], *menus, closing]
    return [*menus, [*usual[: 5 - len(closing)], *closing]]


def _menu(look: Look, words: Words, section: Group, prompt: str) -> Row:
    shown = section.shown()
    if len(shown) > MENU_SIZE:
        more = option(f"{len(shown) - 2 * PAGE} more…", f"{section.key} 2")
        options = [*(_option(words, choice) for choice in shown[: 2 * PAGE]), more]
    else:
        options = [_option(words, choice) for choice in shown]
    return menu(prompt, _id(look, section.key), options)


def _option(words: Words, choice: Group | do.Action) -> SelectOption:
    if isinstance(choice, Group):
        return option(f"{choice.label}…", f"{choice.key} 0", choice.hint)
    return option(words.label(choice), key_of(choice), words.hint(choice))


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
            and a.count == len(stack(board, unit))
            and onward(origin, a.to)
        ]
        steps: Sequence[do.Action] = marches or lone
        found += steps if len(steps) == 1 else []
    return found


def _usual_buttons(look: Look, words: Words, choices: Choices) -> Row:
    view: View = look.view
    row: Row = []
    # Any other action ends the Rest Phase, and with it the chance.
    if housed := choices.sections[LEAVE].actions():
        row.append(
            action_button(look, housed[0], f"First: bring out {words.piece(housed[0].unit)}")  # type: ignore[union-attr]
            if len(housed) == 1
            else button("First: bring out units…", _id(look, f"{choices.sections[LEAVE].key} 0"))
        )
    if resources := _resources(view, choices.actions):
        return row + [action_button(look, play, words.label(play), PRIMARY) for play in resources]
    makes = [choice for choice in choices.sections[SPEND].shown() if isinstance(choice, do.Make)]
    makes.sort(key=lambda make: -sum(view.cardset.cards[make.card].cost.values()))
    advances = _advances(view, choices.actions)
    return row + [action_button(look, a, words.label(a)) for a in (*makes[:2], *advances, *makes[2:])]


def _closing_buttons(look: Look, words: Words, choices: Choices) -> Row:
    row: Row = [close_up_button(look)]
    if do.Regroup() in choices.actions:
        row.insert(0, action_button(look, do.Regroup(), words.label(do.Regroup())))
    if _resources(look.view, choices.actions):
        return [*row, button("End turn", control_id("ethos-end", look.table.id, look.table.version))]
    return [*row, action_button(look, do.End(), "End turn", SUCCESS)]


def _details(words: Words, choice: Group | do.Action) -> str:
    match choice:
        case Group():
            return choice.hint
        case do.Attack() | do.Assault():
            return words.forecast(choice)
        case do.Play(_, _, int(unit)) | do.Buy(_, _, unit):
            return words.whereabouts(unit)
        case do.Use():
            return words.hint(choice)
    return ""


def _group_screen(look: Look, words: Words, group: Group, page: int) -> Screen:
    view: View = look.view
    everything = group.shown()
    pages = ceil(len(everything) / PAGE)
    buttons, lines = [], []
    for choice in everything[page * PAGE :][:PAGE]:
        if isinstance(choice, Group):
            label, value = f"{choice.label}…", f"{choice.key} 0"
        else:
            label, value = (words.short_label if group.parent else words.label)(choice), key_of(choice)
        buttons.append(button(label, _id(look, value), PRIMARY))
        if details := _details(words, choice):
            lines.append(f"**{plain(label)}**\n{plain(clipped(details, 220))}")
    turning = [
        button(label, _id(look, f"{group.key} {to}"))
        for label, to in (("Previous", page - 1), ("More", page + 1))
        if 0 <= to < pages
    ]
    above = group.parent if group.parent and group.parent.parent else None
    back = button("Back", _id(look, f"{above.key} 0") if above else control_id("panel", look.table.id))
    heading = " › ".join(plain(each.label) for each in (above, group) if each)
    text = [f"### {heading}", stock_line(view)]
    if group.card:
        text += card_details(view.cardset.cards[group.card], view.cardset).split("\n")[1:]
    question = [f"**{plain(group.question)}**"] * bool(group.question)
    rows: list[Row] = [*rows_of(buttons, 3), [back, *turning]]
    return Screen("\n".join([within(text, 1500), *question]), rows, details=within(lines, 4000))


def _action(view: View, key: str) -> do.Action:
    for action in offered(view):
        if key_of(action) == key:
            return action
    raise Stale


async def _do(request: Request) -> None:
    """A choice is an action's key, or a group's key and a page."""
    key, _, page = (request.values[0] if request.values else request.args[1]).partition(" ")
    if not page:
        await request.play(lambda view: _action(view, key), request.number(0))
        return

    async def draw(look: Look) -> Screen:
        require_turn(look.table, request.who, look.decision, request.number(0))
        words = words_of(look)
        if (group := Choices(words).find(key)) is None:
            raise Stale
        return _group_screen(look, words, group, int(page))

    await request.show(draw)


async def _check_before_ending(request: Request) -> None:
    async def draw(look: Look) -> Screen:
        require_turn(look.table, request.who, look.decision, request.number(0))
        words = words_of(look)
        plays = _resources(look.view, offered(look.view))
        closing: Row = [
            button("Back", control_id("panel", look.table.id)),
            action_button(look, do.End(), "End turn anyway"),
        ]
        rows = rows_of(action_button(look, play, words.label(play), PRIMARY) for play in plays)
        return Screen("You have not played this turn's resource card.", [*rows[:4], closing])

    await request.show(draw)


HANDLERS: dict[str, Handler] = {"ethos-do": _do, "ethos-end": _check_before_ending}
