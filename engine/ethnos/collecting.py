"""The standing orders that are offered to a player, for growing their largest set."""

from engine.ethnos.orders import Orders, largest_band
from engine.ethnos.rules.bands import groups
from engine.ethnos.rules.cards import WILD, fits, without
from engine.ethnos.rules.deal import allies
from engine.ethnos.rules.legal import can_recruit
from engine.ethnos.rules.state import Board, View

_WORTH_PLAYING = 4
_WORTH_PLAYING_LATE = 3  # while the next Dragon would take the whole hand


def last_dragon_next(board: Board) -> bool:
    return board.dragons == board.setup.numbers.dragons - 1


def next_size(view: View) -> int:
    """The band size that orders aim for, unless the player chooses another."""
    usual = _WORTH_PLAYING_LATE if last_dragon_next(view.board) else _WORTH_PLAYING
    return min(max(usual, largest_band(view.hand) + 1), view.board.setup.numbers.hand_limit)


def hand_room(view: View) -> int:
    return view.board.setup.numbers.hand_limit - len(view.hand)


def keep_collecting(view: View) -> Orders | None:
    """None if the set cannot grow, would earn no more Glory, or is too good to risk on the last Dragon."""
    board, sets = view.board, groups(view.hand)
    if not sets or not can_recruit(board, view.hand) or board.step in ("horde", "over"):
        return None
    kind = max(sets, key=lambda kind: (len(sets[kind]), view.hand[-1] in sets[kind]))
    wants = (kind, WILD) if board.setup.published and WILD in board.setup.tribes else (kind,)
    held = len(sets[kind])
    worthwhile = _WORTH_PLAYING_LATE if last_dragon_next(board) else len(board.setup.numbers.band_glory)
    size = min(next_size(view), worthwhile, held + hand_room(view), held + _still_to_be_had(view, wants))
    return Orders(wants=wants, size=size) if size > held else None


def _still_to_be_had(view: View, wants: tuple[str, ...]) -> int:
    """How many such cards may be face up or in the deck."""
    board = view.board
    gone = [*view.hand, *(card for bands in board.bands for band in bands for card in band.cards)]
    gone += (card for seat, cards in enumerate(board.known) if seat != view.seat for card in cards)
    return len(without((card for card in allies(board.setup) if any(fits(card, w) for w in wants)), gone))
