"""A review in words, as Discord markdown."""

from collections.abc import Sequence

from engine.language import Language
from engine.messages import msg
from engine.review.mistakes import Mistake
from engine.review.review import Reading, Review
from engine.review.timeline import thinned
from render.markdown import clipped
from render.players import alt_name, bold
from render.review.history import GameHistory
from render.review.verdicts import mistake_text, percent

METHOD = msg(
    "The computer judges each decision on what that player could see then, by playing the next few turns "
    "many times over. It tells what usually happened, and it can be wrong."
)
RANKS = "①②③"  # as the chart flags them


def headline(history: GameHistory, review: Review) -> str:
    timeline, result, lang = history.timeline, history.result, history.lang
    if result is None:
        return lang.plural(
            "It was stopped before the end, after {count} turn.",
            "It was stopped before the end, after {count} turns.",
            timeline.turns,
        )
    winners = [seat for seat, place in enumerate(result.places) if place == 1]
    won = lang.listed(bold(history.names, seat) for seat in winners)
    if len(winners) > 1:
        return lang.say("{players} shared the win.", players=won)
    if "ruling" in result.decided_by:
        return lang.say("{player} won, by an organiser's ruling.", player=won)
    if timeline.result and timeline.result.places[winners[0]] != 1:
        return lang.say("{player} won, as an absent player places last.", player=won)
    (winner,), before = winners, review.readings[:-1]
    behind = [at for at, reading in enumerate(before) if reading.chances[winner] < max(reading.chances)]
    if not behind:
        return lang.say("{player} won, and was the favourite throughout.", player=won)
    if behind[-1] == len(before) - 1:
        chance = percent(before[-1].chances[winner], lang)
        return lang.say(
            "{player} won, with a chance of {chance} just before the end.", player=won, chance=chance
        )
    moment = history.when(before[behind[-1] + 1].position)
    # Translators: {moment} is like "Age II, turn 140" or "Round 7, turn 13".
    return lang.say("{player} won, and was the favourite from {moment}.", player=won, moment=moment)


def of_seat(review: Review, seat: int) -> list[Mistake]:
    return [mistake for mistake in review.mistakes if mistake.seat == seat]


def score_text(history: GameHistory, seat: int) -> str:
    ledger, show = history.ledger, history.lang.show
    parts = ", ".join(f"{show(label)} {figures[seat]}" for label, figures in ledger.sources if figures[seat])
    total = f"{show(ledger.total.label)} {ledger.total.figures[seat]}"
    return f"{total} ({parts})" if parts else total


def _course(history: GameHistory, readings: Sequence[Reading], seat: int) -> str:
    """The seat's lane of the chart."""
    lang, turn = history.lang, history.timeline.turn
    if history.timeline.result:  # the last reading is the result itself
        readings = readings[:-1]
    if not readings:
        return lang.say("Winning chances: not measured.")

    def mark(reading: Reading) -> str:
        chance = percent(reading.chances[seat], lang)
        return lang.say("{chance} at turn {turn}", chance=chance, turn=turn(reading.position))

    course, peak = ", ".join(map(mark, thinned(readings, 5))), max(readings, key=lambda r: r.chances[seat])
    # Translators: each of {course}, and {peak}, is like "45% at turn 12".
    return lang.say("Winning chances: {course}; at best {peak}.", course=course, peak=mark(peak))


def nothing_stands_out(decisions: int, lang: Language) -> str:
    return lang.plural(
        "Nothing stands out in {count} decision.", "Nothing stands out in {count} decisions.", decisions
    )


def seat_text(history: GameHistory, review: Review, seat: int, with_picture: bool) -> str:
    """One seat's part of the review. With no picture beside it, it says all that the picture would."""
    result, judged, lang = history.result, review.judged[seat], history.lang
    player = bold(history.names, seat)
    if result and result.decided_by[seat] == "resigned":
        player = lang.say("{player} (resigned)", player=player)
    lines = [f"### {lang.ordinal(result.places[seat])}: {player}" if result else f"### {player}"]
    if with_picture:
        lines.append(score_text(history, seat))
    else:
        extras = (f"{lang.show(label)} {figures[seat]}." for label, figures in history.ledger.extras)
        lines += [
            " ".join([f"{score_text(history, seat)}.", *extras]),
            _course(history, review.readings, seat),
        ]
    found = of_seat(review, seat)
    lines += (f"\n{rank} {mistake_text(history, m)}" for rank, m in zip(RANKS, found, strict=False))
    if seat in history.computers:
        lines.append(lang.say("The computer’s moves are not judged."))
    elif not judged:
        lines.append(lang.say("No decisions of their own to judge."))
    elif judged < review.made[seat]:
        looked = lang.say(
            "{some} of their {all} decisions were looked at.", some=judged, all=review.made[seat]
        )
        lines.append(looked if found else looked + " " + lang.say("Nothing stands out."))
    elif not found:
        lines.append(nothing_stands_out(judged, lang))
    return "\n".join(lines)


def picture_alt(history: GameHistory, review: Review) -> str:
    readings, lang = review.readings[:-1] if history.timeline.result else review.readings, history.lang

    def about(seat: int) -> str:
        shown = thinned(readings or review.readings, 4)
        course = ", ".join(percent(reading.chances[seat], lang) for reading in shown)
        return f"{alt_name(history.names, seat)}: {course}; {score_text(history, seat)}."

    opening = lang.say("Winning chances through the game, and scores.")
    return clipped(" ".join([opening, *map(about, history.seats)]), 1024)
