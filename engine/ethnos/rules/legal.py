"""Which actions are allowed: all of them for a view, or one checked directly."""

from collections.abc import Sequence

from engine.errors import IllegalAction
from engine.ethnos.rules.actions import Action, Band, Discard, Draw, Hold, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.bands import all_bands, belongs_together, leaders, names_kingdom, selections
from engine.ethnos.rules.cards import COLOURS, TRIBE_OF, WILD, Card, in_order
from engine.ethnos.rules.names import TRIBE_TITLES, all_as_typed, as_typed
from engine.ethnos.rules.state import Board, Step, View
from engine.messages import Message, msg

ANSWERS: dict[Step, tuple[type[Action], ...]] = {
    "turn": (Draw, Take, Band, Discard),
    "centaur": (Band, Pass),
    "keep": (Keep,),
    "place": (Place,),
    "horde": (Pillage, Hold),
    "over": (),
}
_EXPECTED: dict[Step, Message] = {
    "turn": msg("Now you must recruit (draw, or take a face-up card) or play a band."),
    "centaur": msg("Your Centaur lets you play another band. Play one, or pass."),
    "keep": msg("Your Elf lets you keep cards. Choose them first, as in: keep red elf, blue orc."),
    "place": msg("Your Merfolk earned a marker. Place it first, as in: place blue."),
    "horde": msg("The Age has ended. Pillage with your horde, or hold it."),
}
_KINGDOMS = msg("The kingdoms are {colours}.", colours=all_as_typed(COLOURS))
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
        raise IllegalAction(msg("The game is over."))
    if seat != board.seat:
        raise IllegalAction(msg("It is not your turn."))
    if type(action) not in ANSWERS[board.step]:
        raise IllegalAction(_EXPECTED[board.step])
    # Search runs this for every move, and class patterns in a `match` take several times as long.
    if type(action) is Band:
        _check_held(hand, (action.leader, *action.followers))
        check_band(board, action)
    elif type(action) is Take or type(action) is Draw:
        if not can_recruit(board, hand):
            raise IllegalAction(_full(board, hand))
        if type(action) is Take and action.card not in board.face_up:
            card = as_typed(action.card)
            raise IllegalAction(msg("There is no {card} face up. Take another card, or draw.", card=card))
    elif type(action) is Keep:
        _check_held(hand, action.cards)
        if len(action.cards) not in keep_counts(board):
            raise IllegalAction(_wrong_count(board, len(action.cards)))
    elif type(action) is Place and action.kingdom not in COLOURS:
        raise IllegalAction(_KINGDOMS)
    elif type(action) is Discard and not must_discard(board, hand):
        raise IllegalAction(msg("Only a full hand of wild Skeletons is discarded. Recruit, or play a band."))


def check_band(board: Board, band: Band) -> None:
    """Raise IllegalAction unless these cards make a band, whoever holds them."""
    if band.leader == WILD:
        raise IllegalAction(msg("A Skeleton cannot lead. Name another card first."))
    if not belongs_together(band):
        raise IllegalAction(msg("A band's cards must all be of one tribe or all of one colour."))
    if band.to is None:
        return
    if not names_kingdom(board.setup, band.leader):
        tribe = TRIBE_TITLES[TRIBE_OF[band.leader]]
        raise IllegalAction(
            msg("{tribe} cannot name a kingdom. Leave out “to”, or change the leader.", tribe=tribe)
        )
    if band.to not in COLOURS:
        raise IllegalAction(_KINGDOMS)


def _check_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        held = hand.count(card)
        if held < cards.count(card):
            raise IllegalAction(_not_held(card, held, hand))


def _not_held(card: Card, held: int, hand: Sequence[Card]) -> Message:
    name, cards = as_typed(card), all_as_typed(in_order(hand))
    if held:
        return msg(
            "You hold only {number} {card}. Your hand is: {cards}.", number=held, card=name, cards=cards
        )
    if hand:
        return msg("You hold no {card}. Your hand is: {cards}.", card=name, cards=cards)
    return msg("You hold no {card}. Your hand is empty.", card=name)


def _full(board: Board, hand: Sequence[Card]) -> Message:
    if must_discard(board, hand):
        return msg("Your hand is full, at {most} cards. Discard it.", most=len(hand))
    return msg("Your hand is full, at {most} cards. Play a band.", most=len(hand))


def _wrong_count(board: Board, kept: int) -> Message:
    if board.setup.published:
        return msg("Keep at most {number} of your cards, not {kept}.", number=board.owed, kept=kept)
    return msg("Keep exactly {number} of your cards, not {kept}.", number=board.owed, kept=kept)
