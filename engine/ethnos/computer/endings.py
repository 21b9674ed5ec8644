"""The ways in which a seat might sensibly finish its turn, each played out up to the first unseen card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.ethnos.computer.planner import best_to_keep, by_kind
from engine.ethnos.rules.actions import Action, Band, Discard, Keep, Pass, Place, Take
from engine.ethnos.rules.bands import band_of, leaders, names_kingdom, size_needed
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, WILD, Card, Colour, in_order, without
from engine.ethnos.rules.legal import must_discard, recruits
from engine.ethnos.rules.state import Board, State, View
from engine.ethnos.rules.turn import apply

_BLANKS = [WILD] * 12  # stand in for the deck: only how many are drawn is read
# Endings, past which each move gets only its largest follow-up. A hand of Centaurs has many thousands.
PLENTY = 100


class Ending(NamedTuple):
    first: Action
    board: Board
    hand: tuple[Card, ...]
    drawn: int  # cards that are on their way to the hand


def endings(
    view: View, gains: Mapping[Colour, float], actions: Sequence[Action] | None = None
) -> list[Ending]:
    """For `actions`, or for all that deserve thought. `gains` is what a marker is worth in each kingdom."""
    board, seat = view.board, view.board.seat
    hands = [view.hand if other == seat else () for other in range(board.setup.seats)]
    start = State(board, hands, _BLANKS, ((),) * board.age)
    wanted = sorted(COLOURS, key=gains.__getitem__, reverse=True)
    found: list[Ending] = []

    def follow(state: State, action: Action, first: Action) -> None:
        state = state.copy()
        apply(state, seat, action)
        after, hand = state.board, state.hands[seat]
        if after.step == "turn":
            drawn = len(_BLANKS) - len(state.deck)
            found.append(Ending(first, after, hand[: len(hand) - drawn], drawn))
            return
        furthers = [Place(wanted[0])] if after.step == "place" else _sensible(after, hand, wanted)
        for further in sorted(furthers, key=_cards_played, reverse=True):
            follow(state, further, first)
            if len(found) >= PLENTY:
                break

    for action in _sensible(board, view.hand, wanted) if actions is None else actions:
        follow(start, action, action)
    return found


def _cards_played(action: Action) -> int:
    return action.size if isinstance(action, Band) else 0


def _sensible(board: Board, hand: Sequence[Card], wanted: Sequence[Colour]) -> list[Action]:
    if board.step == "place":
        return list(map(Place, wanted))
    if board.step == "keep":
        return list(map(Keep, _keeps(hand, board.owed)))
    bands = dict.fromkeys(_bands(board, hand, wanted))
    if board.step == "centaur":
        return [Pass(), *bands]
    if must_discard(board, hand):
        return [Discard()]
    # Taking a hand of wild Skeletons and discarding it is the only way for an Age to go on for ever.
    hoarding = Take(WILD) if must_discard(board, [*hand, WILD]) else None
    return [*(action for action in recruits(board, hand) if action != hoarding), *bands]


def _bands(board: Board, hand: Sequence[Card], wanted: Sequence[Colour]) -> Iterator[Band]:
    wilds = [WILD] * hand.count(WILD)
    groups = [group + wilds for group in by_kind(hand).values()]
    largest = max(map(len, groups), default=0)
    for cards in groups:
        for leader in leaders(cards):
            # Whoever else leads a small band gives the large one away.
            goes_on = TRIBE_OF[leader] in ("elf", "centaur")
            if len(cards) + 2 < largest and not goes_on:
                continue
            yield band_of(cards, leader, _kingdom(board, leader, len(cards), wanted))
            if goes_on and wilds:
                yield band_of(cards[: -len(wilds)], leader)
            if (
                TRIBE_OF[leader] == "centaur"
                and size_needed(board, board.seat, leader, COLOUR_OF[leader]) < 2
            ):
                yield Band(leader)


def _kingdom(board: Board, leader: Card, size: int, wanted: Sequence[Colour]) -> Colour | None:
    if not names_kingdom(board.setup, leader):
        return None
    return next((colour for colour in wanted if size >= size_needed(board, board.seat, leader, colour)), None)


def _keeps(hand: Sequence[Card], count: int) -> list[tuple[Card, ...]]:
    """Each of the largest groups, filled up with the best of the rest."""
    kept = []
    for group in sorted(by_kind(hand).values(), key=len, reverse=True)[:3] or [[]]:
        cards = (group + [WILD] * hand.count(WILD))[:count]
        kept.append(in_order([*cards, *best_to_keep(without(hand, cards), count - len(cards))]))
    return list(dict.fromkeys(kept))
