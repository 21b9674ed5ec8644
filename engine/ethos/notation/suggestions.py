"""Legal moves to offer someone who is typing one."""

from contextlib import suppress
from itertools import zip_longest

from engine.errors import Refusal
from engine.ethos.menu import offered
from engine.ethos.notation.languages import ways_to_say, written
from engine.ethos.notation.moves import format_action, parse
from engine.ethos.notation.typed import read
from engine.ethos.notation.words import fold
from engine.ethos.rules.actions import Action, Attack
from engine.ethos.rules.legal import legal
from engine.ethos.rules.objections import ids_in
from engine.ethos.rules.state import EMPIRES, View
from engine.language import ENGLISH, Language


def suggest(text: str, view: View, lang: Language = ENGLISH) -> list[str]:
    kinds: dict[type, list[Action]] = {}
    home = EMPIRES[view.board.seat]
    # Cards are nearly always played at home.
    for action in sorted(offered(view), key=lambda action: getattr(action, "at", None) not in (None, home)):
        kinds.setdefault(type(action), []).append(action)
    # Each kind of move in turn, so that no kind crowds out another.
    actions = [action for row in zip_longest(*kinds.values()) for action in row if action is not None]
    if Attack not in kinds:
        # Every kind that is open must be listed, so one attack on the player's own newest card comes last.
        own = [action for action in legal(view) if isinstance(action, Attack)]
        actions[24:24] = sorted(own, key=lambda attack: -attack.target)[:1]
    if typed := fold(text[:300]):
        actions = [action for action in actions if _mentions(view, action, typed, lang)]
        actions.sort(key=lambda action: not fold(written(action, lang)).startswith(typed))
        with suppress(Refusal):
            actions.insert(0, parse(text, view) if lang is ENGLISH else read(text, view, lang).action)
    return [written(action, lang) for action in list(dict.fromkeys(actions))[:25]]


def _mentions(view: View, action: Action, typed: str, lang: Language) -> bool:
    names = [view.board.pieces[id].card for _, id in ids_in(action)]
    texts = [format_action(action), written(action, lang), *names, *ways_to_say(action, lang)]
    words = " ".join(map(fold, texts)).replace("#", "").split()
    return all(any(word.startswith(part) for word in words) for part in typed.replace("#", "").split())
