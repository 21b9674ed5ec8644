"""Answering an attack: by hand, with each outcome shown, or by a standing policy."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from club.tables.play import give_orders
from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, SUCCESS, Row, Screen, button, control_id, rows_of
from cogs.ethos.choices import OTHER, Choices
from cogs.ethos.turn import action_button, group_button, words_of
from engine.errors import Refusal
from engine.ethos.menu import offered
from engine.ethos.preview import best_answer
from engine.ethos.rules import actions as do
from engine.ethos.rules.combat import declared
from engine.ethos.rules.state import View
from render.ethos.text.actions import Words
from render.ethos.text.cards import ability_text
from render.ethos.text.outcomes import capital
from render.ethos.text.wording import numbers_text, within
from render.markdown import clipped, length, plain

_ON_THE_PANEL = 4  # answers, each with its outcome. Any more have a screen of their own

POLICIES = {
    "ask": ("Ask me", "ask me whenever a unit can retaliate."),
    "best": ("Best answer", "give each attack its best answer, without asking."),
    "never": ("Never", "never retaliate."),
}


def _answers(view: View) -> list[do.Action]:
    """Those for the panel: the best first, and Endure always among them."""
    best, every = best_answer(view.board), offered(view)
    kept = sorted(every, key=lambda answer: answer not in (best, do.Endure()))[:_ON_THE_PANEL]
    return sorted(kept, key=lambda answer: (answer != best, every.index(answer)))


def prompt_lines(seen: TableView[View]) -> list[str]:
    board, words = seen.view.board, words_of(seen)
    encounter = board.encounter
    assert encounter is not None
    attacker, target = board.pieces[encounter.attacker], board.pieces[encounter.target]
    lines = [
        f"### ⚔️ Attacked in {plain(words.place(target.at))}",
        plain(f"{capital(words.whose(attacker.owner))} {attacker.card} {numbers_text(board, attacker)}"),
        plain(f"on your {target.card} {numbers_text(board, target)}"),
    ]
    if encounter.ability:
        lines.append(f"-# {plain(clipped(ability_text(declared(board, encounter)), 200))}")
    if waiting := len(encounter.waiting):
        lines.append(f"-# {waiting} more will attack it after this one.")
    answers = []
    for number, answer in enumerate(_answers(seen.view)):
        outcome = plain(words.hint(answer, 150))
        answers.append(f"- {'⭐ ' * (not number)}**{plain(words.label(answer))}:** {outcome}")
    outcomes = within(answers, 650)
    return [within(lines, 800 - length(outcomes)), outcomes]


def answer_rows(seen: TableView[View]) -> list[Row]:
    words, answers = words_of(seen), _answers(seen.view)
    row: Row = [action_button(seen, answers[0], f"⭐ {words.label(answers[0])}", SUCCESS)]
    row += [action_button(seen, answer, words.label(answer), PRIMARY) for answer in answers[1:]]
    every = Choices(words, seen.once(offered)).sections[OTHER]
    if len(every.members) > len(answers):
        row.append(group_button(seen, every, f"All {len(every.members)} answers…"))
    return rows_of([*row, policy_button(seen)])


def best_answer_button(seen: TableView[View]) -> Any:
    """For the public board: all that an answer depends on is in plain sight."""
    board = seen.view.board
    answer = best_answer(board)
    label = Words(replace(seen.view, seat=board.seat), seen.names).label(answer)
    return action_button(seen, answer, f"⭐ Best answer: {label}", SUCCESS)


def policy_of(seen: TableView[View]) -> str:
    assert seen.own is not None
    return str((seen.own.orders or {}).get("retaliate", "ask"))


def policy_button(seen: TableView[View]) -> Any:
    return button("Answer attacks for me", control_id("ethos-policy", seen.table.id, "best"), emoji="📜")


def policy_screen(seen: TableView[View]) -> Screen:
    row: Row = []
    for policy, (label, _) in POLICIES.items():
        choice = button(label, control_id("ethos-policy", seen.table.id, policy), PRIMARY)
        choice.disabled = policy == policy_of(seen)
        row.append(choice)
    lines = [
        "### When one of your units is attacked",
        "- **Ask me:** the attacker waits for your answer, on your clock.",
        "- **Best answer:** I retaliate or endure, whichever leaves you better off. That can spend Verve, "
        "scrolls and resources.",
        "- **Never:** your units endure every attack, and stay as they are.",
        f"Your policy is secret, and lasts for this game. It is now **{POLICIES[policy_of(seen)][0]}**.",
    ]
    return Screen("\n".join(lines), [row, [button("Back to my hand", control_id("panel", seen.table.id))]])


def from_command(typed: Mapping[str, Any]) -> dict[str, Any]:
    if typed.keys() != {"retaliate"}:
        raise Refusal("That option is for another game. In Ethos, try `/orders retaliate: best answer`.")
    return {
        "retaliate": next(key for key, (label, _) in POLICIES.items() if label.lower() == typed["retaliate"])
    }


async def _set_policy(request: Request) -> None:
    policy = request.args[0]
    await request.defer()
    async with request.change() as change:
        give_orders(change, request.who, lambda view: None if policy == "ask" else {"retaliate": policy})
    await request.move_on(
        "I will ask you about each attack." if policy == "ask" else f"📜 From now on: {POLICIES[policy][1]}"
    )


HANDLERS: dict[str, Handler] = {"ethos-policy": _set_policy}
