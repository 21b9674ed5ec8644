import re
from collections import Counter

import pytest

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.state import view_of
from engine.language import ENGLISH
from engine.record import read_record
from render.emojis import symbols
from render.ethnos.text.replies import played_text
from render.ethnos.text.results import age_text
from tests.engine.ethnos.positions import position
from tests.render.ethnos.tables import NAMES, RECORDS, played

GAMES = sorted(path.stem for path in RECORDS.glob("*[ab].json"))


def test_every_move_of_every_kind_has_a_short_reply_that_names_the_marker():
    kinds = set()
    for record in GAMES:
        replay = read_record((RECORDS / f"{record}.json").read_bytes())
        for events in replay.play():
            reply = played_text(events, view_of(replay.state, events[0].seat), ENGLISH)
            assert 0 < len(reply) <= 400
            if isinstance(events[0], saw.Banded):
                assert f"({events[0].marker})" in reply if events[0].marker else "no marker" in reply
            kinds.add(type(events[0]))
    assert kinds >= {saw.Drew, saw.Took, saw.Banded, saw.Placed, saw.Kept, saw.Passed, saw.Pillaged, saw.Held}


def test_a_bands_reply_gives_the_marker_the_glory_the_ability_and_the_discards():
    game = position(hand="red giant, red elf, blue orc")
    assert symbols(played_text(game.play("band red giant, red elf"), game.view(0), ENGLISH)) == (
        "Your band of 2, worth 1 Glory at its Age's end, placed a marker in Rhea (red). "
        "You took the Giant token, and 2 Glory at once. You gave up Blue Orc."
    )


@pytest.mark.parametrize("rules", ["reference", "published"])
def test_each_ages_scoring_adds_up_from_the_last_with_the_giants_glory(rules):
    texts = []
    for record in (record for record in GAMES if record.startswith(rules)):
        had = Counter()
        for scored in (e for _, events in played(record) for e in events if isinstance(e, saw.AgeScored)):
            texts.append(age_text(scored, NAMES, ENGLISH))
            rows = re.findall(r"\*\*(\w+)\*\*: \*\*(\d+)\*\* Glory \(\+(\d+)\)\n-# (.*)", texts[-1])
            assert len(rows) == len(scored.totals)
            for name, total, gain, items in rows:
                assert sum(map(int, re.findall(r"\d+", items))) == int(gain) == int(total) - had[name]
                had[name] = int(total)
    assert any("Giant bands" in text for text in texts)
