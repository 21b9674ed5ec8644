"""The stated limits, as people meet them."""

import pytest
from discord import app_commands

from club.limits import quotas
from club.limits.rates import RATES
from club.people import decks
from club.people.person import Member
from cogs.catalogue import COSTS, HANDLERS
from engine.errors import Refusal
from engine.ethos.cards.cardset import built_in
from engine.players import Name
from tests.cogs.leagues.seasons import publish, sign_up
from tests.cogs.server import answer, labels, text_of


@pytest.fixture
def use_up(server, monkeypatch):
    """Leave Ada none of that allowance for an hour."""

    def use_up(kind):
        monkeypatch.setitem(RATES, kind, RATES[kind]._replace(at_once=1, then_every=3600))
        with server.env._bot_scope():
            server.club.spend(server.ada.id, kind)

    return use_up


async def test_the_gate_names_only_routes_that_exist_and_no_move(server):
    commands = (each for each in server.bot.tree.walk_commands() if isinstance(each, app_commands.Command))
    gated = set(COSTS)
    assert gated <= {*HANDLERS, *(f"/{command.qualified_name}" for command in commands)}
    assert not gated & {"/move", "/hand", "move", "panel", "ethos-do", "ethnos-play"}


async def test_someone_out_of_pictures_is_told_when_to_ask_and_can_still_play(server, use_up):
    ada, bo = server.ada, server.bo
    await server.start(ada, bo)
    if await server.decider(ada, bo) is bo:
        await server.say(bo, "move", text="draw")
    use_up("picture")
    refused = await server.say(ada, "board")
    assert "a lot of pictures" in refused.content and "Try again in" in refused.content
    assert not refused.attachments and (await server.say(bo, "board")).attachments
    panel = await server.say(ada, "hand")
    assert not panel.attachments and "markers left" in text_of(panel)
    moved = await server.click(ada, panel, "Draw")
    assert "You drew" in moved.content and moved.attachments
    assert await server.decider(ada, bo) is bo


async def test_a_deck_is_saved_and_shown_as_text_for_someone_out_of_pictures(server, use_up):
    use_up("picture")
    shown = await server.say(server.ada, "ethos deck copy", starter=next(iter(built_in().starters)))
    assert "Copied" in shown.content and "Architecture Deck" in text_of(shown) and not shown.attachments


async def test_someone_out_of_exports_can_still_erase_their_data(server, use_up):
    use_up("export")
    menu = await server.say(server.ada, "privacy")
    refused = await server.click(server.ada, menu, "Export my data")
    assert "a lot of files" in refused.content and not refused.attachments
    asked = await server.click(server.ada, menu, "Erase my data…")
    assert "is erased" in (await server.click(server.ada, asked, "Erase for good")).content


async def test_a_list_pasted_too_soon_is_handed_back(server, use_up):
    use_up("upload")
    form = await server.ada.slash(server.channel, "ethos deck import")
    refused = answer(await server.ada.submit_modal(form, {"name": "Mine", "cards": "3 Something"}))
    assert "a lot of uploads" in text_of(refused) and "Correct it" in labels(refused)
    assert await refused.attachments[0].read() == b"Mine\n3 Something"


async def test_tables_are_limited_for_a_person_and_a_server_but_never_for_a_league(server, monkeypatch):
    monkeypatch.setattr(quotas, "TABLES_A_PERSON", 1)
    monkeypatch.setattr(quotas, "TABLES_A_SERVER", 2)
    monkeypatch.setattr(quotas, "SEASONS_A_SERVER", 1)
    ada, bo = server.ada, server.bo
    one, two, three = (server.guild.create_text_channel(name) for name in ("one", "two", "three"))
    await sign_up(server, [ada, bo], table_size=2, rounds=3)
    await server.say(ada, "ethnos new", one)
    channels = len(server.env.backend.channels)
    assert "You are at 1 tables" in (await server.say(ada, "ethos new", two, thread=True)).content
    assert len(server.env.backend.channels) == channels
    await server.say(bo, "ethnos new", two)
    assert "You are at 1 tables" in (await server.click(ada, server.latest("Join", two), "Join")).content
    assert "server has 2 open tables" in (await server.say(server.cy, "ethnos new", three)).content
    assert all(fixture.table for fixture in (await publish(server)).season.fixtures)
    assert "1 open seasons" in (await server.say(server.manager, "league create", game="ethnos")).content
    await server.click(ada, server.latest("Leave", one), "Leave")
    await server.click(ada, server.latest("Join", two), "Join")
    assert ada.id in (await server.view_table(two)).table.players


async def test_a_card_set_that_does_not_fit_leaves_the_old_one_in_place(server, monkeypatch):
    monkeypatch.setattr(quotas, "CARD_SET_BYTES", 10)
    manager = Member(server.manager.id, server.guild.id, Name("Manager"), manager=True)
    await decks.save_set(server.club, manager, "House", 1, "ten bytes.")
    await decks.save_set(server.club, manager, "House", 2, "ten others")
    with pytest.raises(Refusal, match="card sets past"):
        await decks.save_set(server.club, manager, "House", 3, "ten lettré")
    assert [saved.cards for saved in await decks.sets_of(server.club, server.guild.id)] == [2]
