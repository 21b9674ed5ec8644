"""Which actions are allowed: all of them for a view, or one checked directly."""

from collections.abc import Sequence

from engine.errors import IllegalAction
from engine.ethnos.rules.actions import Action, Band, Discard, Draw, Hold, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.bands import all_bands, belongs_together, leaders, names_kingdom, selections
from engine.ethnos.rules.cards import COLOURS, PLURALS, TRIBE_OF, WILD, Card, in_order
from engine.ethnos.rules.state import Board, Step, View

ANSWERS: dict[Step, tuple[type[Action], ...]] = {
    "turn": (Draw, Take, Band, Discard),
    "centaur": (Band, Pass),
    "keep": (Keep,),
    "place": (Place,),
    "horde": (Pillage, Hold),
    "over": (),
}
_EXPECTED: dict[Step, str] = {
    "turn": "Now you must recruit (draw, or take a face-up card) or play a band.",
    "centaur": "Your Centaur lets you play another band. Play one, or pass.",
    "keep": "Your Elf lets you keep cards. Choose them first, as in: keep red elf, blue orc.",
    "place": "Your Merfolk earned a marker. Place it first, as in: place blue.",
    "horde": "The Age has ended. Pillage with your horde, or hold it.",
}
_DRAW = Draw()
_TAKES = {card: Take(card) for card in TRIBE_OF}


def can_recruit(board: Board, hand: Sequence[Card]) -> bool:
    return len(hand) < board.setup.numbers.hand_limit


def must_discard(board: Board, hand: Sequence[Card]) -> bool:
    return not can_recruit(board, hand) and not leaders(hand)


def keep_counts(board: Board) -> range:
    """How many cards an Elf may keep."""
    return range(0 if board.setup.published else board.owed, board.owed + 1)


def legal(view: View) -> list[Action]:
    return open_to(view.board, view.hand) if view.seat == view.board.seat else []


def open_to(board: Board, hand: Sequence[Card]) -> list[Action]:
    """Every action of the deciding seat, which holds `hand`. Search needs no view to ask this."""
    match board.step:
        case "turn":
            actions = recruits(board, hand)
            if hand:
                actions += all_bands(board.setup, hand)
            return actions or [Discard()]
        case "centaur":
            return [Pass(), *all_bands(board.setup, hand)]
        case "keep":
            counts = keep_counts(board)
            return [Keep(cards) for cards in selections(hand) if len(cards) in counts]
        case "place":
            return [Place(colour) for colour in COLOURS]
        case "horde":
            return [Pillage(), Hold()]
    return []


def recruits(board: Board, hand: Sequence[Card]) -> list[Action]:
    if not can_recruit(board, hand):
        return []
    face_up = board.face_up
    actions: list[Action] = [_DRAW]
    for card in in_order(set(face_up)) if len(face_up) > 1 else face_up:
        actions.append(_TAKES[card])
    return actions


def check(board: Board, hand: Sequence[Card], seat: int, action: Action) -> None:
    """Raise IllegalAction unless the seat, holding `hand`, may do this now."""
    if board.step == "over":
        raise IllegalAction("The game is over.")
    if seat != board.seat:
        raise IllegalAction("It is not your turn.")
    if type(action) not in ANSWERS[board.step]:
        raise IllegalAction(_EXPECTED[board.step])
    # Search runs this for every move, and class patterns in a `match` take several times as long.
    if type(action) is Band:
        _check_held(hand, (action.leader, *action.followers))
        check_band(board, action)
    elif type(action) is Take or type(action) is Draw:
        if not can_recruit(board, hand):
            instead = "Discard it" if must_discard(board, hand) else "Play a band"
            raise IllegalAction(f"Your hand is full, at {len(hand)} cards. {instead}.")
        if type(action) is Take and action.card not in board.face_up:
            raise IllegalAction(f"There is no {action.card} face up. Take another card, or draw.")
    elif type(action) is Keep:
        _check_held(hand, action.cards)
        if len(action.cards) not in keep_counts(board):
            bound = "at most" if board.setup.published else "exactly"
            raise IllegalAction(f"Keep {bound} {board.owed} of your cards, not {len(action.cards)}.")
    elif type(action) is Place and action.kingdom not in COLOURS:
        raise IllegalAction(f"The kingdoms are {', '.join(COLOURS)}.")
    elif type(action) is Discard and not must_discard(board, hand):
        raise IllegalAction("Only a full hand of wild Skeletons is discarded. Recruit, or play a band.")


def check_band(board: Board, band: Band) -> None:
    """Raise IllegalAction unless these cards make a band, whoever holds them."""
    if band.leader == WILD:
        raise IllegalAction("A Skeleton cannot lead. Name another card first.")
    if not belongs_together(band):
        raise IllegalAction("A band's cards must all be of one tribe or all of one colour.")
    if band.to is None:
        return
    if not names_kingdom(board.setup, band.leader):
        tribe = PLURALS[TRIBE_OF[band.leader]].title()
        raise IllegalAction(f"{tribe} cannot name a kingdom. Leave out “to”, or change the leader.")
    if band.to not in COLOURS:
        raise IllegalAction(f"The kingdoms are {', '.join(COLOURS)}.")


def _check_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        held = hand.count(card)
        if held < cards.count(card):
            amount = f"only {held}" if held else "no"
            raise IllegalAction(
                f"You hold {amount} {card}. Your hand is: {', '.join(in_order(hand)) or 'empty'}."
            )
