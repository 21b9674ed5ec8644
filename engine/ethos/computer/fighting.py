"""Which attacks and abilities a computer player uses."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ethos.cards.model import SPEEDS, UNITS, Ability, Effect
from engine.ethos.computer.survey import Survey
from engine.ethos.computer.worth import loss, price, strength, total
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import cannot_activate, cannot_strike, guarding, retaliations
from engine.ethos.rules.damage import blow, clashes, landing
from engine.ethos.rules.effects import UNTARGETED, can_be_stunned, reached, salvageable
from engine.ethos.rules.limits import unit_room
from engine.ethos.rules.state import MAX_OPEN_SITES, Board, Piece
from engine.ethos.rules.stats import abilities, ability_of


class Option(NamedTuple):
    value: float
    unit: int
    target: int
    ability: str | None

    @property
    def attack(self) -> do.Attack:
        return do.Attack(self.unit, self.target, self.ability)


def attacks(survey: Survey) -> Iterator[do.Action]:
    for options in appraised(survey):
        if options and (best := max(options, key=lambda option: option.value)).value > 0:
            yield best.attack


def appraised(survey: Survey) -> Iterator[list[Option]]:
    """Each unit's attacks. The strongest goes first, to win the Clash and draw the retaliation."""
    board = survey.board
    if board.cease_fire:
        return
    ready = [
        u for u in survey.units if u.at in survey.targets and u.position != "ultimate" and u.inside is None
    ]
    answers: dict[int, list[Ability]] = {}
    for unit in sorted(ready, key=lambda unit: -unit.stats.vigor):
        options: list[Option] = []
        targets: list[Piece] = []
        for name in (None, *abilities(board, unit)):
            ability = ability_of(board, unit, name)
            if ability is None or cannot_strike(board, unit, name):
                continue
            expense, targets = _expense(board, unit, ability), targets or _open_targets(survey, unit)
            for target in targets:
                if target.id not in answers:
                    known = (ability_of(board, target, each, True) for each in retaliations(board, target))
                    answers[target.id] = [answer for answer in known if answer and answer.attack]
                value = _exchange(board, unit, ability, target, None)
                for answer in answers[target.id]:
                    value = min(value, _exchange(board, unit, ability, target, answer))
                # Drawing a retaliation turns the defender, which opens it, and the way, to the others.
                value += min(len(ready) - 1, 3) * 0.8 * bool(answers[target.id])
                if board.card(target).type == "emperor":
                    dealt = landing(board, target, blow(board, unit, ability, target)).damage
                    value += dealt * _urgency(ready, target)
                options.append(Option(value - expense, unit.id, target.id, name))
        yield options


def _urgency(ready: list[Piece], emperor: Piece) -> float:
    """What a point of damage to an Emperor gains from its fall being near."""
    punch = sum(unit.stats.vigor for unit in ready if unit.at == emperor.at and unit.position == "rested")
    left = emperor.health - emperor.burn
    return 20.0 if punch >= left else 4 * punch / left


def _open_targets(survey: Survey, unit: Piece) -> list[Piece]:
    targets = survey.targets[unit.at]
    guarded = {target.owner for target in targets if guarding(target)}
    return [target for target in targets if target.owner not in guarded or "guard" in target.stats.keywords]


def _expense(board: Board, unit: Piece, ability: Ability) -> float:
    tired = ability.use == "ultimate" or unit.position == "action"
    scroll = abilities(board, unit).get(ability.name, (None, None))[1]
    return 0.05 * ability.verve + 0.4 * sum(ability.cost.values()) + 0.6 * bool(scroll) + 1.5 * tired


def _exchange(board: Board, unit: Piece, ability: Ability, target: Piece, answer: Ability | None) -> float:
    """An estimate of one encounter. Playing each out in full would take ten times as long."""
    given = blow(board, unit, ability, target)
    dealt, taken = landing(board, target, given).damage, 0
    if answer:
        back = blow(board, target, answer, unit)
        if clashes(ability, answer):
            margin = given.damage - back.damage
            dealt = landing(board, target, given._replace(damage=max(margin, 0))).damage
            taken = landing(board, unit, back._replace(damage=max(-margin, 0))).damage
        else:
            taken = landing(board, unit, back).damage
            lead = SPEEDS.index(answer.speed) - SPEEDS.index(ability.speed)
            taken, dealt = (
                taken * (lead <= 0 or dealt < target.health),
                dealt * (lead >= 0 or taken < unit.health),
            )
    if ability.attack == "melee":
        taken += target.stats.keywords.get("thorns", 0)
    value = loss(board, target, dealt) - (loss(board, unit, taken) if taken else 0)
    if dealt >= target.health:
        value += 100 if board.card(target).type == "emperor" else 2 * board.card(target).points
    if taken >= unit.health:
        value -= 2 * board.card(unit).points
    if ability.effects and (dealt or not answer):
        spared = target.id if dealt >= target.health else None
        value += total(_effect(board, unit, effect, target.id, spared) for effect in ability.effects)
    return value


def uses(survey: Survey) -> Iterator[do.Action]:
    board = survey.board
    for piece in (*survey.units, *survey.structures):
        if not (piece.items or survey.cards[piece.card].abilities or piece is survey.emperor):
            continue
        for name, (ability, _) in abilities(board, piece).items():
            if ability.attack or cannot_activate(board, piece, ability):
                continue
            pool = survey.units if ability.target == "ally" else survey.structures
            targets = [None] if ability.target == "self" else [t.id for t in pool if t.at == piece.at]
            values = [(total(_effect(board, piece, e, t) for e in ability.effects), t) for t in targets]
            value, target = max(values, key=lambda pair: pair[0], default=(0, None))
            # A unit that could fight or march gives that up.
            busy = piece.at in survey.targets or piece in survey.troops
            if value > _expense(board, piece, ability) + (0.6 + 0.4 * piece.stats.vigor if busy else 0.2):
                yield do.Use(piece.id, name, target)


def _effect(
    board: Board, source: Piece, effect: Effect, target: int | None, dead: int | None = None
) -> float:
    if effect.do in UNTARGETED:
        return _for_player(board, source, effect)
    value = 0.0
    for piece in reached(board, source, effect, target):
        if piece.id != dead:
            good = _good_for(board, source, piece, effect)
            value += good if piece.owner == source.owner else -good
    return value


def _good_for(board: Board, source: Piece, piece: Piece, effect: Effect) -> float:
    amount = effect.amount
    match effect.do:
        case "blast":
            return -loss(board, piece, amount)
        case "burn":
            return -0.8 * loss(board, piece, amount * (amount + 1) / 2) * (amount > piece.burn)
        case "heal":
            return min(amount, piece.damage) * (1.5 if board.card(piece).type == "emperor" else 0.9)
        case "recharge":
            return 0.4 * min(amount, piece.spent)
        case "stun" if can_be_stunned(piece):
            return -1.0 if piece.position == "rested" else -0.8 * piece.stats.vigor
        case "repel":
            return (
                -0.3
                * strength(board, piece)
                * (piece.stance != "garrisoned" and board.card(piece).type in UNITS)
            )
    if all(other.owner == piece.owner for other in board.at(piece.at)) or piece.inside is not None:
        return 0
    match effect.do:
        case "shield":
            return 0.5 * amount * (not piece.shield)
        case "empower":
            return (
                0.9
                * amount
                * (piece.position == "rested" and piece is not source and board.phase != "regroup")
            )
        case "rally" if piece is not source:  # using the ability turns it further
            return 1.0 + piece.stats.vigor if piece.position == "action" and not piece.rallied else 0
    return 0


def _for_player(board: Board, source: Piece, effect: Effect) -> float:
    cards, player = board.setup.cardset.cards, board.players[source.owner]
    match effect.do:
        case "summon":
            return min(effect.amount, unit_room(board, source.owner)) * (
                1.5 + price(cards[effect.name or ""])
            )
        case "draw":
            return 1.8 * effect.amount
        case "gain":
            return 0.7 * effect.amount * (player.stock.get(effect.name or "", 0) < 8)
        case "plunder":
            return 0.5 * effect.amount * (source.stance == "raiding")
        case "discover":
            return 3.0 * (effect.name not in board.sites and len(board.sites) < MAX_OPEN_SITES)
        case "recall":
            return 3.0 * any(not cards[name].token for name in player.graveyard)
        case "salvage":
            return 2.0 * bool(salvageable(board, source))
        case "sacrifice":
            return -loss(board, source, source.health)
    return 0
