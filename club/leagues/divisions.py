"""Who plays in which division."""

from collections.abc import Mapping

from club.leagues.attendance import starters
from club.leagues.league import League
from club.leagues.season import Season
from club.ratings.skill import Skill
from engine.chance import shuffled
from engine.errors import Refusal
from engine.messages import msg, msg_plural


def divide(season: Season, last: League | None, skills: Mapping[int, Skill]) -> list[list[int]]:
    """The players of each division, from the top. Newcomers are ranked below the rest, by rating."""
    terms, field = season.terms, shuffled(sorted(starters(season)), season.seed, "divisions")
    _require_enough(season, len(field))
    # The division that each has earned, then who is first in line for a vacancy above it.
    earned: dict[int, tuple[int, bool, int, int]] = {}
    sizes = []
    for division in range(1, last.season.terms.divisions + 1) if last else ():
        assert last is not None
        rows = last.standings(division)
        sizes.append(len(rows))
        for rank, row in enumerate(rows):
            step = {"promoted": -1, "relegated": 1, None: 0}[row.move]
            earned[row.user] = division + step, step > 0, division, rank
    field.sort(key=lambda user: (user not in earned, earned.get(user), -skills.get(user, Skill()).mu))

    divisions = []
    for division in range(1, terms.divisions):
        below = terms.divisions - division
        size = -(-len(field) // (below + 1))
        if len(sizes) == terms.divisions:
            entitled = sum(user in earned and earned[user][0] <= division for user in field)
            size = max(entitled, min(size, sizes[division - 1]), terms.table)
            size = min(size, len(field) - below * terms.table)
        divisions.append(field[:size])
        field = field[size:]
    return [*divisions, field]


def _require_enough(season: Season, players: int) -> None:
    size, divisions = season.terms.table, season.terms.divisions
    if players >= size * divisions:
        return
    if season.check_in:
        refusal = msg(
            "Starting takes {needed} players, and those checked in so far number {players}. "
            "Wait for more, or use `/league edit`.",
            players=players,
        )
    elif divisions > 1:
        refusal = msg_plural(
            "Playing in {divisions} divisions at tables of {size} takes {needed} players, and the season has "
            "{count} player. Wait for more, or use `/league edit`.",
            "Playing in {divisions} divisions at tables of {size} takes {needed} players, and the season has "
            "{count} players. Wait for more, or use `/league edit`.",
            players,
            divisions=divisions,
            size=size,
        )
    else:
        refusal = msg_plural(
            "Playing in tables of {size} takes {needed} players, and the season has {count} player. "
            "Wait for more, or use `/league edit`.",
            "Playing in tables of {size} takes {needed} players, and the season has {count} players. "
            "Wait for more, or use `/league edit`.",
            players,
            size=size,
        )
    raise Refusal(refusal.given(needed=size * divisions))
