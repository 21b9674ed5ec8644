"""A review and a replay in words and pictures."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from engine.games import GAMES
from engine.messages import msg
from engine.players import Name
from engine.review.continuation import with_continuation
from engine.review.review import Review
from engine.review.timeline import Transcript
from render.drawing.colours import NIGHT
from render.review import animation, verdicts, wording
from render.review.history import GameHistory
from render.review.picture import review_picture
from render.review.replay import scene
from tests.engine.review.games import chronicled, costly, ethos_blunder, played
from tests.render.samples import harsh_review

LONG = [Name(f"*{seat}@everyone_" + "W" * 20, f"user{seat}") for seat in range(6)]


def history_of(name, seats, moves=10_000, **options):
    return GameHistory(chronicled(name, seats, moves, **options), LONG[:seats])


@pytest.mark.parametrize("rules", ["reference", "published"])
def test_the_sources_of_glory_add_up_to_the_final_score(rules):
    history = history_of("ethnos", 4, rules=rules, tribes=("giant", "orc", "troll", "merfolk"))
    assert {"Kingdoms", "Bands", "Giants", "Orc horde"} <= {
        str(tally.label) for tally in history.ledger.sources
    }
    totals = [sum(tally.figures[seat] for tally in history.ledger.sources) for seat in range(4)]
    assert tuple(totals) == history.timeline.result.scores


def test_a_point_match_counts_points_and_a_conquest_counts_cards():
    match, conquest = history_of("ethos", 2, mode="points", points=10), history_of("ethos", 2)
    totals = [sum(tally.figures[seat] for tally in match.ledger.sources) for seat in range(2)]
    assert tuple(totals) == match.timeline.result.scores
    assert dict(conquest.ledger.sources)[msg("Emperors")][conquest.seats[0]] == 1


@pytest.mark.parametrize("name", ["ethnos", "ethos"])
def test_six_long_names_fit_and_stay_text(name):
    history = history_of(name, 6, 120)
    review = harsh_review(history)
    picture = review_picture(history, review)
    assert len(picture.png) < 300_000 and all(f"*{seat}@" in picture.alt for seat in range(6))
    texts = [wording.seat_text(history, review, seat, False) for seat in range(6)]
    texts += (scene(history, review, mistake.position, True).text for mistake in review.mistakes)
    for text in texts:
        assert "Better: " in text and len(text) < 1950 and "@everyone" not in text


def test_a_better_move_that_was_made_later_in_the_turn_is_worded_so():
    history = history_of("ethos", 2, 90)
    timeline = history.timeline
    steps = (at for at in range(89) if at + 1 not in timeline.stops and timeline.moves[at + 1].text == "end")
    at = next(at for at in steps if timeline.moves[at].seat == timeline.moves[at + 1].seat)
    mistake = costly(timeline, at, timeline.choice(at + 1)[1])
    assert verdicts.moves_of(history, mistake)[1] == "Go straight on to “End turn”"


def test_a_review_says_when_it_looked_at_only_some_decisions():
    history = history_of("ethos", 2, 90)
    review = Review((), made=(500, 40), judged=(80, 40), mistakes=())
    assert "80 of their 500 decisions were looked at" in wording.seat_text(history, review, 0, True)
    assert "Nothing stands out in 40 decisions" in wording.seat_text(history, review, 1, True)


def test_a_turn_that_was_ended_too_soon_is_told_with_what_could_have_followed(monkeypatch):
    timeline = ethos_blunder()
    coach, history, at = GAMES["ethos"].coach, GameHistory(timeline, LONG[:2]), timeline.end - 1
    view, _ = timeline.choice(at)
    found = with_continuation(
        timeline, coach, costly(timeline, at, coach.shortlist(view, Random(0))[0], "income")
    )
    review = Review((), (9, 9), (9, 9), (found,))
    for text in (wording.seat_text(history, review, view.seat, True), scene(history, review, at, True).text):
        then = text.partition("\n> Then: ")[2]
        assert "Chose: End turn" in text and " → " in then and "End turn" not in then
    monkeypatch.setattr(verdicts, "_LONGEST_CONTINUATION", 80)
    *whole, last = verdicts.continuation_text(history, found).split(" → ")
    assert last == "…" and whole and "…" not in "".join(whole)


def animation_of(record, seats, **limit):
    animated = animation.AnimationDraft()
    while animated.progress < 1:
        animated = animation.add_frames(Transcript(record), LONG[:seats], animated, **limit)
    return animated.gif_bytes


def shows(gif_bytes, frame, history, position):
    """How far the frame is from that board, by the worst patch, out of 255."""
    board = history.presenter.board(history.timeline.view(position), history.names, frame[1])
    expected = Image.open(BytesIO(board.png)).convert("RGB")
    expected = ImageOps.pad(expected, gif_bytes.size, Image.Resampling.BOX, NIGHT, (0.5, 0))
    gif_bytes.seek(frame[0])
    below_the_bar = (0, 3, *expected.size)
    difference = ImageChops.difference(
        gif_bytes.convert("RGB").crop(below_the_bar), expected.crop(below_the_bar)
    )
    return ImageStat.Stat(difference.convert("L").reduce(10)).extrema[0][1]


@pytest.mark.parametrize("name", ["ethnos", "ethos"])
def test_an_animation_made_in_pieces_shows_each_board(name, monkeypatch):
    monkeypatch.setattr(animation, "PIECE", 3)
    history, gif_bytes = history_of(name, 2, 8), Image.open(BytesIO(animation_of(played(name, 2, 8), 2)))
    assert (gif_bytes.format, gif_bytes.n_frames, gif_bytes.info["loop"]) == ("GIF", 9, 0)
    for at in (4, 8):
        events = history.timeline.events(at - 1, at)
        assert shows(gif_bytes, (at, events), history, at) < 25 < shows(gif_bytes, (1, events), history, at)


def test_an_animation_drops_frames_rather_than_outgrow_its_limit(monkeypatch):
    monkeypatch.setattr(animation, "MOST_FRAMES", 10)
    monkeypatch.setattr(animation, "_LARGEST_FRAME", 130_000)
    record = played("ethos", 2)
    whole, limited = animation_of(record, 2), animation_of(record, 2, most_bytes=600_000)
    assert len(limited) <= 600_000 < len(whole)
    assert 3 < Image.open(BytesIO(limited)).n_frames < Image.open(BytesIO(whole)).n_frames == 11
