"""Ethnos behind the commentator interface."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.events import AgeScored, GiantTaken, Score
from engine.ethnos.rules.state import View
from engine.game import Event
from engine.language import Language
from engine.messages import msg
from engine.review.reasons import Reason
from render.ethnos.text.verdicts import verdict_reason
from render.ethnos.text.wording import cards_text
from render.review.commentator import Ledger, Tally

# Translators: the sources of Glory label the rows of a picture, with room for about 16 letters.
_KINGDOMS = msg("Kingdoms")
_SOURCES = {
    **dict.fromkeys(COLOURS, _KINGDOMS),
    "bands": msg("Bands"),
    "merfolk": msg("Merfolk track"),
    "giant": msg("Giants"),
    "horde": msg("Orc horde"),
    "trolls": msg("Troll tokens"),
}


@dataclass
class EthnosCommentator:
    lang: Language

    @property
    def era(self) -> str:
        return self.lang.say("Age")

    def when(self, era: str, turn: int) -> str:
        return self.lang.say("Age {age}, turn {turn}", age=era, turn=turn)

    def reason(self, reasons: Sequence[Reason], view: View, names: Sequence[str]) -> str:
        return verdict_reason(reasons[0], view, names, self.lang)

    def era_of(self, view: View) -> str:
        return "I" * view.board.age

    def hand(self, view: View) -> str:
        return cards_text(view.hand, self.lang) if view.hand else self.lang.say_as("a hand of cards", "empty")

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
        return Ledger(self.lang.say("Where the Glory came from"), sources, Tally(msg("Glory"), board.glory))
