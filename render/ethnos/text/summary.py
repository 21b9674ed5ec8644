"""Ethnos in brief."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, Card, in_order
from engine.ethnos.rules.names import COLOUR_NAMES
from engine.ethnos.rules.scoring import pending_glory
from engine.ethnos.rules.state import Board, View
from engine.game import Event, Result
from engine.language import Language
from engine.players import Name
from render.emojis import seat_emoji
from render.ethnos.text.results import standings_text
from render.ethnos.text.wording import cards_shown, colour_emoji, tribe_name
from render.markdown import copies
from render.players import called
from render.summariser import Importance

_MOST_IN_A_LINE = 8  # different face-up cards. More are easier to find by colour


@dataclass
class EthnosSummariser:
    lang: Language

    def welcome(self, view: View) -> str:
        # Translators: keep it within 450 characters. Draw, Band, My hand and Help are buttons.
        return self.lang.say(
            "**Goal:** the most Glory after {ages} Ages, from large bands and from markers in the "
            "kingdoms.\n"
            "**A turn:** recruit a card (**Draw**, or take a face-up one), or play a **Band** of one tribe "
            "or colour and give up the rest of your hand.\n"
            "**My hand** shows your cards, to you alone. **Help** teaches the rest.",
            ages=view.board.setup.size.ages,
        )

    def position(self, view: View, names: Sequence[Name]) -> str:
        board, lang = view.board, self.lang
        seats = range(board.setup.seats)
        scores = " · ".join(_score(board, names, seat) for seat in seats)
        pending = any(pending_glory(board, seat) for seat in seats)
        title = lang.say("**Glory** (+ bands, at the Age's end)") if pending else lang.say("**Glory**")
        # At an Age's end the row is about to be dealt afresh.
        face_up = [] if board.step in ("horde", "over") else _face_up(board.face_up, lang)
        return "\n".join([f"{title} · {scores}", *face_up])

    def importance(self, event: Event, seat: int) -> Importance:
        match event:
            case saw.DragonShown() | saw.AgeScored() | saw.AgeBegan():
                return Importance.VITAL
            case saw.Banded() | saw.Pillaged():
                return Importance.NOTABLE
            case saw.Took(taker) if taker == seat:  # by their orders
                return Importance.NOTABLE
        return Importance.ROUTINE

    def standings(self, view: View, names: Sequence[Name], result: Result) -> str:
        return standings_text(view.board, result, names, self.lang)


def _score(board: Board, names: Sequence[Name], seat: int) -> str:
    score = f"{seat_emoji(seat)} {called(names, seat, 20)}: **{board.glory[seat]}**"
    pending = pending_glory(board, seat)
    return f"{score}\xa0(+{pending})" if pending else score


def _face_up(cards: Sequence[Card], lang: Language) -> list[str]:
    heading = lang.say("**Face up:**")
    if len(set(cards)) <= _MOST_IN_A_LINE:
        return [f"{heading} {cards_shown(cards, lang)}"]
    lines = [heading]
    for colour in (*COLOURS, None):
        tribes = Counter(TRIBE_OF[card] for card in in_order(cards) if COLOUR_OF.get(card) == colour)
        if tribes:
            stacks = ", ".join(copies(tribe_name(tribe, lang), count) for tribe, count in tribes.items())
            # Translators: in place of a colour, for the Skeletons that have none.
            name = lang.show(COLOUR_NAMES[colour]) if colour else lang.say_as("colour", "Wild")
            lines.append(f"{colour_emoji(colour)} {name}: {stacks}")
    return lines
