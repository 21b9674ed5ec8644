"""`replay`: checking records, move by move."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from cli.output import Folder, complain, progress, say, say_json, standings
from cli.turn_pictures import TurnPictures, turns
from cli.usage import DONE, REFUSED, Commands, UsageError
from engine.errors import BadRecord
from engine.record import MAX_BYTES, Replay, read_record


def add_commands(commands: Commands) -> None:
    about = "Replay records, checking every move, any stated result, and that any seed gives the deals."
    parser = commands.add_parser("replay", help="check records of games", description=about)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--images", type=Path, metavar="DIR", help="save a PNG of each turn here")
    parser.add_argument(
        "--hash", help="refuse a record unless its seed has this hash, shown as its game began"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    parser.set_defaults(run=replay)


def replay(arguments: argparse.Namespace) -> int:
    shown = None if arguments.hash is None else arguments.hash.strip("` \n").lower()
    if shown is not None and not re.fullmatch("[0-9a-f]{64}", shown):
        raise UsageError("--hash takes the 64 hexadecimal digits that the game showed as it began.")
    images = Folder(arguments.images) if arguments.images else None
    code = DONE
    with progress("Replaying", len(arguments.files)) as advance:
        for path, title in zip(arguments.files, _titles(arguments.files), strict=True):
            try:
                record = read_record(read_file(path))
                _require_hash(record, shown)
                pictures = TurnPictures(images, title, record.game, record.players) if images else None
                for events in turns(record.game, record.state, record.play()):
                    if pictures:
                        pictures.add(record.state, events)
            except BadRecord as error:
                code = REFUSED
                complain(f"{path}: {error}")
                if arguments.json:
                    at_fault = {"move": error.move} if error.move else {}
                    say_json({"file": str(path), "error": str(error), **at_fault})
            else:
                _report(path, record, arguments.json)
            advance()
    return code


def read_file(path: Path) -> bytes:
    """The file, or just enough of it to show that it is too large."""
    try:
        if path.is_dir():
            raise BadRecord("That is a folder. Name the records in it.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"The file cannot be read: {error.strerror}.") from None


def _require_hash(record: Replay, shown: str | None) -> None:
    if shown and record.seed_hash is None:
        raise BadRecord("The record has no seed, so its shuffles cannot be checked.")
    if shown and record.seed_hash != shown:
        raise BadRecord(f"The record's seed has another hash: {record.seed_hash}.")


def _titles(paths: Sequence[Path]) -> list[str]:
    """What each record's pictures are called. Records of one name must not overwrite each other's."""
    stems = [path.stem for path in paths]
    if len(set(map(str.casefold, stems))) == len(stems):
        return stems
    return [f"{number}-{stem}" for number, stem in enumerate(stems, 1)]


def _report(path: Path, record: Replay, as_json: bool) -> None:
    game, state = record.game, record.state
    result, decision = game.result(state), game.decision(state)
    if as_json:
        ending = {"over": True, "places": result.places} if result else {"over": False}
        seeded = {"seed_hash": record.seed_hash, "picks": record.picks} if record.seed_hash else {}
        say_json({"file": str(path), "game": game.name, **ending, **game.summary(state), **seeded})
        return
    moves = f"{len(record.moves)} {'move' if len(record.moves) == 1 else 'moves'}"
    if result:
        say(f"{path}: {game.title}, over after {moves}: {standings(result, record.players)}")
    elif decision:
        say(f"{path}: {game.title}, unfinished after {moves}; {record.players[decision.seat][:40]} is next.")
    if record.seed_hash:
        picked = ", ".join("an own deck" if pick is True else pick for pick in record.picks if pick)
        but = f", given what the players picked ({picked})" if picked else ""
        say(f"  Its seed gives this set-up and every shuffle{but}.")
        say(f"  The game should have begun by showing the hash {record.seed_hash}")
