"""One costly decision in words: what it cost, the better move, and what that would have won or prevented."""

from itertools import groupby

from engine.coach import LOSS, WIN
from engine.language import Language
from engine.review.continuation import LONGEST, continuation_of
from engine.review.mistakes import Mistake
from engine.review.reasons import Reason
from render.markdown import clipped, copies, pages, plain
from render.review.history import GameHistory, StandIn

_LONGEST_MOVE, _LONGEST_CONTINUATION, _LONGEST_REASONS = 160, 200, 300


def percent(chance: float, lang: Language) -> str:
    """A guess is never a certainty."""
    if 0 < chance < 0.01:
        return lang.say("under {percent}", percent=lang.percent(0.01))
    if 0.99 < chance < 1:
        return lang.say("over {percent}", percent=lang.percent(0.99))
    return lang.percent(chance)


def cost_text(mistake: Mistake, lang: Language) -> str:
    before, after = (
        percent(min(max(chances[mistake.seat], 0.001), 0.999), lang)
        for chances in (mistake.before, mistake.after)
    )
    return lang.say("Winning chance fell from {before} to {after}", before=before, after=after)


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
        better = history.lang.say("Go straight on to “{move}”", move=better)
    return played, better


def continuation_text(history: GameHistory, mistake: Mistake) -> str:
    """As plain text. Like moves in a row are counted."""
    steps = continuation_of(history.timeline, mistake)
    names = (history.presenter.move_name(view, move, history.names) for view, move in steps)
    told = [copies(name, len(list(run))) for name, run in groupby(names)]
    kept = next(pages(told, _LONGEST_CONTINUATION), "").splitlines()
    cut_short = len(kept) < len(told) or len(mistake.continuation) == LONGEST
    return " → ".join([*kept, "…"] if cut_short else kept)


def reasons_text(history: GameHistory, mistake: Mistake) -> str:
    """As plain text."""
    view, told = history.timeline.view(mistake.position, mistake.seat), []
    names = [clipped(name.shown or name.account, 32) for name in history.names]
    for _, (first, *rest) in groupby(mistake.reasons, key=lambda reason: reason.stake.kind):
        if first.stake in (WIN, LOSS):
            told.append(_ending(first, history.lang))
        else:
            told.append(history.commentator.reason([first, *rest], view, names))
    return " ".join(next(pages(told, _LONGEST_REASONS), "").splitlines())


def _ending(reason: Reason, lang: Language) -> str:
    odds = {"before": lang.percent(reason.played), "after": lang.percent(reason.better)}
    # Translators: in a review, "it" is the better move that a player could have made.
    if reason.stake == WIN:
        if reason.better == 1:
            return lang.say("It would have won the game.")
        return lang.say("It would have raised the chance of a quick win from {before} to {after}.", **odds)
    if (reason.played, reason.better) == (1, 0):
        return lang.say("It would have prevented a quick defeat.")
    return lang.say("It would have cut the risk of a quick defeat from {before} to {after}.", **odds)


def _chosen(move: str, who: StandIn | None, lang: Language) -> str:
    if who is None:
        return lang.say("Chose: {move}", move=move)
    if not who.former:
        return lang.say("Chosen by standing orders: {move}", move=move)
    if who.mover == "orders":
        return lang.say(
            "Chosen by the standing orders of {player}: {move}", player=plain(who.former), move=move
        )
    return lang.say("Chosen by {player}: {move}", player=plain(who.former), move=move)


def mistake_text(history: GameHistory, mistake: Mistake) -> str:
    lang, (played, better) = history.lang, map(plain, moves_of(history, mistake))
    lines = [
        f"**{history.when(mistake.position)}** · {cost_text(mistake, lang)}",
        _chosen(played, history.stand_ins.get(mistake.position), lang),
        lang.say("Better: {move}", move=better),
    ]
    if mistake.continuation:
        lines.append(lang.say("Then: {moves}", moves=plain(continuation_text(history, mistake))))
    return "\n> ".join([*lines, plain(reasons_text(history, mistake))])
