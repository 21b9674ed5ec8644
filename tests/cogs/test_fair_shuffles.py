"""The hash that a game begins with, and the seed in its record."""

import json
import re

import pytest

from club.club import Club
from engine.record import read_record
from tests.cogs.leagues.seasons import publish, resign, sign_up, thread_of


def hashes(server, channel=None):
    return re.findall("Shuffle hash.*`([0-9a-f]{64})`", server.history(channel))


async def seed_of(server, channel=None):
    async def read():
        async with server.club.change((await server.view_table(channel)).table.id) as change:
            return change.seed

    # By the real clock, the table would seem abandoned.
    return await server.as_bot(read())


def was_sent(server, seed):
    return any(seed.hex() in repr(request.json) for request in server.env.http_requests)


async def record_in(server, channel=None):
    return await (await server.say(server.cy, "game record", channel)).attachments[0].read()


@pytest.mark.parametrize(("game", "options"), [("ethnos", {"tribes": "elf, orc"}), ("ethos", {})])
async def test_a_game_and_its_rematch_each_show_the_hash_of_their_own_records_seed(server, game, options):
    ada, bo = server.ada, server.bo
    await server.start(ada, bo, game=game, **options)
    for number in (0, 1):
        seed = await seed_of(server)
        export = await server.click(ada, await server.say(ada, "privacy"), "Export my data")
        assert seed.hex().encode() not in await export.attachments[0].read()
        await server.click(bo, await server.say(bo, "game resign"), "Resign")
        assert not was_sent(server, seed)
        record = await record_in(server)
        assert json.loads(record)["seed"] == seed.hex()
        assert read_record(record).seed_hash == hashes(server)[number]
        await server.click(ada, server.latest("Rematch"), "Rematch")
        await server.click(bo, server.latest("Join"), "Join")
        assert len(hashes(server)) == number + 1  # none while anything can still be chosen
        await server.click(ada, server.latest("Start"), "Start")
    assert len(set(hashes(server))) == 3
    assert await record_in(server) == record  # never the running game's


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_each_league_table_has_a_seed_of_its_own_that_allows_for_its_seating(server, game):
    await sign_up(server, [server.ada, server.bo], game=game, table_size=2, rounds=3)
    season = (await publish(server)).season
    for fixture in season.fixtures:
        await resign(server, fixture, server.bo)
    threads = [thread_of(server, fixture) for fixture in season.fixtures]
    seeds = [await seed_of(server, thread) for thread in threads]
    assert len({season.seed, *seeds}) == 4
    files = [await file.read() for file in (await server.say(server.bo, "league export")).attachments]
    for seed in (season.seed, *seeds):
        assert not was_sent(server, seed) and seed.hex().encode() not in b"".join(files)
    await server.say(server.manager, "league finish")
    for thread in threads:
        assert [read_record(await record_in(server, thread)).seed_hash] == hashes(server, thread)


async def test_outside_tests_every_seed_is_fresh_from_the_system(server):
    club = Club(server.club.database, server.club.now)
    seeds = {club.new_seed() for _ in range(100)}
    assert len(seeds) == 100 and {len(seed) for seed in seeds} == {16}
