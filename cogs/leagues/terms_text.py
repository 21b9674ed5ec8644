"""A season's terms and dates, as its card states them."""

from club.leagues.league import League
from club.leagues.refereeing import longest_pause
from club.leagues.season import Season
from club.leagues.terms import Terms, TieBreak
from cogs.core.phrases import moment, pace_label
from engine.games import GAMES
from engine.language import ENGLISH
from render.games import PRESENTERS
from render.leagues.standings import figure
from render.markdown import counted, duration

_TIE_BREAKS: dict[TieBreak, str] = {
    "wins": "wins",
    "opponents": "opponents' mean points",
    "share": "share of the table's score",
}


def format_text(terms: Terms) -> str:
    together = terms.rounds_together
    every = terms.format == "fixed" and together >= terms.rounds > 1
    timing = "all at once" if every else "one at a time" if together == 1 else f"{together} at a time"
    return {
        "fixed": f"Fixed schedule of {counted(terms.rounds, 'round')}" + f", {timing}" * (terms.rounds > 1),
        "swiss": f"Swiss, {counted(terms.rounds, 'round')}",
        "round robin": f"Round robin, with rounds {timing}",
        "knockout": "Knockout, seeded by rating",
    }[terms.format] + (", in duels" if terms.table == 2 else f", at tables of {terms.table}")


def _knockout_lines(terms: Terms) -> list[str]:
    if not terms.has_knockout:
        return []
    if terms.table > 2:
        match = "the top half of each table go on"
    else:
        match = (
            "each duel is the best of three games" if terms.best_of > 1 else "the winner of each duel goes on"
        )
    cut = [f"**Cut:** the top {terms.cut} then play a knockout for the title"] if terms.cut else []
    return [*cut, f"**Knockout:** {match}. A tied or void game goes to the higher seed."]


def _timing_lines(season: Season) -> list[str]:
    terms, lines = season.terms, []
    if terms.time_limit:
        lines.append(
            f"**Time limit:** {duration(terms.time_limit)} a game. The computer then finishes it for "
            "everyone, and that result counts."
        )
    if terms.rest:
        lines.append(f"**Between rounds:** {duration(terms.rest)}, and then the next starts by itself")
    if terms.format == "swiss" and not (terms.first_edition or "closes" in season.dates):
        lines.append("**Latecomers:** may join for the next round, with no points for those that they missed")
    if not (terms.first_edition or terms.in_person):
        lines.append(f"**Pauses:** end by themselves after {duration(longest_pause(terms))}")
    if terms.pace.timed and not terms.first_edition:
        lines.append(
            "**Not turning up:** miss your first deadline without having moved, and "
            + ("you forfeit the duel" if terms.table == 2 else "the computer takes your seat until you come")
        )
    return lines


def scales_text(terms: Terms) -> str:
    """It includes the size that the points were given for, so that it can be given back as `points`."""
    usual = range(max(2, terms.table - 1), min(6, terms.table + 1) + 1)
    given_for = [len(terms.points)] if len(terms.points) > 2 else []
    sizes = [2] if terms.table == 2 else dict.fromkeys([terms.table, *usual, *given_for])
    return "; ".join(_scale(terms, size) for size in sizes)


def _scale(terms: Terms, size: int) -> str:
    points = (figure(float(terms.worth(place, size))) for place in range(1, size + 1))
    return f"{', '.join(points)} at a table of {size}"


def terms_text(league: League) -> str:
    terms = league.season.terms
    rules = [*(_TIE_BREAKS[rule] for rule in terms.tie_breaks), "a seeded lot"]
    lines = [
        *date_lines(league),
        f"**Format:** {format_text(terms)}",
        f"**Final:** the top {terms.table} play one game for the title" * terms.final,
        *_knockout_lines(terms),
        f"**Divisions:** {terms.divisions}, with {terms.promoted} promoted and relegated"
        * (terms.divisions > 1),
        "**Played:** at real tables. One player uses `/league report`, and another confirms it."
        if terms.in_person
        else f"**Pace:** {pace_label(terms.pace)}",
        *_timing_lines(league.season),
        PRESENTERS[terms.game](ENGLISH).options_text(league.options),
        "**Decks:** `/league deck` registers one, or you are dealt a starter. It is locked for the season, "
        "and game records wait until the season ends." * bool(terms.stock),
        f"**Points by place:** {scales_text(terms)}. Shared places share them."
        + f" A bye is worth {terms.points[0]}." * (terms.table == 2),
        f"**Tie-breaks:** {', then '.join(rules)}",
        "" if terms.in_person else "**Leaving a game:** whoever does not finish their own seat places last",
        "**Leaving the round robin:** every game against a leaver, played or not, counts as a bye"
        if terms.format == "round robin" and not terms.first_edition
        else "",
        f"**Ratings:** games {'count' if terms.rated else 'do not count'} towards this server's "
        f"{GAMES[terms.game].title} ratings",
    ]
    return "\n".join(filter(None, lines))


def _when(at: float) -> str:
    return f"{moment(at, 'f')} ({moment(at)})"


def date_lines(league: League) -> list[str]:
    season, lines = league.season, []
    if season.status == "signup" and (closes := league.date("closes")):
        lines.append(f"**Sign-up closes:** {_when(closes)}")
    if starts := league.date("starts"):
        lines.append(f"**Starts:** {_when(starts)}")
    if season.open and (ends := league.date("ends")):
        unfinished = (
            "Games with no result by then are dropped."
            if season.terms.in_person
            else "The computer then finishes any running game, and that result counts. "
            "Games not started are dropped."
        )
        lines.append(f"**Ends:** {_when(ends)}. {unfinished}")
    return lines
