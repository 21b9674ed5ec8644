"""Keeping a server's ratings in step with its results."""

import asyncio

from club.ratings.skill import Skill, skills_after
from club.store import ratings, results
from club.store.database import Sql
from club.tables.outcome import Outcome


async def rate_from(sql: Sql, outcome: Outcome, number: int) -> None:
    """Rate that stored result, which is new or has changed, and then again every one since."""
    if not outcome.rated:
        return
    ladder = outcome.guild_id, outcome.game
    await ratings.forget_from(sql, *ladder, number)
    since = await results.since(sql, *ladder, number)
    users = {
        user for later in since.values() for p in later.placings for user in (p.user, p.substitute) if user
    }
    skills = await ratings.current(sql, *ladder, users)
    steps = _replay(since, skills) if len(since) < 20 else await asyncio.to_thread(_replay, since, skills)
    await ratings.add(sql, *ladder, steps)


def _replay(outcomes: dict[int, Outcome], skills: dict[int, Skill]) -> list[tuple[int, int, Skill]]:
    steps = []
    for number, outcome in outcomes.items():
        after = skills_after(outcome, skills)
        skills |= after
        steps += [(user, number, skill) for user, skill in after.items()]
    return steps
