"""Buttons, menus and the messages that hold them.

A control keeps all that it needs in its custom_id, so it works after any restart, and no view is ever
left waiting in memory.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import islice
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, SelectOption, ui

from cogs.core.anonymity import without_erased
from cogs.core.command_mentions import with_command_mentions
from cogs.core.emojis import control_emoji, with_emojis
from engine.language import Language
from render.emojis import symbols
from render.markdown import clipped, length
from render.presenter import Picture

Row: TypeAlias = list[ui.Item[Any]]

PRIMARY, SUCCESS, DANGER = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
MENU_SIZE = 25
LONGEST_LABEL = 80  # on a button
LONGEST_TEXT, _LONGEST_EMBED = 2000, 4096
AS_TEXT = "as-text"  # the action of the button that goes with every embed


def control_id(action: str, table_id: int, *args: object) -> str:
    return "|".join(map(str, (action, table_id, *args)))


def read_control_id(custom_id: str) -> tuple[str, int, list[str]] | None:
    action, _, rest = custom_id.partition("|")
    table_id, *args = rest.split("|")
    return (action, int(table_id), args) if table_id.isdecimal() and len(table_id) < 18 else None


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
) -> ui.Button[Any]:
    return ui.Button(
        label=clipped(symbols(label), LONGEST_LABEL),
        custom_id=custom_id,
        style=style,
        emoji=control_emoji(emoji),
    )


def link(label: str, url: str) -> ui.Button[Any]:
    return ui.Button(label=clipped(label, LONGEST_LABEL), url=url)


def option(
    label: str, value: object, hint: str | None = None, emoji: str | None = None, chosen: bool = False
) -> SelectOption:
    description = clipped(symbols(hint), 100) if hint else None
    return SelectOption(
        label=clipped(symbols(label), 100),
        value=str(value),
        description=description,
        emoji=control_emoji(emoji),
        default=chosen,
    )


def menu(prompt: str, custom_id: str, options: Sequence[SelectOption], least: int = 1, most: int = 1) -> Row:
    """A row with one menu, or an empty row if there is nothing to choose."""
    if not options:
        return []
    most = min(most, len(options))
    return [
        ui.Select(
            placeholder=clipped(prompt, 150),
            custom_id=custom_id,
            options=list(options),
            min_values=least,
            max_values=most,
            required=least > 0,  # Discord has refused a menu that is required yet allows no choice
        )
    ]


def rows_of(buttons: Iterable[ui.Item[Any]], width: int = 5) -> list[Row]:
    remaining = iter(buttons)
    return list(iter(lambda: list(islice(remaining, width)), []))


def pager(page: int, pages: int, action: str, table_id: int, *args: object, lang: Language) -> Row:
    """Back and Next, where there is such a page. The page's number is the control's last argument."""
    steps = ((lang.say_as("page", "Back"), page - 1), (lang.say_as("page", "Next"), page + 1))
    return [button(label, control_id(action, table_id, *args, to)) for label, to in steps if 0 <= to < pages]


def modal(title: str, custom_id: str, fields: dict[str, ui.TextInput[Any]]) -> ui.Modal:
    """Its answer is routed by custom_id like any click, with the fields' texts as the values."""
    form = ui.Modal(title=clipped(title, 45), custom_id=custom_id)
    for label, text_input in fields.items():
        # A translation that is too long for a label is given whole beneath it.
        whole = clipped(label, 100) if len(label) > 45 else None
        form.add_item(ui.Label(text=clipped(label, 45), description=whole, component=text_input))
    form.stop()
    return form


def _with_button(rows: list[Row], extra: ui.Button[Any]) -> list[Row]:
    """In the last row that has room for it."""
    rows = [*map(list, rows), []][:5]
    for row in [row for row in rows if sum(item.width for item in row) < 5][-1:]:
        row.append(extra)
    return rows


def _finished(text: str, limit: int) -> str:
    """With tappable commands and the bot's own emojis, as far as there is room."""
    return clipped(with_emojis(with_command_mentions(text, limit), limit), limit)


class _Upload(BytesIO):
    @staticmethod
    def close() -> None:
        """discord.py stores this on the file. Bound, it would keep each picture until a full collection."""


@dataclass
class Screen:
    """What one message shows."""

    text: str = ""
    rows: Sequence[Row] = field(default_factory=list)
    picture: Picture | None = None
    details: str = ""  # follows the text, or if there is no room, goes in an embed
    documents: dict[str, bytes] = field(default_factory=dict)  # attached, by file name

    def _parts(self, lang: Language) -> dict[str, Any]:
        text, details = without_erased(self.text, lang), without_erased(self.details, lang)
        rows = [row for row in self.rows if row]
        # An embed holds twice as much, but is hidden from anyone who has turned link previews off.
        whole = f"{text}\n\n{details}".strip()
        if not details or length(symbols(whole)) <= LONGEST_TEXT:
            text, embeds = whole, []
        else:
            embeds = [discord.Embed(description=_finished(details, _LONGEST_EMBED))]
            rows = _with_button(rows, button(lang.say("Show as text"), control_id(AS_TEXT, 0)))
        view = ui.View(timeout=None)
        for number, row in enumerate(rows):
            for item in row:
                item.row = number
                view.add_item(item)
        # A stopped view is sent but not kept: the router answers its controls.
        view.stop()
        return {"content": _finished(text, LONGEST_TEXT) or None, "embeds": embeds, "view": view}

    def _files(self) -> list[discord.File]:
        documents = [discord.File(_Upload(content), name) for name, content in self.documents.items()]
        if self.picture is None:
            return documents
        png, filename, alt = self.picture
        return [discord.File(_Upload(png), filename, description=clipped(alt, 1024)), *documents]

    def to_send(self, lang: Language) -> dict[str, Any]:
        return {key: value for key, value in {**self._parts(lang), "files": self._files()}.items() if value}

    def to_edit(self, lang: Language, *, keep_files: bool = False) -> dict[str, Any]:
        """Replaces all that the message held."""
        return self._parts(lang) if keep_files else {**self._parts(lang), "attachments": self._files()}

    @property
    def file_bytes(self) -> int:
        return sum(map(len, self.documents.values())) + (len(self.picture.png) if self.picture else 0)

    def content(self) -> object:
        """All but its files, to compare with another's."""
        return self.text, self.details, [item.to_component_dict() for row in self.rows for item in row]
