"""Estimates, in Glory, of what markers and leaders are worth to one seat.

They use only arithmetic that is exact in IEEE 754, so that a seed gives the same game on any machine.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import sqrt

from engine.ethnos.rules.bands import largest_giant_band, names_kingdom, size_needed, troll_for
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, Card, Colour
from engine.ethnos.rules.deal import allies, bottom_size, dealt_out
from engine.ethnos.rules.scoring import horde_glory, prizes
from engine.ethnos.rules.state import View

# Tuned by self-play; benchmarks/computer_players.py measures the result.
DRAWS_A_TURN = 0.2  # below the true rate, since a plan can be cut short when a Dragon shows
SPREAD = 2.0  # how far a lead in markers drifts in one Age
MARKER = 1.3  # the weight of kingdoms' prizes against other Glory
KEPT_CARD = 1.1
DRAWN_CARD = 1.5
TRACK_SPACE = 0.2  # progress towards the next Merfolk symbol
TROLL_STRENGTH = 0.65  # each point of a published token, for each place that the Age pays
HORDE_GROWTH = 0.55  # for each Age in which the horde may still grow
GIANT_SAFE = 8.5  # the size of a Giant-led band that nobody is expected to beat


class Worth:
    """One seat's estimates, for one decision."""

    def __init__(self, view: View) -> None:
        self.view, self.board, self.seat = view, view.board, view.board.seat
        setup = self.board.setup
        self._bottom = bottom_size(setup)
        dealt = len(allies(setup)) - dealt_out(setup) + setup.numbers.dragons
        self.age_left = view.deck_size / dealt

    @cached_property
    def markers(self) -> dict[Colour, float]:
        return {colour: self._marker(colour) for colour in COLOURS}

    @cached_property
    def best_kingdom(self) -> Colour:
        return max(COLOURS, key=self.markers.__getitem__)

    def age_lasts(self, rounds: float) -> float:
        """The chance that the last Dragon stays in the deck for so many rounds."""
        return self.survives(rounds * self.board.setup.seats * DRAWS_A_TURN)

    def survives(self, draws: float) -> float:
        """The chance that the last Dragon is not among so many cards."""
        setup, deck = self.board.setup, self.view.deck_size
        hiding = min(deck, self._bottom)
        drawn = max(0.0, draws - (deck - hiding))
        all_drawn = 1.0
        for dragon in range(setup.numbers.dragons - self.board.dragons):
            all_drawn *= max(0.0, min(1.0, (drawn - dragon) / (hiding - dragon)))
        return 1 - all_drawn

    def kingdom(self, leader: Card, size: int) -> Colour | None:
        """The best kingdom in which such a band would place a marker."""
        board = self.board
        if TRIBE_OF[leader] == "halfling" or not board.supply[self.seat]:
            return None
        choices = COLOURS if names_kingdom(board.setup, leader) else (COLOUR_OF[leader],)
        reached = (colour for colour in choices if size >= size_needed(board, self.seat, leader, colour))
        return max(reached, key=self.markers.__getitem__, default=None)

    def ability(self, leader: Card, size: int, left: int) -> float:
        """The ability of a band that leaves `left` cards in hand. A Centaur's depends on which they are."""
        board, setup = self.board, self.board.setup
        match TRIBE_OF[leader]:
            case "elf":
                return KEPT_CARD * min(size, left) * self.age_lasts(2)
            case "wizard":
                return DRAWN_CARD * size * self.age_lasts(2 + size / setup.seats)
            case "giant" if size > largest_giant_band(board):
                stays = min(1.0, 1 - self.age_left * (1 - size / GIANT_SAFE))
                prize = setup.size.giant_token[board.age - 1] * (0.3 if board.giant == self.seat else 1)
                return setup.numbers.giant_glory + prize * stays
            case "merfolk":
                return self._swim(size)
            case "orc" if COLOUR_OF[leader] not in board.hordes[self.seat] and board.supply[self.seat]:
                horde = len(board.hordes[self.seat])
                ages = setup.size.ages - board.age if setup.published else 0
                growth = HORDE_GROWTH * (self.age_left + ages)
                return horde_glory(board, horde + 1) - horde_glory(board, horde) + growth
            case "troll" if token := troll_for(board, size):
                return TROLL_STRENGTH * token * board.age if setup.published else setup.numbers.troll_glory
        return 0.0

    def _marker(self, colour: Colour) -> float:
        return MARKER * self._gain(self.board.markers[colour], 1, self.board.setup.tokens[colour], SPREAD)

    def _swim(self, size: int) -> float:
        board, numbers = self.board, self.board.setup.numbers
        before = board.merfolk[self.seat]
        after = min(before + size, numbers.merfolk_end)
        symbols = sum(before < symbol <= after for symbol in numbers.merfolk_symbols)
        markers = min(symbols, board.supply[self.seat]) * self.markers[self.best_kingdom]
        time_left = board.setup.size.ages - board.age + self.age_left
        prize = self._gain(board.merfolk, after - before, board.setup.size.merfolk_prizes, 3 * SPREAD)
        return markers + prize + TRACK_SPACE * (after - before) * min(1.0, time_left)

    def _gain(self, presence: Sequence[int], more: int, tokens: Sequence[int], spread: float) -> float:
        """What `more` markers or spaces add to the prizes of this Age and the later ones."""
        board, own = self.board, presence[self.seat]
        rivals = tuple(sorted(count for seat, count in enumerate(presence) if seat != self.seat))
        gain = 0.0
        for age in range(board.age, board.setup.size.ages + 1):
            paid = tuple(prizes(board, tokens, age))
            drift = spread * sqrt(age - board.age + round(self.age_left, 1) + 0.05)
            gain += expected_prize(own + more, rivals, paid, drift) - expected_prize(own, rivals, paid, drift)
        # What rivals lose counts too, and most in a duel.
        return gain * (1 + 1 / len(rivals))


@lru_cache(maxsize=1 << 14)
def expected_prize(own: int, rivals: tuple[int, ...], paid: tuple[int, ...], drift: float) -> float:
    """The prize to expect, if each rival's lead may yet change by about `drift`."""
    places = [1.0] + [0.0] * (len(paid) - 1)
    for rival in rivals:
        lead = (rival - own) / drift
        ahead = 0.5 + 0.5 * lead / sqrt(1 + lead * lead)
        places = [
            here * (1 - ahead) + above * ahead for here, above in zip(places, [0.0, *places], strict=False)
        ]
    present = 1.0 if own else min(1.0, 0.6 * drift)
    # Not `sum`, whose rounding changed in Python 3.12.
    total = 0.0
    for chance, prize in zip(places, paid, strict=True):
        total += chance * prize
    return present * total


def lead_over_rivals(amounts: Sequence[int], seat: int) -> float:
    """The seat's amount, less the average of the other seats'."""
    return amounts[seat] - (sum(amounts) - amounts[seat]) / (len(amounts) - 1)
