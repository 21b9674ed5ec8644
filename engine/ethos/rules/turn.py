"""Carrying out a decision, and the course of a turn through its five phases."""

from engine.errors import IllegalAction, not_deciding
from engine.ethos.cards.model import UNITS
from engine.ethos.rules import actions as do
from engine.ethos.rules import combat
from engine.ethos.rules import events as saw
from engine.ethos.rules.aftermath import finish, finish_if_won, settle
from engine.ethos.rules.battleground import holder, reward
from engine.ethos.rules.building import build, carry_out
from engine.ethos.rules.checks import assailants
from engine.ethos.rules.damage import hurt, unpreventable
from engine.ethos.rules.events import ref
from engine.ethos.rules.legal import attacks, each_legal, friendly_fire
from engine.ethos.rules.limits import MAX_MOVES_A_TURN
from engine.ethos.rules.objections import problem
from engine.ethos.rules.resolver import Resolver, without
from engine.ethos.rules.scoring import abandoned
from engine.ethos.rules.state import EMPIRES, HAND_SIZE, Board, Piece, State
from engine.ethos.rules.stats import income
from engine.game import Event


def apply(state: State, seat: int, action: do.Action) -> list[Event]:
    board = state.board
    if seat != board.seat and board.step != "over":
        raise not_deciding(over=False)
    if reason := problem(board, state.hands[board.seat], state.architecture[board.seat], action):
        raise IllegalAction(reason)
    resolver = Resolver(state)
    match action:
        case do.Start(card):
            build(resolver, seat, resolver.cards[card], EMPIRES[seat])
            prepare(resolver)
        case do.Keep() | do.Mulligan():
            _settle_hand(resolver, isinstance(action, do.Mulligan))
        case do.Discard(card):
            state.hands[seat] = without(state.hands[seat], card)
            resolver.to_graveyard(seat, card)
            resolver.events.append(saw.Discarded(seat, card))
            _next_turn(resolver)
        case do.End():
            _draw_phase(resolver)
        case _:
            act(resolver, action)
            _pass_idle_phases(resolver)
    if not board.ending and abandoned(board):
        finish(resolver, "resignation")
    return resolver.events


def act(resolver: Resolver, action: do.Action) -> None:
    """A legal action within a turn, and all that follows from it."""
    board = resolver.board
    board.moves += 1
    match action:
        case do.Attack(unit, target, ability):
            board.phase = "combat"
            combat.attack(resolver, (unit,), target, ability)
        case do.Assault(target):
            board.phase = "combat"
            troops = assailants(board, board.seat, board.pieces[target].at)
            combat.attack(resolver, tuple(unit.id for unit in troops), target)
        case do.Retaliate(ability):
            combat.answer(resolver, True, ability)
        case do.Endure():
            combat.answer(resolver, False)
        case do.Regroup():
            board.phase = "regroup"
        case _:
            carry_out(resolver, action)
            settle(resolver)
            if board.phase == "rest" and not (isinstance(action, do.Leave) and _any_housed(board)):
                board.phase = "build"
    resolver.recount()


def prepare(resolver: Resolver) -> None:
    """Put the starting temples in play, asking only those who have a choice; then begin."""
    board = resolver.board
    for seat in board.clockwise(board.setup.first):
        if not any(board.card(piece).type == "temple" for piece in board.owned(seat)):
            choices = {name for name in resolver.state.architecture[seat] if resolver.cards[name].tier == 1}
            if len(choices) > 1:
                board.seat = seat
                return
            build(resolver, seat, resolver.cards[choices.pop()], EMPIRES[seat])
    # Cards that begin in play never entered it.
    resolver.pending.clear()
    resolver.refresh()
    if board.setup.rules.mulligan:
        board.step, board.seat = "mulligan", board.setup.first
    else:
        _begin_turn(resolver, board.setup.first)


def _settle_hand(resolver: Resolver, mulligan: bool) -> None:
    state, board, seat = resolver.state, resolver.board, resolver.board.seat
    resolver.events.append(saw.Mulliganed(seat) if mulligan else saw.Kept(seat))
    if mulligan:
        cards = state.indexes[seat] + state.hands[seat]
        state.hands[seat], state.indexes[seat] = cards[:HAND_SIZE], cards[HAND_SIZE:]
    board.seat = (seat + 1) % board.setup.seats
    if board.seat == board.setup.first:
        _begin_turn(resolver, board.seat)


def _any_housed(board: Board) -> bool:
    return any(piece.inside is not None for piece in board.owned(board.active))


def _can_attack(board: Board) -> bool:
    contested = {piece.at for piece in board.pieces.values() if piece.owner != board.active}
    near = [piece for piece in board.owned(board.active) if piece.at in contested]
    return any(
        not friendly_fire(board, attack) and not problem(board, (), (), attack)
        for attack in attacks(board, near)
    )


def _pass_idle_phases(resolver: Resolver) -> None:
    state, board, seat = resolver.state, resolver.board, resolver.board.active
    if board.step != "turn":
        return
    if board.players[seat].fell:
        _next_turn(resolver)
        return
    if board.phase == "combat" and not _can_attack(board):
        board.phase = "regroup"
    if board.moves >= MAX_MOVES_A_TURN or (
        board.phase != "combat"
        and all(
            isinstance(action, do.End) or friendly_fire(board, action)
            for action in each_legal(board, state.hands[seat], state.architecture[seat])
        )
    ):
        _draw_phase(resolver)


def _draw_phase(resolver: Resolver) -> None:
    board = resolver.board
    board.phase = "draw"
    resolver.draw(board.active, 1)
    if len(resolver.state.hands[board.active]) > HAND_SIZE:
        board.step = "discard"
    else:
        _next_turn(resolver)


def _next_turn(resolver: Resolver) -> None:
    board = resolver.board
    resolver.events.append(saw.TurnEnded(board.active))
    board.turn += 1
    seat, first, seats = board.clockwise(board.active + 1)[0], board.setup.first, board.setup.seats
    if (seat - first) % seats <= (board.active - first) % seats:
        if board.round in (board.setup.rules.round_limit, board.stalemate_round):
            finish(resolver, "stalemate" if board.round == board.stalemate_round else "round limit")
            return
        board.round += 1
    _begin_turn(resolver, seat)


def _begin_turn(resolver: Resolver, seat: int) -> None:
    board = resolver.board
    board.active = board.seat = seat
    board.step, board.phase, board.moves = "turn", "rest", 0
    board.resource_played, board.returned = False, ()
    resolver.events.append(saw.TurnBegan(seat, board.round))
    if holder(board) == seat:
        reward(resolver, seat)
        settle(resolver)
        if not board.ending:
            finish_if_won(resolver)
        if board.ending:
            return
    if board.turn:  # going without the first income offsets moving first
        resolver.gain(seat, income(board, seat))
    for piece in board.owned(seat):
        _rest(resolver, piece)
    settle(resolver)
    resolver.recount()
    if board.ending:
        return
    if board.players[seat].fell:
        _next_turn(resolver)
    elif not _any_housed(board):
        board.phase = "build"


def _rest(resolver: Resolver, piece: Piece) -> None:
    keywords, unit = piece.stats.keywords, resolver.cards[piece.card].type in UNITS
    stays = piece.inside is not None and not resolver.board.rulings.housed_units_rest
    position = "action" if piece.position == "ultimate" or stays else "rested"
    spent = max(piece.spent - piece.stats.verve // 2, 0) if unit else piece.spent
    resolver.change(piece, position=position, spent=spent, boost=0, shield=0, dashed=False, rallied=False)
    if piece.stunned and position == "rested":
        resolver.change(piece, stunned=False)
    if piece.boost:
        resolver.stale.add(piece.owner)
    if piece.burn:
        resolver.change(piece, burn=piece.burn - 1, burner=piece.burner if piece.burn > 1 else None)
        hurt(resolver, piece, unpreventable(piece.burn), piece.burner, None, "burn")
        if piece.id in resolver.dying:
            return
    if "regenerate" in keywords:
        resolver.heal(piece, keywords["regenerate"])
    if piece.growth < keywords.get("grow", 0):
        resolver.change(piece, growth=piece.growth + 1)
        resolver.events.append(saw.Affected(ref(piece), "grow"))
        resolver.stale.add(piece.owner)
    resolver.trigger(piece, "rest")
