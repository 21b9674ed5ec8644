import json
from statistics import mean

import pytest

from engine.coach import Line
from engine.ethnos.rules.actions import Band
from engine.review import mistakes as search
from engine.review.evidence import Evidence
from engine.review.timeline import Move, Timeline, Transcript
from tests.engine.review.games import (
    NoisyCoach,
    chronicled,
    ethnos_blunder,
    ethos_blunder,
    played,
    verdicts,
    with_moves,
)


def opening():
    return chronicled("ethnos", 2, 40)


def turn_at(position):
    return opening().view(position).board.turn


@pytest.mark.parametrize("plant", [ethnos_blunder, ethos_blunder])
def test_a_planted_blunder_is_its_players_costliest_decision(plant):
    game = plant()
    position, seat = game.end - 1, game.moves[-1].seat
    own = [at for at, move in enumerate(game.moves) if move.seat == seat][-5:]
    worst = verdicts(game, game.game.coach, 100, set(range(game.end)) - set(own))[0]
    assert (worst.position, worst.seat) == (position, seat)
    assert worst.better in game.game.legal(game.view(position, seat))


def rearranged_ethnos():
    """Seat 0 throws a hand away, while seat 1 only draws. Then all that seat 0 never saw is reversed."""
    start = chronicled("ethnos", 2, 0)
    record = with_moves(played("ethnos", 2, 0), ["draw"] * (14 + start.view(0).board.seat))
    game = Timeline(Transcript(record))
    view = game.view(game.end, 0)
    alone = next(band for band in game.game.legal(view) if isinstance(band, Band) and band.size == 1)
    record = with_moves(record, [*(move.text for move in game.moves), game.game.format(alone)])
    other = json.loads(record)
    seen = {*view.hand, *view.board.face_up, "dragon"}
    for deal in other["setup"]["deals"]:
        unseen = [at for at, card in enumerate(deal) if card not in seen]
        for at, card in zip(unseen, [deal[at] for at in reversed(unseen)], strict=True):
            deal[at] = card
    return record, json.dumps(other).encode()


def rearranged_ethos():
    """Both only end their turns. Then seat 1's Index is reversed, and so is what seat 0 never drew."""
    start = chronicled("ethos", 2, 0)
    game, state, moves = start.game, start.state(0), []
    while (decision := game.decision(state)).turn < 3:
        view = game.view(state, decision.seat)
        action = game.parse("end", view) if decision.kind == "turn" else game.legal(view)[0]
        game.apply(state, decision.seat, action)
        moves.append(game.format(action))
    record = with_moves(played("ethos", 2, 0), moves)
    other = json.loads(record)
    own, theirs = (seat["index"] for seat in other["setup"]["seats"])
    own[20:], theirs[:] = own[:19:-1], theirs[::-1]
    return record, json.dumps(other).encode()


@pytest.mark.parametrize("records", [rearranged_ethnos, rearranged_ethos])
def test_cards_that_a_player_could_not_see_change_no_verdict(records, monkeypatch):
    one, other = (Timeline(Transcript(record)) for record in records())
    assert one.view(one.end, 1).hand != other.view(other.end, 1).hand
    unjudged = [at for at, move in enumerate(one.moves) if move.seat != 0 or at < one.end - 4]
    coach = one.game.coach
    monkeypatch.setattr(coach, "material", 1)
    found = verdicts(one, coach, 100, unjudged)
    assert found and found == verdicts(other, coach, 100, unjudged)


def test_noise_alone_is_seldom_reported():
    """With this much noise, nearly every seat has a suspect that looks far past `material`."""
    blamed = sum(
        len({m.seat for m in verdicts(opening(), NoisyCoach(noise=20, salt=n), 600)}) for n in range(50)
    )
    assert blamed <= 2 * search.RISK * 100


def test_a_reported_cost_is_not_inflated_by_having_been_picked_out():
    gaps = {turn_at(position): 8 for position in range(opening().end)}
    costs = []
    for salt in range(20):
        # One turn alone may be tried for each seat, so the verdict is of the worst-looking among twenty.
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                search, "STAGES", (*search.STAGES[:2], search.STAGES[2]._replace(candidates=range(1, 2)))
            )
            costs += [m.cost for m in verdicts(opening(), NoisyCoach(gaps, salt=salt), 300)]
    assert len(costs) >= 36 and mean(costs) == pytest.approx(8, abs=0.5)


def test_a_player_is_shown_their_three_costliest_decisions_in_order():
    own = [at for at in opening().stops[:-1] if opening().moves[at].seat == 0][:4]
    gaps = dict(zip(map(turn_at, own), (20, 40, 10, 30), strict=True))
    found = verdicts(opening(), NoisyCoach(gaps, noise=2), 1000)
    assert [(m.position, m.better) for m in found if m.seat == 0] == [(own[n], "best") for n in (1, 3, 0)]


@pytest.mark.parametrize(("gap", "reported"), [(0.9, 0), (1.1, 1)])
def test_a_certain_gap_is_reported_only_if_it_is_material(gap, reported):
    assert len(verdicts(opening(), NoisyCoach({turn_at(4): gap}, noise=0), 500)) == reported


def test_a_move_that_the_computer_made_is_not_judged():
    coach = NoisyCoach({turn_at(4): 30}, noise=0)
    assert [m.position for m in verdicts(opening(), coach, 500)] == [4]
    assert verdicts(opening(), coach, 500, unjudged=[4]) == []


def test_the_size_of_the_pieces_changes_nothing():
    coach = NoisyCoach({turn_at(4): 30, turn_at(9): 20})
    assert verdicts(opening(), coach, 500, piece=1) == verdicts(opening(), coach, 500) != []


def test_a_long_game_at_a_full_table_keeps_to_its_effort_and_still_looks_at_how_each_turn_ended():
    class Counting(NoisyCoach):
        spent = 0

        def forecast(self, view, actions, rng, samples):
            self.spent += len(actions) * samples
            return [[Line([at / 100] * 6, dict)] * samples for at in range(len(actions))]

    class Long:
        """Six seats, each with 40 turns of 12 moves."""

        players, moves = range(6), [Move(at // 12 % 6, "", ()) for at in range(6 * 40 * 12)]

        def turn(self, position):
            return position // 12

        def choice(self, position):
            return None, "played"

    screened = {candidate.position for candidate in search.start_search(Long(), frozenset(), 2000).waiting}
    assert screened > set(range(11, len(Long.moves), 12))
    coach = Counting()
    assert len(verdicts(Long(), coach, 2000)) == 6 * search.SHOWN
    assert coach.spent < 2 * 2000


def test_the_margin_is_students_for_paired_samples():
    evidence = Evidence().adding([100, -100] * 10, [103, -99] * 10)
    assert evidence.gap == 2
    assert evidence.margin(0.025) == pytest.approx(2.093 / 19**0.5, rel=0.002)  # from printed tables of t
