"""Ethos in brief."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethos.cards.model import UNITS
from engine.ethos.rules import events as saw
from engine.ethos.rules.battleground import skirmishers
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, View
from engine.game import Event, Result
from engine.language import Language
from engine.players import Name
from render.emojis import seat_emoji
from render.ethos.text.labels import TYPES, points_text
from render.ethos.text.naming import Naming
from render.ethos.text.results import standings_text
from render.ethos.text.rules import head_start_lines
from render.ethos.text.wording import RESOURCE_EMOJI, VITALITY, fullest
from render.markdown import clipped, plain
from render.players import called
from render.summariser import Importance


@dataclass
class EthosSummariser:
    lang: Language

    def welcome(self, view: View) -> str:
        rules = view.board.setup.rules
        if rules.mode == "points":
            goal = self.lang.plural(
                "**Goal:** be first to {count} point, by destroying opposing cards.",
                "**Goal:** be first to {count} points, by destroying opposing cards.",
                rules.points,
            )
        else:
            goal = self.lang.say("**Goal:** destroy every other Emperor, and keep yours alive.")
        if rules.rulings.holding:
            goal += "\n" + self.lang.say(
                "**Hold the Battleground** with the most troops, to score and to wear down the other "
                "Emperors."
            )
        turn = self.lang.say(
            "**A turn:** play a resource card, make and move units, attack, then **End turn**.\n"
            "**My hand** shows your cards and moves, to you alone. **Help** teaches the rest."
        )
        return "\n".join([goal, turn, *head_start_lines(rules, view.cardset, self.lang)])

    def position(self, view: View, names: Sequence[Name]) -> str:
        board, seats = view.board, range(view.board.setup.seats)
        scores = [_score(board, names, seat, self.lang) for seat in seats]
        stocked = [" · ".join(filter(None, [scores[seat], _stock(board, seat)])) for seat in seats]
        armies = _armies(board, names, self.lang)
        return fullest([stocked + armies, scores + armies], 850)

    def importance(self, event: Event, seat: int) -> Importance:
        match event:
            case saw.Destroyed(by=int()) | saw.Defeated() | saw.GameEnded():
                return Importance.VITAL
            case saw.Damaged(piece) if piece.owner == seat:
                return Importance.NOTABLE
            case saw.Moved(to=to) if EMPIRE_OF.get(to) == seat:
                return Importance.NOTABLE
            case saw.Destroyed() | saw.Retaliated() | saw.Endured() | saw.Levelled() | saw.Held():
                return Importance.NOTABLE
        return Importance.ROUTINE

    def standings(self, view: View, names: Sequence[Name], result: Result) -> str:
        return standings_text(view.board, result, names, self.lang)


def _score(board: Board, names: Sequence[Name], seat: int, lang: Language) -> str:
    emperor = board.emperor(seat)
    ruler = f"{lang.show(TYPES['emperor'])} {VITALITY}{emperor.health}" if emperor else lang.say("defeated")
    points = points_text(board.players[seat].points, lang)
    return f"{seat_emoji(seat)} **{called(names, seat, 20)}**: {ruler} · {points}"


def _stock(board: Board, seat: int) -> str:
    stock = board.players[seat].stock
    return " ".join(
        f"{RESOURCE_EMOJI[name]}{amount}"
        if name in RESOURCE_EMOJI
        else f"{amount} {plain(clipped(name, 12))}"
        for name in board.setup.cardset.resources
        if (amount := stock.get(name))
    )


def _armies(board: Board, names: Sequence[Name], lang: Language) -> list[str]:
    """Each location in which a unit is away from home."""
    lines = []
    for location in board.locations:
        units = Counter(piece.owner for piece in board.at(location) if board.card(piece).type in UNITS)
        if units.keys() - {EMPIRE_OF.get(location)}:
            # Where only troops decide who holds it, a count of units alone would mislead.
            troops = skirmishers(board) if location == BATTLEGROUND and board.rulings.holding else units
            sides = (
                _side(called(names, seat, 20), units[seat], troops[seat], lang) for seat in sorted(units)
            )
            lines.append(f"**{Naming(names, lang).place_name(location)}:** {', '.join(sides)}")
    return lines


def _side(player: str, units: int, troops: int, lang: Language) -> str:
    side = lang.plural("{player} has {count} unit", "{player} has {count} units", units, player=player)
    if troops == units:
        return side
    return f"{side} ({lang.plural('{count} troop', '{count} troops', troops)})"
