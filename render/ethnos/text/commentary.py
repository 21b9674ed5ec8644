"""Ethnos behind the commentator interface."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.events import AgeScored, GiantTaken, Score
from engine.ethnos.rules.state import View
from engine.game import Event
from engine.language import Language
from render.ethnos.text.wording import cards_text
from render.review.commentator import Ledger, Tally

_SOURCES = {
    **dict.fromkeys(COLOURS, "Kingdoms"),
    "bands": "Bands",
    "merfolk": "Merfolk track",
    "giant": "Giants",
    "horde": "Orc horde",
    "trolls": "Troll tokens",
}


@dataclass
class EthnosCommentator:
    lang: Language

    era = "Age"

    def era_of(self, view: View) -> str:
        return "I" * view.board.age

    def hand(self, view: View) -> str:
        return cards_text(view.hand) if view.hand else "empty"

    def ledger(self, view: View, events: Sequence[Event]) -> Ledger:
        board, seats = view.board, range(view.board.setup.seats)
        scores = list(board.scores)  # of an Age whose scoring was cut short
        for event in events:
            if isinstance(event, AgeScored):
                scores += event.scores
            elif isinstance(event, GiantTaken):
                scores.append(Score("giant", tuple(event.glory * (seat == event.seat) for seat in seats)))
        sources = []
        for label in dict.fromkeys(_SOURCES.values()):
            won = [sum(s.glory[seat] for s in scores if _SOURCES[s.source] == label) for seat in seats]
            if any(won):
                sources.append(Tally(label, won))
        return Ledger("Where the Glory came from", sources, Tally("Glory", board.glory))
