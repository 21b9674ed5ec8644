"""The hand picture."""

from engine.ethnos.state import View
from render.ethnos.board import text_png
from render.ethnos.wording import cards_text


def hand_png(view: View) -> bytes:
    return text_png(cards_text(view.hand))
