"""A season's terms and dates, as its card states them."""

from collections.abc import Iterator

from club.leagues.league import League
from club.leagues.refereeing import longest_pause
from club.leagues.season import Season
from club.leagues.terms import Terms
from club.leagues.typed_terms import RULE_NAMES, SCALE, THEN
from cogs.core.phrases import moment, pace_text
from engine.games import GAMES
from engine.language import ENGLISH, Language
from render.games import PRESENTERS
from render.leagues.standings import figure


def _format_parts(terms: Terms, lang: Language) -> Iterator[str]:
    """The items of a list such as "Swiss, 3 rounds, in duels"."""
    together = terms.rounds_together
    match terms.format:
        case "fixed":
            yield lang.plural(
                "Fixed schedule of {count} round", "Fixed schedule of {count} rounds", terms.rounds
            )
            if together >= terms.rounds > 1:
                # Translators: how its rounds are played, as in "Fixed schedule of 5 rounds, all at once".
                yield lang.say("all at once")
            elif terms.rounds > 1:
                # Translators: how many rounds are played together.
                yield (
                    lang.say("one at a time")
                    if together == 1
                    else lang.say("{rounds} at a time", rounds=together)
                )
        case "swiss":
            yield lang.plural("Swiss, {count} round", "Swiss, {count} rounds", terms.rounds)
        case "round robin" if together == 1:
            yield lang.say("Round robin, with rounds one at a time")
        case "round robin":
            yield lang.say("Round robin, with rounds {rounds} at a time", rounds=together)
        case "knockout":
            yield lang.say("Knockout, seeded by rating")
    # Translators: ends a list such as "Swiss, 3 rounds, in duels".
    yield lang.say("in duels") if terms.table == 2 else lang.say("at tables of {size}", size=terms.table)


def _format_lines(terms: Terms, lang: Language) -> Iterator[str]:
    yield lang.say("**Format:** {format}", format=", ".join(_format_parts(terms, lang)))
    if terms.final:
        yield lang.say("**Final:** the top {players} play one game for the title", players=terms.table)
    if terms.cut:
        yield lang.say("**Cut:** the top {players} then play a knockout for the title", players=terms.cut)
    if terms.has_knockout:
        if terms.table > 2:
            match = lang.say("**Knockout:** the top half of each table go on.")
        elif terms.best_of > 1:
            match = lang.say("**Knockout:** each duel is the best of three games.")
        else:
            match = lang.say("**Knockout:** the winner of each duel goes on.")
        yield f"{match} " + lang.say("A tied or void game goes to the higher seed.")
    if terms.divisions > 1:
        yield lang.say(
            "**Divisions:** {divisions}, with {players} promoted and relegated",
            divisions=terms.divisions,
            players=terms.promoted,
        )


def _timing_lines(season: Season, lang: Language) -> Iterator[str]:
    terms = season.terms
    if terms.in_person:
        yield lang.say(
            "**Played:** at real tables. One player uses `/league report`, and another confirms it."
        )
    else:
        yield lang.say("**Pace:** {pace}", pace=pace_text(terms.pace))
    if terms.time_limit:
        yield lang.say(
            "**Time limit:** {duration} a game. The computer then finishes it for everyone, and that "
            "result counts.",
            duration=lang.duration(terms.time_limit),
        )
    if terms.rest:
        yield lang.say(
            "**Between rounds:** {duration}, and then the next starts by itself",
            duration=lang.duration(terms.rest),
        )
    if terms.first_edition:
        return
    if terms.format == "swiss" and "closes" not in season.dates:
        yield lang.say(
            "**Latecomers:** may join for the next round, with no points for those that they missed"
        )
    if not terms.in_person:
        yield lang.say(
            "**Pauses:** end by themselves after {duration}", duration=lang.duration(longest_pause(terms))
        )
    if terms.pace.timed and terms.table == 2:
        yield lang.say(
            "**Not turning up:** miss your first deadline without having moved, and you forfeit the duel"
        )
    elif terms.pace.timed:
        yield lang.say(
            "**Not turning up:** miss your first deadline without having moved, and the computer takes your "
            "seat until you come"
        )


def scales_text(terms: Terms, lang: Language) -> str:
    """It includes the size that the points were given for, so that it can be given back as `points`."""
    usual = range(max(2, terms.table - 1), min(6, terms.table + 1) + 1)
    given_for = [len(terms.points)] if len(terms.points) > 2 else []
    sizes = [2] if terms.table == 2 else dict.fromkeys([terms.table, *usual, *given_for])
    return "; ".join(lang.show(SCALE.given(points=_points(terms, size), size=size)) for size in sizes)


def _points(terms: Terms, size: int) -> str:
    # A decimal comma could not be told from those between the places.
    return ", ".join(figure(float(terms.worth(place, size)), ENGLISH) for place in range(1, size + 1))


def tie_breaks_text(terms: Terms, lang: Language) -> str:
    first, *later = (RULE_NAMES[rule] for rule in (*terms.tie_breaks, "lot"))
    return ", ".join(map(lang.show, [first, *(THEN.given(rule=rule) for rule in later)]))


def _scoring_lines(terms: Terms, lang: Language) -> Iterator[str]:
    points = lang.say(
        "**Points by place:** {scales}. Shared places share them.", scales=scales_text(terms, lang)
    )
    bye = lang.say("A bye is worth {points}.", points=terms.points[0])
    yield f"{points} {bye}" if terms.table == 2 else points
    yield lang.say("**Tie-breaks:** {rules}", rules=tie_breaks_text(terms, lang))
    if not terms.in_person:
        yield lang.say("**Leaving a game:** whoever does not finish their own seat places last")
    if terms.format == "round robin" and not terms.first_edition:
        yield lang.say(
            "**Leaving the round robin:** every game against a leaver, played or not, counts as a bye"
        )
    game = GAMES[terms.game].title
    if terms.rated:
        yield lang.say("**Ratings:** games count towards this server's {game} ratings", game=game)
    else:
        yield lang.say("**Ratings:** games do not count towards this server's {game} ratings", game=game)


def terms_text(league: League) -> str:
    terms, lang = league.season.terms, league.lang
    lines = [
        *date_lines(league),
        *_format_lines(terms, lang),
        *_timing_lines(league.season, lang),
        PRESENTERS[terms.game](lang).options_text(league.options),
    ]
    if terms.stock:
        lines.append(
            lang.say(
                "**Decks:** `/league deck` registers one, or you are dealt a starter. It is locked for the "
                "season, and game records wait until the season ends."
            )
        )
    return "\n".join(filter(None, [*lines, *_scoring_lines(terms, lang)]))


def _when(at: float) -> str:
    return f"{moment(at, 'f')} ({moment(at)})"


def date_lines(league: League) -> list[str]:
    season, lang, lines = league.season, league.lang, []
    if season.status == "signup" and (closes := league.date("closes")):
        lines.append(lang.say("**Sign-up closes:** {time}", time=_when(closes)))
    if starts := league.date("starts"):
        lines.append(lang.say("**Starts:** {time}", time=_when(starts)))
    if season.open and (ends := league.date("ends")):
        lines.append(
            lang.say("**Ends:** {time}. Games with no result by then are dropped.", time=_when(ends))
            if season.terms.in_person
            else lang.say(
                "**Ends:** {time}. The computer then finishes any running game, and that result counts. "
                "Games not started are dropped.",
                time=_when(ends),
            )
        )
    return lines
