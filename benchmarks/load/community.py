"""The servers and people of the load benchmark, and dealing a game among them."""

from collections.abc import Sequence
from itertools import count
from random import Random

from club.club import Transaction
from club.people.person import Member
from club.tables import lobby, lobby_options
from club.tables.change import Change
from club.timing.pace import PACES
from engine.game import Json
from engine.players import Name

_users = count(2 * 10**18)


def _member(guild_id: int) -> Member:
    user = next(_users)
    name = f"player{user % 100_000}"  # as the stand-in calls them
    return Member(user, guild_id, Name(name, name))


# Ids are as long as Discord's. A few servers are large and most are small: 400 people, down to 10.
SERVERS = [[_member(10**18 + (rank << 22)) for _ in range(round(400 / rank**0.7))] for rank in range(1, 201)]
PEOPLE = [who for members in SERVERS for who in members]
_MEMBERS = {members[0].guild_id: members for members in SERVERS}


def company(rng: Random, seats: int) -> list[Member]:
    """Some people of one server. Everyone plays about as often."""
    return rng.sample(_MEMBERS[rng.choice(PEOPLE).guild_id], seats)


def kind_of_table(game: str, number: int) -> tuple[Json, int]:
    """The options and seats of that game's nth table."""
    if game == "ethnos":
        return {"rules": ("reference", "published")[number % 2]}, 2 + number % 5
    return {}, (2, 2, 3, 4)[number % 4]


async def deal(tx: Transaction, players: Sequence[Member], channel: int, game: str, options: Json) -> Change:
    """Start a rated game, with a clock."""
    change = await lobby.open_lobby(tx, players[0], channel, game, options, PACES["10m"])
    for who in players[1:]:
        lobby.join(await tx.open(change.table.id, who), who)
    lobby_options.set_rated(change, players[0], True)
    lobby.start(change, players[0])
    return change
