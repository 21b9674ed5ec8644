"""Carrying out a decision, and the course of a turn through its five phases."""

from engine.errors import IllegalAction
from engine.ethos import actions as do
from engine.ethos import combat
from engine.ethos import events as saw
from engine.ethos.aftermath import finish, settle
from engine.ethos.building import build, carry_out
from engine.ethos.cards import UNITS
from engine.ethos.checks import assailants
from engine.ethos.damage import hurt, unpreventable
from engine.ethos.events import ref
from engine.ethos.legal import attacks, each_legal, friendly_fire
from engine.ethos.limits import MAX_MOVES_A_TURN
from engine.ethos.rules import problem
from engine.ethos.scoring import abandoned
from engine.ethos.state import EMPIRES, HAND_SIZE, Board, Piece, State
from engine.ethos.stats import income
from engine.ethos.table import Table, without
from engine.game import Event


def apply(state: State, seat: int, action: do.Action) -> list[Event]:
    board = state.board
    if seat != board.seat and board.step != "over":
        raise IllegalAction("It is not your decision.")
    if reason := problem(board, state.hands[board.seat], state.architecture[board.seat], action):
        raise IllegalAction(reason)
    table = Table(state)
    match action:
        case do.Start(card):
            build(table, seat, table.cards[card], EMPIRES[seat])
            prepare(table)
        case do.Keep() | do.Mulligan():
            _settle_hand(table, isinstance(action, do.Mulligan))
        case do.Discard(card):
            state.hands[seat] = without(state.hands[seat], card)
            table.to_graveyard(seat, card)
            table.events.append(saw.Discarded(seat, card))
            _next_turn(table)
        case do.End():
            _draw_phase(table)
        case _:
            act(table, action)
            _pass_idle_phases(table)
    if not board.ending and abandoned(board):
        finish(table, "resignation")
    return table.events


def act(table: Table, action: do.Action) -> None:
    """A legal action within a turn, and all that follows from it."""
    board = table.board
    board.moves += 1
    match action:
        case do.Attack(unit, target, ability):
            board.phase = "combat"
            combat.attack(table, (unit,), target, ability)
        case do.Assault(target):
            board.phase = "combat"
            troops = assailants(board, board.seat, board.pieces[target].at)
            combat.attack(table, tuple(unit.id for unit in troops), target)
        case do.Retaliate(ability):
            combat.answer(table, True, ability)
        case do.Endure():
            combat.answer(table, False)
        case do.Regroup():
            board.phase = "regroup"
        case _:
            carry_out(table, action)
            settle(table)
            if board.phase == "rest" and not (isinstance(action, do.Leave) and _any_housed(board)):
                board.phase = "build"


def prepare(table: Table) -> None:
    """Put the starting temples in play, asking only those who have a choice; then begin."""
    board = table.board
    for seat in board.clockwise(board.setup.first):
        if not any(board.card(piece).type == "temple" for piece in board.owned(seat)):
            choices = {name for name in table.state.architecture[seat] if table.cards[name].tier == 1}
            if len(choices) > 1:
                board.seat = seat
                return
            build(table, seat, table.cards[choices.pop()], EMPIRES[seat])
    # Cards that begin in play never entered it.
    table.pending.clear()
    table.refresh()
    if board.setup.rules.mulligan:
        board.step, board.seat = "mulligan", board.setup.first
    else:
        _begin_turn(table, board.setup.first)


def _settle_hand(table: Table, mulligan: bool) -> None:
    state, board, seat = table.state, table.board, table.board.seat
    table.events.append(saw.Mulliganed(seat) if mulligan else saw.Kept(seat))
    if mulligan:
        cards = state.indexes[seat] + state.hands[seat]
        state.hands[seat], state.indexes[seat] = cards[:HAND_SIZE], cards[HAND_SIZE:]
    board.seat = (seat + 1) % board.setup.seats
    if board.seat == board.setup.first:
        _begin_turn(table, board.seat)


def _any_housed(board: Board) -> bool:
    return any(piece.inside is not None for piece in board.owned(board.active))


def _pass_idle_phases(table: Table) -> None:
    state, board, seat = table.state, table.board, table.board.active
    if board.step != "turn":
        return
    if board.players[seat].fell:
        _next_turn(table)
        return
    if board.phase == "combat" and not any(
        not friendly_fire(board, attack) and not problem(board, (), (), attack)
        for attack in attacks(board, board.owned(seat))
    ):
        board.phase = "regroup"
    if board.moves >= MAX_MOVES_A_TURN or (
        board.phase != "combat"
        and all(
            isinstance(action, do.End) or friendly_fire(board, action)
            for action in each_legal(board, state.hands[seat], state.architecture[seat])
        )
    ):
        _draw_phase(table)


def _draw_phase(table: Table) -> None:
    board = table.board
    board.phase = "draw"
    table.draw(board.active, 1)
    if len(table.state.hands[board.active]) > HAND_SIZE:
        board.step = "discard"
    else:
        _next_turn(table)


def _next_turn(table: Table) -> None:
    board = table.board
    table.events.append(saw.TurnEnded(board.active))
    board.turn += 1
    seat, first, seats = board.clockwise(board.active + 1)[0], board.setup.first, board.setup.seats
    if (seat - first) % seats <= (board.active - first) % seats:
        if board.round >= board.setup.rules.round_limit:
            finish(table, "round limit")
            return
        board.round += 1
    _begin_turn(table, seat)


def _begin_turn(table: Table, seat: int) -> None:
    board = table.board
    board.active = board.seat = seat
    board.step, board.phase, board.moves = "turn", "rest", 0
    board.resource_played, board.returned = False, ()
    table.events.append(saw.TurnBegan(seat, board.round))
    if board.turn:  # going without the first income offsets moving first
        table.gain(seat, income(board, seat))
    for piece in board.owned(seat):
        _rest(table, piece)
    settle(table)
    if board.ending:
        return
    if board.players[seat].fell:
        _next_turn(table)
    elif not _any_housed(board):
        board.phase = "build"


def _rest(table: Table, piece: Piece) -> None:
    keywords, unit = piece.stats.keywords, table.cards[piece.card].type in UNITS
    position = "action" if piece.position == "ultimate" or piece.inside is not None else "rested"
    spent = max(piece.spent - piece.stats.verve // 2, 0) if unit else piece.spent
    table.change(piece, position=position, spent=spent, boost=0, shield=0, dashed=False, rallied=False)
    if piece.boost:
        table.stale.add(piece.owner)
    if piece.burn:
        table.change(piece, burn=piece.burn - 1, burner=piece.burner if piece.burn > 1 else None)
        hurt(table, piece, unpreventable(piece.burn), piece.burner, None, "burn")
        if piece.id in table.dying:
            return
    if "regenerate" in keywords:
        table.heal(piece, keywords["regenerate"])
    if piece.growth < keywords.get("grow", 0):
        table.change(piece, growth=piece.growth + 1)
        table.events.append(saw.Affected(ref(piece), "grow"))
        table.stale.add(piece.owner)
    table.trigger(piece, "rest")
