"""A whole game as a GIF, the one animated format that every Discord client plays. It is made in pieces."""

from collections.abc import Sequence
from io import BytesIO

from msgspec import Struct
from PIL import Image

from engine.players import Name
from engine.review.timeline import Timeline, Transcript, thinned, timeline_of
from render.drawing import gif
from render.drawing.colours import CREAM, GOLD, LIT, NIGHT
from render.drawing.pen import Pen
from render.markdown import counted, listed
from render.players import alt_name, ordinal
from render.presenter import Picture
from render.review.history import GameHistory

MOST_BYTES = 8_000_000  # Discord takes 10 MiB
MOST_FRAMES = 150
PIECE = 20  # frames

_FEWEST_TURNS = 60  # a shorter game is shown by the move
_SHRINK, _STRIP = 2, 40
_STEP, _PAUSE, _CLOSE = 450, 1500, 4000  # milliseconds
_LARGEST_FRAME = 750_000  # LZW's worst, at a byte and a half a pixel
_HEAD_START = 8  # frames' worth of room for the first, which is stored whole


class AnimationDraft(Struct, frozen=True):
    """The frames so far."""

    gif_bytes: bytes = b""
    next: int = 0  # of the scenes
    shown: tuple[int, int] = (0, 0)  # the last frame's moves
    progress: float = 0


def _scenes(timeline: Timeline) -> list[int]:
    positions = timeline.stops if timeline.turns >= _FEWEST_TURNS else range(timeline.end + 1)
    return thinned(positions, MOST_FRAMES)


def add_frames(
    transcript: Transcript, names: Sequence[Name], animated: AnimationDraft, most_bytes: int = MOST_BYTES
) -> AnimationDraft:
    """Add a piece. The GIF is whole once its progress is 1."""
    history = GameHistory(timeline_of(transcript), names)
    scenes, gif_bytes, shown = _scenes(history.timeline), bytearray(animated.gif_bytes), animated.shown
    opening = _board(history, 0, 0)
    palette, size = gif.palette_of(opening), opening.size
    picture = _frame(history, *shown, size)
    last = gif.reduced(picture, palette)
    if not gif_bytes:
        gif_bytes += gif.header(last.size, palette) + gif.frame(last, None, _PAUSE)
    stop = min(len(scenes), max(1, animated.next) + PIECE)
    for at in range(max(1, animated.next), stop):
        final = at == len(scenes) - 1
        # A busy game loses frames, evenly, rather than outgrow the limit. Room is kept for the last three.
        share = (at + _HEAD_START) / (len(scenes) + _HEAD_START)
        if not final and len(gif_bytes) > (most_bytes - 3 * _LARGEST_FRAME) * share:
            continue
        shown = shown[1], scenes[at]
        picture = _frame(history, *shown, size)
        before, last = last, gif.reduced(picture, palette)
        gif_bytes += gif.frame(last, before, _CLOSE if final else _STEP)
    if stop == len(scenes):
        if history.timeline.result:
            gif_bytes += gif.frame(gif.reduced(_with_standings(history, picture), palette), last, _CLOSE)
        gif_bytes += gif.END
    return AnimationDraft(bytes(gif_bytes), stop, shown, stop / len(scenes))


def _board(history: GameHistory, start: int, position: int) -> Image.Image:
    timeline = history.timeline
    board = history.presenter.board(timeline.view(position), history.names, timeline.events(start, position))
    return Image.open(BytesIO(board.png))


def _frame(history: GameHistory, start: int, position: int, size: tuple[int, int]) -> Image.Image:
    """The board, over a bar that shows how far the game has gone."""
    board, timeline = _board(history, start, position).convert("RGB"), history.timeline
    width, height = size[0] // _SHRINK, size[1] // _SHRINK
    frame = Image.new("RGB", (width, height + _STRIP), NIGHT)
    frame.paste(board.reduce(_SHRINK))
    pen = Pen(width, _STRIP, NIGHT, scale=2)
    pen.text(f"Turn {timeline.turn(position)} of {timeline.turns}", (10, 20), 19, CREAM, 0, fit=160)
    left, right = 180, width - 12
    pen.box((left, 14, right, 26), LIT, 6)
    pen.box((left, 14, left + 12 + (right - left - 12) * position / max(1, timeline.end), 26), GOLD, 6)
    frame.paste(pen.finish(), (0, height))
    return frame


def _with_standings(history: GameHistory, frame: Image.Image) -> Image.Image:
    standings = history.presenter.standings(history.timeline.view(history.timeline.end), history.names)
    sheet = Image.open(BytesIO(standings.picture.png)).convert("RGB")
    sheet.thumbnail(frame.size, Image.Resampling.BOX)
    closing = Image.new("RGB", frame.size, NIGHT)
    closing.paste(sheet, ((frame.width - sheet.width) // 2, (frame.height - sheet.height) // 2))
    return closing


def animation_picture(history: GameHistory, gif_bytes: bytes) -> Picture:
    timeline, result = history.timeline, history.timeline.result
    players = listed(
        alt_name(history.names, seat) + (f" ({ordinal(result.places[seat])})" if result else "")
        for seat in history.seats
    )
    alt = f"An animation of the board through {counted(timeline.turns, 'turn')} of {timeline.game.title}"
    return Picture(gif_bytes, "replay.gif", f"{alt}, played by {players}.")
