"""What each game adds to Discord, by the game's name. Nothing else in this layer imports a game."""

from cogs.core.game import DiscordGame
from cogs.ethnos import lesson as ethnos_lesson
from cogs.ethnos.game import ETHNOS
from cogs.ethos import lesson as ethos_lesson
from cogs.ethos.game import ETHOS
from cogs.lessons.guide import Guide

DISCORD_GAMES: dict[str, DiscordGame] = {"ethnos": ETHNOS, "ethos": ETHOS}
GUIDES: dict[str, Guide] = {"ethnos": ethnos_lesson.GUIDE, "ethos": ethos_lesson.GUIDE}
