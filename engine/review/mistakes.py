"""Finding each seat's costliest decisions, from nothing but its own view of each.

Among hundreds of decisions, some look bad by luck, and the worst-looking look worse than they are. So every
decision gets a few samples, the worst get more, and the last few are measured again on fresh samples. Only
those give the verdict and its figure.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.chance import generator
from engine.coach import AnyCoach, Line
from engine.review.evidence import Evidence
from engine.review.reasons import Reason
from engine.review.timeline import Timeline, thinned

SHOWN = 3  # costly decisions for each seat
RISK = 0.02  # of finding any fault with a seat whose every move was as good as the others
_MOST_A_DECISION = 30  # of effort, so that a short game has a quick review


class Stage(NamedTuple):
    name: str
    candidates: range  # decisions of each seat, as effort allows
    rivals: int  # other moves for each
    share: float  # of the effort
    samples: range


STAGES = (
    Stage("screen", range(80, 401), 3, 0.4, range(1, 9)),
    Stage("sift", range(8, 17), 2, 0.25, range(3, 33)),
    Stage("confirm", range(SHOWN, 6), 1, 0.35, range(20, 129)),
)


class Rival(Struct, frozen=True):
    action: Any
    evidence: Evidence = Evidence()  # in points of winning chance
    chances: tuple[float, ...] = ()  # by seat, in the latest stage's samples


class Candidate(Struct, frozen=True):
    position: int
    seat: int
    samples: int
    rivals: tuple[Rival, ...] = ()  # the most promising first
    chances: tuple[float, ...] = ()  # after the move that was made


class Mistake(Struct, frozen=True):
    position: int
    seat: int
    better: Any
    before: tuple[float, ...]  # each seat's chance of winning, had the better move been made
    after: tuple[float, ...]
    margin: float  # sampling noise in the cost, either way, at 95%
    reasons: tuple[Reason, ...] = ()
    continuation: tuple[Any, ...] = ()  # how the turn could have gone on after the better move

    @property
    def cost(self) -> float:
        """In points of winning chance."""
        return 100 * (self.before[self.seat] - self.after[self.seat])


class MistakeSearch(Struct, frozen=True):
    """Work in hand, as plain data. How it is cut into pieces makes no difference to what it finds."""

    effort: int  # for each seat
    made: tuple[int, ...]  # decisions, by seat
    judged: tuple[int, ...]  # of those
    waiting: tuple[Candidate, ...]
    weighed: tuple[Candidate, ...] = ()
    stage: int = 0

    @property
    def done(self) -> bool:
        return not self.waiting

    @property
    def progress(self) -> float:
        if self.done:
            return 1
        share = len(self.weighed) / (len(self.weighed) + len(self.waiting))
        return sum(stage.share for stage in STAGES[: self.stage]) + STAGES[self.stage].share * share


def start_search(timeline: Timeline, unjudged: frozenset[int], effort: int) -> MistakeSearch:
    """Effort is counted in samples of one move, not in seconds, so every machine gives the same review."""
    own: list[list[int]] = [[] for _ in timeline.players]
    for position, move in enumerate(timeline.moves):
        if position not in unjudged:
            own[move.seat].append(position)
    # Someone who played the computer alone would sooner have the answer.
    each = min(effort // max(2, sum(map(bool, own))), _MOST_A_DECISION * max(map(len, own)))
    # What is never screened is never found, so a long game's screen may take more than its share.
    most = _room(STAGES[0], each / STAGES[0].share)
    made, own = tuple(map(len, own)), [_screened(timeline, positions, most) for positions in own]
    candidates = (
        Candidate(position, seat, _samples(STAGES[0], each, len(positions)))
        for seat, positions in enumerate(own)
        for position in positions
    )
    return MistakeSearch(each, made, tuple(map(len, own)), tuple(candidates))


def _screened(timeline: Timeline, positions: Sequence[int], most: int) -> list[int]:
    """Up to half are the last of their turns, where whatever was left undone shows."""
    closing = thinned(list({timeline.turn(at): at for at in positions}.values()), most // 2)
    return sorted(closing + thinned([at for at in positions if at not in closing], most - len(closing)))


def _room(stage: Stage, effort: float) -> int:
    return _within(stage.candidates, effort * stage.share / (stage.samples[0] * (stage.rivals + 1)))


def _samples(stage: Stage, effort: int, candidates: int) -> int:
    return _within(stage.samples, effort * stage.share / (candidates * (stage.rivals + 1)))


def _within(limits: range, affordable: float) -> int:
    return max(limits[0], min(int(affordable), limits[-1]))


def advance_search(
    search: MistakeSearch, timeline: Timeline, coach: AnyCoach, effort: float
) -> MistakeSearch:
    """Go on for about that much effort, or to the end."""
    while search.waiting and effort > 0:
        candidate, stage = search.waiting[0], STAGES[search.stage]
        weighed = _weighed(candidate, stage, timeline, coach)
        effort -= candidate.samples * (len(weighed.rivals) + 1)
        search = replace(search, waiting=search.waiting[1:], weighed=(*search.weighed, weighed))
        if not search.waiting and stage is not STAGES[-1]:
            search = _next_stage(search, timeline)
    return search


def _weighed(candidate: Candidate, stage: Stage, timeline: Timeline, coach: AnyCoach) -> Candidate:
    view, played = timeline.choice(candidate.position)
    # Not the game's seed, nor anything else that follows from hidden cards.
    rng = generator(b"review", stage.name, candidate.position)
    rivals = candidate.rivals
    if stage is STAGES[0]:
        rivals = tuple(Rival(other) for other in coach.shortlist(view, rng) if other != played)
        rivals = rivals[: stage.rivals]
    if not rivals:
        return candidate
    ours, *theirs = coach.forecast(
        view, [played, *(rival.action for rival in rivals)], rng, candidate.samples
    )

    def points(lines: Sequence[Line]) -> list[float]:
        return [100 * line.chances[candidate.seat] for line in lines]

    tried = (
        Rival(rival.action, rival.evidence.adding(points(ours), points(lines)), mean_chances(lines))
        for rival, lines in zip(rivals, theirs, strict=True)
    )
    ranked = tuple(sorted(tried, key=lambda rival: -rival.evidence.gap))
    return replace(candidate, rivals=ranked, chances=mean_chances(ours))


def mean_chances(lines: Sequence[Line]) -> tuple[float, ...]:
    return tuple(map(fmean, zip(*(line.chances for line in lines), strict=True)))


def _next_stage(search: MistakeSearch, timeline: Timeline) -> MistakeSearch:
    stage, waiting = STAGES[search.stage + 1], list[Candidate]()
    for seat in range(len(search.judged)):
        candidates = [s for s in search.weighed if s.seat == seat and s.rivals and _gap(s) > 0]
        candidates.sort(key=_gap, reverse=True)
        # The steps of one turn tend to repeat one mistake.
        candidates = _spread(candidates, timeline, 1 if stage is STAGES[-1] else 2)[
            : _room(stage, search.effort)
        ]
        for candidate in candidates:
            rivals = candidate.rivals[: stage.rivals]
            if stage is STAGES[-1]:
                # The samples that made it a candidate are biased against it.
                rivals = tuple(Rival(rival.action) for rival in rivals)
            samples = _samples(stage, search.effort, len(candidates))
            waiting.append(Candidate(candidate.position, seat, samples, rivals))
    return replace(search, stage=search.stage + 1, waiting=tuple(waiting), weighed=())


def _gap(candidate: Candidate) -> float:
    return candidate.rivals[0].evidence.gap


def _spread(candidates: Sequence[Candidate], timeline: Timeline, most_a_turn: int) -> list[Candidate]:
    kept, seen = [], Counter[int]()
    for candidate in candidates:
        turn = timeline.turn(candidate.position)
        seen[turn] += 1
        if seen[turn] <= most_a_turn:
            kept.append(candidate)
    return kept


def mistakes(search: MistakeSearch, coach: AnyCoach) -> list[Mistake]:
    """Of a search that is done: by seat, the costliest first."""
    found, seats = [], len(search.judged)
    material = coach.material * sqrt(2 / seats)  # among more players, the same mistake costs fewer points
    for seat in range(seats):
        tried = sorted((s for s in search.weighed if s.seat == seat), key=_gap, reverse=True)
        confirmed = []
        for candidate in tried:
            better, evidence, before = astuple(candidate.rivals[0])
            # The risk is shared out, as each candidate is another chance to be fooled.
            if evidence.gap >= material and evidence.gap > evidence.margin(RISK / len(tried)):
                margin = evidence.margin(0.025)
                confirmed.append(Mistake(candidate.position, seat, better, before, candidate.chances, margin))
        found += confirmed[:SHOWN]
    return found
