"""The end of an Age: scoring, the hordes' questions, and the next deal."""

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.deal import begin_age
from engine.ethnos.rules.events import Score
from engine.ethnos.rules.scoring import age_scores, horde_glory
from engine.ethnos.rules.state import Board, State
from engine.game import Event


def end_age(state: State, drawer: int, events: list[Event]) -> None:
    board = state.board
    seats = board.setup.seats
    state.hands, board.known = [()] * seats, [()] * seats
    board.ended_by = drawer
    for score in age_scores(board):
        _award(board, score)
    board.giant = None
    if "orc" in board.setup.tribes:
        board.scores += (Score("horde", (0,) * seats),)
    if board.setup.published and board.age < board.setup.size.ages:
        _ask_hordes(state, board.clockwise(drawer), events)
        return
    for seat in range(seats):
        if board.hordes[seat]:
            _pillage(board, seat)
    _close_age(state, events)


def answer_horde(state: State, pillage: bool, events: list[Event]) -> None:
    board = state.board
    seat = board.seat
    events.append(saw.Pillaged(seat, _pillage(board, seat)) if pillage else saw.Held(seat))
    board.turn += 1
    order = board.clockwise(board.ended_by)
    _ask_hordes(state, order[order.index(seat) + 1 :], events)


def _ask_hordes(state: State, unasked: list[int], events: list[Event]) -> None:
    board = state.board
    for seat in unasked:
        if board.hordes[seat]:
            board.step, board.seat = "horde", seat
            return
    _close_age(state, events)


def _award(board: Board, score: Score) -> None:
    board.scores += (score,)
    board.glory = [had + won for had, won in zip(board.glory, score.glory, strict=True)]


def _pillage(board: Board, seat: int) -> int:
    markers = len(board.hordes[seat])
    glory = horde_glory(board, markers)
    board.hordes[seat] = ()
    board.supply[seat] += markers
    board.glory[seat] += glory
    *earlier, hordes = board.scores
    board.scores = (*earlier, Score("horde", (*hordes.glory[:seat], glory, *hordes.glory[seat + 1 :])))
    return glory


def _close_age(state: State, events: list[Event]) -> None:
    board, setup = state.board, state.board.setup
    last = board.age == setup.size.ages
    if setup.published:
        board.trolls = [()] * setup.seats
    elif last and "troll" in setup.tribes:
        _award(board, Score("trolls", tuple(len(own) * setup.numbers.troll_glory for own in board.trolls)))
    giants = tuple(board.giant_takers.count(seat) * setup.numbers.giant_glory for seat in range(setup.seats))
    events.append(saw.AgeScored(board.age, board.scores, tuple(board.glory), giants if any(giants) else ()))
    board.scores = board.giant_takers = ()
    if last:
        board.step = "over"
    else:
        begin_age(state, min(board.clockwise(board.ended_by), key=board.glory.__getitem__))
        events.append(saw.AgeBegan(board.age, board.seat))
