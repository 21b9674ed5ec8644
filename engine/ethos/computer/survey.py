"""One look at the board, shared by all that a computer player weighs for a move."""

from engine.ethos.cards import PEASANT, STRUCTURES
from engine.ethos.state import EMPIRES, Location, Piece, View
from engine.ethos.worth import strength


class Survey:
    def __init__(self, view: View) -> None:
        board = self.board = view.board
        self.view, self.cards, self.seat = view, view.cardset.cards, board.seat
        self.home, self.stock = EMPIRES[board.seat], board.players[board.seat].stock
        self.emperor = board.pieces[board.seat + 1]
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

    def ours(self, at: Location) -> float:
        return sum(
            strength(self.board, unit) for unit in self.troops if unit.at == at and unit.inside is None
        )

    def theirs(self, at: Location) -> float:
        """An Emperor counts for its blow alone, since wearing it down is the aim."""
        total = 0.0
        for piece in self.targets.get(at, ()):
            card = self.cards[piece.card]
            if card.type == "emperor" or card.unit_class == PEASANT:
                total += piece.stats.vigor
            elif card.type not in STRUCTURES:
                total += strength(self.board, piece)
        return total

    @property
    def builders(self) -> list[Piece]:
        return [peasant for peasant in self.peasants if peasant.inside is None and peasant.at == self.home]
