"""The leaderboard, and a person's profile."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from club.club import Club
from club.ratings.skill import SETTLED_AFTER, Skill
from club.store import people, ratings, results
from club.store.database import Sql
from club.tables.outcome import Outcome
from club.tables.view import former_player
from engine.games import GAMES
from engine.language import Language
from engine.players import Name
from render.games import PRESENTERS
from render.leagues.profile import Profile, Rated, Rivalry


async def _ranking(sql: Sql, guild_id: int, game: str, lang: Language) -> dict[int, Rated]:
    rows = await ratings.everyone(sql, guild_id, game)
    names = await people.load_names(sql, guild_id, (user for user, _, _ in rows))
    # One lucky game should not top the board, so provisional ratings come after the rest.
    rows.sort(key=lambda row: (row[2] < SETTLED_AFTER, -row[1].mu, row[0]))
    return {
        user: Rated(
            rank,
            names.get(user, former_player(lang)),
            skill.rating,
            skill.doubt,
            games,
            games < SETTLED_AFTER,
        )
        for rank, (user, skill, games) in enumerate(rows, 1)
    }


async def leaderboard(club: Club, guild_id: int, game: str, lang: Language) -> dict[int, Rated]:
    """By user, best first."""
    async with club.database.read() as sql:
        return await _ranking(sql, guild_id, game, lang)


async def most_played(club: Club, guild_id: int, user: int | None = None) -> str:
    """The game to show when none is named."""
    async with club.database.read() as sql:
        return await results.most_played(sql, guild_id, user) or next(iter(GAMES))


async def profile(club: Club, guild_id: int, game: str, user: int, viewer: int, lang: Language) -> Profile:
    async with club.database.read() as sql:
        ranking = await _ranking(sql, guild_id, game, lang)
        history = await ratings.history(sql, guild_id, game, user)
        outcomes = [
            outcome for outcome in await results.of_user(sql, guild_id, game, user) if not outcome.void
        ]
        met = {placing.user for outcome in outcomes for placing in outcome.placings if placing.user}
        names = await people.load_names(sql, guild_id, {user, *met})
    own = [(outcome, seat) for outcome in outcomes if (seat := outcome.seat_of(user)) is not None]
    favourites: Counter[str] = Counter()
    for outcome, seat in own:
        favourites.update(outcome.placings[seat].favourites)
    ranks = {level: rank for rank, level in enumerate((None, *GAMES[game].levels))}
    presenter = PRESENTERS[game](lang)
    return Profile(
        name=names.get(user, former_player(lang)),
        game=GAMES[game].title,
        rated=ranking.get(user),
        field=len(ranking),
        history=[(skill.rating, skill.doubt) for skill in (Skill(), *history)],
        places=[outcome.places[seat] for outcome, seat in own],
        rated_games=sum(outcome.rated for outcome, _ in own),
        stood_in=sum(placing.substitute == user for outcome in outcomes for placing in outcome.placings),
        rivals=_rivals(own, names, viewer, lang),
        favourites=[(presenter.favourite(stored), count) for stored, count in favourites.most_common()],
        beaten=max(
            (outcome.placings[seat].beat for outcome, seat in own), key=ranks.__getitem__, default=None
        ),
        levels=GAMES[game].levels,
    )


def _rivals(
    own: Sequence[tuple[Outcome, int]], names: dict[int, Name], viewer: int, lang: Language
) -> list[Rivalry]:
    """Whoever is looking, and then those met most."""
    leads: defaultdict[int, list[int]] = defaultdict(list)
    for outcome, seat in own:
        for other, (placing, place) in enumerate(zip(outcome.placings, outcome.places, strict=True)):
            if other != seat and placing.user is not None:
                leads[placing.user].append(place - outcome.places[seat])
    return [
        Rivalry(
            names.get(user, former_player(lang)), sum(n > 0 for n in by), by.count(0), sum(n < 0 for n in by)
        )
        for user, by in sorted(leads.items(), key=lambda item: (item[0] != viewer, -len(item[1])))
    ]
