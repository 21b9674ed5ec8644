"""/rules knows the words that the games' messages, buttons and pictures use, as read from their source."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from engine.ethnos.rules.cards import TRIBES
from engine.ethnos.rules.numbers import current_numbers
from engine.ethos.cards.cardset import built_in
from engine.games import GAMES
from engine.language import ENGLISH
from engine.messages import msg
from render import table_topics
from render.ethnos.text.tribes import tribe_text
from render.ethos.text.labels import type_line
from render.games import PRESENTERS
from render.markdown import length
from render.topics import by_title, meant, nearest, terms_of, words
from tests.translations import translated

ROOT = Path(__file__).parents[2]
every_game = pytest.mark.parametrize("game", GAMES)

# Everyday English that `game_words` takes for a game's own. Any other word belongs in the game's glossary.
EVERYDAY = set(
    words(
        "above, also, amount, arabic, as, better, bottom, bring, came, cards, chance, chinese, choose, "
        "cleared, deals, default, difference, discord, early, edit, elder, empty, enough, enters, fighter, "
        "fonts, four, fresh, gave, given, gold, got, group, grove, grow, he, hold, iii, it, japanese, joins, "
        "korean, lag, largest, lasts, legal, lessons, likely, list, loot, manage, matching, matters, mine, "
        "name, picked, pit, players, raider, random, reach, regains, replaces, rival, same, seam, sees, "
        "server, stays, stronger, such, thing, third, which, whichever"
    )
)


@cache
def terms(game):
    show = PRESENTERS[game](ENGLISH)
    own = terms_of(game, show.topics({}, None), show.glossary, ENGLISH)
    return own + terms_of("", table_topics.TOPICS, table_topics.GLOSSARY, ENGLISH)


def titles(found):
    return [term.topic for term in found]


@cache
def texts(path):
    """The file's sentences and labels, without docstrings, commands, arguments or identifiers."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    unseen = {node.value for node in nodes if isinstance(node, ast.Expr)}
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    unseen |= {call.args[0] for call in calls if ast.unparse(call.func).endswith(("msg_as", "say_as"))}
    found = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in unseen]
    strings = [text for text in found if isinstance(text, str) and (" " in text or text.istitle())]
    return [re.sub(r"`[^`]*`?|\{\w+\}|\w+[-_|][\w|-]+", " ", text) for text in strings]


def texts_in(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    return [text for path in paths if path.name != "glossary.py" for text in texts(path)]


def words_in(strings):
    return Counter(word.lower() for text in strings for word in re.findall("[A-Za-z]{3,}", text))


def game_words(game):
    """Those with a capital in mid-sentence, those in bold, and those that only the games keep using."""
    own = texts_in(f"render/{game}", f"cogs/{game}", f"engine/{game}/rules")
    marked = [word for text in own for word in re.findall(r"(?<=[a-z,] )[A-Z][a-z]+|\*\*\w+\*\*", text)]
    general = words_in(texts_in("club", "cogs/commands", "cogs/leagues"))
    often = {word for word, count in words_in(own).items() if count >= 3 and word not in general}
    return often | set(words_in(marked))


@every_game
def test_every_word_of_the_game_has_a_topic(game):
    found = game_words(game)
    assert len(found) > 50
    known = terms(game) + terms_of("", EVERYDAY, {}, ENGLISH)
    unknown = sorted(word for word in found if not meant(word, known))
    assert not unknown, f"Add these to the glossary, or to EVERYDAY: {' '.join(unknown)}"


def test_every_word_of_a_cards_type_line_or_cost_has_a_topic():
    cardset = built_in()
    printed = words_in([*(type_line(card, ENGLISH) for card in cardset.cards.values()), *cardset.resources])
    assert not [word for word in printed if not meant(word, terms("ethos"))]


@every_game
def test_every_word_leads_to_a_topic_that_exists_and_is_short(game):
    topics = by_title({**PRESENTERS[game](ENGLISH).topics({}, None), **table_topics.TOPICS})
    assert set(titles(terms(game))) == set(topics)
    assert not [title for title, text in topics.items() if length(text) > 1200 and title != "Rule sets"]


@pytest.mark.parametrize(
    ("game", "typed", "title"),
    [
        ("ethnos", "win", "Winning"),
        ("ethnos", "tribes", "Tribes"),
        ("ethnos", "tied", "Ties"),
        ("ethnos", "GLORY?", "Glory"),
        ("ethnos", "the deck", "Deck"),
        ("ethnos", "recruit", "Recruiting"),
        ("ethnos", "pillaged", "Hordes"),
        ("ethnos", "face-up", "Recruiting"),
        ("ethnos", "age", "Ages"),
        ("ethnos", "Rhea", "Kingdoms"),
        ("ethos", "mana", "Mana"),
        ("ethos", "wins", "Winning"),
        ("ethos", "mages", "Mage"),
        ("ethos", "class", "Classes"),
        ("ethos", "clash", "Retaliation and Clash"),
        ("ethos", "pikeman", "Pikeman"),
        ("ethos", "housed", "Housing"),
        ("ethos", "rested", "Positions"),
    ],
)
def test_a_word_gives_its_own_topic(game, typed, title):
    assert titles(meant(typed, terms(game)))[0] == title


@pytest.mark.parametrize(
    ("typed", "title"),
    [("wing", "Wingfolk"), ("glroy", "Glory"), ("how do I win?", "Winning"), ("wizzard", "Wizards")],
)
def test_a_guess_is_offered_and_never_taken_as_meant(typed, title):
    assert not meant(typed, terms("ethnos"))
    assert titles(nearest(typed, terms("ethnos")))[0] == title


@pytest.mark.parametrize("typed", ["zzzz", "???", "pizza"])
def test_a_word_like_no_other_has_no_topics_near_it(typed):
    assert not nearest(typed, terms("ethnos"))


def test_the_topics_follow_the_rule_set_and_tribes():
    def topics(rules, *tribes):
        chosen = ["dwarf", "elf", "wizard", "centaur", *tribes]
        return by_title(PRESENTERS["ethnos"](ENGLISH).topics({"rules": rules, "tribes": chosen}, None))

    reference, published = topics("reference", "orc", "troll"), topics("published", "merfolk", "troll")
    assert "Trolls" in reference["Glory"] and "Trolls" not in published["Glory"]
    assert "starts with 25." in reference["Markers"] and "starts with 24." in published["Markers"]
    assert "Orcs are not in" in published["Hordes"] and "Orcs are not in" not in reference["Hordes"]


@pytest.mark.parametrize("chosen", [[], ["orc", "troll"]])
def test_a_lobby_teaches_every_tribe_that_it_may_have(chosen):
    lessons = "".join(PRESENTERS["ethnos"](ENGLISH).tutorial({"rules": "published", "tribes": chosen}, None))
    assert "reference" not in lessons
    assert all(tribe_text(tribe, "published", current_numbers(), ENGLISH) in lessons for tribe in TRIBES)


@pytest.mark.parametrize("typed", ["Königreich", "konigreichen", "Inseln", "kingdom", "islands"])
def test_a_topic_is_found_in_any_form_in_the_readers_language_and_in_english(typed):
    german = translated("de", {"Kingdoms": "Königreiche", "Island, Map": "Insel, Karte"})
    found = terms_of("ethnos", [msg("Glory"), msg("Kingdoms")], {"Kingdoms": msg("Island, Map")}, german)
    assert titles(meant(typed, found)) == ["Kingdoms"]


def test_thousands_of_names_that_begin_alike_are_not_all_stemmed(monkeypatch):
    stemmed = []
    monkeypatch.setattr("render.topics._stem", lambda word, lang: stemmed.append(word) or word)
    found = terms_of("ethos", [f"Hero {number} of the long name" for number in range(2000)], {}, ENGLISH)
    assert titles(nearest("hero 19", found))[0] == "Hero 19 of the long name"
    assert len(stemmed) < 20
