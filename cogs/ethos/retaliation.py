"""Answering an attack: by hand, with each outcome shown, or by a standing policy."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from club.tables.play import give_orders
from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, SUCCESS, Row, Screen, button, control_id, rows_of
from cogs.ethos.choice_controls import action_button, group_button, words_of
from cogs.ethos.choices import OTHER, Choices
from cogs.ethos.reading import read_button
from engine.errors import Refusal
from engine.ethos.menu import offered
from engine.ethos.preview import best_answer
from engine.ethos.rules import actions as do
from engine.ethos.rules.combat import declared
from engine.ethos.rules.state import View
from engine.messages import Message, msg, msg_as
from render.ethos.text.actions import Words
from render.ethos.text.effects import ability_text
from render.ethos.text.wording import numbers_text, within
from render.markdown import clipped, length, plain

_ON_THE_PANEL = 4  # answers, each with its outcome. Any more have a screen of their own


class Policy(NamedTuple):
    typed: str  # as the value of the option of /orders
    label: Message
    summary: Message  # follows "Your orders:" or "From now on:"


POLICIES = {
    # Translators: the second of each pair follows "Your orders:" and "From now on:".
    "ask": Policy("ask me", msg("Ask me"), msg("ask me whenever a unit can retaliate.")),
    "best": Policy(
        "best answer", msg("Best answer"), msg("give each attack its best answer, without asking.")
    ),
    "never": Policy("never", msg_as("retaliate", "Never"), msg("never retaliate.")),
}
SLOW_DEFAULT = msg(
    "In a game by the day I answer attacks for you, with **Best answer**, so that nobody waits. "
    "**Orders** on your panel changes that."
)


def _answers(view: View) -> list[do.Action]:
    """Those for the panel: the best first, and Endure always among them."""
    best, every = best_answer(view.board), offered(view)
    kept = sorted(every, key=lambda answer: answer not in (best, do.Endure()))[:_ON_THE_PANEL]
    return sorted(kept, key=lambda answer: (answer != best, every.index(answer)))


def prompt_lines(seen: TableView[View]) -> list[str]:
    board, words, lang = seen.view.board, words_of(seen), seen.lang
    encounter = board.encounter
    assert encounter is not None
    attacker, target = board.pieces[encounter.attacker], board.pieces[encounter.target]
    lines = [
        lang.say("### ⚔️ Attacked {where}", where=plain(words.where(target.at))),
        plain(words.owned(attacker.owner, f"{attacker.card} {numbers_text(board, attacker)}")),
        lang.say("Its target: {card}", card=plain(f"{target.card} {numbers_text(board, target)}")),
    ]
    if encounter.ability:
        lines.append(f"-# {plain(clipped(ability_text(declared(board, encounter), lang), 200))}")
    if waiting := len(encounter.waiting):
        lines.append(
            lang.plural(
                "-# {count} more will attack it after this one.",
                "-# {count} more will attack it after this one.",
                waiting,
            )
        )
    answers = [
        f"- {'' if number else '⭐ '}**{plain(words.label(answer))}:** {plain(words.hint(answer, 150))}"
        for number, answer in enumerate(seen.once(_answers))
    ]
    outcomes = within(answers, 650)
    return [within(lines, 800 - length(outcomes)), outcomes]


def answer_rows(seen: TableView[View]) -> list[Row]:
    words, answers = words_of(seen), seen.once(_answers)
    row: Row = [action_button(seen, answers[0], f"⭐ {words.label(answers[0])}", SUCCESS)]
    row += [action_button(seen, answer, words.label(answer), PRIMARY) for answer in answers[1:]]
    every = Choices(seen.view, offered(seen.view)).sections[OTHER]
    if len(every.members) > len(answers):
        label = seen.lang.plural("All {count} answer…", "All {count} answers…", len(every.members))
        row.append(group_button(seen, every, label))
    return rows_of([*row, policy_button(seen), read_button(seen)])


def best_answer_button(seen: TableView[View]) -> Any:
    """For the public board: all that an answer depends on is in plain sight."""
    board = seen.view.board
    answer = best_answer(board)
    label = Words(replace(seen.view, seat=board.seat), seen.names, seen.lang).label(answer)
    return action_button(seen, answer, seen.lang.say("⭐ Best answer: {answer}", answer=label), SUCCESS)


def policy_of(seen: TableView[View]) -> str:
    assert seen.own is not None
    return str((seen.own.orders or {}).get("retaliate", "ask"))


def default_lines(seen: TableView[View]) -> list[str]:
    """In the first round, before anyone can be attacked."""
    begun_so = seen.table.pace.kind == "slow" and seen.view.board.round == 1 and policy_of(seen) == "best"
    return [f"-# {seen.lang.show(SLOW_DEFAULT)}"] if begun_so else []


def policy_button(seen: TableView[View]) -> Any:
    return button(
        seen.lang.say("Answer attacks for me"), control_id("ethos-policy", seen.table.id, "best"), emoji="📜"
    )


def policy_screen(seen: TableView[View]) -> Screen:
    lang, current = seen.lang, policy_of(seen)
    row: Row = []
    for key, policy in POLICIES.items():
        choice = button(lang.show(policy.label), control_id("ethos-policy", seen.table.id, key), PRIMARY)
        choice.disabled = key == current
        row.append(choice)
    text = lang.say(
        "### When one of your units is attacked\n"
        "- **Ask me:** the attacker waits for your answer, on your clock.\n"
        "- **Best answer:** I retaliate or endure, whichever leaves you better off. That can spend Verve, "
        "scrolls and resources.\n"
        "- **Never:** your units endure every attack, and stay as they are.\n"
        "Your policy is secret, and lasts for this game. It is now **{policy}**.",
        policy=POLICIES[current].label,
    )
    return Screen(text, [row, [button(lang.say("Back to my hand"), control_id("panel", seen.table.id))]])


def from_command(typed: Mapping[str, Any]) -> dict[str, Any]:
    if typed.keys() != {"retaliate"}:
        raise Refusal(msg("That option is for another game. In Ethos, try `/orders retaliate: best answer`."))
    return {"retaliate": next(key for key, policy in POLICIES.items() if policy.typed == typed["retaliate"])}


async def _set_policy(request: Request) -> None:
    policy, lang = request.args[0], request.lang
    request.defer_if_slow()
    async with request.change() as change:
        give_orders(change, request.who, lambda view: None if policy == "ask" else {"retaliate": policy})
    await request.move_on(
        lang.say("I will ask you about each attack.")
        if policy == "ask"
        else lang.say("📜 From now on: {orders}", orders=POLICIES[policy].summary)
    )


HANDLERS: dict[str, Handler] = {"ethos-policy": _set_policy}
