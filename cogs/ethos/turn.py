"""A turn's home screen on the private panel: buttons for the usual things, and menus for the rest."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.view import TableView
from cogs.core.widgets import (
    LONGEST_LABEL,
    MENU_SIZE,
    PRIMARY,
    SUCCESS,
    Row,
    button,
    control_id,
    menu,
    option,
)
from cogs.ethos.choice_controls import (
    SECTION_LABELS,
    action_button,
    choice_id,
    choice_option,
    group_button,
    hint_of,
    words_of,
)
from cogs.ethos.choices import ATTACK, LEAVE, OTHER, SPEND, UNITS, Choice, Group, key_of
from cogs.ethos.close_up import close_up_button
from cogs.ethos.obstacles import MOST, obstacles
from cogs.ethos.reading import read_button
from cogs.ethos.shortlist import Shortlist
from engine.ethos.cards.model import Amounts
from engine.ethos.menu import cost
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import affords
from engine.ethos.rules.state import View
from engine.ethos.rules.stats import income
from engine.ethos.rules.terms import amounts_text
from engine.language import Language
from render.ethos.text.outcomes import listed_cards
from render.ethos.text.wording import RESOURCE_EMOJI, within
from render.markdown import clipped, length, plain

PAGE = 12  # choices on a screen of their own. A full menu's worth is two pages
_ROW = 5  # buttons
_OUTCOMES_ROOM = 640  # characters, for the stock and the attacks that have buttons; a note may follow
_MENU_EMOJI = {SPEND: "🃏", UNITS: "👣", ATTACK: "⚔️"}
_UNFOLDED = {SPEND: 3, UNITS: 2}  # of each card's actions, so many are in the menu itself


def stock_line(view: View, lang: Language) -> str:
    assert view.seat is not None

    def told(amounts: Amounts) -> str:
        return plain(clipped(amounts_text(amounts, lang), 100))

    stock, coming = view.board.players[view.seat].stock, income(view.board, view.seat)
    kinds = view.cardset.resources
    held = (f"{RESOURCE_EMOJI.get(kind, '')} {told({kind: stock[kind]})}" for kind in kinds if kind in stock)
    stock_text = within(map(str.strip, held), 130, ", ") or told({})
    if each_turn := {kind: coming[kind] for kind in kinds if kind in coming}:
        return lang.say(
            "**Your stock:** {stock} (income: {income})", stock=stock_text, income=told(each_turn)
        )
    return lang.say("**Your stock:** {stock}", stock=stock_text)


def turn_lines(seen: TableView[View]) -> list[str]:
    notes = obstacles(words_of(seen), seen.once(Shortlist).choices.actions)
    notes = [*notes, *_overflow(seen.view, seen.lang)][:MOST]
    return [*_attack_lines(seen).values(), *(f"-# {plain(clipped(note, 150))}" for note in notes)]


def _overflow(view: View, lang: Language) -> list[str]:
    board, cap = view.board, view.cardset.stock_cap
    stock, coming = board.players[board.seat].stock, income(board, board.seat)
    building = board.step == "turn" and board.phase != "combat"
    if building and any(stock.get(kind, 0) + amount > cap for kind, amount in coming.items()):
        return [lang.say("Your stock holds at most {most} of each, so spend some or lose income.", most=cap)]
    return []


def _attack_lines(seen: TableView[View]) -> dict[do.Action, str]:
    """In combat, the next attacks have buttons, if their whole outcomes fit above them."""
    if seen.view.board.phase != "combat":
        return {}
    words, room = words_of(seen), _OUTCOMES_ROOM - length(stock_line(seen.view, seen.lang))
    lines: dict[do.Action, str] = {}
    for attack in seen.once(Shortlist).attacks[:_ROW]:
        line = f"- **{plain(words.label(attack))}:** {plain(hint_of(seen, attack))}"
        if length(line) < room:
            lines[attack], room = line, room - length(line) - 1
    return lines


def turn_rows(seen: TableView[View]) -> list[Row]:
    lang, step, choices = seen.lang, seen.view.board.step, seen.once(Shortlist).choices
    if step == "mulligan":
        return [_buttons(seen, choices.actions, PRIMARY), [read_button(seen)]]
    if step != "turn":
        prompt = lang.say("Discard a card") if step == "discard" else lang.say("Choose your starting temple")
        section = choices.sections[OTHER]
        return [_menu(seen, section, section.actions, prompt), [read_button(seen)]]
    menus = [
        _menu(seen, choices.sections[name], _listed(seen, name), f"{emoji} {lang.show(SECTION_LABELS[name])}")
        for name, emoji in _MENU_EMOJI.items()
        if choices.sections[name].actions
    ]
    usual, advances = _usual_buttons(seen), _buttons(seen, seen.once(Shortlist).advances)
    if len(menus) < len(_MENU_EMOJI):
        steps = [*regroup_button(seen), *advances, *_finish_button(seen)]
        # In a full row Close-up gives way, since the board above has one.
        looks = [read_button(seen), close_up_button(seen)][: _ROW - 1 - len(steps)]
        return [*menus, usual[:_ROW], [*steps, *looks, *_end_button(seen)]]
    # One row is left.
    steps = [*usual[: _ROW - 2 - len(advances)], *advances]
    return [*menus, [*steps, read_button(seen), *_end_button(seen)]]


def _listed(seen: TableView[View], name: str) -> Sequence[Choice]:
    shortlist = seen.once(Shortlist)
    section = shortlist.choices.sections[name]
    if name != ATTACK:
        return section.unfolded(_UNFOLDED[name], MENU_SIZE)
    if shortlist.has_every_attack:
        return shortlist.attacks
    return [*shortlist.attacks, *section.members]


def _menu(seen: TableView[View], section: Group, listed: Sequence[Choice], prompt: str) -> Row:
    more = []
    if len(listed) > MENU_SIZE:
        listed = listed[: MENU_SIZE - 1]
        # The screen for the rest begins at the page that has the first member that is left out.
        left_out = [n for n, member in enumerate(section.members) if not _is_among(member, listed)]
        # Translators: the last option of a full menu, which opens the rest.
        label = seen.lang.plural("{count} more…", "{count} more…", len(left_out))
        more = [option(label, f"{section.key} {left_out[0] // PAGE}")]
    words, made = words_of(seen), [choice.card for choice in listed if isinstance(choice, do.Make)]
    options = [
        choice_option(seen, choice, words.short_label(choice))
        if isinstance(choice, do.Make) and made.count(choice.card) > 1
        else choice_option(seen, choice)
        for choice in listed
    ]
    return menu(prompt, choice_id(seen, section.key), options + more)


def _is_among(member: Choice, listed: Sequence[Choice]) -> bool:
    only = isinstance(member, Group) and len(member.actions) == 1 and member.actions[0]
    return member in listed or (only in listed and not isinstance(only, do.Attack))


def _buttons(
    seen: TableView[View], actions: Sequence[do.Action], style: ButtonStyle = ButtonStyle.secondary
) -> Row:
    words = words_of(seen)
    return [action_button(seen, action, words.label(action), style) for action in actions]


def resource_buttons(seen: TableView[View]) -> Row:
    return _buttons(seen, seen.once(Shortlist).resources(), PRIMARY)


def _usual_buttons(seen: TableView[View]) -> Row:
    if seen.view.board.phase == "combat":
        return _buttons(seen, list(_attack_lines(seen)))
    if resources := resource_buttons(seen):
        return _leave_button(seen) + resources
    words = words_of(seen)
    purchases = [action for action in seen.once(Shortlist).purchases() if not words.loss(action)]
    return _leave_button(seen) + _two_troops_button(seen) + _buttons(seen, purchases[:_ROW])


def _two_troops_button(seen: TableView[View]) -> Row:
    if (makes := seen.once(Shortlist).two_troops()) is None:
        return []
    total = sum((Counter(cost(seen.view, make).resources) for make in makes), Counter[str]())
    cards = listed_cards((make.card for make in makes), seen.lang)
    label = seen.lang.say("Make {card}", card=f"{cards} ({amounts_text(total, seen.lang)})")
    if length(label) > LONGEST_LABEL:
        return []  # its cost would be cut off
    return [button(label, control_id("ethos-both", seen.table.id, seen.table.version, *map(key_of, makes)))]


def _finish_button(seen: TableView[View]) -> Row:
    """Most turns end with their last advance."""
    if not (advances := seen.once(Shortlist).advances):
        return []
    id = control_id("ethos-finish", seen.table.id, seen.table.version, key_of(advances[-1]))
    # Translators: a button. {move} is such as "March 3 to the Battleground".
    label = seen.lang.say("{move} and end turn", move=words_of(seen).label(advances[-1]))
    return [button(label, id)] if length(label) <= LONGEST_LABEL else []  # cut, it would hide the ending


def _leave_button(seen: TableView[View]) -> Row:
    """Any other action ends the Rest Phase, and with it the chance."""
    section, lang = seen.once(Shortlist).choices.sections[LEAVE], seen.lang
    match section.actions:
        case []:
            return []
        case [do.Leave(unit) as leave]:
            label = lang.say("Bring out {unit} (only at turn start)", unit=words_of(seen).piece(unit))
            return [action_button(seen, leave, label)]
    return [group_button(seen, section, lang.say("Bring out units (only at turn start)…"))]


def _owes_resource(view: View) -> bool:
    board, cards = view.board, view.cardset.cards
    return not board.resource_played and any(
        cards[name].type == "resource"
        and affords(board.players[board.seat].stock, cost(view, do.Play(name)).resources)
        for name in view.hand
    )


def regroup_button(seen: TableView[View]) -> Row:
    return _buttons(seen, [do.Regroup()], PRIMARY) if seen.view.board.phase == "combat" else []


def _end_button(seen: TableView[View]) -> Row:
    if _owes_resource(seen.view):
        label = words_of(seen).label(do.End())
        return [button(label, control_id("ethos-end", seen.table.id, seen.table.version))]
    return _buttons(seen, [do.End()], ButtonStyle.secondary if seen.view.board.phase == "combat" else SUCCESS)
