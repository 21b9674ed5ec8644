"""Records: whole games as JSON, which replay without a random generator."""

import re
import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from engine.errors import BadRecord, Refusal, quoted
from engine.game import AnyGame, Event, Json
from engine.games import GAMES
from engine.keys import read_keys
from engine.seeds import read_seed, seed_hash
from engine.text_files import as_text

FORMAT = 1
MAX_BYTES = 5_000_000


class _Common(msgspec.Struct):
    """The keys that every game's records share."""

    game: str
    players: list[str]
    moves: list[str]
    resigned: list[int] | None = None
    result: dict[str, Any] | None = None


def write_record(
    game: AnyGame,
    state: Any,
    players: Sequence[str],
    moves: Sequence[str],
    resigned: Sequence[int] = (),
    *,
    seed: bytes | None = None,
    picks: Sequence[Any] = (),
) -> bytes:
    record: dict[str, Any] = {"format": FORMAT, "game": game.name, "players": players}
    if seed:
        record |= {"seed": seed.hex(), "seed_hash": seed_hash(seed), "picks": picks}
    record |= {**game.record_setup(state), "moves": moves}
    if resigned:
        record["resigned"] = resigned
    if game.result(state):
        record["result"] = game.record_result(state)
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


@dataclass
class Replay:
    """A record being played through. `state` starts at the opening position."""

    game: AnyGame
    state: Any
    players: list[str]
    moves: list[str]
    resigned: list[int]
    stated_result: Json | None
    seed_hash: str | None = None  # if the record has a seed, which then gives its set-up
    picks: Sequence[Any] = ()

    def play(self) -> Iterator[Sequence[Event]]:
        """Make each move and yield its events; then check the result. Raises BadRecord."""
        game, state = self.game, self.state
        for number, text in enumerate(self.moves, 1):
            decision = game.decision(state)
            if decision is None:
                raise BadRecord(f"Move {number}, {quoted(text)}, comes after the end of the game.", number)
            try:
                events = game.apply(state, decision.seat, game.parse(text, game.view(state, decision.seat)))
            except Refusal as refusal:
                raise BadRecord(f"Move {number}, {quoted(text)}: {refusal}", number) from None
            yield events
        for seat in self.resigned:
            game.resign(state, seat)
        self._check_result()

    def _check_result(self) -> None:
        if self.stated_result is None:
            return
        if self.game.result(self.state) is None:
            raise BadRecord("The record states a result, but its moves stop before the game ends.")
        actual = msgspec.json.decode(msgspec.json.encode(self.game.record_result(self.state)))
        for key, found in actual.items():
            stated = self.stated_result.get(key, found)
            if not _agrees(stated, found):
                raise BadRecord(f"The result's {key} is {_shown(stated)}, but the moves give {found}.")


def _agrees(stated: object, found: object) -> bool:
    """Equal, allowing for numbers that were typed in quotes."""
    if isinstance(stated, list) and isinstance(found, list):
        return len(stated) == len(found) and all(map(_agrees, stated, found))
    return stated in (found, str(found)) and isinstance(stated, bool) == isinstance(found, bool)


def _shown(value: object) -> str:
    return quoted(value if isinstance(value, str) else reprlib.repr(value))


def read_record(content: bytes) -> Replay:
    """Raises BadRecord."""
    record = _decode(content)
    if not _agrees(record.get("format"), FORMAT):
        found = _shown(record["format"]) if "format" in record else "missing"
        raise BadRecord(f"The record's format is {found}; this version reads format {FORMAT}.")
    common = read_keys(record, _Common)
    game = GAMES.get(common.game.strip().lower())
    if game is None:
        raise BadRecord(f"The record is of {quoted(common.game)}, not of {' or '.join(GAMES)}.")
    seats = len(common.players)
    if seats not in game.seats:
        raise BadRecord(f"{game.title} takes {game.seats[0]}-{game.seats[-1]} players, not {seats}.")
    resigned = common.resigned or []
    if len(set(resigned) & set(range(seats))) != len(resigned) or len(resigned) == seats:
        raise BadRecord(f"`resigned` must list different seats from 0 to {seats - 1}, and leave one in.")
    state = game.start_from_record(record, seats)
    replay = Replay(game, state, common.players, common.moves, resigned, common.result)
    if seed := read_seed(record):
        replay.seed_hash, replay.picks = seed_hash(seed), record.get("picks", ())
    return replay


def _decode(content: bytes) -> Json:
    if len(content) > MAX_BYTES:
        raise BadRecord("The file is over 5 MB, which is too large for a record.")
    text = as_text(content)
    if not text.strip():
        raise BadRecord("The file is empty.")
    try:
        record = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise BadRecord(f"The file is not a record: {_by_line(str(error), text)}.") from None
    except RecursionError:
        raise BadRecord("The file is not a record: it is nested too deeply.") from None
    if not isinstance(record, dict):
        raise BadRecord("The file is not a record: it must hold one JSON object.")
    return record


def _by_line(cause: str, text: str) -> str:
    """The decoder's message, with its byte offset as the line that a person would look for."""
    offset = re.search(r" \(byte (\d+)\)$", cause)
    if offset is None:
        return cause[:200]
    before = text.encode()[: int(offset[1])].decode(errors="ignore")
    line = before.count("\n") + 1
    return f"{cause[: offset.start()]} on line {line}, at {quoted(text[len(before) :].strip(), 20)}"
