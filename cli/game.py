"""What each game adds to the command line."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from cli.usage import Commands
from engine.game import Json


class CommandLineGame(Protocol):
    subcommands: Sequence[Callable[[Commands], None]]  # each adds one to the parser
    simulate_flags: Mapping[str, Mapping[str, Any]]  # argparse's keywords, by the flag's name

    def options(self, flags: dict[str, Any]) -> dict[str, Any]:
        """The game's options, from those of its flags that were given. `decks` lists what seats bring."""

    def json_keys(self, summary: Json, options: Json) -> Json:
        """What `simulate --json` says of a finished game, besides its result."""
