"""Ethos's buttons and menus: in the lobby, under the board and on the private panel."""

from collections.abc import Mapping
from typing import Any

from club.finding import room
from club.tables.play import Played
from club.tables.table import PublicTable
from club.tables.view import TableView
from cogs.core.request import Handler
from cogs.core.widgets import PRIMARY, Row, Screen, button, control_id
from cogs.ethos import choice_screens, close_up, deck_import, lobby, reading, retaliation, turn
from cogs.panel.panels import thinking_lines
from engine.ethos.rules.state import View
from engine.language import Language
from engine.messages import Message, msg
from render.ethos.text.outcomes import played_text
from render.markdown import clipped, plain

_RANDOM_DECK = msg(
    "Whoever has not used **Choose my deck** in the lobby by the start plays a random starter."
)


def _defeated(seen: TableView[View]) -> bool:
    return seen.seat is not None and bool(seen.view.board.players[seen.seat].fell)


class EthosControls:
    def lobby_notes(self, table: PublicTable) -> list[Message]:
        notes = [_RANDOM_DECK] if room.starts_by_itself(table) else []
        return [*notes, retaliation.SLOW_DEFAULT] if table.pace.kind == "slow" else notes

    def lobby_rows(self, table: PublicTable, lang: Language) -> list[Row]:
        return [[lobby.deck_button(table, lang)]]

    def option_rows(self, seen: TableView[View]) -> list[Row]:
        return lobby.option_rows(seen)

    def board_rows(self, seen: TableView[View]) -> list[Row]:
        row: Row = [
            button(seen.lang.say("My hand"), control_id("panel", seen.table.id), PRIMARY),
            close_up.close_up_button(seen),
            button(seen.lang.say("Help"), control_id("help", seen.table.id, "ethos", 0)),
        ]
        return [[retaliation.best_answer_button(seen)] if seen.view.board.encounter else [], row]

    def panel_lines(self, seen: TableView[View]) -> list[str]:
        if _defeated(seen):
            return [
                seen.lang.say("💀 Your Emperor has fallen. You keep your place, and need do nothing more.")
            ]
        # In text mode the hand's own text has the stock.
        lines = [] if seen.text_mode else [turn.stock_line(seen.view, seen.lang)]
        if seen.deciding:
            lines += retaliation.prompt_lines(seen) if seen.view.board.encounter else turn.turn_lines(seen)
        return lines + retaliation.default_lines(seen) + thinking_lines(seen)

    def panel_rows(self, seen: TableView[View]) -> list[Row]:
        if seen.deciding and seen.view.board.encounter:
            return retaliation.answer_rows(seen)
        if seen.deciding:
            return turn.turn_rows(seen)
        row: Row = [reading.read_button(seen), close_up.close_up_button(seen)]
        if seen.table.pace.kind == "slow" and retaliation.policy_of(seen) == "ask" and not _defeated(seen):
            row.append(retaliation.policy_button(seen))
        return [row]

    def played_text(self, played: Played) -> str:
        return f"✅ {plain(clipped(played_text(played.events, played.view, played.lang), 400))}"

    def orders_text(self, seen: TableView[View]) -> str:
        return seen.lang.show(retaliation.POLICIES[retaliation.policy_of(seen)].summary)

    def orders_screen(self, seen: TableView[View]) -> Screen:
        return retaliation.policy_screen(seen)

    def orders_to_confirm(self, typed: Mapping[str, Any], seen: TableView[View]) -> Screen | None:
        return None  # a policy is picked from a list, so it cannot be misread

    def write_orders(self, typed: Mapping[str, Any], view: View, lang: Language) -> dict[str, Any]:
        return retaliation.from_command(typed)


HANDLERS: dict[str, Handler] = {
    **choice_screens.HANDLERS,
    **close_up.HANDLERS,
    **deck_import.HANDLERS,
    **lobby.HANDLERS,
    **reading.HANDLERS,
    **retaliation.HANDLERS,
}
