"""Starting and stopping the real process."""

import asyncio
from contextlib import suppress

from tests.process.host import Host, until
from tests.process.kills import PLAYER
from tests.process.playing import both_games
from tests.process.stand_in import TOKEN, application


async def test_run_syncs_prints_the_invite_link_refuses_a_twin_and_ends_cleanly_on_sigterm(host, monkeypatch):
    monkeypatch.setattr(application, "INSTALL_SCOPES", ["applications.commands"])  # the portal's default
    await host.boot(cold=True)
    assert {"ethnos", "ethos", "move", "hand", "board", "game", "orders"} <= set(host.discord.commands)
    assert "oauth2/authorize?client_id=1" in host.log.read_text()
    assert "Guild Install" in host.log.read_text()
    assert await (await host.spawn()).wait() == 2
    assert "Another ethnos-bot" in host.log.read_text() and host.discord.logins == 1
    await host.start(7, host.discord.add_channel(), "ethnos")
    host.process.terminate()
    assert await host.process.wait() == 0
    assert not any(word in host.log.read_text() for word in ("Traceback", "ERROR", TOKEN))


async def test_a_rejected_token_gets_the_set_up_steps_and_only_that_token_backs_off(host):
    assert await (await host.spawn("wrong-token")).wait() == 2
    log = host.log.read_text()
    assert "rejected" in log and "Reset Token" in log and "wrong-token" not in log and "Traceback" not in log
    failures = host.database.with_name(f"{host.database.name}.logins")
    failures.write_text(failures.read_text() * 8)  # for a wait that outlasts the slowest start
    host.process = await host.spawn("wrong-token")
    await until(lambda: "this one waits" in host.log.read_text())
    await host.kill()
    await host.boot()
    assert host.log.read_text().count("this one waits") == 1


async def test_a_database_that_cannot_be_opened_is_named(host):
    host.database.write_text("not a database, though long enough to be taken for one")
    assert await (await host.spawn()).wait() == 2
    assert "bot.db" in host.log.read_text() and "Traceback" not in host.log.read_text()


async def test_servers_on_two_shards_are_both_served(tmp_path):
    async with Host(tmp_path, shards=2) as host:
        await host.boot()
        for guild in (0, 1):
            channel = host.discord.add_channel(guild)
            await host.start(7, channel, "ethnos")
            assert await host.move(7, channel, "draw")
        assert all(
            session.events[-1]["t"] == "INTERACTION_CREATE" for session in host.discord.sessions.values()
        )


async def test_sigterm_in_the_thick_of_play_answers_every_move_that_it_saves(host):
    await host.boot(cold=True)
    sittings, answered = await both_games(host), []

    async def keep_moving(sitting):
        with suppress(ConnectionError):
            while True:
                moves = await host.moves(PLAYER, sitting.channel)
                if moves and await host.move(PLAYER, sitting.channel, moves[0]):
                    answered.append(sitting)

    playing = asyncio.gather(*map(keep_moving, sittings * 3))
    await until(lambda: sum(sitting.by_hand for sitting in sittings) > max(2, len(answered)))
    host.process.terminate()
    assert await host.process.wait() == 0
    await playing
    assert [sitting.by_hand for sitting in sittings] == [answered.count(sitting) for sitting in sittings]
    assert not any(word in host.log.read_text() for word in ("Traceback", "ERROR"))
