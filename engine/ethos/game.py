"""Ethos behind the game interface."""

from collections.abc import Sequence

from engine.errors import Refusal
from engine.ethos import orders, record, sampling, saving
from engine.ethos.computer import player
from engine.ethos.computer.coach import EthosCoach
from engine.ethos.notation import languages, moves, suggestions, typed
from engine.ethos.rules import legal, options, scoring, turn
from engine.ethos.rules.options import read_options
from engine.ethos.rules.state import State, View, view_of
from engine.game import Decision, Event, Json, Result
from engine.messages import msg

_MANY_CARDS = 60  # in play


class Ethos:
    name = "ethos"
    title = "Ethos"
    seats = options.SEATS
    usual_seats = 2
    levels: tuple[str, ...] = player.LEVELS
    coach = EthosCoach()

    start = staticmethod(options.start)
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
        if not read_options(options).rules.round_limit and rated:
            raise Refusal(msg("A rated game needs a round limit. Only a casual one can go without."))

    def first_orders(self) -> dict[str, str]:
        """Or each attack would wait a day for its answer."""
        return {"retaliate": "best"}

    def decision(self, state: State) -> Decision | None:
        board = state.board
        return None if board.step == "over" else Decision(board.seat, board.step, board.turn)

    def resign(self, state: State, seat: int) -> None:
        board = state.board
        if seat not in board.resigned:
            board.resigned += (seat,)
        if not board.ending and scoring.abandoned(board):
            board.step, board.ending, board.encounter = "over", "resignation", None

    def is_out(self, state: State, seat: int) -> bool:
        return bool(state.board.players[seat].fell)

    def is_large(self, view: View) -> bool:
        return len(view.board.pieces) > _MANY_CARDS

    def result(self, state: State) -> Result | None:
        return scoring.result(state.board)

    def favourites(self, view: View, events: Sequence[Event]) -> list[dict[str, int]]:
        setup = view.board.setup
        return [{setup.cardset.cards[emperor].culture.title(): 1} for emperor in setup.emperors]

    def copy(self, state: State) -> State:
        return state.copy()

    def record_result(self, state: State) -> Json:
        result = self.result(state)
        assert result is not None
        return {"points": result.scores, "places": result.places}

    def summary(self, state: State) -> Json:
        board = state.board
        emperors = [board.emperor(seat) for seat in range(board.setup.seats)]
        return {
            "decks": [starter or "custom" for starter in board.setup.starters],
            "round": board.round,
            "ending": board.ending,
            "points": [each.points for each in board.players],
            "vitality": [emperor.health if emperor else 0 for emperor in emperors],
            "levels": [each.level for each in board.players],
        }
