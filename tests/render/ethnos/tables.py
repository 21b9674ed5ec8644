"""Games and positions for the presenter's tests."""

from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.deal import allies, start
from engine.ethnos.rules.state import view_of
from engine.language import ENGLISH
from engine.players import Name
from engine.record import read_record
from render.games import PRESENTERS

SHOW = PRESENTERS["ethnos"](ENGLISH)
RECORDS = Path(__file__).parents[2] / "records"
NAMES = [Name(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
LONGEST_NAMES = [Name(mark * 300) for mark in "*_W@`|"]


@cache
def played(record):
    """The mover's view after each move of a recorded game, with the move's events."""
    replay = read_record((RECORDS / f"{record}.json").read_bytes())
    return [(view_of(replay.state, replay.state.board.seat), events) for events in replay.play()]


def position(seats=4, rules="reference", tribes=(), hand=None):
    """An opening position in which seat 0 decides."""
    state = start({"rules": rules, "tribes": list(tribes)}, seats, bytes(16))
    state.board.seat = 0
    if hand is not None:
        state.hands[0] = tuple(hand.split(", ")) if hand else ()
    return state


def crowded(rules="reference", seats=6):
    """More of everything than a real game can reach at once."""
    tribes = ["merfolk", "orc", "giant", "troll", "minotaur", "halfling"]
    state = position(seats, rules, tribes[: 6 if seats > 3 else 5])
    board = state.board
    cards = list(dict.fromkeys(allies(board.setup)))
    board.age, board.face_up, board.giant = board.setup.size.ages, cards + cards[:10], 1
    board.markers = dict.fromkeys(COLOURS, (10,) * seats)
    board.bands = [tuple(Band(card, (card,)) for card in cards[seat::6]) for seat in range(seats)]
    board.merfolk, board.hordes, board.glory = [18] * seats, [COLOURS] * seats, [123] * seats
    board.trolls[1] = (1, 2, 3, 4, 5, 6)
    return state


def opened(picture):
    return Image.open(BytesIO(picture.png))
