"""People's decks, servers' card sets, and bringing both to a lobby."""

import pytest

from club.people.decks import sets_of
from club.store import decks as store
from engine.ethos.cards.cardset import built_in
from tests.cogs.ethos.player import SKIRMISH, choose, option_labels
from tests.cogs.server import answer, text_of

LIST = "1 Chief\n44 Mine\n1 Club\n1 Camp\n"


@pytest.fixture
async def shop(server):
    """A server whose default set is Skirmish."""
    await server.say(server.manager, "ethos cardset upload", file=("set.toml", SKIRMISH))
    await server.say(server.manager, "ethos cardset default", cardset="Skirmish")
    return server


async def exported(server, member, **options):
    return (await (await server.say(member, "ethos deck export", **options)).attachments[0].read()).decode()


async def import_list(server, member, text, name="Secret plan"):
    return await server.say(member, "ethos deck import", name=name, file=("deck.txt", text.encode()))


async def offers(server, member, command, option, text):
    return [choice["value"] for choice in await member.autocomplete(server.channel, command, option, text)]


async def test_a_starter_is_copied_shown_and_listed_for_its_owner_alone(server):
    ada = server.ada
    starter = (await offers(server, ada, "ethos deck copy", "starter", ""))[0]
    reply = await server.say(ada, "ethos deck copy", starter=starter)
    assert reply.ephemeral and reply.attachments and "Legal" in reply.content
    assert "already have" in (await server.say(ada, "ethos deck copy", starter=starter)).content
    assert f"My {starter}" in text_of(await server.say(ada, "ethos deck list"))
    assert "no decks" in (await server.say(server.bo, "ethos deck list")).content
    assert not await offers(server, server.bo, "ethos deck export", "deck", "")
    assert (await server.say(server.bo, "ethos deck show", deck=starter)).attachments


async def test_cards_are_added_and_removed_but_never_past_a_limit(shop):
    ada = shop.ada
    await shop.say(ada, "ethos deck copy", starter="band")
    assert await offers(shop, ada, "ethos deck add", "card", "") == ["Chief", "Camp", "Mine", "Club"]
    for card, count, rule in (
        ("Club", 1, "may hold 5"),
        ("Thug", 1, "Expendable"),
        ("Camp", 9, "10 temples"),
    ):
        assert rule in (await shop.say(ada, "ethos deck add", card=card, count=count)).content
    assert "Did you mean “Mine”" in (await shop.say(ada, "ethos deck remove", card="mien")).content
    short = await shop.say(ada, "ethos deck remove", card="club", count=9)
    assert "Removed 5" in short.content and "at least 45 cards, and has 40" in short.content
    assert await offers(shop, ada, "ethos deck remove", "card", "c") == ["Camp", "Chief"]
    assert "Legal" in (await shop.say(ada, "ethos deck add", card="MINE", count=5)).content
    assert "45 Mine\n\n" in await exported(shop, ada)


async def test_an_illegal_import_gets_every_problem_and_leaves_the_deck_alone(shop):
    await import_list(shop, shop.ada, LIST)
    before = await exported(shop, shop.ada)
    reply = await import_list(shop, shop.ada, "1 Chief\n44 Mien\n6 Club\n")
    for words in ("Line 2", "Did you mean Mine?", "Line 3", "may hold 5", "Tier 1"):
        assert words in text_of(reply)
    many = await import_list(shop, shop.ada, "2 @everyone\n" * 300)
    assert b"Line 300" in await many.attachments[0].read() and "@everyone" not in text_of(many)
    assert await exported(shop, shop.ada) == before


async def test_a_refused_paste_is_handed_back_to_be_corrected(shop):
    ada, typo = shop.ada, LIST.replace("Club", "Clbu")
    form = await ada.slash(shop.channel, "ethos deck import")
    reply = answer(await ada.submit_modal(form, {"name": "A|B", "cards": typo}))
    assert "Line 3" in text_of(reply)
    await shop.restart()
    form = await ada.click(reply, label="Correct it")
    assert [field["component"]["value"] for field in form.modal["components"]] == ["A|B", typo]
    reply = answer(await ada.submit_modal(form, {"name": "A|B", "cards": LIST}))
    form = await ada.click(reply, label="Edit the list")
    assert (await exported(shop, ada)).endswith(f"\n\n{form.modal['components'][1]['component']['value']}")


async def test_a_deleted_deck_comes_back_from_the_file_that_it_leaves(shop):
    await import_list(shop, shop.ada, LIST)
    before = await exported(shop, shop.ada)
    file = (await shop.say(shop.ada, "ethos deck delete", deck="secret PLAN")).attachments[0]
    assert "no decks" in (await shop.say(shop.ada, "ethos deck show")).content
    await shop.say(shop.ada, "ethos deck import", file=(file.filename, await file.read()))
    assert await exported(shop, shop.ada) == before


async def test_an_oversized_file_is_refused_unread(server, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    assert "256 KB" in (await import_list(server, server.ada, "#" * 300_000)).content
    reply = await server.say(server.manager, "ethos cardset upload", file=("big.toml", b"#" * 1_000_001))
    assert "1 MB" in reply.content


async def test_a_chosen_deck_is_dealt_and_stays_secret(shop):
    ada, bo = shop.ada, shop.bo
    await import_list(shop, bo, LIST)
    await shop.say(bo, "ethos deck copy", starter="Band", name="Unfinished")
    await shop.say(bo, "ethos deck remove", card="Mine", deck="Unfinished")
    lobby = await shop.say(ada, "ethos new")
    picker = await shop.click(bo, lobby, "Choose my deck")
    assert (
        option_labels(picker) == ["A random starter", "Secret plan", "Band"]
        and "Unfinished" in picker.content
    )
    await choose(shop, bo, picker, "Your deck", "Secret plan")
    assert "You will play **Secret plan**" in picker.content
    assert "Secret plan" not in str((await shop.click(ada, lobby, "Choose my deck")).components)
    await shop.click(ada, lobby, "Start")
    view = (await shop.view_table()).view
    assert view.board.setup.starters == ("Band", None) and view.architecture_sizes == (1, 0)
    assert "Secret plan" not in shop.history()


async def test_only_a_manager_changes_card_sets_and_a_bad_one_names_the_card_and_field(shop):
    for command, options in (
        ("upload", {"file": ("set.toml", SKIRMISH)}),
        ("delete", {"cardset": "Skirmish"}),
        ("default", {"cardset": "built-in"}),
    ):
        assert "Manage Server" in (await shop.say(shop.ada, f"ethos cardset {command}", **options)).content
    bad = SKIRMISH.replace(b"vigor = 3", b'vigor = "3"')
    assert "“Thug”, vigor" in text_of(
        await shop.say(shop.manager, "ethos cardset upload", file=("s.toml", bad))
    )
    assert await (await shop.say(shop.ada, "ethos cardset export")).attachments[0].read() == SKIRMISH
    assert "6 cards, the default here" in (await shop.say(shop.ada, "ethos cardset list")).content


async def test_a_table_keeps_its_set_when_the_server_replaces_or_deletes_it(shop):
    ada, manager = shop.ada, shop.manager
    lobby = await shop.say(ada, "ethos new", computers=1)
    for vigor in (b"vigor = 7", b"vigor = 8"):
        await shop.say(
            manager, "ethos cardset upload", file=("s.toml", SKIRMISH.replace(b"vigor = 3", vigor))
        )
    await shop.say(manager, "ethos cardset delete", cardset="Skirmish")
    await shop.restart()
    await shop.click(ada, lobby, "Start")
    assert "Vigor 3" in (await shop.say(ada, "ethos card", name="thug")).content
    assert "Thug" in text_of(await shop.say(ada, "rules", topic="Thug"))
    async with shop.club.database.read() as sql:
        assert await sql.rows("SELECT content FROM card_set_texts") == [(SKIRMISH.decode(),)]
        assert "Thug" not in (await sql.row("SELECT details FROM tables"))[0]
        assert await store.sets_of(sql, shop.guild.id) == []
    await shop.click(ada, await shop.say(ada, "game resign"), "Resign")
    await shop.click(ada, shop.latest("Rematch"), "Rematch")
    assert "Skirmish" in text_of(shop.latest("Start"))


async def test_no_command_reads_a_sets_text_even_if_an_earlier_release_stored_it(shop, monkeypatch):
    async with shop.club.transaction() as tx:
        assert await store.unparsed_sets(tx.sql) == []
        await tx.sql.run("UPDATE card_set_texts SET parsed = NULL")
    await shop.restart()
    monkeypatch.delattr("engine.ethos.rules.options.read_cardset")
    assert "Vigor 3" in (await shop.say(shop.ada, "ethos card", name="thug")).content
    await shop.say(shop.manager, "league create", name="Spring", game="ethos")
    assert "Skirmish" in text_of(await shop.say(shop.ada, "league info"))
    await shop.click(shop.ada, await shop.say(shop.ada, "ethos new", computers=1), "Start")
    assert "Thug" in text_of(await shop.say(shop.ada, "rules", topic="Thug"))


async def test_a_card_is_found_as_people_type_it(shop):
    assert await offers(shop, shop.ada, "ethos card", "name", "thgu") == ["Thug"]
    assert (await shop.say(shop.ada, "ethos card", name=" THUG ")).attachments
    assert "Did you mean “Chief”" in (await shop.say(shop.ada, "ethos card", name="cheif")).content
    assert "no card set" in (await shop.say(shop.ada, "ethos card", name="Thug", cardset="Other")).content


async def test_options_that_cannot_work_open_no_lobby(server):
    for options in (
        {"mode": "conquest", "points": 5},
        {"cease_fire": 5, "round_limit": 5},
        {"cardset": "Odd"},
    ):
        reply = await server.say(server.ada, "ethos new", **options)
        assert reply.ephemeral and reply.content.startswith("⚠️")
    assert not server.messages()


async def test_a_new_emperor_takes_the_old_ones_place(server):
    first, second, *_ = built_in().starters.values()
    await server.say(server.ada, "ethos deck copy", starter=first.name)
    assert "Legal" in (await server.say(server.ada, "ethos deck add", card=second.emperor)).content
    listed = await exported(server, server.ada)
    assert second.emperor in listed and first.emperor not in listed


async def test_a_deck_outlives_its_set_and_a_full_shelf_takes_no_more(shop, monkeypatch):
    monkeypatch.setattr("club.people.decks.MAX_DECKS", 1)
    await import_list(shop, shop.ada, LIST)
    assert "makes room" in (await import_list(shop, shop.ada, LIST, "Another")).content
    assert "in place of" in (await import_list(shop, shop.ada, f"{LIST}1 Club")).content
    await shop.say(shop.manager, "ethos cardset delete", cardset="Skirmish")
    assert "does not have" in (await shop.say(shop.ada, "ethos deck show")).content
    assert "not in this server" in text_of(await shop.say(shop.ada, "ethos deck list"))
    assert "2 Club" in await exported(shop, shop.ada)


@pytest.mark.parametrize("name", [b" ", rb"a\nb", rb"\u200b"])
async def test_a_set_whose_name_nobody_could_type_is_refused(server, name):
    file = ("set.toml", SKIRMISH.replace(b"Skirmish", name))
    assert "printable" in text_of(await server.say(server.manager, "ethos cardset upload", file=file))
    assert not await sets_of(server.club, server.guild.id)


async def test_a_deck_that_mixes_cultures_is_told_of_the_surcharge(server):
    assert "surcharge" not in text_of(await server.say(server.ada, "ethos deck copy", starter="Ironsworn"))
    assert "surcharge" in text_of(await server.say(server.ada, "ethos deck add", card="Powder Mill"))
