"""The real process under a benchmark, and what Linux says that it has used."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

from benchmarks.load.community import SERVERS
from benchmarks.load.tables import Running
from club.store.copies import backup_folder

# By name, because the tests have no annotations for mypy to follow.
Host = import_module("tests.process.host").Host
stand_in = import_module("tests.process.stand_in")


async def boot(host: Any, tables: list[Running], backing_up: bool) -> None:
    """It returns once every table has its board. From then on, requests take as long as Discord's do."""
    discord = host.discord
    discord.guilds = [members[0].guild_id for members in SERVERS]
    for table in tables:
        discord.channels[table.channel_id] = stand_in.Channel(table.channel_id, table.players[0].guild_id)
    if not backing_up:
        backup_folder(host.database).mkdir()
        (backup_folder(host.database) / "daily-done.db").touch()
    await host.boot(cold=True)
    await host.all_sent()
    discord.network = stand_in.Network()


def require_no_fault(host: Any) -> None:
    log = host.log.read_text()
    assert not host.discord.violations and "ERROR" not in log, f"{host.discord.violations}\n{log[-3000:]}"


def megabytes(pid: int, measure: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
