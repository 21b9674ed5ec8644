"""Guessing at what a seat cannot see."""

from random import Random

from engine.ethos.decks import spread
from engine.ethos.state import State, View


def sample(view: View, rng: Random) -> State:
    """Decks are secret, so unseen cards are drawn from the starter that each seat most likely resembles."""
    board, starters = view.board.copy(), view.cardset.starters
    state = State(board, [], [], [], ())
    for seat, emperor in enumerate(board.setup.emperors):
        deck = starters.get(board.setup.starters[seat] or "") or max(
            starters.values(), key=lambda starter: starter.emperor == emperor
        )
        cards = spread(deck.index)
        state.indexes.append(tuple(rng.choices(cards, k=view.index_sizes[seat])))
        if seat == view.seat:
            state.hands.append(view.hand)
            state.architecture.append(view.architecture)
            continue
        state.hands.append(tuple(rng.choices(cards, k=view.hand_sizes[seat])))
        temples, size = spread(deck.architecture), view.architecture_sizes[seat]
        # One Tier 1 temple is certain until the starting temples are chosen.
        known = (
            [name for name in temples if view.cardset.cards[name].tier == 1][:1]
            if board.step == "temple"
            else []
        )
        known += board.returned if seat == board.active else ()
        state.architecture.append(tuple(sorted([*known, *rng.choices(temples, k=size)][:size])))
    return state
