"""What is wrong with a file is told in the reader's language, around the file's own words."""

import pickle
import re

import pytest

from engine.ethos.cards.cardset import built_in, built_in_text, read_cardset
from engine.ethos.decks.decklist import read_deck
from engine.ethos.problems import BadFile
from tests.translations import FILLER, stretched


def words_left(read, *arguments):
    """Outside quotations, once the problems have come back from a worker and been translated."""
    with pytest.raises(BadFile) as caught:
        read(*arguments)
    problems = pickle.loads(pickle.dumps(caught.value.problems))
    text = re.sub("“.*?”", " ", " ".join(map(stretched().show, problems)))
    return {word for word in re.findall("[A-Za-z]+", text) if not FILLER.startswith(word)}


def test_a_deck_lists_problems():
    text = "Salt deck\n3 Fireboll\n9 Fireball (burn)\n1.5 Fireball\nSideboard\n2 Bloodlust"
    assert words_left(read_deck, text, built_in()) == {"Fireball"}


def test_a_card_sets_problems():
    cards = """
        [[card]]
        name = "Axe"
        type = "wepon"
        points = -1
        vigor = "two"
        [[card]]
        name = "Hut"
        type = "structure"
        cost = { glod = 1 }
    """
    fields, values = {"type", "points", "vigor", "vitality", "cost"}, {"weapon", "structure", "gold"}
    assert words_left(read_cardset, built_in_text() + cards) == fields | values
