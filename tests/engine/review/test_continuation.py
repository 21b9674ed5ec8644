from engine.games import GAMES
from engine.review.continuation import continuation_of, with_continuation
from engine.review.timeline import Timeline, Transcript
from tests.engine.review.games import chronicled, costly, ethos_blunder, played, with_moves


class Usual:
    def __init__(self, game):
        self.shortlist = lambda view, rng: [GAMES[game].choose(view, "normal", rng)]


def continuation(timeline, position, better):
    mistake = costly(timeline, position, better)
    return with_continuation(timeline, Usual(timeline.game.name), mistake)


def test_a_sequel_is_the_rest_of_the_turn_in_legal_moves():
    short, whole = ethos_blunder(), chronicled("ethos", 2, 50, level="normal")
    at = short.end - 1
    found = continuation(short, at, whole.choice(at)[1])
    assert found.continuation[:2] == (whole.choice(at + 1)[1], whole.choice(at + 2)[1])
    assert all(move in short.game.legal(view) for view, move in continuation_of(short, found))


def test_a_move_in_the_middle_of_a_turn_has_no_sequel():
    whole, at = chronicled("ethos", 2, 50, level="normal"), ethos_blunder().end - 1
    assert continuation(whole, at, whole.choice(at)[1]).continuation == ()


def test_a_sequel_stops_where_it_would_rest_on_an_unseen_card(monkeypatch):
    short, whole = ethos_blunder(), chronicled("ethos", 2, 50, level="normal")
    at, game = short.end - 1, short.game
    better, apply = whole.choice(at)[1], game.apply

    def drawing(state, seat, action):
        events = apply(state, seat, action)
        if action == better:
            state.hands[seat] += state.indexes[seat][:1]
        return events

    monkeypatch.setattr(game, "apply", drawing)
    assert continuation(short, at, better).continuation == ()


def test_a_better_move_that_also_ends_the_turn_has_no_sequel():
    game = Timeline(Transcript(with_moves(played("ethnos", 2, 0), ["draw"])))
    take = game.game.parse(f"take {game.view(0).board.face_up[0]}", game.choice(0)[0])
    assert continuation(game, 0, take).continuation == ()
