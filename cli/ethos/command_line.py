"""What Ethos adds to the command line."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cli.ethos import cardsets, decks
from cli.usage import Commands
from engine.game import Json

_FLAGS: Mapping[str, Mapping[str, Any]] = {
    "decks": {"metavar": "A,B", "help": "Ethos: starters or list files, one for all or one a seat (random)"},
    "mode": {
        "type": str.lower,
        "choices": ("conquest", "points"),
        "help": "Ethos's mode (default: conquest)",
    },
}


class EthosCommandLine:
    subcommands: Sequence[Callable[[Commands], None]] = (decks.add_commands, cardsets.add_commands)
    simulate_flags = _FLAGS

    def options(self, flags: dict[str, Any]) -> dict[str, Any]:
        if "decks" not in flags:
            return flags
        return flags | {"decks": [decks.deck_named(name.strip()) for name in flags["decks"].split(",")]}

    def json_keys(self, summary: Json, options: Json) -> Json:
        return {**summary, "decks": [deck.name for deck in options.get("seats", [])] or summary["decks"]}
