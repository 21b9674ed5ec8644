"""Exporting and erasing a person, and what becomes of a server that removes the bot."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import msgspec
import pytest

from club.delivery.notifications import Board, Ping
from club.delivery.outbox import Sent
from club.delivery.retry import CannotPost
from club.leagues import disputes, organising, signup
from club.leagues.notices import Card
from club.people import decks
from club.people.person import Member
from club.people.settings import changing_server
from club.privacy import export as exporting
from club.privacy.departures import KEPT_FOR, Departures
from club.privacy.erasure import erase
from club.privacy.export import export
from club.privacy.redaction import NO_HISTORY, Redaction
from club.ratings.ladder import rate_from
from club.store import database, personal, results
from club.store.decks import SavedDeck
from club.store.documents import lenient_text
from club.tables import lobby, seats, votes
from club.tables.names import given_name
from club.tables.records import record_of
from club.tables.rematch import rematch
from club.tables.renaming import rename
from club.tables.runner import TableRunner
from club.tables.table import Posted
from club.timing.pace import DAY, PACES
from engine.ethos.rules.options import read_options
from engine.language import ENGLISH, LANGUAGES
from engine.players import Name
from engine.record import read_record
from tests.club.leagues.society import ORGANISER, Society, player
from tests.club.world import ADA, BO, CY, DAMAGE, DI, MANAGER
from tests.translations import translated

ZED = Member(812345678901234567, 1, Name("Zebedee", "zeb_account"), manager=True)
TRACES = (str(ZED.id), "Zebedee", "zeb_account", "Old nickname", "Reykjavik")
STARTER = next(iter(read_options({}).cardset.starters.values()))
DECK = msgspec.to_builtins(STARTER) | {"name": "Zebedee's own"}


def dump(world):
    with closing(sqlite3.connect(world.path)) as connection:
        connection.text_factory = lenient_text
        names = [
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def holding(world, *traces):
    """The database's tables, present or future, that hold any of these."""
    return {
        name for name, rows in dump(world).items() if any(t.lower() in repr(rows).lower() for t in traces)
    }


def bytes_left(world):
    raw = b"".join(file.read_bytes() for file in world.path.parent.iterdir())
    return [trace for trace in (*map(str.encode, TRACES), ZED.id.to_bytes(8)) if trace in raw]


async def open_lobby(world, host, channel, *others, game="ethnos"):
    async with world.club.transaction() as tx:
        world.id = (await lobby.open_lobby(tx, host, channel, game, {}, PACES["1d"])).table.id
    for other in others:
        await world.do(lobby.join, other)


async def invite(world, *guests):
    async with world.club.transaction() as tx:
        await tx.load_people(guest.id for guest in guests)
        lobby.invite(await tx.open(world.id, ADA), ADA, [guest.id for guest in guests])


async def season(world, others, **terms):
    society = Society(world)
    await society.create(0, **terms)
    await society.sign_up(range(101, 101 + others))
    await society.do(signup.join, ZED)
    if terms.get("game") == "ethos":
        async with society.season_change(ZED) as season_change:
            signup.register(season_change, ZED, DECK)
    return society, await society.publish()


async def finish(world, table_id):
    """Zed wins, if they are there."""
    async with world.club.change(table_id) as change:
        for user in sorted(change.table.players)[:-1]:
            seats.resign(change, player(user))


async def be_everywhere(world):
    club = world.club
    await world.set_hours(ZED, "Reykjavik", "22-7")
    await decks.save_deck(club, ZED.id, SavedDeck("Zebedee's own", DECK), replace=False)
    await open_lobby(world, ZED, 11, ADA)
    await open_lobby(world, ADA, 12, ZED, BO)
    await world.do(lobby.remove_person, ADA, ZED.id)
    await open_lobby(world, ADA, 13)
    await invite(world, ZED)
    await world.do(lobby.cancel, ADA)
    await world.start(ADA, BO, channel=14)
    await world.do(votes.end, ZED)
    await world.start(ZED, ADA, channel=15)
    await world.do(votes.replace, ZED, ZED.id, CY.id)
    await world.do(seats.take_seat, CY, 0)
    await world.do(votes.replace, CY, CY.id, ZED.id)
    await open_lobby(world, ZED, 16, ADA, game="ethos")
    await world.do(lobby.bring, ZED, DECK)
    await world.do(lobby.start, ZED)
    await world.do(votes.pause, ZED)
    async with club.change(world.id) as change:
        change.table.posted = Posted(16, 1, "**Old nickname** drew.")
        change.send(Ping(ZED.id, "turn"))
    await open_lobby(world, ADA, 17)
    await invite(world, ZED, BO)
    society, league = await season(world, 3, game="ethos", table=2, rounds=2)
    fixture = next(f for f in league.season.fixtures if ZED.id in f.players)
    await finish(world, fixture.table)
    async with society.season_change(ZED) as season_change:
        await disputes.flag(season_change, ZED, fixture.id, "I was in Reykjavik")
        await disputes.flag(season_change, player(101), fixture.id, f"ZEBEDEE cheated, ask <@{ZED.id}>")
    await organising.create(club, ZED, 2, None, league.season.terms)
    async with club.transaction() as tx:
        await tx.meet(Member(ZED.id, 2, Name("Zebedee elsewhere")))
    return society, fixture


@pytest.mark.parametrize("largest_rewrite", [database.LARGEST_REWRITE, 0])
async def test_erasure_leaves_no_trace_in_any_table_or_in_the_files(world, monkeypatch, largest_rewrite):
    monkeypatch.setattr(database, "LARGEST_REWRITE", largest_rewrite)
    monkeypatch.setattr(personal, "_PAGE", 3)
    society, fixture = await be_everywhere(world)
    with closing(sqlite3.connect(world.path)) as connection:
        query = "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name = 'user_id'"
        keyed_by_user = {name for (name,) in connection.execute(query)}
    # A new table of people fails here until be_everywhere puts Zed in it.
    in_json = {"tables", "outbox", "results", "seasons", "audit", "notices"}
    assert holding(world, *TRACES) >= keyed_by_user | in_json
    await erase(world.club, ZED.id)
    assert holding(world, *TRACES) == set()
    assert bytes_left(world) == []
    flags = (await society.league()).season.fixture(fixture.id).flags
    assert [flag.reason for flag in flags] == ["(erased)", "Former player cheated, ask Former player"]
    for table_id, *_ in dump(world)["tables"]:
        world.id = table_id
        await world.wait(0)
        table = await world.table()
        assert "Zebedee" not in await world.log()
        assert not table.open or all(user > 0 for user in (*table.players, *table.invited))
    assert (await world.club.table(1)).host == ADA.id


async def test_an_erasure_that_fails_changes_nothing(world, monkeypatch):
    await world.start(ZED, ADA)
    before = dump(world)
    monkeypatch.delattr(votes, "carry_unopposed")
    with pytest.raises(AttributeError):
        await erase(world.club, ZED.id)
    assert dump(world) == before


async def test_the_computer_plays_an_erased_seat_on_even_in_a_duel_and_is_never_pinged_or_asked(world):
    await world.start(ZED, ADA, pace="1d")
    await world.do(votes.pause, ZED)
    await erase(world.club, ZED.id)
    world.posts.clear()
    for _ in range(3):
        await world.wait(0)
        await world.play(ADA, "draw")
    assert (await world.log()).count("Computer for Former player") >= 3
    assert {delivery.seen.table.waiting.user for _, delivery in world.posts} == {ADA.id}
    assert {type(delivery.notification) for _, delivery in world.posts} == {Board}
    assert await world.do(votes.end, ADA)
    replay = read_record(await record_of(world.club, world.id))
    assert replay.players == ["Former player", "Ada"] and list(replay.play())
    async with world.club.transaction() as tx:
        await rematch(tx, world.id, ADA)
    assert (await world.club.table(world.id + 1)).invited == ()


async def test_a_vote_that_waited_only_for_the_erased_player_is_carried(world):
    await world.start(ZED, ADA)
    await world.do(votes.pause, ADA)
    await erase(world.club, ZED.id)
    assert (await world.table()).paused


@pytest.mark.parametrize("started", [True, False])
async def test_a_board_that_was_on_its_way_does_not_bring_an_erased_name_back(world, started):
    await (world.start(ZED, ADA) if started else open_lobby(world, ADA, 1, ZED))

    async def deliver(delivery):
        if ZED.id in delivery.seen.table.everyone:
            await erase(world.club, ZED.id)
            return Sent(delivery.seen.table.entries, Posted(1, 99, "**Zebedee** drew a card."))
        raise CannotPost("So no later board takes its place.", lasting=True)

    async with world.club.change(world.id) as change:
        change.send(Board())
    await TableRunner(world.club, deliver).run_due(world.id)
    assert (await world.table()).posted.message_id == 99 and holding(world, *TRACES) == set()


@pytest.mark.parametrize("how", DAMAGE)
async def test_a_damaged_game_does_not_stand_in_the_way_of_export_or_erasure(world, how):
    await season(world, 3, rounds=1)
    await world.start(ZED, ADA, channel=5)
    async with world.club.transaction() as tx:
        await tx.sql.run(f"UPDATE tables SET {how}")
    assert len((await exported(world))["games"]) == 2
    await erase(world.club, ZED.id)
    assert holding(world, *TRACES) == set()


async def test_a_season_is_played_to_its_end_after_an_erasure(world):
    society, _ = await season(world, 5, table=3, rounds=3, at_once=1)
    await erase(world.club, ZED.id)
    for _ in range(3):
        await society.play_round()
    league = await society.do(organising.finish, ORGANISER)
    assert [(league.name(row.user).shown, row.left) for row in league.standings()][5:] == [
        ("Former player", True)
    ]


async def test_final_standings_and_ratings_are_as_they_were_even_where_a_lot_decided(world):
    society, league = await season(world, 11, table=2, rounds=1, tie_breaks=())
    for fixture in league.season.fixtures:
        await finish(world, fixture.table)
    league = await society.do(organising.finish, ORGANISER)
    assert [row.ahead_on for row in league.standings()[:5]] == ["lot"] * 5
    ranks, ratings = [row.user for row in league.standings()], await society.ratings()
    await erase(world.club, ZED.id)
    async with world.club.transaction() as tx:
        await rate_from(tx.sql, await results.of_table(tx.sql, 1), 1)

    def known(user):
        return user if user > 0 else ZED.id

    assert [known(row.user) for row in (await society.league()).standings()] == ranks
    assert {known(user): rating for user, rating in (await society.ratings()).items()} == ratings


async def exported(world, who=ZED):
    (content,) = (await export(world.club, who)).values()
    return json.loads(content)


async def test_an_export_has_all_that_is_theirs_and_nothing_that_a_league_withholds(world):
    society, fixture = await be_everywhere(world)
    data = await exported(world)
    assert data["id"] == str(ZED.id) and data["settings"]["zone"] == "Atlantic/Reykjavik"
    assert len(data["names"]) == len(data["seasons"]) == 2 and data["decks"][0]["name"] == DECK["name"]
    assert "I was in Reykjavik" in str(data) and "cheated" not in str(data)
    games = {game["table"]: game for game in data["games"]}
    assert "hand" in games[6] and not {"hand", "board", "moves"} & set(games[5])  # a seat that they gave up
    won = games[fixture.table]
    assert won["place"] == 1 and won["rating"] > 1500 and not {"moves", "deck"} & set(won)
    await society.do(organising.cancel, ORGANISER)
    games = {game["table"]: game for game in (await exported(world))["games"]}
    assert games[fixture.table]["deck"]["name"] == DECK["name"] and "moves" in games[fixture.table]


async def test_an_export_of_a_running_game_is_the_same_whatever_the_seat_cannot_see(world):
    await world.start(ZED, ADA, BO)
    before, others = await exported(world), await exported(world, ADA)
    async with world.club.change(world.id) as change:
        hands = change.state.hands
        hands[1], hands[2] = hands[2], hands[1]
        change.table.seats[1].stopped = "A secret"
        change.position_changed()
    assert await exported(world) == before
    assert await exported(world, ADA) != others


async def test_an_export_too_large_for_discord_is_zipped(world, monkeypatch):
    plain = await export(world.club, ZED)
    monkeypatch.setattr(exporting, "LARGEST_PLAIN", 10)
    archive = ZipFile(BytesIO((await export(world.club, ZED))["ethnos-bot-data.json.zip"]))
    assert {name: archive.read(name) for name in archive.namelist()} == plain


async def run_due(departures, world):
    while (due := await departures.run_due(1)) is not None and due <= world.now:
        pass


@pytest.fixture
async def departures(world):
    departures = Departures(world.club)
    await departures.close()  # the tests move the clock, so they do the attending
    return departures


async def test_a_removed_servers_data_goes_after_thirty_days_and_no_other_does(
    world, departures, monkeypatch
):
    monkeypatch.setattr("club.store.departures._TABLES_AT_ONCE", 2)
    await world.start(Member(DI.id, 2, DI.name), computers=1, channel=99)
    elsewhere = dump(world)
    await be_everywhere(world)
    await decks.save_set(world.club, MANAGER, "Ours", 1, "A set's text")
    async with changing_server(world.club, MANAGER) as server:
        server.threads = True
    departures.removed_from(1)
    await run_due(departures, world)
    parked = dump(world)
    world.now += KEPT_FOR - 1
    await run_due(departures, world)
    assert dump(world) == parked
    world.now += 1
    await run_due(departures, world)
    left = dump(world)
    assert {name for name in left if left[name] != elsewhere[name]} == {
        "people",
        "decks",
        "names",
        "sqlite_sequence",
    }
    assert {guild for guild, *_ in left["names"]} == {2}


async def test_while_the_bot_is_out_nothing_is_sent_and_no_time_is_lost(world, departures):
    society, _ = await season(world, 3, rounds=1)
    await world.start(ADA, BO, pace="1d", channel=5)
    departures.removed_from(1)
    await run_due(departures, world)
    world.posts.clear()
    society.notices.clear()
    async with society.season_change(None) as season_change:
        await season_change.announce(Card())
    await society.league()
    await world.wait(29 * DAY)
    assert world.posts == society.notices == []
    departures.present_in(1)
    await run_due(departures, world)
    await world.wait(0)
    await society.league()
    table = await world.table()
    assert world.posts and society.notices and table.send_failure is None and table.waiting.used == 0
    world.now += 99 * DAY
    await run_due(departures, world)
    assert await world.table() == table


async def test_a_tables_typed_name_is_exported_and_goes_with_whoever_typed_it_or_is_in_it(world):
    typed = {1: (ZED, "Reykjavik nights"), 2: (ADA, "Beat zebedee"), 3: (ADA, "Friday club")}
    for channel, (who, name) in typed.items():
        await world.start(ADA, ZED, channel=channel)
        await world.do(rename, who, name)
    (file,) = (await export(world.club, ZED)).values()
    assert [game.get("named_by_you") for game in json.loads(file)["games"]] == [
        "Reykjavik nights",
        None,
        None,
    ]
    await erase(world.club, ZED.id)
    names = [(await world.club.table(table_id)).name for table_id in (1, 2, 3)]
    assert names == [given_name(1, ENGLISH), given_name(2, ENGLISH), "Friday club"] and not bytes_left(world)


def test_an_erased_board_is_summed_up_in_its_tables_language(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "de", translated("de", {NO_HISTORY.template: "Siehe `/game log`."}))
    table = {"language": "de", "posted": {"message_id": 1, "history": "Ada drew."}}
    assert Redaction(2**50, -1)(table)["posted"]["history"] == "Siehe `/game log`."
