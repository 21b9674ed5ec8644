"""A review in words, as Discord markdown."""

from collections.abc import Sequence
from itertools import groupby

from engine.review.continuation import LONGEST, continuation_of
from engine.review.mistakes import Mistake
from engine.review.review import Reading, Review
from engine.review.timeline import thinned
from render.markdown import clipped, counted, listed, pages, plain
from render.players import alt_name, bold, ordinal
from render.review.history import GameHistory

METHOD = (
    "*Each decision is judged on what that player could see then, by the computer, which can be wrong. "
    "Only gaps that held up on a second, separate look are shown.*"
)
RANKS = "①②③"  # as the chart flags them
_LONGEST_MOVE, _LONGEST_CONTINUATION = 200, 220


def percent(chance: float) -> str:
    """A guess is never a certainty."""
    return "under 1%" if 0 < chance < 0.01 else "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def headline(history: GameHistory, review: Review) -> str:
    timeline, result = history.timeline, history.result
    if result is None:
        return f"It was stopped before the end, after {counted(timeline.turns, 'turn')}."
    winners = [seat for seat, place in enumerate(result.places) if place == 1]
    won = listed(bold(history.names, seat) for seat in winners)
    if len(winners) > 1:
        return f"{won} shared the win."
    if "ruling" in result.decided_by:
        return f"{won} won, by an organiser's ruling."
    if timeline.result and timeline.result.places[winners[0]] != 1:
        return f"{won} won, as an absent player places last."
    (winner,), before = winners, review.readings[:-1]
    behind = [at for at, reading in enumerate(before) if reading.chances[winner] < max(reading.chances)]
    if not behind:
        return f"{won} won, and was the favourite throughout."
    if behind[-1] == len(before) - 1:
        return f"{won} won, with a chance of {percent(before[-1].chances[winner])} just before the end."
    return f"{won} won, and was the favourite from {history.when(before[behind[-1] + 1].position)}."


def cost_text(mistake: Mistake, review: Review) -> str:
    return f"about {mistake.cost:.0f} {review.unit}"


def moves_of(history: GameHistory, mistake: Mistake) -> tuple[str, str]:
    """The move that was played and the better one, as plain text."""
    timeline = history.timeline
    view, action = timeline.choice(mistake.position)
    played, better = (
        history.presenter.move_name(view, move, history.names) for move in (action, mistake.better)
    )
    if played == better:  # they differ in something that the words leave out
        played, better = map(timeline.game.format, (action, mistake.better))
    played, better = clipped(played, _LONGEST_MOVE), clipped(better, _LONGEST_MOVE)
    # Or they would be told to do what they did do, a moment later.
    rest = timeline.moves[mistake.position + 1 : timeline.turns_on(mistake.position, 1)]
    if any(move.seat == mistake.seat and move.text == timeline.game.format(mistake.better) for move in rest):
        better = f"Go straight on to “{better}”"
    return played, better


def continuation_text(history: GameHistory, mistake: Mistake) -> str:
    """As plain text. Like moves in a row are counted."""
    steps = continuation_of(history.timeline, mistake)
    names = (history.presenter.move_name(view, move, history.names) for view, move in steps)
    runs = ((name, len(list(run))) for name, run in groupby(names))
    told = [name + f" ×{count}" * (count > 1) for name, count in runs]
    kept = next(pages(told, _LONGEST_CONTINUATION), "").splitlines()
    return " → ".join(kept + ["…"] * (len(kept) < len(told) or len(mistake.continuation) == LONGEST))


def mistake_text(history: GameHistory, review: Review, mistake: Mistake, reasons: Sequence[str] = ()) -> str:
    played, better = moves_of(history, mistake)
    by = f"Chosen by {plain(who)}" if (who := history.stand_ins.get(mistake.position)) else "Chose"
    lines = [f"{by}: {plain(played)}", f"Better: {plain(better)}", *reasons]
    if mistake.continuation:
        lines.append(f"Then: {plain(continuation_text(history, mistake))}")
    return "\n> ".join([f"**{history.when(mistake.position)}** cost {cost_text(mistake, review)}", *lines])


def of_seat(review: Review, seat: int) -> list[Mistake]:
    return [mistake for mistake in review.mistakes if mistake.seat == seat]


def score_text(history: GameHistory, seat: int) -> str:
    ledger = history.ledger
    parts = ", ".join(f"{label} {figures[seat]}" for label, figures in ledger.sources if figures[seat])
    return f"{ledger.total.label} {ledger.total.figures[seat]}" + f" ({parts})" * bool(parts)


def _course(history: GameHistory, readings: Sequence[Reading], seat: int) -> str:
    """The seat's lane of the chart."""
    marks = [f"{percent(r.chances[seat])} at turn {history.timeline.turn(r.position)}" for r in readings]
    if history.timeline.result:  # the last reading is the result itself
        readings, marks = readings[:-1], marks[:-1]
    if not readings:
        return "not measured"
    peak = max(range(len(readings)), key=lambda at: readings[at].chances[seat])
    return f"{', '.join(thinned(marks, 5))}; at best {marks[peak]}"


def seat_text(history: GameHistory, review: Review, seat: int, with_picture: bool) -> str:
    """One seat's part of the review. With no picture beside it, it says all that the picture would."""
    result, judged = history.result, review.judged[seat]
    place = f"{ordinal(result.places[seat])}: " if result else ""
    resigned = " (resigned)" if result and result.decided_by[seat] == "resigned" else ""
    lines = [f"### {place}{bold(history.names, seat)}{resigned}"]
    if with_picture:
        lines.append(score_text(history, seat))
    else:
        extras = (f"{label} {figures[seat]}." for label, figures in history.ledger.extras)
        lines.append(" ".join([f"{score_text(history, seat)}.", *extras]))
        lines.append(f"Winning chances: {_course(history, review.readings, seat)}.")
    found = of_seat(review, seat)
    lines += (f"\n{rank} {mistake_text(history, review, m)}" for rank, m in zip(RANKS, found, strict=False))
    if seat in history.computers:
        lines.append("The computer’s moves are not judged.")
    elif not judged:
        lines.append("No decisions of their own to judge.")
    elif judged < review.made[seat]:
        outcome = "" if found else " Nothing stands out."
        lines.append(f"{judged} of their {review.made[seat]} decisions were looked at.{outcome}")
    elif not found:
        lines.append(f"Nothing stands out in {counted(judged, 'decision')}.")
    return "\n".join(lines)


def picture_alt(history: GameHistory, review: Review) -> str:
    readings = review.readings[:-1] if history.timeline.result else review.readings

    def about(seat: int) -> str:
        chances = [reading.chances[seat] for reading in readings or review.readings]
        course = ", ".join(map(percent, thinned(chances, 4)))
        return f"{alt_name(history.names, seat)}: {course}; {score_text(history, seat)}."

    seats = " ".join(map(about, history.seats))
    return clipped(f"Winning chances through the game, and scores. {seats}", 1024)
