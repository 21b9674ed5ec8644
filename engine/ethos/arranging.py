"""A position set out by hand, for a lesson."""

from collections.abc import Sequence
from typing import Any

from engine.ethos.decks.legality import spread
from engine.ethos.rules.options import opening, read_options
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import Dealt, Location, State


def dealt_for(starters: Sequence[str], hands: Sequence[Sequence[str]], first: int) -> State:
    """A new game with the default rules and cards. Each seat has that hand and no temple to build."""
    rules, cardset, _ = read_options({})
    decks = [cardset.starters[name] for name in starters]
    dealt = tuple(
        Dealt(deck.emperor, spread(deck.index), spread(deck.architecture), deck.name) for deck in decks
    )
    state = opening(rules, cardset, first, dealt)
    state.hands = [tuple(hand) for hand in hands]
    state.architecture = [() for _ in decks]
    return state


def put(state: State, seat: int, card: str, at: Location, *, health: int | None = None, **fields: Any) -> int:
    """Bring a card into play without setting anything off, and give its id. `fields` are a Piece's."""
    resolver = Resolver(state)
    piece = resolver.change(resolver.enter(seat, resolver.cards[card], at), entered=-1, **fields)
    resolver.refresh()
    if health is not None:
        wound(state, piece.id, health)
    return piece.id


def wound(state: State, id: int, health: int) -> None:
    """Leave it with at most that Vitality."""
    piece = state.board.pieces[id]
    Resolver(state).change(piece, damage=max(0, piece.stats.vitality - health))


def afford(state: State, seat: int, cards: Sequence[str]) -> None:
    """Add what those cards cost to the seat's stock."""
    resolver = Resolver(state)
    for card in cards:
        resolver.receive(seat, resolver.cards[card].cost)
