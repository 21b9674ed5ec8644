"""Who is really there: checking in before the start, and sitting out those who vanish from a live Swiss."""

from club.leagues.league import SeasonChange
from club.leagues.notices import Card
from club.leagues.season import Season
from club.leagues.signup import places
from club.people.person import Member
from engine.errors import Refusal
from engine.messages import msg


async def open_check_in(season_change: SeasonChange, who: Member | None) -> None:
    season = season_change.season
    if who:
        season_change.require_organiser(who)
    season.require_open()
    if season.status != "signup":
        raise Refusal(msg("The season has started, so it is too late for a check-in."))
    if season.check_in:
        raise Refusal(
            msg("Check-in is already open. `/league seating` starts with those who have checked in.")
        )
    season.check_in = True
    season.revision += 1
    await season_change.record(who, "check-in")
    await season_change.ping([entrant.user for entrant in season.entrants], "check-in")
    await season_change.announce(Card())


def starters(season: Season) -> list[int]:
    """Who would be seated if the season started now. The waiting list fills in for anyone not checked in."""
    if not season.check_in:
        return [entrant.user for entrant in season.playing]
    return [e.user for e in (*season.playing, *season.waiting) if e.checked_in][: places(season)]


async def close_check_in(season_change: SeasonChange) -> None:
    season = season_change.season
    seated = set(starters(season))
    for entrant in season.entrants:
        entrant.status = (
            "playing" if entrant.user in seated else "waiting" if entrant.checked_in else "missing"
        )
    season.check_in = False
    await season_change.ping([e.user for e in season.entrants if e.status == "missing"], "unchecked")


def sits_out_absentees(season: Season) -> bool:
    return (
        season.terms.pace.kind == "live" and season.terms.format == "swiss" and not season.terms.first_edition
    )


async def sit_out_absentees(season_change: SeasonChange, number: int) -> None:
    """Whoever did not finish their game in that round is not seated again until they ask."""
    season = season_change.season
    if not sits_out_absentees(season) or season.in_playoffs or number != season.released:
        return
    outcomes = (season_change.outcome(fixture) for fixture in season.fixtures if fixture.round == number)
    gone = {placing.user for outcome in outcomes if outcome for placing in outcome.placings if placing.left}
    absentees = [entrant for entrant in season.playing if entrant.user in gone]
    if absentees and season_change.stage != "finish":
        for entrant in absentees:
            entrant.status = "missing"
        season.revision += 1
        await season_change.ping([entrant.user for entrant in absentees], "absent")
        await season_change.announce(Card())
