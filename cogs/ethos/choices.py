"""Everything that the deciding player can do, as a shallow tree: the thing that acts, then how."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import blake2s
from typing import Any

from engine.ethos.cards.model import CardType
from engine.ethos.notation.moves import format_action
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import EMPIRES, View
from engine.ethos.rules.stats import is_troop
from render.ethos.text.actions import Words
from render.ethos.text.outcomes import capital

SPEND, UNITS, ATTACK, LEAVE, OTHER = "Play, make or build", "Move or use", "Attack", "Bring out", "Choose"
FEW = 8  # so many actions are listed one by one, rather than in groups

_HAND_ORDER: tuple[CardType, ...] = (
    "resource",
    "hero",
    "structure",
    "weapon",
    "armor",
    "scroll",
    "enhancement",
)


@lru_cache(4096)
def _key(text: str) -> str:
    """Fits a control's id, and unlike a place in a list, never comes to mean another action."""
    return blake2s(text.encode(), digest_size=6).hexdigest()


def key_of(action: do.Action) -> str:
    return _key(format_action(action))


@dataclass
class Group:
    key: str
    label: str
    hint: str = ""
    card: str | None = None  # that it is about
    piece: int | None = None  # or the card in play
    question: str = ""
    parent: "Group | None" = None
    members: "list[Group | do.Action]" = field(default_factory=list)

    def actions(self) -> list[do.Action]:
        return [each for m in self.members for each in (m.actions() if isinstance(m, Group) else [m])]

    def groups(self) -> Iterator["Group"]:
        yield self
        for member in self.members:
            if isinstance(member, Group):
                yield from member.groups()

    def shown(self) -> "Sequence[Group | do.Action]":
        """No group stands between a player and its only action, or one of a few."""
        if len(actions := self.actions()) <= FEW and self.label != SPEND:
            return actions
        return [
            only[0] if isinstance(member, Group) and len(only := member.actions()) == 1 else member
            for member in self.members
        ]


class Choices:
    def __init__(self, words: Words, moves: Sequence[do.Action]) -> None:
        self._words, self._view = words, words.view
        self.sections = {name: Group(_key(name), name) for name in (SPEND, UNITS, ATTACK, LEAVE, OTHER)}
        self._groups: dict[str, Group] = {}
        # Dozens of actions may share one of these, and wording it is the costly part.
        self._about_card, self._about_piece = cache(self._new_about_card), cache(self._new_about_piece)
        self.actions = sorted(_distinct(self._view, moves), key=self._order)
        for action in self.actions:
            self._group_for(action).members.append(action)

    def find(self, key: str) -> Group | None:
        return next((g for section in self.sections.values() for g in section.groups() if g.key == key), None)

    def _within(self, parent: Group, identity: object, label: str, **more: Any) -> Group:
        key = _key(f"{parent.key} {identity}")
        if key not in self._groups:
            self._groups[key] = Group(key, label, parent=parent, **more)
            parent.members.append(self._groups[key])
        return self._groups[key]

    def _new_about_card(self, verb: str, card: str, question: str) -> Group:
        cost = self._view.cardset.cards[card].cost
        label = f"{verb} {card}" + (f" ({amounts_text(cost)})" if cost else "")
        hint = self._words.card(card)
        return self._within(self.sections[SPEND], label, label, hint=hint, card=card, question=question)

    def _new_about_piece(self, section: str, id: int) -> Group:
        words, board = self._words, self._view.board
        piece = board.pieces[id]
        whose = f"{words.whose(piece.owner)} " * (piece.owner != board.seat and board.setup.seats > 2)
        question = "Attack it with what?" if section == ATTACK else ""
        about = {"hint": words.whereabouts(id), "card": piece.card, "piece": id, "question": question}
        return self._within(self.sections[section], id, capital(whose + words.stack(id)), **about)

    def _group_for(self, action: do.Action) -> Group:
        words = self._words
        match action:
            case do.Play(card, _, on):
                return self._about_card("Play", card, "On which card?" if on else "Where?")
            case do.Build(card):
                return self._about_card("Build", card, "Where, and for which cost?")
            case do.Make(_, card):
                return self._about_card("Make", card, "Where?")
            case do.Buy(_, card):
                return self._about_card("Buy", card, "For whom?")
            case do.March(origin):
                return self._within(self.sections[UNITS], origin, f"All troops in {words.place(origin)}")
            case do.Move(unit, to):
                return self._within(self._about_piece(UNITS, unit), to, f"To {words.place(to)}")
            case do.House(unit):
                return self._within(self._about_piece(UNITS, unit), do.House, "House")
            case do.Pass(unit, card):
                return self._within(self._about_piece(UNITS, unit), f"pass {card}", f"Pass {card}", card=card)
            case do.Use(unit, ability):
                label = ability + words.price(action)
                group = self._within(self._about_piece(UNITS, unit), f"use {ability}", label)
                group.hint = group.hint if group.members else words.hint(action)  # the first one's
                return group
            case do.Sell(unit):
                return self._about_piece(UNITS, unit)
            case do.Attack(_, target) | do.Assault(target):
                return self._about_piece(ATTACK, target)
        return self.sections[LEAVE if isinstance(action, do.Leave) else OTHER]

    def _order(self, action: do.Action) -> tuple[int, ...]:
        """The usual choice first: a resource, one's own Empire, the whole stack, the Emperor as a target."""
        board, cards = self._view.board, self._view.cardset.cards
        away = getattr(action, "at", None) not in (None, EMPIRES[board.seat])
        match action:
            case do.Play(card):
                return (0 if cards[card].type == "resource" else 2, _HAND_ORDER.index(cards[card].type), away)
            case do.Make():
                return (1,)
            case do.Buy():
                return (3,)
            case do.Build(card, _, raze):
                return (4, -cards[card].tier, away, raze or 0)
            case do.March():
                return (5,)
            case do.Move(unit) | do.House(unit) | do.Pass(unit) | do.Sell(unit) | do.Use(unit):
                return (6, not is_troop(board.card(board.pieces[unit])), unit, -getattr(action, "count", 0))
            case do.Attack(_, target) | do.Assault(target):
                kind = ("emperor", "hero", "unit", "temple", "structure").index(
                    board.card(board.pieces[target]).type
                )
                return (7, kind, target, isinstance(action, do.Attack))
        return (8,)


def _distinct(view: View, actions: Iterable[do.Action]) -> Iterator[do.Action]:
    """It is no choice which of two like structures in one place makes a thing."""
    seen = set()
    for action in actions:
        if isinstance(action, do.Make | do.Buy):
            maker = view.board.pieces[action.structure]
            likeness = maker.card, maker.at, maker.items, action.card, getattr(action, "unit", None)
            if likeness in seen:
                continue
            seen.add(likeness)
        yield action
