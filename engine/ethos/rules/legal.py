"""Listing the legal actions: plausible ones are proposed, and the rules sift them."""

from collections.abc import Callable, Iterator, Sequence

from engine.ethos.cards.model import ATTACHMENTS, EQUIPMENT, STRUCTURES, UNITS
from engine.ethos.rules import actions as do
from engine.ethos.rules.building import held
from engine.ethos.rules.checks import affords, cannot_strike, retaliations
from engine.ethos.rules.objections import problem
from engine.ethos.rules.resolver import fresh_item
from engine.ethos.rules.state import Board, Item, Piece, View
from engine.ethos.rules.stats import abilities, displaced, stack


def legal(view: View) -> list[do.Action]:
    return list(each_legal(view.board, view.hand, view.architecture)) if view.deciding else []


def each_legal(
    board: Board,
    hand: Sequence[str],
    temples: Sequence[str],
    wanted: Callable[[do.Action], bool] | None = None,
    attackers: list[Piece] | None = None,
) -> Iterator[do.Action]:
    # Each proposed attacker can strike where its target is, so one answer for a target serves them all.
    attackable: dict[int, bool] = {}
    for action in filter(wanted, proposed(board, hand, temples, attackers)):
        if type(action) is do.Attack and action.unit != action.target:
            if action.target not in attackable:
                attackable[action.target] = not problem(board, hand, temples, action)
            if attackable[action.target]:
                yield action
        elif not problem(board, hand, temples, action):
            yield action


def proposed(
    board: Board, hand: Sequence[str], temples: Sequence[str], attackers: list[Piece] | None = None
) -> Iterator[do.Action]:
    """Every legal action, among others. With `attackers`, other units' attacks are left out."""
    match board.step:
        case "temple":
            yield from map(do.Start, dict.fromkeys(temples))
        case "mulligan":
            yield from (do.Keep(), do.Mulligan())
        case "discard":
            yield from map(do.Discard, dict.fromkeys(hand))
        case "retaliate":
            assert board.encounter is not None
            yield from map(do.Retaliate, retaliations(board, board.pieces[board.encounter.target]))
            yield do.Endure()
        case "turn":
            own = board.owned(board.seat)
            if board.phase != "combat":
                yield from _by_pieces(board, own)
                yield from _from_hand(board, hand, own)
                yield from _temples(board, temples, own)
            yield from uses(board, own)
            if board.phase != "regroup":
                yield from attacks(board, own if attackers is None else attackers)
            yield from (do.Regroup(), do.End())


def _from_hand(board: Board, hand: Sequence[str], own: list[Piece]) -> Iterator[do.Action]:
    for name in dict.fromkeys(hand):
        card = board.setup.cardset.cards[name]
        if not affords(board.players[board.seat].stock, card.cost):
            continue
        if card.type == "resource":
            yield do.Play(name)
        elif card.type in ATTACHMENTS or card.destiny:
            yield from (
                do.Play(name, on=host.id) for host in (board.pieces.values() if card.hostile else own)
            )
        else:
            yield from (do.Play(name, at) for at in board.locations)


def _temples(board: Board, temples: Sequence[str], own: list[Piece]) -> Iterator[do.Action]:
    stock = board.players[board.seat].stock
    for name in dict.fromkeys(temples):
        card = board.setup.cardset.cards[name]
        ways: list[int | None] = [None] if affords(stock, card.cost) else []
        if card.second_cost is not None and affords(stock, card.second_cost):
            ways += [piece.id for piece in own if board.card(piece).type in STRUCTURES]
        yield from (do.Build(name, at, raze) for at in board.locations for raze in ways)


def _by_pieces(board: Board, own: list[Piece]) -> Iterator[do.Action]:
    cards = board.setup.cardset.cards
    for piece in own:
        card = cards[piece.card]
        equipment = [item.card for item in piece.items if cards[item.card].type in EQUIPMENT]
        yield from (do.Sell(piece.id, name) for name in equipment)
        if piece.inside is not None:
            yield do.Leave(piece.id)
        if piece.position != "rested":
            continue
        beside = [other for other in own if other.at == piece.at]
        for name in card.makes:
            if cards[name].type == "unit":
                yield do.Make(piece.id, name)
            else:
                yield from (do.Buy(piece.id, name, unit.id) for unit in beside)
        if card.type in UNITS:
            yield from (do.Move(piece.id, to) for to in board.links(piece.at))
            if (alike := stack(board, piece))[0] is piece:
                for count in range(2, len(alike) + 1):
                    yield from (do.Move(piece.id, to, count) for to in board.links(piece.at))
            yield from (do.House(piece.id, home.id) for home in beside if cards[home.card].type in STRUCTURES)
            yield from (do.Pass(piece.id, name, unit.id) for name in equipment for unit in beside)
    for origin in dict.fromkeys(piece.at for piece in own):
        yield from (do.March(origin, to) for to in board.links(origin))


def uses(board: Board, own: list[Piece]) -> Iterator[do.Use]:
    for piece in own:
        for name, (ability, _) in abilities(board, piece).items():
            if ability.attack:
                continue
            if ability.target == "self":
                yield do.Use(piece.id, name)
            else:
                yield from (do.Use(piece.id, name, other.id) for other in own if other.at == piece.at)


def attacks(board: Board, own: list[Piece]) -> Iterator[do.Attack | do.Assault]:
    for unit in own:
        if board.card(unit).type not in UNITS:
            continue
        for name in (None, *abilities(board, unit)):
            if not cannot_strike(board, unit, name):
                yield from (do.Attack(unit.id, target.id, name) for target in board.at(unit.at))
    held = {unit.at for unit in own}
    yield from (do.Assault(p.id) for p in board.pieces.values() if p.owner != board.seat and p.at in held)


def friendly_fire(board: Board, action: do.Action) -> bool:
    """Attacks on one's own cards are legal, but are never offered."""
    return isinstance(action, do.Attack) and board.pieces[action.target].owner == board.seat


def replaced(board: Board, action: do.Action) -> tuple[Piece, Item] | None:
    """The unit that a legal action equips, and the weapon or armor that it scraps to do so."""
    match action:
        case do.Buy(_, card, unit) | do.Play(card, _, int(unit)) | do.Pass(_, card, unit):
            old = displaced(board, board.pieces[unit], board.setup.cardset.cards[card])
            return (board.pieces[unit], old) if old else None
    return None


def second_copy(board: Board, action: do.Action) -> bool:
    """Replacing equipment with the same, no less worn, is legal, but is never offered."""
    if not isinstance(action, do.Buy | do.Play | do.Pass) or not (found := replaced(board, action)):
        return False
    old, card = found[1], board.setup.cardset.cards[action.card]
    if old.card != card.name:
        return False
    if isinstance(action, do.Pass):
        return held(board.pieces[action.unit], card.name).uses <= old.uses
    if any(trigger.when == "enters" for trigger in card.triggers) or _one_short_of_a_level(board):
        return False
    return fresh_item(card, board.seat).uses <= old.uses


def _one_short_of_a_level(board: Board) -> bool:
    """Whether any more equipment gives the next Ruler Level."""
    player, ruler = board.players[board.seat], board.ruler(board.seat)
    return any(
        all(player.deeds.get(deed, 0) + (deed == "equipment") >= need for deed, need in level.needs.items())
        for level in ruler.levels[player.level :][:1]
    )
