"""Seatings that can be written down with no search."""

from club.leagues.seating.sizes import Round

# Finite fields whose order is a power of two, each with the polynomial that reduces its products.
_BINARY_FIELDS = {4: 0b111, 8: 0b1011, 16: 0b10011}


def circle(players: int, rounds: int) -> list[Round]:
    """Duels. Everyone meets once, and an odd field has one bye each, before anything repeats."""
    ring = players - 1 + players % 2
    plan = []
    for turn in range(rounds):
        duels = [[(turn + step) % ring, (turn - step) % ring] for step in range(1, ring // 2 + 1)]
        plan.append([*duels, [turn % ring] if ring == players else [turn % ring, ring]])
    return plan


def grid(players: int, tables: int) -> list[Round]:
    """As many rounds with no repeat as a square grid gives, which may be none.

    Players fill the columns of a grid over a finite field. A round is the lines of one slope, and two
    points share only one line.
    """
    prime = tables > 1 and all(tables % factor for factor in range(2, tables))
    if players > tables**2 or not (prime or tables in _BINARY_FIELDS):
        return []
    plan: list[Round] = []
    for slope in range(tables):
        plan.append([[] for _ in range(tables)])
        for player in range(players):
            column, row = divmod(player, tables)
            line = (row + slope * column) % tables if prime else row ^ _product(slope, column, tables)
            plan[-1][line].append(player)
    if players == tables**2:
        plan.append([list(range(start, start + tables)) for start in range(0, players, tables)])
    return plan


def _product(left: int, right: int, order: int) -> int:
    product = 0
    while right:
        product ^= left * (right & 1)
        left, right = left << 1, right >> 1
        if left >= order:
            left ^= _BINARY_FIELDS[order]
    return product
