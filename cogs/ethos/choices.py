"""Everything that the deciding player can do, as a shallow tree: the thing that acts, then how."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2s
from typing import Literal, TypeAlias

from engine.ethos.cards.model import CardType
from engine.ethos.notation.moves import format_action
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import EMPIRES, Board, View
from engine.ethos.rules.stats import is_troop

# These and the other names of groups are never shown. Posted controls hold their keys, so they never change.
SPEND, UNITS, ATTACK, LEAVE, OTHER = "Play, make or build", "Move or use", "Attack", "Bring out", "Choose"
_HOUSE = "<class 'engine.ethos.actions.House'>"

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
_TARGET_ORDER: tuple[CardType, ...] = ("emperor", "hero", "unit", "temple", "structure")

Choice: TypeAlias = "Group | do.Action"
# What a group's actions share. A "way" is a destination, an ability or the like, of one card in play.
Kind: TypeAlias = Literal["section", "card", "troops", "piece", "way"]


def _key(text: str) -> str:
    """Fits a control's id, and unlike a place in a list, never comes to mean another action."""
    return blake2s(text.encode(), digest_size=6).hexdigest()


@lru_cache(4096)
def key_of(action: do.Action) -> str:
    return _key(format_action(action))


@dataclass(eq=False)
class Group:
    kind: Kind
    name: str | int  # among its parent's members. A piece's is its id
    parent: "Group | None" = None
    members: list[Choice] = field(default_factory=list)
    actions: list[do.Action] = field(default_factory=list)  # at any depth, the usual ones first
    subgroups: "dict[str | int, Group]" = field(default_factory=dict)

    @property
    def key(self) -> str:
        return _key(f"{self.parent.key} {self.name}" if self.parent else str(self.name))

    def subgroup(self, kind: Kind, name: str | int) -> "Group":
        if name not in self.subgroups:
            self.subgroups[name] = Group(kind, name, self)
            self.members.append(self.subgroups[name])
        return self.subgroups[name]

    def add(self, action: do.Action) -> None:
        self.members.append(action)
        group: Group | None = self
        while group:
            group.actions.append(action)
            group = group.parent

    def groups(self) -> Iterator["Group"]:
        yield self
        for group in self.subgroups.values():
            yield from group.groups()

    def shown(self) -> Sequence[Choice]:
        """On its own screen. No group stands between a player and its only action, or one of a few."""
        if len(self.actions) <= FEW and self.name != SPEND:
            return self.actions
        return [m.actions[0] if isinstance(m, Group) and len(m.actions) == 1 else m for m in self.members]

    def unfolded(self, most: int, room: int) -> Sequence[Choice]:
        """For a menu: ahead of each member, up to `most` of its usual actions, if there is room."""
        for depth in range(most, 0, -1):
            if len(choices := [each for m in self.members for each in _unfolded(m, depth)]) <= room:
                return choices
        return self.shown()


def _unfolded(member: Choice, depth: int) -> Sequence[Choice]:
    if not isinstance(member, Group):
        return [member]
    return member.actions if len(member.actions) <= depth + 1 else [*member.actions[:depth], member]


class Choices:
    def __init__(self, view: View, moves: Sequence[do.Action]) -> None:
        self._board = view.board
        self.sections = {name: Group("section", name) for name in (SPEND, UNITS, ATTACK, LEAVE, OTHER)}
        self.actions = sorted(_distinct(view.board, moves), key=self._order)
        for action in self.actions:
            self._group_for(action).add(action)

    def find(self, key: str) -> Group | None:
        return next((g for section in self.sections.values() for g in section.groups() if g.key == key), None)

    def _group_for(self, action: do.Action) -> Group:
        units = self.sections[UNITS]
        match action:
            case do.Attack(_, target) | do.Assault(target):
                return self.sections[ATTACK].subgroup("piece", target)
            case do.Play(card) | do.Build(card) | do.Make(_, card) | do.Buy(_, card):
                cost = ", ".join(
                    f"{n} {kind}" for kind, n in self._board.setup.cardset.cards[card].cost.items()
                )
                name = f"{type(action).__name__} {card}"
                return self.sections[SPEND].subgroup("card", f"{name} ({cost})" if cost else name)
            case do.March(origin):
                return units.subgroup("troops", origin)
            case do.Move(unit, to):
                return units.subgroup("piece", unit).subgroup("way", to)
            case do.House(unit):
                return units.subgroup("piece", unit).subgroup("way", _HOUSE)
            case do.Pass(unit, card):
                return units.subgroup("piece", unit).subgroup("way", f"pass {card}")
            case do.Use(unit, ability):
                return units.subgroup("piece", unit).subgroup("way", f"use {ability}")
            case do.Sell(unit):
                return units.subgroup("piece", unit)
        return self.sections[LEAVE if isinstance(action, do.Leave) else OTHER]

    def _order(self, action: do.Action) -> tuple[int, ...]:
        """The usual choice first: a resource, one's own Empire, the whole stack, the Emperor as a target."""
        board, cards = self._board, self._board.setup.cardset.cards
        away = getattr(action, "at", None) not in (None, EMPIRES[board.seat])
        match action:
            case do.Attack(_, target) | do.Assault(target):
                piece = board.pieces[target]
                kind = _TARGET_ORDER.index(board.card(piece).type)
                return (7, kind, not piece.damage, target, isinstance(action, do.Attack))
            case do.Play(card, _, on):
                kind = _HAND_ORDER.index(cards[card].type)
                return (2 if kind else 0, kind, away, *(self._host_order(on) if on else ()))
            case do.Make():
                return (1,)
            case do.Buy(_, _, unit):
                return (3, *self._host_order(unit))
            case do.Build(card, _, raze):
                return (4, -cards[card].tier, away, raze or 0)
            case do.March():
                return (5,)
            case do.Move(unit) | do.House(unit) | do.Pass(unit) | do.Sell(unit) | do.Use(unit):
                troop = is_troop(board.card(board.pieces[unit]))
                return (6, not troop, unit, *self._way_order(action, troop))
        return (8,)

    def _host_order(self, id: int) -> tuple[int, ...]:
        """Troops that can act, and of those the strongest."""
        host = self._board.pieces[id]
        return (
            not is_troop(self._board.card(host)),
            host.inside is not None,
            len(host.items),
            -host.stats.vigor,
        )

    def _way_order(self, action: do.Action, troop: bool) -> tuple[int, ...]:
        """Troops mostly travel, and peasants and Emperors are mostly housed."""
        match action:
            case do.Move(_, to, count):
                return (1, -count, to == EMPIRES[self._board.seat])
            case do.House(_, structure):
                return (3 if troop else 0, not self._board.card(self._board.pieces[structure]).housing_bonus)
        return (2 if isinstance(action, do.Use) else 4,)


def _distinct(board: Board, actions: Iterable[do.Action]) -> Iterator[do.Action]:
    """It is no choice which of two like structures in one place makes a thing."""
    seen = set()
    for action in actions:
        if isinstance(action, do.Make | do.Buy):
            maker = board.pieces[action.structure]
            likeness = maker.card, maker.at, maker.items, action.card, getattr(action, "unit", None)
            if likeness in seen:
                continue
            seen.add(likeness)
        yield action
