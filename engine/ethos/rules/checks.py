"""Why a card cannot act, travel or be attacked. Each check gives a message for the player, or None."""

from engine.ethos.cards.model import STRUCTURES, UNITS, Ability, Amounts
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, Location, Piece
from engine.ethos.rules.stats import abilities, ability_of, is_troop, just_landed
from engine.ethos.rules.terms import POSITIONS, amounts, where, whither
from engine.messages import Message, msg

_TOO_DEAR = msg("{card} costs {cost}, and you have {stock}.")


def named(piece: Piece) -> str:
    return f"{piece.card} #{piece.id}"


def affords(stock: Amounts, cost: Amounts) -> bool:
    for resource, amount in cost.items():  # noqa: SIM110 (a generator is three times slower)
        if stock.get(resource, 0) < amount:
            return False
    return True


def cannot_pay(board: Board, seat: int, what: str, cost: Amounts) -> Message | None:
    stock = board.players[seat].stock
    if not cost or affords(stock, cost):
        return None
    return _TOO_DEAR.given(card=what, cost=amounts(cost), stock=amounts(stock))


def is_about_cost(reason: Message | None) -> bool:
    return reason is not None and reason.template == _TOO_DEAR.template


def cannot_act(board: Board, piece: Piece, chain: bool = False) -> Message | None:
    if piece.inside is not None:
        return msg("{card} is housed. It can leave at the start of your turn.", card=named(piece))
    if piece.position == "ultimate" or (piece.position == "action" and not chain):
        return msg(
            "{card} is in the {position} position, and must rest first.",
            card=named(piece),
            position=POSITIONS[piece.position],
        )
    if just_landed(board, piece):
        return msg(
            "{card} came into play in an opposing Empire, so it can act from next turn.", card=named(piece)
        )
    return None


def cannot_activate(board: Board, piece: Piece, ability: Ability) -> Message | None:
    if ability.verve > piece.verve:
        return msg(
            "{ability} takes {needed} Verve, and {card} has {verve}.",
            ability=ability.name,
            needed=ability.verve,
            card=named(piece),
            verve=piece.verve,
        )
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


def cannot_travel(board: Board, unit: Piece, to: Location) -> Message | None:
    if board.cease_fire:
        return msg(
            "Nobody travels until the Cease Fire ends, after round {round}.",
            round=board.setup.rules.cease_fire,
        )
    if board.card(unit).type not in UNITS:
        return msg("{card} is a structure. Only units travel.", card=named(unit))
    if to not in board.links(unit.at):
        return msg(
            "For a unit {where}, one move reaches only: {locations}.",
            where=where(unit.at),
            locations=", ".join(board.links(unit.at)),
        )
    if reason := cannot_act(board, unit):
        return reason
    ruler = EMPIRE_OF.get(to, unit.owner)
    if ruler != unit.owner and "elusive" not in unit.stats.keywords and (barring := blockers(board, ruler)):
        return msg(
            "{card} is Rested in the Battleground, and bars the way {whither}.",
            card=named(barring[0]),
            whither=whither(to),
        )
    return None


def cannot_target(board: Board, unit: Piece, target: Piece) -> Message | None:
    if target.at != unit.at:
        return msg(
            "{target} is {elsewhere}, and {card} can reach only cards {where}.",
            target=named(target),
            elsewhere=where(target.at),
            card=named(unit),
            where=where(unit.at),
        )
    if target.id == unit.id:
        return msg("A unit cannot attack itself.")
    if target.owner == unit.owner:
        return None
    if target.inside is not None:
        return msg(
            "{card} is housed. Destroy {structure} first.",
            card=named(target),
            structure=named(board.pieces[target.inside]),
        )
    if "guard" not in target.stats.keywords:
        for guard in board.pieces.values():
            if guard.at == target.at and guard.owner == target.owner and guarding(guard):
                return msg("{card} is on Guard there. Attack it first.", card=named(guard))
    return None


def guarding(piece: Piece) -> bool:
    """A housed Guard cannot be attacked, so it would shield the others for ever."""
    return "guard" in piece.stats.keywords and piece.position == "rested" and piece.inside is None


def cannot_strike(board: Board, unit: Piece, name: str | None, retaliating: bool = False) -> Message | None:
    """Whether it can use that ability in an encounter, whatever the target."""
    if board.card(unit).type not in UNITS:
        return msg("{card} is a structure. Only units fight.", card=named(unit))
    ability = ability_of(board, unit, name, retaliating)
    if ability is None:
        return lacks_ability(board, unit)
    if name is None and not unit.stats.vigor:
        return msg("{card} has no Vigor to attack with.", card=named(unit))
    if not ability.attack and not retaliating:
        move = f"use {ability.name} by #{unit.id}"
        return msg("{ability} is not an attack. Write: {move}.", ability=ability.name, move=move)
    if ability.target == "structure" and not (
        board.rulings.any_ability_retaliates and structures_beside(board, unit)
    ):
        return msg("{ability} is for a structure, so it is no answer to an attack.", ability=ability.name)
    return cannot_activate(board, unit, ability)


def structures_beside(board: Board, unit: Piece) -> list[Piece]:
    return [p for p in board.at(unit.at) if p.owner == unit.owner and board.card(p).type in STRUCTURES]


def lacks_ability(board: Board, piece: Piece) -> Message:
    if own := ", ".join(abilities(board, piece)):
        return msg("{card} has no such ability. It has: {abilities}.", card=named(piece), abilities=own)
    return msg("{card} has no abilities.", card=named(piece))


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
