"""Ethnos behind the presenter interface."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethnos.rules import scoring
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.events import AgeScored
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


@dataclass
class EthnosPresenter:
    lang: Language

    glossary = GLOSSARY
    status = staticmethod(table.status)
    prompt = staticmethod(table.prompt)
    table_text = staticmethod(table.table_text)
    hand_text = staticmethod(table.hand_text)

    def hand_line(self, view: View) -> str:
        return f"**Your hand:** {cards_shown(view.hand) if view.hand else 'empty'}"

    def board(
        self, view: View, names: Sequence[Name], recent: Sequence[Event], shape: Shape = "tall"
    ) -> Picture:
        drawn = draw_board(view, names, recent, shape)
        return Picture(png(drawn), "board.png", table.board_alt(view, names))

    def hand(self, view: View) -> Picture:
        return Picture(png(draw_hand(view)), "hand.png", f"Your hand: {cards_text(view.hand)}.")

    def has_chapter(self, event: Event) -> bool:
        return isinstance(event, AgeScored)

    def chapter(self, event: Event, view: View, names: Sequence[Name]) -> Chapter:
        assert isinstance(event, AgeScored)
        drawn = draw_age(results.with_giants(event), names)
        picture = Picture(png(drawn), f"age-{event.age}.png", results.age_alt(event, names))
        return Chapter(results.age_text(event, names), picture)

    def standings(self, view: View, names: Sequence[Name], result: Result | None = None) -> Chapter:
        result = result or scoring.result(view.board)
        if result is None:
            raise ValueError("The game is not over.")
        drawn = draw_standings(view.board, result, names)
        picture = Picture(png(drawn), "standings.png", results.standings_alt(result, names))
        return Chapter(results.standings_text(view.board, result, names), picture)

    def lines(self, events: Sequence[Event], view: View, names: Sequence[Name]) -> list[str]:
        return log.lines(events, view.board.setup, names)

    def move_name(self, view: View, action: Action, names: Sequence[Name]) -> str:
        return reasons.move_name(action)

    def move_reason(self, view: View, action: Action, names: Sequence[Name]) -> str:
        return reasons.move_reason(view, action)

    def options_text(self, options: Json) -> str:
        return rules.options_text(rules.table_of(options, None))

    def tutorial(self, options: Json, view: View | None) -> list[str]:
        return rules.tutorial(rules.table_of(options, view))

    def topics(self, options: Json, view: View | None) -> dict[str, str]:
        return topics.topics(rules.table_of(options, view))
