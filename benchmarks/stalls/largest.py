"""The largest card set, position and list of games that the bot allows."""

import re
import time
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks.load.community import deal
from club.club import Club
from club.limits.quotas import TABLES_A_PERSON
from club.people.decks import sets_of
from club.people.person import Member
from club.store.database import Database
from club.tables import lobby
from club.timing.pace import PACES
from engine.ethos.cards.cardset import MAX_BYTES, built_in, built_in_text
from engine.ethos.cards.model import ATTACHMENTS, STRUCTURES, UNITS
from engine.ethos.cards.validation import MAX_CARDS
from engine.ethos.rules.resolver import Resolver, fresh_item
from engine.ethos.rules.state import BATTLEGROUND, State
from engine.games import GAMES

MOST_IN_PLAY = 30  # of a player's units, and of their structures


def card_set() -> bytes:
    """Ours, with copies of its heroes up to the most cards, and flavour up to nearly the most bytes."""
    text = re.sub(r"_limit = \d+", f"_limit = {MOST_IN_PLAY}", built_in_text())
    text = text.replace(f'name = "{built_in().name}"', 'name = "Largest"')
    cards = re.findall(r"^\[\[card\]\]\n(?:.+\n)+", text, re.MULTILINE)
    heroes = [re.sub("(?m)^flavour.*\n", "", card) for card in cards if 'type = "hero"' in card]
    for number, hero in zip(range(MAX_CARDS - len(built_in().cards)), cycle(heroes)):
        copy = re.sub('(?m)^name = ".*"', f'name = "Hero {number} of the long name"', hero)
        text += f'\n{copy}flavour = "{"and so on " * 11}"\n'
    assert 0.8 * MAX_BYTES < len(text.encode()) <= MAX_BYTES
    return text.encode()


def _crowd(state: State) -> None:
    """Every player has all the cards in play that they may: no two alike, armed, and in one place."""
    board, resolver, cardset = state.board, Resolver(state), state.board.setup.cardset
    units, structures, gear = (
        cycle([card for card in cardset.cards.values() if card.type in types and card.type != "emperor"])
        for types in (UNITS, STRUCTURES, ATTACHMENTS)
    )
    for seat in range(board.setup.seats):
        for _ in range(MOST_IN_PLAY):
            resolver.attach(resolver.enter(seat, next(units), BATTLEGROUND), fresh_item(next(gear), seat))
        for _ in range(MOST_IN_PLAY - 1):
            resolver.enter(seat, next(structures), BATTLEGROUND)
        resolver.receive(seat, dict.fromkeys(cardset.resources, cardset.stock_cap))
    resolver.refresh()


async def _crowded_table(club: Club, people: list[Member], channel: int) -> None:
    """The computer has the seats that are left. The first person is to move."""
    game, host = GAMES["ethos"], people[0]
    (saved,) = await sets_of(club, host.guild_id)
    options: dict[str, Any] = {"cardset": saved.reference, "cease_fire": 0}
    async with club.transaction() as tx:
        change = await lobby.open_lobby(tx, host, channel, game.name, options, PACES["1d"])
        for who in people[1:]:
            lobby.join(await tx.open(change.table.id, who), who)
        for _ in range(game.seats[-1] - len(people)):
            lobby.add_computer(change, host, "normal")
        lobby.start(change, host)
        state, seat = change.state, change.table.require_seat(host.id)
        while (state.board.step, state.board.seat) != ("turn", seat):
            game.apply(state, state.board.seat, game.legal(game.view(state, state.board.seat))[-1])
        _crowd(state)
        change.position_changed()


async def seat(path: Path, people: list[Member], channels: list[int]) -> None:
    """A crowded table of people, one of computers, and then all the games that the first person may have."""
    club = Club(await Database.open(path), time.time, lambda: bytes(16))
    try:
        await _crowded_table(club, people[:6], channels[0])
        await _crowded_table(club, people[:1], channels[1])
        for channel in channels[2:TABLES_A_PERSON]:
            async with club.transaction() as tx:
                await deal(tx, people[:6], channel, "ethnos", {})
    finally:
        await club.database.close()
