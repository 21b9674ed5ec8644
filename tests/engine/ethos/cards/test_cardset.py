"""Reading and checking a server's own card set."""

import copy
import pickle
import re
import tomllib
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import BadRecord, Refusal
from engine.ethos.cards.cardset import BadCardSet, built_in_text, cardset_text, encoding_warning, read_cardset
from engine.language import ENGLISH
from engine.record import read_record, write_record
from render.ethos.text.cards import card_text
from render.ethos.text.labels import type_line
from tests.engine.ethos.position import CARDS, CARDS_TEXT, GAME


def read_file(content):
    return read_cardset(cardset_text(content))


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(toml, value)) + "]"
    return msgspec.json.encode(value).decode()


def file(document):
    return "\n".join(f"{key} = {toml(value)}" for key, value in document.items()).encode()


DOCUMENT = tomllib.loads(CARDS_TEXT)


def changed(**cards):
    """The scenario set with these cards' fields replaced; None removes a field."""
    document = copy.deepcopy(DOCUMENT)
    document["card"] = [
        {key: value for key, value in (card | cards.get(card["name"], {})).items() if value is not None}
        for card in document["card"]
    ]
    return file(document)


def problems(content):
    with pytest.raises(BadCardSet) as refusal:
        read_file(content)
    found = tuple(map(str, refusal.value.problems))
    assert str(refusal.value) == "\n".join(found)
    return found


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    assert read_file(CARDS_TEXT.replace("\n", "\r\n").encode(encoding)) == CARDS


def ability(*effects, **fields):
    return {"abilities": [{"name": "Odd", "effects": list(effects), **fields}]}


@pytest.mark.parametrize(
    ("card", "fields", "expected"),
    [
        ("Brute", {"vigour": 1}, "“vigour”: there is no such field. Did you mean vigor?"),
        ("Brute", {"vigor": "5"}, "vigor: expected a whole number, got text."),
        ("Brute", {"vigor": 10**12}, "vigor: expected a whole number at most 999."),
        ("Brute", {"vigor": -1}, "vigor: only an enhancement's"),
        ("Brute", {"type": None}, "type: it is missing."),
        ("Brute", {"element": "fier"}, "element: “fier” is not allowed here. Did you mean fire?"),
        ("Brute", {"keywords": {"swfit": 1}}, "keywords: “swfit” is not allowed here. Did you mean swift?"),
        ("Brute", {"vitality": None}, "vitality: a card of type unit needs this."),
        ("Brute", {"tier": 2}, "tier: a card of type unit cannot have this."),
        ("Brute", {"rarity": "rare"}, "rarity: units are expendable"),
        ("Brute", {"cost": {"glod": 1}}, "cost: the set has no resource called “glod”. Did you mean gold?"),
        ("Brute", {"cost": {"gold": -1}}, "cost: expected a whole number at least 1."),
        ("Brute", {"icon": "../x"}, "icon: an icon's name"),
        ("Brute", {"culture": "a\nb"}, "culture: use only printable"),
        ("Brute", ability({"do": "win"}), "abilities[1].effects[1].do: “win” is not allowed here."),
        ("Brute", ability({"do": "gain"}), "ability “Odd”: gain needs a `name`."),
        ("Brute", ability({"do": "summon", "name": "King"}), "ability “Odd”: “King” is not a token unit."),
        ("Brute", ability({"do": "discover", "name": "Moon"}), "ability “Odd”: the set has no location"),
        ("Brute", ability({"do": "draw", "to": "enemies"}), "ability “Odd”: draw takes no `to`"),
        ("Brute", ability({"do": "heal", "only": "elf"}), "ability “Odd”: the set has no class or element"),
        ("Brute", ability(), "ability “Odd”: it needs `attack` or `effects`."),
        ("Brute", ability(attack="melee", verve=3), "ability “Odd”: it takes 3 Verve"),
        ("Forge", ability(attack="melee"), "ability “Odd”: only units attack."),
        ("Forge", {"makes": ["Lance"]}, "makes: “Lance” is not a token."),
        ("Hut", {"makes": ["Soldier"]}, "makes: a Tier 1 temple must make a unit of the peasant class."),
        ("Shrine", {"quorum": 3}, "quorum: a housing bonus"),
        ("Chapel", {"requires": "Mine"}, "requires: “Mine” is not a structure or temple."),
        (
            "Captain",
            {"destiny": "Solider"},
            "destiny: the set has no card called “Solider”. Did you mean Soldier?",
        ),
    ],
)
def test_a_problem_names_its_card_and_field(card, fields, expected):
    (problem,) = problems(changed(**{card: fields}))
    assert problem.startswith(f"Card “{card}”, {expected}")


@pytest.mark.parametrize(
    "name", ["Mage", "mâge!", "#7", "12", " Brute", "x" * 33, "Forge at Grove", "a\u202eb"]
)
def test_a_name_that_moves_could_mistake_is_refused(name):
    (problem,) = problems(changed(Brute={"name": name}))
    assert ", name: " in problem


def test_every_problem_comes_at_once_and_an_unreadable_card_causes_no_others():
    content = changed(Serf={"vitality": "one", "points": -1}, Mine={"yields": 1}, Forge={"makes": ["Axe"]})
    assert [problem.split(":")[0] for problem in problems(content)] == [
        "Card “Mine”, yields",
        "Card “Serf”, points",
        "Card “Serf”, vitality",
        "Card “Forge”, makes",
    ]


def test_a_set_needs_a_legal_starter():
    assert "at least one" in problems(file(DOCUMENT | {"starter": []}))[0]
    assert "Starter “Plain”" in problems(changed(Forge={"rarity": "rare"}))[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * 1_000_001, "over 1 MB"),
        (b"[[card]]\n" * 2001, "2,001 cards"),
        (b"", "name: it is missing"),
        (b"\x89PNG\xff", "not valid TOML"),
        (b"name = \n", "line 1"),
        (b"card = 5", "[[card]]"),
        (b"[[cards]]", "[[card]]"),
        (b"a = " + b"[" * 5000, "nest too deeply"),
        (b"a" + b".a" * 100_000 + b" = 1", "full stops"),
        (b"a = " + b"9" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_set_is_refused(content, cause):
    assert cause in problems(content)[0]


def test_two_thousand_cards_are_allowed():
    more = [
        {"name": f"Mine {n}", "type": "resource", "yields": {"gold": 1}}
        for n in range(2000 - len(CARDS.cards))
    ]
    assert len(read_file(file(DOCUMENT | {"card": DOCUMENT["card"] + more})).cards) == 2000


def play(content, moves, seed=0):
    state, rng, made = (
        GAME.start({"cardset": content.decode(), "starting_resources": 9}, 2, b""),
        Random(seed),
        [],
    )
    while (decision := GAME.decision(state)) and len(made) < moves:
        action = GAME.choose(GAME.view(state, decision.seat), rng.choice(("random", "easy", "normal")), rng)
        GAME.apply(state, decision.seat, action)
        made.append(GAME.format(action))
    return state, made


FIELDS = sorted({key for card in DOCUMENT["card"] for key in card})
VALUES = [value for card in DOCUMENT["card"] for value in card.values()] + [
    None,
    0,
    -1,
    999,
    "",
    [],
    {},
    1.5,
    [{}],
]


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(list(CARDS.cards)), st.sampled_from(FIELDS), st.sampled_from(VALUES))
def test_a_changed_set_is_refused_or_plays(card, field, value):
    with suppress(BadCardSet):
        content = changed(**{card: {field: value}})
        assert all(
            type_line(each, ENGLISH) and all(card_text(each, ENGLISH))
            for each in read_file(content).cards.values()
        )
        play(content, 30)


def test_saves_and_records_carry_their_own_set():
    state, moves = play(CARDS_TEXT.encode(), 60)
    saved = GAME.dump(state)
    assert b"Nova" in saved.rule_data
    assert b"Nova" not in saved.state
    assert GAME.load(saved) == state
    replay = read_record(write_record(GAME, state, ["Ada", "Bo"], moves))
    list(replay.play())
    assert replay.state == state


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda record: record.pop("setup"), "damaged"),
        (lambda record: record["setup"].update(first=2), "first"),
        (lambda record: record["setup"]["seats"][1].update(index=["Forge"] * 45), "seat 1 is illegal"),
        (lambda record: record["rules"].update(points=-1), "rules"),
        (lambda record: record["cardset"]["cards"].pop("Serf"), "card set"),
        (lambda record: record.pop("cardset"), "no card called"),
    ],
)
def test_a_spoilt_record_is_refused_with_the_cause(spoil, cause):
    record = msgspec.json.decode(write_record(GAME, play(CARDS_TEXT.encode(), 0)[0], ["Ada", "Bo"], []))
    spoil(record)
    with pytest.raises(BadRecord, match=cause):
        read_record(msgspec.json.encode(record))


def test_a_refused_set_is_a_refusal():
    with pytest.raises(Refusal, match="Card “Brute”"):
        GAME.start({"cardset": changed(Brute={"vitality": 0}).decode()}, 2, b"")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Peak"', '"Sector X2"', "could not tell it"),
        ('{ name = "Zap"', '{ name = "bolt"', "reads the same"),
        ('{ name = "Zap"', '{ name = "Bolt"', "reads the same"),
    ],
)
def test_a_name_that_moves_could_not_tell_apart_is_refused(old, new, fault):
    with pytest.raises(BadCardSet, match=fault):
        read_file(CARDS_TEXT.replace(old, new).encode())


def test_a_set_that_is_sent_to_a_worker_again_is_not_rebuilt():
    first, second = (pickle.loads(pickle.dumps(CARDS)) for _ in range(2))
    assert first is second and first == CARDS


def test_fields_and_fixed_words_may_have_capitals():
    text = re.sub(r'\b(type|rarity|element|do|when) = "[a-z ]+"', lambda pair: pair[0].title(), CARDS_TEXT)
    assert 'Type = "Emperor"' in text and 'Do = "' in text
    assert read_cardset(text) == CARDS


def test_classes_elements_and_resources_may_have_capitals():
    text = re.sub(r'"peasant"|only = "[a-z]+"|\bgold = ', lambda found: found[0].title(), built_in_text())
    assert all(typed in text for typed in ('class = "Peasant"', 'Only = "', "Gold = "))
    assert read_cardset(text) == read_cardset(built_in_text())


def test_a_set_that_is_not_unicode_is_read_and_its_author_is_shown_the_accents():
    text = CARDS_TEXT.replace("Brute", "Größter Bär")
    cardset = read_file(text.encode("cp1252"))
    assert "“Größter Bär”" in str(encoding_warning(text.encode("cp1252"), cardset))
    assert (
        encoding_warning(text.encode(), cardset) is encoding_warning(text.encode("utf-16"), cardset) is None
    )
