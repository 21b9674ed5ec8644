"""Seatings that can be written down with no search."""

from string import ascii_letters

from club.leagues.seating.sizes import Round

# Finite fields whose order is a power of two, each with the polynomial that reduces its products.
_BINARY_FIELDS = {4: 0b111, 8: 0b1011, 16: 0b10011}

# Five rounds at tables of four and five, with a letter for each player. They have no repeats, and share the
# tables of five better than `Search` does. Annealing over symmetric seatings found them.
_KNOWN = {
    21: (
        "ufnbj gmhr spoa ticd klqe",
        "ugock hnes tmpb qjda lirf",
        "uhpdl eoft qnmc rkab ijsg",
        "uemai fpgq rond slbc jkth",
        "repjc angl usqt ibho fkdm",
    ),
    26: (
        "hkxfw oprea stgu djbi yczn mvlq",
        "ilygx kqsab tphv efcj udzo nwmr",
        "jmuhy lrtbc pqiw agdf vezk oxns",
        "fnviu mspcd qrjx bheg wazl kyot",
        "gowjv ntqde rsfy ciah xbzm lukp",
    ),
    27: (
        "icmza bowlf vqhyx gpsj duAe rknt",
        "jdnzb apxke urgyw hoti cvAf qlms",
        "navos mhrdf Axglt beyi jukc wzpq",
        "mbupt ngqce Awhks afyj ivld xzor",
        "cpdoy Ariqj etzfs mxnw aluh gbkv",
    ),
}


def known(players: int, rounds: int, size: int) -> list[Round]:
    """Empty unless there is one for just that season."""
    plan = _KNOWN.get(players, ()) if (rounds, size) == (5, 4) else ()
    return [[[ascii_letters.index(letter) for letter in table] for table in each.split()] for each in plan]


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
