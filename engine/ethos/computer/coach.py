"""Ethos behind the coach interface."""

from engine.coach import Unit
from engine.ethos.cards.cardset import built_in
from engine.ethos.computer import forecast, hard
from engine.ethos.rules.state import Rules, View


class EthosCoach:
    unit: Unit = "points of winning chance"
    trifle = 1.7
    material = 10.0
    effort = 1500

    shortlist = staticmethod(hard.shortlist)
    weigh = staticmethod(hard.weigh)
    forecast = staticmethod(forecast.forecast)

    def is_standard(self, view: View) -> bool:
        rules, usual = view.board.setup.rules, Rules()
        full_length = rules.points >= usual.points and rules.round_limit >= usual.round_limit
        return full_length and view.cardset == built_in()
