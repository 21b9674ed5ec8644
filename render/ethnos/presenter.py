"""Ethnos behind the presenter interface."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from engine.ethnos.rules import scoring
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.cards import in_order
from engine.ethnos.rules.events import AgeScored
from engine.ethnos.rules.names import TRIBE_TITLES
from engine.ethnos.rules.state import View
from engine.game import Event, Json, Result
from engine.language import Language
from engine.players import Name
from render.drawing.sprites import png
from render.ethnos.pictures.board import draw_board
from render.ethnos.pictures.hand import draw_hand
from render.ethnos.pictures.scoreboard import draw_age, draw_standings
from render.ethnos.text import log, reasons, results, rules, table, topics
from render.ethnos.text.glossary import GLOSSARY
from render.ethnos.text.wording import cards_shown, cards_text
from render.presenter import Chapter, Picture, Shape
from render.topics import Topics


@dataclass
class EthnosPresenter:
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
        if not view.hand:
            return self.lang.say("**Your hand:** empty")
        return self.lang.say("**Your hand:** {cards}", cards=cards_shown(view.hand, self.lang))

    def board(
        self, view: View, names: Sequence[Name], recent: Sequence[Event], shape: Shape = "tall"
    ) -> Picture:
        drawn = draw_board(view, names, recent, shape, self.lang)
        return Picture(png(drawn), "board.png", table.board_alt(view, names, self.lang))

    def hand(self, view: View) -> Picture:
        alt = self.lang.say("Your hand: {cards}.", cards=cards_text(view.hand, self.lang))
        return Picture(png(draw_hand(view, self.lang)), "hand.png", alt)

    def hand_key(self, view: View) -> Hashable:
        setup = view.board.setup
        return in_order(view.hand), setup.numbers.hand_limit, setup.rules

    def has_chapter(self, event: Event) -> bool:
        return isinstance(event, AgeScored)

    def chapter(self, event: Event, view: View, names: Sequence[Name]) -> Chapter:
        assert isinstance(event, AgeScored)
        drawn = draw_age(results.with_giants(event), names, self.lang)
        picture = Picture(png(drawn), f"age-{event.age}.png", results.age_alt(event, names, self.lang))
        return Chapter(results.age_text(event, names, self.lang), picture)

    def standings(self, view: View, names: Sequence[Name], result: Result | None = None) -> Chapter:
        result = result or scoring.result(view.board)
        if result is None:
            raise ValueError("The game is not over.")
        drawn = draw_standings(view.board, result, names, self.lang)
        picture = Picture(png(drawn), "standings.png", results.standings_alt(result, names, self.lang))
        return Chapter(results.standings_text(view.board, result, names, self.lang), picture)

    def lines(self, events: Sequence[Event], view: View, names: Sequence[Name]) -> list[str]:
        return log.lines(events, view.board.setup, names, self.lang)

    def move_name(self, view: View, action: Action, names: Sequence[Name]) -> str:
        return reasons.move_name(action, self.lang)

    def move_reason(self, view: View, action: Action, names: Sequence[Name]) -> str:
        return reasons.move_reason(view, action, self.lang)

    def favourite(self, stored: str) -> str:
        return next(
            (self.lang.show(title) for title in TRIBE_TITLES.values() if str(title) == stored), stored
        )

    def options_text(self, options: Json) -> str:
        return rules.options_text(rules.table_of(options, None), self.lang)

    def tutorial(self, options: Json, view: View | None) -> list[str]:
        return rules.tutorial(rules.table_of(options, view), self.lang)

    def topics(self, options: Json, view: View | None) -> Topics:
        return topics.topics(rules.table_of(options, view), self.lang)
