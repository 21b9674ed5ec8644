"""Carrying out a decision: recruiting, bands and the leaders' abilities."""

from engine.errors import IllegalAction
from engine.ethnos.rules import events as saw
from engine.ethnos.rules.actions import Action, Band, Discard, Draw, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.age import answer_horde, end_age
from engine.ethnos.rules.bands import band_glory, largest_giant_band, leaders, marker_for, troll_for
from engine.ethnos.rules.cards import COLOUR_OF, DRAGON, TRIBE_OF, Card, Colour, in_order, without
from engine.ethnos.rules.legal import check
from engine.ethnos.rules.state import Board, State
from engine.game import Event


def apply(state: State, seat: int, action: Action) -> list[Event]:
    board = state.board
    if board.age > len(state.deals):
        raise IllegalAction(f"The record has no deal for Age {board.age}.")
    check(board, state.hands[board.seat], seat, action)
    events: list[Event] = []
    # The commonest first, and no `match`: its class patterns take several times as long.
    if type(action) is Take:
        board.face_up.remove(action.card)
        state.hands[seat] += (action.card,)
        board.known[seat] += (action.card,)
        events.append(saw.Took(seat, action.card))
        _end_turn(board)
    elif type(action) is Draw:
        _draw_and_end(state, 1, events)
    elif type(action) is Band:
        _play_band(state, action, events)
    elif type(action) is Pass:
        events.append(saw.Passed(seat))
        _discard_and_end(state, events)
    elif type(action) is Keep:
        _keep(state, action.cards, events)
    elif type(action) is Place:
        _place(board, action.kingdom)
        events.append(saw.Placed(seat, action.kingdom))
        _ask_to_place(state, board.owed - 1, events)
    elif type(action) is Discard:
        _discard_and_end(state, events)
    else:
        answer_horde(state, type(action) is Pillage, events)
    return events


def _end_turn(board: Board) -> None:
    board.turn += 1
    board.step, board.owed = "turn", 0
    board.seat = (board.seat + 1) % board.setup.seats


def _draw_and_end(state: State, count: int, events: list[Event]) -> None:
    board = state.board
    seat, drawn, last_dragon = board.seat, 0, board.setup.numbers.dragons
    first = len(events)
    while drawn < count and board.dragons < last_dragon:
        card = state.deck.pop()
        if card == DRAGON:
            board.dragons += 1
            events.append(saw.DragonShown(seat, board.dragons, board.dragons == last_dragon))
        else:
            state.hands[seat] += (card,)
            drawn += 1
    if drawn:
        events.insert(first, saw.Drew(seat, drawn))
    _end_turn(board)
    if board.dragons == last_dragon:
        end_age(state, seat, events)


def _show(state: State, cards: tuple[Card, ...]) -> None:
    """Take cards out of the deciding seat's hand, in everyone's sight."""
    hands, known, seat = state.hands, state.board.known, state.board.seat
    if len(cards) == len(hands[seat]):
        hands[seat] = known[seat] = ()
    else:
        hands[seat] = tuple(without(hands[seat], cards))
        if known[seat]:
            known[seat] = tuple(without(known[seat], cards))


def _discard(state: State, kept: tuple[Card, ...], events: list[Event]) -> None:
    board = state.board
    hand = state.hands[board.seat]
    if len(hand) > len(kept):
        # In card order: the order in which they were drawn stays private.
        cards = hand if len(hand) == 1 else in_order(without(hand, kept) if kept else hand)
        _show(state, cards)
        board.face_up += cards
        events.append(saw.Discarded(board.seat, cards))


def _discard_and_end(state: State, events: list[Event]) -> None:
    board = state.board
    if state.hands[board.seat]:
        _discard(state, (), events)
    _end_turn(board)


def _keep(state: State, cards: tuple[Card, ...], events: list[Event]) -> None:
    if state.hands[state.board.seat]:
        events.append(saw.Kept(state.board.seat, len(cards)))
    _discard(state, cards, events)
    _end_turn(state.board)


def _place(board: Board, kingdom: Colour) -> None:
    markers = list(board.markers[kingdom])
    markers[board.seat] += 1
    board.markers[kingdom] = tuple(markers)
    board.supply[board.seat] -= 1


def _ask_to_place(state: State, markers: int, events: list[Event]) -> None:
    board = state.board
    if owed := min(markers, board.supply[board.seat]):
        board.step, board.owed = "place", owed
    else:
        _discard_and_end(state, events)


def _play_band(state: State, band: Band, events: list[Event]) -> None:
    board = state.board
    seat, tribe = board.seat, TRIBE_OF[band.leader]
    _show(state, (band.leader, *band.followers))
    if marker := marker_for(board, seat, band):
        _place(board, marker)
    events.append(saw.Banded(seat, band, band_glory(board.setup, band), marker))
    if tribe in ("giant", "orc", "troll"):
        _claim_tokens(board, band, events)
    board.bands[seat] += (band,)

    left = state.hands[seat]
    if tribe == "centaur" and marker and leaders(left):
        board.step = "centaur"
    elif tribe == "elf" and len(left) > band.size:
        board.step, board.owed = "keep", band.size
    elif tribe == "elf":
        _keep(state, left, events)
    elif tribe == "merfolk":
        _ask_to_place(state, _swim(board, band.size, events), events)
    elif tribe == "wizard":
        _discard(state, (), events)
        _draw_and_end(state, band.size, events)
    else:
        _discard_and_end(state, events)


def _claim_tokens(board: Board, band: Band, events: list[Event]) -> None:
    """The abilities that ask nothing and leave the hand alone."""
    seat, numbers, colour = board.seat, board.setup.numbers, COLOUR_OF[band.leader]
    match TRIBE_OF[band.leader]:
        case "giant" if band.size > largest_giant_band(board):
            board.giant = seat
            board.giant_takers += (seat,)
            board.glory[seat] += numbers.giant_glory
            events.append(saw.GiantTaken(seat, numbers.giant_glory))
        case "orc" if colour not in board.hordes[seat] and board.supply[seat]:
            board.hordes[seat] += (colour,)
            board.supply[seat] -= 1
            events.append(saw.HordeGrew(seat, colour))
        case "troll" if token := troll_for(board, band.size):
            board.trolls[seat] += (token,)
            events.append(saw.TrollTaken(seat, token if board.setup.published else numbers.troll_glory))


def _swim(board: Board, spaces: int, events: list[Event]) -> int:
    """Advance on the Merfolk track, and say how many symbols that reached."""
    numbers, before = board.setup.numbers, board.merfolk[board.seat]
    after = board.merfolk[board.seat] = min(before + spaces, numbers.merfolk_end)
    if after > before:
        events.append(saw.Swam(board.seat, after))
    return sum(before < symbol <= after for symbol in numbers.merfolk_symbols)
