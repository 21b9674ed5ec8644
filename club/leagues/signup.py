"""Joining a season, waiting for a place in it, and leaving it."""

from typing import Any

from club.leagues.league import SeasonChange
from club.leagues.notices import Card, Deed
from club.leagues.season import Entrant, Season
from club.leagues.terms import MOST_IN_ROUND_ROBIN, MOST_PLAYERS
from club.people.person import Member
from club.store import seasons, tables
from club.tables import seats, votes
from club.tables.change import Change
from club.tables.table import Offer, Table
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import Mention, msg


def places(season: Season) -> int:
    terms = season.terms
    most = MOST_IN_ROUND_ROBIN * terms.divisions if terms.format == "round robin" else MOST_PLAYERS
    return min(terms.capacity, most)


def has_room(season: Season) -> bool:
    """Whether someone who joined now would play."""
    return (season.status == "signup" or season.takes_latecomers) and len(season.playing) < places(season)


async def join(season_change: SeasonChange, who: Member) -> Entrant:
    """Take a place, or wait for one. It also checks a player in, and brings back one who was missing."""
    season = season_change.season
    season.require_open()
    entrant = season.entrant(who.id)
    if entrant and season.check_in and not entrant.checked_in:
        season.revision += 1
    elif entrant and entrant.status != "missing":
        refusals = {
            "playing": msg("You are already checked in.")
            if season.check_in
            else msg("You are already signed up."),
            "waiting": msg("You are already on the waiting list."),
            "left": msg("You have left this season, and cannot come back to it."),
        }
        raise Refusal(refusals[entrant.status])
    else:
        if who.id in season.removed:
            raise Refusal(msg("An organiser removed you from this season."))
        if entrant is None and season.sign_up_closed and season.status == "signup":
            raise Refusal(msg("Sign-up has closed. An organiser can still put you in, with `/league add`."))
        entrant = _admit(season, who.id, late=entrant is None and season.sign_up_closed)
        if entrant.status == "playing" and season.status == "running":
            deed: Deed = "admitted" if season.rounds_to_seat else "returned"
            await season_change.record(None, deed, public=True, user=who.id)
    entrant.checked_in = season.check_in
    await season_change.announce(Card())
    return entrant


async def add(season_change: SeasonChange, who: Member, player: Member) -> Entrant:
    """An organiser signs someone up, even after sign-up has closed."""
    season = season_change.season
    season_change.require_organiser(who)
    season.require_open()
    if (entrant := season.entrant(player.id)) and entrant.status == "left":
        raise Refusal(
            msg("{player} has left this season, and cannot come back to it.", player=Mention(player.id))
        )
    if entrant and entrant.status != "missing" and (entrant.checked_in or not season.check_in):
        raise Refusal(
            msg("{player} is already in this season, or on its waiting list.", player=Mention(player.id))
        )
    if entrant is None or entrant.status == "missing":
        entrant = _admit(season, player.id)
    entrant.checked_in, season.revision = season.check_in, season.revision + 1
    season.removed = tuple(user for user in season.removed if user != player.id)
    await season_change.tx.meet(player)
    await season_change.record(who, "added", public=True, user=player.id)
    await season_change.announce(Card())
    return entrant


def _admit(season: Season, user: int, late: bool = False) -> Entrant:
    """Someone who is `late` has missed the closing date, and can only wait."""
    entrant = season.entrant(user)
    returning = season.seated(user)
    to_come = season.rounds_to_seat or season.terms.final or season.terms.cut
    if returning and (season.in_playoffs or season.overran or not to_come):
        raise Refusal(msg("The last rounds are already seated, so there is none to come back to."))
    room = returning or (has_room(season) and not late)
    if not room and season.status == "running" and not season.takes_substitutes:
        raise Refusal(msg("That season has started, and its format takes no substitutes."))
    if not room and len(season.waiting) >= MOST_PLAYERS:
        raise Refusal(msg("The season and its waiting list are both full."))
    if entrant is None:
        season.entrants.append(entrant := Entrant(user))
    entrant.status = "playing" if room else "waiting"
    season.revision += room or season.check_in
    if season.status == "running" and not returning:
        entrant.division = season.terms.divisions
    return entrant


async def fill_places(season_change: SeasonChange) -> None:
    """Before the start, a free place goes to whoever has waited longest."""
    season = season_change.season
    for entrant in season.waiting[: max(0, places(season) - len(season.playing))]:
        entrant.status = "playing"
        await season_change.record(None, "called", public=True, user=entrant.user)


def require_entered(season: Season, user: int, who: Member) -> Entrant:
    season.require_open()
    entrant = season.entrant(user)
    if entrant is None or entrant.status == "left":
        if user == who.id:
            raise Refusal(msg("You are not in this season."))
        raise Refusal(msg("{player} is not in this season.", player=Mention(user)))
    return entrant


def register(season_change: SeasonChange, who: Member, chosen_deck: Any) -> None:
    """Choose what to play the season with. The season keeps its own copy."""
    season = season_change.season
    entrant = require_entered(season, who.id, who)
    if season.deck_locked(entrant):
        raise Refusal(msg("Decks were locked when the season started."))
    GAMES[season.terms.game].check_options({**season_change.options, "seats": [chosen_deck]})
    entrant.chosen_deck = chosen_deck


def is_committed(season: Season, entrant: Entrant) -> bool:
    """Whether leaving is for good, and costs them games."""
    return season.status == "running" and (entrant.status == "playing" or season.seated(entrant.user))


async def leave(season_change: SeasonChange, who: Member, user: int, confirmed: bool = True) -> None:
    """Take someone out of the season: oneself, or for an organiser, anyone."""
    season = season_change.season
    if user != who.id:
        season_change.require_organiser(who)
    entrant = require_entered(season, user, who)
    dropping = is_committed(season, entrant)
    if dropping and not confirmed:
        raise Refusal(
            msg("The season has just started, so leaving now costs its games. Ask again to confirm.")
        )
    if user != who.id:
        _require_no_rival(await _running_tables_of(season_change, user), who, user)
    if dropping or user != who.id:
        await season_change.record(who, "left" if user == who.id else "removed", public=dropping, user=user)
    season.revision += entrant.status == "playing"
    if dropping:
        await _drop_out(season_change, entrant)
    else:
        season.entrants.remove(entrant)
        season.removed += (user,) * (user != who.id)
    if season.status == "signup":
        await fill_places(season_change)
    await season_change.announce(Card())


def _require_no_rival(running: list[Table], who: Member, user: int) -> None:
    """Dropping one's own opponent would win places, or a whole duel."""
    absent = any(seat.caretaken and seat.user == user for table in running for seat in table.seats)
    if not absent and any(who.id in table.everyone for table in running):
        raise Refusal(
            msg(
                "You are playing a game against {player}, so another organiser must drop them. "
                "You can do it once the computer is looking after a seat of theirs.",
                player=Mention(user),
            )
        )


async def _drop_out(season_change: SeasonChange, leaver: Entrant) -> None:
    season, tx = season_change.season, season_change.tx
    leaver.status = "left"
    opened = [await tx.open(table.id) for table in await _running_tables_of(season_change, leaver.user)]
    opened = [change for change in opened if not seats.damaged(change)]  # those wait for a ruling
    # A duel that one side has left is decided, so nobody is asked to play it out.
    running = [change for change in opened if len(change.table.seats) > 2]
    unstarted = [f for f in season.fixtures if leaver.user in f.players and season.unplayed(f)]
    wanted = running or season.rounds_to_seat or any(not fixture.playoff for fixture in unstarted)
    heir = next(iter(season.waiting), None) if wanted and season.takes_substitutes else None
    unfinished = (f for f in season.fixtures if leaver.user in f.players and not season_change.done(f))
    if season.terms.format == "round robin" and not season.takes_substitutes:
        season.annulled += (leaver.user,) if any(not (f.playoff or f.bye) for f in unfinished) else ()
    if heir:
        heir.status, heir.substitute, heir.division = "playing", True, leaver.division
        season.lock(heir)
        await tx.load_people([heir.user])
        await season_change.record(None, "called", public=True, user=heir.user)
    for change in opened:
        await _vacate(season_change, change, leaver.user, heir.user if heir and change in running else None)
    for fixture in unstarted:
        fixture.report = None
        if heir and not fixture.playoff:
            fixture.players[fixture.players.index(leaver.user)] = heir.user
            continue
        fixture.players.remove(leaver.user)
        if not fixture.players:
            season.fixtures.remove(fixture)
        # In a round robin each opponent gets a bye instead, as any other pairing would be a repeat.
        season.reseat |= season.terms.format != "round robin" and not (fixture.playoff or fixture.replay)


async def _running_tables_of(season_change: SeasonChange, user: int) -> list[Table]:
    own = await tables.open_tables_of(season_change.tx.sql, user)
    return [table for table in own if table.season == season_change.season.id]


async def _vacate(season_change: SeasonChange, change: Change, leaver: int, heir: int | None) -> None:
    seat, guild_id = change.table.require_seat(leaver), season_change.season.guild_id
    if heir is None or heir in change.table.everyone:
        seats.resign(change, Member(leaver, guild_id, season_change.name(leaver)))
    else:
        change.table.seats[seat].offer = Offer(heir)
        seats.take_seat(change, Member(heir, guild_id, season_change.name(heir)), seat)
        # They were called, and may be asleep: their quiet hours still hold.
        change.table.seats[seat].last_active = 0
        if (waiting := change.table.waiting) and waiting.user == heir:
            waiting.ping = bool(change.notify([heir], "turn", waiting.number))
    await votes.carry_unopposed(change)


async def require_may_substitute(change: Change, who: Member) -> None:
    """Someone with a stake in the standings could play a seat to suit themselves."""
    table = change.table
    season = None if table.season is None else await seasons.load(change.sql, table.season)
    entrant = season.entrant(who.id) if season else None
    if entrant and entrant.status == "left":
        raise Refusal(msg("You have left this season, so you cannot take a seat in it."))
    if entrant and entrant.status != "waiting" and who.id not in table.everyone:
        raise Refusal(
            msg("You are playing in this season, so you cannot take over another player's seat in it.")
        )
