"""The `hard` computer player: the judge names a few moves, and each is tried in many guessed deals."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random

from engine.ethnos.computer import planner
from engine.ethnos.computer.judge import trained
from engine.ethnos.computer.worth import lead_over_rivals
from engine.ethnos.rules.actions import Action, Draw, Hold, Pillage
from engine.ethnos.rules.deal import bottom_size
from engine.ethnos.rules.state import State, View, view_of
from engine.ethnos.rules.turn import apply
from engine.ethnos.sampling import sample

SHORTLIST = 4
BUDGET = 80  # simulations for one decision, at most
BATCH = 4  # guesses between looks at the race
# In Glory, from the spread of close pairs of moves in self-play.
DOUBT = 0.7  # how far the judge's first impression of a gap is from the mean of many simulations
LUCK = 1.3  # how far one simulation is from that mean
_TRUST = (LUCK * LUCK) / (DOUBT * DOUBT)  # so the first impression counts as this many simulations
_BEATEN = 1.6  # standard errors behind the best, at which a move is dropped


def choose(view: View, rng: Random) -> Action:
    """A race: moves drop out as they fall behind, so an obvious decision costs nothing."""
    totals = {action: _TRUST * worth for action, worth in shortlist(view).items()}
    guesses, spent = _TRUST, 0
    while True:
        least = max(totals.values()) - _BEATEN * LUCK * sqrt(guesses)
        totals = {action: total for action, total in totals.items() if total >= least}
        spent += BATCH * len(totals)
        if len(totals) == 1 or spent > BUDGET:
            return max(totals, key=totals.__getitem__)
        for action, outcomes in zip(totals, weigh(view, list(totals), rng, BATCH), strict=True):
            totals[action] += fsum(outcomes)
        guesses += BATCH


def shortlist(view: View) -> dict[Action, float]:
    """The judge's favourite moves and their worth. It knows nothing of the pause between two Ages."""
    if view.board.step == "horde":
        return dict.fromkeys([planner.choose(view, Random(0)), Hold(), Pillage()], 0.0)
    return dict(list(trained().moves(view).items())[:SHORTLIST])


def weigh(view: View, actions: Sequence[Action], rng: Random, samples: int) -> list[list[float]]:
    outcomes: list[list[float]] = [[] for _ in actions]
    for _ in range(samples):
        guess, luck = sample(view, rng), rng.getrandbits(64)
        for action, own in zip(actions, outcomes, strict=True):
            own.append(_play_on(guess.copy(), action, Random(luck)))
    return outcomes


def _play_on(state: State, action: Action, rng: Random) -> float:
    """The seat's lead as the judge sees it when its next turn comes."""
    board, seat = state.board, state.board.seat
    if isinstance(action, Draw):
        _draw_from_below(state)
    apply(state, seat, action)
    while board.step != "over":
        view = view_of(state, board.seat)
        if board.seat != seat or board.step == "horde":
            action = planner.choose(view, rng)
        else:
            action, lead = next(iter(trained().moves(view).items()))
            if board.step == "turn":
                return lead
        apply(state, board.seat, action)
    return lead_over_rivals(board.glory, seat)


def _draw_from_below(state: State) -> None:
    """Leave the rivals the cards that they draw after any other move, so that less luck parts the two."""
    deck, setup = state.deck, state.board.setup
    depth = min(setup.seats, len(deck))
    if not len(deck) - depth < bottom_size(setup) < len(deck):  # or a Dragon could come too early
        deck.append(deck.pop(-depth))
