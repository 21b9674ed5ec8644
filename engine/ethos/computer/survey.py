"""One look at the board, shared by all that a computer player weighs for a move."""

from engine.ethos.cards.model import PEASANT, STRUCTURES, Amounts, Card
from engine.ethos.computer.worth import strength, total
from engine.ethos.rules.costs import cost_of
from engine.ethos.rules.state import EMPIRES, Location, Piece, View


class Survey:
    def __init__(self, view: View) -> None:
        board = self.board = view.board
        self.view, self.cards, self.seat = view, view.cardset.cards, board.seat
        self.home, self.stock = EMPIRES[board.seat], board.players[board.seat].stock
        self.emperor = board.pieces[board.seat + 1]
        # In a Point Match, whoever holds the Battleground first seldom loses it in time.
        self.hurries = board.rulings.holding and board.setup.rules.mode == "points"
        self.troops: list[Piece] = []
        self.peasants: list[Piece] = []
        self.structures: list[Piece] = []
        self.targets: dict[Location, list[Piece]] = {}  # opposing cards that are not housed
        for piece in board.pieces.values():
            card = self.cards[piece.card]
            if piece.owner != self.seat:
                if piece.inside is None:
                    self.targets.setdefault(piece.at, []).append(piece)
            elif card.type in STRUCTURES:
                self.structures.append(piece)
            elif card.type != "emperor":
                (self.peasants if card.unit_class == PEASANT else self.troops).append(piece)
        self.units = [self.emperor, *self.troops, *self.peasants]
        self.builders = [unit for unit in self.peasants if unit.inside is None and unit.at == self.home]
        self._ours: dict[Location, float] = {}
        self._theirs: dict[Location, float] = {}

    def cost(self, card: Card, razing: bool = False) -> Amounts:
        return cost_of(self.board, self.seat, card, razing)

    def ours(self, at: Location) -> float:
        if at not in self._ours:
            there = (unit for unit in self.troops if unit.at == at and unit.inside is None)
            self._ours[at] = total(strength(self.board, unit) for unit in there)
        return self._ours[at]

    def theirs(self, at: Location) -> float:
        if at not in self._theirs:
            self._theirs[at] = total(map(self._menace, self.targets.get(at, ())))
        return self._theirs[at]

    def _menace(self, piece: Piece) -> float:
        """An Emperor counts for its blow alone, since wearing it down is the aim."""
        card = self.cards[piece.card]
        if card.type == "emperor" or card.unit_class == PEASANT:
            return piece.stats.vigor
        return 0 if card.type in STRUCTURES else strength(self.board, piece)
