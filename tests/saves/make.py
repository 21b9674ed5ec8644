"""Store things as this release does, for later releases to open: `python -m tests.saves.make schema-5`.

It writes a database, an exported card set and a deck list here, and a record of each game in tests/records/.
Add a set whenever what is stored changes, and never write a released one again.
"""

import asyncio
import sys
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

import msgspec
from msgspec.structs import replace

from club.delivery.retry import CannotPost
from club.leagues import disputes, organising, publishing, signup
from club.leagues.terms import Terms
from club.people import decks
from club.people.settings import changing_person, changing_server, set_away
from club.privacy.departures import Departures
from club.privacy.erasure import erase
from club.store.backups import back_up
from club.store.decks import SavedDeck
from club.tables import lobby, lobby_options, seats, votes
from club.tables.play import give_orders
from club.tables.records import record_of
from club.tables.relocation import relocate
from club.tables.substitutes import accept_offer
from club.timing.pace import HOUR, MINUTE, PACES
from engine.ethnos import orders
from engine.ethnos.rules.events import EthnosEvent
from engine.ethos.cards.cardset import built_in, built_in_text, read_cardset
from engine.ethos.decks.decklist import write_deck
from engine.ethos.rules.events import EthosEvent
from engine.language import ENGLISH
from tests.club.leagues.society import ORGANISER, Society
from tests.club.world import World
from tests.engine.ethos.catalogue import DOCS
from tests.saves.players import BY_ID, PEOPLE, play_on

HERE = Path(__file__).parent
RECORDS = HERE.parent / "records"
FIRST, SECOND, THIRD, FOURTH, SUBSTITUTE, ERASED = PEOPLE
FOUR = PEOPLE[:4]


def at_turn(turn, who=None):
    return lambda change: change.table.turn >= turn and (who is None or change.table.waiting.user == who.id)


def can_undo(change):
    return change.table.turn > 3 and bool(change.table.undo_points) and change.table.undo_points[-1].own


class Unheard(Society):
    """Its channel refuses every notice, so they all stay in the database."""

    async def _post(self, league, queued):
        raise CannotPost("I cannot post in the season's channel.", lasting=False)


class Maker:
    def __init__(self, world):
        self.world, self.club, self.rng = world, world.club, Random(0)
        self.club.new_seed = lambda: self.rng.randbytes(16)
        self.channels = count(11)
        self.unseen = {*get_args(EthnosEvent), *get_args(EthosEvent)}
        starter = next(iter(built_in().starters.values()))
        self.deck = replace(starter, name="My deck", about="")
        self.cards = msgspec.to_builtins(self.deck)

    def choose(self, change, view):
        """As the computer would, unless some move brings a kind of event that is not yet stored."""
        game = change.game
        usual = game.choose(view, "normal", self.rng)
        for action in (usual, *game.legal(view)[:200]):
            events = game.apply(game.copy(change.state), change.decision.seat, action)
            if new := self.unseen & set(map(type, events)):
                self.unseen -= new
                return action
        return usual

    async def play(self, until=None):
        if until:
            assert await play_on(self.world, self.world.id, self.choose, until), "The game ended too soon"
        else:
            await play_on(self.world, self.world.id, self.choose)

    async def open(self, game, options, players, computers=(), pace="1d", chosen_deck=()):
        async with self.club.transaction() as tx:
            host, channel = players[0], next(self.channels)
            change = await lobby.open_lobby(tx, host, channel, game, options, PACES[pace], computers)
            self.world.id = change.table.id
            for who in players[1:]:
                lobby.join(await tx.open(change.table.id, who), who)
            lobby_options.set_rated(change, host, True)
            for who, deck in zip(players, chosen_deck, strict=False):
                lobby.bring(change, who, deck)

    async def start(self, game, options, players, **more):
        await self.open(game, options, players, **more)
        await self.world.do(lobby.start, players[0])
        for who in players if game == "ethos" else ():  # a game by the day begins with a policy for each
            await self.world.do(give_orders, who, lambda view: None)

    async def carry(self, motion, *args):
        for user in (await self.world.table()).players:
            await self.world.do(motion, BY_ID[user], *args)

    async def last_mover(self):
        table = await self.world.table()
        return BY_ID[table.seats[table.undo_points[-1].seat].user]

    async def settings(self):
        await decks.save_deck(self.club, FIRST.id, SavedDeck("My deck", self.cards), replace=False)
        text = (DOCS / "card-sets.md").read_text("utf-8").split("```toml\n")[1].split("```")[0]
        cardset = read_cardset(text)
        await decks.save_set(self.club, ORGANISER, cardset.name, len(cardset.cards), text)
        await decks.choose_default_set(self.club, ORGANISER, cardset.name)
        (self.own_set,) = await decks.sets_of(self.club, 1)
        cards = msgspec.to_builtins(replace(next(iter(cardset.starters.values())), name="River", about=""))
        await decks.save_deck(self.club, THIRD.id, SavedDeck("River", cards, cardset.name), replace=False)
        await self.world.set_hours(FIRST, "Europe/London", "23:00-08:00")
        async with changing_person(self.club, FOURTH.id) as person:
            person.ping, person.dm, person.text_mode = "silent", "digest", True
            person.language, person.board_shape = "de", "wide"
        async with changing_server(self.club, ORGANISER) as server:
            server.options = {"ethnos": {"rules": "published"}, "ethos": {"mode": "points"}}
            server.pace, server.threads, server.organiser_role = "1d", True, 77
            server.language, server.board_shape = "en", "wide"

    async def eventful_ethnos(self):
        """Played to its end, through every kind of note but the one that ends a game."""
        world = self.world
        await self.start("ethnos", {"tribes": ["elf", "orc", "merfolk", "centaur"]}, FOUR, pace="3m")
        while not (await world.table()).seats[1].caretaken:
            await self.play(at_turn(0, SECOND))
            await world.wait(14 * MINUTE if (await world.table()).seats[1].bank else 3 * MINUTE + 1)
        await world.do(seats.come_back, SECOND)
        await self.carry(votes.slow_down, PACES["1d"])
        await self.carry(votes.pause)
        await world.do(votes.resume, FIRST)
        async with self.club.transaction() as tx:
            await relocate(tx, world.id, FIRST, next(self.channels))
        for length in ("2 days", "0"):
            async with changing_person(self.club, THIRD.id) as person:
                set_away(person, length, world.now, ENGLISH)
            world.now += MINUTE
        await world.do(votes.replace, THIRD, THIRD.id, SUBSTITUTE.id)
        await world.do(accept_offer, SUBSTITUTE, 2)
        await self.play(can_undo)
        assert await world.do(votes.take_back, await self.last_mover())
        await self.play(lambda change: change.table.waiting.user == FIRST.id and not change.state.hands[1])
        await world.do(give_orders, SECOND, partial(orders.give, orders.Orders(turns=3)))
        await self.play(at_turn(150))
        await world.do(seats.resign, FOURTH)
        await self.play()
        return await record_of(self.club, world.id)

    async def whole_ethos(self):
        options = {"mulligan": True, "starting_resources": 3, "cease_fire": 1}
        chosen_deck = self.cards, list(built_in().starters)[1]
        await self.start("ethos", options, FOUR, chosen_deck=chosen_deck)
        await self.world.do(give_orders, SECOND, lambda view: {"retaliate": "best"})
        await self.play()
        return await record_of(self.club, self.world.id)

    async def games_that_stopped(self):
        world = self.world
        await self.start("ethos", {}, [FIRST, SECOND])
        await self.play(at_turn(2))
        await self.carry(votes.end)
        await self.open("ethnos", {}, [FIRST])
        await world.do(lobby.cancel, FIRST)
        await self.start("ethnos", {}, [FIRST, SECOND])
        await self.play(at_turn(4))
        async with self.club.change(world.id) as change:  # its standings are still to be posted
            seats.resign(change, SECOND)

    async def running_games(self):
        world, short = self.world, {"mode": "points", "points": 15}
        options = {"rules": "published", "tribes": ["troll", "giant", "wizard", "orc"]}
        await self.start("ethnos", options, [FIRST, SECOND, ERASED], computers=["easy"])
        await self.play(at_turn(130, FIRST))
        await erase(self.club, ERASED.id)
        await world.do(give_orders, SECOND, partial(orders.give, orders.Orders(wants=("red",), size=5)))

        await self.start("ethos", short | {"points": 30}, [FIRST, SECOND], chosen_deck=[self.cards])
        await self.play(lambda change: change.decision.kind == "retaliate")
        attacker = SECOND if (await world.table()).waiting.user == FIRST.id else FIRST
        await world.do(give_orders, attacker, lambda view: {"retaliate": "best"})

        # Paused with a move to take back, a vote open and a seat on offer, in a channel that takes no posts.
        await self.start("ethos", short | {"cardset": self.own_set.reference}, [FIRST, THIRD])
        await self.play(can_undo)
        await self.carry(votes.pause)
        world.failure = CannotPost("I cannot post in this channel.", lasting=True)
        await world.do(votes.slow_down, FIRST, PACES["3d"])
        await world.do(votes.replace, THIRD, THIRD.id, SUBSTITUTE.id)
        world.failure = None

    async def lobbies(self):
        await self.open(
            "ethos", {}, [FIRST, SECOND], chosen_deck=[self.cards, next(iter(built_in().starters))]
        )
        await self.open("ethos", {"cardset": self.own_set.reference}, [THIRD], computers=["easy"])
        async with self.club.change(self.world.id) as change:
            for guest in (FIRST, SECOND):
                await change.learn(guest.id)
            lobby.invite(change, THIRD, [FIRST.id, SECOND.id])
            lobby.join(change, FIRST)
            lobby.join(change, SECOND)
        await self.open("ethnos", {"tribes": ["elf"]}, [replace(who, guild_id=2) for who in (FIRST, SECOND)])
        departures = Departures(self.club)
        departures.removed_from(2)
        await departures.close()  # its own job would race with the backup
        await departures.run_due(2)

    async def enter(self, society, players):
        async with society.season_change() as season_change:
            for who in players:
                await season_change.tx.meet(who)
                await signup.join(season_change, who)
            if season_change.season.terms.stock:
                signup.register(season_change, FIRST, self.cards)

    async def season(self, society, name, terms, players):
        society.id = (await organising.create(self.club, ORGANISER, next(self.channels), name, terms)).id
        await self.enter(society, players)
        return await society.publish()

    async def play_round(self, society, number, until=None):
        fixtures = [each for each in (await society.league()).season.fixtures if each.round == number]
        for fixture in fixtures:
            self.world.id = fixture.table
            await self.play(until)
        return fixtures

    async def ethos_seasons(self):
        """One is over. The next has locked its decks, and has a round to come. A third is only drafted."""
        society, options = Unheard(self.world), {"mode": "points", "points": 5}
        stock = tuple(built_in().starters)
        terms = Terms(game="ethos", options=options, pace=PACES["1d"], table=2, rounds=1, stock=stock)
        await self.season(society, "Spring", terms, [FIRST, SECOND])
        (fixture,) = await self.play_round(society, 1)
        await society.league()
        await society.do(disputes.flag, SECOND, fixture.id, "Was that attack legal?")
        await society.rule(fixture, "upheld")
        await society.do(organising.finish, ORGANISER)

        more = {"rounds": 2, "at_once": 1}
        society.id = (await organising.follow(self.club, ORGANISER, society.id, 99, None, more)).id
        await self.enter(society, [FIRST, SECOND])
        await society.publish()
        await self.play_round(society, 1, at_turn(3))

        society.id = (await organising.create(self.club, ORGANISER, 98, "Autumn", terms)).id
        await self.enter(society, [FIRST, THIRD])
        await publishing.preview(self.club, society.id, ORGANISER)

    async def ethnos_season(self):
        """One round is over and disputed, one is being played, and the last has not begun."""
        society = Society(self.world)
        terms = Terms(game="ethnos", options={}, pace=PACES["1d"], table=2, rounds=3, at_once=1, capacity=4)
        await self.season(society, "Summer", terms, [*FOUR, SUBSTITUTE])
        one, other = await self.play_round(society, 1)
        self.world.now += HOUR
        places = (await society.league()).outcome(one).places
        await society.rule(one, "amended", (1, 2) if places[0] > 1 else (2, 1))
        await society.do(disputes.flag, FIRST, other.id, "They had help.")
        await self.play_round(society, 2, at_turn(40))


async def make(name):
    with TemporaryDirectory() as folder:
        world = World(Path(folder) / "bot.db")
        await world.boot()
        try:
            maker = Maker(world)
            await maker.settings()
            records = {"ethnos": await maker.eventful_ethnos(), "ethos": await maker.whole_ethos()}
            await maker.games_that_stopped()
            await maker.ethos_seasons()
            await maker.ethnos_season()
            await maker.running_games()
            await maker.lobbies()
            back_up(world.path, HERE / f"{name}.sqlite")
        finally:
            await world.close()
    (HERE / f"{name}.cards.toml").write_bytes(built_in_text().encode())
    (HERE / f"{name}.deck.txt").write_bytes(write_deck(maker.deck).encode())
    for game, record in records.items():
        (RECORDS / f"{name}.{game}.json").write_bytes(record)
    print("Events that no person's move brought:", sorted(kind.__name__ for kind in maker.unseen) or "none")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].replace("-", "").isalnum():
        sys.exit("Give the save a name, such as schema-5.")
    if (HERE / f"{sys.argv[1]}.sqlite").exists():
        sys.exit("That save exists. Give a new name.")
    asyncio.run(make(sys.argv[1]))
