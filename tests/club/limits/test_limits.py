import re
from pathlib import Path

import pytest

from club.limits import quotas
from club.limits.rates import MOST_REMEMBERED, RATES, Throttle, TooFast
from club.people.decks import MAX_DECKS, MAX_SETS


def use_up(throttle, kind, now=0):
    for _ in range(RATES[kind].at_once):
        throttle.spend(1, kind, now)


@pytest.mark.parametrize("kind", RATES)
def test_an_allowance_runs_out_and_comes_back_one_at_a_time(kind):
    throttle, every = Throttle(), RATES[kind].then_every
    use_up(throttle, kind)
    for _ in range(5):  # asking again costs nothing
        with pytest.raises(TooFast):
            throttle.spend(1, kind, every - 0.1)
    throttle.spend(1, kind, every)
    with pytest.raises(TooFast):
        throttle.spend(1, kind, every)
    use_up(throttle, kind, now=1e6)
    assert throttle.wait(1, kind, 1e6) == every


async def test_a_refusal_says_when_to_try_again_by_the_clubs_clock(world):
    for _ in range(RATES["review"].at_once):
        world.club.spend(1, "review")
    world.now += 15
    with pytest.raises(TooFast, match=r"reviews and animations .* in 45 seconds"):
        world.club.spend(1, "review")
    world.club.spend(2, "review")
    world.club.spend(1, "hint")
    world.now += 45
    world.club.spend(1, "review")


def test_a_clock_that_is_set_back_locks_nobody_out():
    throttle = Throttle()
    throttle.spend(1, "review", 1e6)
    with pytest.raises(TooFast, match="60 seconds"):
        throttle.spend(1, "review", 0)
    throttle.spend(1, "review", 60)


def test_the_throttle_forgets_the_idle_and_never_outgrows_its_bound():
    throttle = Throttle()
    for user in range(MOST_REMEMBERED + 500):
        throttle.spend(user, "export", 0)
    assert len(throttle) == MOST_REMEMBERED
    throttle.spend(1, "export", 3600)
    assert len(throttle) == 1


def test_the_hosting_page_states_each_limit():
    page = (Path(__file__).parents[3] / "docs/hosting.md").read_text()
    assert all(f"| {rate.at_once} | {rate.then_every} s |" in page for rate in RATES.values())
    counts = quotas.TABLES_A_PERSON, quotas.TABLES_A_SERVER, quotas.SEASONS_A_SERVER, MAX_DECKS, MAX_SETS
    assert all(re.search(rf"\| {count:,}\b", page) for count in counts)
    assert f"{quotas.CARD_SET_BYTES // 10**6} MB" in page
