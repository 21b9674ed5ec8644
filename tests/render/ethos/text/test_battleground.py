"""What players are told of holding the Battleground, a stalemate, costs, the head start and earlier rules."""

from msgspec.structs import replace

from engine.ethos.rules.state import NO_LIMIT
from engine.ethos.rules.versions import FIRST
from engine.language import ENGLISH
from engine.players import Name
from render.emojis import seat_emoji
from render.ethos.presenter import EthosPresenter
from render.ethos.text.summary import EthosSummariser
from render.ethos.text.wording import VITALITY
from tests.engine.ethos.position import CARDS, Position

SHOW, NAMES = EthosPresenter(ENGLISH), [Name("Ann"), Name("Bo")]


def topic(game, title):
    text = {str(name): text for name, text in SHOW.topics({}, game.view).items()}.get(title, "")
    return text() if callable(text) else str(text)


def test_the_status_names_the_holder_and_the_log_says_what_it_earned():
    game = Position()
    assert "Battleground" not in SHOW.status(game.view)
    game.put("Soldier")
    assert f"{seat_emoji(0)} King holds the Battleground" in SHOW.status(game.view)
    game.next_round()
    (line,) = SHOW.lines(game.events, game.view, NAMES)
    assert "Ann held the Battleground, for 1 point." in line
    assert f"Bo's King lost 1 Vitality for good ({VITALITY}9 left)." in line


def test_the_status_warns_of_a_stalemate_and_names_no_limit_that_is_off():
    game = Position(round_limit=NO_LIMIT)
    game.board.round = 10
    assert SHOW.status(game.view) == "**Round 10** · Build Phase · Conquest"
    game.board.round = 11
    assert "Stalemate after round 15" in SHOW.status(game.view)
    assert "**Round limit:** none" in topic(game, "Winning")


def test_a_hand_shows_the_cost_that_its_owner_pays():
    game = Position(hand="Charm", cardset=replace(CARDS, surcharge={"gold": 2}))
    game.define(name="Charm", type="weapon", rarity="common", culture="Blue", cost={"gold": 1})
    assert "**Charm** (3 gold)" in SHOW.hand_text(game.view)
    assert "**surcharge** of 2 gold" in topic(game, "Cultures")


def test_a_head_start_is_explained_as_the_game_begins_and_only_where_there_is_one():
    cards = replace(CARDS, head_start={"gold": 2})
    games = Position(cardset=cards), Position(cardset=cards, mode="points"), Position()
    for game, has_one in zip(games, (True, False, False), strict=True):
        for text in (EthosSummariser(ENGLISH).welcome(game.view), topic(game, "Resources")):
            assert ("**head start** of 2 gold" in text) == has_one


def test_a_game_under_the_first_rules_is_told_how_they_differ():
    old, new = Position(version=FIRST), Position()
    assert "Earlier rules" in topic(old, "Housing") and "stay in Action" in topic(old, "Earlier rules")
    assert "Earlier rules" not in topic(new, "Housing") and not topic(new, "Earlier rules")
    taught = ["hold the Battleground" in "".join(SHOW.tutorial({}, game.view)) for game in (old, new)]
    assert taught == [False, True]


def test_the_battlegrounds_count_shows_the_troops_that_decide_who_holds_it():
    game = Position()
    for card, seat in (("Soldier", 0), ("Serf", 0), ("Soldier", 1), ("Soldier", 1)):
        game.put(card, seat)
    assert "Ann has 2 units (1 troop), Bo has 2 units" in EthosSummariser(ENGLISH).position(game.view, NAMES)


def test_hands_that_cost_their_owners_differently_do_not_share_a_picture():
    keys = set()
    for surcharge in ({}, {"gold": 2}):
        game = Position(hand="Charm", cardset=replace(CARDS, surcharge=surcharge))
        game.define(name="Charm", type="weapon", rarity="common", culture="Blue", cost={"gold": 1})
        keys.add(SHOW.hand_key(game.view))
    assert len(keys) == 2
