"""What follows any change: cards are destroyed, Emperors level up, triggers resolve and the game may end."""

from engine.ethos.cards.model import UNITS
from engine.ethos.rules import events as saw
from engine.ethos.rules.effects import resolve
from engine.ethos.rules.events import ref
from engine.ethos.rules.resolver import Pending, Resolver
from engine.ethos.rules.state import Ending, Piece


def settle(resolver: Resolver) -> None:
    board = resolver.board
    _take_stock(resolver)
    while resolver.pending and not board.ending:
        seats = board.setup.seats
        batch = sorted(resolver.pending, key=lambda p: ((p.source.owner - board.active) % seats, p.source.id))
        resolver.pending = []
        for source, effects, target in batch:
            if not board.players[source.owner].fell and not board.ending:
                resolve(resolver, source, effects, target)
                _take_stock(resolver)


def _take_stock(resolver: Resolver) -> None:
    if resolver.dying:
        _bury(resolver)
    if not resolver.board.ending:
        _level_up(resolver)
    resolver.refresh()


def _level_up(resolver: Resolver) -> None:
    board = resolver.board
    for seat, player in enumerate(board.players):
        if emperor := board.emperor(seat):
            for level in board.card(emperor).levels[player.level :]:
                if any(player.deeds.get(deed, 0) < count for deed, count in level.needs.items()):
                    break
                resolver.change_player(seat, level=board.players[seat].level + 1)
                resolver.events.append(saw.Levelled(seat, board.players[seat].level))
                resolver.pending.append(Pending(emperor, level.effects, None))
                resolver.stale.add(seat)


def _bury(resolver: Resolver) -> None:
    board = resolver.board
    dying, resolver.dying = resolver.dying, {}
    # All leave together, so that none of them reacts to another's fall.
    fallen = [board.pieces.pop(id) for id in sorted(dying)]
    for piece in fallen:
        destroyed(resolver, piece, *dying[piece.id])
    order = 1 + max(player.fell for player in board.players)
    for piece in fallen:
        if board.card(piece).type == "emperor":
            _defeat(resolver, piece.owner, order)
    finish_if_won(resolver)


def finish_if_won(resolver: Resolver) -> None:
    board, rules = resolver.board, resolver.board.setup.rules
    if len(board.clockwise(0)) <= 1:
        finish(resolver, "conquest")
    elif rules.mode == "points" and any(player.points >= rules.points for player in board.players):
        finish(resolver, "points")


def destroyed(resolver: Resolver, piece: Piece, seat: int | None, by: int | None) -> None:
    """Deal with a card that has just been taken off the board."""
    board, card, owner = resolver.board, resolver.cards[piece.card], piece.owner
    resolver.stale.add(owner)
    if seat is None or seat == owner:
        resolver.events.append(saw.Destroyed(ref(piece), piece.at))
    else:
        resolver.events.append(saw.Destroyed(ref(piece), piece.at, seat, card.points))
        resolver.score(seat, card.points)
        resolver.achieve(seat, "kills")
        if by is not None and by in board.pieces:
            resolver.trigger(board.pieces[by], "kills")
    for item in piece.items:
        if resolver.cards[item.card].type == "enhancement":
            resolver.to_graveyard(item.owner, item.card)
        else:
            resolver.to_debris(piece.at, item)
    if card.type == "temple":
        resolver.state.architecture[owner] = tuple(sorted((*resolver.state.architecture[owner], card.name)))
        if owner == board.active and not board.rulings.rebuilding_at_once:
            board.returned += (card.name,)
    else:
        resolver.to_graveyard(owner, card.name)
    for unit in board.housed(piece):
        position = unit.position if board.rulings.housed_units_rest else "ultimate"
        resolver.change(unit, inside=None, position=position)
        resolver.events.append(saw.Left(ref(unit), ref(piece)))
    resolver.trigger(piece, "destroyed")
    if card.type in UNITS:
        resolver.achieve(owner, "losses")
        for witness in board.at(piece.at):
            if reap := witness.stats.keywords.get("reap"):
                resolver.heal(witness, reap)
                resolver.recharge(witness, reap)
            if witness.owner == owner:
                resolver.trigger(witness, "ally falls")


def _defeat(resolver: Resolver, seat: int, order: int) -> None:
    board = resolver.board
    resolver.change_player(seat, fell=order, stock={}, resources={})
    resolver.events.append(saw.Defeated(seat))
    for piece in list(board.pieces.values()):
        for item in piece.items:
            if piece.owner == seat and item.owner != seat:
                resolver.to_graveyard(item.owner, item.card)
            elif piece.owner != seat and item.owner == seat:
                resolver.detach(piece, item)
        if piece.owner == seat:
            del board.pieces[piece.id]
        elif piece.burner == seat:
            # It burns on, but earns a defeated player nothing.
            resolver.change(board.pieces[piece.id], burner=None)
    board.debris = tuple(scrap for scrap in board.debris if scrap.owner != seat)


def finish(resolver: Resolver, ending: Ending) -> None:
    board = resolver.board
    board.step, board.ending, board.encounter = "over", ending, None
    resolver.events.append(saw.GameEnded(ending))
