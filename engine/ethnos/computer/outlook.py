"""A seat's prospects at the end of its turn, as numbers for the judge.

Changing what any column means needs new weights: run tools/train_judge.py.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.ethnos.computer.endings import Ending
from engine.ethnos.computer.worth import SPREAD, Worth, expected_prize, lead_over_rivals
from engine.ethnos.rules.actions import Draw, Take
from engine.ethnos.rules.bands import band_glory, largest_giant_band, names_kingdom, size_needed
from engine.ethnos.rules.cards import COLOURS, TRIBES, WILD, Card
from engine.ethnos.rules.deal import allies
from engine.ethnos.rules.scoring import horde_glory, prizes
from engine.ethnos.rules.state import Board, Setup, View

Array: TypeAlias = NDArray[np.float64]

_SIDE = 6  # cards lie on a grid of colour by tribe; one more cell counts wild Skeletons
_CELLS = _SIDE * _SIDE + 1
_SIZES, _OFFERS, _REACH = np.arange(1, 8), np.arange(1, 4), np.arange(3, 8)
_MORE = np.arange(3)


class Prospects(NamedTuple):
    """One entry for each ending."""

    lead: Array  # over the average rival, in Glory that is scored or can be foreseen from the board
    table: Array
    colours: Array  # six rows each
    tribes: Array  # six rows each; blank where fewer tribes are in play


class _Deck:
    """What follows from a game's tribes and rule set."""

    def __init__(self, setup: Setup) -> None:
        tribes = [tribe for tribe in setup.tribes[:_SIDE] if tribe != WILD or not setup.published]
        self.cells = {
            f"{colour} {tribe}": row * _SIDE + column
            for row, colour in enumerate(COLOURS)
            for column, tribe in enumerate(tribes)
        }
        self.tribes = tribes + [""] * (_SIDE - len(tribes))
        self.names = np.array([[tribe == name for name in TRIBES] for tribe in self.tribes], dtype=float)
        self.roams = np.array([bool(tribe) and names_kingdom(setup, f"red {tribe}") for tribe in self.tribes])
        self.places = np.array([tribe != "halfling" for tribe in self.tribes])
        self.eased = np.array([tribe == "minotaur" and setup.published for tribe in self.tribes], dtype=float)
        self.whole = self.count([allies(setup)])[0]

    def count(self, piles: Sequence[Iterable[Card]]) -> Array:
        cell, wild = self.cells.get, _CELLS - 1
        cells = [at * _CELLS + cell(card, wild) for at, pile in enumerate(piles) for card in pile]
        counts = np.bincount(np.array(cells, dtype=int), minlength=len(piles) * _CELLS)
        return counts.reshape(-1, _CELLS).astype(float)


_decks: dict[tuple[object, ...], _Deck] = {}


def _deck(setup: Setup) -> _Deck:
    key = setup.rules, setup.tribes, setup.numbers
    if key not in _decks:
        if len(_decks) > 64:
            _decks.clear()
        _decks[key] = _Deck(setup)
    return _decks[key]


def _grid(counts: Array) -> Array:
    return counts[:, :-1].reshape(-1, _SIDE, _SIDE)


@lru_cache(maxsize=1 << 15)
def _edge(own: int, rivals: tuple[int, ...], paid: tuple[tuple[int, ...], ...], left: float) -> float:
    """The prizes to expect from one kingdom in this Age and the later ones, less the average rival's."""
    edge = 0.0
    for later, prize in enumerate(paid):
        drift = SPREAD * sqrt(later + left + 0.03)
        edge += expected_prize(own, rivals, prize, drift)
        for at, rival in enumerate(rivals):
            others = tuple(sorted((own, *rivals[:at], *rivals[at + 1 :])))
            edge -= expected_prize(rival, others, prize, drift) / len(rivals)
    return edge


class Outlook:
    """Describes the endings of one seat's turn."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        board = view.board
        self.view, self.seat, self.rivals = view, view.seat, board.clockwise(view.seat)[1:]
        self._deck, self._worth = _deck(board.setup), Worth(view)
        self._left = round(self._worth.age_left * 8) / 8
        self._ages = range(board.age, board.setup.size.ages + 1)
        self._banded = [sum(band_glory(board.setup, band) for band in bands) for bands in board.bands]
        self._paid = {colour: self._prizes(board.setup.tokens[colour]) for colour in COLOURS}
        self._swum = self._prizes(board.setup.size.merfolk_prizes)
        self._kingdoms = [self._kingdom(board, colour) for colour in COLOURS]
        self.gains = {colour: row[0] for colour, row in zip(COLOURS, self._kingdoms, strict=True)}

    def _prizes(self, tokens: Sequence[int]) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(prizes(self.view.board, tokens, age)) for age in self._ages)

    def _kingdom(self, board: Board, colour: str) -> tuple[float, ...]:
        markers, paid = board.markers[colour], self._paid[colour]
        own, rivals = markers[self.seat], tuple(sorted([markers[rival] for rival in self.rivals]))
        now, next_, then = (_edge(own + more, rivals, paid, self._left) for more in range(3))
        return (
            (next_ - now) / 4 if board.supply[self.seat] else 0.0,
            size_needed(board, self.seat, "red elf", colour) / 4,
            now / 8,
            (then - next_) / 4,
            max(-3, min(3, own - rivals[-1])) / 2,
            own in rivals,
            own == 0,
            rivals[-1] / 4,
            paid[0][0] / 8,
            paid[-1][0] / 8,
            colour in board.hordes[self.seat],
        )

    def _ahead(self, amounts: Sequence[int]) -> float:
        return lead_over_rivals(amounts, self.seat)

    def _standing(self, board: Board) -> list[float]:
        """The lead, six sizes that earn a tribe's bonus, the kingdoms' rows, then the tribes' boards."""
        seat, setup, before = self.seat, board.setup, self.view.board
        numbers = setup.numbers
        banded = self._banded.copy()
        banded[seat] += sum(band_glory(setup, band) for band in board.bands[seat][len(before.bands[seat]) :])
        hordes = [horde_glory(board, len(horde)) for horde in board.hordes]
        trolls = [sum(own) if setup.published else numbers.troll_glory * len(own) for own in board.trolls]
        lead = self._ahead(board.glory) + self._ahead(banded) + self._ahead(hordes)
        lead += 0 if setup.published else self._ahead(trolls)
        kingdoms: list[float] = []
        for colour, row in zip(COLOURS, self._kingdoms, strict=True):
            if board.markers[colour] != before.markers[colour] or board.hordes[seat] != before.hordes[seat]:
                row = self._kingdom(board, colour)
            lead += 8 * row[2]
            kingdoms += row
        space, track, to_symbol = board.merfolk[seat], 0.0, 0
        if "merfolk" in setup.tribes:
            others = tuple(sorted([(board.merfolk[rival] + 2) // 3 for rival in self.rivals]))
            track = _edge((space + 2) // 3, others, self._swum, self._left)
            to_symbol = min((at - space for at in numbers.merfolk_symbols if at > space), default=9)
        giant = largest_giant_band(board) if board.giant is not None else 0
        token = 0.0 if board.giant is None else 1.0 if board.giant == seat else -1 / len(self.rivals)
        token *= setup.size.giant_token[board.age - 1]
        free = numbers.troll_tokens - sum(map(len, board.trolls))
        troll = (1 if setup.published else numbers.troll_sizes[board.age - 1]) if free else 9
        bonus = {"giant": giant + 1, "merfolk": to_symbol, "troll": troll}
        strength = trolls[seat] if setup.published else 0
        return [
            lead + track + token / 2,
            *[bonus.get(tribe, 0) for tribe in self._deck.tribes],
            *kingdoms,
            space / 12,
            self._ahead(board.merfolk) / 8,
            to_symbol / 4,
            track / 4,
            giant / 4,
            token / 4,
            token * giant / 16,
            token * self._worth.age_left / 4,
            len(board.hordes[seat]) / 3,
            self._ahead(list(map(len, board.hordes))) / 3,
            free / 6,
            strength / 4,
            max(-1, min(1, strength - max(trolls[rival] for rival in self.rivals))) * setup.published,
            self._ahead(trolls) / 4 * setup.published,
            max(0, 6 - board.supply[seat]) / 3,
        ]

    def _time(self, drawn: int) -> list[float]:
        view, board, worth = self.view, self.view.board, self._worth
        seats, sizes = board.setup.seats, [view.hand_sizes[rival] for rival in self.rivals]
        return [
            worth.age_left,
            *[worth.survives(drawn + rounds * seats) for rounds in (0, 0.4, 0.8, 1.5, 2.5, 4)],
            min(view.deck_size / seats / 4, 1.0),
            board.dragons == 1,
            board.dragons == 2,
            len(self._ages) == 1,
            len(self._ages) == 3,
            len(self._ages) - 1 + worth.age_left,
            seats == 2,
            seats <= 3,
            (seats - 4) / 2,
            board.setup.published,
            sum(sizes) / len(sizes) / 4,
            max(sizes) / 6,
            sum(len(board.known[rival]) for rival in self.rivals) / len(sizes) / 4,
            drawn / 3,
            drawn == 1,
            drawn * worth.survives(drawn + seats) / 3,
        ]

    def prospects(self, endings: Sequence[Ending]) -> Prospects:
        view, deck, count = self.view, self._deck, len(endings)
        unchanged = self._standing(view.board)
        standing = np.array(
            [unchanged if type(end.first) in (Draw, Take) else self._standing(end.board) for end in endings]
        )
        width = len(self._kingdoms[0])
        bonus = standing[:, 1 : 1 + _SIDE]
        kingdoms = standing[:, 1 + _SIDE : 1 + _SIDE + _SIDE * width].reshape(count, _SIDE, width)
        times = {drawn: self._time(drawn) for drawn in {end.drawn for end in endings}}

        played = [card for bands in view.board.bands for band in bands for card in band.cards]
        piles = deck.count(
            [
                *[end.hand for end in endings],
                *[end.board.face_up for end in endings],
                *[view.board.known[rival] for rival in self.rivals],
                [*played, *view.hand, *view.board.face_up],
            ]
        )
        unseen = deck.whole - piles[2 * count :].sum(0)
        hidden, share = _grid(unseen[None]), _SIDE / max(1.0, unseen.sum())
        grids, wilds, totals = _grid(piles), piles[:, -1:], piles.sum(1, keepdims=True)
        mine, row, theirs = slice(count), slice(count, 2 * count), slice(2 * count, -1)

        def groups(axis: int) -> tuple[Array, Array, list[Array]]:
            """Each colour's or tribe's size in hand, and with the face-up cards, and their columns."""
            sizes = grids.sum(axis)
            size, offered = sizes[mine] + wilds[mine] * (sizes[mine] > 0), sizes[row]
            rival = np.broadcast_to((sizes[theirs] + wilds[theirs]).max(0), size.shape)
            reach = size + offered
            plain = [
                size / 4,
                offered / 4,
                np.broadcast_to(hidden.sum(axis) * share, size.shape),
                rival / 4,
                np.minimum(rival, 4) * np.minimum(offered, 3) / 6,
            ]
            steps = [size[..., None] >= _SIZES, offered[..., None] >= _OFFERS, reach[..., None] >= _REACH]
            return size, reach, [np.stack(plain, -1), *steps]

        held, offered = grids[mine] > 0, grids[row] > 0
        gain, need = kingdoms[..., :1], kingdoms[..., 1:2] * 4
        size, reach, columns = groups(2)
        colour_sizes = np.concatenate([size[..., None] + _MORE, reach[..., None]], -1)
        markers = gain * (colour_sizes >= need)
        colours = [*columns, kingdoms, markers, held @ deck.names, offered @ deck.names]
        colour_best = size.max(1, keepdims=True)

        size, reach, columns = groups(1)
        sizes = np.concatenate([size[..., None] + _MORE, reach[..., None]], -1)
        leads = (held | deck.roams & (size > 0)[:, None]) & deck.places
        enough = (sizes + deck.eased[:, None])[:, None] >= need[..., None]
        markers = ((gain * leads)[..., None] * enough).max(1)
        to_come = (gain * (offered & deck.places) * enough[..., -1]).max(1)
        spare = np.clip(size - bonus, -3, 1) * (bonus > 0) / 2
        names = np.broadcast_to(deck.names, (count, _SIDE, len(TRIBES)))
        tribes = [*columns, markers, np.stack([to_come, bonus / 4, spare], -1), names]

        hand, best = totals[mine], np.maximum(colour_best, size.max(1, keepdims=True))
        table = [
            np.array([times[end.drawn] for end in endings]),
            standing[:, 1 + _SIDE + _SIDE * width :],
            hand / 5,
            hand >= 9,
            hand >= 10,
            best / 4,
            (hand - best) / 4,
            wilds[mine] / 2,
            wilds[row] / 2,
            np.minimum(totals[row], 24) / 8,
            np.minimum(totals[row] / len(self.rivals), 1),
            np.minimum(totals[row] / len(self.rivals), 3) / 2,
        ]
        return Prospects(standing[:, 0], *(np.concatenate(part, -1) for part in (table, colours, tribes)))
