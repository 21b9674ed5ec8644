"""Positions for scenario tests, and moves made in notation."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from engine.errors import IllegalAction
from engine.ethos.cards.cardset import read_cardset
from engine.ethos.cards.model import Card
from engine.ethos.game import Ethos
from engine.ethos.rules.options import opening
from engine.ethos.rules.resolver import Resolver, fresh_item
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, Dealt, Rules
from engine.ethos.rules.stats import refresh
from engine.ethos.rules.versions import LATEST

GAME = Ethos()
CARDS_TEXT = Path(__file__).with_name("cards.toml").read_text("utf-8")
CARDS = read_cardset(CARDS_TEXT)
FIELD, HOME, AWAY = BATTLEGROUND, EMPIRES[0], EMPIRES[1]


class Position:
    """Seat 0 is to play. Each seat has its Emperor (#1, #2...), and after those come their Shrines."""

    def __init__(self, players=2, hand="", gold=0, ore=0, emperor="King", cardset=CARDS, **rules):
        cards = Dealt(emperor, ("Mine",) * 45, ("Shrine", "Shrine", "Chapel", "Palace"))
        self.state = opening(Rules(**{"version": LATEST} | rules), cardset, 0, (cards,) * players)
        self.state.hands = [()] * players
        self.state.hands[0] = tuple(filter(None, hand.split(", ")))
        self.events = []
        for seat in range(players):
            Resolver(self.state).receive(seat, {"gold": gold, "ore": ore})

    @property
    def board(self):
        return self.state.board

    @property
    def view(self):
        return GAME.view(self.state, self.board.seat)

    def __getitem__(self, id):
        return self.board.pieces[id]

    def __contains__(self, id):
        return id in self.board.pieces

    def define(self, **fields):
        """Add a card to this game's set: by default a 2 / 4 / 4 token unit."""
        cardset = self.board.setup.cardset
        plain = {
            "type": "unit",
            "rarity": "expendable",
            "vigor": 2,
            "vitality": 4,
            "verve": 4,
            "class": "odd",
        }
        card = msgspec.convert(plain | {"name": f"Odd {len(cardset.cards)}"} | fields, Card)
        self.board.setup = replace(
            self.board.setup, cardset=replace(cardset, cards=cardset.cards | {card.name: card})
        )
        return card.name

    def put(self, card, seat=0, at=FIELD, wearing="", **fields):
        resolver = Resolver(self.state)
        piece = resolver.enter(seat, resolver.cards[card], at)
        items = tuple(fresh_item(resolver.cards[name], seat) for name in wearing.split(", ") if name)
        resolver.change(piece, entered=-1, items=items)
        refresh(self.board, seat)
        resolver.change(piece, **fields)
        refresh(self.board, seat)
        return piece.id

    def play(self, *moves):
        self.events = []
        for move in moves:
            self.events += GAME.apply(self.state, self.board.seat, GAME.parse(move, self.view))

    def refuses(self, move, because):
        before = GAME.dump(self.state)
        with pytest.raises(IllegalAction, match=because):
            self.play(move)
        assert GAME.dump(self.state) == before

    def next_round(self):
        """End turns until it is seat 0's again."""
        self.play("end")
        while self.board.active != 0 and not self.board.ending:
            self.play("end")

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def stock(self, seat=0):
        return self.board.players[seat].stock

    def graveyard(self, seat=0):
        return self.board.players[seat].graveyard

    def debris(self, at=FIELD):
        return {scrap.card: scrap.count for scrap in self.board.debris if scrap.at == at}

    def items(self, id):
        return [item.card for item in self[id].items]

    def newest(self):
        return self[self.board.next_id - 1]


def duel(attacker, defender, wearing="", against="", **defender_fields):
    """Two units in the Battleground: #5 for seat 0 and #6 for seat 1. A dict defines a new unit."""
    game = Position(gold=1)
    names = [game.define(**unit) if isinstance(unit, dict) else unit for unit in (attacker, defender)]
    game.put(names[0], wearing=wearing)
    game.put(names[1], 1, wearing=against, **defender_fields)
    return game
