"""A hint in words: the move, what it does, and what the moves beside it would do instead."""

from collections.abc import Sequence
from typing import Any

from engine.advice import Advice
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
    gap = f"{advice.gap:.1f}" if advice.gap < 2 else f"{advice.gap:.0f}"
    rivals = ("About as good", advice.close), (f"Worse by about {gap} {advice.unit}", advice.worse)
    for verdict, move in rivals:
        if move is not None:
            differences = (f"-# {line}" for line in reason(move) if line not in own)
            parts.append(f"**{verdict}:** {name(move)}\n{next(pages(differences, 350), '')}".strip())
    return "\n\n".join([*parts, "-# An estimate, from only what you can see."])
