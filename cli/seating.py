"""`seating`: a league's seating plan."""

import argparse

from cli.output import say, say_json
from cli.usage import DONE, Commands, UsageError
from club.leagues.seating.fairness import fairness
from club.leagues.seating.plan import MOST_PLAYERS, schedule
from club.leagues.seating.sizes import TABLE_SIZES
from cogs.leagues.fairness import fairness_lines
from engine.language import ENGLISH

_MOST_ROUNDS = 64


def add_commands(commands: Commands) -> None:
    about = "Seat a league, and say how fairly. Within a release, the same arguments give the same plan."
    parser = commands.add_parser("seating", help="print a league's seating plan", description=about)
    add = parser.add_argument
    add("--players", type=int, required=True, metavar="N", help="how many play")
    add("--rounds", type=int, required=True, metavar="N", help="how many games each plays")
    add("--table", type=int, default=4, metavar="N", help="players at a table (default: 4)")
    add("--spread", action="store_true", help="accept more repeats, so that no pair meets often")
    add("--json", action="store_true", help="print one JSON object, with players counted from 0")
    parser.set_defaults(run=seating)


def seating(arguments: argparse.Namespace) -> int:
    players, size = arguments.players, arguments.table
    limits = {"players": (2, MOST_PLAYERS), "rounds": (1, _MOST_ROUNDS), "table": (2, TABLE_SIZES[-1])}
    for flag, (least, most) in limits.items():
        if not least <= getattr(arguments, flag) <= most:
            raise UsageError(f"--{flag} must be from {least} to {most}, not {getattr(arguments, flag)}.")
    plan = schedule(players, arguments.rounds, size, arguments.spread)
    report = fairness((table for tables in plan for table in tables), range(players), size)
    rounds = [[table for table in tables if len(table) > 1] for tables in plan]
    byes = [[table[0] for table in tables if len(table) == 1] for tables in plan]
    if arguments.json:
        say_json({"rounds": rounds, "byes": byes, "repeats": report.repeats, "fairness": report._asdict()})
        return DONE
    for number, (tables, resting) in enumerate(zip(rounds, byes, strict=True), 1):
        say(f"Round {number}")
        for at, table in enumerate(tables, 1):
            say(f"  Table {at}: {', '.join(str(player + 1) for player in table)}")
        for player in resting:
            say(f"  Bye: {player + 1}")
    say("")
    say("Players are numbered from 1, and each table's first starts.")
    for line in fairness_lines(report, arguments.spread, ENGLISH):
        say(line)
    if report.lopsided and not arguments.spread:
        say("--spread accepts more repeats, so that no pair meets so often.")
    return DONE
