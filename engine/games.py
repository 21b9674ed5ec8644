"""The games on offer, by name. Nothing else in this layer imports a game."""

from collections.abc import Mapping
from types import MappingProxyType

from engine.ethnos.game import Ethnos
from engine.ethos.game import Ethos
from engine.game import AnyGame

GAMES: Mapping[str, AnyGame] = MappingProxyType({game.name: game for game in (Ethnos(), Ethos())})
