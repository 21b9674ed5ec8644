"""What one game does to its players' ratings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from club.tables.outcome import Outcome

# Not PlackettLuce: for places 1, 1, 3, 4, openskill 6.2.0 gives third place the winners' gain.
_MODEL = BradleyTerryFull()

START = 1500
_SCALE = 30  # with which a gap between settled ratings means about what it does in Elo
SETTLED_AFTER = 5  # rated games


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(START + _SCALE * (self.mu - _MODEL.mu))

    @property
    def doubt(self) -> int:
        """One standard deviation."""
        return round(_SCALE * self.sigma)


def _rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(after.mu, after.sigma) for (after,) in _MODEL.rate(teams, ranks=list(places))]


def skills_after(outcome: Outcome, before: Mapping[int, Skill]) -> dict[int, Skill]:
    """For those whose rating the game changes."""
    users = [placing.user for placing in outcome.placings if placing.user is not None]
    if outcome.void or not outcome.rated or len(users) < len(outcome.placings):
        return {}
    skills = [before.get(user, Skill()) for user in users]
    after = dict(zip(users, _rate(skills, outcome.places), strict=True))
    # A substitute is rated apart, on how the seat really did, and only if that is a gain.
    for seat, placing in enumerate(outcome.placings):
        if placing.substitute is not None and outcome.amended is None:
            own = before.get(placing.substitute, Skill())
            table = [*skills[:seat], own, *skills[seat + 1 :]]
            earned = _rate(table, [other.seat_place for other in outcome.placings])[seat]
            if earned.mu > own.mu:
                after[placing.substitute] = earned
    return after
