"""What the machine can do to the real process and its workers. These read /proc, so they need Linux."""

import asyncio
import os
import resource
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from tests.patience import PATIENCE
from tests.process.host import is_running, until
from tests.process.playing import both_games, refused
from tests.process.stand_in import TOKEN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")


def written_ahead(host):
    return Path(f"{host.database}-wal").stat().st_size


def belongings(process):
    """Its command, its environment and the names of its open files."""
    folder = Path(f"/proc/{process}")
    files = [str(file.resolve()) for file in (folder / "fd").iterdir()]
    return " ".join([(folder / "cmdline").read_text(), (folder / "environ").read_text(), *files])


@contextmanager
def frozen(processes):
    for process in processes:
        os.kill(process, signal.SIGSTOP)
    try:
        yield
    finally:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGCONT)


async def test_on_a_full_disk_a_move_is_refused_whole_and_can_be_made_once_there_is_room(host):
    await host.boot()
    for sitting in await both_games(host):
        panel, label = await sitting.move_button()
        await host.settled()
        before = host.query("SELECT * FROM tables"), host.query("SELECT * FROM log")
        # Room for the first page of the move, and not the second.
        room = written_ahead(host) + 5000
        limits = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (room, limits[1]))
        assert "nothing changed" in (await sitting.click(panel, label))["content"]
        assert written_ahead(host) == room
        assert (host.query("SELECT * FROM tables"), host.query("SELECT * FROM log")) == before
        assert not refused(await sitting.say("hand")), "looking needs no room"
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, limits)
        assert not refused(await sitting.click(panel, label)) and sitting.by_hand == 1
    await host.kill()
    assert host.query("PRAGMA integrity_check") == [("ok",)]
    assert host.query("SELECT count(*) FROM log WHERE mover = 'player'") == [(2,)]


async def test_hard_games_outlast_a_hung_and_killed_worker_and_a_database_locked_mid_thought(host):
    await host.boot()
    sittings = await both_games(host, level="hard")
    for sitting in sittings:
        await sitting.end_turn()
    await host.settled()

    with frozen(hung := host.workers("thinking")):
        for sitting in sittings:
            await sitting.end_turn()
        for sitting in sittings:
            await until(lambda: sitting.table["entries_posted"] == sitting.table["entries"])  # noqa: B023
            assert "thinking" in (await sitting.say("hand"))["content"]
        for worker in hung:
            os.kill(worker, signal.SIGKILL)
    await host.settled()
    assert "worker was dead" in host.log.read_text() and "ERROR" not in host.log.read_text()

    with closing(sqlite3.connect(host.database, timeout=10)) as outsider:
        with frozen(replacements := host.workers("thinking")):
            assert replacements and not set(replacements) & set(hung)
            for sitting in sittings:
                await sitting.end_turn()
            await asyncio.sleep(0.2)
            outsider.execute("BEGIN IMMEDIATE")
        await until(lambda: host.log.read_text().count("database is locked") >= len(sittings))
    async with asyncio.timeout(PATIENCE):
        await host.settled()
    assert all(len(sitting.boards()) == 1 for sitting in sittings)


async def test_pictures_are_drawn_by_a_worker_and_still_come_when_it_is_killed_mid_picture(host):
    await host.boot()
    sittings = await both_games(host)
    with frozen(drawing := host.workers("drawing")):
        hands = [asyncio.create_task(sitting.say("hand")) for sitting in sittings]
        assert not (await asyncio.wait(hands, timeout=0.5))[0]
        os.kill(*drawing, signal.SIGKILL)
    assert all(hand["attachments"] for hand in await asyncio.gather(*hands))
    for sitting in sittings:
        (before,) = sitting.boards()
        await sitting.end_turn()
        await host.settled()
        (board,) = sitting.boards()
        assert board is not before and board["attachments"]
    assert "drawing worker was dead" in host.log.read_text() and "ERROR" not in host.log.read_text()


async def test_a_worker_holds_no_token_or_lock_and_goes_with_the_bot_however_that_ends(host):
    await host.boot()
    sittings = await both_games(host, level="hard")
    for ending, status in ((signal.SIGKILL, -9), (signal.SIGTERM, 0)):
        for sitting in sittings:
            await sitting.end_turn()
        started = await until(lambda: host.workers("thinking")) + await until(lambda: host.workers("drawing"))
        for worker in started:
            assert TOKEN not in belongings(worker) and "bot.db" not in belongings(worker)
        host.process.send_signal(ending)
        assert await host.process.wait() == status
        await until(lambda: not any(map(is_running, started)))  # noqa: B023
        if ending == signal.SIGKILL:
            await host.boot()
            await host.settled()  # the interrupted thoughts are had again
    assert not any(word in host.log.read_text() for word in ("Traceback", "ERROR", "WARNING"))
