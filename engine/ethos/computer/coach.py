"""Ethos behind the coach interface."""

from random import Random

from engine.coach import Unit
from engine.ethos.cards.cardset import built_in
from engine.ethos.computer import forecast, hard
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.legal import attacks
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import Rules, View


class EthosCoach:
    unit: Unit = "points of winning chance"
    trifle = 1.7
    material = 10.0
    effort = 1500

    weigh = staticmethod(hard.weigh)
    forecast = staticmethod(forecast.forecast)

    def shortlist(self, view: View, rng: Random) -> list[do.Action]:
        """`hard` may shop first and win afterwards, but a player who follows one hint would miss the win."""
        win = _winning_attack(view)
        return [win] if win else hard.shortlist(view, rng)

    def is_standard(self, view: View) -> bool:
        rules, usual = view.board.setup.rules, Rules()
        full_length = rules.points >= usual.points and rules.round_limit >= usual.round_limit
        return full_length and view.cardset == built_in()


def _winning_attack(view: View) -> do.Action | None:
    """One that fells the last opposing Emperor, whether or not it is answered."""
    board = view.board
    standing = board.clockwise(board.seat)
    if len(standing) != 2:
        return None
    for attack in attacks(board, board.owned(board.seat)):
        if attack.target == standing[1] + 1 and not problem(board, (), (), attack):
            seen = preview(view, attack)
            if all(each.board.clockwise(0) == [board.seat] for each in (seen.likely, seen.unanswered)):
                return attack
    return None
