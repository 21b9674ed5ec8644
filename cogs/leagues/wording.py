"""How a season's progress, games and audit log read."""

from collections.abc import Iterable, Sequence

from club.leagues.honours import substitutes
from club.leagues.league import League
from club.leagues.notices import Act
from club.leagues.season import Fixture, Heading, Season
from club.leagues.standings import annulled
from club.tables.outcome import Outcome
from club.tables.table import PublicTable
from cogs.core.phrases import moment
from render.leagues.standings import bold, figure
from render.markdown import listed, plain
from render.players import ordinal


def title(season: Season | Heading) -> str:
    return f"**{plain(season.name)}**"


def named(league: League, users: Iterable[int | None]) -> str:
    return ", ".join(bold(league.name(user)) for user in users)


def round_name(stage: int, number: int) -> str:
    """`stage` is a knockout's, or 0."""
    return {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}.get(stage, f"Round {number}")


def next_step(league: League) -> str:
    season, stage, number = league.season, league.stage, league.season.released + 1
    if season.held_up_by and stage in ("final", "knockout", "finish"):
        return "An organiser must first deal with each dispute, in `/league review`."
    if (at := league.seats_itself_at) and season.unseatable != season.revision:
        return (
            f"The final starts {moment(at)}." if stage == "final" else f"The next round starts {moment(at)}."
        )
    if stage == "signup" and (at := league.date("starts")):
        return f"The season starts {moment(at)}, or sooner with `/league seating`."
    if stage == "signup" and season.check_in:
        return "Check-in is open. An organiser starts the season with `/league seating`."
    if stage == "playing" and season.terms.in_person:
        return "Games are being played. `/league report` takes each result."
    if at := league.closes_at:
        return (
            f"Every game is played: `/league flag` any that is wrong. The season ends {moment(at)}, or with "
            "`/league finish`."
        )
    return {
        "signup": "Sign-up has closed. An organiser starts the season with `/league seating`."
        if season.sign_up_closed
        else "Sign-up is open. An organiser starts the season with `/league seating`.",
        "playing": "Games are being played.",
        "start": f"Round {number} is seated. An organiser starts it with `/league seating`."
        if season.terms.pace.kind == "live"
        else f"Round {number} is seated. It follows a running round, or starts now with `/league seating`.",
        "swiss": f"An organiser seats round {number} with `/league seating`.",
        "final": "An organiser seats the final with `/league seating`.",
        "knockout": "An organiser seats the knockout's next round with `/league seating`.",
        "finish": "Every game is played: `/league flag` any that is wrong. It ends with `/league finish`.",
        "over": "The season is over." if season.status == "finished" else "The season was cancelled.",
    }[stage]


def places_text(league: League, outcome: Outcome, places: Sequence[int]) -> str:
    """On one line."""
    seats = sorted(range(len(places)), key=places.__getitem__)
    text = ", ".join(
        f"{ordinal(places[seat])} {named(league, [outcome.placings[seat].user])}" for seat in seats
    )
    return text or "no result"


def result_lines(league: League, fixture: Fixture, outcome: Outcome) -> list[str]:
    if outcome.void and all(placing.left for placing in outcome.placings):
        return ["None of its players finished it, so nobody scores."]
    if outcome.void:
        return ["Void: it counts for nothing." + " It has a replay." * fixture.replayed]
    if annulled(league.season, fixture):
        return ["One of its players left the round robin, so it counts as a bye for the other."]
    places, earned, lines = outcome.places, league.season.terms.earned(outcome.places), []
    for seat in sorted(range(len(places)), key=places.__getitem__):
        placing = outcome.placings[seat]
        stayed = (other for other in outcome.placings if not (other.left or other.resigned))
        level = (other for other in stayed if other.score == placing.score)
        tie_broken = (
            outcome.played_out and not outcome.amended and any(other.place > placing.place for other in level)
        )
        notes = [
            f"{ordinal(places[seat])} {named(league, [placing.user])}",
            f"scored {placing.score}" * (outcome.played_out and not placing.left),
            "ahead on the tie-break" if tie_broken else "",
            "did not finish" if placing.left else "resigned" if placing.resigned else "",
            f"seat finished by {named(league, [placing.substitute])}" if placing.substitute else "",
            f"+{figure(float(earned[seat]))} points" * league.season.scores(fixture),
        ]
        lines.append(" · ".join(filter(None, notes)))
    return lines + ["-# Amended by an organiser."] * bool(outcome.amended)


def fixture_line(league: League, fixture: Fixture, table: PublicTable | None) -> str:
    """`table` while its game runs, as it may have moved, or have a substitute."""
    outcome = league.outcome(fixture)
    seats = table.seats if table else ()
    subs = {seat.holders[0].user: seat.user for seat in seats if seat.user != seat.holders[0].user}
    players = ", ".join(
        f"{named(league, [subs.get(user)])} for " * (user in subs) + named(league, [user])
        for user in fixture.players
    )
    if outcome:
        players = f"void ({players})" if outcome.void else places_text(league, outcome, outcome.places)
    if annulled(league.season, fixture):
        players = f"{players} (counts as a bye)"
    if fixture.bye and fixture.stage:
        players = f"{players} (bye)"
    where = f" <#{table.channel_id}>" if table and not outcome else ""
    return f"{'🚩 ' * bool(fixture.flags)}{league.season.label(fixture)}: {players}{where}"


def substitutes_text(league: League) -> str:
    """Empty if there were none."""
    credits = [f"{named(league, [user])} ({games})" for user, games in substitutes(league.outcomes.values())]
    return f"🔁 Games finished as a substitute: {', '.join(credits[:10])}" if credits else ""


def act_text(league: League, act: Act, public: bool = False) -> str:
    """In public, only a ruling gives its reason, and nobody is named for raising a flag."""
    who = named(league, [act.by]) if act.by else "The bot"
    whom = f"<@{act.user}>" if public and act.deed in ("called", "added") else named(league, [act.user])
    fixture = league.season.fixture(act.fixture or 0)
    game = league.season.label(fixture) if fixture else ""
    outcome = league.outcome(fixture) if fixture else None
    before, after = (places_text(league, outcome, p) if outcome else "" for p in (act.before, act.after))
    other = named(league, [act.other])
    flagger = "A player" if public or not act.by else who
    text = {
        "created": f"{who} opened the season.",
        "edited": f"✏️ {who} changed the season's {listed(act.reason.split(', '))}.",
        "published": f"{who} published the seating from round {act.round}.",
        "started": f"{who} started round {act.round}.",
        "unstartable": "⚠️ The season could not start on its date. `/league seating` says why, and "
        "`/league dates` sets another.",
        "unseatable": "⚠️ I could not seat the next round. `/league seating` says why.",
        "check-in": f"{who} opened check-in.",
        "admitted": f"👋 {whom} plays from the next round.",
        "returned": f"👋 {whom} is back, and plays on if they qualify.",
        "added": f"✍️ {who} signed {whom} up. `/league leave` undoes that.",
        "dated": f"📅 {who} changed the season's dates.",
        "overran": "⌛ The end date has come. Games with no result are dropped, and nothing more is seated."
        if league.season.terms.in_person
        else "⌛ The end date has come. The computer finishes any running game, and no other starts.",
        "stalled": "⏰ A table has stalled.",
        "swapped": f"🪑 {who} had {whom} and {other} change places in round {act.round}.",
        "reported": f"📝 {game}: {who} reported the result.",
        "confirmed": f"📝 {game}: {who} confirmed the result.",
        "rejected": f"📝 {game}: {who} says that the report is wrong. `/league report` takes a new one.",
        "unconfirmed": "📝 A reported result is still not confirmed. `/league report` shows it.",
        "moved": f"{who} moved the season to another channel.",
        "left": f"👋 {who} left the season.",
        "removed": f"👋 {who} removed {whom} from the season.",
        "absent": f"⏰ {whom} has stopped moving, and the computer is playing for them.",
        "called": f"🔁 {whom} comes in from the waiting list.",
        "reseated": "🪑 The tables that had not started are reseated.",
        "flagged": f"🚩 {game}: {flagger} flagged the game.",
        "unflagged": f"🚩 {game}: {flagger} withdrew their flag.",
        "deferred": f"🚩 {game}: {who} played there and cannot rule on it, so the season goes on without a "
        "ruling. The flag stays open, and another organiser can still change the result.",
        "upheld": f"⚖️ {game}: {who} upheld the game as it stands.",
        "amended": f"⚖️ {game}: {who} amended the result to {after}. It was: {before}.",
        "voided": f"⚖️ {game}: {who} voided the game. It was: {before}.",
        "replayed": f"⚖️ {game}: {who} voided the game, and ordered a replay. It was: {before}.",
        "ended": f"⏹️ {game}: {who} ended the game, with no result.",
        "finished": f"{who} ended the season.",
        "cancelled": f"⏹️ {who} cancelled the season.",
    }[act.deed]
    shown = act.deed != "edited" and (not public or act.deed in ("upheld", "amended", "voided", "replayed"))
    return f"{text} Reason: {plain(act.reason)}" if act.reason and shown else text
