"""A whole game as a GIF, the one animated format that every Discord client plays. It is made in pieces."""

from collections.abc import Sequence
from io import BytesIO

from msgspec import Struct
from PIL import Image, ImageOps

from engine.game import Result
from engine.language import ENGLISH, Language
from engine.players import Name
from engine.review.timeline import Timeline, Transcript, thinned, timeline_of
from render.drawing import gif
from render.drawing.colours import GOLD, LIT, NIGHT
from render.drawing.sizes import MOST_HEIGHT, WIDTH
from render.players import alt_name
from render.presenter import Picture
from render.review.history import GameHistory

MOST_BYTES = 8_000_000  # Discord takes 10 MiB
MOST_FRAMES = 150
PIECE = 20  # frames

_FEWEST_TURNS = 60  # a shorter game is shown by the move
_SIZE = (WIDTH * 2 // 3, MOST_HEIGHT * 2 // 3)
_BAR = 3  # any higher would cover the board, and a strip of its own would shrink it
_STEP, _PAUSE, _CLOSE = 450, 1500, 4000  # milliseconds
_LARGEST_FRAME = 600_000  # LZW's worst, at a byte and a half a pixel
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
    transcript: Transcript,
    names: Sequence[Name],
    animated: AnimationDraft,
    counted: Result | None = None,
    lang: Language = ENGLISH,
    most_bytes: int = MOST_BYTES,
) -> AnimationDraft:
    """Add a piece. The GIF is whole once its progress is 1."""
    history = GameHistory(timeline_of(transcript), names, counted=counted, lang=lang)
    scenes, gif_bytes, shown = _scenes(history.timeline), bytearray(animated.gif_bytes), animated.shown
    palette = gif.palette_of(_board(history, 0, 0))
    picture = _frame(history, *shown)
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
        picture = _frame(history, *shown)
        before, last = last, gif.reduced(picture, palette)
        gif_bytes += gif.frame(last, before, _CLOSE if final else _STEP)
    if stop == len(scenes):
        if history.timeline.result:
            gif_bytes += gif.frame(gif.reduced(_standings(history), palette), last, _CLOSE)
        gif_bytes += gif.END
    return AnimationDraft(bytes(gif_bytes), stop, shown, stop / len(scenes))


def _board(history: GameHistory, start: int, position: int) -> Image.Image:
    timeline = history.timeline
    board = history.presenter.board(timeline.view(position), history.names, timeline.events(start, position))
    return Image.open(BytesIO(board.png))


def _frame(history: GameHistory, start: int, position: int) -> Image.Image:
    """The board, under a bar that shows how far the game has gone."""
    frame = _framed(_board(history, start, position), 0)
    frame.paste(LIT, (0, 0, frame.width, _BAR))
    frame.paste(GOLD, (0, 0, frame.width * position // max(1, history.timeline.end), _BAR))
    return frame


def _standings(history: GameHistory) -> Image.Image:
    standings = history.presenter.standings(
        history.timeline.view(history.timeline.end), history.names, history.result
    )
    return _framed(Image.open(BytesIO(standings.picture.png)), 0.5)


def _framed(picture: Image.Image, down: float) -> Image.Image:
    return ImageOps.pad(picture.convert("RGB"), _SIZE, Image.Resampling.BOX, NIGHT, (0.5, down))


def animation_picture(history: GameHistory, gif_bytes: bytes) -> Picture:
    timeline, result, lang = history.timeline, history.result, history.lang
    players = lang.listed(
        alt_name(history.names, seat) + (f" ({lang.ordinal(result.places[seat])})" if result else "")
        for seat in history.seats
    )
    alt = lang.plural(
        "An animation of the board through {count} turn of {game}, played by {players}.",
        "An animation of the board through {count} turns of {game}, played by {players}.",
        timeline.turns,
        game=timeline.game.title,
        players=players,
    )
    return Picture(gif_bytes, "replay.gif", alt)
