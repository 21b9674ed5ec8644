"""How a turn that was ended too soon could have gone on. The better move alone may not show the gain."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from engine.chance import generator
from engine.coach import AnyCoach
from engine.game import AnyGame
from engine.review.mistakes import Mistake
from engine.review.timeline import Timeline

LONGEST = 8  # moves
_GUESSES = 8  # at the hidden cards. While all give the player the same view, nothing hidden has come into it


def with_continuation(timeline: Timeline, coach: AnyCoach, mistake: Mistake) -> Mistake:
    """The coach's own moves, up to the first that would rest on a card that the player had not seen."""
    game, seat = timeline.game, mistake.seat
    view, played = timeline.choice(mistake.position)
    if not _ends_turn(game, _guess(game, view, 0), played):
        return mistake
    guesses = [_guess(game, view, number) for number in range(_GUESSES)]
    opening, move, continuation = game.decision(guesses[0]), mistake.better, list[Any]()
    assert opening is not None
    while len(continuation) < LONGEST:
        for guess in guesses:
            game.apply(guess, seat, move)
        decision, seen = game.decision(guesses[0]), game.view(guesses[0], seat)
        if decision is None or (decision.seat, decision.turn) != (seat, opening.turn):
            break
        if any(game.view(guess, seat) != seen for guess in guesses):
            break
        if (move := coach.shortlist(seen, generator(b"review", "sequel"))[0]) == played:
            break
        continuation.append(move)
    return replace(mistake, continuation=tuple(continuation))


def continuation_of(timeline: Timeline, mistake: Mistake) -> Iterator[tuple[Any, Any]]:
    """Each move, with the view in which it would be made."""
    game, seat = timeline.game, mistake.seat
    state = _guess(game, timeline.view(mistake.position, seat), 0)
    for before, move in zip((mistake.better, *mistake.continuation), mistake.continuation, strict=False):
        game.apply(state, seat, before)
        yield game.view(state, seat), move


def _guess(game: AnyGame, view: Any, number: int) -> Any:
    return game.sample(view, generator(b"review", "guess", number))


def _ends_turn(game: AnyGame, state: Any, move: Any) -> bool:
    """Leaving at most a question of another kind, such as what to discard."""
    before = game.decision(state)
    assert before is not None
    game.apply(state, before.seat, move)
    after = game.decision(state)
    return after is None or after.turn != before.turn or (after.seat == before.seat and after != before)
