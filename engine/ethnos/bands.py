"""What makes a band, and what one earns. Play, previews and computer players all ask here."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.ethnos.actions import Band
from engine.ethnos.cards import (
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
from engine.ethnos.state import Board, Setup


def names_kingdom(setup: Setup, leader: Card) -> bool:
    tribe = TRIBE_OF[leader]
    return tribe == "wingfolk" or (tribe == "minotaur" and not setup.published)


def band_of(cards: Sequence[Card], leader: Card, kingdom: Colour | None = None) -> Band:
    """The band of `cards`, which include its leader, as `legal` would list it."""
    return Band(
        leader, in_order(without(cards, [leader])), None if kingdom == COLOUR_OF.get(leader) else kingdom
    )


def belongs_together(band: Band) -> bool:
    followers = [card for card in band.followers if card != WILD]
    return any(
        all(kind_of[card] == kind_of[band.leader] for card in followers) for kind_of in (TRIBE_OF, COLOUR_OF)
    )


def groups(hand: Sequence[Card]) -> dict[str, tuple[Card, ...]]:
    """The largest band of each tribe and colour in the hand, largest first. None is listed twice."""
    found: dict[tuple[Card, ...], str] = {}
    wilds = (WILD,) * hand.count(WILD)
    for kind in (*TRIBES, *COLOURS):
        if cards := in_order(card for card in hand if card != WILD and fits(card, kind)):
            found.setdefault(cards + wilds, kind)
    return {found[cards]: cards for cards in sorted(found, key=len, reverse=True)}


def leaders(cards: Sequence[Card]) -> list[Card]:
    return [card for card in dict.fromkeys(cards) if card != WILD]


def selections(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Every different choice from `cards`, the empty one included, each in card order."""
    chosen: list[tuple[Card, ...]] = [()]
    for card, copies in Counter(in_order(cards)).items():
        chosen = [some + (card,) * count for some in chosen for count in range(copies + 1)]
    return chosen


def kingdom_choices(setup: Setup, leader: Card) -> list[Colour | None]:
    """The values that a band's `to` may take."""
    if not names_kingdom(setup, leader):
        return [None]
    return [None, *(colour for colour in COLOURS if colour != COLOUR_OF[leader])]


def all_bands(setup: Setup, hand: Sequence[Card]) -> Iterator[Band]:
    for leader in leaders(hand):
        rest = without(hand, [leader])
        followings = dict.fromkeys(
            followers
            for kind_of in (TRIBE_OF, COLOUR_OF)
            for followers in selections(
                [card for card in rest if card == WILD or kind_of[card] == kind_of[leader]]
            )
        )
        for to in kingdom_choices(setup, leader):
            for followers in followings:
                yield Band(leader, followers, to)


def target(band: Band) -> Colour:
    return band.to or COLOUR_OF[band.leader]


def size_needed(board: Board, seat: int, leader: Card, kingdom: Colour) -> int:
    """The fewest cards with which this leader passes the size test there."""
    markers = board.markers[kingdom]
    to_beat = sum(markers) if board.setup.seats == 2 else markers[seat]
    return to_beat if board.setup.published and TRIBE_OF[leader] == "minotaur" else to_beat + 1


def marker_for(board: Board, seat: int, band: Band) -> Colour | None:
    """Where the band would place a marker, if anywhere."""
    if TRIBE_OF[band.leader] == "halfling" or not board.supply[seat]:
        return None
    kingdom = target(band)
    return kingdom if band.size >= size_needed(board, seat, band.leader, kingdom) else None


def band_glory(setup: Setup, band: Band) -> int:
    skeletons = sum(TRIBE_OF[card] == "skeleton" for card in band.cards)
    return glory_for(setup, band.leader, band.size, skeletons)


def glory_for(setup: Setup, leader: Card, size: int, skeletons: int) -> int:
    """The band Glory of `size` cards, so many of which are Skeletons."""
    size += (TRIBE_OF[leader] == "dwarf") + (-skeletons if setup.published else skeletons)
    table = setup.numbers.band_glory
    return table[min(size, len(table)) - 1]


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
