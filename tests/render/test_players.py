from club.tables.view import UNKNOWN
from engine.players import Name
from render.players import alt_name


def test_alt_text_clips_a_long_name_but_not_what_an_erased_player_is_called():
    names = [UNKNOWN, Name("Wolfgang Amadeus Mozart")]
    assert [alt_name(names, seat) for seat in (0, 1)] == ["Former player", "Wolfgang Ama…"]
