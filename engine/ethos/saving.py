"""States as JSON, with the card set kept apart so that it is stored once."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from engine.errors import DamagedSave
from engine.ethos.cards.model import CardSet, decoded
from engine.ethos.rules.events import EthosEvent
from engine.ethos.rules.state import State
from engine.game import Event, Saved

SCHEMA = 1


class _Schema(msgspec.Struct):
    schema: int


class _Snapshot(_Schema):
    state: State


_EVENTS = msgspec.json.Decoder(list[EthosEvent])
_STORED_APART = CardSet("In the kit", ("none",))


def _with_set(state: State, cardset: CardSet) -> State:
    return replace(state, board=replace(state.board, setup=replace(state.board.setup, cardset=cardset)))


def dump(state: State) -> Saved:
    snapshot = _Snapshot(SCHEMA, _with_set(state, _STORED_APART))
    return Saved(msgspec.json.encode(snapshot), state.board.setup.cardset.encoded)


def load(saved: Saved) -> State:
    try:
        schema = msgspec.json.decode(saved.state, type=_Schema).schema
        if schema != SCHEMA:
            raise DamagedSave(f"The game was saved in schema {schema}, not {SCHEMA}.")
        return _with_set(msgspec.json.decode(saved.state, type=_Snapshot).state, decoded(saved.rule_data))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        # The decoder's message may quote a hidden card, and this one reaches the log.
        raise DamagedSave(f"The saved game cannot be read ({type(error).__name__}).") from None


def load_events(encoded: bytes) -> Sequence[Event]:
    return _EVENTS.decode(encoded)
