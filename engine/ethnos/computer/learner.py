"""The levels below `normal`. They collect one group and lay it down, and err by what they overlook."""

from random import Random
from typing import NamedTuple

from engine.ethnos.computer import planner
from engine.ethnos.rules.actions import Action, Discard, Draw, Pass, Place, Take
from engine.ethnos.rules.bands import band_of, groups, kingdom_choices, leaders, marker_for
from engine.ethnos.rules.cards import COLOURS, fits, in_order
from engine.ethnos.rules.legal import can_recruit
from engine.ethnos.rules.state import View

_WORTH_PLAYING = 5  # cards, in a band that places no marker


class Learner(NamedTuple):
    waits_for: tuple[int, int] = (2, 3)  # cards, least and most, in a band that would place a marker
    notices: float = 1  # the chance of seeing each face-up card that fits
    plans: float = 0  # the share of decisions in which it weighs prizes, abilities and Dragons

    def choose(self, view: View, rng: Random) -> Action:
        board, hand = view.board, view.hand
        if board.step in ("keep", "horde") or _happens(self.plans, rng):
            return planner.choose(view, rng)
        if board.step == "place":
            return Place(max(COLOURS, key=lambda colour: sum(board.setup.tokens[colour])))
        kind, cards = next(iter(groups(hand).items()), ("", ()))
        bands = [
            band_of(cards, leader, to)
            for leader in leaders(cards)
            for to in kingdom_choices(board.setup, leader)
        ]
        placing = [band for band in bands if marker_for(board, board.seat, band)]
        enough = rng.randint(*self.waits_for) if placing else max(_WORTH_PLAYING, *self.waits_for)
        if board.step == "turn" and can_recruit(board, hand) and len(cards) < enough:
            seen = [c for c in in_order(board.face_up) if fits(c, kind) and _happens(self.notices, rng)]
            return Take(rng.choice(seen)) if seen else Draw()
        if not bands:
            return Pass() if board.step == "centaur" else Discard()
        return rng.choice(placing or bands)


def _happens(chance: float, rng: Random) -> bool:
    return chance == 1 or (chance > 0 and rng.random() < chance)
