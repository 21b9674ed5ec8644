"""200 tables of both games, played at once through the real process, on a small and a large database.

    python -m benchmarks.load [--stored SMALL LARGE] [--seconds N] [--turns N] [--only small|large]
                              [--backing-up] [--folder DIR]

The process talks to the tests' stand-in for Discord, on loopback, with Discord's delays and rate limits.
Every seat is a person, and every move is a /move command, whose reply is a new panel with a picture of
the hand. Before that, a few tables are played by taps while the bot is idle. It needs Linux, and about
10 GB of disk, which it gives back.
"""

import argparse
import asyncio
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks.figures import positive
from benchmarks.load import costs, process, tables, taps, traffic
from benchmarks.load.archive import Archive, play_originals

_BYTES_A_GAME = 100_000  # with room to spare


async def measure(folder: Path, arguments: argparse.Namespace) -> bool:
    paths = [folder / name / "bot.db" for name in ("small", "large")]
    began, archive = monotonic(), Archive(folder / "originals.db")
    await play_originals(folder / "originals.db")
    await archive.begin(paths[0])
    archive.grow(paths[0], arguments.stored[0])
    shutil.copytree(paths[0].parent, paths[1].parent)
    archive.grow(paths[1], arguments.stored[1])
    scripts = tables.scripts()
    tapped = await tables.seat(paths[0], tables.for_tapping(scripts), first_channel=5 * 10**18)
    running = [await tables.seat(path, scripts) for path in paths]
    print(f"The databases took {monotonic() - began:.0f} s to build")
    little_growth, club_moves = await costs.compare(paths, running)
    met = [little_growth]
    for path, stored, seated, club_move in zip(paths, arguments.stored, running, club_moves, strict=True):
        if arguments.only and arguments.only != path.parent.name:
            continue
        print(f"\nWith {stored:,} games stored in {path.stat().st_size / 1e9:.2f} GB")
        idle = tapped if path == paths[0] else []
        async with process.Host(path.parent) as host:
            booted = monotonic()
            await process.boot(host, seated + idle, arguments.backing_up)
            print(f"  start-up         {monotonic() - booted:.1f} s until every table had its board")
            if idle:
                met.append(await taps.run(host, idle, min(60, arguments.seconds)))
            met.append(await traffic.run(host, seated, arguments.turns, arguments.seconds, club_move))
            process.require_no_fault(host)
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--stored", type=positive, nargs=2, default=[10_000, 100_000], help="finished games")
    parser.add_argument("--seconds", type=positive, default=90, help="of play on each database (90)")
    parser.add_argument("--turns", type=positive, default=25, help="offered each second (25)")
    parser.add_argument("--only", choices=("small", "large"), help="play on just that database")
    parser.add_argument("--backing-up", action="store_true", help="let the daily backup run meanwhile")
    parser.add_argument("--folder", type=Path, help="on the disk to measure (the temporary folder)")
    arguments = parser.parse_args()
    if not 100 <= arguments.stored[0] <= arguments.stored[1] or arguments.seconds < 5:
        parser.error("store at least 100 games, the smaller number first, and play for at least 5 seconds")
    if arguments.turns * arguments.seconds > 15_000:
        parser.error("the tables have only about 15,000 turns left to play")
    with TemporaryDirectory(dir=arguments.folder) as folder:
        needed = sum(arguments.stored) * _BYTES_A_GAME * (2 if arguments.backing_up else 1)
        if shutil.disk_usage(folder).free < needed:
            parser.error(
                f"{Path(folder).parent} needs {needed / 1e9:.0f} GB free. Name another with --folder"
            )
        return 0 if asyncio.run(measure(Path(folder), arguments)) else 1


if __name__ == "__main__":
    sys.exit(main())
