"""The moves that `hard` thinks about: few, unlike each other, and the most promising first."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, islice, zip_longest

from engine.ethos.cards.model import STRUCTURES
from engine.ethos.computer import fighting
from engine.ethos.computer.lookahead import marches
from engine.ethos.computer.survey import Survey
from engine.ethos.computer.worth import price, strength
from engine.ethos.rules import actions as do
from engine.ethos.rules.legal import legal, second_copy, uses
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import Piece, View

_SPENDING = (do.Play, do.Build, do.Make, do.Buy)


def alternatives(view: View, usual: do.Action) -> Iterator[do.Action]:
    """Legal moves to set against the usual one. Those that could as well wait for later are left out."""
    board = view.board
    if board.step != "turn":
        yield from (move for move in legal(view) if move != usual and board.step == "retaliate")
        return
    survey = Survey(view)
    groups: list[Iterable[do.Action]]
    if isinstance(usual, do.Play) and survey.cards[usual.card].type == "resource":
        groups = []
    elif isinstance(usual, _SPENDING):
        groups = [_purchases(survey)]
    elif board.phase == "combat":
        groups = [_attacks(survey), [do.Regroup()], _uses(survey)]
    else:
        groups = [_attacks(survey), _marches(survey), _purchases(survey), _uses(survey), _lodgings(survey)]
    seen = {_likeness(survey, usual)}
    for move in _in_turn(_legal(view, group) for group in groups):
        if (likeness := _likeness(survey, move)) not in seen:
            seen.add(likeness)
            yield move


def _legal(view: View, moves: Iterable[do.Action]) -> Iterator[do.Action]:
    allowed = (move for move in moves if not problem(view.board, view.hand, view.architecture, move))
    return (move for move in allowed if not second_copy(view.board, move))


def _in_turn(groups: Iterable[Iterable[do.Action]]) -> Iterator[do.Action]:
    """The first of each group, then the second of each..."""
    return (move for move in chain.from_iterable(zip_longest(*groups)) if move is not None)


def _likeness(survey: Survey, move: do.Action) -> Hashable:
    """Equal for moves that differ only in which of several like cards they name."""

    def view_table(id: int | None) -> Hashable:
        piece = survey.board.pieces.get(id or 0)
        return piece and (
            piece.card,
            piece.owner,
            piece.at,
            piece.position,
            piece.damage,
            piece.spent,
            piece.items,
        )

    match move:
        case do.Attack(unit, target, ability) | do.Use(unit, ability, target):
            return view_table(unit), view_table(target), ability
        case do.Make(structure, card):
            return card, survey.board.pieces[structure].at
        case do.Buy(_, card, unit) | do.Play(card, None, int(unit)) | do.Build(card, _, int(unit)):
            return card, view_table(unit)
        case do.House(unit, structure):
            return view_table(unit), structure
    return move


def _attacks(survey: Survey) -> Iterator[do.Action]:
    """All-out on an Emperor; then the best attack on each target, and by each unit with each ability."""
    board = survey.board
    if board.phase == "regroup":
        return
    for seat in board.clockwise(survey.seat)[1:]:
        yield do.Assault(board.pieces[seat + 1].inside or seat + 1)
    options = sorted(chain.from_iterable(fighting.appraised(survey)), key=lambda option: -option.value)
    on_each: dict[int, do.Action] = {}
    by_each: dict[tuple[int, str | None], do.Action] = {}
    for option in options:
        on_each.setdefault(option.target, option.attack)
        by_each.setdefault((option.unit, option.ability), option.attack)
    yield from _in_turn([on_each.values(), by_each.values()])


def _marches(survey: Survey) -> Iterator[do.Action]:
    yield do.End()
    for at in dict.fromkeys(unit.at for unit in survey.troops):
        yield from marches(survey.board, survey.seat, at)


def _uses(survey: Survey) -> Iterator[do.Action]:
    return uses(survey.board, [*survey.units, *survey.structures])


def _lodgings(survey: Survey) -> Iterator[do.Action]:
    for home in survey.structures:
        if survey.cards[home.card].throne:
            yield do.House(survey.emperor.id, home.id)


def _purchases(survey: Survey) -> Iterator[do.Action]:
    """Each card once, dearest first, and then each in a second place."""
    board, cards = survey.board, survey.cards
    if board.phase == "combat":
        return
    units = sorted(survey.units, key=lambda unit: -_promise(survey, unit))
    ways: dict[str, Iterable[do.Action]] = {}
    for maker in survey.structures:
        for name in cards[maker.card].makes if maker.position == "rested" else ():
            ways[name] = (
                [do.Make(maker.id, name)]
                if cards[name].type == "unit"
                else [do.Buy(maker.id, name, unit.id) for unit in units]
            )
    for name in survey.view.architecture:
        ways[name] = [
            do.Build(name, survey.home, raze) for raze in (None, *(s.id for s in survey.structures))
        ]
    for name in survey.view.hand:
        card = cards[name]
        if card.type in STRUCTURES:
            ways[name] = [do.Play(name, survey.home)]
        elif card.type == "hero" and not card.destiny:
            ways[name] = [do.Play(name, at) for at in dict.fromkeys((*(u.at for u in units), survey.home))]
        elif card.type != "resource":
            rivals = sorted(chain(*survey.targets.values()), key=lambda piece: -piece.stats.vigor)
            hosts = rivals if card.hostile else [*units, *survey.structures]
            ways[name] = [do.Play(name, on=host.id) for host in hosts]
    dearest = sorted(ways, key=lambda name: -price(cards[name]))
    yield from _in_turn(islice(_legal(survey.view, ways[name]), 2) for name in dearest)


def _promise(survey: Survey, unit: Piece) -> float:
    """How much use it would make of an attachment."""
    fights = unit.position == "rested" and unit.at in survey.targets and unit.inside is None
    return 10 * fights + (5 if unit is survey.emperor else strength(survey.board, unit))
