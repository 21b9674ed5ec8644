"""Read-only files that ship with the bot: rule numbers, card sets, fonts and migrations."""

from importlib.resources import files
from importlib.resources.abc import Traversable

__all__: list[str] = []


def asset(name: str) -> Traversable:
    """The file or folder at `name`, such as "fonts/icons.ttf"."""
    return files(__name__).joinpath(*name.split("/"))
