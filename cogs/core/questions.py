"""Asking which of several things was meant, with a button for each."""

from collections.abc import Iterable

from cogs.core.widgets import Screen, button, rows_of

MOST_ANSWERS = 15
ID_LIMIT = 100  # characters in a custom_id


def question_screen(text: str, answers: Iterable[tuple[str, str]]) -> Screen:
    """`answers` are labels and their controls' ids. One whose id is too long can still be typed."""
    labels = {id: label for label, id in answers if len(id) <= ID_LIMIT}
    buttons = [button(label, id) for id, label in labels.items()][:MOST_ANSWERS]
    # Long labels get a row each while there are rows, so that a phone shows them whole.
    return Screen(f"❓ {text}", rows_of(buttons, width=max(1, -(-len(buttons) // 5))))
