import re
from random import Random

import pytest
from msgspec.structs import replace

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import Ability, Effect, Level
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import Ref
from engine.ethos.rules.state import BATTLEGROUND, Encounter
from engine.language import ENGLISH
from engine.players import Name
from render.emojis import symbols
from render.ethos.text.cards import card_text
from render.ethos.text.mechanics import KEYWORDS, mechanics
from render.ethos.text.wording import card_details, location_text
from render.markdown import length, plain
from render.topics import by_title
from tests.engine.ethos.position import Position
from tests.render.ethos.tables import (
    GAME,
    LONGEST_NAMES,
    MARKUP,
    NAMES,
    SHOW,
    awkward,
    crowded,
    of_type,
    played,
    position,
    put,
)

RAIDER, BOAR, HALL = Ref(7, "Ash Raider", 0), Ref(8, "Briar Boar", 1), Ref(4, "Oath Hall", 1)


def told(*events):
    return [symbols(line) for line in SHOW.lines(events, GAME.view(position(), None), NAMES)]


def texts(view, names):
    """Each text of a view, with its limit."""
    yield SHOW.status(view), 150
    yield SHOW.prompt(view), 250
    yield SHOW.table_text(view, names), 4000
    yield SHOW.hand_text(view), 1000
    yield SHOW.hand_line(view), 600
    for location in view.board.locations:
        yield location_text(view, names, location, ENGLISH), 1900
    if view.board.step == "over":
        yield SHOW.standings(view, names).text, 900


def assert_plain(text):
    assert "@everyone" not in text
    assert "**_" not in text
    assert not re.search(r"(?<!\\)\[", text)


@pytest.mark.parametrize(("seats", "cardset"), [(2, "built in"), (4, "awkward")])
@pytest.mark.parametrize("names", [LONGEST_NAMES, [Name(MARKUP)] * 6], ids=["long", "markup"])
def test_every_text_of_a_game_fits_and_names_stay_plain(seats, cardset, names):
    moves = played(seats, cardset)
    found = [(line, 900) for view, events in moves for line in SHOW.lines(events, view, names)]
    found += [text for view, _ in [*moves[::40], moves[-1]] for text in texts(view, names)]
    for text, limit in found:
        assert 0 < length(text) <= limit
        assert_plain(text)


@pytest.mark.parametrize("cardset", [built_in, awkward])
def test_the_fullest_table_still_names_every_player_and_location(cardset):
    state = crowded(30, 29, cardset=cardset())
    state.hands[0] = tuple(cardset().cards)[:40]
    view = GAME.view(state, 0)
    assert all(length(text) <= limit for text, limit in texts(view, LONGEST_NAMES))
    table = SHOW.table_text(view, LONGEST_NAMES)
    assert table.count("\n### ") == len(view.board.locations)
    assert table.count("in hand") == 6


def test_the_table_text_gives_all_of_thirty_units_with_six_players():
    view = GAME.view(crowded(4, 1), None)
    numbers = re.findall(r"#(\d+)", SHOW.table_text(view, NAMES))
    assert set(map(int, numbers)) == set(view.board.pieces)


def test_a_hand_of_the_wordiest_cards_names_them_all():
    state = position()
    cards = sorted(
        of_type(built_in(), {"hero", "scroll"}), key=lambda card: -len(str(card_text(card, ENGLISH)))
    )
    state.hands[0] = tuple(card.name for card in cards[:9])
    text = SHOW.hand_text(GAME.view(state, 0))
    assert all(name in text for name in state.hands[0])


def test_hidden_cards_change_no_public_text():
    view, _ = played(2, "built in")[40]
    public = GAME.view(GAME.sample(view, Random(1)), None)
    assert view.hand
    assert SHOW.table_text(view, NAMES) == SHOW.table_text(public, NAMES)
    assert (SHOW.status(view), SHOW.prompt(view)) == (SHOW.status(public), SHOW.prompt(public))
    assert location_text(view, NAMES, "Empire 1", ENGLISH) == location_text(
        public, NAMES, "Empire 1", ENGLISH
    )


def test_the_log_reads_the_same_from_a_later_view():
    moves = played(2, "built in")
    assert all(
        SHOW.lines(events, view, NAMES) == SHOW.lines(events, moves[-1][0], NAMES) for view, events in moves
    )


def test_ending_a_turn_and_collecting_income_give_no_line():
    assert told(saw.Drew(0), saw.TurnEnded(0), saw.TurnBegan(1, 2), saw.Gained(1, {"gold": 3})) == []


def test_burn_in_the_rest_phase_is_told():
    events = (
        saw.TurnEnded(0),
        saw.TurnBegan(1, 2),
        saw.Gained(1, {"gold": 3}),
        saw.Damaged(BOAR, 2, 1, 0, "burn"),
    )
    assert told(*events) == ["🌅 **Bo**'s Rest Phase: Briar Boar #8 took 2 from Burn (💙1 left)."]


def test_an_assault_is_one_line():
    second = replace(RAIDER, id=9)
    events = (
        saw.Attacked(RAIDER, HALL, at="Empire 2"),
        saw.Damaged(HALL, 2, 7),
        saw.Attacked(second, HALL),
        saw.Damaged(HALL, 1, 6, 1),
    )
    assert told(*events) == [
        "⚔️ **Ada**'s Ash Raider ×2 attacked Bo's Oath Hall #4 in Bo's Empire: "
        "it took 3 (1 prevented, 💙6 left)."
    ]


def test_an_attack_says_which_cards_and_where_unless_it_was_stored_without_its_place():
    attack = saw.Attacked(RAIDER, BOAR)
    assert told(attack) == ["⚔️ **Ada**'s Ash Raider #7 attacked Bo's Briar Boar #8."]
    assert told(replace(attack, at=BATTLEGROUND))[0].endswith("Briar Boar #8 in the Battleground.")


def test_a_clash_names_the_loser_and_a_new_level_has_its_own_line():
    assert told(
        saw.Retaliated(BOAR, RAIDER),
        saw.Clashed(RAIDER, BOAR, 2, 5),
        saw.Damaged(RAIDER, 3, 0),
        saw.Destroyed(RAIDER, BATTLEGROUND, 1, 1),
        saw.Levelled(1, 2),
    ) == [
        "↪️ **Bo**'s Briar Boar #8 retaliated. Clash, 2 against 5. 💥 Ash Raider fell (+1 point to Bo).",
        "👑 **Bo** reached Ruler Level 2.",
    ]


def test_a_razed_structure_is_told_once():
    razed = Ref(5, "Slag Pit", 1)
    events = saw.Destroyed(razed, "Empire 2"), saw.Built(HALL, "Empire 2", razed)
    assert told(*events) == told(*reversed(events)) == ["🏛️ **Bo** built Oath Hall, razing Slag Pit."]


def test_the_prompt_tells_a_defender_what_is_attacking():
    state, unit = position(), of_type(built_in(), {"unit"})[0]
    state.board.encounter, state.board.step = (
        Encounter(put(state, 0, unit, "Empire 2").id, 2, None),
        "retaliate",
    )
    assert (
        SHOW.prompt(GAME.view(state, None))
        == f"answer {unit.name}'s attack on {state.board.setup.emperors[1]}"
    )


def test_a_lobby_shows_every_choice():
    options = {"mode": "points", "points": 17, "cease_fire": 3, "starting_resources": 2, "mulligan": True}
    text = SHOW.options_text(options | {"round_limit": 41})
    for choice in ("Point Match to 17", "3 turns", "2 of each resource", "mulligan", "41", built_in().name):
        assert choice in text


@pytest.mark.parametrize("cardset", [built_in, awkward])
def test_the_rules_cover_every_keyword_and_card_and_fit(cardset):
    view = GAME.view(position(2, cardset(), cease_fire=2), None)
    topics, pages = by_title(SHOW.topics({}, view)), SHOW.tutorial({}, view)
    assert next(iter(topics)) == "Summary"
    assert {head.removesuffix(" N") for head in mechanics(KEYWORDS, ENGLISH)} | set(cardset().cards) <= set(
        topics
    )
    assert all(0 < length(text) <= 4000 for text in topics.values())
    assert all(length(page) <= 1900 for page in pages)
    assert "My hand" in pages[0]
    assert_plain("".join([*topics.values(), *pages]))


def test_a_card_that_shares_a_rules_name_hides_neither():
    cardset = built_in()
    card = replace(of_type(cardset, {"scroll"})[0], name="Burn")
    view = GAME.view(position(2, replace(cardset, cards=cardset.cards | {"Burn": card})), None)
    topics = by_title(SHOW.topics({}, view))
    assert topics["Burn"].startswith("**Burn N:**")
    assert topics["Burn (card)"] == card_details(card, cardset, ENGLISH)


def test_a_cards_details_have_its_whole_text():
    for card in built_in().cards.values():
        assert all(
            plain(line) in card_details(card, built_in(), ENGLISH) for line in card_text(card, ENGLISH)
        )


def test_the_wordiest_card_that_a_set_can_hold_fits_a_message():
    skills = (Ability("*" * 24, effects=(Effect("summon", name="_" * 32),) * 6),) * 6
    card = replace(of_type(built_in(), {"emperor"})[0], levels=(Level({"kills": 1}, abilities=skills),) * 10)
    assert length(card_details(card, built_in(), ENGLISH)) <= 1900


def test_the_standings_say_why_fewer_points_placed_higher():
    state = position(3)
    board = state.board
    for seat, points in ((1, 40), (2, 9)):
        del board.pieces[seat + 1]
        board.players[seat] = replace(board.players[seat], fell=seat, points=points)
    board.step, board.ending = "over", "conquest"
    lines = SHOW.standings(GAME.view(state, None), NAMES).text.splitlines()
    assert lines[2:4] == [
        "🥈 2nd **Cy**: 9 points, 2nd to fall",
        "🥉 3rd **Bo**: 40 points, 1st to fall",
    ]


def test_a_hand_far_over_the_limit_is_asked_for_the_one_discard_that_it_owes():
    game = Position(hand=", ".join(["Plate"] * 11))
    game.play("end")
    assert SHOW.prompt(game.view).startswith("discard one card")


def test_a_name_with_a_comma_reads_as_one_card_in_the_hand():
    view = replace(Position().view, hand=("Fen, Seedspeaker", "Mine"))
    assert SHOW.hand_line(view).endswith("Fen, Seedspeaker · Mine")
