"""Encounters: an attack, its answer, and the Clash or exchange of blows."""

from typing import NamedTuple

from engine.ethos import events as saw
from engine.ethos.aftermath import settle
from engine.ethos.cards import SPEEDS, Ability
from engine.ethos.checks import cannot_strike, cannot_target, retaliations
from engine.ethos.damage import Blow, blow, clashes, hurt, unpreventable
from engine.ethos.effects import resolve
from engine.ethos.events import ref
from engine.ethos.state import Board, Encounter, Piece
from engine.ethos.stats import abilities, ability_of
from engine.ethos.table import Table


class _Strike(NamedTuple):
    unit: int
    ability: Ability
    target: int


def activate(
    table: Table, unit: Piece, name: str | None, retaliating: bool = False
) -> tuple[Ability, str | None]:
    """Pay for an ability with position, Verve, resources and any scroll. Gives it and that scroll."""
    ability = ability_of(table.board, unit, name, retaliating)
    assert ability is not None
    turned = "ultimate" if ability.use == "ultimate" or unit.position == "action" else "action"
    table.change(unit, position=turned, spent=unit.spent + ability.verve)
    table.pay(unit.owner, ability.cost)
    if name is None:
        return ability, None
    table.achieve(unit.owner, "abilities")
    if scroll := abilities(table.board, unit)[name][1]:
        table.detach(unit, scroll)
        table.to_graveyard(scroll.owner, scroll.card)
    return ability, scroll.card if scroll else None


def attack(table: Table, units: tuple[int, ...], target_id: int, name: str | None = None) -> None:
    """Attack with each unit in turn, until the target falls or its owner must answer."""
    board = table.board
    for done, id in enumerate(units, 1):
        unit, target = board.pieces.get(id), board.pieces.get(target_id)
        if target is None or board.ending:
            return
        if unit is None or cannot_strike(board, unit, name) or cannot_target(board, unit, target):
            continue
        table.events.append(saw.Attacked(ref(unit), ref(target), name))
        ability, scroll = activate(table, unit, name)
        if target.owner != unit.owner and retaliations(board, target):
            board.encounter = Encounter(id, target_id, name, scroll, units[done:])
            board.step, board.seat = "retaliate", target.owner
            return
        _exchange(table, [_Strike(id, ability, target_id)])


def declared(board: Board, encounter: Encounter) -> Ability:
    """The ability that the defender must answer."""
    if encounter.scroll:
        return board.setup.cardset.cards[encounter.scroll].abilities[0]
    ability = ability_of(board, board.pieces[encounter.attacker], encounter.ability)
    assert ability is not None
    return ability


def answer(table: Table, retaliating: bool, name: str | None = None) -> None:
    board, encounter = table.board, table.board.encounter
    assert encounter is not None
    attacker, defender = board.pieces[encounter.attacker], board.pieces[encounter.target]
    first = _Strike(attacker.id, declared(board, encounter), defender.id)
    board.encounter, board.step, board.seat = None, "turn", board.active
    if retaliating:
        table.events.append(saw.Retaliated(ref(defender), ref(attacker), name))
        ability, _ = activate(table, defender, name, retaliating=True)
        second = _Strike(defender.id, ability, attacker.id if ability.attack else defender.id)
        (_clash if clashes(first.ability, ability) else _exchange)(table, [first, second])
    else:
        table.events.append(saw.Endured(ref(defender)))
        _exchange(table, [first])
    attack(table, encounter.waiting, encounter.target)


def _blow(board: Board, strike: _Strike) -> Blow:
    return blow(board, board.pieces[strike.unit], strike.ability, board.pieces[strike.target])


def _clash(table: Table, strikes: list[_Strike]) -> None:
    blows = [_blow(table.board, strike) for strike in strikes]
    attacker, defender = (ref(table.board.pieces[strike.unit]) for strike in strikes)
    table.events.append(saw.Clashed(attacker, defender, blows[0].damage, blows[1].damage))
    if difference := blows[0].damage - blows[1].damage:
        winner = 0 if difference > 0 else 1
        _land(table, [(strikes[winner], blows[winner]._replace(damage=abs(difference)))])
    settle(table)


def _exchange(table: Table, strikes: list[_Strike]) -> None:
    board, pieces = table.board, table.board.pieces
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
            _land(table, due)
            settle(table)


def _land(table: Table, together: list[tuple[_Strike, Blow]]) -> None:
    pieces = table.board.pieces
    dealt = [
        hurt(table, pieces[strike.target], struck, pieces[strike.unit].owner, strike.unit)
        if strike.ability.attack
        else 0
        for strike, struck in together
    ]
    for (strike, _), taken in zip(together, dealt, strict=True):
        unit, target = pieces[strike.unit], pieces[strike.target]
        if taken:
            table.trigger(unit, "hits", target.id)
            if unit.health and (drain := unit.stats.keywords.get("drain")):
                table.heal(unit, min(drain, taken))
            if strike.ability.attack == "melee" and (thorns := target.stats.keywords.get("thorns")):
                hurt(table, unit, unpreventable(thorns), target.owner, target.id, "thorns")
        resolve(table, unit, strike.ability.effects, target.id)
