"""What every subcommand shares. Each sets `run`, which takes the arguments and returns the exit code."""

import argparse
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

DONE, REFUSED, WRONG_USAGE = 0, 1, 2


class UsageError(Exception):
    """The arguments or settings are wrong. The message says how to put them right."""
