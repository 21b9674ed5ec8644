"""What follows any change: cards are destroyed, Emperors level up, triggers resolve and the game may end."""

from engine.ethos import events as saw
from engine.ethos.cards import UNITS
from engine.ethos.effects import resolve
from engine.ethos.events import ref
from engine.ethos.state import Ending, Piece
from engine.ethos.table import Pending, Table


def settle(table: Table) -> None:
    board = table.board
    _take_stock(table)
    while table.pending and not board.ending:
        seats = board.setup.seats
        batch = sorted(table.pending, key=lambda p: ((p.source.owner - board.active) % seats, p.source.id))
        table.pending = []
        for source, effects, target in batch:
            if not board.players[source.owner].fell and not board.ending:
                resolve(table, source, effects, target)
                _take_stock(table)


def _take_stock(table: Table) -> None:
    if table.dying:
        _bury(table)
    if not table.board.ending:
        _level_up(table)
    table.refresh()


def _level_up(table: Table) -> None:
    board = table.board
    for seat, player in enumerate(board.players):
        if emperor := board.emperor(seat):
            for level in board.card(emperor).levels[player.level :]:
                if any(player.deeds.get(deed, 0) < count for deed, count in level.needs.items()):
                    break
                table.change_player(seat, level=board.players[seat].level + 1)
                table.events.append(saw.Levelled(seat, board.players[seat].level))
                table.pending.append(Pending(emperor, level.effects, None))
                table.stale.add(seat)


def _bury(table: Table) -> None:
    board = table.board
    dying, table.dying = table.dying, {}
    # All leave together, so that none of them reacts to another's fall.
    fallen = [board.pieces.pop(id) for id in sorted(dying)]
    for piece in fallen:
        destroyed(table, piece, *dying[piece.id])
    order = 1 + max(player.fell for player in board.players)
    for piece in fallen:
        if board.card(piece).type == "emperor":
            _defeat(table, piece.owner, order)
    rules = board.setup.rules
    if len(board.clockwise(0)) <= 1:
        finish(table, "conquest")
    elif rules.mode == "points" and any(player.points >= rules.points for player in board.players):
        finish(table, "points")


def destroyed(table: Table, piece: Piece, seat: int | None, by: int | None) -> None:
    """Deal with a card that has just been taken off the board."""
    board, card, owner = table.board, table.cards[piece.card], piece.owner
    table.stale.add(owner)
    if seat is None or seat == owner:
        table.events.append(saw.Destroyed(ref(piece), piece.at))
    else:
        table.events.append(saw.Destroyed(ref(piece), piece.at, seat, card.points))
        table.change_player(seat, points=board.players[seat].points + card.points)
        table.achieve(seat, "kills")
        if by is not None and by in board.pieces:
            table.trigger(board.pieces[by], "kills")
    for item in piece.items:
        if table.cards[item.card].type == "enhancement":
            table.to_graveyard(item.owner, item.card)
        else:
            table.to_debris(piece.at, item)
    if card.type == "temple":
        table.state.architecture[owner] = tuple(sorted((*table.state.architecture[owner], card.name)))
        if owner == board.active:
            board.returned += (card.name,)
    else:
        table.to_graveyard(owner, card.name)
    for unit in board.housed(piece):
        table.change(unit, inside=None, position="ultimate")
        table.events.append(saw.Left(ref(unit), ref(piece)))
    table.trigger(piece, "destroyed")
    if card.type in UNITS:
        table.achieve(owner, "losses")
        for witness in board.at(piece.at):
            if reap := witness.stats.keywords.get("reap"):
                table.heal(witness, reap)
                table.recharge(witness, reap)
            if witness.owner == owner:
                table.trigger(witness, "ally falls")


def _defeat(table: Table, seat: int, order: int) -> None:
    board = table.board
    table.change_player(seat, fell=order, stock={}, resources={})
    table.events.append(saw.Defeated(seat))
    for piece in list(board.pieces.values()):
        for item in piece.items:
            if piece.owner == seat and item.owner != seat:
                table.to_graveyard(item.owner, item.card)
            elif piece.owner != seat and item.owner == seat:
                table.detach(piece, item)
        if piece.owner == seat:
            del board.pieces[piece.id]
        elif piece.burner == seat:
            # It burns on, but earns a defeated player nothing.
            table.change(board.pieces[piece.id], burner=None)
    board.debris = tuple(scrap for scrap in board.debris if scrap.owner != seat)


def finish(table: Table, ending: Ending) -> None:
    board = table.board
    board.step, board.ending, board.encounter = "over", ending, None
    table.events.append(saw.GameEnded(ending))
