"""Each game's coach, by the game's name."""

from engine.coach import AnyCoach
from engine.ethnos.computer.coach import EthnosCoach
from engine.ethos.computer.coach import EthosCoach

COACHES: dict[str, AnyCoach] = {"ethnos": EthnosCoach(), "ethos": EthosCoach()}
