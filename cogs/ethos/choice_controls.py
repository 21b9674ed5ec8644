"""An action, or a group of them, as a button or a menu's option."""

from typing import Any

from discord import ButtonStyle, SelectOption, ui
from msgspec.structs import replace

from club.tables.view import TableView
from cogs.core.widgets import button, control_id, option
from cogs.ethos.choices import ATTACK, LEAVE, OTHER, SPEND, UNITS, Choice, Group, key_of
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import View
from engine.messages import msg, msg_as
from render.ethos.text.actions import Words
from render.markdown import length

HINT_ROOM = 100  # characters under a menu's option
SECTION_LABELS = {
    SPEND: msg("Play, make or build"),
    UNITS: msg("Move or use"),
    ATTACK: msg_as("menu", "Attack"),
    LEAVE: msg("Bring out"),
    OTHER: msg("Choose"),
}


def words_of(seen: TableView[View]) -> Words:
    return Words(seen.view, seen.names, seen.lang)


def choice_id(seen: TableView[View], choice: str) -> str:
    return control_id("ethos-do", seen.table.id, seen.table.version, choice)


def action_button(
    seen: TableView[View], action: do.Action, label: str, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    return button(label, choice_id(seen, key_of(action)), style)


def group_button(seen: TableView[View], group: Group, label: str) -> ui.Button[Any]:
    return button(label, choice_id(seen, f"{group.key} 0"))


def back_button(seen: TableView[View]) -> ui.Button[Any]:
    return button(seen.lang.say("Back"), control_id("panel", seen.table.id))


def _no_hints(view: View) -> dict[do.Action | str, str]:
    return {}


def hint_of(seen: TableView[View], action: do.Action) -> str:
    """Worked out once for a panel's text and controls, since an attack's means playing it."""
    hints, words = seen.once(_no_hints), words_of(seen)
    about = action.card if isinstance(action, do.Play | do.Build | do.Make | do.Buy) else action
    if about not in hints:
        hints[about] = words.hint(action)
    return hints[about]


def group_label(words: Words, group: Group) -> str:
    lang, action = words.lang, group.actions[0]
    if group.kind == "section":
        return lang.show(SECTION_LABELS[str(group.name)])
    if group.kind == "piece":
        return words.owned_stack(int(group.name))
    match action:
        case do.Play(card):
            return lang.say("Play {card}", card=words.with_price(card, action))
        case do.Build(card):
            return lang.say("Build {card}", card=words.with_price(card, replace(action, raze=None)))
        case do.Make(_, card):
            return lang.say("Make {card}", card=words.with_price(card, action))
        case do.Buy(_, card):
            return lang.say("Buy {card}", card=words.with_price(card, action))
        case do.March(origin):
            return lang.say("All troops {where}", where=words.where(origin))
        case do.Move(_, to):
            return words.label_to(to)
        case do.House():
            # Translators: put a unit inside a structure.
            return lang.say_as("verb", "House")
        case do.Pass(_, card):
            # Translators: hand a weapon or armor to another unit.
            return lang.say("Pass {card}", card=card)
        case do.Use(_, ability):
            return words.with_price(ability, action)
    return words.label(action)


def group_hint(words: Words, group: Group) -> str:
    match group.kind, group.actions[0]:
        case "piece", _:
            return words.whereabouts(int(group.name))
        case "card", do.Play(card) | do.Build(card) | do.Make(_, card) | do.Buy(_, card):
            return words.card(card)
        case "way", do.Use() as use:
            return words.hint(use, HINT_ROOM)
    return ""


def choice_option(seen: TableView[View], choice: Choice, note: str = "") -> SelectOption:
    """The note tells it from another option with the same label."""
    words = words_of(seen)
    if isinstance(choice, Group):
        hint = hint_of(seen, choice.actions[0]) if choice.kind == "card" else group_hint(words, choice)
        return option(f"{group_label(words, choice)}…", f"{choice.key} 0", hint)
    label, hint = " · ".join(filter(None, [words.label(choice), note])), hint_of(seen, choice)
    if loss := words.loss(choice):
        return option(f"{label}…", f"{key_of(choice)} 0", f"{loss} {hint}")
    if isinstance(choice, do.Attack | do.Assault | do.Use) and length(hint) > HINT_ROOM:
        # The whole outcome is on a screen of its own, before anything is played.
        return option(f"{label}…", f"{key_of(choice)} 0", words.hint(choice, HINT_ROOM))
    return option(label, key_of(choice), hint)
