"""What every subcommand shares. Each sets `run`, which takes the arguments and returns the exit code."""

import argparse
from typing import Any, TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"

DONE, REFUSED, WRONG_USAGE = 0, 1, 2


class Parser(argparse.ArgumentParser):
    """Takes no abbreviations, as a new flag could make one ambiguous. Its subcommands are of its class."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)


class UsageError(Exception):
    """The arguments or settings are wrong. The message says how to put them right."""
