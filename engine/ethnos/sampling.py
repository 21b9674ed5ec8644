"""Guessing at what a seat cannot see: whole states for search, and the sure effects of a band."""

from random import Random

from msgspec import Struct

from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import DRAGON, Card, in_order, without
from engine.ethnos.rules.deal import allies, bottom_size, deal
from engine.ethnos.rules.state import Board, State, Step, View
from engine.ethnos.rules.turn import apply
from engine.game import Event


def unseen(view: View) -> list[Card]:
    """The allies that may be in the deck or in a rival's hand."""
    board = view.board
    seen = [*board.face_up, *view.hand]
    seen += [card for bands in board.bands for band in bands for card in band.cards]
    seen += [card for seat, known in enumerate(board.known) if seat != view.seat for card in known]
    return without(allies(board.setup), seen)


def sample(view: View, rng: Random) -> State:
    board, setup = view.board.copy(), view.board.setup
    cards = unseen(view)
    rng.shuffle(cards)
    hands = [
        view.hand if seat == view.seat else (*known, *(cards.pop() for _ in range(size - len(known))))
        for seat, (known, size) in enumerate(zip(board.known, view.hand_sizes, strict=True))
    ]
    dragons = setup.numbers.dragons - board.dragons
    deck = ([DRAGON] * dragons + cards)[: view.deck_size]
    bottom = deck[: bottom_size(setup)]
    rng.shuffle(bottom)
    deck[: len(bottom)] = bottom
    later = [
        deal(setup, lambda pile, _: rng.sample(pile, len(pile))) for _ in range(board.age, setup.size.ages)
    ]
    return State(board, hands, deck, (*[()] * board.age, *later))


class Preview(Struct, frozen=True):
    """What a band is sure to do."""

    events: tuple[Event, ...]
    next_step: Step | None  # a further question in the same turn
    left: tuple[Card, ...]  # the cards that are not in the band
    board: Board  # afterwards


def preview(view: View, band: Band) -> Preview:
    """Play the band on a copy. A Wizard's draw is shown as if it met no Dragon. Raises IllegalAction."""
    state = sample(view, Random(0))
    state.deck = allies(view.board.setup)
    events = apply(state, view.board.seat if view.seat is None else view.seat, band)
    step = None if state.board.step == "turn" else state.board.step
    return Preview(tuple(events), step, in_order(without(view.hand, band.cards)), state.board)
