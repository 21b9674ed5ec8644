"""People keep files that a release gave them: records, card sets and deck lists. They must always read."""

import json
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from engine.ethos.cards.cardset import built_in, cardset_text, read_cardset
from engine.ethos.cards.model import CardSet
from engine.ethos.decks.decklist import list_text, read_deck
from engine.record import read_record

HERE = Path(__file__).parent
RECORDS = HERE.parent / "records"

pytestmark = pytest.mark.parametrize("name", sorted(path.stem for path in HERE.glob("*.sqlite")))


def ethos_record(name):
    return json.loads((RECORDS / f"{name}.ethos.json").read_bytes())


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
def test_a_record_still_matches_its_seed_and_replays_to_the_same_result(name, game):
    content = (RECORDS / f"{name}.{game}.json").read_bytes()
    written, replay = json.loads(content), read_record(content)
    assert len(list(replay.play())) == len(written["moves"])
    assert replay.seed_hash == written["seed_hash"]
    result = json.loads(msgspec.json.encode(replay.game.record_result(replay.state)))
    assert result.items() >= written["result"].items()


def test_an_exported_card_set_reads_as_the_cards_that_it_was_exported_from(name):
    then = msgspec.convert(ethos_record(name)["cardset"], CardSet)
    assert read_cardset(cardset_text((HERE / f"{name}.cards.toml").read_bytes())) == then


def test_an_exported_deck_list_reads_as_the_same_legal_deck_in_todays_set(name):
    dealt = ethos_record(name)["setup"]["seats"][0]
    deck = read_deck(list_text((HERE / f"{name}.deck.txt").read_bytes(), built_in()), built_in()).deck
    assert deck.emperor == dealt["emperor"]
    assert (deck.index, deck.architecture) == (Counter(dealt["index"]), Counter(dealt["architecture"]))
