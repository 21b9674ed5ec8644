"""`hard`: it plays moves out on guesses at the hidden cards, and makes the one that turns out best."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from engine.ethos.computer import normal
from engine.ethos.computer.candidates import alternatives
from engine.ethos.computer.lookahead import Ending, Lookahead
from engine.ethos.computer.worth import total
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import HAND_SIZE, State, View
from engine.ethos.sampling import sample

SAMPLES = 1  # every move meets the same guess, so even one compares them fairly
_TRIED, _KEPT = 7, 3  # moves played to the end of the turn, and how many of those go on to be weighed
_WORK = 5000  # for trying moves, as `Lookahead` counts it. Weighing those kept takes about as much again
_OUTCLASSED = 0.03  # a move that ends the turn with this much less chance than the best is not kept
_CLOSE = 2.0  # in points: a move within this of the best needs no second look
# How far the position counts after this turn, and after each that follows. A blend evens out the
# network's errors, and the last turn lets a duellist spend what it saved.
_HORIZON = (0.15, 0.3, 0.55)
_OPENING = (0.0,) * 4 + _HORIZON  # a starting hand or temple shows its worth only after a few turns


def choose(view: View, rng: Random) -> do.Action:
    moves = shortlist(view, rng)
    if len(moves) == 1:
        return moves[0]
    totals = [total(outcomes) for outcomes in weigh(view, moves, rng, SAMPLES)]
    return moves[totals.index(max(totals))]


def shortlist(view: View, rng: Random) -> list[do.Action]:
    """The moves that leave it best placed when this turn ends. Of those that end alike, the first stays."""
    seat, usual = view.board.seat, normal.choose(view)
    others = list(islice(alternatives(view, usual), _TRIED - 1))
    if not others:
        return [usual]
    guess, seen = sample(view, rng), Lookahead(seat)
    found: dict[float, do.Action] = {}
    for tried, move in enumerate((usual, *others), 1):
        found.setdefault(seen.after(guess, move).chances[seat], move)
        if seen.work >= _WORK and tried > 1:
            break
    best = max(found)
    # The usual move stays in however it looks so far, since what it saves for shows only later.
    ranked = sorted(found, key=lambda chance: (chance != best, found[chance] is not usual, -chance))
    kept = [found[chance] for chance in ranked if found[chance] is usual or best - chance < _OUTCLASSED]
    affordable = _WORK * tried // (seen.work * len(_HORIZON))
    return kept[: max(1, min(_KEPT, affordable))]


def weigh(view: View, actions: Sequence[do.Action], rng: Random, samples: int) -> list[list[float]]:
    """The seat's chance of winning, in per cent, once this turn and the next two have been played out."""
    guesses = [sample(view, rng) for _ in range(samples)]
    if not actions or not guesses:
        return [[] for _ in actions]
    rows = [_outcomes(guesses, action) for action in actions]
    best = max(range(len(rows)), key=lambda number: total(rows[number]))
    for number, action in enumerate(actions):
        # A move is no mistake if the better one can still follow it, though `normal` would not think of that.
        if view.board.step == "turn" and total(rows[best]) - total(rows[number]) > _CLOSE * samples:
            rows[number] = max(rows[number], _outcomes(guesses, action, actions[best]), key=total)
    return rows


def _outcomes(guesses: list[State], action: do.Action, wish: do.Action | None = None) -> list[float]:
    first, seat = guesses[0], guesses[0].board.seat
    weights = _OPENING if first.board.step in ("temple", "mulligan") else _HORIZON
    known, outcomes = Lookahead(seat).after(first, action, wish), []
    for guess in guesses:
        ending = known
        if guess is not first:
            ending = _carried_over(known, first, guess) or Lookahead(seat).after(guess, action, wish)
        outcome = weights[0] * ending.chances[seat]
        for weight in weights[1:]:
            if not ending.state.board.ending:
                ending = Lookahead(None).after(ending.state)
            outcome += weight * ending.chances[seat]
        outcomes.append(100 * outcome)
    return outcomes


def _carried_over(ending: Ending, played: State, guess: State) -> Ending | None:
    """How the turn would have ended on another guess, if no hidden card came into it before the last draw."""
    seat, state = played.board.seat, ending.state.copy()
    rivals = [each for each in range(state.board.setup.seats) if each != seat]
    if (
        played.board.step != "turn"
        or state.board.ending
        or not 0 < len(state.indexes[seat]) == len(played.indexes[seat]) - 1
        or len(state.hands[seat]) >= HAND_SIZE  # it may have discarded
        or any(state.hands[rival] != played.hands[rival] for rival in rivals)
        or played.architecture != guess.architecture
    ):
        return None
    for rival in rivals:
        state.hands[rival], state.indexes[rival] = guess.hands[rival], guess.indexes[rival]
    state.hands[seat] = (*state.hands[seat][:-1], guess.indexes[seat][0])
    state.indexes[seat] = guess.indexes[seat][1:]
    return Ending(state, ending.chances)
