"""The commands and controls of leagues and ratings."""

from cogs.cog import VenueCog
from cogs.request import Handler

COGS: tuple[type[VenueCog], ...] = ()
HANDLERS: dict[str, Handler] = {}
