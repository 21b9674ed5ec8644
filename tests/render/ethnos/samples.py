"""Every kind of Ethnos picture, early and late, for the tests of legibility and for the contact sheet."""

from engine.ethnos.rules.events import AgeScored
from engine.ethnos.rules.state import view_of
from engine.players import Name
from tests.render.ethnos.tables import SHOW, crowded, played, position

NAMES = [Name(name) for name in ("Heron", "Otter", "Maximiliana the Great", "gypsy_jay", "W" * 32, "Wren")]
GAMES = ("published-2b", "reference-3a", "reference-4b", "published-5a", "reference-6a")
MIXED_HAND = (
    "red elf, red minotaur, blue elf, blue wingfolk, grey giant, grey minotaur, green halfling, green giant, "
    "orange wingfolk, orange centaur"
)


def overfull(seats, rules):
    """Forty cards face up, and a seat with every token, too many bands, few markers and a long name."""
    state = crowded(rules, seats)
    board = state.board
    board.face_up, board.seat, board.step = board.face_up[:40], seats - 1, "place"
    board.bands[1] *= 3
    board.supply[1], board.resigned = 3, (0,)
    return view_of(state, None)


def boards(shape, show=SHOW):
    for record in GAMES:
        moves = played(record)
        for when, (view, events) in {"early": moves[3], "late": moves[-20]}.items():
            yield f"{record}, {when}", show.board(view, NAMES[: view.board.setup.seats], events, shape)
    for seats, rules in ((2, "published"), (4, "reference"), (6, "published")):
        yield f"{seats} seats, overfull", show.board(overfull(seats, rules), NAMES[-seats:], [], shape)


def others(show=SHOW):
    for hand in ("", "skeleton, red elf, red troll, blue elf, grey wingfolk", MIXED_HAND):
        yield "hand", show.hand(view_of(position(rules="published", hand=hand), 0))
    for record in ("published-2b", "published-6a"):
        moves = played(record)
        view, names = moves[-1][0], NAMES[: moves[-1][0].board.setup.seats]
        *_, scored = (event for _, events in moves for event in events if isinstance(event, AgeScored))
        yield "an Age's scoring", show.chapter(scored, view, names).picture
        yield "standings", show.standings(view, names).picture


def samples():
    for shape in ("tall", "wide"):
        yield from ((f"{shape}: {label}", picture.png) for label, picture in boards(shape))
    yield from ((label, picture.png) for label, picture in others())
