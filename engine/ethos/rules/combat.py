"""Encounters: an attack, its answer, and the Clash or exchange of blows."""

from typing import NamedTuple

from engine.ethos.cards.model import SPEEDS, Ability
from engine.ethos.rules import events as saw
from engine.ethos.rules.aftermath import settle
from engine.ethos.rules.checks import cannot_strike, cannot_target, retaliations, structures_beside
from engine.ethos.rules.damage import Blow, blow, clashes, hurt, unpreventable
from engine.ethos.rules.effects import resolve
from engine.ethos.rules.events import ref
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import Board, Encounter, Piece
from engine.ethos.rules.stats import abilities, ability_of


class _Strike(NamedTuple):
    unit: int
    ability: Ability
    target: int


def activate(
    resolver: Resolver, unit: Piece, name: str | None, retaliating: bool = False
) -> tuple[Ability, str | None]:
    """Pay for an ability with position, Verve, resources and any scroll. Gives it and that scroll."""
    ability = ability_of(resolver.board, unit, name, retaliating)
    assert ability is not None
    turned = "ultimate" if ability.use == "ultimate" or unit.position == "action" else "action"
    resolver.change(unit, position=turned, spent=unit.spent + ability.verve)
    resolver.pay(unit.owner, ability.cost)
    if name is None:
        return ability, None
    resolver.achieve(unit.owner, "abilities")
    if scroll := abilities(resolver.board, unit)[name][1]:
        resolver.detach(unit, scroll)
        resolver.to_graveyard(scroll.owner, scroll.card)
    return ability, scroll.card if scroll else None


def attack(resolver: Resolver, units: tuple[int, ...], target_id: int, name: str | None = None) -> None:
    """Attack with each unit in turn, until the target falls or its owner must answer."""
    board = resolver.board
    for done, id in enumerate(units, 1):
        unit, target = board.pieces.get(id), board.pieces.get(target_id)
        if target is None or board.ending:
            return
        if unit is None or cannot_strike(board, unit, name) or cannot_target(board, unit, target):
            continue
        resolver.events.append(saw.Attacked(ref(unit), ref(target), name, unit.at))
        ability, scroll = activate(resolver, unit, name)
        if target.owner != unit.owner and retaliations(board, target):
            board.encounter = Encounter(id, target_id, name, scroll, units[done:])
            board.step, board.seat = "retaliate", target.owner
            return
        _exchange(resolver, [_Strike(id, ability, target_id)])


def declared(board: Board, encounter: Encounter) -> Ability:
    """The ability that the defender must answer."""
    if encounter.scroll:
        return board.setup.cardset.cards[encounter.scroll].abilities[0]
    ability = ability_of(board, board.pieces[encounter.attacker], encounter.ability)
    assert ability is not None
    return ability


def answer(resolver: Resolver, retaliating: bool, name: str | None = None) -> None:
    board, encounter = resolver.board, resolver.board.encounter
    assert encounter is not None
    attacker, defender = board.pieces[encounter.attacker], board.pieces[encounter.target]
    first = _Strike(attacker.id, declared(board, encounter), defender.id)
    board.encounter, board.step, board.seat = None, "turn", board.active
    if retaliating:
        resolver.events.append(saw.Retaliated(ref(defender), ref(attacker), name))
        ability, _ = activate(resolver, defender, name, retaliating=True)
        second = _Strike(defender.id, ability, _answered(board, defender, ability, attacker).id)
        (_clash if clashes(first.ability, ability) else _exchange)(resolver, [first, second])
    else:
        resolver.events.append(saw.Endured(ref(defender)))
        _exchange(resolver, [first])
    attack(resolver, encounter.waiting, encounter.target)


def _answered(board: Board, defender: Piece, ability: Ability, attacker: Piece) -> Piece:
    """A retaliation has no target of its choosing."""
    if ability.attack:
        return attacker
    if ability.target == "structure":
        return max(structures_beside(board, defender), key=lambda structure: structure.damage)
    return defender


def _blow(board: Board, strike: _Strike) -> Blow:
    return blow(board, board.pieces[strike.unit], strike.ability, board.pieces[strike.target])


def _clash(resolver: Resolver, strikes: list[_Strike]) -> None:
    blows = [_blow(resolver.board, strike) for strike in strikes]
    attacker, defender = (ref(resolver.board.pieces[strike.unit]) for strike in strikes)
    resolver.events.append(saw.Clashed(attacker, defender, blows[0].damage, blows[1].damage))
    if difference := blows[0].damage - blows[1].damage:
        winner = 0 if difference > 0 else 1
        _land(resolver, [(strikes[winner], blows[winner]._replace(damage=abs(difference)))])
    settle(resolver)


def _exchange(resolver: Resolver, strikes: list[_Strike]) -> None:
    board, pieces = resolver.board, resolver.board.pieces
    for speed in SPEEDS:
        # A faster blow may have destroyed or repelled one of them.
        due = [
            (strike, _blow(board, strike))
            for strike in strikes
            if strike.ability.speed == speed
            and strike.unit in pieces
            and strike.target in pieces
            and pieces[strike.unit].at == pieces[strike.target].at
        ]
        if due and not board.ending:
            _land(resolver, due)
            settle(resolver)


def _land(resolver: Resolver, together: list[tuple[_Strike, Blow]]) -> None:
    pieces = resolver.board.pieces
    dealt = [
        hurt(resolver, pieces[strike.target], struck, pieces[strike.unit].owner, strike.unit)
        if strike.ability.attack
        else 0
        for strike, struck in together
    ]
    for (strike, _), taken in zip(together, dealt, strict=True):
        unit, target = pieces[strike.unit], pieces[strike.target]
        if taken:
            resolver.trigger(unit, "hits", target.id)
            if unit.health and (drain := unit.stats.keywords.get("drain")):
                resolver.heal(unit, min(drain, taken))
            if strike.ability.attack == "melee" and (thorns := target.stats.keywords.get("thorns")):
                hurt(resolver, unit, unpreventable(thorns), target.owner, target.id, "thorns")
        resolve(resolver, unit, strike.ability.effects, target.id)
