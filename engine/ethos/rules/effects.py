"""What each effect in the Mechanics List does."""

from collections.abc import Sequence

from engine.ethos.cards.model import EQUIPMENT, UNITS, Effect
from engine.ethos.rules import events as saw
from engine.ethos.rules.damage import Blow, hurt
from engine.ethos.rules.events import ref
from engine.ethos.rules.limits import unit_room
from engine.ethos.rules.resolver import Resolver, fresh_item
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, MAX_OPEN_SITES, Board, Piece, Scrap
from engine.ethos.rules.stats import displaced

# These act for the player, so an effect's `to` means nothing to them.
UNTARGETED = frozenset({"discover", "draw", "gain", "plunder", "recall", "sacrifice", "salvage", "summon"})
_MAX_COUNTER = 999


def resolve(resolver: Resolver, source: Piece, effects: Sequence[Effect], target: int | None) -> None:
    """Without a target, "target" means the source itself."""
    for effect in effects:
        source = resolver.board.pieces.get(source.id, source)
        if effect.do in UNTARGETED:
            _for_player(resolver, source, effect)
        else:
            for piece in reached(resolver.board, source, effect, target):
                _on_card(resolver, source, effect, piece)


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


def _on_card(resolver: Resolver, source: Piece, effect: Effect, piece: Piece) -> None:
    amount = effect.amount
    truce = resolver.board.cease_fire and piece.owner != source.owner
    if not piece.health or (truce and effect.do in ("blast", "burn", "stun")):
        return
    match effect.do:
        case "blast":
            hurt(resolver, piece, Blow(amount, magical=True), source.owner, source.id, "blast")
            return
        case "heal":
            resolver.heal(piece, amount)
            return
        case "recharge":
            resolver.recharge(piece, amount)
            return
        case "repel":
            _repel(resolver, piece)
            return
        case "burn" if amount > piece.burn:
            resolver.change(piece, burn=amount, burner=source.owner)
        case "empower":
            resolver.change(piece, boost=min(piece.boost + amount, _MAX_COUNTER))
            resolver.stale.add(piece.owner)
        case "shield":
            resolver.change(piece, shield=min(piece.shield + amount, _MAX_COUNTER))
        case "stun" if can_be_stunned(piece):
            position = "action" if piece.position == "rested" else "ultimate"
            resolver.change(piece, position=position, stunned=resolver.board.rulings.one_stun)
        case "rally" if piece.position == "action" and piece.inside is None and not piece.rallied:
            resolver.change(piece, position="rested", rallied=True, stunned=False)
        case _:
            return
    resolver.events.append(saw.Affected(ref(piece), effect.do, amount))


def can_be_stunned(piece: Piece) -> bool:
    return piece.position != "ultimate" and piece.inside is None and not piece.stunned


def _repel(resolver: Resolver, unit: Piece) -> None:
    board, home = resolver.board, EMPIRES[unit.owner]
    if board.card(unit).type in UNITS and unit.at != home and unit.inside is None and not board.cease_fire:
        resolver.travel([unit], home if unit.at == BATTLEGROUND else BATTLEGROUND, repelled=True)


def _for_player(resolver: Resolver, source: Piece, effect: Effect) -> None:
    board, seat, name = resolver.board, source.owner, effect.name or ""
    in_play = source.id in board.pieces and source.health > 0
    match effect.do:
        case "draw":
            resolver.draw(seat, effect.amount)
        case "gain":
            resolver.gain(seat, {name: effect.amount})
        case "plunder":
            _plunder(resolver, source, effect.amount)
        case "summon":
            for _ in range(min(effect.amount, unit_room(board, seat))):
                resolver.make(source, resolver.cards[name])
        case "discover" if name not in board.sites and len(board.sites) < MAX_OPEN_SITES:
            board.sites += (name,)
            resolver.events.append(saw.Discovered(seat, name))
        case "recall":
            _recall(resolver, seat)
        case "salvage" if in_play and board.card(source).type in UNITS:
            _salvage(resolver, source)
        case "sacrifice" if in_play:
            resolver.change(source, damage=source.stats.vitality)
            resolver.dying[source.id] = None, None


def _plunder(resolver: Resolver, raider: Piece, amount: int) -> None:
    victim = EMPIRE_OF.get(raider.at, raider.owner)
    stock = resolver.board.players[victim].stock
    if victim != raider.owner and stock:
        resource = max(resolver.board.setup.cardset.resources, key=lambda name: stock.get(name, 0))
        loot = {resource: min(amount, stock[resource])}
        resolver.pay(victim, loot)
        resolver.receive(raider.owner, loot)
        resolver.events.append(saw.Gained(raider.owner, loot, victim))


def _worth(resolver: Resolver, name: str) -> tuple[int, str]:
    return sum(resolver.cards[name].cost.values()), name


def _recall(resolver: Resolver, seat: int) -> None:
    if names := [name for name in resolver.board.players[seat].graveyard if not resolver.cards[name].token]:
        name = max(names, key=lambda name: _worth(resolver, name))
        resolver.to_graveyard(seat, name, -1)
        resolver.state.hands[seat] += (name,)
        resolver.events.append(saw.Recalled(seat, name))


def salvageable(board: Board, unit: Piece) -> list[Scrap]:
    cards = board.setup.cardset.cards
    return [
        scrap
        for scrap in board.debris
        if scrap.at == unit.at
        and cards[scrap.card].type in EQUIPMENT
        and not displaced(board, unit, cards[scrap.card])
    ]


def _salvage(resolver: Resolver, unit: Piece) -> None:
    if usable := salvageable(resolver.board, unit):
        scrap = max(usable, key=lambda scrap: _worth(resolver, scrap.card))
        item = fresh_item(resolver.cards[scrap.card], scrap.owner, paid=False)
        resolver.to_debris(unit.at, item, -1)
        resolver.events.append(saw.Equipped(ref(unit), item.card))
        resolver.attach(unit, item)
        resolver.achieve(unit.owner, "equipment")
