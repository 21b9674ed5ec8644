"""What a better move would have won or prevented: where its lines steadily differ from the other move's."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any

from msgspec import Struct

from engine.chance import generator
from engine.coach import LOSS, WIN, AnyCoach, Line, Stake
from engine.review.evidence import Evidence

SAMPLES = 24
KINDS = 2  # of stake, that one verdict tells
_MINOR = 0.25  # of the weightiest difference: anything less is left out
_RISK = 0.05  # of telling a difference that is only luck


class Reason(Struct, frozen=True):
    stake: Stake
    played: float  # its mean count after the move that was made
    better: float

    @property
    def change(self) -> int:
        return max(1, round(abs(self.better - self.played)))


def reasons(coach: AnyCoach, view: Any, seat: int, played: Any, better: Any) -> tuple[Reason, ...]:
    """The weightiest first. There are none if the two moves differ in nothing that can be counted."""
    rows = coach.forecast(view, [played, better], generator(b"review", "reasons"), SAMPLES)
    ours, theirs = ([_counted(line, seat) for line in row] for row in rows)
    weights: dict[Reason, float] = {}
    for stake in dict.fromkeys(stake for counts in (*ours, *theirs) for stake in counts):
        before, after = ([counts.get(stake, 0) for counts in row] for row in (ours, theirs))
        evidence = Evidence().adding(before, after)
        weight = stake.worth * evidence.gap
        if weight >= 1 and abs(evidence.gap) >= max(stake.least, evidence.margin(_RISK)):
            weights[Reason(stake, fmean(before), fmean(after))] = weight
    least = _MINOR * max(weights.values(), default=0)
    ranked = sorted((each for each in weights if weights[each] >= least), key=lambda each: -weights[each])
    if sure := [reason for reason in ranked if reason.stake == WIN and reason.better == 1]:
        return tuple(sure)
    kinds = list(dict.fromkeys(reason.stake.kind for reason in ranked))[:KINDS]
    return tuple(reason for kind in kinds for reason in ranked if reason.stake.kind == kind)


def _counted(line: Line, seat: int) -> Mapping[Stake, float]:
    return {WIN: line.chances[seat] == 1, LOSS: line.chances[seat] == 0, **line.stakes()}
