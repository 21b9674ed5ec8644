"""A season as files, for a spreadsheet or another program."""

import csv
import json
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from io import StringIO
from typing import Any

import msgspec

from club.leagues.honours import substitutes
from club.leagues.league import League
from club.leagues.season import Fixture
from club.leagues.standings import annulled, bye_for
from engine.language import ENGLISH

FORMAT = 1  # of season.json; docs/api.md says which of its keys are promised

_STANDINGS = "division rank name account points games wins byes opponents share final ahead_on left move"
_GAMES = "round division table final replay status seat name account place score points left stage leg"


def files(league: League) -> dict[str, bytes]:
    """By file name."""
    league, season = replace(league, lang=ENGLISH), league.season
    standings = [row for n in range(1, season.terms.divisions + 1) for row in _standings(league, n)]
    games = [_game(league, fixture) for fixture in sorted(season.fixtures, key=lambda fixture: fixture.round)]
    seats = ({**game, **player} for game in games for player in game["players"])
    whole = {
        "format": FORMAT,
        "name": season.name,
        "status": season.status,
        "terms": msgspec.to_builtins(season.terms),
        "standings": standings,
        "games": games,
        "substitutes": [
            {**_person(league, user), "games": count} for user, count in substitutes(league.outcomes.values())
        ],
    }
    return {
        "standings.csv": _csv(_STANDINGS.split(), standings),
        "games.csv": _csv(_GAMES.split(), seats),
        "season.json": json.dumps(whole, ensure_ascii=False, indent=1).encode(),
    }


def _number(exact: Fraction) -> float:
    return int(exact) if exact.denominator == 1 else round(float(exact), 4)


def _person(league: League, user: int) -> dict[str, str]:
    # An id is text, as it has more digits than JavaScript or a spreadsheet keeps.
    return {"id": str(user), "name": league.name(user).shown, "account": league.name(user).account}


def _standings(league: League, division: int) -> list[dict[str, Any]]:
    decks = {} if league.season.open else {e.user: e.chosen_deck for e in league.season.entrants}
    return [
        {
            "division": division,
            "rank": rank,
            **_person(league, row.user),
            "points": _number(row.points),
            "games": row.games,
            "wins": row.wins,
            "byes": row.byes,
            "opponents": _number(row.opponents),
            "share": _number(row.share),
            "final": row.final,
            "ahead_on": row.ahead_on,
            "left": row.left,
            "move": row.move,
            **({"deck": decks[row.user]} if decks.get(row.user) else {}),
        }
        for rank, row in enumerate(league.standings(division), 1)
    ]


def _game(league: League, fixture: Fixture) -> dict[str, Any]:
    season, outcome = league.season, league.outcome(fixture)
    players: list[dict[str, Any]] = []
    for seat, user in enumerate(fixture.players, 1):
        players.append({"seat": seat, **_person(league, user)})
        if outcome and not outcome.void and (at := outcome.seat_of(user)) is not None:
            unscored = not season.scores(fixture) or annulled(season, fixture)
            points = Fraction() if unscored else season.terms.earned(outcome.places)[at]
            own = outcome.placings[at]
            players[-1] |= {"place": outcome.places[at], "score": own.score, "points": _number(points)}
            players[-1]["left"] = own.left
        if bye_for(season, fixture) == user and season.scores(fixture):
            players[-1]["points"] = season.terms.points[0]
    if outcome:
        status = "void" if outcome.void else "amended" if outcome.amended else "finished"
    else:
        status = "bye" if fixture.bye else "running" if season.started(fixture) else "scheduled"
    where = {"round": fixture.round, "division": fixture.division, "table": fixture.number}
    kind = {"final": fixture.final, "replay": fixture.replay, "stage": fixture.stage, "leg": fixture.leg}
    return {**where, **kind, "status": status, "players": players}


def _csv(columns: list[str], rows: Iterable[Mapping[str, Any]]) -> bytes:
    file = StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows([cell(row.get(column)) for column in columns] for row in rows)
    # Without the byte order mark, Excel garbles any name that is not ASCII.
    return file.getvalue().encode("utf-8-sig")


def cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return value
    text = "".join(letter if letter.isprintable() else " " for letter in value)
    return f"'{text}" if unicodedata.normalize("NFKC", text).lstrip()[:1] in set("=+-@") else text
