"""Playing one game of the gauntlet, and keeping its outcome so that a run can be resumed."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.ethos_gauntlet.plans import PLANS
from benchmarks.journal import Journal
from engine.chance import derived_seed, generator
from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import Deck
from engine.ethos.decks.decklist import read_deck
from engine.ethos.game import Ethos

GAME = Ethos()
DECKS = Path(__file__).with_name("decks")


class Seat(NamedTuple):
    player: str  # a computer level, or a plan
    deck: Deck


class Outcome(NamedTuple):
    wins: list[float]  # by seat; a shared first place is shared out
    first: int
    rounds: int
    ending: str


@cache
def deck_named(name: str) -> Deck:
    """A starter, or a file in decks/."""
    starter = built_in().starters.get(name)
    return starter or read_deck((DECKS / f"{name}.txt").read_text("utf-8"), built_in(), name).deck


def play(seats: Sequence[Seat], mode: str, seed: int, number: int) -> Outcome:
    """The deal depends on `seed` and `number` alone, so that two decks or plans can meet the same luck."""
    secret = derived_seed(str(seed).encode(), "gauntlet", number)
    state = GAME.start({"mode": mode, "seats": [seat.deck for seat in seats]}, len(seats), secret)
    board, rng = state.board, generator(secret, "players")
    while not board.ending:
        player, view = seats[board.seat].player, GAME.view(state, board.seat)
        move = PLANS[player].choose(view, rng) if player in PLANS else GAME.choose(view, player, rng)
        GAME.apply(state, board.seat, move)
    result = GAME.result(state)
    assert result is not None
    wins = [(place == 1) / result.places.count(1) for place in result.places]
    return Outcome(wins, board.setup.first, board.round, board.ending)


class Run(NamedTuple):
    """Games on one seed. The journal knows nothing of the code or cards: delete it after any change."""

    seed: int
    journal: Journal

    def play(self, seats: Sequence[Seat], mode: str, number: int) -> Outcome:
        key = " / ".join(
            [*(f"{seat.player}, {seat.deck.name}" for seat in seats), mode, f"{self.seed}.{number}"]
        )
        return Outcome(*self.journal.result(key, lambda: play(seats, mode, self.seed, number)))
