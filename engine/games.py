"""The games on offer, by name."""

from engine.ethnos.game import Ethnos
from engine.ethos.game import Ethos
from engine.game import AnyGame

GAMES: dict[str, AnyGame] = {game.name: game for game in (Ethnos(), Ethos())}
