"""Standing orders: recruiting for a player who is not at the table."""

from typing import Any

import msgspec
from msgspec.structs import replace

from engine.errors import Ambiguous, Refusal
from engine.ethnos.notation.languages import in_english
from engine.ethnos.notation.moves import format_short, read_bands, split_verb
from engine.ethnos.notation.words import refuse_alternatives, tidy, with_example
from engine.ethnos.rules.actions import Action, Band, Draw, Take
from engine.ethnos.rules.bands import groups
from engine.ethnos.rules.cards import WILD, Card, fits, in_order, without
from engine.ethnos.rules.deal import allies
from engine.ethnos.rules.legal import can_recruit, check_band
from engine.ethnos.rules.names import as_typed
from engine.ethnos.rules.state import View
from engine.game import Json, Stop
from engine.language import ENGLISH, Language
from engine.messages import msg
from engine.typed_words import each_reading


class Orders(msgspec.Struct, frozen=True, kw_only=True):
    wants: tuple[str, ...] = ()  # tribes, colours or cards, most wanted first
    draw: bool = True  # when nothing wanted is face up; otherwise stop
    size: int | None = None  # stop on holding a band this large
    turns: int | None = None  # stop after this many
    band: Band | None = None  # play exactly this, as soon as it is in hand

    # The table when they were given. Orders count from here, so following them changes nothing in them.
    age: int = 0
    dragons: int = 0
    first_turn: int = 0
    bands_played: int = 0


def read_orders(orders: Json) -> Orders:
    return msgspec.convert(orders, Orders)


def give(orders: Orders, view: View) -> dict[str, Any]:
    """The orders, checked and dated from this view, as the club stores them. Raises Refusal."""
    board, limit = view.board, view.board.setup.numbers.hand_limit
    if view.seat is None or board.step in ("horde", "over"):
        raise Refusal(msg("The Age has ended. Give orders once the next one is dealt."))
    if view.deciding and board.step != "turn":
        raise Refusal(msg("Finish your turn first; then give orders."))
    if orders.size is not None and not 1 <= orders.size <= limit:
        raise Refusal(msg("A band size is from 1 to {most}, such as 4.", most=limit))
    if orders.turns is not None and not 1 <= orders.turns <= limit:
        raise Refusal(msg("Orders last from 1 to {most} turns, such as 3.", most=limit))
    if not (orders.wants or orders.draw or orders.band):
        raise Refusal(
            msg("Those orders would do nothing. Want something, such as “elves, red”, or allow drawing.")
        )
    if orders.band:
        _check_queued(orders.band, view)
    dated = replace(
        orders,
        age=board.age,
        dragons=board.dragons,
        first_turn=board.turn + (view.seat - board.seat) % board.setup.seats,
        bands_played=len(board.bands[view.seat]),
    )
    if isinstance(outcome := _follow(dated, view), Stop):
        # Translators: {reason} is a whole sentence.
        raise Refusal(msg("Those orders would stop at once. {reason}", reason=outcome.reason))
    return dict(msgspec.to_builtins(dated))


def _check_queued(band: Band, view: View) -> None:
    setup = view.board.setup
    check_band(view.board, band)
    if band.size > setup.numbers.hand_limit:
        raise Refusal(msg("A band has at most {most} cards.", most=setup.numbers.hand_limit))
    if lacking := without(band.cards, allies(setup)):
        card = as_typed(lacking[0])
        raise Refusal(msg("You could never hold that band: the game has too few of {card}.", card=card))


def follow(orders: Json, view: View) -> Action | Stop | None:
    return _follow(read_orders(orders), view)


def _follow(orders: Orders, view: View) -> Action | Stop | None:
    board, hand = view.board, view.hand
    assert view.seat is not None
    if board.age != orders.age or board.step in ("horde", "over"):
        return Stop(msg("The Age ended."))
    if len(board.bands[view.seat]) != orders.bands_played:
        return Stop(msg("Your queued band was played."))
    if board.dragons != orders.dragons:
        return Stop(msg("A Dragon appeared."))
    if orders.band and len(without(hand, orders.band.cards)) == len(hand) - orders.band.size:
        return orders.band if view.deciding else None
    if orders.size and largest_band(hand) >= orders.size:
        return Stop(msg("You hold a band of {size}.", size=largest_band(hand)))
    if not can_recruit(board, hand):
        return Stop(msg("Your hand is full."))
    if turns_left(orders, view) == 0:
        # Translators: "they" are the standing orders, which have stopped.
        return Stop(msg("They ran for the turns that you set."))
    if not view.deciding:
        return None
    for want in orders.wants:
        if cards := [card for card in in_order(board.face_up) if fits(card, want)]:
            # Among equals, the card that also suits the lesser wants and the hand.
            return Take(max(cards, key=lambda card: _appeal(card, orders, hand)))
    return Draw() if orders.draw else Stop(msg("Nothing that you want is face up."))


def _appeal(card: Card, orders: Orders, hand: tuple[Card, ...]) -> tuple[list[bool], int]:
    matches = sum(fits(held, kind) for held in hand for kind in card.split())
    return [fits(card, want) for want in orders.wants], matches


def largest_band(hand: tuple[Card, ...]) -> int:
    return max(map(len, groups(hand).values()), default=0)


def turns_left(orders: Orders, view: View) -> int | None:
    if orders.turns is None:
        return None
    taken = -((orders.first_turn - view.board.turn) // view.board.setup.seats)
    return max(0, orders.turns - max(0, taken))


@with_example(msg("Name a band in full, leader first, such as: red elf, 2 red orcs."))
def read_queued_band(text: str, view: View, lang: Language = ENGLISH) -> Band:
    """A band to play later, which may name cards that are not in hand yet. Candidates are in English."""
    setup = view.board.setup

    def bands(version: str) -> list[Band]:
        word, rest = split_verb(version)
        cards = rest if word == "band" else tidy(version)
        refuse_alternatives(cards)
        return read_bands(cards, (*view.hand, *(WILD,) * setup.published), setup)

    found = each_reading(in_english(text, lang), bands)
    if len(found) > 1:
        raise Ambiguous(text, [format_short(band) for band in found])
    _check_queued(found[0], view)
    return found[0]
