"""A game's state: the board, which everyone can see, and the cards that they cannot."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.errors import no_such_seat
from engine.ethos.cards.model import Amounts, Card, CardSet, Counts, Deed, Stance, Trait
from engine.ethos.rules.versions import FIRST, VERSIONS, Rulings, Version

Location: TypeAlias = str  # BATTLEGROUND, one of EMPIRES, or a site's name
BATTLEGROUND = "Battleground"
EMPIRES = tuple(f"Empire {number}" for number in range(1, 7))  # by seat
EMPIRE_OF = {location: seat for seat, location in enumerate(EMPIRES)}

HAND_SIZE = 8
MAX_OPEN_SITES = 3
NO_LIMIT = 0  # as the round limit
STALEMATE_ROUNDS = 15  # without a point

Position: TypeAlias = Literal["rested", "action", "ultimate"]
Phase: TypeAlias = Literal["rest", "build", "combat", "regroup", "draw"]
Step: TypeAlias = Literal["temple", "mulligan", "turn", "retaliate", "discard", "over"]
Ending: TypeAlias = Literal["conquest", "points", "round limit", "stalemate", "resignation"]
Mode: TypeAlias = Literal["conquest", "points"]


class Rules(Struct, frozen=True):
    """The mode and house rules, and the version of all the others."""

    mode: Mode = "conquest"
    points: int = 30  # the total that wins a Point Match
    cease_fire: int = 0  # turns for each player
    round_limit: int = 60
    starting_resources: int = 0  # of each kind
    mulligan: bool = False
    version: Version = FIRST  # `read_rules` gives a new game the latest

    @property
    def rulings(self) -> Rulings:
        return VERSIONS[self.version]


class Setup(Struct, frozen=True):
    """What is public and never changes during a game."""

    rules: Rules
    seats: int
    first: int
    emperors: tuple[str, ...]
    starters: tuple[str | None, ...]  # None for a player's own deck
    cardset: CardSet


class Stats(Struct, frozen=True, omit_defaults=True):
    """A card's numbers with its weapon, enhancements and every bonus counted."""

    vigor: int = 0
    vitality: int = 0  # when unhurt
    verve: int = 0  # when full
    magic: int = 0  # added to Magical attacks
    keywords: dict[Trait, int] = {}


class Item(Struct, frozen=True, omit_defaults=True):
    """A weapon, piece of armor, scroll or enhancement on a card."""

    card: str
    owner: int
    uses: int = 0  # that armor has left
    paid: bool = True  # false once salvaged


class Piece(Struct, frozen=True, omit_defaults=True):
    """A unit or structure in play."""

    id: int  # written #7. Never reused, and higher for newer cards. A seat's Emperor is seat + 1
    card: str
    owner: int
    at: Location
    stats: Stats
    entered: int = -1  # the turn, for a unit that came into play in an opposing Empire
    position: Position = "rested"
    damage: int = 0
    spent: int = 0  # Verve
    items: tuple[Item, ...] = ()
    inside: int | None = None  # the structure that houses it
    burn: int = 0
    burner: int | None = None  # the seat that the Burn scores for
    growth: int = 0
    boost: int = 0  # from Empower
    shield: int = 0
    dashed: bool = False  # has had its Swift move this turn
    rallied: bool = False  # this turn
    stunned: bool = False  # since it was last Rested
    wear: int = 0  # the Vitality that an Emperor has lost for good

    @property
    def health(self) -> int:
        return self.stats.vitality - self.damage

    @property
    def verve(self) -> int:
        return self.stats.verve - self.spent

    @property
    def stance(self) -> Stance:
        if self.at == BATTLEGROUND:
            return "skirmishing"
        if self.at == EMPIRES[self.owner]:
            return "garrisoned"
        return "raiding" if self.at in EMPIRE_OF else "exploring"


class Scrap(Struct, frozen=True):
    """Like cards in a Debris Field."""

    at: Location
    card: str
    owner: int
    count: int


class Player(Struct, frozen=True):
    """A seat's public standing. Its mappings are replaced, never changed, so that copies can share them."""

    stock: Amounts = {}  # a resource that has run out is absent
    resources: Counts = {}  # resource cards in play
    graveyard: Counts = {}
    deeds: dict[Deed, int] = {}  # progress towards Ruler Levels
    level: int = 0
    points: int = 0
    fell: int = 0  # 0 while standing; otherwise higher for a later fall, and equal for falling together


class Encounter(Struct, frozen=True):
    """An attack that has been paid for, and waits for the defender's answer."""

    attacker: int
    target: int
    ability: str | None  # None for a Standard Attack
    scroll: str | None = None  # the spent scroll that the ability came from
    waiting: tuple[int, ...] = ()  # the rest of an assault


class Board(Struct):
    """Everything public. What its lists and mappings hold is immutable, so that copying is cheap."""

    setup: Setup
    players: list[Player]
    pieces: dict[int, Piece]  # by id, oldest first
    active: int  # whose turn it is
    seat: int  # who decides
    step: Step = "temple"
    phase: Phase = "rest"
    turn: int = 0  # turns completed
    round: int = 1
    moves: int = 0  # in this turn
    next_id: int = 1
    resource_played: bool = False
    returned: tuple[str, ...] = ()  # the active player's temples that fell in this turn
    sites: tuple[Location, ...] = ()  # that are open
    debris: tuple[Scrap, ...] = ()
    encounter: Encounter | None = None
    resigned: tuple[int, ...] = ()
    ending: Ending | None = None
    scored: int = 0  # the last round in which anyone earned a point

    def copy(self) -> "Board":
        board = self.__copy__()  # type: ignore[attr-defined]
        board.players, board.pieces = self.players.copy(), self.pieces.copy()
        return board  # type: ignore[no-any-return]

    def card(self, held: Piece | Item) -> Card:
        return self.setup.cardset.cards[held.card]

    def emperor(self, seat: int) -> Piece | None:
        """None once it is defeated."""
        return self.pieces.get(seat + 1)

    def ruler(self, seat: int) -> Card:
        """The card of the seat's Emperor, standing or not."""
        return self.setup.cardset.cards[self.setup.emperors[seat]]

    def owned(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.owner == seat]

    def at(self, location: Location) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.at == location]

    def housed(self, structure: Piece) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.inside == structure.id]

    def links(self, location: Location) -> tuple[Location, ...]:
        return self.locations[1:] if location == BATTLEGROUND else (BATTLEGROUND,)

    def clockwise(self, seat: int) -> list[int]:
        """Every seat that is still standing, beginning with this one."""
        seats = self.setup.seats
        return [s % seats for s in range(seat, seat + seats) if not self.players[s % seats].fell]

    @property
    def locations(self) -> tuple[Location, ...]:
        return (BATTLEGROUND, *EMPIRES[: self.setup.seats], *self.sites)

    @property
    def cease_fire(self) -> bool:
        return self.round <= self.setup.rules.cease_fire

    @property
    def rulings(self) -> Rulings:
        return self.setup.rules.rulings

    @property
    def stalemate_round(self) -> int | None:
        """The game ends after this round, unless someone scores first."""
        since = max(self.scored, self.setup.rules.cease_fire)
        return since + STALEMATE_ROUNDS if self.rulings.stalemate else None


class Dealt(Struct, frozen=True):
    """A seat's cards as the game began, for its record."""

    emperor: str
    index: tuple[str, ...]  # the top is first
    architecture: tuple[str, ...]
    starter: str | None = None


class State(Struct):
    board: Board
    hands: list[tuple[str, ...]]  # oldest card first
    indexes: list[tuple[str, ...]]  # the top is first
    architecture: list[tuple[str, ...]]  # in name order
    dealt: tuple[Dealt, ...]

    def copy(self) -> "State":
        return State(
            self.board.copy(), self.hands.copy(), self.indexes.copy(), self.architecture.copy(), self.dealt
        )


class View(Struct, frozen=True):
    """What one seat, or a spectator, may know."""

    board: Board
    seat: int | None
    hand: tuple[str, ...]  # oldest card first
    architecture: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    index_sizes: tuple[int, ...]
    architecture_sizes: tuple[int, ...]

    @property
    def deciding(self) -> bool:
        return self.seat == self.board.seat and self.board.step != "over"

    @property
    def cardset(self) -> CardSet:
        return self.board.setup.cardset


def view_of(state: State, seat: int | None) -> View:
    if seat is not None and not 0 <= seat < len(state.hands):
        raise no_such_seat(seat, len(state.hands))
    return View(
        state.board.copy(),
        seat,
        () if seat is None else state.hands[seat],
        () if seat is None else state.architecture[seat],
        tuple(map(len, state.hands)),
        tuple(map(len, state.indexes)),
        tuple(map(len, state.architecture)),
    )
