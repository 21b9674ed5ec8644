"""Ethos behind the commentator interface."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethos.rules.events import Destroyed, Held
from engine.ethos.rules.state import View
from engine.game import Event
from engine.language import Language
from engine.messages import msg
from engine.review.reasons import Reason
from render.ethos.text.verdicts import verdict_reason
from render.markdown import copies
from render.review.commentator import Ledger, Tally

# Translators: these label the rows of a picture, with room for about 16 letters.
_SOURCES = {
    "unit": msg("Units"),
    "hero": msg("Heroes"),
    "structure": msg("Structures"),
    "temple": msg("Temples"),
    "emperor": msg("Emperors"),
    "held": msg("Battleground"),
}


@dataclass
class EthosCommentator:
    lang: Language

    @property
    def era(self) -> str:
        return self.lang.say("Round")

    def when(self, era: str, turn: int) -> str:
        return self.lang.say("Round {round}, turn {turn}", round=era, turn=turn)

    def reason(self, reasons: Sequence[Reason], view: View, names: Sequence[str]) -> str:
        return verdict_reason(reasons, names, self.lang)

    def era_of(self, view: View) -> str:
        return str(view.board.round)

    def hand(self, view: View) -> str:
        # Not commas, which some names hold.
        return " · ".join(copies(*stack) for stack in Counter(view.hand).items()) or self.lang.say_as(
            "a hand of cards", "empty"
        )

    def ledger(self, view: View, events: Sequence[Event]) -> Ledger:
        """In a Conquest, points only break a stalemate, so it counts the cards themselves."""
        board, seats = view.board, range(view.board.setup.seats)
        by_points = board.setup.rules.mode == "points" or board.ending in ("round limit", "stalemate")
        won: Counter[tuple[str, int]] = Counter()
        for event in events:
            if isinstance(event, Destroyed) and event.by is not None:
                won[view.cardset.cards[event.piece.card].type, event.by] += event.points if by_points else 1
            elif isinstance(event, Held) and by_points:
                won["held", event.seat] += 1
        tallies = (Tally(label, [won[kind, seat] for seat in seats]) for kind, label in _SOURCES.items())
        sources = [tally for tally in tallies if any(tally.figures)]
        emperors = (board.emperor(seat) for seat in seats)
        extras = [
            Tally(msg("Damage dealt"), [player.deeds.get("damage", 0) for player in board.players]),
            Tally(msg("Vitality left"), [emperor.health if emperor else 0 for emperor in emperors]),
        ]
        if by_points:
            points = Tally(msg("Points"), [player.points for player in board.players])
            return Ledger(self.lang.say("Where the points came from"), sources, points, extras)
        total = Tally(msg("Destroyed"), [sum(tally.figures[seat] for tally in sources) for seat in seats])
        return Ledger(self.lang.say("What each Empire destroyed"), sources, total, extras)
