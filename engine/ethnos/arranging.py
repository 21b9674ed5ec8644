"""A position set out by hand, for a lesson."""

from collections.abc import Mapping, Sequence

from engine.chance import shuffled
from engine.ethnos.rules.bands import band_of
from engine.ethnos.rules.cards import DRAGON, Card, Colour, without
from engine.ethnos.rules.deal import allies, deal, opening
from engine.ethnos.rules.state import Setup, State


def _cards(listed: str) -> tuple[Card, ...]:
    return tuple(filter(None, listed.split(", ")))


def arranged(
    setup: Setup,
    *,
    hands: Sequence[str],
    face_up: str,
    deck: str,
    bands: Sequence[Sequence[str]] = (),
    markers: Mapping[Colour, tuple[int, ...]] | None = None,
    dragons: int = 0,
) -> State:
    """The first Age, with cards listed as "red elf, blue orc", and each band's leader first.

    `deck` is its top cards. Every card that is not named lies under them.
    """
    dealt = deal(setup, lambda cards, pile: shuffled(cards, b"arranged", pile))
    state = opening(setup, [dealt] * setup.size.ages)
    board = state.board
    state.hands = [_cards(hand) for hand in hands]
    board.face_up, board.dragons = list(_cards(face_up)), dragons
    board.markers |= markers or {}
    for seat, own in enumerate(bands):
        board.bands[seat] = tuple(band_of(cards, cards[0]) for cards in map(_cards, own))
        board.supply[seat] -= sum(counts[seat] for counts in board.markers.values())
    named = _cards(", ".join([*hands, face_up, deck, *(band for own in bands for band in own)]))
    rest = without([*allies(setup), *[DRAGON] * (setup.numbers.dragons - dragons)], named)
    state.deck = [*_cards(deck), *rest][::-1]
    return state
