from collections import Counter

from engine.chance import derived_seed, generator, shuffled


def test_a_shuffle_is_the_same_on_every_machine():
    assert shuffled(range(8), b"seed", "deck") == [1, 3, 2, 0, 4, 5, 7, 6]


def test_another_seed_or_label_gives_another_order():
    orders = {tuple(shuffled(range(20), seed, label)) for seed in (b"a", b"b") for label in "xy"}
    assert len(orders) == 4


def test_every_order_is_about_as_likely():
    counts = Counter(tuple(shuffled("abc", bytes([seed // 256, seed % 256]), "x")) for seed in range(3000))
    assert len(counts) == 6
    assert all(420 < count < 580 for count in counts.values())


def test_derived_seeds_have_128_bits_and_differ():
    seeds = {derived_seed(b"seed", label, position) for label in "xy" for position in range(3)}
    assert [len(seed) for seed in seeds] == [16] * 6


def test_a_generator_follows_from_its_seed():
    assert generator(b"a", "x").random() == generator(b"a", "x").random() != generator(b"a", "x", 1).random()
