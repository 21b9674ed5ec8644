"""A person's data as a file. It shows them nothing that the bot would otherwise keep from them."""

import asyncio
import json
from contextlib import suppress
from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from club.club import Club
from club.leagues.league import load_league
from club.leagues.notices import Act
from club.people.person import Member
from club.store import decks, log, people, personal, results, seasons, tables
from club.store.database import Sql
from club.tables.records import require_released
from club.tables.table import Table
from engine.errors import DamagedSave, Refusal

FORMAT = 1  # docs/api.md says which keys are promised
LARGEST_PLAIN = 8_000_000  # bytes; Discord takes 10 MiB
_FILE = "ethnos-bot-data.json"


async def export(club: Club, who: Member) -> dict[str, bytes]:
    """One file, by name, for every server. Ids are text, as they have more digits than JavaScript keeps."""
    user = who.id
    async with club.database.read() as sql:
        person = (await people.load_people(sql, [user]))[user]
        names = await personal.names_of(sql, user)
        season_ids = await seasons.undamaged(sql, await personal.seasons_naming(sql, user))
        data = {
            "format": FORMAT,
            "id": str(user),
            "exported": _time(club.now()),
            "settings": msgspec.structs.asdict(person)
            | {"id": str(user), "away": [[_time(start), _time(end)] for start, end in person.away]},
            "names": [{"server": str(server), **name._asdict()} for server, name in names.items()],
            "decks": msgspec.to_builtins(await decks.decks_of(sql, user)),
            "seasons": [await _season(sql, each, user) for each in season_ids],
        }
    data["games"] = [
        await _game(club, each, who) for each in await personal.tables_naming(club.database, user)
    ]
    return await asyncio.to_thread(_file, data)


def _time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def _file(data: dict[str, Any]) -> dict[str, bytes]:
    content = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) <= LARGEST_PLAIN:
        return {_FILE: content}
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_FILE, content)
    return {f"{_FILE}.zip": packed.getvalue()}


async def _season(sql: Sql, season_id: int, user: int) -> dict[str, Any]:
    league = await load_league(sql, season_id)
    season = league.season
    found: dict[str, Any] = {"name": season.name, "server": str(season.guild_id), "status": season.status}
    if entrant := season.entrant(user):
        found["entry"] = {"status": entrant.status, "division": entrant.division, "deck": entrant.chosen_deck}
        found["entry"]["checked_in"] = entrant.checked_in
        found["unconfirmed_results"] = [
            {
                "game": str(season.label(fixture)),
                "place": report.places[seat],
                "score": report.scores[seat] if report.scores else None,
            }
            for fixture in season.fixtures
            if (report := fixture.report)
            for seat, player in enumerate(fixture.players)
            if player == user
        ]
        for rank, row in enumerate(league.standings(entrant.division) if season.fixtures else (), 1):
            if row.user == user:
                found["entry"] |= {"rank": rank, "points": float(row.points)}
    # Other people's reasons are for the organisers.
    found["acts"] = [
        {"at": _time(act.at), "deed": act.deed, **({"by_you": True, "reason": _reason(act)} if own else {})}
        for act in await seasons.audit_log(sql, season_id)
        if (own := act.by == user) or user in (act.user, act.other)
    ]
    return found


def _reason(act: Act) -> str:
    return ", ".join(map(str, act.changes)) if act.edited else act.reason


async def _game(club: Club, table_id: int, who: Member) -> dict[str, Any]:
    async with club.database.read() as sql:
        table = await tables.load_table(sql, table_id)
        if table is None:
            return {"table": table_id, "status": "deleted"}
        found = await _history(sql, table, who.id)
    if table.open and who.id in table.players:
        with suppress(DamagedSave):
            seen = await club.view_table(table_id, msgspec.structs.replace(who, guild_id=table.guild_id))
            if seat := seen.own:
                found |= {"deck": seat.chosen_deck, "orders": seat.orders}
                if seen.view is not None:
                    found["hand"] = seen.presenter.hand_text(seen.view)
                    found["board"] = seen.presenter.table_text(seen.view, seen.names)
    return found


async def _history(sql: Sql, table: Table, user: int) -> dict[str, Any]:
    held = [at for at, seat in enumerate(table.seats) if any(one.user == user for one in seat.holders)]
    found: dict[str, Any] = {
        "table": table.id,
        "game": table.game,
        "server": str(table.guild_id),
        "channel": str(table.channel_id),
        "status": table.status,
        "seat": held[0] + 1 if held else None,  # none if they were only invited, or refereed
    }
    if table.typed_name and table.typed_name.by == user:
        found["named_by_you"] = table.typed_name.text
    if held and (seat := table.seats[held[0]]).here_at and seat.holders[0].user == user:
        found["last_tap_in_lobby"] = _time(seat.here_at)
    if table.ended_at is None or not held:
        return found
    found["ended"] = _time(table.ended_at)
    if (outcome := await results.of_table(sql, table.id)) and not outcome.void:
        found |= {"place": outcome.places[held[0]], "score": outcome.placings[held[0]].score}
        if (placing := outcome.placings[held[0]]).beat:
            found["computer_level_beaten"] = placing.beat
    if table.hinted:
        found["had_a_hint"] = True
    if skill := await personal.rating_after(sql, user, table.id):
        found["rating"] = skill.rating
    try:
        await require_released(sql, table)
    except Refusal:
        return found | {"withheld": "The moves and deck, until the season ends."}
    seat = table.seats[held[0]]
    found["deck"] = seat.chosen_deck if seat.holders[0].user == user else None
    found["moves"] = [
        f"{_time(entry.at)} {entry.move or f'({entry.note and entry.note.kind})'}"
        for entry in await log.entries(sql, table.id)
        if entry.user == user and not entry.undone
    ]
    return found
