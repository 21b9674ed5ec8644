"""How a season's progress and games read."""

from collections.abc import Iterable, Iterator, Sequence

from club.leagues.honours import substitutes
from club.leagues.league import League
from club.leagues.season import Fixture, Heading, Season
from club.leagues.standings import annulled
from club.tables.outcome import Outcome
from club.tables.table import PublicTable
from cogs.core.phrases import moment
from engine.language import Language
from engine.messages import msg, msg_as
from render.leagues.standings import bold, figure
from render.markdown import plain

SEAT = r"\([^()0-9]*([1-6])[^()0-9]*\)"  # by its brackets and number, and so in any language

_STAGES = {1: msg_as("league round", "Final"), 2: msg("Semi-finals"), 3: msg("Quarter-finals")}
_STEPS = {
    "playing": msg("Games are being played."),
    "start": msg(
        "Round {number} is seated. It follows a running round, or starts now with `/league seating`."
    ),
    "swiss": msg("An organiser seats round {number} with `/league seating`."),
    "final": msg("An organiser seats the final with `/league seating`."),
    "knockout": msg("An organiser seats the knockout's next round with `/league seating`."),
    "finish": msg("Every game is played: `/league flag` any that is wrong. It ends with `/league finish`."),
    "over": msg("The season is over."),
}


def title(season: Season | Heading) -> str:
    return f"**{plain(season.name)}**"


def named(league: League, users: Iterable[int | None]) -> str:
    return ", ".join(bold(league.name(user)) for user in users)


def seat_label(league: League, user: int | None, seat: int) -> str:
    """For a line of a form, which `SEAT` finds again."""
    name = " ".join(league.name(user).shown.split())
    # Translators: a player's seat at the table, put in brackets after their name. Use no brackets or digits.
    where = league.lang.say("seat {number}", number=seat)
    return f"{name} ({where})"


def round_name(stage: int, number: int, lang: Language) -> str:
    """`stage` is a knockout's, or 0."""
    return lang.show(_STAGES.get(stage) or msg("Round {number}", number=number))


def next_step(league: League) -> str:
    season, stage, lang = league.season, league.stage, league.lang
    if season.held_up_by and stage in ("final", "knockout", "finish"):
        return lang.say("An organiser must first deal with each dispute, in `/league review`.")
    if (at := league.seats_itself_at) and season.unseatable != season.revision:
        if stage == "final":
            return lang.say("The final starts {time}.", time=moment(at))
        return lang.say("The next round starts {time}.", time=moment(at))
    if stage == "signup":
        return _first_step(league)
    if stage == "playing" and season.terms.in_person:
        return lang.say("Games are being played. `/league report` takes each result.")
    if at := league.closes_at:
        return lang.say(
            "Every game is played: `/league flag` any that is wrong. The season ends {time}, or with "
            "`/league finish`.",
            time=moment(at),
        )
    if stage == "start" and season.terms.pace.kind == "live":
        step = msg("Round {number} is seated. An organiser starts it with `/league seating`.")
    elif season.status == "cancelled":
        step = msg("The season was cancelled.")
    else:
        step = _STEPS[stage]
    return lang.show(step.given(number=season.released + 1))


def _first_step(league: League) -> str:
    lang = league.lang
    if at := league.date("starts"):
        return lang.say("The season starts {time}, or sooner with `/league seating`.", time=moment(at))
    if league.season.check_in:
        return lang.say("Check-in is open. An organiser starts the season with `/league seating`.")
    if league.season.sign_up_closed:
        return lang.say("Sign-up has closed. An organiser starts the season with `/league seating`.")
    return lang.say("Sign-up is open. An organiser starts the season with `/league seating`.")


def placed(league: League, place: int, user: int | None) -> str:
    # German's "1." would begin a list, which Discord numbers itself, losing any shared place.
    ordinal = league.lang.ordinal(place).replace(".", "\\.")
    return f"{ordinal} {named(league, [user])}"


def places_text(league: League, outcome: Outcome, places: Sequence[int]) -> str:
    """On one line."""
    seats = sorted(range(len(places)), key=places.__getitem__)
    text = ", ".join(placed(league, places[seat], outcome.placings[seat].user) for seat in seats)
    return text or league.lang.say("no result")


def result_lines(league: League, fixture: Fixture, outcome: Outcome) -> list[str]:
    lang = league.lang
    if outcome.void and all(placing.left for placing in outcome.placings):
        return [lang.say("None of its players finished it, so nobody scores.")]
    if outcome.void and fixture.replayed:
        return [lang.say("Void: it counts for nothing. It has a replay.")]
    if outcome.void:
        return [lang.say("Void: it counts for nothing.")]
    if annulled(league.season, fixture):
        return [lang.say("One of its players left the round robin, so it counts as a bye for the other.")]
    seats = sorted(range(len(outcome.places)), key=outcome.places.__getitem__)
    lines = [" · ".join(_result_notes(league, fixture, outcome, seat)) for seat in seats]
    return [*lines, lang.say("-# Amended by an organiser.")] if outcome.amended else lines


def _result_notes(league: League, fixture: Fixture, outcome: Outcome, seat: int) -> Iterator[str]:
    lang, placing = league.lang, outcome.placings[seat]
    yield placed(league, outcome.places[seat], placing.user)
    if outcome.played_out and not placing.left:
        yield lang.say("scored {score}", score=placing.score)
    stayed = (other for other in outcome.placings if not (other.left or other.resigned))
    level = (other for other in stayed if other.score == placing.score)
    if outcome.played_out and not outcome.amended and any(other.place > placing.place for other in level):
        yield lang.say("ahead on the tie-break")
    if placing.left or placing.resigned:
        yield lang.say("did not finish") if placing.left else lang.say("resigned")
    if placing.substitute:
        yield lang.say("seat finished by {player}", player=named(league, [placing.substitute]))
    if league.season.scores(fixture):
        earned = league.season.terms.earned(outcome.places)[seat]
        yield lang.say("+{points} points", points=figure(float(earned), lang))


def fixture_line(league: League, fixture: Fixture, table: PublicTable | None) -> str:
    """`table` while its game runs, as it may have moved, or have a substitute."""
    lang, outcome = league.lang, league.outcome(fixture)
    seats = table.seats if table else ()
    subs = {seat.holders[0].user: seat.user for seat in seats if seat.user != seat.holders[0].user}

    def player(user: int) -> str:
        name = named(league, [user])
        if user in subs:
            # Translators: the first is playing in place of the second.
            return lang.say("{substitute} for {player}", substitute=named(league, [subs[user]]), player=name)
        return name

    players = ", ".join(map(player, fixture.players))
    if outcome and outcome.void:
        # Translators: the game counts for nothing.
        players = lang.say("void ({players})", players=players)
    elif outcome:
        players = places_text(league, outcome, outcome.places)
    if annulled(league.season, fixture):
        players = lang.say("{players} (counts as a bye)", players=players)
    if fixture.bye and fixture.stage:
        players = lang.say("{player} (bye)", player=players)
    where = f" <#{table.channel_id}>" if table and not outcome else ""
    return f"{flagged_label(league, fixture)}: {players}{where}"


def flagged_label(league: League, fixture: Fixture) -> str:
    return f"🚩 {league.label(fixture)}" if fixture.flags else league.label(fixture)


def substitutes_text(league: League) -> str:
    """Empty if there were none."""
    credits = [f"{named(league, [user])} ({games})" for user, games in substitutes(league.outcomes.values())]
    if not credits:
        return ""
    return league.lang.say("🔁 Games finished as a substitute: {players}", players=", ".join(credits[:10]))
