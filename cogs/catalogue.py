"""Every command, control and game that the bot offers."""

from cogs.commands import learning, lobby, personal, playing, privacy, running
from cogs.commands.setup import Setup
from cogs.core.cog import BaseCog
from cogs.core.request import Handler
from cogs.core.services import GameControls
from cogs.ethnos import controls as ethnos
from cogs.ethnos.commands import EthnosCommands
from cogs.ethos import controls as ethos
from cogs.ethos.commands import EthosCommands
from cogs.leagues import catalogue as leagues
from cogs.review import reviewing
from cogs.runtime.membership import Membership

COGS: tuple[type[BaseCog], ...] = (
    EthnosCommands,
    EthosCommands,
    playing.Playing,
    running.Running,
    learning.Learning,
    personal.Personal,
    privacy.Privacy,
    Membership,
    Setup,
    *leagues.COGS,
)
CONTROLS: dict[str, GameControls] = {"ethnos": ethnos.EthnosControls(), "ethos": ethos.EthosControls()}
HANDLERS: dict[str, Handler] = {
    **lobby.HANDLERS,
    **playing.HANDLERS,
    **running.HANDLERS,
    **reviewing.HANDLERS,
    **learning.HANDLERS,
    **personal.HANDLERS,
    **privacy.HANDLERS,
    **leagues.HANDLERS,
    **ethnos.HANDLERS,
    **ethos.HANDLERS,
}
