"""What is done in the Build and Regroup Phases. The rules have already allowed each action."""

from engine.ethos import actions as do
from engine.ethos import events as saw
from engine.ethos.aftermath import destroyed
from engine.ethos.cards import ATTACHMENTS, EQUIPMENT, Amounts, Card
from engine.ethos.checks import marchers
from engine.ethos.combat import activate
from engine.ethos.effects import resolve
from engine.ethos.events import ref
from engine.ethos.state import Board, Item, Location, Piece
from engine.ethos.stats import stack
from engine.ethos.table import Table, counted, fresh_item, without


def carry_out(table: Table, action: do.Action) -> None:
    board, pieces, seat = table.board, table.board.pieces, table.board.seat
    match action:
        case do.Play():
            _play(table, table.cards[action.card], action)
        case do.Build(name, at, raze):
            card = table.cards[name]
            table.pay(seat, card.cost if raze is None else card.second_cost or {})
            razed = None if raze is None else pieces.pop(raze)
            build(table, seat, card, at, razed)
            table.achieve(seat, "structures")
            table.achieve(seat, "temples")
            if razed:
                destroyed(table, razed, None, None)
        case do.Make(structure, name):
            table.pay(seat, table.cards[name].cost)
            table.make(table.change(pieces[structure], position="action"), table.cards[name])
        case do.Buy(structure, name, unit):
            table.pay(seat, table.cards[name].cost)
            seller = table.change(pieces[structure], position="action")
            table.events.append(saw.Equipped(ref(pieces[unit]), name, ref(seller)))
            _attach_new(table, table.cards[name], pieces[unit])
        case do.Move(unit, to, count):
            _travel(table, [pieces[unit]] if count == 1 else stack(board, pieces[unit])[:count], to)
        case do.March(origin, to):
            _travel(table, marchers(board, seat, origin, to), to)
        case do.House(unit, structure):
            housed = table.change(pieces[unit], position="action", inside=structure)
            table.events.append(saw.Housed(ref(housed), ref(pieces[structure])))
            table.achieve(seat, "housed")
            table.stale.add(seat)
        case do.Leave(unit):
            table.events.append(saw.Left(ref(pieces[unit]), ref(pieces[pieces[unit].inside or 0])))
            table.change(pieces[unit], position="rested", inside=None)
            table.stale.add(seat)
        case do.Pass(unit, name, receiver):
            giver = table.change(pieces[unit], position="action")
            table.events.append(saw.Passed(ref(giver), name, ref(pieces[receiver])))
            table.detach(giver, held(giver, name))
            table.attach(pieces[receiver], held(giver, name))
        case do.Sell(unit, name):
            item = held(pieces[unit], name)
            table.detach(pieces[unit], item)
            table.to_graveyard(item.owner, name)
            table.events.append(saw.Sold(ref(pieces[unit]), name, table.receive(seat, price(board, item))))
        case do.Use(unit, name, target):
            table.events.append(saw.Used(ref(pieces[unit]), name, ref(pieces[target]) if target else None))
            ability, _ = activate(table, pieces[unit], name)
            resolve(table, pieces[unit], ability.effects, target)


def held(unit: Piece, name: str) -> Item:
    return next(item for item in unit.items if item.card == name)


def price(board: Board, item: Item) -> Amounts:
    """What it sells for."""
    cost = board.card(item).cost if item.paid else {}
    return {resource: amount // 2 for resource, amount in cost.items() if amount > 1}


def build(table: Table, seat: int, card: Card, at: Location, razed: Piece | None = None) -> None:
    table.state.architecture[seat] = without(table.state.architecture[seat], card.name)
    table.events.append(saw.Built(ref(table.enter(seat, card, at)), at, ref(razed) if razed else None))


def _play(table: Table, card: Card, action: do.Play) -> None:
    board, seat = table.board, table.board.seat
    table.state.hands[seat] = without(table.state.hands[seat], card.name)
    table.pay(seat, card.cost)
    if action.on is not None:
        host = board.pieces[action.on]
        if card.type in ATTACHMENTS:
            table.events.append(saw.Played(seat, card.name, None, host.at, ref(host)))
            _attach_new(table, card, host)
        else:
            _fulfil_destiny(table, card, host)
    elif action.at is not None:
        table.events.append(saw.Played(seat, card.name, ref(table.enter(seat, card, action.at)), action.at))
        table.achieve(seat, "units" if card.type == "hero" else "structures")
    else:
        board.resource_played = True
        table.change_player(seat, resources=counted(board.players[seat].resources, card.name, 1))
        table.events.append(saw.Played(seat, card.name))
        table.gain(seat, card.yields)
        table.achieve(seat, "resources")


def _attach_new(table: Table, card: Card, host: Piece) -> None:
    seat = table.board.seat
    table.trigger(table.attach(host, fresh_item(card, seat)), "enters", only=card)
    if card.type in EQUIPMENT:
        table.achieve(seat, "equipment")


def _fulfil_destiny(table: Table, card: Card, unit: Piece) -> None:
    del table.board.pieces[unit.id]
    table.to_graveyard(unit.owner, unit.card)
    hero = table.enter(unit.owner, card, unit.at)
    table.change(hero, position=unit.position, items=unit.items, inside=unit.inside)
    table.events.append(saw.Played(unit.owner, card.name, ref(hero), unit.at, ref(unit)))
    table.achieve(unit.owner, "units")


def _travel(table: Table, units: list[Piece], to: Location) -> None:
    for unit in units:
        if "swift" in unit.stats.keywords and not unit.dashed:
            table.change(unit, dashed=True)
        else:
            table.change(unit, position="action")
    table.travel(units, to)
