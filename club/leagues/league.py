"""The way in to a season: to look at it, or to change it in one transaction."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

import msgspec

from club.club import Club, Transaction
from club.leagues import knockout
from club.leagues.notices import Act, Acted, Deed, Notice, Ping, PingReason
from club.leagues.season import Fixture, Heading, Occasion, Season
from club.leagues.standings import Standing, standings
from club.people.person import Member
from club.store import people, results, seasons
from club.store.database import Sql
from club.tables.notes import Note
from club.tables.options import resolved
from club.tables.outcome import Outcome
from club.tables.results import stopped
from club.tables.view import former_player
from club.timing.outages import Outages
from engine.errors import Refusal, quoted
from engine.language import Language
from engine.messages import Verbatim, msg
from engine.players import Name

NO_SEASON = msg("There is no such season in this server. `/league list` shows what there is.")
_PINGED_AT_ONCE = 60  # whose mentions fit one message

# What the season needs next: its first seating, results, a round's start, a Swiss round, the final...
Stage: TypeAlias = Literal["signup", "playing", "start", "swiss", "final", "knockout", "finish", "over"]


class DamagedSeason(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg(
                "This season's save is damaged. Whoever hosts the bot may have a backup. Its games can "
                "still be finished, or an organiser can call it off with `/league cancel`."
            )
        )


@dataclass
class League:
    """A season with its results, all of one moment."""

    season: Season
    outcomes: dict[int, Outcome]  # by table
    names: dict[int, Name]
    organiser_role: int | None
    options: dict[str, Any]  # the season's, as its game reads them
    outages: Outages = field(default=Outages(), kw_only=True)  # which its timers leave out
    lang: Language = field(kw_only=True)  # of whoever asked for it, or else the season's own

    def name(self, user: int | None) -> Name:
        return self.names.get(user or 0) or former_player(self.lang)

    def label(self, fixture: Fixture) -> str:
        return self.lang.show(self.season.label(fixture))

    def organises(self, who: Member) -> bool:
        return organises(who, self.organiser_role)

    def require_organiser(self, who: Member) -> None:
        require_organiser(who, self.organiser_role)

    def outcome(self, fixture: Fixture) -> Outcome | None:
        return self.outcomes.get(fixture.table or 0)

    def done(self, fixture: Fixture) -> bool:
        return self.season.started(fixture) and (fixture.bye or fixture.table in self.outcomes)

    def standings(self, division: int = 1) -> list[Standing]:
        return standings(self.season, self.outcomes, division)

    @property
    def rounds_running(self) -> set[int]:
        released = (fixture for fixture in self.season.fixtures if fixture.round <= self.season.released)
        undecided = {match.games[0].round for match in self.matches if match.order is None}
        return {fixture.round for fixture in released if not self.done(fixture)} | undecided

    @property
    def matches(self) -> list[knockout.Match]:
        """Of the knockout's latest round."""
        return (
            knockout.rounds(self.season, self.outcomes)[-1]
            if any(f.stage for f in self.season.fixtures)
            else []
        )

    @property
    def stage(self) -> Stage:
        season = self.season
        if season.status != "running":
            return "signup" if season.open else "over"
        if season.released < season.rounds_seated:
            return "start"
        if self.rounds_running:
            return "playing"
        if season.rounds_to_seat and len(season.playing) > 1:
            return "swiss"
        if len(self.qualified) > 1:
            return "knockout" if season.terms.has_knockout else "final"
        return "finish"

    @property
    def qualified(self) -> list[int]:
        """For the final, or the knockout's next round."""
        season, terms = self.season, self.season.terms
        playing = {entrant.user for entrant in season.playing}
        if season.overran:
            return []
        if season.in_playoffs or season.seeds:
            through = (user for match in self.matches if not match.games[0].final for user in match.through)
            return [user for user in through if user in playing]
        places = terms.table if terms.final else terms.cut
        return [row.user for row in self.standings() if row.user in playing][:places] if places else []

    @property
    def seats_itself_at(self) -> float | None:
        began, rest = self.season.break_began, self.season.terms.rest
        return self.outages.after(began, rest) if began and rest else None

    def date(self, occasion: Occasion) -> float | None:
        date = self.season.dates.get(occasion)
        return self.outages.after(date.counted_from, date.at - date.counted_from) if date else None

    @property
    def closes_at(self) -> float | None:
        planned, window = self.season.closes_at, self.season.terms.time_to_dispute
        return self.outages.after(planned - window, window) if planned else None


@dataclass
class SeasonChange(League):
    """A season that is open for change."""

    tx: Transaction

    async def announce(self, notice: Notice) -> None:
        await seasons.announce(self.tx.sql, self.season.id, notice)

    async def ping(self, users: Sequence[int], reason: PingReason) -> None:
        await ping(self.tx, self.season.id, users, reason)

    async def record(self, by: Member | None, deed: Deed, *, public: bool = False, **details: Any) -> Act:
        act = Act(self.tx.now, by.id if by else None, deed, **details)
        await seasons.audit(self.tx.sql, self.season.id, act)
        if public:
            await self.announce(Acted(act))
        return act


async def ping(tx: Transaction, season_id: int, users: Sequence[int], reason: PingReason) -> None:
    """Ping them in the season's channel, in as many messages as that takes."""
    for start in range(0, len(users), _PINGED_AT_ONCE):
        await seasons.announce(tx.sql, season_id, Ping(reason, tuple(users[start : start + _PINGED_AT_ONCE])))


async def stop_game(tx: Transaction, table_id: int, by: Member) -> Outcome:
    """End a running game. The caller stores its result, which is void."""
    change = await tx.open(table_id)
    change.note(Note("ended"), by=by.id)
    change.close("ended")
    return stopped(change.table, tx.now)


def organises(who: Member, role: int | None) -> bool:
    return who.manager or role in who.roles


def require_organiser(who: Member, role: int | None) -> None:
    if organises(who, role):
        return
    if role:
        raise Refusal(
            msg(
                "Only an organiser can do that: someone with Manage Server, or the role {role}.",
                role=Verbatim(f"<@&{role}>"),
            )
        )
    raise Refusal(
        msg("Only an organiser can do that: someone with Manage Server, or a role that is named in `/setup`.")
    )


async def load_league(sql: Sql, season_id: int, who: Member | None = None) -> League:
    season = await seasons.load(sql, season_id)
    if season is None and await seasons.exists(sql, season_id):
        raise DamagedSeason
    if season is None or (who and who.guild_id != season.guild_id):
        raise Refusal(NO_SEASON)
    return await _league_of(sql, season, who)


async def _league_of(sql: Sql, season: Season, who: Member | None = None) -> League:
    outcomes = await results.of_season(sql, season.id)
    users = {entrant.user for entrant in season.entrants}
    users |= {
        placing.substitute
        for outcome in outcomes.values()
        for placing in outcome.placings
        if placing.substitute
    }
    return League(
        season,
        outcomes,
        await people.load_names(sql, season.guild_id, users),
        (await people.load_server(sql, season.guild_id)).organiser_role,
        await resolved(sql, season.guild_id, season.terms.options),
        lang=(await people.load_people(sql, [who.id]))[who.id].reads(who) if who else season.lang,
    )


async def view_league(club: Club, season_id: int, who: Member | None = None) -> League:
    async with club.database.read() as sql:
        return replace(await load_league(sql, season_id, who), outages=club.outages())


async def view_unless_damaged(club: Club, season_id: int) -> League | None:
    """For background work, which has nothing to do for a season that is damaged or deleted."""
    async with club.database.read() as sql:
        season = await seasons.load(sql, season_id)
        return replace(await _league_of(sql, season), outages=club.outages()) if season else None


@asynccontextmanager
async def changing(club: Club, season_id: int, who: Member | None = None) -> AsyncIterator[SeasonChange]:
    async with club.transaction() as tx:
        league = await load_league(tx.sql, season_id, who)
        season = league.season
        if who:
            await tx.meet(who)
            # Whoever is asking may have just mended the cause.
            for duty, send_failure in season.send_failures.items():
                season.send_failures[duty] = msgspec.structs.replace(send_failure, retry_at=tx.now)
        yield SeasonChange(
            season,
            league.outcomes,
            league.names,
            league.organiser_role,
            league.options,
            tx,
            outages=tx.outages,
            lang=league.lang,
        )
        await seasons.save(tx.sql, season)
    wake(club, season_id)


def wake(club: Club, season_id: int) -> None:
    for listener in club.on_season:
        listener(season_id)


async def seasons_in(club: Club, guild_id: int) -> list[Heading]:
    async with club.database.read() as sql:
        return await seasons.headings(sql, guild_id)


async def league_table_in(club: Club, channel_id: int) -> int | None:
    async with club.database.read() as sql:
        here = await seasons.table_in(sql, channel_id)
    return here[1] if here else None


async def find_season(
    club: Club, guild_id: int, channel_id: int, typed: str | None, finished: bool = False
) -> int:
    """The one named; or else the one that this thread, this channel or this server is playing."""
    async with club.database.read() as sql:
        every, here = await seasons.headings(sql, guild_id), await seasons.table_in(sql, channel_id)
    if typed is not None:
        wanted = " ".join(typed.split()).casefold()
        named = [one for one in every if wanted in (f"#{one.id}", one.name.casefold())]
        if not named:
            raise Refusal(
                msg(
                    "This server has no season {name}. `/league list` shows what there is.",
                    name=quoted(typed),
                )
            )
        return named[0].id
    if here and all(one.channel_id != channel_id for one in every):
        return here[0]
    if not every:
        raise Refusal(msg("This server has no league yet. An organiser starts one with `/league create`."))
    over = [one for one in every if one.status == "finished"]
    going = [] if finished and over else [one for one in every if one.status in ("signup", "running")]
    found = [one for one in going or over if one.channel_id == channel_id] or going or over or every
    if going and len(found) > 1:
        raise Refusal(msg("Several seasons are going. Say which, with the `season` option."))
    return found[0].id


async def learn_names(club: Club, league: League, users: Iterable[int | None]) -> None:
    """Of people who are not entrants, such as organisers."""
    async with club.database.read() as sql:
        league.names |= await people.load_names(sql, league.season.guild_id, set(filter(None, users)))


async def audit_log(club: Club, league: League, who: Member) -> list[Act]:
    """Oldest first. Who flagged a game, and why, is kept from an organiser who played in it."""
    league.require_organiser(who)
    async with club.database.read() as sql:
        acts = await seasons.audit_log(sql, league.season.id)
        sat_at = await seasons.tables_of(sql, who.id)
    own = {fixture.id for fixture in league.season.fixtures if fixture.table in sat_at}
    for at, act in enumerate(acts):
        if act.deed in ("flagged", "unflagged") and act.fixture in own:
            acts[at] = msgspec.structs.replace(act, by=None, reason="")
    await learn_names(club, league, (user for act in acts for user in (act.by, act.user, act.other)))
    return acts
