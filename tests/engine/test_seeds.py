import json
import runpy
import sys
from pathlib import Path

import msgspec
import pytest

from engine.chance import derived_seed, shuffled
from engine.errors import BadRecord
from engine.ethnos.rules.deal import deal
from engine.ethos.cards.cardset import built_in, built_in_text, read_cardset
from engine.games import GAMES
from engine.record import read_record, write_record
from engine.seeds import seed_hash

SEED = bytes(range(16))
STARTERS = list(built_in().starters.values())
OWN = msgspec.to_builtins(msgspec.structs.replace(STARTERS[0], name="Mine"))
GAMES_TO_DEAL = [
    ("ethnos", {}, 2),
    ("ethnos", {"rules": "published", "tribes": ["skeleton", "halfling"]}, 5),
    ("ethnos", {"tribes": ["wizard", "elf", "orc", "troll", "giant"]}, 3),
    ("ethos", {}, 2),
    ("ethos", {"seats": [None, STARTERS[1].name, OWN]}, 6),
    ("ethos", {"seats": [msgspec.to_builtins(STARTERS[2])]}, 4),
]


def record_of(name, options=None, seats=2, seed=SEED):
    game, options = GAMES[name], options or {}
    state = game.start(options, seats, seed)
    picks = game.picks(options, state)
    state = game.load(game.dump(state))
    return json.loads(write_record(game, state, ["Ada"] * seats, [], seed=seed, picks=picks))


def read(record):
    return read_record(json.dumps(record).encode())


def refusal(record):
    with pytest.raises(BadRecord) as caught:
        read(record)
    return str(caught.value)


def run_recipe(record, folder, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/records.md").read_text()
    (folder / "check.py").write_text(page.split("```python")[1].split("```")[0])
    (folder / "record.json").write_text(json.dumps(record))
    monkeypatch.setattr(sys, "argv", ["check.py", str(folder / "record.json")])
    runpy.run_path(str(folder / "check.py"))


def test_the_hash_is_what_sha256sum_gives_for_the_seed_as_text():
    assert seed_hash(SEED) == "d65df89f702eec58ca3c7bf2001c9ffc7cd80553ae01d42a799ba26756142d96"


@pytest.mark.parametrize(("name", "options", "seats"), GAMES_TO_DEAL)
def test_replay_and_the_documented_recipe_confirm_a_seed_and_refuse_another(
    name, options, seats, tmp_path, monkeypatch, capsys
):
    for number in range(4):
        seed = derived_seed(SEED, name, number)
        record = record_of(name, options, seats, seed)
        run_recipe(record, tmp_path, monkeypatch)
        assert read(record).seed_hash == seed_hash(seed) == capsys.readouterr().out.strip()
    record |= {"seed": SEED.hex(), "seed_hash": seed_hash(SEED)}
    assert "seed does not give" in refusal(record)
    with pytest.raises(AssertionError):
        run_recipe(record, tmp_path, monkeypatch)


def swap_two(cards):
    at = next(at for at, card in enumerate(cards) if card != cards[0])
    cards[0], cards[at] = cards[at], cards[0]


def swap_tokens(setup):
    glory = setup["glory"]
    other = next(colour for colour in glory if glory[colour] != glory["red"])
    glory["red"], glory[other] = glory[other], glory["red"]


@pytest.mark.parametrize(
    ("name", "tamper", "cause"),
    [
        ("ethnos", lambda setup: swap_two(setup["deals"][1]), "its deal for Age 2"),
        ("ethnos", swap_tokens, "Glory tokens"),
        ("ethnos", lambda setup: setup.update(first=1 - setup["first"]), "its first player"),
        ("ethos", lambda setup: swap_two(setup["seats"][1]["index"]), "the shuffle of seat 1"),
        ("ethos", lambda setup: setup["seats"].reverse(), "the starter of seat 0"),
        ("ethos", lambda setup: setup.update(first=1 - setup["first"]), "its first player"),
    ],
)
def test_a_legal_set_up_that_the_seed_does_not_give_is_refused(name, tamper, cause):
    record = record_of(name)
    tamper(record["setup"])
    assert cause in refusal(record)
    del record["seed"], record["seed_hash"]
    assert read(record).seed_hash is None


def test_picks_cannot_be_passed_off_as_the_seeds_choice():
    tribes = ["wizard", "elf", "orc", "troll", "giant"]
    assert "its tribes" in refusal(record_of("ethnos", {"tribes": tribes}) | {"picks": []})
    assert "the starter of seat 0" in refusal(record_of("ethos", {"seats": [OWN]}) | {"picks": []})
    named = {"picks": [STARTERS[1].name]}
    assert "not those of its starter" in refusal(record_of("ethos", {"seats": [OWN]}) | named)


def test_listing_the_tribes_in_another_order_buys_no_other_deal():
    record = record_of("ethnos")
    record["setup"]["tribes"].reverse()
    setup = read(record).state.board.setup
    record["setup"]["deals"] = [deal(setup, lambda cards, pile: shuffled(cards, SEED, f"age 1 {pile}"))]
    assert "its deal for Age 1" in refusal(record)


def test_a_seed_is_checked_with_the_rule_numbers_that_its_game_had():
    record = record_of("ethnos")
    old = msgspec.structs.replace(read(record).state.board.setup.numbers, dragons=4)
    setup = msgspec.structs.replace(read(record).state.board.setup, numbers=old)
    record["numbers"] = msgspec.to_builtins(old)
    record["setup"]["deals"] = [deal(setup, lambda cards, pile: shuffled(cards, SEED, f"age 1 {pile}"))]
    assert read(record).seed_hash == seed_hash(SEED)


def test_a_servers_own_card_set_keeps_its_starters_in_the_order_that_was_shuffled():
    text = built_in_text().replace(STARTERS[0].name, "Zealots")
    assert list(read_cardset(text).starters) != sorted(read_cardset(text).starters)
    assert read(record_of("ethos", {"cardset": text}, 4)).seed_hash


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"seed": SEED.hex()[:-1]}, "32 hexadecimal digits"),
        ({"seed": None}, "32 hexadecimal digits"),
        ({"seed_hash": "0" * 64}, "not the hash of its seed"),
        ({"seed_hash": 7}, "not the hash of its seed"),
        ({"picks": ["goblin"]}, "`picks` must"),
        ({"picks": [[]]}, "at `picks[0]`"),
    ],
)
def test_a_damaged_seed_is_refused_with_the_cause(name, keys, cause):
    assert cause in refusal(record_of(name) | keys)


@pytest.mark.parametrize("foreign", [42, "42", {"rng": "pcg"}])
def test_another_programs_seed_is_an_unknown_key(foreign):
    record = record_of("ethnos") | {"seed": foreign, "picks": 3}
    del record["seed_hash"]
    assert read(record).seed_hash is None
