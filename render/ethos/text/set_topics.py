"""The topics for a card set's own words: its resources, cultures, classes, elements, locations and cards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from engine.ethos.cards.model import ELEMENTS, PEASANT, Card, CardSet
from engine.ethos.rules.state import MAX_OPEN_SITES
from render.ethos.text.cards import site_text
from render.ethos.text.wording import card_details, within
from render.markdown import counted, plain

_LIST = 400  # characters for a list of names

_CULTURE = (
    "A **culture** is a family of cards. A bonus that names one reaches only your units of that culture. "
    "A deck may mix cultures."
)
_CLASS = "A **class** is a kind of unit. It matters only where a card names it, as a Hero's Destiny can."
_ELEMENT = "A unit's **element** matters only where a card names it, as Bane does for double damage."
_PEASANT = (
    "Peasants are your builders. A structure or temple needs one of yours in its location, not housed, and "
    "building does not turn it. Only a Tier 1 temple in your own Empire needs none. Peasants are not "
    "troops, so a march leaves them behind."
)


def set_topics(cardset: CardSet) -> Iterator[tuple[str, str, Callable[[], str]]]:
    """Each one's title, the kind of thing that it is, and how to write it."""
    cultures = _grouped(cardset, lambda card: card.culture)
    classes = _grouped(cardset, lambda card: card.unit_class)
    elements = _grouped(cardset, lambda card: card.element)
    yield "Card sets", "rule", partial(_card_set, cardset)
    yield "Cultures", "rule", lambda: f"{_CULTURE}\n**In this set:** {_names(cultures)}"
    yield "Classes", "rule", lambda: f"{_CLASS} Peasants also build.\n**In this set:** {_names(classes)}"
    yield "Elements", "rule", lambda: f"{_ELEMENT}\n**Elements:** {_names(map(str.title, ELEMENTS))}"
    for resource in cardset.resources:
        yield _title(resource), "resource", partial(_resource, cardset, resource)
    for culture, cards in cultures.items():
        yield _title(culture), "culture", partial(_culture, cardset, cards)
    for name, cards in classes.items():
        yield _title(name), "class", partial(_class, cardset, name, cards)
    for element in ELEMENTS:
        yield _title(element), "element", partial(_element, elements.get(element, []))
    for name in cardset.sites:
        yield name, "location", partial(_site, cardset, name)
    for name, card in cardset.cards.items():
        yield name, "card", partial(card_details, card, cardset)


def _title(word: str) -> str:
    return word[:1].upper() + word[1:]


def _grouped(cardset: CardSet, key: Callable[[Card], str | None]) -> dict[str, list[Card]]:
    groups = defaultdict(list)
    for card in cardset.cards.values():
        if word := key(card):
            groups[word].append(card)
    return dict(sorted(groups.items()))


def _names(names: Iterable[str]) -> str:
    # Some names hold commas.
    return within(map(plain, names), _LIST, " · ")


def _text(opening: str, lists: dict[str, Iterable[Card]]) -> str:
    names = {label: _names(card.name for card in cards) for label, cards in lists.items()}
    return "\n".join([opening, *(f"**{label}:** {text}" for label, text in names.items() if text)])


def _card_set(cardset: CardSet) -> str:
    return (
        f"A **card set** is all the cards that a game may use. This one is {plain(cardset.name)}, with "
        f"{counted(len(cardset.cards), 'card')}. `/ethos card` shows any of them, and `/ethos cardset` "
        "keeps a server's own sets."
    )


def _resource(cardset: CardSet, resource: str) -> str:
    return _text(
        "A **resource**, which pays for cards and some abilities. Cards that yield it add to your stock in "
        f"each of your Rest Phases. What you do not spend carries over, up to {cardset.stock_cap}.",
        {"Yielded by": (card for card in cardset.cards.values() if resource in card.yields)},
    )


def _culture(cardset: CardSet, cards: list[Card]) -> str:
    emperors = [card for card in cards if card.type == "emperor"]
    names = {card.name for card in emperors}
    plans = [
        f"**Starter deck {plain(deck.name[:40])}:** {plain(deck.about[:160])}"
        for deck in cardset.starters.values()
        if deck.emperor in names and deck.about
    ]
    others = [card for card in cards if card.type != "emperor"]
    return _text("\n".join([_CULTURE, *plans[:2]]), {"Emperor": emperors, "Cards": others})


def _class(cardset: CardSet, name: str, cards: list[Card]) -> str:
    heroes = (card for card in cardset.cards.values() if card.destiny == name)
    return _text(_PEASANT if name == PEASANT else _CLASS, {"Of this class": cards, "Destiny of": heroes})


def _element(cards: list[Card]) -> str:
    return _text(_ELEMENT, {"Of this element": cards})


def _site(cardset: CardSet, name: str) -> str:
    opening = (
        "A **location** that a card with Discover can open, linked to the Battleground. Units there are "
        f"Exploring. At most {MAX_OPEN_SITES} such locations open in a game."
    )
    return within([opening, *(f"- {plain(line)}" for line in site_text(cardset.sites[name]))], 1500)
