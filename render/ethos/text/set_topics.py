"""The topics for a card set's own words: its resources, cultures, classes, elements, locations and cards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from engine.ethos.cards.model import ELEMENTS, PEASANT, Card, CardSet
from engine.ethos.rules.state import MAX_OPEN_SITES
from engine.ethos.rules.terms import amounts_text, kind_name, resource_name, titled
from engine.language import Language, Wordable
from engine.messages import Joined, Message, msg, msg_as
from render.ethos.text.cards import site_text
from render.ethos.text.labels import TYPES, cards_text, culture_name, plan_text
from render.ethos.text.wording import card_details, within
from render.markdown import plain
from render.topics import Text, Title

_LIST = 400  # characters for a list of names

_CULTURE = msg(
    "A **culture** is a family of cards. A bonus that names one reaches only your units of that culture. "
    "A deck may mix cultures."
)
_CLASS = msg("A **class** is a kind of unit. It matters only where a card names it, as a Hero's Destiny can.")
_CLASSES = Joined((_CLASS, msg("Peasants also build.")), " ")
_IN_SET = msg("In this set")
_ELEMENT = msg("A unit's **element** matters only where a card names it, as Bane does for double damage.")
_PEASANT = msg(
    "Peasants are your builders. A structure or temple needs one of yours in its location, not housed, and "
    "building does not turn it. Only a Tier 1 temple in your own Empire needs none. Peasants are not "
    "troops, so a march leaves them behind."
)


def set_topics(cardset: CardSet, lang: Language) -> Iterator[tuple[Title, Message, Text]]:
    """Each one's title, another for when a topic has that already, and how to write it."""
    cultures = _grouped(cardset, lambda card: card.culture)
    classes = _grouped(cardset, lambda card: card.unit_class)
    elements = _grouped(cardset, lambda card: card.element)
    rule = msg("{name} (rule)")
    yield msg_as("topic", "Card sets"), rule, partial(_card_set, cardset, lang)
    yield (
        msg_as("topic", "Cultures"),
        rule,
        lambda: _text(
            [_CULTURE, *surcharge_lines(cardset, lang)], {_IN_SET: map(culture_name, cultures)}, lang
        ),
    )
    yield (
        msg_as("topic", "Classes"),
        rule,
        lambda: _text([_CLASSES], {_IN_SET: map(kind_name, classes)}, lang),
    )
    yield (
        msg_as("topic", "Elements"),
        rule,
        lambda: _text([_ELEMENT], {_IN_SET: map(kind_name, ELEMENTS)}, lang),
    )
    for resource in cardset.resources:
        yield resource_name(resource), msg("{name} (resource)"), partial(_resource, cardset, resource, lang)
    for culture, cards in cultures.items():
        yield culture_name(titled(culture)), msg("{name} (culture)"), partial(_culture, cardset, cards, lang)
    for name, cards in classes.items():
        yield kind_name(name), msg("{name} (class)"), partial(_class, cardset, name, cards, lang)
    for element in ELEMENTS:
        yield kind_name(element), msg("{name} (element)"), partial(_element, elements.get(element, []), lang)
    for name in cardset.sites:
        yield name, msg("{name} (location)"), partial(_site, cardset, name, lang)
    for name, card in cardset.cards.items():
        yield name, msg("{name} (card)"), partial(card_details, card, cardset, lang)


def _grouped(cardset: CardSet, key: Callable[[Card], str | None]) -> dict[str, list[Card]]:
    groups = defaultdict(list)
    for card in cardset.cards.values():
        if word := key(card):
            groups[word].append(card)
    return dict(sorted(groups.items()))


def _text(
    opening: Iterable[Wordable | str], lists: Mapping[Message, Iterable[Message | str]], lang: Language
) -> str:
    lines = [lang.show(line) for line in opening]
    for label, names in lists.items():
        # Some names hold commas.
        if text := within((plain(lang.show(name)) for name in names), _LIST, " · "):
            lines.append(f"**{lang.show(label)}:** {text}")
    return "\n".join(lines)


def _card_set(cardset: CardSet, lang: Language) -> str:
    return lang.say(
        "A **card set** is all the cards that a game may use. This one is {name}, with {cards}. "
        "`/ethos card` shows any of them, and `/ethos cardset` keeps a server's own sets.",
        name=plain(cardset.name),
        cards=cards_text(len(cardset.cards), lang),
    )


def _resource(cardset: CardSet, resource: str, lang: Language) -> str:
    opening = msg(
        "A **resource**, which pays for cards and some abilities. Cards that yield it add to your stock in "
        "each of your Rest Phases. What you do not spend carries over, up to {most}.",
        most=cardset.stock_cap,
    )
    sources = (card.name for card in cardset.cards.values() if resource in card.yields)
    return _text([opening], {msg("Yielded by"): sources}, lang)


def surcharge_lines(cardset: CardSet, lang: Language) -> list[str]:
    text = lang.say(
        "Cards of a culture other than your Emperor's have a **surcharge** of {resources}, which the costs "
        "in your hand include. Neutral cards and tokens have none.",
        resources=plain(amounts_text(cardset.surcharge, lang)),
    )
    return [text] if cardset.surcharge else []


def _culture(cardset: CardSet, cards: list[Card], lang: Language) -> str:
    emperors = [card.name for card in cards if card.type == "emperor"]
    plans = [
        lang.say("**Starter deck {name}:** {plan}", name=plain(deck.name[:40]), plan=plain(plan[:160]))
        for deck in cardset.starters.values()
        if deck.emperor in emperors and (plan := plan_text(deck, lang))
    ]
    others = [card.name for card in cards if card.type != "emperor"]
    return _text(
        [_CULTURE, *surcharge_lines(cardset, lang), *plans[:2]],
        {TYPES["emperor"]: emperors, msg("Cards"): others},
        lang,
    )


def _class(cardset: CardSet, name: str, cards: list[Card], lang: Language) -> str:
    lists = {
        msg("Of this class"): [card.name for card in cards],
        # Translators: it heads a list of the Heroes who can replace such a unit.
        msg("Destiny of"): [card.name for card in cardset.cards.values() if card.destiny == name],
    }
    return _text([_PEASANT if name == PEASANT else _CLASS], lists, lang)


def _element(cards: list[Card], lang: Language) -> str:
    return _text([_ELEMENT], {msg("Of this element"): [card.name for card in cards]}, lang)


def _site(cardset: CardSet, name: str, lang: Language) -> str:
    opening = lang.say(
        "A **location** that a card with Discover can open, linked to the Battleground. Units there are "
        "Exploring. At most {most} such locations open in a game.",
        most=MAX_OPEN_SITES,
    )
    return within([opening, *(f"- {plain(line)}" for line in site_text(cardset.sites[name], lang))], 1500)
