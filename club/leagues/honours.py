"""Champions, and the substitutes who finished other people's games."""

import asyncio
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from club.club import Club
from club.leagues.season import Season
from club.leagues.standings import Standing, standings
from club.store import people, results, seasons
from club.tables.outcome import Outcome
from engine.players import Name


class Title(NamedTuple):
    season: Season
    user: int
    name: Name | None  # None once they have erased their data
    won_at: float  # the end of the season's last game


def champion(season: Season, outcomes: Mapping[int, Outcome]) -> Standing | None:
    """Nobody, if no game counted or everyone left."""
    if all(outcome.void for outcome in outcomes.values()):
        return None
    return next((row for row in standings(season, outcomes, 1) if not row.left), None)


async def titles(club: Club, season_ids: Sequence[int]) -> list[Title]:
    """Of those that are finished. They are worked out afresh, so a late ruling moves a title too."""
    found = []
    for season_id in season_ids:
        async with club.database.read() as sql:
            season, outcomes = await seasons.load(sql, season_id), await results.of_season(sql, season_id)
        if (
            season
            and season.status == "finished"
            and (best := await asyncio.to_thread(champion, season, outcomes))
        ):
            async with club.database.read() as sql:
                names = await people.load_names(sql, season.guild_id, [best.user])
            won_at = max(outcome.at for outcome in outcomes.values())
            found.append(Title(season, best.user, names.get(best.user), won_at))
    return found


async def titles_of(club: Club, guild_id: int, game: str, user: int) -> list[Title]:
    """Newest first."""
    async with club.database.read() as sql:
        played = {outcome.season for outcome in await results.of_user(sql, guild_id, game, user)}
    return [won for won in await titles(club, sorted(filter(None, played), reverse=True)) if won.user == user]


def substitutes(outcomes: Collection[Outcome]) -> list[tuple[int, int]]:
    """Each with how many games they finished for someone else, the most first."""
    placings = (placing for outcome in outcomes if not outcome.void for placing in outcome.placings)
    return Counter(placing.substitute for placing in placings if placing.substitute).most_common()
