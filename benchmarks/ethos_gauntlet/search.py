"""A search for the strongest legal deck, as `normal` plays it against the starters.

Every card has a weight, and a deck is the copies whose weights are highest once noise is added. Each game is
played with a new deck, and moves the weights towards that deck if it wins and away if it loses. So every
game says a little about every card, which takes far fewer games than comparing whole decks.
"""

from collections import Counter
from random import Random
from statistics import fmean

from benchmarks.ethos_gauntlet.games import Run, Seat
from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import NEUTRAL, Card, Counts, Deck
from engine.ethos.decks.legality import MAX_TEMPLES, MIN_INDEX, copy_limit, in_order

_BATCH = 40  # games between changes to the weights
_STEP = 1.5
_NOISE = 0.35
_MOST_RESOURCES = 20  # of one kind
_FALL = 1.5  # in weight, from a card's first copy to its last

Weights = dict[str, float]


def _copies(card: Card) -> int:
    return copy_limit(card) or _MOST_RESOURCES


def _first_weights(start: Deck) -> Weights:
    """Near `start`, with every other card within reach."""
    cards, held = built_in().cards, start.index | start.architecture
    own = (cards[start.emperor].culture, NEUTRAL)
    return {
        name: _FALL * held[name] / _copies(card) if name in held else -0.2 if card.culture in own else -0.8
        for name, card in cards.items()
        if card.type != "emperor" and not card.token
    }


def _best(weights: Weights, temples: bool, size: int) -> Counts:
    cards = built_in().cards
    copies = [
        (weight - _FALL * copy / _copies(cards[name]), name)
        for name, weight in weights.items()
        if (cards[name].type == "temple") == temples
        for copy in range(_copies(cards[name]))
    ]
    return Counter(name for _, name in sorted(copies, reverse=True)[:size])


def _deck(name: str, emperor: str, weights: Weights) -> Deck:
    cardset = built_in()
    first = max((card for card in weights if cardset.cards[card].tier == 1), key=weights.__getitem__)
    temples = Counter([first]) + Counter(_best(weights, True, MAX_TEMPLES - 1))
    return Deck(
        name, emperor, in_order(_best(weights, False, MIN_INDEX), cardset), in_order(temples, cardset)
    )


def search(start: Deck, games: int, run: Run) -> Deck:
    return _deck(f"From {start.name} in {games} games", start.emperor, learn(start, games, run))


def learn(start: Deck, games: int, run: Run) -> Weights:
    starters, weights = list(built_in().starters.values()), _first_weights(start)
    rng = Random(f"{start.name} {run.seed}")
    for batch in range(games // _BATCH):
        noises, wins = [], []
        for number in range(batch * _BATCH, (batch + 1) * _BATCH):
            noises.append({name: rng.gauss(0, _NOISE) for name in weights})
            tried = {name: weights[name] + noises[-1][name] for name in weights}
            decks = _deck(f"From {start.name}", start.emperor, tried), starters[number % len(starters)]
            # Negative numbers, so that the deck that it finds is measured on other deals.
            wins.append(run.play([Seat("normal", deck) for deck in decks], "conquest", -1 - number).wins[0])
        usual = fmean(wins)
        for name in weights:
            pull = fmean((win - usual) * noise[name] for win, noise in zip(wins, noises, strict=True))
            weights[name] += _STEP * pull
    return weights
