import pytest

from tests.cogs.server import components, labels, menus
from tests.engine.ethnos.positions import of_tribe, position


@pytest.fixture
async def duel(server):
    await server.start(server.ada, server.bo)
    return server


async def hand_sizes(server):
    return (await server.view_table()).view.hand_sizes


async def test_the_board_offers_only_what_the_hand_allows(duel):
    await duel.arrange(position(hand=of_tribe("elf", 10), face_up="red orc"))
    assert labels(duel.board()) == ["Band", "My hand", "Help"] and not menus(duel.board())
    await duel.arrange(position(face_up="red orc"))
    assert labels(duel.board()) == ["Draw", "My hand", "Help"] and menus(duel.board(), "Take")


async def test_changing_the_leader_keeps_the_cards_that_were_left_out(duel):
    await duel.arrange(position(hand="red elf, green elf, blue elf"))
    panel = await duel.click(duel.ada, await duel.say(duel.ada, "hand"), "3 Elves")
    panel = await duel.click(duel.ada, panel, "Red Elf")
    panel = await duel.pick(duel.ada, panel, "Leave cards out", "2")
    panel = await duel.click(duel.ada, panel, "Change leader")
    assert "Blue Elf" not in labels(panel)
    panel = await duel.click(duel.ada, panel, "Green Elf")
    assert "**Band of 2, led by Green Elf** with Red Elf\n" in panel.content


async def test_typed_orders_are_shown_before_they_move(duel):
    await duel.arrange(position(hand="red elf", face_up="green elf"))
    panel = await duel.say(duel.ada, "orders", want="ELF, red")
    assert "Take Elves, else Red; otherwise draw." in panel.content and (await hand_sizes(duel))[0] == 1
    await duel.click(duel.ada, panel, "Give these orders")
    assert (await hand_sizes(duel))[0] == 2


async def test_keep_collecting_says_what_it_will_do_and_never_risks_a_large_band_on_the_last_dragon(duel):
    await duel.arrange(position(hand=of_tribe("merfolk", 4)))
    assert "takes Merfolk, or else draws, for up to 6 turns" in (await duel.say(duel.ada, "hand")).content
    await duel.arrange(position(hand=of_tribe("merfolk", 4), dragons=2))
    panel = await duel.say(duel.ada, "hand")
    assert "The next Dragon ends the Age" in panel.content
    assert not any("Keep collecting" in label for label in labels(panel))


@pytest.mark.parametrize("giving", ["give 1 0 1", "give 1 0"], ids=["today's button", "a released button"])
async def test_orders_offered_before_a_dragon_came_are_checked_again(duel, giving):
    await duel.arrange(position(hand="red elf", dragons=2))
    panel = await duel.say(duel.ada, "hand")
    stored = duel.env.backend.messages[duel.channel.id][panel.id]
    button = next(item for item in components(stored) if "Keep collecting" in item.get("label", ""))
    button["custom_id"] = button["custom_id"].replace("give 1 0 2", giving)
    panel = await duel.click(duel.ada, panel, button["label"])
    assert "check these orders" in panel.content and (await hand_sizes(duel))[0] == 1
    await duel.click(duel.ada, panel, "Give these orders")
    assert (await hand_sizes(duel))[0] == 2


async def test_against_the_computer_keep_collecting_is_under_orders(server):
    await server.start(server.ada, computers=1)
    await server.arrange(position(hand="red elf"))
    panel = await server.say(server.ada, "hand")
    assert "Keep collecting" not in panel.content + "".join(labels(panel))
    await server.click(
        server.ada, await server.click(server.ada, panel, "Orders"), "Keep collecting Elves, up to 4"
    )
    assert (await hand_sizes(server))[0] > 1


async def test_what_every_leader_would_earn_is_said_once(duel):
    await duel.arrange(position(hand="red elf, red orc, red troll"))
    panel = await duel.click(duel.ada, await duel.say(duel.ada, "hand"), "3 Red")
    assert panel.content.count("3 Glory for the band") == 1 and panel.content.count("\n- **Red ") == 3


async def test_the_log_names_the_skeletons_that_raise_a_bands_glory(duel):
    await duel.arrange(position(hand="red elf, red skeleton"))
    await duel.say(duel.ada, "move", text="band red elf, red skeleton")
    assert "2 red cards (1 Skeleton) led by Red Elf: 3 Glory" in duel.board().content


async def test_orders_that_move_at_once_do_not_bring_back_news_that_was_read(duel):
    await duel.arrange(position(hand="red elf", face_up="green elf, blue orc"))
    await duel.say(duel.ada, "move", text="draw")
    await duel.say(duel.bo, "move", text="take blue orc")
    assert "Blue Orc" in (await duel.say(duel.ada, "hand")).content.partition("Your hand")[0]
    await duel.click(duel.ada, await duel.say(duel.ada, "orders", want="elf", turns=1), "Give these orders")
    await duel.say(duel.bo, "move", text="draw")
    news = (await duel.say(duel.ada, "hand")).content.partition("Your hand")[0]
    assert "Green Elf" in news and "Blue Orc" not in news
