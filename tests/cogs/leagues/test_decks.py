"""Ethos decks in a league."""

import json

import msgspec

from club.people import decks
from club.people.person import Member
from club.store.decks import SavedDeck
from engine.ethos.cards.cardset import built_in, built_in_text
from engine.players import Name
from tests.cogs.leagues.seasons import league_of, publish, resign, sign_up, thread_of
from tests.cogs.server import menus, text_of

STARTERS = list(built_in().starters.values())


async def save(server, member, name, deck):
    await decks.save_deck(server.club, member.id, SavedDeck(name, msgspec.to_builtins(deck)), replace=True)


async def test_a_registered_deck_is_locked_and_records_wait_for_the_seasons_end(server):
    ada, bo = server.ada, server.bo
    await sign_up(server, [ada, bo], game="ethos", rounds=2, points_to_win=12)
    await save(server, ada, "Secret", STARTERS[1])
    await save(server, ada, "Thin", msgspec.structs.replace(STARTERS[0], index={}))
    assert "at least 45 cards" in (await server.say(ada, "league deck", name="thin")).content
    assert "no deck called" in (await server.say(bo, "league deck", name="Secret")).content
    choice = await server.click(ada, server.latest("My deck"), "My deck")
    assert "Your deck is **Secret**" in (await server.pick(ada, choice, "Register", "Secret")).content
    await save(server, ada, "Secret", STARTERS[2])
    assert "1 player with none registered" in (await server.say(server.manager, "league seating")).content

    league = await publish(server)
    assert "locked" in (await server.say(ada, "league deck", name=STARTERS[0].name)).content
    assert not menus(await server.say(bo, "league deck"))
    emperors = []
    for fixture in league.season.fixtures:
        seen = await server.view_table(thread_of(server, fixture))
        setup = seen.view.board.setup
        assert (setup.rules.mode, setup.rules.points) == ("points", 12)
        assert seen.table.seats[setup.first].user == fixture.players[0]
        emperors.append([setup.emperors[seen.table.seat_of(member.id)] for member in (ada, bo)])
        await resign(server, fixture, bo)
    assert emperors[0] == emperors[1] and emperors[0][0] == STARTERS[1].emperor

    async def exported():
        return json.loads(await (await server.say(bo, "league export")).attachments[2].read())["standings"][0]

    thread = thread_of(server, fixture)
    withheld = await server.say(bo, "game record", thread)
    assert "withheld" in withheld.content and not withheld.attachments and "deck" not in await exported()
    await server.say(server.manager, "league finish")
    assert (await server.say(bo, "game record", thread)).attachments
    assert (await exported())["deck"]["name"] == "Secret"
    culture = built_in().cards[STARTERS[1].emperor].culture.title()
    assert f"**Favourites:** {culture} 100%" in text_of(await server.say(ada, "profile"))


async def test_an_ethnos_league_games_record_is_not_withheld(server):
    await sign_up(server, [server.ada, server.bo], table_size=2, rounds=1)
    (fixture,) = (await publish(server)).season.fixtures
    await resign(server, fixture, server.bo)
    assert (await server.say(server.bo, "game record", thread_of(server, fixture))).attachments


async def test_a_season_keeps_its_card_set_when_the_server_deletes_it(server):
    manager = Member(server.manager.id, server.guild.id, Name("Manager"), manager=True)
    await decks.save_set(
        server.club, manager, "House", 1, built_in_text().replace(built_in().name, "House", 1)
    )
    await sign_up(server, [server.ada, server.bo], game="ethos", rounds=1, cardset="House")
    await decks.delete_set(server.club, manager, "House")
    await publish(server)
    (fixture,) = (await league_of(server)).season.fixtures
    assert (await server.view_table(thread_of(server, fixture))).view.cardset.name == "House"
