import re

import msgspec
import pytest

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import PLURALS, TRIBES
from engine.ethnos.rules.state import RULE_SETS, view_of
from engine.language import ENGLISH
from engine.players import Name
from render.emojis import symbols
from render.ethnos.text.tribes import tribe_hint, tribe_text
from render.topics import by_title
from tests.render.ethnos.tables import LONGEST_NAMES, NAMES, SHOW, crowded, played, position

GAMES = ["reference-2a", "reference-5a", "published-2b", "published-4a", "published-6a"]


def log(*events, rules="reference"):
    return [symbols(line) for line in SHOW.lines(events, view_of(position(rules=rules), None), NAMES)]


@pytest.mark.parametrize("record", GAMES)
def test_every_move_is_logged_and_every_text_fits_discord(record):
    for view, events in played(record):
        lines = SHOW.lines(events, view, LONGEST_NAMES)
        assert lines
        assert all(len(line) <= 900 and "\n" not in line for line in lines)
        assert len(SHOW.hand_text(view)) <= 1000
        assert len(SHOW.status(view)) <= 60
        assert 0 < len(SHOW.prompt(view)) <= 60


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_most_crowded_table_is_told_whole(rules):
    text = SHOW.table_text(view_of(crowded(rules), None), LONGEST_NAMES)
    assert len(text) <= 4000
    assert text.endswith("purple, grey.")


def test_the_table_gives_prizes_markers_and_each_players_holdings():
    state = position(tribes=["orc", "giant"])
    board = state.board
    board.age, board.giant, board.glory[1], board.hordes[1] = 2, 1, 17, ("red", "blue")
    board.setup.tokens["red"], board.markers["red"] = (2, 6, 8), (1, 3, 0, 0)
    board.bands[1] = (Band("red giant", ("red orc", "red orc")),)
    text = SHOW.table_text(view_of(state, None), NAMES[:4])
    assert "Rhea (red) pays 6, then 2 (tokens 2, 6, 8). Markers: Bo has 3, Ada has 1." in text
    assert "**Bo**: 17 Glory, 1 card in hand" in text
    assert "Bands, worth 3: Giant 3. Horde, worth 3: red, blue. Holds the Giant token." in text


def test_the_published_duel_says_what_being_alone_pays():
    state = position(2, "published")
    state.board.age, state.board.setup.tokens["red"] = 2, (2, 6)
    assert "Rhea (red) pays 6, or 8 to a player alone there" in SHOW.table_text(view_of(state, 0), NAMES[:2])


def test_names_stay_plain_text():
    names = [Name("@everyone"), Name("**x**"), Name("<@123>"), Name("a\n# b")]
    texts = []
    for view, events in played("published-4a"):
        texts += SHOW.lines(events, view, names)
    scored = next(event for event in events if isinstance(event, saw.AgeScored))
    texts += [SHOW.table_text(view, names), SHOW.chapter(scored, view, names).text]
    text = "\n".join([*texts, SHOW.standings(view, names).text])
    assert r"\*\*x\*\*" in text
    assert not re.search(r"@everyone|\*\*x\*\*|<@1|\n# b", text)


def test_a_blank_name_becomes_the_account_or_the_seat():
    names = [Name(" ", "ada"), Name("")]
    lines = SHOW.lines([saw.Drew(0), saw.Drew(1)], view_of(position(2), None), names)
    assert lines == ["**ada** drew a card.", "**(2)** drew a card."]


def test_a_band_and_all_that_follows_from_it_share_a_line():
    band = Band("red wizard", ("red elf", "red orc"))
    assert log(saw.Banded(0, band, 3, "red"), saw.Discarded(0, ("blue orc",) * 2), saw.Drew(0, 3)) == [
        "**Ada** played 🟥 3 red cards led by Red Wizard: 3 Glory at the Age's end, marker in Rhea (red); "
        "discarded Blue Orc ×2; drew 3 cards."
    ]


def test_each_dragon_has_a_line_of_its_own():
    _, second, third = log(saw.Drew(1), saw.DragonShown(1, 2), saw.DragonShown(1, 3, True))
    assert second == "🐉🐉 **Dragon 2 of 3!** **Bo** drew it. The next one ends the Age."
    assert third.endswith("**The Age is over.**")


def test_the_status_counts_dragons_and_the_deck():
    state = position()
    state.board.dragons, state.deck = 1, state.deck[:20]
    assert SHOW.status(view_of(state, None)) == "Age I of III · Dragons 1 of 3 · Deck 20"


def test_a_hand_lists_its_cards_and_largest_bands():
    text = symbols(SHOW.hand_text(view_of(position(hand="blue orc, red elf, red orc, red elf"), 0)))
    assert "🟥 Red Elf ×2, Red Orc\n🟦 Blue Orc\n**Largest bands:** 3 red, 2 Elves, 2 Orcs" in text


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_lobby_names_its_rule_set_and_gives_each_tribes_text_for_it(rules):
    numbers = position().board.setup.numbers
    longest = sorted(TRIBES, key=lambda tribe: len(tribe_text(tribe, rules, numbers, ENGLISH)))[-6:]
    options = {"rules": rules, "tribes": longest}
    assert len(SHOW.options_text(options)) <= 2000
    for text in (SHOW.options_text(options), next(iter(by_title(SHOW.topics(options, None)).values()))):
        assert rules in text
        assert all(tribe_text(tribe, rules, numbers, ENGLISH) in text for tribe in longest)
    pages = SHOW.tutorial({}, view_of(position(6, rules, longest), None))
    assert all(len(page) <= 1900 for page in pages)
    assert all(tribe_text(tribe, rules, numbers, ENGLISH) in "".join(pages) for tribe in longest)


def test_a_lobby_with_no_choices_has_the_reference_rules_and_random_tribes():
    assert re.search(r"reference.*\n.*random", SHOW.options_text({}))
    assert "The tribes (reference rules)" in "".join(SHOW.tutorial({}, None))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_topics_cover_every_tribe_and_fit_a_message(rules):
    topics = by_title(SHOW.topics({"rules": rules}, None))
    assert {plural.title() for plural in PLURALS.values()} <= set(topics)
    assert all(len(text) <= 4000 for text in topics.values())
    assert all(len(tribe_hint(tribe, rules, ENGLISH)) <= 80 for tribe in TRIBES)


def test_the_rules_quote_the_numbers_that_the_game_began_with():
    state = position()
    setup = state.board.setup
    numbers = msgspec.structs.replace(setup.numbers, merfolk_symbols=(4, 9), band_glory=(0, 2, 77))
    state.board.setup = msgspec.structs.replace(setup, numbers=numbers)
    topics = by_title(SHOW.topics({}, view_of(state, None)))
    assert "passing 4 or 9" in topics["Merfolk"]
    assert "Bands of 1, 2 and 3+ cards score 0, 2 and 77 Glory." in topics["Bands"]


def test_the_tutorial_teaches_the_size_test_of_this_table():
    duel, four = ("".join(SHOW.tutorial({}, view_of(position(seats), None))) for seats in (2, 4))
    assert "both players' markers" in duel
    assert "both players' markers" not in four


def test_an_age_is_itemised():
    scores = (saw.Score("red", (6, 0)), saw.Score("bands", (3, 10)))
    chapter = SHOW.chapter(saw.AgeScored(1, scores, (9, 12)), view_of(position(2), None), NAMES[:2])
    assert chapter.text.splitlines()[1:] == [
        "**Bo**: **12** Glory (+10)",
        "-# Bands 10",
        "**Ada**: **9** Glory (+9)",
        "-# Rhea 6, Bands 3",
    ]
    assert SHOW.has_chapter(saw.AgeScored(1, scores, (9, 12))) and not SHOW.has_chapter(saw.Drew(0))


def test_the_standings_name_each_tie_break_that_decided():
    state = crowded()
    board = state.board
    board.step, board.glory = "over", [120, 120, 110, 110, 100, 100]
    board.markers["red"] = (11, 10, 10, 10, 10, 10)
    board.bands[2] = (Band("red orc", ("red elf",) * 9),) * 5
    text = SHOW.standings(view_of(state, None), NAMES).text
    assert "Ada wins!" in text
    assert "**Ada**: 120 Glory (61 markers)" in text
    assert "3rd **Cy**: 110 Glory (bands 10, 10, 10, 10…)" in text
    assert "5th **Flo**: 100 Glory (shared place)" in text
    assert all(rule in text for rule in ("by most markers", "by the largest bands", "place is shared"))
    assert len(SHOW.standings(view_of(state, None), LONGEST_NAMES).text) <= 900


def test_the_standings_say_who_resigned():
    state = position(2)
    state.board.step, state.board.resigned, state.board.glory = "over", (0,), [9, 2]
    assert "2nd **Ada**: 9 Glory (resigned)" in SHOW.standings(view_of(state, None), NAMES[:2]).text
