"""Where the versions of the rules differ. A game keeps the version that it began with."""

from typing import Final, Literal, NamedTuple, TypeAlias


class Rulings(NamedTuple):
    holding: bool  # the most troops in the Battleground score, and wear down opposing Emperors
    stalemate: bool  # a long run of rounds without a point ends the game
    damage_breaks_ties: bool  # otherwise the Emperor's Vitality does
    ready_on_arrival: bool  # a Hero is Rested whatever it replaces, and a unit can act wherever it appears
    housed_units_rest: bool  # otherwise they stay in Action, and are left in Ultimate if their house falls
    rebuilding_at_once: bool  # a temple can be built again in the turn in which it fell
    any_ability_retaliates: bool  # even one that is used on a structure
    half_the_total: bool  # is a sale's price; otherwise half of each resource that was paid
    one_stun: bool  # until the card is Rested again
    truce_stops_enhancements: bool  # on opposing cards


Version: TypeAlias = Literal[1, 2]
FIRST: Final = 1  # of a save or record that names none
LATEST: Final = 2
VERSIONS: dict[Version, Rulings] = {
    FIRST: Rulings(*[False] * len(Rulings._fields)),
    LATEST: Rulings(*[True] * len(Rulings._fields)),
}
