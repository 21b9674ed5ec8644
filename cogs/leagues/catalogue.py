"""The commands and controls of leagues and ratings."""

from cogs.core.cog import BaseCog
from cogs.core.request import Handler
from cogs.leagues import decks, disputes, finding, organising, ratings, signup, standings
from cogs.leagues.commands import Leagues

COGS: tuple[type[BaseCog], ...] = (Leagues, ratings.Ratings)
HANDLERS: dict[str, Handler] = ratings.HANDLERS | {
    f"league-{action}": handler
    for module in (decks, disputes, finding, organising, signup, standings)
    for action, handler in module.HANDLERS.items()
}
