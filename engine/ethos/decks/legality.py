"""The rules of deck building."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.errors import quoted
from engine.ethos.cards.model import CARD_TYPES, Card, CardSet, Counts, Deck, Rarity
from engine.ethos.notation.words import did_you_mean

MIN_INDEX, MAX_INDEX, MAX_TEMPLES = 45, 300, 10
COPIES: dict[Rarity, int] = {"common": 5, "uncommon": 4, "unique": 3, "rare": 2, "legendary": 1}


class Problem(NamedTuple):
    card: str | None  # None where it concerns the deck as a whole
    rule: str  # a sentence, which names the card


def copy_limit(card: Card) -> int | None:
    """The most that a deck may hold, or None for a Common resource, which has no limit."""
    if card.token:
        return 0
    if card.type in ("emperor", "temple"):
        return 1 if card.type == "emperor" else MAX_TEMPLES
    return None if card.type == "resource" and card.rarity == "common" else COPIES[card.rarity]


def deck_problems(deck: Deck, cardset: CardSet) -> list[Problem]:
    """Everything that keeps the deck from being played."""
    problems = []
    if not deck.emperor:
        problems.append(Problem(None, "A deck needs one Emperor."))
    parts = {
        "emperor": {deck.emperor: 1} if deck.emperor else {},
        "index": deck.index,
        "temple": deck.architecture,
    }
    for part, counts in parts.items():
        for name, count in counts.items():
            if rule := _card_problem(cardset, part, name, count):
                problems.append(Problem(name, rule))
    return problems + [Problem(None, rule) for rule in _size_problems(deck, cardset)]


def _card_problem(cardset: CardSet, part: str, name: str, count: int) -> str | None:
    card = cardset.cards.get(name)
    if card is None:
        return f"The set has no card called {quoted(name)}.{did_you_mean(name, cardset.cards)}"
    if count < 1:
        return f"The count of {name} must be a positive whole number."
    if card.token:
        return f"{name} is Expendable. Tokens come into play from other cards, and are never in a deck."
    belongs = card.type if card.type in ("emperor", "temple") else "index"
    if belongs != part:
        homes = {"emperor": "is an Emperor", "temple": "is a temple", "index": "belongs in the Empire Index"}
        places = {
            "emperor": "the Emperor",
            "temple": "in the Architecture Deck",
            "index": "in the Empire Index",
        }
        return f"{name} {homes[belongs]}, so it cannot be {places[part]}."
    if part == "index" and (limit := copy_limit(card)) and count > limit:
        return f"{name} is {card.rarity.title()}, so the Empire Index may hold {limit}, not {count}."
    return None


def _size_problems(deck: Deck, cardset: CardSet) -> Iterator[str]:
    size, temples = (sum(max(n, 0) for n in part.values()) for part in (deck.index, deck.architecture))
    if size < MIN_INDEX:
        yield f"The Empire Index needs at least {MIN_INDEX} cards, and has {size}."
    if size > MAX_INDEX:
        yield f"The Empire Index holds at most {MAX_INDEX} cards, not {size}."
    if temples > MAX_TEMPLES:
        yield f"The Architecture Deck holds at most {MAX_TEMPLES} temples, not {temples}."
    if not any(name in cardset.cards and cardset.cards[name].tier == 1 for name in deck.architecture):
        yield "The Architecture Deck needs a Tier 1 temple to start with."


def deck_from(name: str, counts: Mapping[str, int], cardset: CardSet) -> tuple[Deck, list[Problem]]:
    """Sort cards into a deck's parts by their types. The problems include any Emperor after the first."""
    emperor, extra = "", []
    index: Counts = {}
    architecture: Counts = {}
    for card, count in counts.items():
        kind = cardset.cards[card].type if card in cardset.cards else None
        if kind != "emperor":
            (architecture if kind == "temple" else index)[card] = count
            continue
        if emperor or count != 1:
            extra.append(
                Problem(card, f"A deck has one Emperor, and this one already has {emperor or card}.")
            )
        emperor = emperor or card
    deck = Deck(name, emperor, in_order(index, cardset), in_order(architecture, cardset))
    return deck, extra + deck_problems(deck, cardset)


def in_order(counts: Counts, cardset: CardSet) -> Counts:
    """By type, tier and name, as lists are shown. Unknown cards come last."""

    def place(name: str) -> tuple[int, int, str]:
        card = cardset.cards.get(name)
        return (CARD_TYPES.index(card.type), card.tier, name) if card else (len(CARD_TYPES), 0, name)

    return {name: counts[name] for name in sorted(counts, key=place)}


def spread(counts: Counts) -> tuple[str, ...]:
    """Every copy, in name order."""
    return tuple(sorted(Counter(counts).elements()))
