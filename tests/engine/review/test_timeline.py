import json

import pytest

from engine.games import GAMES
from engine.record import read_record
from engine.review.review import reading
from engine.review.timeline import Timeline, Transcript, thinned
from tests.engine.review.games import chronicled, played


@pytest.mark.parametrize("name", ["ethnos", "ethos"])
def test_every_position_is_the_one_that_the_moves_led_to(name):
    timeline, replay = chronicled(name, 2, 90), read_record(played(name, 2, 90))
    for position, _ in enumerate(replay.play(), 1):
        assert timeline.view(position, 0) == replay.game.view(replay.state, 0)


def test_a_step_from_the_middle_of_a_turn_goes_to_its_start_or_the_next_ones():
    timeline = chronicled("ethos", 2, 90)
    start, stop = next(
        (a, b) for a, b in zip(timeline.stops[1:], timeline.stops[2:], strict=False) if b > a + 1
    )
    assert [timeline.turns_on(start + 1, turns) for turns in (-1, 1)] == [start, stop]
    assert timeline.turns_on(stop, -1) == start
    assert [timeline.turns_on(start, turns) for turns in (-999, 999)] == [0, 90]


def test_a_player_has_no_chance_from_the_moment_that_they_resign():
    record = json.dumps(json.loads(played("ethnos", 3, 12)) | {"resigned": [1]}).encode()
    timeline = Timeline(Transcript(record, resignations=((6, 1),)))
    found = [reading(timeline, GAMES["ethnos"].coach, position) for position in (0, 5, 6, 12)]
    assert all((each.chances[1] == 0) == (each.position >= 6) for each in found)
    assert all(sum(each.chances) == pytest.approx(1) for each in found)


def test_thinning_keeps_both_ends():
    assert thinned(range(101), 5) == [0, 25, 50, 75, 100]
