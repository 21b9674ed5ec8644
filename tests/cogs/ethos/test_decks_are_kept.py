"""No deck is lost or mistaken for another, and no card for another."""

import pytest

from tests.cogs.ethos.player import SKIRMISH, choose
from tests.cogs.server import answer, labels, text_of

LIST = "1 Chief\n44 Mine\n1 Club\n1 Camp\n"
ALL_MINES = "1 Chief\n45 Mine\n1 Camp\n"


@pytest.fixture
async def shop(server):
    """Skirmish is the default set, and Ada has a deck of it called Plan A."""
    await server.say(server.manager, "ethos cardset upload", file=("set.toml", SKIRMISH))
    await server.say(server.manager, "ethos cardset default", cardset="Skirmish")
    await server.say(server.ada, "settings", text_mode=True)
    await server.say(server.ada, "ethos deck import", file=("Plan_A.txt", LIST.encode()))
    return server


async def listed(shop, deck="Plan A"):
    return (await shop.say(shop.ada, "ethos deck export", deck=deck)).content


async def test_a_form_asks_before_it_replaces_another_deck_and_gives_that_deck_back(shop):
    ada = shop.ada
    form = await ada.click(await shop.say(ada, "ethos deck copy", starter="Band"), label="Edit the list")
    asked = answer(await ada.submit_modal(form, {"name": "plan a", "cards": ALL_MINES}))
    assert "already have a deck called **Plan A**" in asked.content and "44 Mine" in await listed(shop)
    done = await shop.click(ada, asked, "Replace that deck")
    assert b"44 Mine" in await done.attachments[0].read() and "45 Mine" in await listed(shop)
    form = await ada.click(done, label="Edit the list")
    await ada.submit_modal(form, {"name": "Plan A", "cards": LIST})
    assert "44 Mine" in await listed(shop)


async def test_a_deleted_draft_comes_back_with_its_name_and_its_set(shop):
    ada, name = shop.ada, "Żona & Król #1!"
    await shop.say(ada, "ethos deck copy", starter="Band", name=name)
    await shop.say(ada, "ethos deck remove", card="Mine", count=30, deck=name)
    before = await listed(shop, name)
    file = (await shop.say(ada, "ethos deck delete", deck=name)).attachments[0]
    await shop.say(shop.manager, "ethos cardset default", cardset="built-in")
    reply = await shop.say(ada, "ethos deck import", file=(file.filename, await file.read()))
    assert "Not yet legal" in reply.content and await listed(shop, name) == before


async def test_a_chosen_deck_follows_its_edits_while_it_is_legal(shop):
    ada = shop.ada
    lobby = await shop.say(ada, "ethos new", computers=1)
    await choose(shop, ada, await shop.click(ada, lobby, "Choose my deck"), "Your deck", "Plan A")

    async def chosen():
        seen = await shop.club.view_table((await shop.view_table()).table.id, shop.as_member(ada))
        return seen.own.chosen_deck["index"]

    await shop.say(ada, "ethos deck add", card="Club")
    assert await chosen() == {"Mine": 44, "Club": 2}
    assert "earlier list" not in text_of(await shop.click(ada, lobby, "Choose my deck"))
    assert "earlier list" in (await shop.say(ada, "ethos deck remove", card="Mine", count=9)).content
    assert await chosen() == {"Mine": 44, "Club": 2}
    assert "as you chose it" in text_of(await shop.click(ada, lobby, "Choose my deck"))


async def test_part_of_a_cards_name_is_enough_or_is_asked_about(shop):
    ada = shop.ada
    asked = await shop.say(ada, "ethos deck add", card="c", count=2)
    assert labels(asked) == ["Chief", "Camp", "Club"]
    assert "The deck has 3" in (await shop.click(ada, asked, "Club")).content
    asked = await shop.say(ada, "ethos card", name="c")
    assert "**Camp**" in (await shop.click(ada, asked, "Camp")).content
    for typed, name in (("Korr", "Korr"), ("mossback", "Mossback"), ("Sunken Vault", "**Sunken Vault**")):
        reply = await shop.say(ada, "ethos card", name=typed, cardset="built-in")
        assert name in reply.content and reply.content[0] not in "⚠❓"
    assert "No card is called" in (await shop.say(ada, "ethos card", name="Chief blorp")).content


async def test_a_sets_names_stay_text_in_refusals(server):
    marked = SKIRMISH.replace(b'"Band"', b'"**Band**"').replace(b'"Thug"', b'"[Thug](http://a.bc)"')
    await server.say(server.manager, "ethos cardset upload", file=("set.toml", marked))
    refusal = await server.say(server.ada, "ethos deck copy", starter="none", cardset="Skirmish")
    assert r"\*\*Band\*\*" in refusal.content
    await server.start(server.ada, server.bo, game="ethos", cardset="Skirmish")
    player = await server.decider(server.ada, server.bo)
    refusal = await server.say(player, "move", text="make Thgu http a bc")
    assert r"Did you mean \[Thug\]" in text_of(refusal)
