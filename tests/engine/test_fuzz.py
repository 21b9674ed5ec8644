"""Whatever is typed or uploaded gets a result or a short refusal, quickly."""

import json
import time
from contextlib import contextmanager
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Refusal
from engine.ethnos.notation.wants import read_wants
from engine.ethnos.notation.words import read_tribes
from engine.ethnos.orders import read_queued_band
from engine.ethos.cards.cardset import built_in, cardset_text, read_cardset
from engine.ethos.decks.decklist import list_text, read_deck, write_deck
from engine.ethos.decks.legality import deck_problems
from engine.games import GAMES
from engine.record import read_record, write_record
from tests.engine.ethos.cards.test_cardset import CARDS_TEXT
from tests.fuzzing import JSON, damaged, examples, phrases


@contextmanager
def refused_or_done():
    began = time.thread_time()
    try:
        yield
    except Refusal as refusal:
        for problem in map(str, getattr(refusal, "problems", [refusal])):
            assert 0 < len(problem) < 1000 and problem.encode()
    assert time.thread_time() - began < 2


@cache
def short_record(name):
    game, seed, moves = GAMES[name], bytes(16), []
    options = {"cardset": CARDS_TEXT} if name == "ethos" else {"tribes": ["elf"]}
    state = game.start(options, 2, seed)
    picks = game.picks(options, state)
    for _ in range(12):
        seat = game.decision(state).seat
        action = game.legal(game.view(state, seat))[len(moves) % 2 - 1]
        moves.append(game.format(action))
        game.apply(state, seat, action)
    return write_record(game, state, ["Ada", "Bo"], moves, [1], seed=seed, picks=picks)


def replay(content):
    with refused_or_done():
        record = read_record(content)
        list(record.play())
        assert record.game.summary(record.state)


@pytest.mark.parametrize("name", GAMES)
def test_the_record_that_is_fuzzed_replays(name):
    assert len(list(read_record(short_record(name)).play())) == 12


@pytest.mark.parametrize("name", GAMES)
@examples(100)
@given(data=st.data())
def test_a_record_with_any_value_anywhere_replays_or_is_refused(name, data):
    record = holder = json.loads(short_record(name))
    if data.draw(st.booleans()):  # or the seed would refuse most changes before the rules met them
        del record["seed"], record["seed_hash"]
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 5))):
            break
        holder = holder[key]
    if data.draw(st.integers(0, 5)):
        holder[key] = data.draw(JSON)
    else:
        del holder[key]
    replay(json.dumps(record).encode())


@examples(60)
@given(st.deferred(lambda: damaged(short_record("ethnos"))))
def test_a_damaged_record_file_replays_or_is_refused(content):
    replay(content)


STARTER = next(iter(built_in().starters.values()))
LIST_WORDS = [
    "3",
    "x2",
    "2x",
    "0",
    "-1",
    "9" * 30,
    "٣",
    ",",
    ";",
    "\t",
    '"',
    "#",
    "\n",
    "\r",
    "count",
    "name",
]


@examples(100)
@given(
    damaged(write_deck(STARTER).encode())
    | phrases([*LIST_WORDS, *list(STARTER.index)[:4]], 30).map(lambda text: text.encode())
)
def test_any_deck_list_gives_a_legal_deck_or_is_refused(content):
    with refused_or_done():
        assert not deck_problems(read_deck(list_text(content, built_in()), built_in()).deck, built_in())


@examples(50)
@given(damaged(CARDS_TEXT.encode()))
def test_a_damaged_card_set_file_deals_a_game_or_is_refused(content):
    with refused_or_done():
        assert read_cardset(cardset_text(content)).starters
        GAMES["ethos"].start({"cardset": content.decode(errors="replace")}, 2, b"")


VIEW = GAMES["ethnos"].view(GAMES["ethnos"].start({"tribes": ["elf", "orc", "wingfolk"]}, 4, b""), 0)
ORDER_WORDS = "red reds elf elves orc wing wingfolk skeleton to the and , 2 x2 99 0 r o band"


@examples(100)
@given(phrases(ORDER_WORDS.split()))
def test_any_text_for_orders_or_tribes_is_read_or_refused(text):
    for read in (read_wants, read_queued_band, lambda text, view: read_tribes(text)):
        with refused_or_done():
            assert read(text, VIEW) is not None
