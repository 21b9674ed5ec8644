"""Why a card cannot act, travel or be attacked. Each check gives a sentence for the player, or None."""

from engine.ethos.cards.model import UNITS, Ability, Amounts
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, Location, Piece
from engine.ethos.rules.stats import abilities, ability_of, is_troop, just_landed


def named(piece: Piece) -> str:
    return f"{piece.card} #{piece.id}"


def amounts_text(amounts: Amounts) -> str:
    return ", ".join(f"{amount} {resource}" for resource, amount in amounts.items()) or "nothing"


def affords(stock: Amounts, cost: Amounts) -> bool:
    for resource, amount in cost.items():  # noqa: SIM110 (a generator is three times slower)
        if stock.get(resource, 0) < amount:
            return False
    return True


def cannot_pay(board: Board, seat: int, what: str, cost: Amounts) -> str | None:
    stock = board.players[seat].stock
    if not cost or affords(stock, cost):
        return None
    return f"{what} costs {amounts_text(cost)}, and you have {amounts_text(stock)}."


def cannot_act(board: Board, piece: Piece, chain: bool = False) -> str | None:
    if piece.inside is not None:
        return f"{named(piece)} is housed. It can leave at the start of your turn."
    if piece.position == "ultimate" or (piece.position == "action" and not chain):
        return f"{named(piece)} is in the {piece.position.title()} position, and must rest first."
    if just_landed(board, piece):
        return f"{named(piece)} came into play in an opposing Empire, so it can act from next turn."
    return None


def cannot_activate(board: Board, piece: Piece, ability: Ability) -> str | None:
    if ability.verve > piece.verve:
        return f"{ability.name} takes {ability.verve} Verve, and {named(piece)} has {piece.verve}."
    return cannot_act(board, piece, ability.use == "chain") or cannot_pay(
        board, piece.owner, ability.name, ability.cost
    )


def blockers(board: Board, seat: int) -> list[Piece]:
    """The units that bar the way into the seat's Empire."""
    return [
        piece
        for piece in board.at(BATTLEGROUND)
        if piece.owner == seat and piece.position == "rested" and board.card(piece).type in UNITS
    ]


def cannot_travel(board: Board, unit: Piece, to: Location) -> str | None:
    if board.cease_fire:
        return f"Nobody travels until the Cease Fire ends, after round {board.setup.rules.cease_fire}."
    if board.card(unit).type not in UNITS:
        return f"{named(unit)} is a structure. Only units travel."
    if to not in board.links(unit.at):
        return f"From {unit.at}, one move reaches only: {', '.join(board.links(unit.at))}."
    if reason := cannot_act(board, unit):
        return reason
    ruler = EMPIRE_OF.get(to, unit.owner)
    if ruler != unit.owner and "elusive" not in unit.stats.keywords and (barring := blockers(board, ruler)):
        return f"{named(barring[0])} is Rested in the Battleground, and bars the way to {to}."
    return None


def cannot_target(board: Board, unit: Piece, target: Piece) -> str | None:
    if target.at != unit.at:
        return f"{named(target)} is in {target.at}, and {named(unit)} can reach only cards in {unit.at}."
    if target.id == unit.id:
        return "A unit cannot attack itself."
    if target.owner == unit.owner:
        return None
    if target.inside is not None:
        return f"{named(target)} is housed. Destroy {named(board.pieces[target.inside])} first."
    if "guard" not in target.stats.keywords:
        for guard in board.pieces.values():
            if guard.at == target.at and guard.owner == target.owner and guarding(guard):
                return f"{named(guard)} is on Guard there. Attack it first."
    return None


def guarding(piece: Piece) -> bool:
    return "guard" in piece.stats.keywords and piece.position == "rested"


def cannot_strike(board: Board, unit: Piece, name: str | None, retaliating: bool = False) -> str | None:
    """Whether it can use that ability in an encounter, whatever the target."""
    if board.card(unit).type not in UNITS:
        return f"{named(unit)} is a structure. Only units fight."
    ability = ability_of(board, unit, name, retaliating)
    if ability is None:
        return lacks_ability(board, unit)
    if name is None and not unit.stats.vigor:
        return f"{named(unit)} has no Vigor to attack with."
    if not ability.attack and not retaliating:
        return f"{ability.name} is not an attack. Write: use {ability.name} by #{unit.id}."
    if not ability.attack and ability.target == "structure":
        return f"{ability.name} is for a structure, so it is no answer to an attack."
    return cannot_activate(board, unit, ability)


def lacks_ability(board: Board, piece: Piece) -> str:
    return f"{named(piece)} has no such ability. It has: {', '.join(abilities(board, piece)) or 'none'}."


def retaliations(board: Board, unit: Piece) -> list[str | None]:
    """What it could answer an attack with. None stands for its Standard Attack."""
    if unit.position == "ultimate" or board.card(unit).type not in UNITS:
        return []
    return [name for name in (None, *abilities(board, unit)) if not cannot_strike(board, unit, name, True)]


def _troops(board: Board, seat: int, at: Location) -> list[Piece]:
    return [p for p in board.at(at) if p.owner == seat and p.position == "rested" and is_troop(board.card(p))]


def marchers(board: Board, seat: int, origin: Location, to: Location) -> list[Piece]:
    return [unit for unit in _troops(board, seat, origin) if not cannot_travel(board, unit, to)]


def assailants(board: Board, seat: int, at: Location) -> list[Piece]:
    return [unit for unit in _troops(board, seat, at) if not cannot_strike(board, unit, None)]
