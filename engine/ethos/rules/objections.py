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
from engine.ethos.rules.costs import cost_of
from engine.ethos.rules.limits import MAX_ATTACHED, structure_room, unit_room
from engine.ethos.rules.state import EMPIRES, HAND_SIZE, Board, Location, Piece, Step
from engine.ethos.rules.stats import ability_of, occupants, stack
from engine.ethos.rules.terms import kind_name, where
from engine.messages import Message, msg, msg_plural

_STEP_OF: dict[type, Step] = {
    do.Start: "temple",
    do.Keep: "mulligan",
    do.Mulligan: "mulligan",
    do.Retaliate: "retaliate",
    do.Endure: "retaliate",
    do.Discard: "discard",
}
_ASKED: dict[Step, Message] = {
    # Translators: "start" is typed, in English.
    "temple": msg("First choose your starting temple: start, and its name."),
    "mulligan": msg("First settle your opening hand: keep or mulligan."),
    "turn": msg("Nothing asks for that now. Play a card, act with one, or end your turn."),
    "retaliate": msg("First answer the attack: retaliate or endure."),
    "discard": msg("You hold more than {most} cards, so first discard one.", most=HAND_SIZE),
    "over": msg("The game is over."),
}
_GOES_ON = {
    "unit": msg("{card} goes on a unit."),
    "hero": msg("{card} goes on a hero."),
    "emperor": msg("{card} goes on an emperor."),
    "structure": msg("{card} goes on a structure."),
    "temple": msg("{card} goes on a temple."),
}
_OWN_FIELDS = ("unit", "structure", "to", "raze")
_ID_FIELDS = {
    kind: [name for name in kind.__struct_fields__ if name in (*_OWN_FIELDS, "on", "target")]
    for kind in get_args(do.Action)
}


def problem(board: Board, hand: Sequence[str], temples: Sequence[str], action: do.Action) -> Message | None:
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
            return msg("{card} is not in your hand.", card=quoted(card))
        case do.Play():
            return _play(board, cards[action.card], action)
        case do.Build(card) | do.Start(card) if card not in temples:
            return msg("{card} is not in your Architecture Deck.", card=quoted(card))
        case do.Build(card) if temples.count(card) <= board.returned.count(card):
            return msg("{card} fell in this turn. It can be built again from your next.", card=card)
        case do.Build():
            return _build(board, cards[action.card], action)
        case do.Start(card) if cards[card].tier != 1:
            return msg("{card} is Tier {tier}. Start with a Tier 1 temple.", card=card, tier=cards[card].tier)
        case do.Make() | do.Buy():
            return _make(board, action)
        case do.March(origin, to) if len(marchers(board, board.seat, origin, to)) < 2:
            return msg(
                "A march takes two or more Rested troops that can all go there. Try: {move}.", move="move"
            )
        case do.House(unit, structure):
            return _house(board, pieces[unit], pieces[structure])
        case do.Leave(unit) if pieces[unit].inside is None:
            return msg("{card} is not housed.", card=named(pieces[unit]))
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


def _wrong_id(board: Board, action: do.Action) -> Message | None:
    for field, id in ids_in(action):
        if id not in board.pieces:
            return msg("No card in play is #{number}.", number=id)
        if field in _OWN_FIELDS and board.pieces[id].owner != board.seat:
            return msg("{card} is not yours.", card=named(board.pieces[id]))
    return None


def _wrong_phase(board: Board, action: do.Action) -> Message | None:
    if board.step != "turn" or isinstance(action, do.End):
        return None
    if isinstance(action, do.Attack | do.Assault):
        if board.cease_fire:
            return msg(
                "Nobody fights until the Cease Fire ends, after round {round}.",
                round=board.setup.rules.cease_fire,
            )
        return (
            msg("Your Combat Phase is over. You can attack again next turn.")
            if board.phase == "regroup"
            else None
        )
    if isinstance(action, do.Regroup):
        return (
            None if board.phase == "combat" else msg("Regroup ends a Combat Phase, and you are not in one.")
        )
    if isinstance(action, do.Leave) and board.phase != "rest":
        return msg("Housed units come out only in the Rest Phase, before you do anything else in your turn.")
    if board.phase == "combat" and not (
        isinstance(action, do.Use) and board.card(board.pieces[action.unit]).type in UNITS
    ):
        return msg("That cannot be done in the Combat Phase. Regroup first.")
    return None


def _move(board: Board, action: do.Move) -> Message | None:
    unit = board.pieces[action.unit]
    if (reason := cannot_travel(board, unit, action.to)) or action.count == 1:
        return reason
    alike = stack(board, unit)
    if not 1 <= action.count <= len(alike):
        return msg("From 1 to {most} like {card} can move together.", most=len(alike), card=named(unit))
    return (
        None
        if alike[0].id == unit.id
        else msg("Name the oldest of the stack, #{number}.", number=alike[0].id)
    )


def _play(board: Board, card: Card, action: do.Play) -> Message | None:
    if card.type == "resource":
        if action.at is not None or action.on is not None:
            return msg("A resource needs no place. Write: {move}.", move=f"play {card.name}")
        reason = msg("You have played this turn's resource card.") if board.resource_played else None
    elif card.type in ATTACHMENTS or card.destiny:
        if action.on is None or action.at is not None:
            return msg("Say which card it goes on, as in: {move}.", move=f"play {card.name} on #7")
        reason = cannot_go_on(board, card, board.pieces[action.on])
    elif action.at is None or action.on is not None:
        return msg("Say where it goes, as in: {move}.", move=f"play {card.name} at {EMPIRES[board.seat]}")
    else:
        reason = _cannot_stand(board, card, action.at)
    return reason or cannot_pay(board, board.seat, card.name, cost_of(board, board.seat, card))


def cannot_go_on(board: Board, card: Card, piece: Piece) -> Message | None:
    host = board.card(piece)
    if (piece.owner != board.seat) != card.hostile:
        if card.hostile:
            return msg("{card} goes on an opposing card.", card=card.name)
        return msg("{card} goes on a card of your own.", card=card.name)
    if card.hostile and board.cease_fire and board.rulings.truce_stops_enhancements:
        return msg(
            "Nothing goes on an opposing card until the Cease Fire ends, after round {round}.",
            round=board.setup.rules.cease_fire,
        )
    if card.hostile and piece.inside is not None:
        return msg("{card} is housed, out of your reach.", card=named(piece))
    if card.destiny:
        if host.type != "unit" or card.destiny not in (host.name, host.unit_class):
            return msg(
                "The Destiny of {card} is to replace a unit, and not a Hero: {kind}.",
                card=card.name,
                kind=kind_name(card.destiny),
            )
        return None
    kind = card.enhances or "unit"
    if host.type not in {"unit": UNITS, "structure": STRUCTURES}.get(kind, {kind}):
        return _GOES_ON[kind].given(card=card.name)
    if (
        card.type not in EQUIPMENT
        and sum(board.card(i).type == card.type for i in piece.items) >= MAX_ATTACHED
    ):
        if card.type == "scroll":
            full = msg("{card} already has {most} scrolls, the most that a card can hold.")
        else:
            full = msg("{card} already has {most} enhancements, the most that a card can hold.")
        return full.given(card=named(piece), most=MAX_ATTACHED)
    return None


def _cannot_stand(board: Board, card: Card, at: Location, razing: bool = False) -> Message | None:
    seat = board.seat
    if at not in board.locations:
        return msg("The locations are: {locations}.", locations=", ".join(board.locations))
    if card.type in UNITS:
        return _too_many_units(board)
    if not (card.tier == 1 and at == EMPIRES[seat]) and not any(
        piece.owner == seat and piece.inside is None and board.card(piece).unit_class == PEASANT
        for piece in board.at(at)
    ):
        return msg(
            "{card} needs a peasant of yours {where}, and not a housed one.", card=card.name, where=where(at)
        )
    if not razing and structure_room(board, seat) < 1:
        return msg_plural(
            "You have {count} structure, the most that this set allows.",
            "You have {count} structures, the most that this set allows.",
            board.setup.cardset.structure_limit,
        )
    return None


def _too_many_units(board: Board) -> Message | None:
    if unit_room(board, board.seat) < 1:
        return msg_plural(
            "You have {count} unit, the most that this set allows.",
            "You have {count} units, the most that this set allows.",
            board.setup.cardset.unit_limit,
        )
    return None


def _build(board: Board, card: Card, action: do.Build) -> Message | None:
    if card.requires and all(piece.card != card.requires for piece in board.owned(board.seat)):
        return msg("{card} requires {other} in play.", card=card.name, other=card.requires)
    if action.raze is not None:
        razed = board.pieces[action.raze]
        if card.second_cost is None:
            return msg("{card} has no second cost.", card=card.name)
        if board.card(razed).type not in STRUCTURES:
            return msg("{card} is not a structure.", card=named(razed))
        if razed.card == card.requires:
            return msg(
                "{card} requires {other}, so raze another structure.", card=card.name, other=razed.card
            )
        if razed.damage:
            return msg("{card} is damaged. Raze a structure at full Vitality.", card=named(razed))
    cost = cost_of(board, board.seat, card, razing=action.raze is not None)
    return cannot_pay(board, board.seat, card.name, cost) or _cannot_stand(
        board, card, action.at, action.raze is not None
    )


def _make(board: Board, action: do.Make | do.Buy) -> Message | None:
    maker = board.pieces[action.structure]
    makes = board.card(maker).makes
    if action.card not in makes:
        if not makes:
            return msg("{card} makes nothing.", card=named(maker))
        return msg("{card} makes: {cards}.", card=named(maker), cards=", ".join(makes))
    card = board.setup.cardset.cards[action.card]
    if reason := cannot_act(board, maker) or cannot_pay(board, board.seat, card.name, card.cost):
        return reason
    if isinstance(action, do.Make):
        if card.type != "unit":
            move = f"buy {card.name} from #{maker.id} for #7"
            return msg("{card} is equipment. Write: {move}.", card=card.name, move=move)
        return _too_many_units(board)
    if card.type == "unit":
        return msg(
            "{card} is a unit. Write: {move}.", card=card.name, move=f"make {card.name} from #{maker.id}"
        )
    return _cannot_receive(board, maker, board.pieces[action.unit])


def _cannot_receive(board: Board, giver: Piece, unit: Piece) -> Message | None:
    if board.card(unit).type not in UNITS or unit.at != giver.at or unit.id == giver.id:
        return msg(
            "Equipment from {card} goes to another of your units {where}.",
            card=named(giver),
            where=where(giver.at),
        )
    return None


def _house(board: Board, unit: Piece, structure: Piece) -> Message | None:
    card = board.card(structure)
    if board.card(unit).type not in UNITS or card.type not in STRUCTURES or unit.at != structure.at:
        return msg("A unit houses in a structure in its own location.")
    if board.card(unit).type == "emperor":
        if not card.throne:
            return msg("Only a Throne Temple houses an Emperor.")
    elif occupants(board, structure) >= card.capacity:
        return msg("{card} has no room: it houses {most}.", card=named(structure), most=card.capacity)
    return cannot_act(board, unit)


def _part_with(board: Board, action: do.Pass | do.Sell) -> Message | None:
    unit = board.pieces[action.unit]
    equipment = [item.card for item in unit.items if board.card(item).type in EQUIPMENT]
    if action.card not in equipment:
        if not equipment:
            return msg("{card} has no equipment.", card=named(unit))
        return msg("The equipment of {card} is: {cards}.", card=named(unit), cards=", ".join(equipment))
    if isinstance(action, do.Pass):
        return cannot_act(board, unit) or _cannot_receive(board, unit, board.pieces[action.to])
    return None if unit.stance == "garrisoned" else msg("Equipment is sold only in your own Empire.")


def _use(board: Board, action: do.Use) -> Message | None:
    unit = board.pieces[action.unit]
    ability = ability_of(board, unit, action.ability)
    if ability is None:
        return lacks_ability(board, unit)
    if ability.attack:
        move = f"attack #7 with #{unit.id} using {ability.name}"
        return msg("{ability} is an attack. Write: {move}.", ability=ability.name, move=move)
    if ability.target == "self":
        if action.target is not None:
            return msg("{ability} takes no target.", ability=ability.name)
    else:
        kinds = UNITS if ability.target == "ally" else STRUCTURES
        target = None if action.target is None else board.pieces[action.target]
        if (
            not target
            or (target.owner, target.at) != (unit.owner, unit.at)
            or board.card(target).type not in kinds
        ):
            if ability.target == "ally":
                wrong = msg("{ability} is used on one of your units {where}.")
            else:
                wrong = msg("{ability} is used on one of your structures {where}.")
            return wrong.given(ability=ability.name, where=where(unit.at))
    return cannot_activate(board, unit, ability)


def _assault(board: Board, target: Piece) -> Message | None:
    if target.owner == board.seat:
        return msg("An assault is made on an opponent's card.")
    troops = assailants(board, board.seat, target.at)
    if len(troops) < 2:
        return msg(
            "An assault takes two or more Rested troops {where}. Try: {move}.",
            where=where(target.at),
            move="attack",
        )
    return cannot_target(board, troops[0], target)
