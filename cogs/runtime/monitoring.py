"""Optional Prometheus metrics and a health check. No label holds an id, a name or anything typed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf, isfinite
from pathlib import Path
from time import monotonic

import discord
from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from club.store import counts
from club.store.database import StoreError
from club.tables.table import PublicTable
from cogs.core.services import Services
from cogs.runtime.client import EthnosBot
from engine.games import GAMES

PATIENCE = 5  # seconds for the database to answer
_KINDS = {
    discord.InteractionType.application_command: "command",
    discord.InteractionType.component: "control",
    discord.InteractionType.modal_submit: "form",
}


class CannotListen(Exception):
    pass


class Monitor:
    def __init__(self, bot: EthnosBot, database: Path) -> None:
        self._bot, self._path = bot, database
        self._services: Services | None = None
        self._versions: dict[int, int] = {}  # of the open tables
        self._read: list[Metric] = []
        self._probe = asyncio.Lock()
        self._probed_at, self._writable = -inf, False
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()
        self._interactions = Counter(
            "ethnos_interactions", "Commands, clicks and forms", ["kind", "outcome"], registry=registry
        )
        self._seconds = Histogram(
            "ethnos_interaction_seconds",
            "From receiving an interaction to its last answer",
            ["kind"],
            buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10, 30),
            registry=registry,
        )
        self._moves = Counter(
            "ethnos_moves", "Saved moves, with undos and resignations", ["game"], registry=registry
        )
        for game in GAMES:
            self._moves.labels(game)
        up = Gauge("ethnos_gateway_up", "1 while every shard is connected", registry=registry)
        up.set_function(lambda: bot.online)
        ProcessCollector(registry=registry)
        registry.register(self)
        bot.add_listener(self._answered, "on_answered")
        bot.on_open.append(self._watch)

    async def _watch(self, services: Services) -> None:
        async with services.club.database.read() as sql:
            self._versions = await counts.versions(sql)
        services.club.on_change.append(self._changed)
        self._services = services

    async def _answered(self, kind: discord.InteractionType, outcome: str, seconds: float) -> None:
        self._interactions.labels(_KINDS[kind], outcome).inc()
        self._seconds.labels(_KINDS[kind]).observe(seconds)

    def _changed(self, table: PublicTable) -> None:
        # The deal is version 1, and is no move.
        before = max(1, self._versions.pop(table.id, table.version))
        self._moves.labels(table.game).inc(max(0, table.version - before))
        if table.open:
            self._versions[table.id] = table.version

    def collect(self) -> list[Metric]:
        """Prometheus's hook for what is read afresh at each scrape."""
        return self._read

    async def metrics(self, request: web.Request) -> web.Response:
        read: list[Metric] = []
        if self._services:
            read += _workers(self._services)
            # The rest still matters when the database is down.
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    read += await _tables(self._services)
        if self._bot.online and isfinite(latency := self._bot.latency):
            read.append(GaugeMetricFamily("ethnos_gateway_latency_seconds", "Of a heartbeat", latency))
        usable = await self._database_usable()
        self._read = [*read, GaugeMetricFamily("ethnos_database_up", "1 while it can be written", usable)]
        return web.Response(body=generate_latest(self._registry), content_type="text/plain", charset="utf-8")

    async def health(self, request: web.Request) -> web.Response:
        problems = []
        if not self._bot.online:
            problems.append("The gateway is not connected.")
        if not await self._database_usable():
            problems.append(
                "The database cannot be written." if self._services else "The database is not open."
            )
        return web.Response(text=f"{' '.join(problems) or 'ok'}\n", status=503 if problems else 200)

    async def _database_usable(self) -> bool:
        """Moves wait for a probe, so there is at most one a second."""
        async with self._probe:
            if self._services and monotonic() >= self._probed_at + 1:
                self._writable = False
                with suppress(Exception):  # a damaged or closed database raises no StoreError
                    async with asyncio.timeout(PATIENCE), self._services.club.database.write() as sql:
                        await counts.touch(sql)
                    # SQLite goes on writing to a file that has been deleted.
                    self._writable = await asyncio.to_thread(self._path.is_file)
                self._probed_at = monotonic()
            return self._writable


async def _tables(services: Services) -> list[Metric]:
    now = services.club.now()
    async with services.club.database.read() as sql:
        census = await counts.census(sql, now)
    tables = GaugeMetricFamily("ethnos_open_tables", "Lobbies and running games", labels=["game", "status"])
    for labels in ((game, status) for game in GAMES for status in ("lobby", "running")):
        tables.add_metric(labels, census.tables.get(labels, 0))
    overdue = 0 if census.oldest_due is None else now - census.oldest_due
    return [
        tables,
        GaugeMetricFamily("ethnos_tables_in_trouble", "Open tables that cannot post", census.cannot_post),
        GaugeMetricFamily(
            "ethnos_outbox_letters", "Messages that tables have yet to send", census.outbox_rows
        ),
        GaugeMetricFamily("ethnos_outbox_age_seconds", "How long the oldest has been due", overdue),
    ]


def _workers(services: Services) -> list[Metric]:
    workers = services.club.workers
    pending = GaugeMetricFamily("ethnos_worker_calls", "Waiting or running", labels=["lane"])
    failures = CounterMetricFamily("ethnos_worker_failures", "Calls not answered", labels=["lane", "cause"])
    for pool in workers.pools:
        pending.add_metric([pool.name], pool.pending)
        for cause, count in pool.failures.items():
            failures.add_metric([pool.name, cause], count)
    fallbacks = CounterMetricFamily("ethnos_worker_fallbacks", "Moves by normal for hard", workers.fallbacks)
    return [pending, failures, fallbacks]


@asynccontextmanager
async def monitored(bot: EthnosBot, database: Path, address: tuple[str, int]) -> AsyncIterator[None]:
    """Raises CannotListen. It answers on the bot's own event loop, so a bot that hangs fails its check."""
    monitor, app = Monitor(bot, database), web.Application()
    app.add_routes([web.get("/metrics", monitor.metrics), web.get("/health", monitor.health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            raise CannotListen(error.strerror or str(error)) from error
        yield
    finally:
        await runner.cleanup()
