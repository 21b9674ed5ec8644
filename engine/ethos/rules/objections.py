"""Whether an action is legal. `legal` and `apply` both ask here, so they cannot disagree."""

from collections.abc import Sequence
from typing import get_args

from engine.errors import quoted
from engine.ethos.cards.model import ATTACHMENTS, EQUIPMENT, PEASANT, STRUCTURES, UNITS, Card
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import (
    assailants,
    cannot_act,
    cannot_activate,
    cannot_pay,
    cannot_strike,
    cannot_target,
    cannot_travel,
    lacks_ability,
    marchers,
    named,
)
from engine.ethos.rules.limits import MAX_ATTACHED, structure_room, unit_room
from engine.ethos.rules.state import EMPIRES, Board, Location, Piece, Step
from engine.ethos.rules.stats import ability_of, occupants, stack

_STEP_OF: dict[type, Step] = {
    do.Start: "temple",
    do.Keep: "mulligan",
    do.Mulligan: "mulligan",
    do.Retaliate: "retaliate",
    do.Endure: "retaliate",
    do.Discard: "discard",
}
_ASKED: dict[Step, str] = {
    "temple": "First choose your starting temple: start, and its name.",
    "mulligan": "First settle your opening hand: keep or mulligan.",
    "turn": "Nothing asks for that now. Play a card, act with one, or end your turn.",
    "retaliate": "First answer the attack: retaliate or endure.",
    "discard": "You hold more than 8 cards, so first discard one.",
    "over": "The game is over.",
}
_OWN_FIELDS = ("unit", "structure", "to", "raze")
_ID_FIELDS = {
    kind: [name for name in kind.__struct_fields__ if name in (*_OWN_FIELDS, "on", "target")]
    for kind in get_args(do.Action)
}


def problem(board: Board, hand: Sequence[str], temples: Sequence[str], action: do.Action) -> str | None:
    """Why the deciding seat, with that hand and Architecture Deck, cannot do this."""
    if board.step != _STEP_OF.get(type(action), "turn"):
        return _ASKED[board.step]
    if reason := _wrong_id(board, action) or _wrong_phase(board, action):
        return reason
    pieces, cards = board.pieces, board.setup.cardset.cards
    match action:
        case do.Attack(unit, target, ability):
            return cannot_strike(board, pieces[unit], ability) or cannot_target(
                board, pieces[unit], pieces[target]
            )
        case do.Move():
            return _move(board, action)
        case do.Play(card) | do.Discard(card) if card not in hand:
            return f"{quoted(card)} is not in your hand."
        case do.Play():
            return _play(board, cards[action.card], action)
        case do.Build(card) | do.Start(card) if card not in temples:
            return f"{quoted(card)} is not in your Architecture Deck."
        case do.Build(card) if temples.count(card) <= board.returned.count(card):
            return f"{card} fell in this turn. It can be built again from your next."
        case do.Build():
            return _build(board, cards[action.card], action)
        case do.Start(card) if cards[card].tier != 1:
            return f"{card} is Tier {cards[card].tier}. Start with a Tier 1 temple."
        case do.Make() | do.Buy():
            return _make(board, action)
        case do.March(origin, to) if len(marchers(board, board.seat, origin, to)) < 2:
            return "A march takes two or more Rested troops that can all go there. Try: move."
        case do.House(unit, structure):
            return _house(board, pieces[unit], pieces[structure])
        case do.Leave(unit) if pieces[unit].inside is None:
            return f"{named(pieces[unit])} is not housed."
        case do.Pass() | do.Sell():
            return _part_with(board, action)
        case do.Use():
            return _use(board, action)
        case do.Assault(target):
            return _assault(board, pieces[target])
        case do.Retaliate(ability):
            assert board.encounter is not None
            return cannot_strike(board, pieces[board.encounter.target], ability, retaliating=True)
    return None


def ids_in(action: do.Action) -> list[tuple[str, int]]:
    """The cards in play that it names, each with its field. The one that acts is first."""
    return [
        (field, id) for field in _ID_FIELDS[type(action)] if isinstance(id := getattr(action, field), int)
    ]


def _wrong_id(board: Board, action: do.Action) -> str | None:
    for field, id in ids_in(action):
        if id not in board.pieces:
            return f"No card in play is #{id}."
        if field in _OWN_FIELDS and board.pieces[id].owner != board.seat:
            return f"{named(board.pieces[id])} is not yours."
    return None


def _wrong_phase(board: Board, action: do.Action) -> str | None:
    if board.step != "turn" or isinstance(action, do.End):
        return None
    if isinstance(action, do.Attack | do.Assault):
        if board.cease_fire:
            return f"Nobody fights until the Cease Fire ends, after round {board.setup.rules.cease_fire}."
        return (
            "Your Combat Phase is over. You can attack again next turn." if board.phase == "regroup" else None
        )
    if isinstance(action, do.Regroup):
        return None if board.phase == "combat" else "Regroup ends a Combat Phase, and you are not in one."
    if isinstance(action, do.Leave) and board.phase != "rest":
        return "Housed units come out only in the Rest Phase, before you do anything else in your turn."
    if board.phase == "combat" and not (
        isinstance(action, do.Use) and board.card(board.pieces[action.unit]).type in UNITS
    ):
        return "That cannot be done in the Combat Phase. Regroup first."
    return None


def _move(board: Board, action: do.Move) -> str | None:
    unit = board.pieces[action.unit]
    if (reason := cannot_travel(board, unit, action.to)) or action.count == 1:
        return reason
    alike = stack(board, unit)
    if not 1 <= action.count <= len(alike):
        return f"From 1 to {len(alike)} like {named(unit)} can move together."
    return None if alike[0].id == unit.id else f"Name the oldest of the stack, #{alike[0].id}."


def _play(board: Board, card: Card, action: do.Play) -> str | None:
    if card.type == "resource":
        if action.at is not None or action.on is not None:
            return f"A resource needs no place. Write: play {card.name}."
        reason = "You have played this turn's resource card." if board.resource_played else None
    elif card.type in ATTACHMENTS or card.destiny:
        if action.on is None or action.at is not None:
            return f"Say which card it goes on, as in: play {card.name} on #7."
        reason = cannot_go_on(board, card, board.pieces[action.on])
    elif action.at is None or action.on is not None:
        return f"Say where it goes, as in: play {card.name} at {EMPIRES[board.seat]}."
    else:
        reason = _cannot_stand(board, card, action.at)
    return reason or cannot_pay(board, board.seat, card.name, card.cost)


def cannot_go_on(board: Board, card: Card, piece: Piece) -> str | None:
    host = board.card(piece)
    if (piece.owner != board.seat) != card.hostile:
        return f"{card.name} goes on {'an opposing card' if card.hostile else 'a card of your own'}."
    if card.hostile and piece.inside is not None:
        return f"{named(piece)} is housed, out of your reach."
    if card.destiny:
        if host.type != "unit" or card.destiny not in (host.name, host.unit_class):
            return f"The Destiny of {card.name} is to replace a {card.destiny}."
        return None
    kind = card.enhances or "unit"
    if host.type not in {"unit": UNITS, "structure": STRUCTURES}.get(kind, {kind}):
        return f"{card.name} goes on {'an' if kind == 'emperor' else 'a'} {kind}."
    if (
        card.type not in EQUIPMENT
        and sum(board.card(i).type == card.type for i in piece.items) >= MAX_ATTACHED
    ):
        return f"{named(piece)} already has {MAX_ATTACHED} {card.type}s, the most that a card can hold."
    return None


def _cannot_stand(board: Board, card: Card, at: Location, razing: bool = False) -> str | None:
    seat = board.seat
    if at not in board.locations:
        return f"The locations are: {', '.join(board.locations)}."
    if card.type in UNITS:
        return _too_many_units(board)
    if not (card.tier == 1 and at == EMPIRES[seat]) and not any(
        piece.owner == seat and piece.inside is None and board.card(piece).unit_class == PEASANT
        for piece in board.at(at)
    ):
        return f"{card.name} needs a peasant of yours in {at}, and not a housed one."
    if not razing and structure_room(board, seat) < 1:
        return f"You have {board.setup.cardset.structure_limit} structures, the most that this set allows."
    return None


def _too_many_units(board: Board) -> str | None:
    if unit_room(board, board.seat) < 1:
        return f"You have {board.setup.cardset.unit_limit} units, the most that this set allows."
    return None


def _build(board: Board, card: Card, action: do.Build) -> str | None:
    if card.requires and all(piece.card != card.requires for piece in board.owned(board.seat)):
        return f"{card.name} requires {card.requires} in play."
    cost = card.cost
    if action.raze is not None:
        razed = board.pieces[action.raze]
        if card.second_cost is None:
            return f"{card.name} has no second cost."
        if board.card(razed).type not in STRUCTURES:
            return f"{named(razed)} is not a structure."
        if razed.card == card.requires:
            return f"{card.name} requires {razed.card}, so raze another structure."
        if razed.damage:
            return f"{named(razed)} is damaged. Raze a structure at full Vitality."
        cost = card.second_cost
    return cannot_pay(board, board.seat, card.name, cost) or _cannot_stand(
        board, card, action.at, action.raze is not None
    )


def _make(board: Board, action: do.Make | do.Buy) -> str | None:
    maker = board.pieces[action.structure]
    makes = board.card(maker).makes
    if action.card not in makes:
        return f"{named(maker)} makes: {', '.join(makes) or 'nothing'}."
    card = board.setup.cardset.cards[action.card]
    if reason := cannot_act(board, maker) or cannot_pay(board, board.seat, card.name, card.cost):
        return reason
    if isinstance(action, do.Make):
        if card.type != "unit":
            return f"{card.name} is equipment. Write: buy {card.name} from #{maker.id} for #7."
        return _too_many_units(board)
    if card.type == "unit":
        return f"{card.name} is a unit. Write: make {card.name} from #{maker.id}."
    return _cannot_receive(board, maker, board.pieces[action.unit])


def _cannot_receive(board: Board, giver: Piece, unit: Piece) -> str | None:
    if board.card(unit).type not in UNITS or unit.at != giver.at or unit.id == giver.id:
        return f"Equipment from {named(giver)} goes to another of your units in {giver.at}."
    return None


def _house(board: Board, unit: Piece, structure: Piece) -> str | None:
    card = board.card(structure)
    if board.card(unit).type not in UNITS or card.type not in STRUCTURES or unit.at != structure.at:
        return "A unit houses in a structure in its own location."
    if board.card(unit).type == "emperor":
        if not card.throne:
            return "Only a Throne Temple houses an Emperor."
    elif occupants(board, structure) >= card.capacity:
        return f"{named(structure)} has no room: it houses {card.capacity}."
    return cannot_act(board, unit)


def _part_with(board: Board, action: do.Pass | do.Sell) -> str | None:
    unit = board.pieces[action.unit]
    equipment = [item.card for item in unit.items if board.card(item).type in EQUIPMENT]
    if action.card not in equipment:
        return f"The equipment of {named(unit)} is: {', '.join(equipment) or 'none'}."
    if isinstance(action, do.Pass):
        return cannot_act(board, unit) or _cannot_receive(board, unit, board.pieces[action.to])
    return None if unit.stance == "garrisoned" else "Equipment is sold only in your own Empire."


def _use(board: Board, action: do.Use) -> str | None:
    unit = board.pieces[action.unit]
    ability = ability_of(board, unit, action.ability)
    if ability is None:
        return lacks_ability(board, unit)
    if ability.attack:
        return f"{ability.name} is an attack. Write: attack #7 with #{unit.id} using {ability.name}."
    if ability.target == "self":
        if action.target is not None:
            return f"{ability.name} takes no target."
    else:
        kinds, noun = (UNITS, "units") if ability.target == "ally" else (STRUCTURES, "structures")
        target = None if action.target is None else board.pieces[action.target]
        if (
            not target
            or (target.owner, target.at) != (unit.owner, unit.at)
            or board.card(target).type not in kinds
        ):
            return f"{ability.name} is used on one of your {noun} in {unit.at}."
    return cannot_activate(board, unit, ability)


def _assault(board: Board, target: Piece) -> str | None:
    if target.owner == board.seat:
        return "An assault is made on an opponent's card."
    troops = assailants(board, board.seat, target.at)
    if len(troops) < 2:
        return f"An assault takes two or more Rested troops in {target.at}. Try: attack."
    return cannot_target(board, troops[0], target)
