"""A leaderboard and a person's profile, as text."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.players import Name
from render.leagues.standings import bold
from render.markdown import counted, plain
from render.players import ordinal

_RIVALS, _FAVOURITES = 8, 4


class Rated(NamedTuple):
    rank: int
    name: Name
    rating: int
    doubt: int
    games: int
    provisional: bool


class Rivalry(NamedTuple):
    """How often the profile's owner finished ahead of that person, level and behind."""

    name: Name
    ahead: int
    level: int
    behind: int


class Profile(NamedTuple):
    name: Name
    game: str
    rated: Rated | None
    field: int  # how many have a rating
    history: Sequence[tuple[int, int]]  # rating and doubt: at the start, and after each rated game
    places: Sequence[int]  # oldest first
    rated_games: int
    stood_in: int  # games finished as a substitute
    rivals: Sequence[Rivalry]
    favourites: Sequence[tuple[str, int]]  # most played first


def rating_text(rated: Rated) -> str:
    return f"{rated.rating}{'?' * rated.provisional}"


def rated_line(rated: Rated) -> str:
    return f"{rated.rank}\\. {bold(rated.name)} · **{rating_text(rated)}** · {counted(rated.games, 'game')}"


def profile_text(profile: Profile) -> str:
    lines = [_rating_line(profile)]
    if places := profile.places:
        finishes = " · ".join(
            f"{ordinal(place)} ×{count}" for place, count in sorted(Counter(places).items())
        )
        lines += [
            f"**Record:** {counted(len(places), 'game')} ({profile.rated_games} rated), "
            f"{places.count(1)} won ({places.count(1) / len(places):.0%})",
            f"**Places:** {finishes}",
            f"**Latest first:** {', '.join(map(ordinal, places[:-9:-1]))}",
        ]
    if profile.stood_in:
        lines.append(f"**As a substitute:** {counted(profile.stood_in, 'game')}")
    if total := sum(count for _, count in profile.favourites):
        shares = (f"{plain(name)} {count / total:.0%}" for name, count in profile.favourites[:_FAVOURITES])
        lines.append(f"**Favourites:** {', '.join(shares)}")
    if profile.rivals:
        lines.append("**Head to head** (ahead–level–behind)")
        lines += [f"- {bold(r.name)} {r.ahead}–{r.level}–{r.behind}" for r in profile.rivals[:_RIVALS]]
    return "\n".join(lines)


def _rating_line(profile: Profile) -> str:
    rated = profile.rated
    if rated is None:
        return "**Rating:** none yet. It takes a rated game with no computer seated."
    standing = (
        "provisional" if rated.provisional else f"best {max(rating for rating, _ in profile.history[1:])}"
    )
    return (
        f"**Rating:** {rated.rating} ± {rated.doubt} ({standing}), {ordinal(rated.rank)} of {profile.field}"
    )
