from random import Random

import pytest

from club.tables import snapshots
from engine.errors import DamagedSave
from engine.games import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_remembered_state_is_the_stored_one_whatever_is_done_to_its_copies(game):
    state, rng = game.start({}, 3, bytes(16)), Random(0)
    for _ in range(60):
        saved = snapshots.dump(game, 1, state)
        for changed in (state, snapshots.load(game, 1, saved)):
            seat = game.decision(changed).seat
            game.apply(changed, seat, game.choose(game.view(changed, seat), "easy", rng))
        assert snapshots.load(game, 1, saved) == game.load(saved)
    with pytest.raises(DamagedSave):
        snapshots.load(game, 1, saved._replace(rule_data=b""))
