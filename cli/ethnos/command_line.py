"""What Ethnos adds to the command line."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cli.usage import Commands
from engine.ethnos.rules.state import RULE_SETS
from engine.game import Json

_FLAGS: Mapping[str, Mapping[str, Any]] = {
    "rules": {"type": str.lower, "choices": RULE_SETS, "help": "Ethnos's rule set (default: reference)"},
}


class EthnosCommandLine:
    subcommands: Sequence[Callable[[Commands], None]] = ()
    simulate_flags = _FLAGS

    def options(self, flags: dict[str, Any]) -> dict[str, Any]:
        return flags

    def json_keys(self, summary: Json, options: Json) -> Json:
        return {}
