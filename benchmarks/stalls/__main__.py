"""How long anything holds the event loop, and so every table, at the largest sizes that the bot allows.

    python -m benchmarks.stalls

It gives commands to the real process through the tests' stand-in for Discord: with a set of 2,000 cards,
a season of 300 players, 180 units and 180 structures in one place, and a person at 100 tables.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.figures import at_most
from benchmarks.load.community import SERVERS
from benchmarks.load.process import Host, require_no_fault
from benchmarks.stalls import largest
from club.leagues.terms import MOST_PLAYERS, MOST_ROUNDS
from club.limits.quotas import TABLES_A_PERSON
from engine.ethos.cards.cardset import built_in

LONGEST = 0.25  # seconds
PEOPLE = SERVERS[0][:MOST_PLAYERS]
USER = PEOPLE[0].id


class Visit:
    """The first person's commands, and the longest stall that each causes."""

    def __init__(self, host: Any) -> None:
        self.host, self.channel, self.stalls = host, host.discord.add_channel(), list[float]()
        self._notes = host.database.parent / "stalls"

    @asynccontextmanager
    async def timing(self, name: str) -> AsyncIterator[None]:
        self._notes.write_text("")
        yield
        await self.host.all_sent()
        noted = [[float(each) for each in line.split()] for line in self._notes.read_text().splitlines()]
        wall, cpu = map(max, zip((0, 0), *noted, strict=True))
        print(f"  {name:<34} {1000 * wall:5.0f} ms, {1000 * cpu:4.0f} of processor time", flush=True)
        self.stalls.append(wall)

    async def say(self, command: str, typing: bool = False, **options: object) -> Any:
        async with self.timing(f"/{command}, autocomplete" if typing else f"/{command}"):
            reply = await self.host.slash(USER, self.channel, command, typing, **options)
        assert reply if typing else not reply["content"].startswith("⚠️"), reply
        return reply

    async def type(self, command: str, **options: object) -> Any:
        """Autocomplete cannot be deferred, so on a busy machine its answer may be too late."""
        for _ in range(3):
            try:
                return await self.say(command, typing=True, **options)
            except TimeoutError:
                print(f"  /{command}, autocomplete: answered too late, and typed again")
        raise TimeoutError(command)

    async def tap(self, message: Any, label: str) -> Any:
        async with self.timing(label):
            return await self.host.click(USER, self.channel, message, label)

    async def pick_from_each_menu(self, message: Any) -> None:
        for menu in (row["components"][0] for row in message["components"]):
            if options := menu.get("options"):
                data = {"component_type": 3, "custom_id": menu["custom_id"], "values": [options[-1]["value"]]}
                async with self.timing(menu["placeholder"]):
                    await (await self.host.discord.interact(USER, self.channel, 3, data, message)).outcome


async def card_sets(visit: Visit) -> None:
    await visit.type("ethos card", name="hreo 19 of the long")
    await visit.say("ethos card", name="Hero 19 of the long name")
    await visit.say("ethos cardset export")
    await visit.say("ethos deck copy", starter=next(iter(built_in().starters)), name="Mine")
    await visit.type("ethos deck add", card="hero 19")
    await visit.say("ethos deck show")
    await visit.say("ethos new", computers=5)
    await visit.type("rules", topic="hero 19")
    await visit.say("rules", topic="Hero 19")


async def season(visit: Visit) -> None:
    await visit.say("league create", name="Largest", game="ethos", rounds=MOST_ROUNDS, table_size=6)
    async with visit.timing(f"/league join, {len(PEOPLE)} times"):
        for who in PEOPLE:
            await visit.host.slash(who.id, visit.channel, "league join")
    await visit.say("league deck", name="Mine")
    await visit.say("league edit", at_once=1)
    await visit.say("league info")
    preview = await visit.say("league seating")
    async with visit.timing("Publish"):
        await visit.host.click(USER, visit.channel, preview, "Publish")
    for command in ("status", "tables", "standings", "export"):
        await visit.say(f"league {command}")


async def crowded_table(visit: Visit) -> None:
    await visit.pick_from_each_menu(await visit.say("hand"))
    await visit.say("board", text=True)
    await visit.type("move", text="")
    await visit.type("move", text="attack hero with")
    attacks = await visit.type("move", text="assault")
    await visit.say("move", text=attacks[0])


async def against_computers(visit: Visit) -> None:
    await visit.tap(await visit.say("hand"), "Hint")
    async with visit.timing("the computers' turns"):
        host = visit.host
        while not host.query("SELECT 1 FROM log WHERE mover = 'computer'"):
            moves = await host.moves(USER, visit.channel)
            assert await host.move(USER, visit.channel, "end" if "end" in moves else moves[0])
            await host.settled()
    await visit.say("game log")


async def many_tables(visit: Visit) -> None:
    await visit.say("games")
    await visit.say("hand")
    await visit.tap(await visit.say("privacy"), "Export my data")


async def measure(folder: Path) -> bool:
    async with Host(folder, launcher="benchmarks.stalls.watched") as host:
        discord = host.discord
        discord.guilds, discord.managers = [PEOPLE[0].guild_id], {USER}
        visit, channels = Visit(host), [discord.add_channel() for _ in range(TABLES_A_PERSON - 1)]
        await host.boot(cold=True)
        print("The longest step of the event loop")
        await visit.say("ethos cardset upload", file=largest.card_set())
        await visit.say("ethos cardset default", cardset="Largest")
        await host.kill()
        await largest.seat(host.database, PEOPLE, [channel.id for channel in channels])
        await host.boot(cold=True)  # with nothing in its caches
        async with visit.timing("every table's first board"):
            pass
        await card_sets(visit)
        await season(visit)
        for number, part in enumerate((crowded_table, against_computers, many_tables)):
            visit.channel = channels[number]
            await part(visit)
        require_no_fault(host)
    return at_most("longest, s", max(visit.stalls), LONGEST)


def main() -> int:
    with TemporaryDirectory() as folder:
        return 0 if asyncio.run(measure(Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
