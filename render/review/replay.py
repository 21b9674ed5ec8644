"""One position of a replay, in words and as a board."""

from typing import NamedTuple

from engine.review.review import Review
from render.markdown import clipped, counted, pages, plain
from render.players import bold
from render.presenter import Picture, Shape
from render.review.history import GameHistory
from render.review.wording import mistake_text

_LIMIT = 1950


class Scene(NamedTuple):
    text: str
    picture: Picture | None
    table_text: str  # in place of the picture


def scene(
    history: GameHistory, review: Review | None, position: int, text_mode: bool, shape: Shape = "tall"
) -> Scene:
    """What has happened since the turn before, and the choice that comes next."""
    timeline, presenter = history.timeline, history.presenter
    view, start = timeline.view(position), timeline.turns_on(position, -1)
    where = f"Turn {timeline.turn(position)} of {timeline.turns}" if position < timeline.end else "The end"
    head = f"### {timeline.game.title} replay: {where}\n-# {presenter.status(view)}"
    mistake = next((m for m in review.mistakes if m.position == position), None) if review else None
    foot = _next_up(history, position)
    if review and mistake:
        why = presenter.move_reason(timeline.view(position, mistake.seat), mistake.better, history.names)
        reasons = [f"-# {line}" for line in next(pages(why.splitlines(), 400), "").splitlines()]
        foot += f"\n\n🔍 {mistake_text(history, review, mistake, reasons)}"
    told = _latest(_lines(history, start, position), _LIMIT - len(head) - len(foot))
    text = clipped("\n".join(filter(None, [head, told, foot])), _LIMIT)
    if text_mode:
        return Scene(text, None, presenter.table_text(view, history.names))
    return Scene(text, presenter.board(view, history.names, timeline.events(start, position), shape), "")


def _lines(history: GameHistory, start: int, stop: int) -> list[str]:
    view, lines = history.timeline.view(stop), []
    for position in range(start, stop):
        told = history.presenter.lines(history.timeline.moves[position].events, view, history.names)
        if told and (who := history.stand_ins.get(position)):
            told = [f"{told[0]} *(by {plain(who)})*", *told[1:]]
        lines += told
    return lines


def _latest(lines: list[str], room: int) -> str:
    """As many of the last lines as fit."""
    if room < 100:
        return ""
    kept = next(pages(reversed(lines), room - 50), "").splitlines()[::-1]
    left_out = len(lines) - len(kept)
    return "\n".join([f"-# {counted(left_out, 'earlier line')} left out"] * (left_out > 0) + kept)


def _next_up(history: GameHistory, position: int) -> str:
    timeline, names = history.timeline, history.names
    if position < timeline.end:
        seat = timeline.moves[position].seat
        view = timeline.view(position, seat)
        hand = clipped(plain(history.commentator.hand(view)), 400)
        return f"▶️ {bold(names, seat)}: {history.presenter.prompt(view)}.\n**Hand:** {hand}"
    if timeline.result is None:
        return "The game was stopped here, before its end."
    return history.presenter.standings(timeline.view(position), names, history.result).text
