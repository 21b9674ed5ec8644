"""What is done in the Build and Regroup Phases. The rules have already allowed each action."""

from engine.ethos.cards.model import ATTACHMENTS, EQUIPMENT, Card
from engine.ethos.rules import actions as do
from engine.ethos.rules import events as saw
from engine.ethos.rules.aftermath import destroyed
from engine.ethos.rules.checks import marchers
from engine.ethos.rules.combat import activate
from engine.ethos.rules.costs import cost_of, sale_price
from engine.ethos.rules.effects import resolve
from engine.ethos.rules.events import ref
from engine.ethos.rules.resolver import Resolver, counted, fresh_item, without
from engine.ethos.rules.state import Item, Location, Piece
from engine.ethos.rules.stats import stack


def carry_out(resolver: Resolver, action: do.Action) -> None:
    board, pieces, seat = resolver.board, resolver.board.pieces, resolver.board.seat
    match action:
        case do.Play():
            _play(resolver, resolver.cards[action.card], action)
        case do.Build(name, at, raze):
            card = resolver.cards[name]
            resolver.pay(seat, cost_of(board, seat, card, razing=raze is not None))
            razed = None if raze is None else pieces.pop(raze)
            build(resolver, seat, card, at, razed)
            resolver.achieve(seat, "structures")
            resolver.achieve(seat, "temples")
            if razed:
                destroyed(resolver, razed, None, None)
        case do.Make(structure, name):
            resolver.pay(seat, resolver.cards[name].cost)
            resolver.make(resolver.change(pieces[structure], position="action"), resolver.cards[name])
        case do.Buy(structure, name, unit):
            resolver.pay(seat, resolver.cards[name].cost)
            seller = resolver.change(pieces[structure], position="action")
            resolver.events.append(saw.Equipped(ref(pieces[unit]), name, ref(seller)))
            _attach_new(resolver, resolver.cards[name], pieces[unit])
        case do.Move(unit, to, count):
            _travel(resolver, [pieces[unit]] if count == 1 else stack(board, pieces[unit])[:count], to)
        case do.March(origin, to):
            _travel(resolver, marchers(board, seat, origin, to), to)
        case do.House(unit, structure):
            housed = resolver.change(pieces[unit], position="action", inside=structure)
            resolver.events.append(saw.Housed(ref(housed), ref(pieces[structure])))
            resolver.achieve(seat, "housed")
            resolver.stale.add(seat)
        case do.Leave(unit):
            resolver.events.append(saw.Left(ref(pieces[unit]), ref(pieces[pieces[unit].inside or 0])))
            resolver.change(pieces[unit], position="rested", inside=None)
            resolver.stale.add(seat)
        case do.Pass(unit, name, receiver):
            giver = resolver.change(pieces[unit], position="action")
            resolver.events.append(saw.Passed(ref(giver), name, ref(pieces[receiver])))
            resolver.detach(giver, held(giver, name))
            resolver.attach(pieces[receiver], held(giver, name))
        case do.Sell(unit, name):
            item = held(pieces[unit], name)
            resolver.detach(pieces[unit], item)
            resolver.to_graveyard(item.owner, name)
            resolver.events.append(
                saw.Sold(ref(pieces[unit]), name, resolver.receive(seat, sale_price(board, item)))
            )
        case do.Use(unit, name, target):
            resolver.events.append(saw.Used(ref(pieces[unit]), name, ref(pieces[target]) if target else None))
            ability, _ = activate(resolver, pieces[unit], name)
            resolve(resolver, pieces[unit], ability.effects, target)


def held(unit: Piece, name: str) -> Item:
    return next(item for item in unit.items if item.card == name)


def build(resolver: Resolver, seat: int, card: Card, at: Location, razed: Piece | None = None) -> None:
    resolver.state.architecture[seat] = without(resolver.state.architecture[seat], card.name)
    resolver.events.append(saw.Built(ref(resolver.enter(seat, card, at)), at, ref(razed) if razed else None))


def _play(resolver: Resolver, card: Card, action: do.Play) -> None:
    board, seat = resolver.board, resolver.board.seat
    resolver.state.hands[seat] = without(resolver.state.hands[seat], card.name)
    resolver.pay(seat, cost_of(board, seat, card))
    if action.on is not None:
        host = board.pieces[action.on]
        if card.type in ATTACHMENTS:
            resolver.events.append(saw.Played(seat, card.name, None, host.at, ref(host)))
            _attach_new(resolver, card, host)
        else:
            _fulfil_destiny(resolver, card, host)
    elif action.at is not None:
        resolver.events.append(
            saw.Played(seat, card.name, ref(resolver.enter(seat, card, action.at)), action.at)
        )
        resolver.achieve(seat, "units" if card.type == "hero" else "structures")
    else:
        board.resource_played = True
        resolver.change_player(seat, resources=counted(board.players[seat].resources, card.name, 1))
        resolver.events.append(saw.Played(seat, card.name))
        resolver.gain(seat, card.yields)
        resolver.achieve(seat, "resources")


def _attach_new(resolver: Resolver, card: Card, host: Piece) -> None:
    seat = resolver.board.seat
    resolver.trigger(resolver.attach(host, fresh_item(card, seat)), "enters", only=card)
    if card.type in EQUIPMENT:
        resolver.achieve(seat, "equipment")


def _fulfil_destiny(resolver: Resolver, card: Card, unit: Piece) -> None:
    del resolver.board.pieces[unit.id]
    resolver.to_graveyard(unit.owner, unit.card)
    hero = resolver.enter(unit.owner, card, unit.at)
    position = hero.position if resolver.board.rulings.ready_on_arrival else unit.position
    resolver.change(hero, position=position, items=unit.items, inside=unit.inside)
    resolver.events.append(saw.Played(unit.owner, card.name, ref(hero), unit.at, ref(unit)))
    resolver.achieve(unit.owner, "units")


def _travel(resolver: Resolver, units: list[Piece], to: Location) -> None:
    for unit in units:
        if "swift" in unit.stats.keywords and not unit.dashed:
            resolver.change(unit, dashed=True)
        else:
            resolver.change(unit, position="action")
    resolver.travel(units, to)
