"""How much standing orders shorten a game between four people who each look in four times a day.

Run it with `python -m benchmarks.slow_play`. Games go through the real club and database, on a fake clock.
"""

import argparse
import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from club.club import Club
from club.delivery.notifications import Board
from club.delivery.outbox import Delivery, Sent
from club.people.person import Member
from club.store.database import Database
from club.tables import lobby
from club.tables.play import give_orders, play
from club.tables.runner import TableRunner
from club.tables.table import Posted
from club.timing.pace import DAY, HOUR, PACES
from engine.chance import derived_seed
from engine.ethnos.collecting import keep_collecting
from engine.ethnos.computer.player import choose
from engine.ethnos.orders import give
from engine.ethnos.rules.state import View
from engine.game import Stop
from engine.players import Name

PLAYERS = [Member(number, 1, Name(f"Player {number}")) for number in range(1, 5)]
VISITS_A_DAY = 4
WAKING_HOURS = (8, 23)
UTC_OFFSETS = (-8, -5, 0, 1, 2, 10)  # each player is given one at random


@dataclass
class Tally:
    days: float = 0
    turns: int = 0
    moving_visits: int = 0  # on which the player made a move by hand
    busy_visits: int = 0  # those, and the ones on which they only left orders


def visits(rng: Random) -> Iterator[tuple[float, Member]]:
    offsets = {player: rng.choice(UTC_OFFSETS) for player in PLAYERS}
    for day in count():
        hours = [
            ((rng.uniform(*WAKING_HOURS) - offsets[player]) % 24, player)
            for player in PLAYERS
            for _ in range(VISITS_A_DAY)
        ]
        yield from (
            (day * DAY + hour * HOUR, player) for hour, player in sorted(hours, key=lambda pair: pair[0])
        )


async def post_nowhere(delivery: Delivery) -> Sent | None:
    return (
        Sent(delivery.seen.table.entries, Posted(1, 1, ""))
        if isinstance(delivery.notification, Board)
        else None
    )


async def visit(
    club: Club, runner: TableRunner, table_id: int, who: Member, use_orders: bool, tally: Tally
) -> None:
    """Move as `normal` would while it is their turn. With orders, also tap any Keep collecting button."""
    moved = ordered = False
    while True:
        seen = await club.view_table(table_id, who)
        assert seen.own is not None
        view: View = seen.view
        given = seen.own.orders
        in_force = given is not None and not isinstance(seen.game.follow(given, view), Stop)
        offered = keep_collecting(view) if use_orders and seen.table.open and not in_force else None
        if seen.deciding:
            async with club.change(table_id, who) as change:
                play(change, who, lambda already: choose(already, "normal", Random(already.board.turn)))
            moved = True
        elif offered:
            async with club.change(table_id, who) as change:
                give_orders(change, who, partial(give, offered))
            ordered = True
        else:
            break
        await runner.run_due(table_id)
    tally.moving_visits += moved
    tally.busy_visits += moved or ordered


async def play_game(database: Database, number: int, use_orders: bool) -> Tally:
    """Both ways of playing get the same deal and the same visits."""
    now, tally = 0.0, Tally()
    club = Club(database, lambda: now, lambda: derived_seed(b"slow play", "game", number))
    runner = TableRunner(club, post_nowhere)
    async with club.transaction() as tx:
        table_id = (await lobby.open_lobby(tx, PLAYERS[0], 1, "ethnos", {}, PACES["untimed"])).table.id
        for player in PLAYERS[1:]:
            lobby.join(await tx.open(table_id, player), player)
        lobby.start(await tx.open(table_id), PLAYERS[0])
    await runner.run_due(table_id)
    schedule = visits(Random(number))
    while (table := (await club.view_table(table_id)).table).open:
        now, player = next(schedule)
        await visit(club, runner, table_id, player, use_orders, tally)
    tally.days, tally.turns = now / DAY, table.turn
    return tally


async def measure(games: int) -> dict[str, tuple[float, float]]:
    """The medians of each figure, without orders and with them."""
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "slow.db"))
        try:
            arms = [
                [await play_game(database, game, orders) for game in range(games)] for orders in (False, True)
            ]
        finally:
            await database.close()
    plain, ordered = (
        {key: median(vars(tally)[key] for tally in arm) for key in vars(Tally())} for arm in arms
    )
    return {key: (plain[key], ordered[key]) for key in plain}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=41)
    medians = asyncio.run(measure(parser.parse_args().games))
    print(f"{'median':<16}{'no orders':>10}{'orders':>10}{'ratio':>8}")
    for key, (plain, ordered) in medians.items():
        print(f"{key.replace('_', ' '):<16}{plain:>10.1f}{ordered:>10.1f}{ordered / plain:>8.2f}")


if __name__ == "__main__":
    main()
