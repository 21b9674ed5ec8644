"""Opening a season, changing it before it starts, and closing it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from club.club import Club, Transaction
from club.leagues import terms as season_terms
from club.leagues.league import (
    NO_SEASON,
    League,
    SeasonChange,
    changing,
    ping,
    require_organiser,
    stop_game,
    view_unless_damaged,
    wake,
)
from club.leagues.notices import Act, Card, Crowned
from club.leagues.season import Heading, Season, require_open
from club.leagues.signup import fill_places
from club.leagues.terms import Terms
from club.limits import quotas
from club.people.person import Member
from club.store import people, results, seasons, tables
from club.store.database import Sql
from club.tables.options import resolved
from engine.errors import Refusal, quoted
from engine.games import GAMES
from engine.messages import msg, msg_plural

LONGEST_NAME = 50  # a thread's name holds 100 characters, and also says the round and table


def amended(terms: Terms, given: Mapping[str, Any]) -> Terms:
    """Raises Refusal."""
    terms = msgspec.structs.replace(terms, **given)
    if terms.format == "round robin":
        if "rounds" in given:
            raise Refusal(msg("A round robin takes as many rounds as its field needs. Leave `rounds` out."))
        if "table" not in given:
            terms = msgspec.structs.replace(terms, table=2)
    if terms.format == "knockout" and "rounds" in given:
        raise Refusal(msg("A knockout takes as many rounds as its field needs. Leave `rounds` out."))
    if terms.in_person:
        terms = msgspec.structs.replace(terms, stock=(), time_limit=given.get("time_limit"))
    if terms.has_knockout and "final" not in given:
        terms = msgspec.structs.replace(terms, final=False)
    season_terms.check(terms)
    return terms


async def _name(tx: Transaction, season: Season, typed: str | None) -> str:
    others = [one for one in await seasons.headings(tx.sql, season.guild_id) if one.id != season.id]
    taken = {one.name.casefold() for one in others if one.status != "cancelled"}
    if typed is None:
        # A season that follows another counts on from its name.
        stem, _, last = season.name.rpartition(" ")
        stem, number = (stem, int(last)) if stem and last.isdecimal() else (season.name, 1)
        names = (f"{stem[: LONGEST_NAME - 5]} {number + step}" for step in range(1, len(taken) + 2))
        return next(name for name in names if name.casefold() not in taken)
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in typed).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(msg("A season's name has 1 to {most} characters.", most=LONGEST_NAME))
    if name.casefold() in taken:
        raise Refusal(msg("This server already has a season called {name}.", name=quoted(name, LONGEST_NAME)))
    return name


async def _require_playable(tx: Transaction, season: Season) -> None:
    terms = season.terms
    GAMES[terms.game].start(await resolved(tx.sql, season.guild_id, terms.options), terms.table, bytes(16))


async def _open(tx: Transaction, who: Member, season: Season, name: str | None) -> None:
    await quotas.require_season_to_spare(tx.sql, season.guild_id)
    season.language = await tx.language_for(who)
    # Translators: a season's name, unless it is given one. Its number follows, as in "Ethnos season 3".
    stem = season.lang.say("{game} season", game=GAMES[season.terms.game].title)
    season.name = season.name or f"{stem} 0"
    season.name = await _name(tx, season, name)
    season.terms = msgspec.structs.replace(season.terms, first_edition=False)
    await _require_playable(tx, season)
    season.id = await seasons.create(tx.sql, season)
    await seasons.save(tx.sql, season)
    await tx.meet(who)
    await seasons.audit(tx.sql, season.id, Act(tx.now, who.id, "created"))
    await seasons.announce(tx.sql, season.id, Card())


async def create(club: Club, who: Member, channel_id: int, name: str | None, terms: Terms) -> Season:
    season_terms.check(terms)
    season = Season(
        guild_id=who.guild_id,
        channel_id=channel_id,
        organiser=who.id,
        name="",
        terms=terms,
        seed=club.new_seed(),
    )
    async with club.transaction() as tx:
        require_organiser(who, (await people.load_server(tx.sql, who.guild_id)).organiser_role)
        await _open(tx, who, season, name)
    wake(club, season.id)
    return season


async def follow(
    club: Club, who: Member, season_id: int, channel_id: int, name: str | None, given: Mapping[str, Any]
) -> Season:
    """Open sign-up for the season after that one, on the same terms but for those given."""
    async with changing(club, season_id, who) as season_change:
        season_change.require_organiser(who)
        last = season_change.season
        if last.status != "finished":
            raise Refusal(
                msg("A new season follows one that has finished. `/league create` starts one afresh.")
            )
        already = await seasons.load(season_change.tx.sql, last.next) if last.next else None
        if already and already.status != "cancelled":
            raise Refusal(
                msg("That season is already followed by {name}.", name=quoted(already.name, LONGEST_NAME))
            )
        season = Season(
            guild_id=last.guild_id,
            channel_id=channel_id,
            organiser=who.id,
            name=last.name,
            terms=amended(last.terms, given),
            seed=club.new_seed(),
            previous=last.id,
        )
        await _open(season_change.tx, who, season, name)
        last.next = season.id
        invited = [entrant.user for entrant in last.entrants if entrant.status != "left" and entrant.user > 0]
        await ping(season_change.tx, season.id, invited, "invited")
    wake(club, season.id)
    return season


async def edit(season_change: SeasonChange, who: Member, name: str | None, given: Mapping[str, Any]) -> None:
    season = season_change.season
    season_change.require_organiser(who)
    season.require_open()
    if season.status != "signup" and given:
        raise Refusal(msg("The season has started, so its rules, points and tie-breaks are frozen."))
    if "pace" in given and given.get("in_person", False) != season.terms.in_person:
        raise Refusal(
            msg("A season cannot move to or from a real table. Cancel it, and `/league create` another.")
        )
    if name is None and not given:
        raise Refusal(msg("Give at least one option to change."))
    if given:
        season.terms = msgspec.structs.replace(amended(season.terms, given), first_edition=False)
        await _require_playable(season_change.tx, season)
        if season.terms.capacity < len(season.playing):
            raise Refusal(
                msg(
                    "{players} players have places already. `/league drop` removes one.",
                    players=len(season.playing),
                )
            )
        await fill_places(season_change)
    if name is not None:
        season.name = await _name(season_change.tx, season, name)
    season.revision += 1
    edited = ("name", *given) if name else tuple(given)
    await season_change.record(who, "edited", public=bool(season.entrants), edited=edited)
    await season_change.announce(Card())


async def move(season_change: SeasonChange, who: Member, channel_id: int, channel_gone: bool = False) -> int:
    """Running games that have nowhere to post get new threads there too. Gives how many."""
    season = season_change.season
    season_change.require_organiser(who)
    season.require_open()
    running = await seasons.running_tables(season_change.tx.sql, season)
    stranded = [
        season.fixture_at(table.id)
        for table in running
        if table.send_failure or (channel_gone and table.channel_id == season.fixture_at(table.id).thread)
    ]
    for fixture in stranded:
        fixture.thread, fixture.thread_asked, fixture.mover = None, False, who.id
    season.channel_id, season.card = channel_id, None
    await season_change.record(who, "moved")
    await season_change.announce(Card())
    return len(stranded)


def require_finishable(league: League) -> None:
    season = league.season
    season.require_open()
    if season.status == "signup":
        raise Refusal(
            msg("The season has not started. `/league seating` starts it, and `/league cancel` calls it off.")
        )
    if league.stage != "finish":
        if unplayed := sum(not league.done(fixture) for fixture in season.fixtures):
            raise Refusal(
                msg_plural(
                    "The season has {count} game to finish. `/league status` shows what it is waiting for.",
                    "The season has {count} games to finish. `/league status` shows what it is waiting for.",
                    unplayed,
                )
            )
        raise Refusal(msg("The season has more to seat. `/league status` shows what it is waiting for."))
    require_undisputed(season)


def require_undisputed(season: Season) -> None:
    if fixture := season.held_up_by:
        raise Refusal(
            msg("A dispute is open: {game}. `/league review` deals with it.", game=season.label(fixture))
        )


async def finish(season_change: SeasonChange, who: Member | None) -> None:
    if who:
        season_change.require_organiser(who)
    require_finishable(season_change)
    season_change.season.status, season_change.season.closes_at = "finished", None
    await season_change.record(who, "finished")
    await season_change.announce(Crowned())
    await season_change.announce(Card())


async def cancel(season_change: SeasonChange, who: Member) -> None:
    """Games that are over keep their results, and the rest end with none."""
    season, tx = season_change.season, season_change.tx
    season_change.require_organiser(who)
    season.require_open()
    for fixture in season.fixtures:
        if fixture.table is not None and not season_change.done(fixture):
            await results.save(tx.sql, await stop_game(tx, fixture.table, who))
    season.status, season.closes_at, season.draft = "cancelled", None, None
    season.send_failures.pop("threads", None)
    await season_change.record(who, "cancelled", public=True)
    await season_change.announce(Card())


async def require_cancellable(sql: Sql, who: Member, season_id: int) -> Heading:
    """It reads only the season's columns, so it works when the rest is damaged."""
    heading = next((one for one in await seasons.headings(sql, who.guild_id) if one.id == season_id), None)
    if heading is None:
        raise Refusal(NO_SEASON)
    require_organiser(who, (await people.load_server(sql, who.guild_id)).organiser_role)
    require_open(heading.status)
    return heading


async def call_off(club: Club, who: Member, season_id: int) -> None:
    """Cancel a season, even a damaged one. Its damaged save is kept as it is."""
    if await view_unless_damaged(club, season_id):
        async with changing(club, season_id, who) as season_change:
            await cancel(season_change, who)
        return
    async with club.transaction() as tx:
        await require_cancellable(tx.sql, who, season_id)
        await tx.meet(who)
        for table in await tables.open_tables_in(tx.sql, who.guild_id):
            if table.season == season_id:
                await results.save(tx.sql, await stop_game(tx, table.id, who))
        await seasons.cancel_damaged(tx.sql, season_id)
        await seasons.audit(tx.sql, season_id, Act(tx.now, who.id, "cancelled"))
