"""What makes a band, and what one earns. Play, previews and computer players all ask here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import (
    COLOUR_OF,
    COLOURS,
    TRIBE_OF,
    TRIBES,
    WILD,
    Card,
    Colour,
    fits,
    in_order,
    without,
)
from engine.ethnos.rules.state import Board, Rules, Setup

# For each leader, the cards that may follow it in a band of its tribe, and in one of its colour.
_FOLLOWERS = {
    leader: tuple(
        frozenset(card for card in TRIBE_OF if card == WILD or fits(card, kind))
        for kind in (TRIBE_OF[leader], colour)
    )
    for leader, colour in COLOUR_OF.items()
}
_FRIENDS = {leader: tribe | colour for leader, (tribe, colour) in _FOLLOWERS.items()}
_SKELETONS = frozenset(card for card, tribe in TRIBE_OF.items() if tribe == "skeleton")
_KINDS_OF = {card: (TRIBE_OF[card], colour) for card, colour in COLOUR_OF.items()}
_KIND_RANK = {kind: rank for rank, kind in enumerate((*TRIBES, *COLOURS))}


def names_kingdom(setup: Setup, leader: Card) -> bool:
    return _names_kingdom(setup.rules, leader)


def _names_kingdom(rules: Rules, leader: Card) -> bool:
    tribe = TRIBE_OF[leader]
    return tribe == "wingfolk" or (tribe == "minotaur" and rules != "published")


def band_of(cards: Sequence[Card], leader: Card, kingdom: Colour | None = None) -> Band:
    """The band of `cards`, which include its leader, as `legal` would list it."""
    return Band(
        leader, in_order(without(cards, [leader])), None if kingdom == COLOUR_OF.get(leader) else kingdom
    )


def belongs_together(band: Band) -> bool:
    tribe, colour = _FOLLOWERS[band.leader]
    return tribe.issuperset(band.followers) or colour.issuperset(band.followers)


def groups(hand: Sequence[Card]) -> dict[str, tuple[Card, ...]]:
    """The largest band of each tribe and colour in the hand, largest first. None is listed twice."""
    by_kind: dict[str, tuple[Card, ...]] = {}
    for card in in_order(hand):
        for kind in _KINDS_OF.get(card, ()):
            by_kind[kind] = (*by_kind.get(kind, ()), card)
    found: dict[tuple[Card, ...], str] = {}
    wilds = (WILD,) * hand.count(WILD)
    for kind in sorted(by_kind, key=_KIND_RANK.__getitem__):
        found.setdefault(by_kind[kind] + wilds, kind)
    return {found[cards]: cards for cards in sorted(found, key=len, reverse=True)}


def leaders(cards: Sequence[Card]) -> list[Card]:
    return [card for card in dict.fromkeys(cards) if card != WILD]


def selections(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Every different choice from `cards`, the empty one included, each in card order."""
    chosen: list[tuple[Card, ...]] = [()]
    for _, copies in groupby(in_order(cards)):
        alike = tuple(copies)
        counts = [alike[:count] for count in range(len(alike) + 1)]
        chosen = [some + more for some in chosen for more in counts]
    return chosen


def kingdom_choices(setup: Setup, leader: Card) -> list[Colour | None]:
    """The values that a band's `to` may take."""
    return _kingdom_choices(setup.rules, leader)


def _kingdom_choices(rules: Rules, leader: Card) -> list[Colour | None]:
    if not _names_kingdom(rules, leader):
        return [None]
    return [None, *(colour for colour in COLOURS if colour != COLOUR_OF[leader])]


def all_bands(setup: Setup, hand: Sequence[Card]) -> Iterator[Band]:
    # Small hands and groups come up again and again; large ones have too many bands to keep.
    return iter((_bands_in_small if len(hand) <= 2 else _bands_in)(setup.rules, tuple(hand)))


def _bands_in(rules: Rules, hand: tuple[Card, ...]) -> tuple[Band, ...]:
    bands: list[Band] = []
    ordered = in_order(hand)
    for leader in dict.fromkeys(hand):
        if leader != WILD:
            friends = tuple(filter(_FRIENDS[leader].__contains__, ordered))
            bands += (_bands_led_in_small if len(friends) <= 4 else _bands_led)(rules, leader, friends)
    return tuple(bands)


def _bands_led(rules: Rules, leader: Card, cards: tuple[Card, ...]) -> tuple[Band, ...]:
    """Every band that this leader, which is one of the cards, can make of them."""
    rest = without(cards, [leader])
    tribe, colour = _FOLLOWERS[leader]
    kin, neighbours = [card for card in rest if card in tribe], [card for card in rest if card in colour]
    if kin and neighbours:
        followings = list(dict.fromkeys(selections(kin) + selections(neighbours)))
    else:
        followings = selections(kin or neighbours)
    return tuple([Band(leader, each, to) for to in _kingdom_choices(rules, leader) for each in followings])


_bands_in_small = lru_cache(maxsize=2**14)(_bands_in)
_bands_led_in_small = lru_cache(maxsize=2**13)(_bands_led)


def target(band: Band) -> Colour:
    return band.to or COLOUR_OF[band.leader]


def size_needed(board: Board, seat: int, leader: Card, kingdom: Colour) -> int:
    """The fewest cards with which this leader passes the size test there."""
    markers = board.markers[kingdom]
    to_beat = sum(markers) if board.setup.seats == 2 else markers[seat]
    return to_beat if TRIBE_OF[leader] == "minotaur" and board.setup.published else to_beat + 1


def marker_for(board: Board, seat: int, band: Band) -> Colour | None:
    """Where the band would place a marker, if anywhere."""
    leader = band.leader
    if TRIBE_OF[leader] == "halfling" or not board.supply[seat]:
        return None
    kingdom = target(band)
    return kingdom if len(band.followers) + 1 >= size_needed(board, seat, leader, kingdom) else None


def band_glory(setup: Setup, band: Band) -> int:
    leader, followers = band.leader, band.followers
    skeletons = 1 if leader in _SKELETONS else 0
    for card in followers:
        skeletons += card in _SKELETONS
    return glory_for(setup, leader, len(followers) + 1, skeletons)


def glory_for(setup: Setup, leader: Card, size: int, skeletons: int) -> int:
    """The band Glory of `size` cards, so many of which are Skeletons."""
    if TRIBE_OF[leader] == "dwarf":
        size += 1
    if skeletons:
        size += -skeletons if setup.published else skeletons
    table = setup.numbers.band_glory
    return table[size - 1 if size < len(table) else -1]


def largest_giant_band(board: Board) -> int:
    sizes = (band.size for bands in board.bands for band in bands if TRIBE_OF[band.leader] == "giant")
    return max(sizes, default=0)


def free_trolls(board: Board) -> list[int]:
    taken = {token for tokens in board.trolls for token in tokens}
    return [token for token in range(1, board.setup.numbers.troll_tokens + 1) if token not in taken]


def troll_for(board: Board, size: int) -> int | None:
    """The token that a Troll-led band of this size would take, if any."""
    free = free_trolls(board)
    if board.setup.published:
        return max((token for token in free if token <= size), default=None)
    return free[0] if free and size >= board.setup.numbers.troll_sizes[board.age - 1] else None
