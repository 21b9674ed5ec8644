"""A hint in words: the move, what it does, and what the moves beside it would do instead."""

from collections.abc import Sequence
from typing import Any

from engine.advice import Advice
from engine.language import Language
from engine.players import Name
from render.markdown import clipped, pages, plain
from render.presenter import Presenter


def hint_text(advice: Advice, presenter: Presenter[Any], view: Any, names: Sequence[Name]) -> str:
    def name(move: Any) -> str:
        return plain(clipped(presenter.move_name(view, move, names), 120))

    def reason(move: Any) -> list[str]:
        return presenter.move_reason(view, move, names).splitlines()

    own = reason(advice.move)
    parts = [f"### 💡 {name(advice.move)}\n{next(pages(own, 550), '')}"]
    lang = presenter.lang
    for move, verdict in (advice.close, lang.say("About as good")), (advice.worse, _worse(advice, lang)):
        if move is not None:
            differences = (f"-# {line}" for line in reason(move) if line not in own)
            parts.append(f"**{verdict}:** {name(move)}\n{next(pages(differences, 350), '')}".strip())
    notes = (
        lang.say("An estimate, from only what you can see."),
        lang.say("A win after a hint does not count as a level beaten."),
    )
    return "\n\n".join([*parts, "-# " + " ".join(notes)])


def _worse(advice: Advice, lang: Language) -> str:
    gap = lang.number(advice.gap, digits=1 if advice.gap < 2 else 0)
    if advice.unit == "Glory":
        return lang.say("Worse by about {gap} Glory", gap=gap)
    return lang.say("Worse by about {gap} points of winning chance", gap=gap)
