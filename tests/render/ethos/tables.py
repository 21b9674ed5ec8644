"""Games, positions and an awkward card set for the presenter's tests."""

import re
from functools import cache
from io import BytesIO
from itertools import cycle
from random import Random

import msgspec
from msgspec.structs import replace
from PIL import Image

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import ATTACHMENTS, STRUCTURES, CardSet
from engine.ethos.rules.options import opening
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, Dealt, Item, Rules, Scrap
from engine.ethos.rules.versions import LATEST
from engine.games import GAMES
from engine.language import ENGLISH
from engine.players import Name
from render.games import PRESENTERS

GAME, SHOW = GAMES["ethos"], PRESENTERS["ethos"](ENGLISH)
NAMES = [Name(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
LONGEST_NAMES = [Name(mark * 300) for mark in "*_W@`|"]
MARKUP = "@everyone **_[x](y)"


@cache
def played(seats, cardset_name="built in"):
    """The decider's view after each move of a game, with the move's events."""
    state, rng = position(seats, awkward() if cardset_name == "awkward" else None), Random(seats)
    moves = []
    while decision := GAME.decision(state):
        events = GAME.apply(state, decision.seat, GAME.choose(GAME.view(state, decision.seat), "normal", rng))
        moves.append((GAME.view(state, state.board.seat), events))
    return moves


def position(seats=2, cardset=None, **rules):
    """An opening position in which seat 0 decides."""
    cardset, rng, dealt = cardset or built_in(), Random(seats), []
    for _, deck in zip(range(seats), cycle(cardset.starters.values()), strict=False):
        index, temples = (
            [n for n, c in part.items() for _ in range(c)] for part in (deck.index, deck.architecture)
        )
        dealt.append(Dealt(deck.emperor, tuple(rng.sample(index, len(index))), tuple(temples), deck.name))
    return opening(Rules(**{"round_limit": 16, "version": LATEST} | rules), cardset, 0, tuple(dealt))


def of_type(cardset, types):
    return [card for card in cardset.cards.values() if card.type in types]


def put(state, seat, card, at=None, **changes):
    resolver = Resolver(state)
    piece = resolver.change(resolver.enter(seat, card, at or EMPIRES[seat]), **changes)
    resolver.refresh()
    return piece


def crowded(units, structures, places=None, cardset=None, seats=6):
    """Each player has that many cards besides an Emperor and a temple, and no two alike."""
    state = position(seats, cardset)
    board, cardset = state.board, state.board.setup.cardset
    board.sites = tuple(cardset.sites)[:3]
    troops, buildings = cycle(of_type(cardset, {"unit", "hero"})), cycle(of_type(cardset, STRUCTURES))
    gear, positions = cycle(of_type(cardset, ATTACHMENTS)), cycle(["rested", "action", "ultimate", "rested"])
    for seat in range(seats):
        where = cycle(places or [EMPIRES[seat], BATTLEGROUND, EMPIRES[seat], EMPIRES[(seat - 1) % seats]])
        for number in range(units):
            items = tuple(Item(next(gear).name, seat) for _ in range(number % 4))
            put(
                state,
                seat,
                next(troops),
                next(where),
                items=items,
                position=next(positions),
                burn=number // 3,
            )
        for _ in range(structures):
            put(state, seat, next(buildings))
    board.debris = tuple(Scrap(BATTLEGROUND, card.name, 0, 2) for card in of_type(cardset, ATTACHMENTS))
    return state


@cache
def awkward():
    """Our set with long names full of markup, some in letters that the fonts lack, and no known icons."""
    cardset = built_in()
    text = re.sub('"icon":"[^"]*"', '"icon":"no-such-icon"', cardset.encoded.decode())
    cultures = {card.culture for card in cardset.cards.values()}
    skills = {each.name for card in cardset.cards.values() for each in card.abilities}
    words = [*cardset.sites, *sorted(cultures | skills), *cardset.resources, cardset.name]
    for number, name in enumerate([*words, *cardset.cards]):
        word = f"{MARKUP}{number}" if number % 3 else "竜" * 10 + chr(0x4E00 + number)
        text = text.replace(f'"{name}"', f'"{word.ljust(24 if name in words else 32, "*")}"')
    renamed = msgspec.json.decode(text, type=CardSet)
    cards = {name: replace(card, flavour=MARKUP * 10) for name, card in renamed.cards.items()}
    return replace(
        renamed, cards=cards, sites={n: replace(site, icon="") for n, site in renamed.sites.items()}
    )


def opened(picture):
    return Image.open(BytesIO(picture.png))
