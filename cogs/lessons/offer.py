"""The button that offers a lesson from elsewhere."""

from typing import Any

from discord import ui

from cogs.core.widgets import button, control_id
from engine.language import Language


def learn_button(game: str, lang: Language) -> ui.Button[Any]:
    return button(lang.say("Learn in 5 minutes"), control_id("learn", 0, game), emoji="🎓")
