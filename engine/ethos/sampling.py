"""Guessing at what a seat cannot see."""

from collections import Counter
from random import Random

from engine.ethos.cards.model import Counts
from engine.ethos.decks.legality import spread
from engine.ethos.rules.state import Board, State, View


def sample(view: View, rng: Random) -> State:
    """Decks are secret, so unseen cards are dealt from the starter that each seat most likely resembles."""
    board, starters = view.board.copy(), view.cardset.starters
    state = State(board, [], [], [], ())
    for seat, emperor in enumerate(board.setup.emperors):
        deck = starters.get(board.setup.starters[seat] or "") or max(
            starters.values(), key=lambda starter: starter.emperor == emperor
        )
        seen = _seen(board, seat)
        if seat == view.seat:
            seen.update(view.hand)
            state.indexes.append(_deal(deck.index, seen, view.index_sizes[seat], rng))
            state.hands.append(view.hand)
            state.architecture.append(view.architecture)
            continue
        held = view.hand_sizes[seat]
        cards = _deal(deck.index, seen, held + view.index_sizes[seat], rng)
        state.hands.append(cards[:held])
        state.indexes.append(cards[held:])
        # One Tier 1 temple is certain until the starting temples are chosen.
        known = (
            [name for name in deck.architecture if view.cardset.cards[name].tier == 1][:1]
            if board.step == "temple"
            else []
        )
        known += board.returned if seat == board.active else ()
        seen.update(known)
        size = view.architecture_sizes[seat]
        temples = (*known, *_deal(deck.architecture, seen, size, rng))
        state.architecture.append(tuple(sorted(temples[:size])))
    return state


def _seen(board: Board, seat: int) -> Counter[str]:
    """The seat's cards that lie face up."""
    seen = Counter(board.players[seat].graveyard)
    seen.update(board.players[seat].resources)
    seen.update([piece.card for piece in board.owned(seat)])
    seen.update([item.card for piece in board.pieces.values() for item in piece.items if item.owner == seat])
    for scrap in board.debris:
        if scrap.owner == seat:
            seen[scrap.card] += scrap.count
    return seen


def _deal(deck: Counts, seen: Counter[str], size: int, rng: Random) -> tuple[str, ...]:
    """Only `random()` is promised to stay the same in every Python, so it does the shuffling."""
    cards = list(spread({name: count - seen[name] for name, count in deck.items()}))
    while len(cards) < size:  # a player's own deck may be larger than the starter
        cards += spread(deck)
    cards.sort(key=lambda _: rng.random())
    return tuple(cards[:size])
