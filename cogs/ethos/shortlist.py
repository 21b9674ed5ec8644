"""What a turn's home screen puts one tap away. Fixed rules choose it, so it gives no hint away."""

from collections.abc import Sequence
from functools import cached_property

from cogs.ethos.choices import ATTACK, SPEND, Choices
from cogs.ethos.worthwhile import worthwhile
from engine.ethos.computer.worth import price
from engine.ethos.menu import cost, fighters
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, Board, View
from engine.ethos.rules.stats import is_troop, stack

_ATTACKERS = 2  # in each location
# Each listed attack is previewed, which is the costly part of a panel.
_ATTACKS, _ATTACKS_IN_COMBAT = 6, 9


class Shortlist:
    """Its `choices` have every action but the weaker units' attacks, which a target's own screen has."""

    def __init__(self, view: View) -> None:
        self._view = view
        every = fighters(view.board) if view.board.step == "turn" else []
        places = dict.fromkeys(unit.at for unit in every)
        leading = [unit for at in places for unit in [u for u in every if u.at == at][:_ATTACKERS]]
        self.choices = Choices(view, worthwhile(view, leading))
        attacks, ranks = self.choices.sections[ATTACK].actions, [unit.id for unit in every]
        most = _ATTACKS_IN_COMBAT if view.board.phase == "combat" else _ATTACKS
        self.has_every_attack = len(leading) == len(every) and len(attacks) <= most
        if self.resources() and not self.has_every_attack:
            most = 0  # the resource card comes first

        def rank(attack: do.Action) -> float:
            """The strongest unit's attacks, then assaults, then the others'."""
            return ranks.index(attack.unit) if isinstance(attack, do.Attack) else 0.5

        self.attacks = sorted(attacks, key=rank)[:most]

    def resources(self) -> list[do.Action]:
        cards, spending = self._view.cardset.cards, self.choices.sections[SPEND].actions
        return [a for a in spending if isinstance(a, do.Play) and cards[a.card].type == "resource"]

    def purchases(self) -> list[do.Action]:
        """Each card that can be paid for, in its usual place. Units come first, then the dearest."""
        usual = [group.actions[0] for group in self.choices.sections[SPEND].subgroups.values()]
        return sorted(
            usual, key=lambda a: (not isinstance(a, do.Make), -sum(cost(self._view, a).resources.values()))
        )

    def two_troops(self) -> tuple[do.Make, do.Make] | None:
        """The dearest troop that can be made, and the dearest that another structure can make after it."""
        view = self._view
        if (first := _dearest_troop(view.board)) is None:
            return None
        second = _dearest_troop(preview(view, first).likely.board)
        return (first, second) if second else None

    @cached_property
    def advances(self) -> list[do.Action]:
        """All the troops in a location, one step towards an opponent, if only one step would be."""
        if self.resources():
            return []  # the resource card comes first
        board, actions = self._view.board, self.choices.actions

        def onward(origin: str, to: str) -> bool:
            ruler = EMPIRE_OF.get(to, board.seat)
            return origin == EMPIRES[board.seat] or (ruler != board.seat and not board.players[ruler].fell)

        found: list[do.Action] = []
        for origin in (BATTLEGROUND, EMPIRES[board.seat]):
            marches = [
                a for a in actions if isinstance(a, do.March) and a.origin == origin and onward(origin, a.to)
            ]
            steps: Sequence[do.Action] = marches or [
                a
                for a in actions
                if isinstance(a, do.Move)
                and (unit := board.pieces[a.unit]).at == origin
                and is_troop(board.card(unit))
                and unit.stats.vigor
                and onward(origin, a.to)
                and a.count == len(stack(board, unit))
            ]
            found += steps if len(steps) == 1 else []
        return found


def _dearest_troop(board: Board) -> do.Make | None:
    cards = board.setup.cardset.cards
    makes = [
        do.Make(piece.id, name)
        for piece in board.owned(board.seat)
        for name in board.card(piece).makes
        if piece.position == "rested" and is_troop(cards[name])
    ]
    makes.sort(key=lambda make: -price(cards[make.card]))
    return next((make for make in makes if not problem(board, (), (), make)), None)
