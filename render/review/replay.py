"""One position of a replay, in words and as a board."""

from typing import NamedTuple

from engine.language import Language
from engine.review.review import Review
from render.markdown import clipped, pages, plain
from render.players import bold
from render.presenter import Picture, Shape
from render.review.history import GameHistory, StandIn
from render.review.verdicts import mistake_text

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
    head = f"### {_title(history, position)}\n-# {presenter.status(view)}"
    mistake = next((m for m in review.mistakes if m.position == position), None) if review else None
    foot = _next_up(history, position)
    if mistake:
        foot += f"\n\n🔍 {mistake_text(history, mistake)}"
    told = _latest(_lines(history, start, position), _LIMIT - len(head) - len(foot), history.lang)
    text = clipped("\n".join(filter(None, [head, told, foot])), _LIMIT)
    if text_mode:
        return Scene(text, None, presenter.table_text(view, history.names))
    return Scene(text, presenter.board(view, history.names, timeline.events(start, position), shape), "")


def _title(history: GameHistory, position: int) -> str:
    timeline, game = history.timeline, history.timeline.game.title
    if position == timeline.end:
        return history.lang.say("{game} replay: The end", game=game)
    turn = timeline.turn(position)
    return history.lang.say(
        "{game} replay: Turn {turn} of {turns}", game=game, turn=turn, turns=timeline.turns
    )


def _lines(history: GameHistory, start: int, stop: int) -> list[str]:
    view, lines = history.timeline.view(stop), []
    for position in range(start, stop):
        told = history.presenter.lines(history.timeline.moves[position].events, view, history.names)
        if told and (who := history.stand_ins.get(position)):
            told = [f"{told[0]} *({_by(who, history.lang)})*", *told[1:]]
        lines += told
    return lines


def _by(who: StandIn, lang: Language) -> str:
    # Translators: a note after a move in the log, on who chose it.
    if who.mover == "computer":
        return lang.say("by the computer")
    if who.mover == "player":
        return lang.say("by {player}", player=plain(who.former))
    if who.former:
        return lang.say("by the standing orders of {player}", player=plain(who.former))
    return lang.say("by standing orders")


def _latest(lines: list[str], room: int, lang: Language) -> str:
    """As many of the last lines as fit."""
    if room < 100:
        return ""
    kept = next(pages(reversed(lines), room - 70), "").splitlines()[::-1]
    left_out = len(lines) - len(kept)
    note = lang.plural("{count} earlier line left out", "{count} earlier lines left out", left_out)
    return "\n".join([f"-# {note}", *kept] if left_out > 0 else kept)


def _next_up(history: GameHistory, position: int) -> str:
    timeline, names = history.timeline, history.names
    if position < timeline.end:
        seat = timeline.moves[position].seat
        view = timeline.view(position, seat)
        hand = clipped(plain(history.commentator.hand(view)), 400)
        held = history.lang.say("**Hand:** {cards}", cards=hand)
        return f"▶️ {bold(names, seat)}: {history.presenter.prompt(view)}.\n{held}"
    if timeline.result is None:
        return history.lang.say("The game was stopped here, before its end.")
    return history.presenter.standings(timeline.view(position), names, history.result).text
