"""A turn on the private panel, and answering an attack."""

import pytest
from msgspec.structs import replace

from club.store import tables
from cogs.ethos.choices import key_of
from engine.ethos.menu import offered
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import Item
from tests.cogs.ethos.player import button_like, choose, option_labels, options
from tests.cogs.server import DAY, HOUR, actions, components, labels, menus, text_of
from tests.engine.ethos.position import AWAY, CARDS, FIELD, GAME, HOME, Position, duel


@pytest.fixture
async def table(server):
    """Ada and Bo, with a day for each turn. Bo answers attacks by hand."""
    await server.start(server.ada, server.bo, game="ethos", pace="1d")
    await ask_first(server, server.bo)
    return server


async def ask_first(server, player):
    async def withdraw_orders():
        async with server.club.change((await server.view_table()).table.id) as change:
            change.table.seats[change.table.seat_of(player.id)].orders = None

    await server.as_bot(withdraw_orders())


async def arrange(table, position):
    """The position brings its own card set."""
    table_id = (await table.view_table()).table.id
    async with table.club.database.write() as sql:
        await tables.save_rule_data(sql, table_id, GAME.dump(position.state).rule_data)
    await table.arrange(position)


async def panel_at(table, position):
    await arrange(table, position)
    return await table.click(table.ada, table.board(), "My hand")


async def board_of(table):
    return (await table.view_table()).view.board


async def test_a_resource_a_unit_an_advance_and_the_end_of_the_turn_are_a_tap_each(table):
    position = Position(hand="Mine, Plate", gold=1)
    position.put("Soldier", at=HOME)
    panel = await panel_at(table, position)
    posted = len(table.messages())
    for label in ("Play Mine", "Make Soldier (2 gold)", "March 2 to the Battleground"):
        await table.click(table.ada, panel, label)
    assert len(table.messages()) == posted and len(table.messages(private=True)) == 1
    await table.click(table.ada, panel, "End turn")
    assert "You drew Mine" in panel.content and await table.decider(table.bo)
    assert [piece.card for piece in (await board_of(table)).at(FIELD)] == ["Soldier", "Soldier"]
    assert len([message for message in table.messages() if "Soldier" in message.content]) == 1


async def test_only_what_can_be_paid_for_is_offered_with_its_cost(table):
    panel = await panel_at(table, Position(hand="Plate, Wand", gold=1))
    assert option_labels(panel, "Play") == [
        "Make Serf (1 gold)",
        "Play Wand on King #1",
    ]
    assert "1 gold" in panel.content and not menus(panel, "Attack")


async def test_ending_a_turn_with_a_resource_unplayed_asks_first(table):
    panel = await panel_at(table, Position(hand="Mine"))
    await table.click(table.ada, panel, "End turn")
    assert await table.decider(table.ada) and labels(panel) == ["Play Mine", "Back", "End turn anyway"]
    await table.click(table.ada, panel, "End turn anyway")
    assert await table.decider(table.bo)


async def test_some_of_a_stack_can_move_together(table):
    position = Position(gold=5)
    for card in ("Soldier", "Soldier", "Soldier", "Brute", "Serf"):
        position.put(card, at=HOME)
    panel = await panel_at(table, position)
    await choose(table, table.ada, panel, "Move", "Soldier ×3")
    await table.click(table.ada, panel, "2 to the Battleground")
    assert [piece.card for piece in (await board_of(table)).at(FIELD)] == ["Soldier", "Soldier"]


async def test_housed_units_are_offered_their_way_out_first(table):
    position = Position()
    position.put("Soldier", at=HOME)
    position.play("house #5 in #3")
    position.next_round()
    panel = await panel_at(table, position)
    await table.click(table.ada, panel, "Bring out Soldier #5 (only at turn start)")
    assert (await board_of(table)).pieces[5].inside is None


async def test_an_attack_is_previewed_and_turns_out_so(table):
    panel = await panel_at(table, duel("Brute", "Soldier"))
    (attack,) = options(panel, "Attack")
    assert attack["label"] == "Brute #5 → Soldier #6"
    assert attack["description"] == "Likely: Soldier takes 3 (💙1 left). Clash, 5 against 2."
    await table.pick(table.ada, panel, "Attack", attack["value"])
    await table.click(table.bo, table.board(), "⭐ Best answer: Retaliate")
    assert (await board_of(table)).pieces[6].health == 1


async def test_the_defender_is_pinged_shown_each_outcome_and_is_the_one_on_the_clock(table):
    panel = await panel_at(table, duel("Brute", "Soldier"))
    await choose(table, table.ada, panel, "Attack", "Brute")
    assert "answer Brute's attack on Soldier" in table.pings(table.bo)[-1]
    assert (await table.view_table()).table.waiting.user == table.bo.id
    assert "not your turn" in (await table.click(table.ada, table.board(), labels(table.board())[0])).content
    prompt = await table.click(table.bo, table.board(), "My hand")
    assert "**Retaliate:** Your Soldier takes 3" in prompt.content
    assert "**Endure:** Your Soldier falls" in prompt.content
    await table.click(table.bo, prompt, "Endure")
    assert 6 not in (await board_of(table)).pieces


@pytest.mark.parametrize(("policy", "survives"), [("best answer", True), ("never", False)])
async def test_a_retaliation_policy_spares_the_round_trip(table, policy, survives):
    await table.say(table.bo, "orders", retaliate=policy)
    position = duel("Brute", "Soldier")
    position.state.hands[0] = ("Mine",)
    panel = await panel_at(table, position)
    pings, posted = len(table.pings(table.bo)), len(table.messages())
    await choose(table, table.ada, panel, "Attack", "Brute")
    assert await table.decider(table.ada) and (6 in (await board_of(table)).pieces) == survives
    assert (len(table.pings(table.bo)), len(table.messages())) == (pings, posted)


async def test_a_policy_is_set_and_withdrawn_by_buttons(table):
    await arrange(table, duel("Brute", "Soldier"))
    panel = await table.say(table.bo, "hand")
    await table.click(table.bo, panel, "Answer attacks for me")
    assert "best answer" in panel.content
    await table.click(table.bo, panel, "Orders")
    await table.click(table.bo, panel, "Ask me")
    assert "another game" in (await table.say(table.bo, "orders", want="elves")).content
    await table.say(table.ada, "move", text="attack #6 with #5")
    assert await table.decider(table.bo)


async def test_a_double_click_plays_once_and_an_old_control_plays_nothing(table):
    position = Position(gold=9)
    position.put("Shrine", at=HOME)
    panel = await panel_at(table, position)
    before = panel._message.components
    group = next(each["value"] for each in options(panel, "Move"))
    await table.click(table.ada, panel, "Make Soldier (2 gold)")
    for again, says in (
        (lambda: table.click(table.ada, panel, "Make Soldier (2 gold)"), "✅"),
        (lambda: table.pick(table.ada, panel, "Move", group), "⚠️ That control was for an earlier position"),
    ):
        panel._message.components = before  # as a phone that has not yet seen the update shows it
        assert (await again()).content.startswith(says)
    board = await board_of(table)
    assert board.players[0].stock == {"gold": 7} and not board.at(FIELD)


async def test_every_action_is_within_reach_when_they_outnumber_a_menu(table):
    position = Position(hand="Wand", cardset=replace(CARDS, unit_limit=30))
    for number in range(26):
        position.put(position.define(name=f"Foe {number}", vigor=0), 1)
    position.put("Soldier")
    for number in range(13):
        position.put(position.define(name=f"Ally {number}", vigor=0), at=AWAY, position="action")
    await table.say(table.ada, "settings", text_mode=True)
    panel = await panel_at(table, position)
    reached, opened = set(), set()

    async def explore():
        shown = panel._message.components
        assert len(shown) <= 5
        for item in [item for item in components(panel) if item["custom_id"].startswith("ethos-do")]:
            for value in [each["value"] for each in item.get("options", [])] or [
                item["custom_id"].split("|")[-1]
            ]:
                if " " not in value:
                    reached.add(value)
                elif value not in opened:
                    opened.add(value)
                    panel._message.components = shown
                    if "options" in item:
                        await table.ada.select(panel, [value], custom_id=item["custom_id"])
                    else:
                        await table.ada.click(panel, custom_id=item["custom_id"])
                    await explore()

    assert option_labels(panel, "Attack")[-1] == "8 more…"
    await explore()
    assert reached == {key_of(action) for action in offered(position.view)}


async def test_a_move_is_undone_until_a_card_has_been_shown(table):
    panel = await panel_at(table, Position(hand="Wand", gold=2))
    await table.click(table.ada, panel, "Make Soldier (2 gold)")
    panel = await table.click(table.ada, panel, "Undo")
    assert (await board_of(table)).players[0].stock == {"gold": 2}
    await choose(table, table.ada, panel, "Play", "Play Wand")
    assert "undo" not in actions(panel)


async def test_the_computer_answers_for_a_defender_whose_time_runs_out(table):
    position = duel("Brute", "Soldier")
    position.state.hands[0] = ("Mine",)
    await choose(table, table.ada, await panel_at(table, position), "Attack", "Brute")
    await table.env.advance_time(4 * DAY + HOUR)
    seats = (await table.view_table()).table.seats
    assert await table.decider(table.ada) and (seats[0].misses, seats[1].misses) == (0, 1)
    assert seats[0].bank == 3 * DAY and (await board_of(table)).encounter is None


async def test_the_computer_finishes_a_turn_whose_time_runs_out_and_the_inbox_follows(table):
    await arrange(table, Position(hand="Mine"))
    assert "Ethos" in text_of(await table.say(table.ada, "games"))
    await table.env.advance_time(4 * DAY + HOUR)
    assert await table.decider(table.bo) and (await board_of(table)).players[0].resources == {"Mine": 1}


async def test_a_substitute_takes_over_the_hand_and_the_turn(table):
    await arrange(table, Position(hand="Mine, Hex"))
    await table.say(table.ada, "game replace")
    panel = await table.click(table.cy, table.latest("Take the seat"), "Take the seat")
    assert "Hex" in panel.content
    await table.click(table.cy, panel, "Play Mine")
    assert (await board_of(table)).players[0].resources == {"Mine": 1}
    assert "Hex" not in (await table.say(table.ada, "hand")).content


async def test_text_mode_has_the_table_and_the_cards_in_words(table):
    await table.say(table.ada, "settings", text_mode=True)
    position = duel("Brute", "Soldier")
    position.state.hands[0] = ("Wand",)
    panel = await panel_at(table, position)
    assert not panel.attachments and "Brute #5" in text_of(panel) and "+2 Magical" in text_of(panel)
    await table.click(table.ada, panel, "Read a card")
    await choose(table, table.ada, panel, "In your hand", "Wand")
    assert not panel.attachments and "+2 Magical" in panel.content
    await table.click(table.ada, panel, "Close-up")
    assert not panel.attachments and "Soldier #6" in panel.content


async def test_anyone_can_look_closely_at_a_location_and_its_cards(table):
    position = duel("Mage", "Soldier")
    position.state.hands[0] = ("Hex",)
    await arrange(table, position)
    view = await table.click(table.cy, table.board(), "Close-up")
    assert view.ephemeral and view.attachments and "Mage #5" in view.content
    await choose(table, table.cy, view, "Read a card", "Mage")
    assert "Nova" in text_of(view)
    assert (await table.click(table.cy, view, "Whole board")).attachments
    await table.click(table.cy, view, "Bo's Empire")
    assert "King #2" in view.content and "Hex" not in text_of(view) and "panel" not in actions(view)


async def test_the_panel_says_why_a_card_or_a_raid_is_not_on_offer(table):
    position = duel("Brute", "Soldier")
    position.state.hands[0] = ("Inn",)
    panel = await panel_at(table, position)
    assert "bars the way to Bo's Empire" in panel.content
    assert "Inn needs a peasant of yours in your Empire" in panel.content


async def test_in_combat_the_next_attack_is_a_tap_away_and_a_resource_is_not_forgotten(table):
    position = duel("Soldier", "Brute", position="action")
    position.put("Soldier")
    position.state.hands[0] = ("Mine",)
    panel = await panel_at(table, position)
    await choose(table, table.ada, panel, "Attack", "Soldier #5")
    await table.click(table.ada, panel, "End turn")
    assert labels(panel) == ["Stop attacking, and regroup", "Back", "End turn anyway"]
    await table.click(table.ada, panel, "Back")
    assert "Brute takes 2 (💙4 left)" in text_of(panel)
    await table.click(table.ada, panel, "Soldier #7 → Brute #6")
    assert (await board_of(table)).pieces[6].health == 4 and "Play Mine" in labels(panel)


async def test_an_outcome_too_long_for_a_menu_is_shown_whole_before_it_is_played(table):
    blast = {"when": "hits", "effects": [{"do": "blast", "amount": 1, "to": "enemies"}]}
    position = duel({"triggers": [blast]}, {"name": "Ox", "vitality": 9}, position="ultimate")
    crowd = [f"Bystander number {number}" for number in range(4)]
    for health, name in enumerate(crowd, 3):
        position.put(position.define(name=name, vitality=health), 1, position="ultimate")
    panel = await panel_at(table, position)
    attack = options(panel, "Attack")[0]
    assert attack["description"].startswith("Ox takes 3 (💙6 left).")
    assert attack["description"].endswith("more effects.") and attack["label"].endswith("…")
    await table.pick(table.ada, panel, "Attack", attack["value"])
    assert all(name in text_of(panel) for name in crowd) and (await board_of(table)).pieces[6].health == 9
    await table.click(table.ada, panel, attack["label"].removesuffix("…"))
    assert (await board_of(table)).pieces[6].health == 6


async def test_a_preview_says_when_armor_would_take_the_whole_blow(table):
    panel = await panel_at(table, duel("Soldier", "Serf", against="Plate"))
    assert options(panel, "Attack")[0]["description"] == "Serf prevents all 2 damage (💙1 left)."


async def test_a_late_attackers_turn_stays_with_the_computer_after_a_retaliation(table):
    position = duel("Brute", "Soldier")
    position.state.hands[0] = ("Mine",)
    await arrange(table, position)
    await table.env.advance_time(4 * DAY + HOUR)
    assert (await table.view_table()).decision.kind == "retaliate"
    await table.click(table.bo, await table.click(table.bo, table.board(), "My hand"), "Endure")
    assert await table.decider(table.bo) and (await board_of(table)).active == 1


async def test_every_answer_is_within_reach_with_its_outcome_however_many_there_are(table):
    position = duel("Brute", "Soldier")

    def blows(name):
        return [{"name": f"{name} {n}", "attack": "ranged", "damage": n} for n in range(6)]

    gear = [
        position.define(type="armor", covers=part, abilities=blows(part), vigor=0)
        for part in ("head", "chest", "legs", "feet")
    ]
    defender = position.put("Brute", 1, wearing=", ".join(gear))
    position.state.hands[0] = ("Mine",)
    await arrange(table, position)
    await table.say(table.ada, "move", text=f"attack #{defender} with #5")
    panel = await table.click(table.bo, table.board(), "My hand")
    assert {"Endure", "Answer attacks for me"} <= set(labels(panel)) and "**Endure:**" in panel.content
    seen = set()
    for label in ("All 26 answers…", "More", "More"):
        await table.click(table.bo, panel, label)
        answers = set(labels(panel)) - {"Back", "Previous", "More"}
        assert all(f"**{answer}**\n" in text_of(panel) for answer in answers)
        seen |= answers
    assert len(seen) == 26
    await table.click(table.bo, panel, "feet 5")
    assert 5 not in (await board_of(table)).pieces


async def test_text_mode_gives_the_stock_once(table):
    await table.say(table.ada, "settings", text_mode=True)
    panel, seen = await panel_at(table, Position(gold=7)), await table.view_table()
    in_the_table = seen.presenter.table_text(seen.view, seen.names).count("7 gold")
    assert text_of(panel).count("7 gold") == in_the_table + 1


async def test_rules_finds_the_words_that_the_panel_uses(table):
    for word, told in (("verve", "energy"), ("endure", "costs nothing"), ("policy", "/orders retaliate:")):
        assert told in text_of(await table.say(table.ada, "rules", topic=word))


async def test_the_panel_shows_income_and_does_not_urge_a_harmless_unit_forward(table):
    position = Position(hand="Mine")
    position.put(position.define(vigor=0), at=HOME)
    position.play("play Mine")
    panel = await panel_at(table, position)
    assert "**Your stock:** 🪙 1 gold (income: 1 gold)" in panel.content and not button_like(panel, "Move")


async def test_among_three_a_target_is_named_with_its_owner_and_the_defeated_are_told(server):
    await server.start(server.ada, server.bo, server.cy, game="ethos", pace="1d")
    await ask_first(server, server.bo)
    position = Position(3, hand="Mine")
    position.put(position.define(vigor=10), at=AWAY)
    position.put("Serf", 2, AWAY)
    panel = await panel_at(server, position)
    assert [label.partition("→ ")[2] for label in option_labels(panel, "Attack")] == [
        "Bo's King #2",
        "Cy's Serf #8",
        "Bo's Shrine #5",
    ]
    await choose(server, server.ada, panel, "Attack", "")
    await server.say(server.bo, "move", text="endure")
    fallen = await server.say(server.bo, "hand")
    assert "Your Emperor has fallen" in fallen.content and "ethos-policy" not in actions(fallen)


async def test_a_defeated_player_keeps_their_place_and_holds_up_no_vote(server):
    await server.start(server.ada, server.bo, server.cy, game="ethos")
    position = Position(3)
    position.board.players[2] = replace(position.board.players[2], fell=1)
    del position.board.pieces[3]
    await arrange(server, position)
    reply = await server.click(server.cy, await server.say(server.cy, "game resign"), "Resign")
    assert "keep your place" in reply.content and (await server.view_table()).table.resigned == ()
    for player in (server.ada, server.bo):
        await server.say(player, "game pause")
    assert (await server.view_table()).table.paused


async def test_replacing_a_weapon_says_so_and_asks_first(table):
    position = Position(hand="Wand")
    Resolver(position.state).change(position[1], items=(Item("Sword", 0),))
    panel = await panel_at(table, position)
    await choose(table, table.ada, panel, "Play", "Play Wand on King #1…")
    assert "This scraps the Sword that King" in panel.content
    assert (await board_of(table)).pieces[1].items[0].card == "Sword"
    await table.click(table.ada, panel, "Go ahead")
    assert [item.card for item in (await board_of(table)).pieces[1].items] == ["Wand"]


async def test_a_kill_stays_in_the_news_however_much_follows_it(table):
    position = duel("Brute", "Serf", position="ultimate")
    for _ in range(6):
        position.put("Soldier", at=HOME)
    await arrange(table, position)
    for move in ("attack #6 with #5", *(f"move #{id} to battleground" for id in range(7, 13)), "end"):
        await table.say(table.ada, "move", text=move)
    news = (await table.click(table.bo, table.board(), "My hand")).content
    assert "destroyed (+1 point to Ada)" in news and "more line" in news


async def test_in_a_fight_the_hands_picture_gives_way_to_the_results(table):
    position = Position(hand="Mine")
    first, _ = position.put("Soldier"), position.put("Brute")
    target = position.put("Brute", 1, position="ultimate")
    assert (await panel_at(table, position)).attachments
    panel = await table.say(table.ada, "move", text=f"attack #{target} with #{first}")
    assert "You attacked" in panel.content and "Mine" in panel.content and not panel.attachments
    assert (await table.say(table.ada, "move", text="regroup")).attachments
