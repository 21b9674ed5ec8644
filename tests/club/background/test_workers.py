import asyncio
import fcntl
import os
import signal
import sys
from pathlib import Path
from time import perf_counter

import pytest

from club.background.workers import CallFailed, Unavailable, Workers
from engine.errors import Refusal
from engine.games import GAMES
from engine.language import ENGLISH
from engine.messages import Message
from engine.players import Name
from render.games import PRESENTERS
from tests.club import chores
from tests.engine.playouts import TABLES, playout
from tests.patience import PATIENCE, unhurried, until


@pytest.fixture
async def workers():
    workers = unhurried(Workers())
    yield workers
    await workers.close()


async def spinner(marker):
    """The id of the process, once it is busy."""
    return int(await until(lambda: marker.exists() and marker.read_text()))


async def test_a_worker_has_low_priority_one_thread_and_neither_the_token_nor_our_files(
    workers, monkeypatch, tmp_path
):
    monkeypatch.setenv("DISCORD_TOKEN", "a-secret")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with (tmp_path / "lock").open("w") as lock:
        inheritable = fcntl.fcntl(lock, fcntl.F_DUPFD, 200)
        assert not await workers.think(chores.is_open, inheritable)
        os.close(inheritable)
    environment, niceness = await workers.think(chores.surroundings)
    assert "a-secret" not in str(environment)
    assert environment["OPENBLAS_NUM_THREADS"] == "1"
    assert niceness == min(19, os.nice(0) + 5)


async def test_a_worker_outlives_ctrl_c_printing_refusals_and_errors(workers):
    worker = await workers.think(os.getpid)
    os.kill(worker, signal.SIGINT)
    assert await workers.think(print, "x" * 100_000) is None
    with pytest.raises(Refusal, match="could mean: red elf; blue elf") as refused:
        await workers.think(chores.refuse)
    assert isinstance(refused.value.message, Message)
    with pytest.raises(CallFailed, match=r"(?s)KeyError.*trip_over") as failure:
        await workers.think(chores.trip_over, "red elf")
    assert "red elf" not in str(failure.value)
    assert await workers.think(os.getpid) == worker != os.getpid()


async def test_a_worker_that_dies_or_hangs_is_replaced(workers, tmp_path):
    with pytest.raises(Unavailable):
        await workers.think(os._exit, 1)
    await workers.think(os.getpid)
    workers.thinking.limits.seconds = 0.2
    with pytest.raises(Unavailable, match="too long"):
        await workers.think(chores.spin, tmp_path / "busy")
    workers.thinking.limits.seconds = PATIENCE
    assert await workers.think(max, 1, 2) == 2
    assert workers.thinking.failures == {"dead": 1, "slow": 1}


async def test_a_full_queue_of_long_work_refuses_more_and_holds_up_no_thinking(workers, tmp_path):
    workers.studying.limits.queue = 3
    pieces = [asyncio.create_task(workers.study(chores.wait_for, tmp_path / "go")) for _ in range(3)]
    assert await workers.think(max, 1, 2) == 2
    with pytest.raises(Unavailable, match="too much"):
        await workers.study(max, 1, 2)
    (tmp_path / "go").touch()
    assert await asyncio.gather(*pieces) == [None] * 3


async def test_a_call_that_waited_too_long_for_its_turn_is_refused(workers, tmp_path):
    first = asyncio.create_task(workers.study(chores.spin, tmp_path / "busy"))
    second = asyncio.create_task(workers.study(max, 1, 2))
    worker = await spinner(tmp_path / "busy")
    workers.studying.limits.patience = 0
    os.kill(worker, signal.SIGKILL)
    errors = await asyncio.gather(first, second, return_exceptions=True)
    assert [error.cause for error in errors] == ["dead", "swamped"]


@pytest.fixture
async def drawing_apart():
    workers = unhurried(Workers(draw_apart=True))
    yield workers
    await workers.close()


async def test_pictures_are_drawn_here_while_their_queue_is_full(drawing_apart):
    drawing_apart.drawing.limits.queue = 0
    assert await drawing_apart.draw(os.getpid) == os.getpid()


async def test_once_their_worker_hangs_waiting_pictures_start_no_other_for_a_while(
    drawing_apart, monkeypatch
):
    os.kill(await drawing_apart.draw(os.getpid), signal.SIGSTOP)
    limits = drawing_apart.drawing.limits
    limits.seconds = 0.1
    assert await asyncio.gather(*(drawing_apart.draw(os.getpid) for _ in range(5))) == [os.getpid()] * 5
    assert drawing_apart.drawing.failures == {"slow": 1, "swamped": 4}
    limits.seconds = PATIENCE
    assert await drawing_apart.draw(os.getpid) == os.getpid()
    monkeypatch.setattr("club.background.workers.perf_counter", lambda: perf_counter() + 60)
    assert await drawing_apart.draw(os.getpid) != os.getpid()


@pytest.mark.parametrize("name", GAMES)
async def test_a_worker_draws_a_games_pictures_exactly_as_this_process_does(drawing_apart, name):
    steps, end = playout(next(table for table in TABLES if table.game is GAMES[name]))
    show, step, view = PRESENTERS[name](ENGLISH), steps[len(steps) // 2], GAMES[name].view(end, None)
    names = [Name(f"Player {seat}") for seat in range(len(GAMES[name].result(end).places))]
    pictures = [
        (show.hand, step.view),
        (show.board, step.view, names, step.events),
        (show.standings, view, names),
    ]
    events = (event for each in steps for event in each.events)
    pictures += [(show.chapter, event, view, names) for event in filter(show.has_chapter, events)]
    for draw, *args in pictures:
        assert await drawing_apart.drawing.run(draw, args) == draw(*args)


async def test_closing_ends_a_busy_worker_and_refuses_those_waiting(workers, tmp_path):
    calls = [asyncio.create_task(workers.study(chores.spin, tmp_path / "busy")) for _ in range(2)]
    worker = await spinner(tmp_path / "busy")
    await workers.close()
    errors = await asyncio.gather(*calls, workers.think(max, 1, 2), return_exceptions=True)
    assert [type(error) for error in errors] == [Unavailable] * 3
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


async def test_a_busy_worker_ends_when_its_parent_is_killed(tmp_path):
    program = (
        "import asyncio, pathlib, sys;"
        "from club.background.workers import Workers; from tests.club.chores import spin;"
        "asyncio.run(Workers().think(spin, pathlib.Path(sys.argv[1])))"
    )
    parent = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", program, tmp_path / "busy"),
        cwd=Path(__file__).parents[3],
        stderr=asyncio.subprocess.PIPE,
    )
    await spinner(tmp_path / "busy")
    parent.kill()
    # The worker shares this pipe, which ends only once both have gone.
    assert await asyncio.wait_for(parent.communicate(), PATIENCE) == (None, b"")
