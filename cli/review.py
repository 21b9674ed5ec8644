"""`review`: the bot's review of a game, from its record."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cli.output import Folder, progress, say, say_json
from cli.replay import read_file
from cli.usage import DONE, Commands
from engine.errors import BadRecord
from engine.game import Json
from engine.language import ENGLISH
from engine.players import Name
from engine.review.review import Review, advance
from engine.review.timeline import Transcript, timeline_of
from render.review import verdicts, wording
from render.review.animation import AnimationDraft, add_frames
from render.review.history import GameHistory
from render.review.picture import review_picture


def add_commands(commands: Commands) -> None:
    about = "Review a record: where each score came from, and each player's costliest decisions."
    parser = commands.add_parser("review", help="find a game's costliest decisions", description=about)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--images", type=Path, metavar="DIR", help="save the chart and an animation here")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=review_record)


def review_record(arguments: argparse.Namespace) -> int:
    path = arguments.file
    try:
        transcript = Transcript(read_file(path))
        timeline = timeline_of(transcript)
    except BadRecord as error:
        if arguments.json:
            say_json({"file": str(path), "error": str(error), **({"move": error.move} if error.move else {})})
        raise BadRecord(f"{path}: {error}") from None
    images = Folder(arguments.images) if arguments.images else None
    names = [Name(player[:40], f"Seat {seat}") for seat, player in enumerate(timeline.players, 1)]
    history, draft = GameHistory(timeline, names), None
    with _percentage("Reviewing") as show:
        while draft is None or draft.review is None:
            draft = advance(transcript, draft)
            show(draft.progress)
    if arguments.json:
        say_json({"file": str(path), **_as_json(history, draft.review)})
    else:
        for line in _as_text(history, draft.review):
            say(line)
    if images:
        images.write(f"{path.stem}-review.png", review_picture(history, draft.review).png)
        animated = AnimationDraft()
        with _percentage("Animating") as show:
            while animated.progress < 1:
                animated = add_frames(transcript, names, animated)
                show(animated.progress)
        images.write(f"{path.stem}-replay.gif", animated.gif_bytes)
    return DONE


@contextmanager
def _percentage(label: str) -> Iterator[Callable[[float], None]]:
    with progress(label, 100) as step:
        shown = 0

        def show(share: float) -> None:
            nonlocal shown
            while shown < int(100 * share):
                shown += 1
                step()

        yield show


def _as_text(history: GameHistory, review: Review) -> Iterator[str]:
    for seat in history.seats:
        name = history.names[seat]
        yield f"{name.shown or name.account}: {wording.score_text(history, seat)}"
        found = wording.of_seat(review, seat)
        for mistake in found:
            played, better = verdicts.moves_of(history, mistake)
            when = f"{history.when(mistake.position)} (move {mistake.position + 1})"
            yield f"  {when}: {verdicts.cost_text(mistake, ENGLISH)}"
            yield f"    Chose:  {played}"
            yield f"    Better: {better}"
            if mistake.continuation:
                yield f"    Then:   {verdicts.continuation_text(history, mistake)}"
            yield f"    Why:    {verdicts.reasons_text(history, mistake)}"
        if not found:
            yield f"  {wording.nothing_stands_out(review.judged[seat], ENGLISH)}"


def _as_json(history: GameHistory, review: Review) -> Json:
    timeline = history.timeline
    return {
        "game": timeline.game.name,
        "unit": "points of winning chance",
        "chances": [
            {"moves": reading.position, "seats": [round(chance, 3) for chance in reading.chances]}
            for reading in review.readings
        ],
        "sources": {str(label): figures for label, figures in history.ledger.sources},
        "costly": [
            {
                "seat": mistake.seat,
                "move": mistake.position + 1,
                "played": timeline.moves[mistake.position].text,
                "better": timeline.game.format(mistake.better),
                "then": [timeline.game.format(move) for move in mistake.continuation],
                "cost": round(mistake.cost, 2),
                "margin": round(mistake.margin, 2),
                "before": round(mistake.before[mistake.seat], 3),
                "after": round(mistake.after[mistake.seat], 3),
                "why": verdicts.reasons_text(history, mistake),
            }
            for mistake in review.mistakes
        ],
    }
