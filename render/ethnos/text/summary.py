"""Ethnos in brief."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, Card, in_order
from engine.ethnos.rules.scoring import pending_glory
from engine.ethnos.rules.state import Board, View
from engine.game import Event, Result
from engine.language import Language
from engine.players import Name
from render.emojis import seat_emoji
from render.ethnos.text.results import standings_text
from render.ethnos.text.wording import cards_shown, colour_emoji
from render.markdown import copies, counted
from render.players import called
from render.summariser import Importance

_MOST_IN_A_LINE = 8  # different face-up cards. More are easier to find by colour


@dataclass
class EthnosSummariser:
    lang: Language

    def welcome(self, view: View) -> str:
        ages = counted(view.board.setup.size.ages, "Age")
        return (
            f"**Goal:** the most Glory after {ages}, from large bands and from markers in the kingdoms.\n"
            "**A turn:** recruit a card (**Draw**, or take a face-up one), or play a **Band** of one tribe "
            "or colour and give up the rest of your hand.\n"
            "**My hand** shows your cards, to you alone. **Help** teaches the rest."
        )

    def position(self, view: View, names: Sequence[Name]) -> str:
        board = view.board
        seats = range(board.setup.seats)
        scores = " · ".join(_score(board, names, seat) for seat in seats)
        pending = any(pending_glory(board, seat) for seat in seats)
        title = "**Glory** (+ bands, at the Age's end)" if pending else "**Glory**"
        # At an Age's end the row is about to be dealt afresh.
        face_up = [] if board.step in ("horde", "over") else _face_up(board.face_up)
        return "\n".join([f"{title} · {scores}", *face_up])

    def importance(self, event: Event, seat: int) -> Importance:
        match event:
            case saw.DragonShown() | saw.AgeScored() | saw.AgeBegan():
                return Importance.VITAL
            case saw.Banded() | saw.Placed() | saw.Pillaged():
                return Importance.NOTABLE
            case saw.Took(taker) if taker == seat:  # by their orders
                return Importance.NOTABLE
        return Importance.ROUTINE

    def standings(self, view: View, names: Sequence[Name], result: Result) -> str:
        return standings_text(view.board, result, names)


def _score(board: Board, names: Sequence[Name], seat: int) -> str:
    score = f"{seat_emoji(seat)} {called(names, seat, 20)}: **{board.glory[seat]}**"
    pending = pending_glory(board, seat)
    return f"{score}\xa0(+{pending})" if pending else score


def _face_up(cards: Sequence[Card]) -> list[str]:
    if len(set(cards)) <= _MOST_IN_A_LINE:
        return [f"**Face up:** {cards_shown(cards)}"]
    lines = ["**Face up:**"]
    for colour in (*COLOURS, None):
        tribes = Counter(TRIBE_OF[card] for card in in_order(cards) if COLOUR_OF.get(card) == colour)
        if tribes:
            stacks = ", ".join(copies(tribe.title(), count) for tribe, count in tribes.items())
            lines.append(f"{colour_emoji(colour)} {(colour or 'wild').title()}: {stacks}")
    return lines
