"""Seating a season: the preview that an organiser sees, publishing it, and reseating after a drop-out."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence

from club.club import Club
from club.leagues import attendance, knockout
from club.leagues.divisions import divide
from club.leagues.league import League, SeasonChange, changing, load_league
from club.leagues.notices import Card, Started
from club.leagues.organising import require_undisputed
from club.leagues.season import Draft, Fixture, Season
from club.leagues.seating.fairness import Fairness, fairness
from club.leagues.seating.pairing import pair_duels
from club.leagues.seating.plan import reseat, schedule
from club.leagues.seating.sizes import Round
from club.leagues.seating.swiss import swiss_round
from club.leagues.terms import MOST_IN_ROUND_ROBIN
from club.people.person import Member
from club.ratings.skill import Skill
from club.store import ratings
from engine.chance import shuffled
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import msg

STALE = msg(
    "The season has changed since that preview, so nothing was published. `/league seating` makes another."
)


def _require_seatable(league: League) -> None:
    league.season.require_open()
    if league.stage == "playing":
        raise Refusal(
            msg("There is nothing to seat until the running games end. `/league status` shows them.")
        )
    if league.stage == "finish":
        raise Refusal(msg("Every game has been played. `/league finish` crowns the champion."))
    if league.stage in ("final", "knockout"):
        require_undisputed(league.season)


async def preview(club: Club, season_id: int, who: Member | None) -> League:
    """Seat whatever comes next, and keep it as the season's draft. Nobody else is told."""
    async with club.database.read() as sql:
        league = await load_league(sql, season_id, who)
        season = league.season
        if who:
            league.require_organiser(who)
        _require_seatable(league)
        if season.status == "signup" and "ends" in season.dates and season.dates["ends"].at <= club.now():
            raise Refusal(msg("The season's end date has passed. `/league dates` changes it."))
        last = await load_league(sql, season.previous) if season.previous else None
        users = (entrant.user for entrant in season.entrants)
        skills = await ratings.current(sql, season.guild_id, season.terms.game, users)
    if is_drafted(league):
        return league
    draft = await asyncio.to_thread(_draft, league, last, skills)
    for seats in {len(fixture.players) for fixture in draft.fixtures} - {1}:
        GAMES[season.terms.game].start(league.options, seats, bytes(16))
    async with changing(club, season_id, who) as season_change:
        if season_change.season.revision != season.revision:
            raise Refusal(msg("The season changed while I was seating it. Try `/league seating` again."))
        season_change.season.draft = draft
    return season_change


def is_drafted(league: League) -> bool:
    """Whether the next round can be published as it stands."""
    draft = league.season.draft
    return league.stage == "start" or (draft is not None and draft.revision == league.season.revision)


def _draft(league: League, last: League | None, skills: Mapping[int, Skill]) -> Draft:
    season, stage = league.season, league.stage
    if stage == "swiss":
        return Draft(season.revision, _swiss(league))
    if stage == "final":
        final = Fixture(round=season.released + 1, number=1, players=league.qualified, final=True)
        return Draft(season.revision, [final])
    if season.seeds:
        return Draft(season.revision, knockout.next_round(season, league.matches, league.qualified))
    if stage == "signup" and season.terms.format != "knockout":
        return Draft(season.revision, _opening(season, divide(season, last, skills)))
    seeds = divide(season, last, skills)[0] if stage == "signup" else league.qualified
    return Draft(season.revision, knockout.first_round(season, seeds), tuple(seeds))


def spread_repeats(season_change: SeasonChange, who: Member, spread: bool) -> None:
    """Choose between the fewest repeats, and more of them on more pairs."""
    season = season_change.season
    season_change.require_organiser(who)
    if season.status != "signup":
        raise Refusal(msg("The seating is already published. `/league tables` shows it."))
    season.revision += spread != season.spread
    season.spread = spread


def _fixtures(tables: Round, users: Sequence[int], round_number: int, division: int) -> list[Fixture]:
    return [
        Fixture(round=round_number, division=division, number=number, players=[users[at] for at in table])
        for number, table in enumerate(tables, 1)
    ]


def _opening(season: Season, divisions: list[list[int]]) -> list[Fixture]:
    terms, fixtures = season.terms, []
    for division, field in enumerate(divisions, 1):
        if terms.format == "round robin" and len(field) > MOST_IN_ROUND_ROBIN:
            raise Refusal(
                msg(
                    "A round robin holds {most}. Add divisions with `/league edit`.", most=MOST_IN_ROUND_ROBIN
                )
            )
        users = shuffled(sorted(field), season.seed, "draw")
        rounds = {"fixed": terms.rounds, "swiss": 1, "round robin": len(users) - 1 + len(users) % 2}
        plan = schedule(len(users), rounds[terms.format], terms.table, season.spread)
        for number, tables in enumerate(plan, 1):
            fixtures += _fixtures(tables, users, number, division)
    return sorted(fixtures, key=lambda fixture: fixture.round)


def _numbered(season: Season, fixtures: Iterable[Fixture]) -> Round:
    """Their tables, with each player as their place in the list of entrants."""
    numbers = {entrant.user: at for at, entrant in enumerate(season.entrants)}
    return [[numbers[user] for user in fixture.players] for fixture in fixtures]


def _swiss(league: League) -> list[Fixture]:
    season, fixtures = league.season, []
    users = [entrant.user for entrant in season.entrants]
    for division in range(1, season.terms.divisions + 1):
        field = {entrant.user for entrant in season.playing if entrant.division == division}
        rows = {users.index(row.user): row for row in league.standings(division) if row.user in field}
        # A substitute has no row until they are seated.
        ranked = [*rows, *(at for at, user in enumerate(users) if user in field and at not in rows)]
        played = _numbered(season, (f for f in season.fixtures if f.division == division and not f.replayed))
        if season.terms.table == 2:
            points = {at: float(row.points) for at, row in rows.items()}
            free_wins = {at: row.byes + row.walkovers for at, row in rows.items()}
            # A latecomer has sat out already, so the bye goes to someone else.
            free_wins |= {at: 1 for at in ranked if not season.seated(users[at])}
            tables = pair_duels(ranked, points, played, free_wins, season.rounds_to_seat - 1)
        else:
            tables = swiss_round(ranked, played, season.terms.table)
        fixtures += _fixtures(tables, users, season.rounds_seated + 1, division)
    return fixtures


def reports(season: Season, proposed: Sequence[Fixture] = ()) -> dict[int, Fairness]:
    """By division, for the season as it would be with those tables."""
    fixtures = [f for f in (*season.fixtures, *proposed) if not (f.playoff or f.replayed)]
    playing = set(attendance.starters(season))
    found = {}
    for division in sorted({fixture.division for fixture in fixtures}):
        tables = [fixture.players for fixture in fixtures if fixture.division == division]
        found[division] = fairness(
            tables, playing & {u for table in tables for u in table}, season.terms.table
        )
    return found


async def publish(season_change: SeasonChange, who: Member | None, revision: int) -> None:
    """Make the draft real; or where the next round is already seated, start it."""
    season = season_change.season
    if who:
        season_change.require_organiser(who)
    season.require_open()
    if revision != season.revision:
        raise Refusal(STALE)
    _require_seatable(season_change)
    if season_change.stage == "start":
        await release(season_change, who, 1)
        return
    if season.draft is None or season.draft.revision != revision:
        raise Refusal(STALE)
    if season.status == "signup":
        season.dates.pop("starts", None)
        if ends := season.dates.get("ends"):
            ends.counted_from = min(ends.at, season_change.tx.now)
    if season.check_in:
        await attendance.close_check_in(season_change)
    divisions = {user: fixture.division for fixture in season.draft.fixtures for user in fixture.players}
    for entrant in season.playing:
        entrant.division = divisions.get(entrant.user, entrant.division)
        season.lock(entrant)
    for fixture in season.draft.fixtures:
        season.add(fixture)
    season.status, season.seeds, season.draft = "running", season.draft.seeds or season.seeds, None
    await season_change.record(who, "published", round=season.released + 1)
    await season_change.announce(Card())
    await release(season_change, None, season.terms.rounds_together)


async def release(season_change: SeasonChange, who: Member | None, rounds: int) -> None:
    """Let the tables of that many more rounds open."""
    season, first = season_change.season, season_change.season.released + 1
    season.released = min(season.released + rounds, max(fixture.round for fixture in season.fixtures))
    season.revision, season.break_began = season.revision + 1, None
    if who:
        await season_change.record(who, "started", round=first)
    await season_change.announce(Started(first, season.released))
    if season.terms.pace.kind == "live":  # the rest are pinged in their threads
        await season_change.ping([f.players[0] for f in season.fixtures if f.round == first and f.bye], "bye")


def reseated(season: Season) -> list[Fixture]:
    """New tables for the rounds, or parts of rounds, that have not started. Call it from a thread."""
    users, fixtures = [entrant.user for entrant in season.entrants], []
    for division in range(1, season.terms.divisions + 1):
        own = [fixture for fixture in season.fixtures if fixture.division == division]
        loose = [fixture for fixture in own if _movable(season, fixture)]
        rounds = sorted({fixture.round for fixture in loose})
        pools = [
            [at for t in _numbered(season, (f for f in loose if f.round == n)) for at in t] for n in rounds
        ]
        played = _numbered(season, (f for f in own if not (_movable(season, f) or f.replayed)))
        plan = reseat(pools, played, season.terms.table, season.spread)
        for number, tables in zip(rounds, plan, strict=True):
            fixtures += _fixtures(tables, users, number, division)
    return fixtures


def _movable(season: Season, fixture: Fixture) -> bool:
    return not (season.started(fixture) or fixture.playoff or fixture.replay)


async def apply_reseating(season_change: SeasonChange, fixtures: list[Fixture]) -> None:
    """The new tables take the old ones' numbers, and so any thread that is already made."""
    season = season_change.season
    spare = [fixture for fixture in season.fixtures if _movable(season, fixture)]
    for new in fixtures:
        where = new.round, new.division
        if old := next((fixture for fixture in spare if (fixture.round, fixture.division) == where), None):
            spare.remove(old)
            old.players = new.players
        else:
            new.number = 1 + max(f.number for f in season.fixtures if (f.round, f.division) == where)
            season.add(new)
    season.fixtures = [fixture for fixture in season.fixtures if fixture not in spare]
    season.reseat = False
    season.revision += 1
    if fixtures:
        await season_change.record(None, "reseated", public=True)
