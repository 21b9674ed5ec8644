"""One move in progress: the small changes of which every rule and effect is made."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.ethos.cards.model import UNITS, Amounts, Card, Counts, Deed, Effect, Moment
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import ref
from engine.ethos.rules.state import EMPIRE_OF, Item, Location, Piece, Scrap, State, Stats
from engine.ethos.rules.stats import displaced, refresh
from engine.game import Event

# No card set can make a move run for ever: triggers past this many are lost.
MAX_TRIGGERS = 200


class Pending(NamedTuple):
    """Effects that have been triggered."""

    source: Piece  # as it was, since it may have left play
    effects: tuple[Effect, ...]
    target: int | None


def counted(counts: Counts, name: str, change: int) -> Counts:
    changed = counts | {name: counts.get(name, 0) + change}
    if not changed[name]:
        del changed[name]
    return changed


class Resolver:
    def __init__(self, state: State) -> None:
        self.state, self.board = state, state.board
        self.cards = state.board.setup.cardset.cards
        self.events: list[Event] = []
        self.pending: list[Pending] = []
        self.triggers_left = MAX_TRIGGERS
        self.stale: set[int] = set()  # seats whose bonuses may have changed
        self.dying: dict[int, tuple[int | None, int | None]] = {}  # by id: the seat and card responsible
        self.reported: dict[int, int] = {}  # by id: the Vitality that events last gave a card

    def change(self, piece: Piece, **changes: Any) -> Piece:
        changed = self.board.pieces[piece.id] = replace(self.board.pieces[piece.id], **changes)
        return changed

    def change_player(self, seat: int, **changes: Any) -> None:
        self.board.players[seat] = replace(self.board.players[seat], **changes)

    def refresh(self) -> None:
        while self.stale:
            refresh(self.board, self.stale.pop())

    def recount(self) -> None:
        """Correct any Vitality that the events so far leave out of date."""
        for id, health in self.reported.items():
            if (piece := self.board.pieces.get(id)) and piece.health != health:
                self.reported[id] = piece.health
                self.events.append(saw.Recounted(ref(piece), piece.health))

    def achieve(self, seat: int, deed: Deed, count: int = 1) -> None:
        deeds = self.board.players[seat].deeds
        self.change_player(seat, deeds=deeds | {deed: deeds.get(deed, 0) + count})

    def score(self, seat: int, points: int) -> None:
        if points:
            self.change_player(seat, points=self.board.players[seat].points + points)
            self.board.scored = self.board.round

    def trigger(
        self, piece: Piece, moment: Moment, target: int | None = None, only: Card | None = None
    ) -> None:
        """Queue what the card and its attachments do at this moment."""
        for card in [only] if only else [self.cards[held.card] for held in (piece, *piece.items)]:  # type: ignore[attr-defined]
            for trigger in card.triggers:
                if trigger.when == moment and trigger.where in (None, piece.stance) and self.triggers_left:
                    self.triggers_left -= 1
                    self.pending.append(Pending(piece, trigger.effects, target))

    def pay(self, seat: int, cost: Amounts) -> None:
        if cost:
            stock = self.board.players[seat].stock
            left = {resource: amount - cost.get(resource, 0) for resource, amount in stock.items()}
            self.change_player(seat, stock={resource: amount for resource, amount in left.items() if amount})

    def receive(self, seat: int, amounts: Amounts) -> Amounts:
        """Add to the seat's stock, and say how much of it fitted under the cap."""
        stock, cap = self.board.players[seat].stock, self.board.setup.cardset.stock_cap
        room = {resource: min(amount, cap - stock.get(resource, 0)) for resource, amount in amounts.items()}
        gained = {resource: amount for resource, amount in room.items() if amount > 0}
        self.change_player(seat, stock=stock | {name: stock.get(name, 0) + n for name, n in gained.items()})
        return gained

    def gain(self, seat: int, amounts: Amounts) -> None:
        if gained := self.receive(seat, amounts):
            self.events.append(saw.Gained(seat, gained))

    def draw(self, seat: int, count: int) -> None:
        index = self.state.indexes[seat]
        if drawn := index[:count]:
            self.state.hands[seat] += drawn
            self.state.indexes[seat] = index[count:]
            self.events.append(saw.Drew(seat, len(drawn)))

    def to_graveyard(self, seat: int, card: str, count: int = 1) -> None:
        self.change_player(seat, graveyard=counted(self.board.players[seat].graveyard, card, count))

    def to_debris(self, at: Location, item: Item, count: int = 1) -> None:
        others = []
        for scrap in self.board.debris:
            if (scrap.at, scrap.card, scrap.owner) == (at, item.card, item.owner):
                count += scrap.count
            else:
                others.append(scrap)
        self.board.debris = (*others, Scrap(at, item.card, item.owner, count)) if count else tuple(others)

    def enter(self, seat: int, card: Card, at: Location) -> Piece:
        board = self.board
        stats = Stats(card.vigor, card.vitality, card.verve, 0, card.keywords)
        landed = board.turn if card.type in UNITS and EMPIRE_OF.get(at, seat) != seat else -1
        piece = board.pieces[board.next_id] = Piece(board.next_id, card.name, seat, at, stats, landed)
        board.next_id += 1
        self.stale.add(seat)
        self.trigger(piece, "enters")
        return piece

    def make(self, maker: Piece, card: Card) -> None:
        unit = self.enter(maker.owner, card, maker.at)
        self.events.append(saw.Made(ref(unit), unit.at, ref(maker)))
        self.achieve(maker.owner, "units")

    def attach(self, piece: Piece, item: Item) -> Piece:
        if old := displaced(self.board, self.board.pieces[piece.id], self.cards[item.card]):
            self.detach(piece, old)
            self.to_debris(piece.at, old)
            self.events.append(saw.Scrapped(ref(piece), old.card))
        self.stale.add(piece.owner)
        return self.change(piece, items=(*self.board.pieces[piece.id].items, item))

    def detach(self, piece: Piece, item: Item) -> None:
        items = list(self.board.pieces[piece.id].items)
        items.remove(item)
        self.change(piece, items=tuple(items))
        self.stale.add(piece.owner)

    def travel(self, units: list[Piece], to: Location, repelled: bool = False) -> None:
        seat = units[0].owner
        self.events.append(saw.Moved(tuple(map(ref, units)), units[0].at, to, repelled))
        self.stale.add(seat)
        for unit in units:
            moved = self.change(unit, at=to)
            if not repelled:
                self.trigger(moved, "moves")
        if not repelled and to in self.board.sites:
            self.achieve(seat, "explorations", len(units))
        elif not repelled and EMPIRE_OF.get(to, seat) != seat:
            self.achieve(seat, "raids", len(units))

    def heal(self, piece: Piece, amount: int) -> None:
        piece = self.board.pieces[piece.id]
        if healed := min(amount, piece.damage):
            self.change(piece, damage=piece.damage - healed)
            self.events.append(saw.Affected(ref(piece), "heal", healed))

    def recharge(self, piece: Piece, amount: int) -> None:
        piece = self.board.pieces[piece.id]
        if regained := min(amount, piece.spent):
            self.change(piece, spent=piece.spent - regained)
            self.events.append(saw.Affected(ref(piece), "recharge", regained))


def fresh_item(card: Card, owner: int, paid: bool = True) -> Item:
    return Item(card.name, owner, card.vitality if card.type == "armor" else 0, paid)


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
