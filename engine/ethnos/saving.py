"""States as JSON, with the rule numbers kept apart so that they are stored once."""

from collections.abc import Sequence

import msgspec

from engine.errors import DamagedSave
from engine.ethnos.rules.events import EthnosEvent
from engine.ethnos.rules.state import State
from engine.game import Event, Saved

SCHEMA = 1

_EVENTS = msgspec.json.Decoder(list[EthnosEvent])


def dump(state: State) -> Saved:
    plain = msgspec.to_builtins(state)
    numbers = plain["board"]["setup"].pop("numbers")
    return Saved(msgspec.json.encode({"schema": SCHEMA, **plain}), msgspec.json.encode(numbers))


def load(saved: Saved) -> State:
    try:
        plain = msgspec.json.decode(saved.state)
        if plain["schema"] != SCHEMA:
            raise DamagedSave(f"The game was saved in schema {plain['schema']}, not {SCHEMA}.")
        plain["board"]["setup"]["numbers"] = msgspec.json.decode(saved.rule_data)
        return msgspec.convert(plain, State)
    except (msgspec.DecodeError, UnicodeDecodeError, KeyError, TypeError) as error:
        # The decoder's message may quote a hidden card, and this one reaches the log.
        raise DamagedSave(f"The saved game cannot be read ({type(error).__name__}).") from None


def load_events(encoded: bytes) -> Sequence[Event]:
    return _EVENTS.decode(encoded)
