"""A leaderboard and a person's profile, as text."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.language import Language
from engine.levels import LEVEL_NAMES
from engine.players import Name
from render.leagues.standings import bold, games_text, wins_text
from render.markdown import plain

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
    beaten: str | None = None  # the highest level of the computer
    levels: Sequence[str] = ()  # the game's, weakest first


def rating_text(rated: Rated) -> str:
    return f"{rated.rating}?" if rated.provisional else str(rated.rating)


def rank_text(rated: Rated, field: int, lang: Language) -> str:
    # Translators: a rank among a server's players, such as "3rd of 20".
    return lang.say("{rank} of {players}", rank=lang.ordinal(rated.rank), players=field)


def rated_line(rated: Rated, lang: Language) -> str:
    return f"{rated.rank}\\. {bold(rated.name)} · **{rating_text(rated)}** · {games_text(rated.games, lang)}"


def profile_text(profile: Profile, lang: Language) -> str:
    lines = [_rating_line(profile, lang), *_record_lines(profile, lang)]
    if profile.beaten:
        # Translators: {step} counts the levels from the weakest, as in "easy (5 of 10)".
        lines.append(
            lang.say(
                "**Highest computer level beaten:** {level} ({step} of {steps})",
                level=LEVEL_NAMES[profile.beaten],
                step=profile.levels.index(profile.beaten) + 1,
                steps=len(profile.levels),
            )
        )
    if profile.stood_in:
        lines.append(lang.say("**As a substitute:** {games}", games=games_text(profile.stood_in, lang)))
    if total := sum(count for _, count in profile.favourites):
        shares = (f"{plain(name)} {lang.percent(n / total)}" for name, n in profile.favourites[:_FAVOURITES])
        lines.append(lang.say("**Favourites:** {shares}", shares=", ".join(shares)))
    if profile.rivals:
        lines.append(lang.say("**Head to head** (ahead–level–behind)"))
        lines += [f"- {bold(r.name)} {r.ahead}–{r.level}–{r.behind}" for r in profile.rivals[:_RIVALS]]
    return "\n".join(lines)


def _rating_line(profile: Profile, lang: Language) -> str:
    rated = profile.rated
    if rated is None:
        return lang.say("**Rating:** none yet. It takes a rated game with no computer seated.")
    rating, rank = f"{rated.rating} ± {rated.doubt}", rank_text(rated, profile.field, lang)
    if rated.provisional:
        return lang.say("**Rating:** {rating} (provisional), {rank}", rating=rating, rank=rank)
    best = max(rating for rating, _ in profile.history[1:])
    return lang.say("**Rating:** {rating} (best {best}), {rank}", rating=rating, best=best, rank=rank)


def _record_lines(profile: Profile, lang: Language) -> list[str]:
    if not (places := profile.places):
        return []
    finishes = (f"{lang.ordinal(place)} ×{count}" for place, count in sorted(Counter(places).items()))
    return [
        # Translators: such as "8 games (5 rated), 2 won (25%)".
        lang.say(
            "**Record:** {games} ({rated}), {won} ({share})",
            games=games_text(len(places), lang),
            # Translators: a number of games.
            rated=lang.plural("{count} rated", "{count} rated", profile.rated_games),
            won=wins_text(places.count(1), lang),
            share=lang.percent(places.count(1) / len(places)),
        ),
        lang.say("**Places:** {places}", places=" · ".join(finishes)),
        lang.say("**Latest first:** {places}", places=", ".join(map(lang.ordinal, places[:-9:-1]))),
    ]
