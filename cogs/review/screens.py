"""The messages of a review and a replay. Making one draws a picture, so do it in a thread.

A replay's controls hold a position, which is a count of moves, and so need nothing from memory.
"""

from club.review.finished_table import FinishedTable
from cogs.core.widgets import MENU_SIZE, PRIMARY, Row, Screen, button, control_id, menu, option, pager
from engine.language import Language
from engine.review.review import Review
from engine.review.timeline import thinned
from render.markdown import clipped, pages
from render.review import wording
from render.review.animation import animation_picture
from render.review.history import GameHistory
from render.review.picture import review_picture
from render.review.replay import scene
from render.review.verdicts import cost_text

_PAGE = 3600  # characters of an embed
_FAR = 10  # turns


def ways_on(table_id: int, lang: Language, *, but: str = "") -> Row:
    """To the other ways of looking back."""
    offered = {
        "review": button(lang.say("Review"), control_id("game-review", table_id)),
        "replay": button(lang.say("Replay"), control_id("replay", table_id, 0)),
        "animation": button(lang.say("Animation"), control_id("animation", table_id)),
    }
    return [control for name, control in offered.items() if name != but]


def review_screen(finished: FinishedTable, history: GameHistory, review: Review, page: int) -> Screen:
    table_id, lang = finished.table.id, history.lang
    seats = sorted(history.seats, key=lambda seat: seat != finished.seat)  # the reader's own first
    texts = list(pages((wording.seat_text(history, review, s, not finished.text_mode) for s in seats), _PAGE))
    page = min(page, len(texts) - 1)
    foot = f"*{lang.show(wording.METHOD)}*"
    if len(texts) > 1:
        foot += " " + lang.say("Page {page} of {pages}.", page=page + 1, pages=len(texts))
    title = lang.say("{game} review", game=history.timeline.game.title)
    return Screen(
        f"## {title}\n{wording.headline(history, review)}",
        [
            pager(page, len(texts), "game-review", table_id, lang=lang),
            _costly_menu(finished, history, review),
            ways_on(table_id, lang, but="review"),
        ],
        None if finished.text_mode else review_picture(history, review),
        f"{texts[page]}\n\n{foot}",
    )


def _costly_menu(
    finished: FinishedTable, history: GameHistory, review: Review | None, position: int | None = None
) -> Row:
    if review is None:
        return []
    options = [
        option(
            f"{clipped(history.names[seat].shown, 24)} {rank} {history.when(mistake.position)}",
            mistake.position,
            cost_text(mistake, history.lang),
            chosen=mistake.position == position,
        )
        for seat in history.seats
        for rank, mistake in zip(wording.RANKS, wording.of_seat(review, seat), strict=False)
    ]
    prompt = history.lang.say("See a costly decision on the board")
    return menu(prompt, control_id("replay-costly", finished.table.id), options)


def replay_screen(
    finished: FinishedTable, history: GameHistory, review: Review | None, position: int
) -> Screen:
    timeline, table_id, lang = history.timeline, finished.table.id, history.lang
    position = min(position, timeline.end)

    def steps(*targets: tuple[str, str, int]) -> Row:
        """All are always there, so that none moves under a tapping thumb. The key keeps their ids apart."""
        row = [button(label, control_id("replay", table_id, to, key)) for key, label, to in targets]
        for control, (key, _, to) in zip(row, targets, strict=True):
            control.disabled = to == position
            if key == "next":
                control.style = PRIMARY
        return [*row]

    near = steps(
        ("first", lang.say_as("replay", "First"), 0),
        ("back", lang.say_as("page", "Back"), timeline.turns_on(position, -1)),
        ("next", lang.say_as("page", "Next"), timeline.turns_on(position, 1)),
        ("last", lang.say_as("replay", "Last"), timeline.end),
    )
    turns, move = (
        lang.plural("{count} turn", "{count} turns", _FAR),
        lang.plural("{count} move", "{count} moves", 1),
    )
    far = [
        ("far-back", f"−{turns}", timeline.turns_on(position, -_FAR)),
        ("move-back", f"−{move}", max(0, position - 1)),
        ("move-on", f"+{move}", min(position + 1, timeline.end)),
        ("far-on", f"+{turns}", timeline.turns_on(position, _FAR)),
    ]
    # Where most turns are one move, Back and Next do as well.
    by_move = timeline.end > 1.5 * timeline.turns
    landmarks = [option(history.when(place), place) for place in _landmarks(history)]
    rows = [
        near,
        steps(*(far if by_move else far[::3])),
        menu(
            lang.say("Jump to"),
            control_id("replay-jump", table_id),
            landmarks,
        ),
        _costly_menu(finished, history, review, position),
        ways_on(table_id, lang, but="replay"),
    ]
    text, picture, table_text = scene(history, review, position, finished.text_mode, finished.shape)
    return Screen(text, rows, picture, table_text)


def _landmarks(history: GameHistory) -> list[int]:
    """The start of each Age or round, and where those are few, evenly spaced turns too."""
    eras = thinned(list(history.eras), MENU_SIZE)
    between = thinned(history.timeline.stops[:-1], 12) if len(eras) < 6 else []
    return sorted({*eras, *between}) if history.timeline.end else []


def animation_screen(finished: FinishedTable, history: GameHistory, gif_bytes: bytes) -> Screen:
    lang = history.lang
    share = button(
        lang.say("Share in this channel"), control_id("share-animation", finished.table.id), PRIMARY
    )
    return Screen(
        lang.say(
            "The whole game of {game}. It shows the board, and no hands.", game=history.timeline.game.title
        ),
        [[share, *ways_on(finished.table.id, lang, but="animation")]],
        animation_picture(history, gif_bytes),
    )
