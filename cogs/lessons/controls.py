"""The game's own controls inside a lesson: their ids gain the step, and one of them is pointed out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from discord import ui

from cogs.core.widgets import Row, control_id, read_control_id
from engine.language import Language
from render.markdown import plain

POINTER = "👉"
_FEW_ROWS = 2


class Place(NamedTuple):
    """Where someone is in a lesson. It lives in the ids of the controls that they see."""

    game: str
    step: str = ""  # its name; any other opens the first
    helped: str = ""  # "1" once the way through a puzzle is pointed out

    def control_id(self, *inner: str) -> str:
        """With an action and its arguments, for that control of the game's. Without, it shows the step."""
        return control_id("lesson", 0, *self, *inner)


def _parts(item: ui.Item[ui.View]) -> tuple[str, list[str]]:
    control = read_control_id(getattr(item, "custom_id", None) or "")
    return (control[0], control[2]) if control else ("", [])


def only(rows: Sequence[Row], actions: Collection[str]) -> list[Row]:
    kept = ([item for item in row if _parts(item)[0] in actions] for row in rows)
    return [row for row in kept if row]


def point(rows: Sequence[Row], way: Sequence[str], lang: Language) -> str:
    """Mark the control that leads on, or else the one that leads back, and say what to do with it."""
    items = [item for row in rows for item in row]
    buttons = [item for item in items if isinstance(item, ui.Button)]
    menus = [item for item in items if isinstance(item, ui.Select)]
    for choice in way:
        for button in buttons:
            if "|".join(_parts(button)[1][1:]) == choice:
                return _point_at(button, lang)
        for menu in menus:
            for option in menu.options:
                if option.value == choice:
                    caption, label = plain(menu.placeholder or ""), plain(option.label)
                    option.emoji, menu.placeholder = POINTER, f"{POINTER} {menu.placeholder}"
                    return lang.say("Open **{menu}** and choose **{option}**.", menu=caption, option=label)
    return next((_point_at(button, lang) for button in buttons if _parts(button)[0] == "panel"), "")


def _point_at(button: ui.Button[ui.View], lang: Language) -> str:
    button.emoji = POINTER
    return lang.say("Tap **{button}**.", button=plain(button.label or ""))


def fewer(rows: list[Row]) -> list[Row]:
    """Without the menus that are not pointed at, if so many rows would push the text out of sight."""

    def is_spare(item: ui.Item[ui.View]) -> bool:
        return isinstance(item, ui.Select) and not any(str(each.emoji) == POINTER for each in item.options)

    return rows if len(rows) <= _FEW_ROWS else [row for row in rows if not is_spare(row[0])]


def enclose(rows: Sequence[Row], place: Place) -> None:
    """Send each control's taps to the lesson."""
    for item in (item for row in rows for item in row):
        assert isinstance(item, ui.Button | ui.Select)
        action, args = _parts(item)
        item.custom_id = place.control_id(action, *args)
