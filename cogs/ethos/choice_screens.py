"""What a turn's controls do: play an action, or open a screen with the details first."""

from math import ceil

from discord import ButtonStyle

from club.tables.play import Played, Stale, require_turn
from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, Row, Screen, button, rows_of
from cogs.ethos.choice_controls import (
    HINT_ROOM,
    action_button,
    back_button,
    choice_id,
    group_button,
    group_hint,
    group_label,
    words_of,
)
from cogs.ethos.choices import Choice, Choices, Group, key_of
from cogs.ethos.turn import PAGE, regroup_button, resource_buttons, stock_line
from cogs.ethos.worthwhile import worthwhile
from engine.ethos.menu import cost
from engine.ethos.rules import actions as do
from engine.ethos.rules.events import TurnEnded
from engine.ethos.rules.legal import proposed
from engine.ethos.rules.state import View
from render.ethos.text.actions import Words
from render.ethos.text.cards import card_text
from render.ethos.text.wording import within
from render.markdown import clipped, plain


def _details(words: Words, choice: Choice, room: int) -> str:
    match choice:
        case Group():
            return group_hint(words, choice)
        case do.Attack() | do.Assault():
            return words.forecast(choice, max(room // 2 - 20, HINT_ROOM))
        case _ if loss := words.loss(choice):
            return f"⚠️ {loss}"
        case do.Play(_, _, int(unit)) | do.Buy(_, _, unit) if words.view.board.pieces[unit].items:
            return words.whereabouts(unit)
        case do.Use() | do.Retaliate() | do.Endure():
            return words.hint(choice, room)
    return ""


def _question(words: Words, group: Group) -> str:
    lang = words.lang
    match group.kind, group.actions[0]:
        case "piece", do.Attack() | do.Assault():
            return lang.say("Attack it with what?")
        case "card", do.Play(_, _, int()):
            return lang.say("On which card?")
        case "card", do.Build():
            return lang.say("Where, and for which cost?")
        case "card", do.Buy():
            return lang.say("For whom?")
        case "card", _:
            return lang.say("Where?")
    return ""


def _heading(words: Words, group: Group, above: Group | None) -> list[str]:
    view, card = words.view, None
    lines = [f"### {' › '.join(plain(group_label(words, each)) for each in (above, group) if each)}"]
    if group.kind == "piece":
        lines.append(plain(f"{group_hint(words, group)}."))
        card = view.board.pieces[int(group.name)].card
    elif group.parent:
        card = getattr(group.actions[0], "card", None)
    if card and (rules := card_text(view.cardset.cards[card], words.lang)):
        lines.append(f"-# {plain(clipped(' '.join(rules), 750))}")
    if any(cost(view, action).resources for action in group.actions):
        lines.append(stock_line(view, words.lang))
    return [*lines, f"**{question}**"] if (question := _question(words, group)) else lines


def _group_screen(seen: TableView[View], group: Group, page: int) -> Screen:
    words, lang, everything = words_of(seen), seen.lang, group.shown()
    buttons, lines, on_page = [], [], everything[page * PAGE :][:PAGE]
    room = 3600 // max(len(on_page), 1) - 80  # of an embed, less each choice's label
    for choice in on_page:
        if isinstance(choice, Group):
            label, value = f"{group_label(words, choice)}…", f"{choice.key} 0"
        else:
            label, value = (words.short_label if group.parent else words.label)(choice), key_of(choice)
            if words.loss(choice):
                label, value = f"{label}…", f"{value} 0"
        buttons.append(button(label, choice_id(seen, value), PRIMARY))
        if details := _details(words, choice, room):
            lines.append(f"**{plain(label)}**\n{plain(clipped(details, room))}")
    turning = [
        button(label, choice_id(seen, f"{group.key} {to}"))
        for label, to in (
            (lang.say_as("page", "Previous"), page - 1),
            (lang.say_as("page", "More"), page + 1),
        )
        if 0 <= to < ceil(len(everything) / PAGE)
    ]
    above = group.parent if group.parent and group.parent.parent else None
    back = group_button(seen, above, lang.say("Back")) if above else back_button(seen)
    rows: list[Row] = [*rows_of(buttons, 3), [back, *turning]]
    return Screen(within(_heading(words, group, above), 1900), rows, details=within(lines, 4000))


def _action_screen(seen: TableView[View], action: do.Action) -> Screen:
    """For one that costs its player a card, or whose outcome is too long for a menu."""
    words = words_of(seen)
    label = words.label(action)
    if loss := words.loss(action):
        # Translators: asks whether to do this, such as "Build Keep (4 ore)".
        lines = [f"### {seen.lang.say('{action}?', action=plain(label))}", f"⚠️ {plain(loss)}"]
        if about := words.hint(action):
            lines.append(f"-# {plain(clipped(about, 400))}")
        go = action_button(seen, action, seen.lang.say("Go ahead"), ButtonStyle.danger)
        return Screen("\n".join(lines), [[go, back_button(seen)]])
    lines = [f"### {plain(label)}"]
    if cost(seen.view, action).resources:
        lines.append(stock_line(seen.view, seen.lang))
    rows: list[Row] = [[action_button(seen, action, label, PRIMARY)], [back_button(seen)]]
    return Screen("\n".join(lines), rows, details=plain(clipped(_details(words, action, 3500), 3500)))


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
        if group := seen.once(_every_choice).find(key):
            return _group_screen(seen, group, int(page))
        return _action_screen(seen, _action(seen.view, key))

    await request.show(draw)


async def _finish(request: Request) -> None:
    def end(played: Played) -> do.End | None:
        """Not if the move ended the turn itself, or drew a card that the player may want to play."""
        goes_on = played.view.deciding and not any(
            e.reveals or isinstance(e, TurnEnded) for e in played.events
        )
        return do.End() if goes_on else None

    await request.play_two(lambda view: _action(view, request.args[1]), end, request.number(0))


async def _both(request: Request) -> None:
    first, second = request.args[1:3]
    await request.play_two(
        lambda view: _action(view, first), lambda played: _action(played.view, second), request.number(0)
    )


def _every_choice(view: View) -> Choices:
    return Choices(view, worthwhile(view))


async def _check_before_ending(request: Request) -> None:
    async def draw(seen: TableView[View]) -> Screen:
        require_turn(seen.table, request.who, seen.decision, request.number(0))
        closing: Row = [back_button(seen), action_button(seen, do.End(), seen.lang.say("End turn anyway"))]
        rows = [
            *rows_of(await seen.work_out(lambda: resource_buttons(seen)))[:3],
            regroup_button(seen),
            closing,
        ]
        return Screen(seen.lang.say("You have not played this turn's resource card."), rows)

    await request.show(draw)


HANDLERS: dict[str, Handler] = {
    "ethos-do": _do,
    "ethos-both": _both,
    "ethos-finish": _finish,
    "ethos-end": _check_before_ending,
}
