"""The rules of deck building."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.errors import quoted
from engine.ethos.cards.model import CARD_TYPES, Card, CardSet, Counts, Deck, Rarity
from engine.ethos.problems import Remark, with_suggestion
from engine.ethos.rules.terms import RARITIES
from engine.messages import Message, msg

MIN_INDEX, MAX_INDEX, MAX_TEMPLES = 45, 300, 10
COPIES: dict[Rarity, int] = {"common": 5, "uncommon": 4, "unique": 3, "rare": 2, "legendary": 1}
# By where a card belongs, and where it is.
_MISPLACED = {
    ("emperor", "index"): msg("{card} is an Emperor, so it cannot be in the Empire Index."),
    ("emperor", "temple"): msg("{card} is an Emperor, so it cannot be in the Architecture Deck."),
    ("temple", "emperor"): msg("{card} is a temple, so it cannot be the Emperor."),
    ("temple", "index"): msg("{card} is a temple, so it cannot be in the Empire Index."),
    ("index", "emperor"): msg("{card} belongs in the Empire Index, so it cannot be the Emperor."),
    ("index", "temple"): msg("{card} belongs in the Empire Index, so it cannot be in the Architecture Deck."),
}


class Problem(NamedTuple):
    card: str | None  # None where it concerns the deck as a whole
    rule: Remark  # a sentence, which names the card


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
        problems.append(Problem(None, msg("A deck needs one Emperor.")))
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


def _card_problem(cardset: CardSet, part: str, name: str, count: int) -> Remark | None:
    card = cardset.cards.get(name)
    if card is None:
        return with_suggestion(
            msg("The set has no card called {typed}.", typed=quoted(name)), name, cardset.cards
        )
    if count < 1:
        return msg("The count of {card} must be a positive whole number.", card=name)
    if card.token:
        return msg(
            "{card} is Expendable. Tokens come into play from other cards, and are never in a deck.",
            card=name,
        )
    belongs = card.type if card.type in ("emperor", "temple") else "index"
    if belongs != part:
        return _MISPLACED[belongs, part].given(card=name)
    if part == "index" and (limit := copy_limit(card)) and count > limit:
        return msg(
            "{card} is {rarity}, so the Empire Index may hold {most}, not {number}.",
            card=name,
            rarity=RARITIES[card.rarity],
            most=limit,
            number=count,
        )
    return None


def _size_problems(deck: Deck, cardset: CardSet) -> Iterator[Message]:
    size, temples = (sum(max(n, 0) for n in part.values()) for part in (deck.index, deck.architecture))
    if size < MIN_INDEX:
        yield msg(
            "The Empire Index needs at least {least} cards, and has {number}.", least=MIN_INDEX, number=size
        )
    if size > MAX_INDEX:
        yield msg("The Empire Index holds at most {most} cards, not {number}.", most=MAX_INDEX, number=size)
    if temples > MAX_TEMPLES:
        yield msg(
            "The Architecture Deck holds at most {most} temples, not {number}.",
            most=MAX_TEMPLES,
            number=temples,
        )
    if not any(name in cardset.cards and cardset.cards[name].tier == 1 for name in deck.architecture):
        yield msg("The Architecture Deck needs a Tier 1 temple to start with.")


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
                Problem(
                    card,
                    msg("A deck has one Emperor, and this one already has {card}.", card=emperor or card),
                )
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
