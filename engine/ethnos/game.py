"""Ethnos behind the game interface."""

from collections import Counter
from collections.abc import Sequence

from engine.ethnos import orders, record, sampling, saving
from engine.ethnos.computer import player
from engine.ethnos.computer.coach import EthnosCoach
from engine.ethnos.notation import languages, moves, suggestions, typed
from engine.ethnos.rules import deal, legal, scoring, turn
from engine.ethnos.rules.cards import COLOURS, PLURALS, TRIBE_OF
from engine.ethnos.rules.events import Banded
from engine.ethnos.rules.state import State, View, view_of
from engine.game import Decision, Event, Json, Result


class Ethnos:
    name = "ethnos"
    title = "Ethnos"
    seats = deal.SEATS
    usual_seats = 4
    levels: tuple[str, ...] = player.LEVELS
    coach = EthnosCoach()

    start = staticmethod(deal.start)
    legal = staticmethod(legal.legal)
    apply = staticmethod(turn.apply)
    view = staticmethod(view_of)
    sample = staticmethod(sampling.sample)
    follow = staticmethod(orders.follow)
    choose = staticmethod(player.choose)
    dump = staticmethod(saving.dump)
    load = staticmethod(saving.load)
    load_events = staticmethod(saving.load_events)
    parse = staticmethod(moves.parse)
    read = staticmethod(typed.read)
    format = staticmethod(moves.format_action)
    written = staticmethod(languages.written)
    suggest = staticmethod(suggestions.suggest)
    picks = staticmethod(record.picks)
    record_setup = staticmethod(record.record_setup)
    start_from_record = staticmethod(record.start_from_record)

    def check_options(self, options: Json, rated: bool = False) -> None:
        deal.read_options(options)

    def first_orders(self) -> None:
        return None

    def decision(self, state: State) -> Decision | None:
        board = state.board
        return None if board.step == "over" else Decision(board.seat, board.step, board.turn)

    def resign(self, state: State, seat: int) -> None:
        board = state.board
        most = board.setup.seats - 1
        if seat not in board.resigned and len(board.resigned) < most:
            board.resigned += (seat,)
        if len(board.resigned) == most:
            board.step = "over"

    def is_out(self, state: State, seat: int) -> bool:
        return False

    def is_large(self, view: View) -> bool:
        return False

    def result(self, state: State) -> Result | None:
        return scoring.result(state.board)

    def favourites(self, view: View, events: Sequence[Event]) -> list[Counter[str]]:
        """The tribes that led each seat's bands."""
        led: list[Counter[str]] = [Counter() for _ in range(view.board.setup.seats)]
        for event in events:
            if isinstance(event, Banded):
                led[event.seat][PLURALS[TRIBE_OF[event.band.leader]].title()] += 1
        return led

    def copy(self, state: State) -> State:
        return state.copy()

    def record_result(self, state: State) -> Json:
        result = self.result(state)
        assert result is not None
        return {"glory": result.scores, "places": result.places}

    def summary(self, state: State) -> Json:
        board = state.board
        markers = {colour: list(board.markers[colour]) for colour in COLOURS}
        return {"age": board.age, "glory": list(board.glory), "markers": markers}
