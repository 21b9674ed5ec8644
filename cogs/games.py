"""What each game adds to Discord, by the game's name. Nothing else in this layer imports a game."""

from cogs.core.game import DiscordGame
from cogs.ethnos.game import ETHNOS
from cogs.ethos.game import ETHOS

DISCORD_GAMES: dict[str, DiscordGame] = {"ethnos": ETHNOS, "ethos": ETHOS}
