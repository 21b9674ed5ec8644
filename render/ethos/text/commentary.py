"""Ethos behind the commentator interface."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethos.rules.events import Destroyed
from engine.ethos.rules.state import View
from engine.game import Event
from engine.language import Language
from render.markdown import copies
from render.review.commentator import Ledger, Tally

_VICTIMS = {
    "unit": "Units",
    "hero": "Heroes",
    "structure": "Structures",
    "temple": "Temples",
    "emperor": "Emperors",
}


@dataclass
class EthosCommentator:
    lang: Language

    era = "Round"

    def era_of(self, view: View) -> str:
        return str(view.board.round)

    def hand(self, view: View) -> str:
        # Not commas, which some names hold.
        return " · ".join(copies(*stack) for stack in Counter(view.hand).items()) or "empty"

    def ledger(self, view: View, events: Sequence[Event]) -> Ledger:
        """In a Conquest, points only break a stalemate, so it counts the cards themselves."""
        board, seats = view.board, range(view.board.setup.seats)
        by_points = board.setup.rules.mode == "points" or board.ending == "round limit"
        won: Counter[tuple[str, int]] = Counter()
        for event in events:
            if isinstance(event, Destroyed) and event.by is not None:
                won[view.cardset.cards[event.piece.card].type, event.by] += event.points if by_points else 1
        tallies = (Tally(label, [won[kind, seat] for seat in seats]) for kind, label in _VICTIMS.items())
        sources = [tally for tally in tallies if any(tally.figures)]
        emperors = (board.emperor(seat) for seat in seats)
        extras = [
            Tally("Damage dealt", [player.deeds.get("damage", 0) for player in board.players]),
            Tally("Vitality left", [emperor.health if emperor else 0 for emperor in emperors]),
        ]
        if by_points:
            points = Tally("Points", [player.points for player in board.players])
            return Ledger("Where the points came from", sources, points, extras)
        total = Tally("Destroyed", [sum(tally.figures[seat] for tally in sources) for seat in seats])
        return Ledger("What each Empire destroyed", sources, total, extras)
