"""The commands and controls of leagues and ratings."""

from cogs.cog import VenueCog
from cogs.leagues import decks, disputes, finding, organising, ratings, signup, standings
from cogs.leagues.commands import Leagues
from cogs.request import Handler

COGS: tuple[type[VenueCog], ...] = (Leagues, ratings.Ratings)
HANDLERS: dict[str, Handler] = ratings.HANDLERS | {
    f"league-{action}": handler
    for module in (decks, disputes, finding, organising, signup, standings)
    for action, handler in module.HANDLERS.items()
}
