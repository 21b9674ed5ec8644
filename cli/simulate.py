"""`simulate`: games between computer players."""

import argparse
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from cli.games import COMMAND_LINES
from cli.output import Folder, progress, say, say_json, standings
from cli.turn_pictures import TurnPictures, turns
from cli.usage import DONE, Commands, UsageError
from engine.chance import derived_seed, generator
from engine.errors import Refusal, quoted
from engine.game import AnyGame, Event, Json
from engine.games import GAMES
from engine.record import write_record


def add_commands(commands: Commands) -> None:
    about = "Play games between computer players. Within a release, the same arguments give the same games."
    parser = commands.add_parser("simulate", help="play games between computer players", description=about)
    add = parser.add_argument
    add("game", type=str.lower, choices=list(GAMES))
    add("--players", type=int, metavar="N", help="seats (default: one for each --ai level; 4 in Ethnos)")
    add("--games", type=int, default=1, metavar="N", help="how many to play (default: 1)")
    add("--seed", type=int, default=0, metavar="N", help="another seed gives other games (default: 0)")
    levels = ", ".join(dict.fromkeys(level for game in GAMES.values() for level in game.levels))
    add(
        "--ai",
        default="normal",
        metavar="LEVEL[,LEVEL...]",
        help=f"one for all, or one a seat, of {levels} (default: normal)",
    )
    for command_line in COMMAND_LINES.values():
        for flag, keywords in command_line.simulate_flags.items():
            add(f"--{flag}", **keywords)
    add("--records", type=Path, metavar="DIR", help="save each game's record here")
    add("--images", type=Path, metavar="DIR", help="save a PNG of each turn here")
    add("--json", action="store_true", help="print one JSON object for each game")
    parser.set_defaults(run=simulate)


def simulate(arguments: argparse.Namespace) -> int:
    game = GAMES[arguments.game]
    if arguments.games < 1:
        raise UsageError("--games must be at least 1.")
    options = _options(game, arguments)
    decks = options.pop("decks", [])
    seats = len(decks) if arguments.players is None and len(decks) > 1 else arguments.players
    levels = _levels(game, arguments.ai, seats)
    if decks:
        if len(decks) not in (1, len(levels)):
            raise UsageError(f"--decks lists {len(decks)}. Give one for all, or {len(levels)}, one a seat.")
        options["seats"] = decks * (len(levels) // len(decks))
    records = Folder(arguments.records) if arguments.records else None
    images = Folder(arguments.images) if arguments.images else None
    players = [f"{level.title()} {seat}" for seat, level in enumerate(levels, 1)]
    # In each file's name, so that a run with other arguments never overwrites this one's.
    run = sha256(repr((arguments.seed, levels, options)).encode()).hexdigest()[:6]

    with progress("Playing", arguments.games) as advance:
        for number in range(1, arguments.games + 1):
            title = f"{game.name}-{run}-{number:04}"
            seed = derived_seed(str(arguments.seed).encode(), "game", number)
            state = _start(game, options, len(levels), seed)
            picks = game.picks(options, state)
            pictures = TurnPictures(images, title, game, players) if images else None
            moves: list[str] = []
            turn_count = 0
            for events in turns(game, state, _play(game, state, levels, seed, moves)):
                turn_count += 1
                if pictures:
                    pictures.add(state, events)
            if records:
                record = write_record(game, state, players, moves, seed=seed, picks=picks)
                records.write(f"{title}.json", record)
            result = game.result(state)
            assert result is not None
            if arguments.json:
                line = {"game": game.name, "number": number, "turns": turn_count, "ai": levels}
                line |= COMMAND_LINES[game.name].json_keys(game.summary(state), options)
                say_json({**line, **game.record_result(state), "places": result.places})
            else:
                say(f"Game {number}, {turn_count} turns: {standings(result, players)}")
            advance()
    return DONE


def _levels(game: AnyGame, listed: str, seats: int | None) -> list[str]:
    """Each seat's level."""
    levels = [level.strip().lower() for level in listed.split(",")]
    for level in levels:
        if level not in game.levels:
            offered = ", ".join(game.levels)
            raise UsageError(f"{game.title} has no computer level {quoted(level)}. On offer: {offered}.")
    if seats is None:
        seats = len(levels) if len(levels) > 1 else game.usual_seats
    if seats not in game.seats:
        raise UsageError(f"{game.title} takes {game.seats[0]}-{game.seats[-1]} players, not {seats}.")
    if len(levels) not in (1, seats):
        raise UsageError(f"--ai lists {len(levels)} levels. Give one for all, or {seats}, one a seat.")
    return levels * (seats // len(levels))


def _options(game: AnyGame, arguments: argparse.Namespace) -> dict[str, Any]:
    own = COMMAND_LINES[game.name]
    flags = (flag for each in COMMAND_LINES.values() for flag in each.simulate_flags)
    given = {flag: value for flag in flags if (value := getattr(arguments, flag)) is not None}
    for flag in given:
        if flag not in own.simulate_flags:
            raise UsageError(f"--{flag} does not apply to {game.title}.")
    return own.options(given)


def _start(game: AnyGame, options: Json, seats: int, seed: bytes) -> Any:
    try:
        return game.start(options, seats, seed)
    except Refusal as refusal:
        raise UsageError(str(refusal)) from None


def _play(
    game: AnyGame, state: Any, levels: Sequence[str], seed: bytes, moves: list[str]
) -> Iterator[Sequence[Event]]:
    """Make each move to the end of the game, note it in `moves`, and yield its events."""
    rng = generator(seed, "computer")
    while decision := game.decision(state):
        action = game.choose(game.view(state, decision.seat), levels[decision.seat], rng)
        moves.append(game.format(action))
        yield game.apply(state, decision.seat, action)
