"""What each effect in the Mechanics List does."""

from collections.abc import Sequence

from engine.ethos import events as saw
from engine.ethos.cards import EQUIPMENT, UNITS, Effect
from engine.ethos.damage import Blow, hurt
from engine.ethos.events import ref
from engine.ethos.limits import unit_room
from engine.ethos.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, MAX_OPEN_SITES, Board, Piece
from engine.ethos.stats import displaced
from engine.ethos.table import Table, fresh_item

# These act for the player, so an effect's `to` means nothing to them.
UNTARGETED = frozenset({"discover", "draw", "gain", "plunder", "recall", "sacrifice", "salvage", "summon"})
_MAX_COUNTER = 999


def resolve(table: Table, source: Piece, effects: Sequence[Effect], target: int | None) -> None:
    """Without a target, "target" means the source itself."""
    for effect in effects:
        source = table.board.pieces.get(source.id, source)
        if effect.do in UNTARGETED:
            _for_player(table, source, effect)
        else:
            for piece in reached(table.board, source, effect, target):
                _on_card(table, source, effect, piece)


def reached(board: Board, source: Piece, effect: Effect, target: int | None) -> list[Piece]:
    match effect.to:
        case "target" | "self" | "emperor":
            chosen = source.id if effect.to == "self" or target is None else target
            one = board.emperor(source.owner) if effect.to == "emperor" else board.pieces.get(chosen)
            found = [one] if one else []
        case "allies":
            found = [unit for unit in _units_at(board, source) if unit.owner == source.owner]
        case "enemies" | "weakest enemy":
            found = [u for u in _units_at(board, source) if u.owner != source.owner and u.inside is None]
    found = [piece for piece in found if board.card(piece).is_a(effect.only)]
    if effect.to == "weakest enemy":
        return sorted((unit for unit in found if unit.health), key=lambda unit: unit.health)[:1]
    return found


def _units_at(board: Board, source: Piece) -> list[Piece]:
    return [piece for piece in board.at(source.at) if board.card(piece).type in UNITS]


def _on_card(table: Table, source: Piece, effect: Effect, piece: Piece) -> None:
    amount = effect.amount
    truce = table.board.cease_fire and piece.owner != source.owner
    if not piece.health or (truce and effect.do in ("blast", "burn", "stun")):
        return
    match effect.do:
        case "blast":
            hurt(table, piece, Blow(amount, magical=True), source.owner, source.id, "blast")
            return
        case "heal":
            table.heal(piece, amount)
            return
        case "recharge":
            table.recharge(piece, amount)
            return
        case "repel":
            _repel(table, piece)
            return
        case "burn" if amount > piece.burn:
            table.change(piece, burn=amount, burner=source.owner)
        case "empower":
            table.change(piece, boost=min(piece.boost + amount, _MAX_COUNTER))
            table.stale.add(piece.owner)
        case "shield":
            table.change(piece, shield=min(piece.shield + amount, _MAX_COUNTER))
        case "stun" if piece.position != "ultimate" and piece.inside is None:
            table.change(piece, position="action" if piece.position == "rested" else "ultimate")
        case "rally" if piece.position == "action" and piece.inside is None and not piece.rallied:
            table.change(piece, position="rested", rallied=True)
        case _:
            return
    table.events.append(saw.Affected(ref(piece), effect.do, amount))


def _repel(table: Table, unit: Piece) -> None:
    board, home = table.board, EMPIRES[unit.owner]
    if board.card(unit).type in UNITS and unit.at != home and unit.inside is None and not board.cease_fire:
        table.travel([unit], home if unit.at == BATTLEGROUND else BATTLEGROUND, repelled=True)


def _for_player(table: Table, source: Piece, effect: Effect) -> None:
    board, seat, name = table.board, source.owner, effect.name or ""
    in_play = source.id in board.pieces and source.health > 0
    match effect.do:
        case "draw":
            table.draw(seat, effect.amount)
        case "gain":
            table.gain(seat, {name: effect.amount})
        case "plunder":
            _plunder(table, source, effect.amount)
        case "summon":
            for _ in range(min(effect.amount, unit_room(board, seat))):
                table.make(source, table.cards[name])
        case "discover" if name not in board.sites and len(board.sites) < MAX_OPEN_SITES:
            board.sites += (name,)
            table.events.append(saw.Discovered(seat, name))
        case "recall":
            _recall(table, seat)
        case "salvage" if in_play and board.card(source).type in UNITS:
            _salvage(table, source)
        case "sacrifice" if in_play:
            table.change(source, damage=source.stats.vitality)
            table.dying[source.id] = None, None


def _plunder(table: Table, raider: Piece, amount: int) -> None:
    victim = EMPIRE_OF.get(raider.at, raider.owner)
    stock = table.board.players[victim].stock
    if victim != raider.owner and stock:
        resource = max(table.board.setup.cardset.resources, key=lambda name: stock.get(name, 0))
        loot = {resource: min(amount, stock[resource])}
        table.pay(victim, loot)
        table.receive(raider.owner, loot)
        table.events.append(saw.Gained(raider.owner, loot, victim))


def _worth(table: Table, name: str) -> tuple[int, str]:
    return sum(table.cards[name].cost.values()), name


def _recall(table: Table, seat: int) -> None:
    if names := [name for name in table.board.players[seat].graveyard if not table.cards[name].token]:
        name = max(names, key=lambda name: _worth(table, name))
        table.to_graveyard(seat, name, -1)
        table.state.hands[seat] += (name,)
        table.events.append(saw.Recalled(seat, name))


def _salvage(table: Table, unit: Piece) -> None:
    board = table.board
    usable = [
        scrap
        for scrap in board.debris
        if scrap.at == unit.at
        and table.cards[scrap.card].type in EQUIPMENT
        and not displaced(board, unit, table.cards[scrap.card])
    ]
    if usable:
        scrap = max(usable, key=lambda scrap: _worth(table, scrap.card))
        item = fresh_item(table.cards[scrap.card], scrap.owner, paid=False)
        table.to_debris(unit.at, item, -1)
        table.events.append(saw.Equipped(ref(unit), item.card))
        table.attach(unit, item)
        table.achieve(unit.owner, "equipment")
