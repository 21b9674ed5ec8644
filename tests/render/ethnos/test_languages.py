"""Ethnos's words in other languages."""

import pytest

from engine.ethnos.rules.cards import TRIBES
from engine.ethnos.rules.state import RULE_SETS
from render.ethnos.text.wording import cards_text
from render.games import PRESENTERS, SUMMARISERS
from render.markdown import length
from render.topics import by_title
from tests.engine.typed_languages import GERMAN, SPANISH
from tests.render.ethnos import samples
from tests.render.ethnos.tables import LONGEST_NAMES
from tests.translations import stretched

LONG = stretched()
SHOW_LONG = PRESENTERS["ethnos"](LONG)


def test_a_cards_name_has_its_languages_order_and_agreement():
    cards = ["red elf", "red skeleton"]
    assert cards_text(cards, GERMAN) == "Roter Elf, Rotes Skelett"
    assert cards_text(cards, SPANISH) == "Elfo rojo, Esqueleto rojo"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_longer_words_fit_their_messages(rules):
    options = {"rules": rules, "tribes": ["giant", "merfolk", "orc", "skeleton", "troll", "halfling"]}
    assert length(SHOW_LONG.options_text(options)) <= 2000
    assert max(map(length, SHOW_LONG.tutorial(options, None))) <= 1900
    topics = by_title(SHOW_LONG.topics({"rules": rules}, None))
    assert len(topics) > len(TRIBES) and max(map(length, topics.values())) <= 4000
    view, summariser = samples.overfull(6, rules), SUMMARISERS["ethnos"](LONG)
    assert length(summariser.welcome(view)) <= 450
    assert length(summariser.position(view, LONGEST_NAMES)) <= 850


def test_a_stored_favourite_is_named_in_the_readers_language():
    assert PRESENTERS["ethnos"](GERMAN).favourite("Elves") == "Elfen"
