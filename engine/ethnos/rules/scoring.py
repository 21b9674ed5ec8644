"""What a position is worth: prizes at an Age's end, and places at the game's."""

from collections.abc import Sequence

from engine.ethnos.rules.bands import band_glory
from engine.ethnos.rules.cards import COLOURS, WILD
from engine.ethnos.rules.events import Score
from engine.ethnos.rules.state import Board
from engine.game import Result


def prizes(board: Board, tokens: Sequence[int], age: int) -> list[int]:
    """What first place, second place and so on win from these tokens in that Age."""
    paid = list(reversed(tokens[:age]))
    return paid[:1] if _winner_takes_all(board) else paid


def _winner_takes_all(board: Board) -> bool:
    return board.setup.published and board.setup.seats == 2


def payout(board: Board, presence: Sequence[int], tokens: Sequence[int], age: int) -> tuple[int, ...]:
    """Each seat's Glory from one kingdom, or the Merfolk track, given its markers or space there."""
    glory = [0] * len(presence)
    tied_at: dict[tuple[int, int, int], list[int]] = {}
    published = board.setup.published
    for seat, count in enumerate(presence):
        if count:
            trolls = board.trolls[seat]
            strength = (count, sum(trolls), max(trolls)) if trolls and published else (count, 0, 0)
            tied_at.setdefault(strength, []).append(seat)
    unclaimed = prizes(board, tokens, age)
    if _winner_takes_all(board) and presence.count(0) == 1:
        unclaimed = [sum(tokens[:age])]
    for strength in sorted(tied_at, reverse=True):
        if not unclaimed:
            break
        tied = tied_at[strength]
        share, unclaimed = sum(unclaimed[: len(tied)]) // len(tied), unclaimed[len(tied) :]
        for seat in tied:
            glory[seat] = share
    return tuple(glory)


def age_scores(board: Board) -> list[Score]:
    """What the kingdoms, the Merfolk track, bands and the Giant token pay if the Age ends now."""
    setup, age = board.setup, board.age
    scores = [
        Score(colour, payout(board, board.markers[colour], setup.tokens[colour], age)) for colour in COLOURS
    ]
    if "merfolk" in setup.tribes:
        scores.append(Score("merfolk", payout(board, board.merfolk, setup.size.merfolk_prizes, age)))
    scores.append(
        Score("bands", tuple(sum([band_glory(setup, band) for band in own]) for own in board.bands))
    )
    if "giant" in setup.tribes:
        token = setup.size.giant_token[age - 1]
        scores.append(Score("giant", tuple(token * (seat == board.giant) for seat in range(setup.seats))))
    return scores


def pending_glory(board: Board, seat: int) -> int:
    """What the seat's bands will score at the Age's end, and have not yet."""
    if board.step in ("horde", "over"):
        return 0
    return sum(band_glory(board.setup, band) for band in board.bands[seat])


def horde_glory(board: Board, markers: int) -> int:
    return board.setup.numbers.horde_glory[markers - 1] if markers else 0


def markers_placed(board: Board, seat: int) -> int:
    return sum(markers[seat] for markers in board.markers.values())


def band_sizes(board: Board, seat: int) -> list[int]:
    """The seat's bands as the last tie-break sees them, largest first."""
    return sorted((band.size - band.followers.count(WILD) for band in board.bands[seat]), reverse=True)


def result(board: Board) -> Result | None:
    """`decided_by` is "resigned", or for a tie in Glory "markers", "bands" or "shared"."""
    if board.step != "over":
        return None
    seats = range(board.setup.seats)
    stayed = [board.resigned.index(seat) if seat in board.resigned else len(seats) for seat in seats]
    ranks = [
        (stayed[seat], board.glory[seat], markers_placed(board, seat), band_sizes(board, seat))
        for seat in seats
    ]

    def decided_by(seat: int) -> str | None:
        if seat in board.resigned:
            return "resigned"
        rivals = [ranks[other] for other in seats if other != seat]
        for depth, rule in ((4, "shared"), (3, "bands"), (2, "markers")):
            if any(rival[:depth] == ranks[seat][:depth] for rival in rivals):
                return rule
        return None

    places = tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
    return Result(places, tuple(board.glory), tuple(map(decided_by, seats)))
