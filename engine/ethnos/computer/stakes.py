"""What a move led to by the end of its seat's next turn, for a review's reasons. Worth is in Glory."""

from collections import defaultdict
from collections.abc import Iterator

from engine.coach import Stake
from engine.ethnos.computer.judge import trained
from engine.ethnos.computer.lines import Trial
from engine.ethnos.computer.outlook import Outlook
from engine.ethnos.rules import events as saw
from engine.ethnos.rules.actions import Action, Band, Take
from engine.ethnos.rules.bands import groups
from engine.ethnos.rules.cards import Card
from engine.ethnos.rules.state import View, view_of
from engine.ethnos.rules.turn import apply
from engine.game import Event

_RIVAL = -0.7  # a rival's gain, against the seat's own


def stakes(view: View, action: Action, trial: Trial) -> dict[Stake, float]:
    seat, state, events = trial.seat, trial.state.copy(), list(trial.events)
    board, turn = state.board, state.board.turn
    ended = any(isinstance(event, saw.DragonShown) and event.ends_age for event in events)
    while board.turn == turn and board.step != "over":
        events += apply(state, seat, next(iter(trained().moves(view_of(state, seat)))))
    # A marker is always worth a mention, and more where it changes who takes the prizes.
    markers = {colour: 2 + 4 * gain for colour, gain in Outlook(view).gains.items()}
    found: dict[Stake, float] = defaultdict(float)
    for event in events:
        for owner, kind, worth, amount, subject in _gains(event, markers):
            if owner == seat:
                found[Stake(kind, worth, subject)] += amount
            elif kind in ("bands", "marker"):
                found[Stake(f"rival {kind}", _RIVAL * worth, subject, owner)] += amount
    if view.board.step != "horde":
        found[Stake("age ends" if ended else "age lasts", 6, least=0.2)] = 1
    if view.board.step == "turn" and isinstance(action, Band):
        found[Stake("band now", 1.1)] = 1
    if isinstance(action, Take) and _largest((*view.hand, action.card)) > max(1, _largest(view.hand)):
        found[Stake("match now", 1.1)] = 1
    collected = _largest(state.hands[seat])
    found[Stake("collected", 1.5)] = collected if collected > 2 else 0
    return found


def _largest(hand: tuple[Card, ...]) -> int:
    return max(map(len, groups(hand).values()), default=0)


def _gains(event: Event, markers: dict[str, float]) -> Iterator[tuple[int, str, float, int, str]]:
    """Whose each is, its kind, the worth of one, how many, and its kingdom."""
    match event:
        case saw.Banded(seat, _, glory, kingdom):
            yield seat, "bands", 1, glory, ""
            if kingdom:
                yield seat, "marker", markers[kingdom], 1, kingdom
        case saw.Placed(seat, kingdom):
            yield seat, "marker", markers[kingdom], 1, kingdom
        case saw.Discarded(seat, cards):
            yield seat, "given away", -0.6, len(cards), ""
        case saw.Drew(seat, count) if count > 1:
            yield seat, "wizard", 1.5, count, ""
        case saw.Kept(seat, count):
            yield seat, "elf", 1.2, count, ""
        case saw.GiantTaken(seat):
            yield seat, "giant", 4, 1, ""
        case saw.TrollTaken(seat):
            yield seat, "troll", 2.5, 1, ""
        case saw.HordeGrew(seat):
            yield seat, "horde", 2.5, 1, ""
        case saw.Pillaged(seat, glory):
            yield seat, "pillaged", 1, glory, ""
        case saw.Held(seat):
            yield seat, "held", 2, 1, ""
        case saw.Swam(seat):
            yield seat, "swam", 2, 1, ""
