"""Each database here was written by a release of the bot, and every later one must carry on with it."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import msgspec
import pytest

from club.finding.lobby_times import warning_at
from club.leagues import disputes, export
from club.leagues.league import view_league
from club.leagues.terms import TIME_TO_DISPUTE
from club.people import decks
from club.privacy.departures import Departures
from club.privacy.export import export as export_person
from club.ratings.profiles import leaderboard
from club.store import backups, log
from club.tables import lobby, votes
from club.tables.records import record_of
from club.tables.substitutes import accept_offer
from club.tables.undo import undo
from cogs.core.log_text import log_lines
from engine.ethos.cards.cardset import built_in, read_cardset
from engine.ethos.cards.model import Deck
from engine.ethos.decks.legality import deck_problems, spread
from engine.game import Saved
from engine.games import GAMES
from engine.language import ENGLISH
from engine.record import read_record
from tests.club.leagues.society import Society
from tests.club.world import World
from tests.saves.formats import DOCUMENTS
from tests.saves.players import BY_ID, PEOPLE, easily, play_on

SAVES = sorted(Path(__file__).parent.glob("*.sqlite"))
FIRST, SECOND, THIRD, FOURTH, SUBSTITUTE, _ = PEOPLE


@pytest.fixture(params=SAVES, ids=lambda path: path.stem)
def save(request):
    return request.param


@pytest.fixture
async def world(save, tmp_path):
    world = World(Path(shutil.copy(save, tmp_path / "bot.db")))
    world.now = rows(save, "SELECT max(at) FROM log")[0][0] + 3600
    await world.boot()
    yield world
    await world.close()


def rows(path, query):
    """A save is opened as immutable, so that no test can alter it."""
    mode = "ro&immutable=1" if path in SAVES else "ro"
    with closing(sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)) as connection:
        return connection.execute(query).fetchall()


def values(path, query):
    found = [value for (value,) in rows(path, query)]
    assert found, query
    return found


def tables(world, where="1"):
    return values(world.path, f"SELECT id FROM tables WHERE {where} ORDER BY id")


def lost(stored, read, path=""):
    """Where the stored JSON has something that what was read from it has not. Decoding skips unknown keys."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return [at for key, part in stored.items() for at in lost(part, read.get(key, ...), f"{path}.{key}")]
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        return [at for pair in zip(stored, read, strict=True) for at in lost(*pair, f"{path}[]")]
    return [] if stored == read else [path]


def assert_whole(stored, read):
    again = read if isinstance(read, bytes) else msgspec.json.encode(read)
    assert lost(json.loads(stored), json.loads(again)) == []


async def finish(world, table_id):
    await play_on(world, table_id, partial(easily, Random(0)))
    assert (await world.table()).status == "finished"


def season_called(world, name):
    society = Society(world)
    (society.id,) = values(world.path, f"SELECT id FROM seasons WHERE name = '{name}'")
    return society


def test_there_is_a_save():
    assert SAVES


async def test_opening_loses_no_row(save, world):
    for name in values(save, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        query = f"SELECT count(*) FROM {name}"
        if name == "servers":  # one that has games gains a row, for its language
            query += (
                f" WHERE guild_id IN ({', '.join(map(str, values(save, 'SELECT guild_id FROM servers')))})"
            )
        assert values(world.path, query) == values(save, query) != [0], name
    assert backups.check(world.path).running == len(tables(world, "status = 'running'"))


async def test_a_server_that_already_has_games_stays_in_english_until_it_chooses(tmp_path):
    world = World(Path(shutil.copy(Path(__file__).with_name("schema-4.sqlite"), tmp_path / "bot.db")))
    await world.boot()
    for guild_id in values(world.path, "SELECT DISTINCT guild_id FROM tables"):
        assert (await world.club.server(guild_id)).language == "en"
    assert (await world.club.server(404)).language is None
    await world.close()


async def test_every_document_is_read_with_nothing_dropped(world):
    for column, (_, kind) in DOCUMENTS.items():
        table = column.partition(".")[0]
        for stored in values(world.path, f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL"):
            assert_whole(stored, msgspec.json.decode(stored, type=kind))


async def test_every_column_of_documents_has_its_format_frozen(world):
    query = "SELECT m.name || '.' || c.name FROM sqlite_master m, pragma_table_info(m.name) c"
    assert set(values(world.path, f"{query} WHERE c.name = 'details'")) <= set(DOCUMENTS)


async def test_every_snapshot_kit_and_event_is_read_with_nothing_dropped(world):
    game = "json_extract(details, '$.game')"
    states = "SELECT id, state FROM tables UNION ALL SELECT table_id, state FROM undo_states"
    query = (
        f"SELECT {game}, s.state, content FROM ({states}) s JOIN tables USING (id) JOIN kits ON kit = hash"
    )
    for name, state, rule_data in rows(world.path, query):
        again = GAMES[name].dump(GAMES[name].load(Saved(state, rule_data)))
        assert_whole(state, again.state)
        assert_whole(rule_data, again.rule_data)
    query = f"SELECT {game}, events FROM log JOIN tables ON id = table_id WHERE events IS NOT NULL"
    for name, events in rows(world.path, query):
        assert_whole(events, GAMES[name].load_events(events))


async def test_every_table_is_shown_and_its_whole_log_is_told(world):
    for table_id in tables(world):
        seen = await world.club.view_table(table_id)
        told = await world.club.history(seen)
        assert not seen.table.salvaged
        assert len(told) == seen.table.entries
        if seen.view:
            assert "The game begins" in log_lines(seen, told)[0]
            assert seen.names[0].shown in seen.presenter.table_text(seen.view, seen.names)
        else:
            assert seen.presenter.options_text(seen.options)


async def test_every_game_that_is_over_gives_a_record_that_replays_to_its_result(world):
    for table_id in tables(world, "status IN ('finished', 'ended')"):
        replay = read_record(await record_of(world.club, table_id))
        assert list(replay.play())
        assert replay.seed_hash
        assert replay.game.result(replay.state) == (await world.club.table(table_id)).result


async def test_settings_and_ratings_are_as_they_were_left(save, world):
    first, fourth = [await world.club.person(who.id) for who in (FIRST, FOURTH)]
    assert (first.zone, first.quiet, first.ping, first.dm) == ("Europe/London", (1380, 480), "mention", "off")
    assert (fourth.ping, fourth.dm, fourth.text_mode) == ("silent", "digest", True)
    server = await world.club.server(1)
    assert (server.pace, server.threads, server.organiser_role) == ("1d", True, 77)
    for name, game in GAMES.items():
        game.check_options(server.options.get(name, {}))
    for name in ("ethnos", "ethos"):
        rated = rows(save, f"SELECT user_id, games FROM latest_ratings WHERE game = '{name}'")
        shown = await leaderboard(world.club, 1, name, ENGLISH)
        assert {user: each.games for user, each in shown.items()} == dict(rated) != {}
    assert b"My deck" in b"".join((await export_person(world.club, FIRST)).values())


async def test_a_saved_card_set_still_reads_and_saved_decks_are_still_legal(world):
    (saved,) = await decks.sets_of(world.club, 1)
    (text,) = values(world.path, "SELECT content FROM card_set_texts")
    cardset = read_cardset(text)
    assert (cardset.name, len(cardset.cards), saved.default) == (saved.name, saved.cards, True)
    for who, cards in ((FIRST, built_in()), (THIRD, cardset)):
        (deck,) = await decks.decks_of(world.club, who.id)
        assert deck_problems(msgspec.convert(deck.cards, Deck), cards) == []


async def test_every_lobby_starts_with_what_was_brought_to_it(world):
    departures = Departures(world.club)
    await departures.run_due(2)  # its server has invited the bot back
    await departures.close()
    for table_id in tables(world, "status = 'lobby'"):
        world.id = table_id
        async with world.club.change(world.id) as change:
            lobby.deal(change)
            for number, seat in enumerate(change.table.seats):
                if isinstance(seat.chosen_deck, str):
                    assert change.state.dealt[number].starter == seat.chosen_deck
                elif seat.chosen_deck:
                    assert sorted(change.state.dealt[number].index) == list(spread(seat.chosen_deck["index"]))
        await world.wait(0)
        table = await world.table()
        assert (table.status, table.send_failure) == ("running", None)


async def test_every_lobby_wakes_in_time_to_warn_its_host(world):
    for table_id in tables(world, "status = 'lobby'"):
        async with world.club.change(table_id) as change:
            assert change.table.wake_at <= warning_at(change.table, change.people, change.outages)


async def test_the_waiting_outbox_is_delivered(world):
    for table_id in values(world.path, "SELECT DISTINCT table_id FROM outbox"):
        world.id = table_id
        async with world.club.change(world.id) as change:
            change.retry_now()
            if change.table.status == "lobby":  # its guests have sat down, which would drop their invitation
                change.table.invited = (FIRST.id,)
        await world.wait(0)
    sent = {type(delivery.notification).__name__ for _, delivery in world.posts}
    assert sent >= {"Board", "Standings", "Invitation", "Ballot", "Vacancy", "Ping"}


async def test_a_paused_game_keeps_its_vote_its_offer_and_its_move_to_take_back(world):
    (world.id,) = tables(world, "json_extract(details, '$.paused')")
    before = await world.table()
    assert await world.do(votes.answer, THIRD, before.votes[0].number, True)
    await world.do(accept_offer, SUBSTITUTE, 1)
    assert (await world.table()).players == [FIRST.id, SUBSTITUTE.id]
    await world.do(votes.resume, FIRST)
    await finish(world, world.id)


async def test_a_move_made_before_the_upgrade_can_be_taken_back(world):
    for table_id in values(world.path, "SELECT DISTINCT table_id FROM undo_states"):
        world.id = table_id
        async with world.club.change(world.id) as change:
            seat = next(point.seat for point in change.table.undo_points if point.own)
            await undo(change, seat)
            assert change.decision.seat == seat


async def test_a_game_with_an_erased_player_is_finished_and_its_orders_are_followed(world):
    (table_id,) = tables(world, "instr(details, '\"deserted\":true')")
    before = await world.club.table(table_id)
    await finish(world, table_id)
    async with world.club.database.read() as sql:
        assert "orders" in {entry.mover for entry in await log.entries(sql, table_id, before.entries)}
    assert list(read_record(await record_of(world.club, table_id)).play())


async def test_a_game_in_mid_retaliation_is_finished_and_its_policy_still_answers(world):
    (world.id,) = tables(world, """instr(CAST(state AS TEXT), '"step":"retaliate"')""")
    table = await world.table()
    seen = await world.view_table(BY_ID[table.waiting.user])
    (policy,) = (seat.orders for seat in table.seats if seat.orders)
    assert seen.decision.kind == "retaliate"
    assert seen.game.follow(policy, seen.view) in seen.game.legal(seen.view)
    await finish(world, world.id)
    assert list(read_record(await record_of(world.club, world.id)).play())


async def play_out(society, rounds):
    for number in rounds:
        season = (await society.league()).season
        assert (season.status, season.released) == ("running", number)
        for fixture in season.fixtures:
            if fixture.round == number:
                await finish(society.world, fixture.table)
    await society.league()
    society.world.now += TIME_TO_DISPUTE
    assert (await society.league()).season.status == "finished"


async def test_a_disputed_season_is_settled_and_played_to_its_end(world):
    society = season_called(world, "Summer")
    league = await society.league()
    assert league.outcome(league.season.fixtures[0]).amended
    (disputed,) = league.season.disputed
    await society.do(disputes.withdraw_flag, FIRST, disputed.id)
    await play_out(society, (2, 3))


async def test_a_season_is_played_to_its_end_with_the_decks_that_it_locked(world):
    society = season_called(world, "Spring 2")
    await play_out(society, (1, 2))
    (saved,) = await decks.decks_of(world.club, FIRST.id)
    async with world.club.change(world.id) as change:
        dealt = change.state.dealt[change.table.seat_of(FIRST.id)]
        assert all(seat.chosen_deck for seat in change.table.seats)
    assert (dealt.starter, tuple(sorted(dealt.index))) == (None, spread(saved.cards["index"]))


async def test_a_finished_season_posts_what_it_owed_and_is_exported(world):
    society = season_called(world, "Spring")
    league = await society.league()
    posted = {type(notice).__name__ for notice in society.notices}
    assert posted >= {"Card", "Started", "GameOver", "RoundOver", "Acted", "Crowned"}
    assert [row.points for row in league.standings(1)] == [60, 0]
    assert b"Player 1" in export.files(league)["season.json"]


async def test_seasons_keep_the_rules_on_which_their_players_joined(save, world):
    for (number,) in rows(world.path, "SELECT id FROM seasons"):
        terms = (await view_league(world.club, number)).season.terms
        assert terms.first_edition == (save.stem == "schema-4")
        assert (terms.rest, terms.time_limit, terms.cut) == (None, None, 0)


async def test_a_drafted_season_starts(world):
    season = (await season_called(world, "Autumn").publish()).season
    assert (season.status, [bool(fixture.table) for fixture in season.fixtures]) == ("running", [True])
