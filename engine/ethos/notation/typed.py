"""A move as a player types it: held to every word, and marked if anything had to be worked out."""

import re

from msgspec.structs import replace

from engine.errors import Ambiguous, Refusal, Unreadable, quoted
from engine.ethos.notation.languages import in_english
from engine.ethos.notation.moves import LONGEST, format_action, meant, parse, verbs_meant
from engine.ethos.notation.words import abbreviates, fold, singulars, without_article
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import View
from engine.ethos.rules.stats import stack
from engine.game import Reading
from engine.language import ENGLISH, Language
from engine.messages import msg
from engine.typed_words import read_versions


def read(text: str, view: View, lang: Language = ENGLISH) -> Reading:
    english = in_english(text, view, lang)
    return read_versions(text, english, lambda version: _read(version, view), format_action)


def _read(text: str, view: View) -> Reading:
    if len(text) > LONGEST:
        raise Unreadable(msg("That is too long for a move."))
    text = re.sub("-+>|→", " to ", text)
    word, _, rest = fold(text).partition(" ")
    verbs = verbs_meant(word)
    if len(verbs) == 1 or not view.deciding:
        return _checked(text, view)
    moves: list[str] = []
    for verb in verbs:
        try:
            moves.append(format_action(_checked(f"{verb} {rest}", view).action))
        except Ambiguous as ambiguous:
            moves += ambiguous.candidates
        except Refusal:
            continue
    if len(moves) > 1:
        raise Ambiguous(text, moves)
    if not moves:
        raise Unreadable(
            msg(
                "{word} could be any of: {verbs}. Write it in full.",
                word=quoted(word),
                verbs=", ".join(verbs),
            )
        )
    return Reading(parse(moves[0], view), loose=True)


def _checked(text: str, view: View) -> Reading:
    """`parse` ignores a name beside a card's number, as records need. Here it must be that card's."""
    action, slots, loose = meant(text, view)
    for field, typed in slots.items():
        name, mark, _ = without_article(typed).partition(" #")
        if mark and (piece := view.board.pieces.get(getattr(action, field))):
            kind = view.board.card(piece).type
            if name != kind and not any(abbreviates(form, piece.card) for form in (name, *singulars(name))):
                raise Unreadable(
                    msg("#{id} is {card}, not {typed}.", id=piece.id, card=piece.card, typed=quoted(name))
                )
    if isinstance(action, do.Move) and loose and action.count == 1 and not re.search("[0-9]", slots["unit"]):
        unit = view.board.pieces[action.unit]
        alike = len(stack(view.board, unit))
        if alike > 1 and fold(unit.card) in singulars(without_article(slots["unit"])):
            moves = [format_action(replace(action, count=count)) for count in range(alike, 0, -1)]
            raise Ambiguous(text, moves[:8])
    return Reading(action, loose or ("?" in text and "?" not in format_action(action)))
