"""Every command, control and game that the bot offers."""

from cogs.commands import (
    learning,
    lobby,
    lobby_options,
    orders,
    personal,
    plain_text,
    playing,
    privacy,
    running,
)
from cogs.commands.setup import Setup
from cogs.core import costs
from cogs.core.cog import BaseCog
from cogs.core.game import Form
from cogs.core.request import Handler
from cogs.core.services import GameControls
from cogs.finding import tables
from cogs.finding.commands import Finding
from cogs.games import DISCORD_GAMES
from cogs.leagues import catalogue as leagues
from cogs.lessons import commands as lessons
from cogs.review import reviewing
from cogs.runtime.membership import Membership

COGS: tuple[type[BaseCog], ...] = (
    *(game.commands for game in DISCORD_GAMES.values()),
    Finding,
    playing.Playing,
    orders.Orders,
    running.Running,
    learning.Learning,
    lessons.Lessons,
    personal.Personal,
    privacy.Privacy,
    Membership,
    Setup,
    *leagues.COGS,
)
CONTROLS: dict[str, GameControls] = {name: game.controls for name, game in DISCORD_GAMES.items()}
HANDLERS: dict[str, Handler] = {
    **lobby.HANDLERS,
    **lobby_options.HANDLERS,
    **tables.HANDLERS,
    **playing.HANDLERS,
    **orders.HANDLERS,
    **running.HANDLERS,
    **reviewing.HANDLERS,
    **learning.HANDLERS,
    **lessons.HANDLERS,
    **personal.HANDLERS,
    **plain_text.HANDLERS,
    **privacy.HANDLERS,
    **leagues.HANDLERS,
    **{action: handler for game in DISCORD_GAMES.values() for action, handler in game.handlers.items()},
}
FORMS: dict[str, Form] = {
    **{action: form for game in DISCORD_GAMES.values() for action, form in game.forms.items()},
    **leagues.FORMS,
}
COSTS: dict[str, costs.Cost] = {
    **costs.SHARED,
    **{route: cost for game in DISCORD_GAMES.values() for route, cost in game.costs.items()},
}
