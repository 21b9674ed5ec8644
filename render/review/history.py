"""A game that is over, with the names to tell it by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from engine.game import Result
from engine.language import ENGLISH, Language
from engine.players import Name
from engine.review.timeline import Timeline
from render.games import COMMENTATORS, PRESENTERS
from render.presenter import Presenter
from render.review.commentator import Commentator, Ledger


class StandIn(NamedTuple):
    """Who chose a move, if the seat's last holder did not do so by hand."""

    mover: Literal["player", "orders", "computer"]
    former: str = ""  # the name of an earlier holder


@dataclass
class GameHistory:
    timeline: Timeline
    names: Sequence[Name]
    stand_ins: Mapping[int, StandIn] = field(default_factory=dict)  # by position
    computers: frozenset[int] = frozenset()  # seats that no person held
    counted: Result | None = None  # if the places that count may not be those that were played for
    lang: Language = ENGLISH

    @property
    def result(self) -> Result | None:
        """None unless it was played out."""
        return self.timeline.result and (self.counted or self.timeline.result)

    @property
    def presenter(self) -> Presenter[Any]:
        return PRESENTERS[self.timeline.game.name](self.lang)

    @property
    def commentator(self) -> Commentator[Any]:
        return COMMENTATORS[self.timeline.game.name](self.lang)

    @cached_property
    def ledger(self) -> Ledger:
        timeline = self.timeline
        return self.commentator.ledger(timeline.view(timeline.end), timeline.events(0, timeline.end))

    @cached_property
    def seats(self) -> list[int]:
        """By place, or by score if the game has no result."""
        result = self.result
        keys = result.places if result else [-score for score in self.ledger.total.figures]
        return sorted(range(len(self.names)), key=keys.__getitem__)

    @cached_property
    def eras(self) -> dict[int, str]:
        """Each Age or round, by the position at which it begins."""
        starts: dict[str, int] = {}
        for position in self.timeline.stops[:-1] or [0]:
            starts.setdefault(self.commentator.era_of(self.timeline.view(position)), position)
        return {position: era for era, position in starts.items()}

    def when(self, position: int) -> str:
        """ "Age II, turn 140"."""
        era = self.eras[max(start for start in self.eras if start <= position)]
        return self.commentator.when(era, self.timeline.turn(position))
