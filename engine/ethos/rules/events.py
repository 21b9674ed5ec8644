"""What the whole table sees happen. Drawn cards appear only as counts."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from engine.ethos.cards.model import Amounts
from engine.ethos.rules.state import Ending, Location, Piece
from engine.game import Event


class Ref(Struct, frozen=True):
    """A card in play, named so that the event still reads once the card has gone."""

    id: int
    card: str
    owner: int


def ref(piece: Piece) -> Ref:
    return Ref(piece.id, piece.card, piece.owner)


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class TurnEnded(Event, frozen=True):
    seat: int


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    count: int = 1


class Kept(Event, frozen=True):
    seat: int


class Mulliganed(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int


class Discarded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    card: str


class Played(Event, frozen=True):
    """A card from the hand."""

    reveals: ClassVar[bool] = True
    seat: int
    card: str
    piece: Ref | None = None  # the new Hero or structure
    at: Location | None = None
    on: Ref | None = None  # what it is attached to, or the unit that a Hero replaced


class Built(Event, frozen=True):
    """A temple, the starting one included."""

    reveals: ClassVar[bool] = True
    piece: Ref
    at: Location
    razed: Ref | None = None


class Made(Event, frozen=True):
    """A token unit, from a structure or a Summon."""

    piece: Ref
    at: Location
    by: Ref


class Equipped(Event, frozen=True):
    """Equipment that was bought from a structure, or else salvaged."""

    unit: Ref
    card: str
    seller: Ref | None = None


class Moved(Event, frozen=True):
    units: tuple[Ref, ...]
    origin: Location
    to: Location
    repelled: bool = False


class Housed(Event, frozen=True):
    unit: Ref
    structure: Ref


class Left(Event, frozen=True):
    unit: Ref
    structure: Ref


class Passed(Event, frozen=True):
    unit: Ref
    card: str
    to: Ref


class Sold(Event, frozen=True):
    unit: Ref
    card: str
    price: Amounts


class Used(Event, frozen=True):
    unit: Ref
    ability: str
    target: Ref | None = None


class Attacked(Event, frozen=True):
    unit: Ref
    target: Ref
    ability: str | None = None
    at: Location | None = None  # the first release did not store it


class Retaliated(Event, frozen=True):
    unit: Ref
    target: Ref
    ability: str | None = None


class Endured(Event, frozen=True):
    """The defender could have retaliated, and chose not to."""

    unit: Ref


class Clashed(Event, frozen=True):
    attacker: Ref
    defender: Ref
    attack: int
    retaliation: int


class Damaged(Event, frozen=True):
    piece: Ref
    amount: int  # may be 0, when all was prevented
    health: int  # left
    prevented: int = 0
    cause: str | None = None  # a keyword, such as "burn"; None for an attack


class Recounted(Event, frozen=True):
    """A card that was hit in this move has since healed, or gained or lost a bonus to its Vitality."""

    piece: Ref
    health: int  # left


class Affected(Event, frozen=True):
    """A keyword changed a card: heal, burn, empower, shield, recharge, stun, rally or grow."""

    piece: Ref
    keyword: str
    amount: int = 1


class Gained(Event, frozen=True):
    seat: int
    resources: Amounts
    plundered: int | None = None  # the seat that lost them


class Scrapped(Event, frozen=True):
    """Equipment was replaced or worn out, and went to the Debris Field."""

    unit: Ref
    card: str
    worn_out: bool = False


class Destroyed(Event, frozen=True):
    piece: Ref
    at: Location
    by: int | None = None  # the opponent who scores it
    points: int = 0


class Recalled(Event, frozen=True):
    """From the Graveyard to the hand."""

    seat: int
    card: str


class Discovered(Event, frozen=True):
    seat: int
    location: Location


class Held(Event, frozen=True):
    """The seat began its turn holding the Battleground, and scored a point."""

    seat: int


class Weakened(Event, frozen=True):
    """An Emperor lost 1 Vitality for good, because an opponent held the Battleground."""

    piece: Ref
    health: int  # left


class Levelled(Event, frozen=True):
    seat: int
    level: int


class Defeated(Event, frozen=True):
    seat: int


class GameEnded(Event, frozen=True):
    ending: Ending


EthosEvent: TypeAlias = (
    TurnBegan | TurnEnded | Drew | Kept | Mulliganed | Discarded | Played | Built | Made | Equipped | Moved
    | Housed | Left | Passed | Sold | Used | Attacked | Retaliated | Endured | Clashed | Damaged | Affected
    | Gained | Scrapped | Destroyed | Recalled | Discovered | Levelled | Defeated | GameEnded | Recounted
    | Held | Weakened
)  # fmt: skip
