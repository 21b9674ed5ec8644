"""Ethos behind the presenter interface."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from msgspec.json import encode

from engine.ethos.rules import scoring
from engine.ethos.rules.actions import Action
from engine.ethos.rules.costs import priced
from engine.ethos.rules.state import View
from engine.game import Event, Json, Result
from engine.language import Language
from engine.players import Name
from render.drawing.sizes import WIDTH
from render.drawing.sprites import png
from render.ethos.pictures.board import draw_board
from render.ethos.pictures.extras import alt
from render.ethos.pictures.hand import draw_hand
from render.ethos.pictures.layout import WIDE
from render.ethos.pictures.scoreboard import draw_standings
from render.ethos.text import log, reasons, results, rules, table, topics
from render.ethos.text.actions import Words
from render.ethos.text.glossary import GLOSSARY
from render.markdown import plain
from render.presenter import Chapter, Picture, Shape
from render.topics import Topics


@dataclass
class EthosPresenter:
    lang: Language

    glossary = GLOSSARY

    def status(self, view: View) -> str:
        return table.status(view, self.lang)

    def prompt(self, view: View) -> str:
        return table.prompt(view, self.lang)

    def table_text(self, view: View, names: Sequence[Name]) -> str:
        return table.table_text(view, names, self.lang)

    def hand_text(self, view: View) -> str:
        return table.hand_text(view, self.lang)

    def hand_line(self, view: View) -> str:
        return table.hand_line(view, self.lang)

    def board(
        self, view: View, names: Sequence[Name], recent: Sequence[Event], shape: Shape = "tall"
    ) -> Picture:
        drawn = draw_board(view, names, recent, WIDE if shape == "wide" else WIDTH, self.lang)
        return Picture(png(drawn), "board.png", table.board_alt(view, names, self.lang))

    def hand(self, view: View) -> Picture:
        lang, cards = self.lang, ", ".join(sorted(view.hand))
        described = lang.say("Your hand: {cards}.", cards=cards) if cards else lang.say("Your hand is empty.")
        return Picture(png(draw_hand(view, lang)), "hand.png", alt(described))

    def hand_key(self, view: View) -> Hashable:
        """No card can be played in a fight, and the picture would push its results off a phone's screen."""
        if view.board.phase == "combat" and (view.deciding or view.seat == view.board.active):
            return None
        return encode(
            [[priced(view, name) for name in sorted(pile)] for pile in (view.hand, view.architecture)]
        )

    def has_chapter(self, event: Event) -> bool:
        """Ethos has no pauses for scoring, and a defeat has its line in the log."""
        return False

    def chapter(self, event: Event, view: View, names: Sequence[Name]) -> Chapter:
        raise ValueError("Ethos has no chapters.")

    def standings(self, view: View, names: Sequence[Name], result: Result | None = None) -> Chapter:
        result = result or scoring.result(view.board)
        if result is None:
            raise ValueError("The game is not over.")
        drawn = draw_standings(view.board, result, names, self.lang)
        picture = Picture(
            png(drawn), "standings.png", results.standings_alt(view.board, result, names, self.lang)
        )
        return Chapter(results.standings_text(view.board, result, names, self.lang), picture)

    def lines(self, events: Sequence[Event], view: View, names: Sequence[Name]) -> list[str]:
        return log.lines(events, view.cardset, names, self.lang)

    def move_name(self, view: View, action: Action, names: Sequence[Name]) -> str:
        return reasons.move_name(Words(view, names, self.lang), action)

    def move_reason(self, view: View, action: Action, names: Sequence[Name]) -> str:
        return "\n".join(map(plain, reasons.reason_lines(Words(view, names, self.lang), action)))

    def favourite(self, stored: str) -> str:
        return stored

    def options_text(self, options: Json) -> str:
        return rules.options_text(*rules.table_of(options, None), self.lang)

    def tutorial(self, options: Json, view: View | None) -> list[str]:
        return rules.tutorial(*rules.table_of(options, view), self.lang)

    def topics(self, options: Json, view: View | None) -> Topics:
        return topics.topics(*rules.table_of(options, view), self.lang)
