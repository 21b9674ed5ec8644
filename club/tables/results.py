"""What is kept of a game once it is over."""

from club.leagues.notices import Act, GameOver
from club.ratings.ladder import rate_from
from club.store import log, results, seasons
from club.tables.change import Change
from club.tables.climbing import level_beaten
from club.tables.log import events_of
from club.tables.outcome import Outcome, Placing, ranked
from club.tables.table import Table


async def game_over(change: Change) -> None:
    """Called in the transaction that finished or ended the game."""
    sql, table = change.sql, change.table
    if table.result is not None:
        outcome = await _played_out(change)
        await rate_from(sql, outcome, await results.save(sql, outcome))
    elif table.season is None or await results.of_table(sql, table.id):
        return
    else:
        # Stopped with /game end, and not by a ruling, which stores its own result.
        await results.save(sql, stopped(table, change.now))
    if table.season is not None and (season := await seasons.load(sql, table.season)):
        fixture = season.fixture_at(table.id).id
        await seasons.announce(sql, season.id, GameOver(fixture))
        if table.result is None:
            by = (await log.entries(sql, table.id, table.entries - 1))[-1].user
            await seasons.audit(sql, season.id, Act(change.now, by, "ended", fixture=fixture))


def stopped(table: Table, now: float) -> Outcome:
    """The result of a game that was not played out."""
    outcome = _outcome(table, now, [Placing(seat.holders[0].user, 1) for seat in table.seats])
    outcome.played_out, outcome.void = False, True
    return outcome


def _outcome(table: Table, now: float, placings: list[Placing]) -> Outcome:
    return Outcome(
        table=table.id,
        guild_id=table.guild_id,
        game=table.game,
        season=table.season,
        at=now,
        rated=table.rated,
        placings=placings,
    )


async def _played_out(change: Change) -> Outcome:
    table, game, result = change.table, change.game, change.table.result
    assert result is not None
    season = None if table.season is None else await seasons.load(change.sql, table.season)
    dropped = {entrant.user for entrant in season.entrants if entrant.status == "left"} if season else set()
    entries, view = await log.entries(change.sql, table.id), game.view(change.state, None)
    events = [event for entry in entries if not entry.undone for event in events_of(game, entry)]
    favourites = game.favourites(view, events)
    placings = []
    for number, seat in enumerate(table.seats):
        user, place = seat.holders[0].user if seat.holders else None, result.places[number]
        # Or a losing seat could be handed on, or left to the computer, at no cost.
        left = seat.user != user or seat.caretaken or user in dropped
        substitute = seat.user if seat.user != user and not seat.caretaken else None
        played = {} if left else dict(favourites[number])
        placings.append(
            Placing(
                user, place, result.scores[number], left, substitute, place, played, number in table.resigned
            )
        )
    places = ranked([(placing.left, 0 if placing.left else placing.place) for placing in placings])
    for placing, place in zip(placings, places, strict=True):
        placing.place = place
    if (level := level_beaten(table, entries)) and game.coach.is_standard(view):
        placings[result.places.index(1)].beat = level
    outcome = _outcome(table, change.now, placings)
    # With nobody left to finish it, they would all share first place.
    outcome.void = bool(season and not season.terms.first_edition and all(p.left for p in placings))
    return outcome
