"""What a turn's home screen puts within reach, and reading cards from it."""

from hashlib import blake2s

from msgspec.structs import replace

from benchmarks.ethos_taps import BUTTON, MENU, Press, seen_by_decider, ways
from cogs.ethos.choice_screens import HANDLERS
from cogs.ethos.controls import EthosControls
from cogs.ethos.turn import turn_lines
from engine.ethos.menu import offered
from engine.ethos.rules import actions as do
from render.ethos.text import actions as wording
from tests.cogs.ethos.player import choose, option_labels
from tests.cogs.ethos.test_turn import arrange, panel_at, table  # noqa: F401
from tests.cogs.server import actions, labels, text_of
from tests.engine.ethos.position import CARDS, FIELD, HOME, Position, duel


def melee(attackers, targets):
    """No two are alike. Seat 0's come first, from #5, and the last of them is the strongest."""
    position = Position(cardset=replace(CARDS, unit_limit=30))
    for seat, count in enumerate((attackers, targets)):
        for number in range(count):
            position.put(position.define(vigor=number + 1, vitality=40), seat)
    return position


async def test_the_usual_choices_need_no_screen_of_their_own():
    position = Position(hand="Wand, Zap", gold=2)
    soldier, brute = position.put("Soldier", at=HOME), position.put("Brute", at=HOME)
    serf = position.put("Serf", at=HOME)
    expected = {
        do.Make(3, "Soldier"): BUTTON,
        do.Play("Wand", on=brute): BUTTON,
        do.March(HOME, FIELD): BUTTON,
        do.Play("Wand", on=soldier): MENU,
        do.House(serf, 3): MENU,
    }
    found = await ways(position.state, [(action,) for action in expected])
    assert {action: found[action,] for action in expected} == expected


async def test_the_strongest_units_attacks_are_at_hand_and_all_others_within_reach():
    position = melee(5, 3)
    found = await ways(position.state, every := [(action,) for action in offered(position.view)])
    assert found.keys() == set(every)
    assert found[do.Attack(9, 10),] == MENU and found[do.Attack(5, 10),] == MENU.then(BUTTON)


def test_a_crowded_home_screen_previews_only_a_few_attacks(monkeypatch):
    previewed, preview = [], wording.preview
    monkeypatch.setattr(
        wording, "preview", lambda view, action: previewed.append(action) or preview(view, action)
    )
    seen = seen_by_decider(melee(20, 20).state)
    EthosControls().panel_lines(seen)
    EthosControls().panel_rows(seen)
    assert len(previewed) == len(set(previewed)) == 6


async def test_the_last_releases_controls_open_the_same_screens():
    def key(*names):
        found = ""
        for name in names:
            found = blake2s(f"{found} {name}".lstrip().encode(), digest_size=6).hexdigest()
        return found

    position = Position(hand="Plate", gold=4)
    serf = position.put("Serf", at=HOME)
    for names, first_button in (
        (("Play, make or build", "Play Plate (4 gold)"), "King #1"),
        (("Move or use", serf, "<class 'engine.ethos.actions.House'>"), "House in Shrine #3"),
    ):
        press = Press(
            position.state, seen_by_decider(position.state), ["0", key(names[0])], [f"{key(*names)} 0"]
        )
        await HANDLERS["ethos-do"](press)
        assert press.rows[0][0].label.startswith(first_button)


async def test_a_card_in_hand_a_temple_and_a_token_are_read_with_their_keywords(table):  # noqa: F811
    position = duel("Soldier", "Soldier")
    position.state.hands[0] = ("Captain",)
    panel = await panel_at(table, position)
    await table.click(table.ada, panel, "Read a card")
    assert option_labels(panel, "Architecture Deck") == ["Chapel", "Palace", "Shrine"]
    assert option_labels(panel, "Made by") == ["Serf", "Soldier"]  # though only one can be paid for
    await choose(table, table.ada, panel, "In your hand", "Captain")
    assert "**Destiny:** The Hero replaces" in text_of(panel) and panel.attachments
    await table.click(table.ada, panel, "Back to my hand")
    assert "End turn" in labels(panel)
    waiting = await table.say(table.bo, "hand")
    await table.click(table.bo, waiting, "Read a card")
    assert "Captain" not in option_labels(waiting) and "ethos-read" not in actions(table.board())


async def test_the_last_advance_ends_the_turn_unless_it_draws_a_card(table):  # noqa: F811
    for triggers, decider in (([{"when": "moves", "effects": [{"do": "draw"}]}], table.ada), ([], table.bo)):
        position = Position()
        scout = position.put(position.define(triggers=triggers), at=HOME)
        label = f"Move {position[scout].card} #{scout} to the Battleground and end turn"
        await table.click(table.ada, await panel_at(table, position), label)
        assert (await table.view_table()).view.board.pieces[scout].at == FIELD
        assert await table.decider(decider) and "You drew Mine" in table.panel(table.ada).content


def test_the_panel_warns_when_income_would_overflow_the_stock():
    for short, warned in ((1, False), (0, True)):
        position = Position(hand="Mine", gold=CARDS.stock_cap - 1 - short)
        position.play("play Mine")
        lines = "\n".join(turn_lines(seen_by_decider(position.state)))
        assert (f"holds at most {CARDS.stock_cap} of each" in lines) == warned


async def test_with_two_advances_the_one_from_home_can_end_the_turn(table):  # noqa: F811
    position = Position()
    front, _, _ = position.put("Soldier"), position.put("Soldier", at=HOME), position.put("Brute", at=HOME)
    await table.click(table.ada, await panel_at(table, position), "March 2 to the Battleground and end turn")
    board = (await table.view_table()).view.board
    assert len(board.at(FIELD)) == 3 and board.pieces[front].at == FIELD and await table.decider(table.bo)


async def test_one_button_makes_a_troop_at_each_of_two_structures_if_both_can_be_paid_for(table):  # noqa: F811
    for gold, offers in ((3, False), (4, True)):
        position = Position(gold=gold)
        position.put("Shrine", at=HOME)
        panel = await panel_at(table, position)
        assert ("ethos-both" in actions(panel)) == offers
    await table.click(table.ada, panel, "Make Soldier ×2 (4 gold)")
    board = (await table.view_table()).view.board
    assert [piece.card for piece in board.at(HOME)].count("Soldier") == 2 and not board.players[0].stock
    assert table.panel(table.ada).content.count("You made Soldier.") == 2
