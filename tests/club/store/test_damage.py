"""Whichever row is damaged, games can be finished, people erased and servers deleted."""

import pytest

from club.delivery.notifications import Board
from club.people import decks
from club.people.inbox import Digests, inbox
from club.people.settings import changing_person, changing_server
from club.privacy.departures import KEPT_FOR, Departures
from club.privacy.erasure import erase
from club.privacy.export import export
from club.store import backups
from club.store.decks import SavedDeck
from club.tables import seats, votes
from club.tables.records import record_of
from engine.errors import DamagedSave, Refusal
from tests.club.leagues.society import ORGANISER, Society, player
from tests.club.privacy.test_privacy import DECK, TRACES, ZED, dump, holding, run_due, season
from tests.club.world import ADA, BO

DOCUMENTS = [
    *(f"{name}.details" for name in ("people", "servers", "seasons", "results", "audit", "notices", "decks")),
    "outbox.mail",
    "log.note",
    "log.events",
]


async def spoil(world, document):
    name, column = document.split(".")
    kind = "BLOB" if column == "events" else "TEXT"
    cut = f"CAST(substr({column}, 1, length({column}) - 1) || x'ff' AS {kind})"
    async with world.club.transaction() as tx:
        query = f"UPDATE {name} SET {column} = {cut} WHERE {column} IS NOT NULL RETURNING 1"
        assert await tx.sql.rows(query)


@pytest.mark.parametrize("document", DOCUMENTS)
async def test_damaged_rows_stop_no_game_erasure_or_deletion(world, document):
    club = world.club
    _, league = await season(world, 3, table=2, rounds=1)
    over, running = league.season.fixtures
    async with changing_person(club, ZED.id) as person:
        person.ping = "silent"
    async with changing_server(club, ZED) as server:
        server.keep_pictures = True
    await decks.save_deck(club, ZED.id, SavedDeck("Mine", DECK), replace=False)
    first, second = await world.start(ZED, ADA, channel=5)
    await world.play(first, "draw")
    for table_id in (over.table, world.id):
        async with club.change(table_id) as change:
            change.send(Board())
            if table_id == over.table:
                seats.resign(change, player(over.players[0]))

    await spoil(world, document)
    await world.play(second, "draw")
    assert (await world.table()).entries_posted == (await world.table()).entries
    assert "drew" in await world.log() and await inbox(club, ADA.id)
    await world.do(seats.resign, first)
    async with club.change(running.table) as change:
        seats.resign(change, player(running.players[0]))
    assert [(await club.table(each)).status for each in (world.id, running.table)] == ["finished"] * 2

    assert await export(club, ZED)
    await erase(club, ZED.id)
    assert holding(world, *TRACES) == set()

    departures = Departures(club)
    await departures.close()  # the test moves the clock, so it does the attending
    departures.removed_from(1)
    for _ in range(2):
        await run_due(departures, world)
        world.now += KEPT_FOR
    assert {name for name, rows in dump(world).items() if rows} == {"sqlite_sequence", "outages"}


async def test_a_damaged_season_says_so_and_keeps_its_decks_secret(world):
    society, league = await season(world, 1, game="ethos", table=2, rounds=2)
    fixture = league.season.fixtures[0]
    await society.finish(fixture)
    assert not list(backups.damaged_seasons(world.path))
    await spoil(world, "seasons.details")
    assert list(backups.damaged_seasons(world.path)) == [(society.id, league.season.name)]
    with pytest.raises(Refusal, match="damaged"):
        await society.league()
    with pytest.raises(Refusal, match="withheld"):
        await record_of(world.club, fixture.table)


async def test_damaged_settings_are_logged_once_and_hold_up_nobody_elses_digest(world, caplog):
    async def send(user, waiting):
        return True

    for who in (ADA, BO):
        async with changing_person(world.club, who.id) as person:
            person.dm, person.digest_at = "digest", world.now
        if who is ADA:
            await spoil(world, "people.details")
    digests = Digests(world.club, send)
    for _ in range(2):
        await digests._send_next("run")
    assert (await world.club.person(BO.id)).digest_at > world.now
    assert caplog.text.count("Person is damaged") == 1


@pytest.mark.parametrize("change", ["'$.id', 2", "'$.game', 'chess'"])
async def test_a_table_that_claims_another_id_or_no_game_is_ended_and_no_other_is(world, change):
    for channel in (1, 2):
        await world.start(ADA, BO, channel=channel)
    async with world.club.transaction() as tx:
        await tx.sql.run(f"UPDATE tables SET details = json_set(details, {change}) WHERE id = 1")
    world.id = 1
    with pytest.raises(DamagedSave):
        await world.do(votes.pause, ADA)
    assert await world.do(votes.end, ADA)
    assert [await world.club.table_in(channel) for channel in (1, 2)] == [None, 2]


@pytest.mark.parametrize("finished", [True, False])
async def test_an_amendment_at_an_unreadable_table_is_rated_and_goes_to_the_people_shown(world, finished):
    society = Society(world)
    league = await society.start(3, table=3, rounds=1, rated=True)
    (fixture,) = league.season.fixtures
    assert (await world.club.table(fixture.table)).players != fixture.players, "the table was turned"
    if finished:
        await society.finish(fixture)
    await spoil(world, "tables.details")
    shown = [seat.holders[0].user for seat in (await world.club.table(fixture.table)).seats]
    await society.rule(fixture, "amended", (1, 2, 3))
    ratings = await society.ratings()
    assert sorted(ratings, key=ratings.get, reverse=True) == shown


async def test_an_unreadable_table_remembers_its_substitute_and_its_referee(world):
    society = Society(world)
    (fixture,) = (await society.start(2, table=2, rounds=1)).season.fixtures
    async with world.club.transaction() as tx:
        change = await tx.open(fixture.table, ORGANISER)
        seats.offer(change, 1, None)
        seats.take_seat(change, ORGANISER, 1)
    await world.start(ADA, BO, channel=5)
    await world.do(votes.end, ZED)
    async with world.club.transaction() as tx:
        await tx.sql.run("UPDATE tables SET details = ''")
    with pytest.raises(Refusal, match="You played at that table"):
        await society.rule(fixture, "voided")
    await erase(world.club, ZED.id)
    assert holding(world, *TRACES) == set()
