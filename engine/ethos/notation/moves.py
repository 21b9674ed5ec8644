"""Moves as text. Records use the full form; people may shorten names, and leave out what is obvious."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec.structs import replace

from engine.errors import Ambiguous, IllegalAction, Unreadable, not_deciding, quoted
from engine.ethos.cards.model import ATTACHMENTS, STANDARD_ATTACK
from engine.ethos.notation.words import abbreviates, fold, nearest, singulars, without_article
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import is_about_cost
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, View
from engine.ethos.rules.stats import abilities, stack
from engine.messages import Joined, Message, msg
from engine.number_words import in_figures

_MAX_GUESSES = 2000
LONGEST = 300  # characters

# How far a typed name may be from the real one. Each also allows those before it.
_Match: TypeAlias = Literal["exact", "article", "plural", "short"]
_MATCHES: tuple[_Match, ...] = get_args(_Match)


class _Slot(NamedTuple):
    word: str  # that introduces it; the first follows the verb directly
    field: str
    kind: Literal["card", "ability", "location", "own", "any"]  # the last two are cards in play
    optional: bool = False


_CARD, _UNIT = _Slot("", "card", "card"), _Slot("", "unit", "own")
_TARGET, _USING = _Slot("", "target", "any"), _Slot("using", "ability", "ability", True)
GRAMMAR: dict[type[do.Action], tuple[_Slot, ...]] = {
    do.Play: (_CARD, _Slot("at", "at", "location", True), _Slot("on", "on", "any", True)),
    do.Build: (_CARD, _Slot("at", "at", "location"), _Slot("razing", "raze", "own", True)),
    do.Make: (_CARD, _Slot("from", "structure", "own")),
    do.Buy: (_CARD, _Slot("from", "structure", "own"), _Slot("for", "unit", "own")),
    do.Move: (_UNIT, _Slot("to", "to", "location")),
    do.March: (_Slot("", "origin", "location"), _Slot("to", "to", "location")),
    do.House: (_UNIT, _Slot("in", "structure", "own")),
    do.Leave: (_UNIT,),
    do.Pass: (_CARD, _Slot("from", "unit", "own"), _Slot("to", "to", "own")),
    do.Sell: (_CARD, _Slot("from", "unit", "own")),
    do.Use: (_Slot("", "ability", "ability"), _Slot("by", "unit", "own"), _Slot("on", "target", "any", True)),
    do.Attack: (_TARGET, _Slot("with", "unit", "own"), _USING),
    do.Assault: (_TARGET,),
    do.Retaliate: (_USING,),
    do.Endure: (),
    do.Regroup: (),
    do.End: (),
    do.Discard: (_CARD,),
    do.Start: (_CARD,),
    do.Keep: (),
    do.Mulligan: (),
}  # fmt: skip
VERBS = {kind.__name__.lower(): kind for kind in GRAMMAR}
_SHAPES = {"card": "CARD", "ability": "ABILITY", "location": "LOCATION", "own": "#ID", "any": "#ID"}


def format_action(action: do.Action) -> str:
    words = [type(action).__name__.lower()]
    for slot in GRAMMAR[type(action)]:
        if (value := getattr(action, slot.field)) is not None:
            words += [slot.word, f"#{value}" if isinstance(value, int) else value]
            if isinstance(action, do.Move) and action.count != 1 and slot is _UNIT:
                words.append(f"x{action.count}")
    return " ".join(filter(None, words))


def usage(kind: type[do.Action]) -> str:
    parts = [(f"{slot.word} {_SHAPES[slot.kind]}".strip(), slot.optional) for slot in GRAMMAR[kind]]
    return " ".join([kind.__name__.lower(), *(f"[{part}]" if optional else part for part, optional in parts)])


class Meant(NamedTuple):
    action: do.Action
    slots: dict[str, str]  # the words that filled each
    loose: bool


def parse(text: str, view: View) -> do.Action:
    return meant(text, view).action


def meant(text: str, view: View) -> Meant:
    if not view.deciding:
        raise not_deciding(over=view.board.step == "over")
    verb, _, rest = fold(text[:LONGEST]).partition(" ")
    if len(verbs := verbs_meant(verb)) > 1:
        raise Ambiguous(verb, verbs)
    kind = VERBS[verbs[0]]
    if kind is do.Retaliate and rest:
        rest = "using " + re.sub(r"^(using|with) ", "", rest)
    elif kind is do.March:
        rest = rest.removeprefix("from ")
    elif kind is do.End and rest in ("turn", "my turn", "the turn"):
        rest = ""
    readings = [
        (slots, count)
        for words, count in _counts(kind, rest)
        for slots in islice(_readings(words.split(), GRAMMAR[kind]), 50)
    ]
    failure: Exception | None = None
    # Exact names first, so that a record never depends on what else a word could be short for.
    for match in _MATCHES:
        for slots, count in readings:
            try:
                action = _choose(
                    text, view, _guesses(view, kind, slots, match), 1 if count is None else count
                )
            except (IllegalAction, Unreadable) as refusal:
                failure = failure if isinstance(failure, IllegalAction) else refusal
                continue
            guessed = match == "short" or (match == "plural" and count is None)
            return Meant(action, slots, guessed or verb not in VERBS or _left_out(action, slots))
        if isinstance(failure, IllegalAction):
            break
    raise failure or _misshapen(kind)


def _counts(kind: type[do.Action], rest: str) -> Iterator[tuple[str, int | None]]:
    """The words without their count, and the count, if any. A leading number may also be part of a name."""
    if kind is do.Move and (many := re.search(r" x ?([0-9]{1,3})(?= to |$)", rest)):
        yield rest[: many.start()] + rest[many.end() :], int(many[1])
        return
    yield rest, None
    first, _, others = rest.partition(" ")
    counted = re.fullmatch("([0-9]{1,3})x?", in_figures(first))
    # "move 2, 9" names two cards.
    if kind is do.Move and counted and others and not re.match("to |[0-9]+( to |$)", others):
        yield others.removeprefix("x "), int(counted[1])


def _left_out(action: do.Action, slots: dict[str, str]) -> bool:
    """Whether a card or place was chosen for the player. Playing or building at home needs no word."""
    return any(
        slot.field not in slots and slot.field != "at" and getattr(action, slot.field) is not None
        for slot in GRAMMAR[type(action)]
    )


def verbs_meant(word: str) -> list[str]:
    """Each that the word could mean."""
    found = [word] if word in VERBS else [verb for verb in VERBS if word and verb.startswith(word)]
    if not found:
        raise unknown_verb(word, list(VERBS))
    return found


def unknown_verb(word: str, verbs: Sequence[str]) -> Unreadable:
    hint = _did_you_mean(word, verbs) or [msg("A move begins with one of: {verbs}.", verbs=", ".join(verbs))]
    return Unreadable(Joined([msg("I do not know the move {word}.", word=quoted(word)), *hint], " "))


def _misshapen(kind: type[do.Action]) -> Unreadable:
    # Translators: {usage} is English notation, such as "make CARD from #ID", which works in any language.
    return Unreadable(msg("Write it as: {usage}.", usage=usage(kind)))


def _did_you_mean(typed: str, names: Iterable[str]) -> list[Message]:
    near = nearest(typed, names)
    return [msg("Did you mean {name}?", name=near)] if near else []


def _readings(words: Sequence[str], slots: Sequence[_Slot]) -> Iterator[dict[str, str]]:
    """Each way to share the words among the slots, since a name may hold a word such as "on"."""
    if not words:
        yield {}
        return
    for slot in slots:
        if not slot.word or words[0] == slot.word:
            first = 1 if slot.word else 0
            others = [other for other in slots if other is not slot and other.word]
            for end in range(len(words), first, -1):
                for rest in _readings(words[end:], others):
                    yield {slot.field: " ".join(words[first:end]), **rest}


def _guesses(view: View, kind: type[do.Action], reading: dict[str, str], match: _Match) -> list[do.Action]:
    """The actions that the reading could mean. What it leaves out could be anything."""
    slots = GRAMMAR[kind]
    choices = [
        _meanings(view, slot, reading[slot.field], match)
        if slot.field in reading
        else _unsaid(view, kind, slot)
        for slot in slots
    ]
    if slots and not slots[0].optional and slots[0].field not in reading and kind is not do.March:
        raise _misshapen(kind)
    fields = [slot.field for slot in slots]
    found = [
        kind(**dict(zip(fields, values, strict=True))) for values in islice(product(*choices), _MAX_GUESSES)
    ]
    return [guess for action in found for guess in _placed(view, action)]


def _unsaid(view: View, kind: type[do.Action], slot: _Slot) -> Sequence[Any]:
    board = view.board
    if slot.optional:
        return [None]
    if slot.kind == "location":
        return [EMPIRES[board.seat]] if kind is do.Build else board.locations
    return [piece.id for piece in board.owned(board.seat)]


def _placed(view: View, action: do.Action) -> list[do.Action]:
    """A card with no place named goes to the player's Empire, or on whichever card can take it."""
    if isinstance(action, do.Play) and action.at is None and action.on is None:
        card = view.cardset.cards[action.card]
        if card.type in ATTACHMENTS or card.destiny:
            return [replace(action, on=id) for id in view.board.pieces]
        if card.type != "resource":
            return [replace(action, at=EMPIRES[view.board.seat])]
    return [action]


def _meanings(view: View, slot: _Slot, typed: str, match: _Match) -> Sequence[Any]:
    board = view.board
    match slot.kind:
        case "card":
            return _names(typed, view.cardset.cards, match, msg("No card is called {typed}."))
        case "ability" if slot.optional and typed == fold(STANDARD_ATTACK.name):
            return [None]
        case "ability":
            known = [name for piece in board.owned(board.seat) for name in abilities(board, piece)]
            return _names(typed, known, match, msg("No ability of yours is called {typed}."))
        case "location":
            short = {"home": EMPIRES[board.seat], "bg": BATTLEGROUND}
            spaced = re.sub(r"^e(?:mpire)?([1-6])$", r"empire \1", typed)
            unknown = msg("No location is called {typed}.")
            return [short[typed]] if typed in short else _names(spaced, board.locations, match, unknown)
    if numbered := re.fullmatch(r"(?:[^#]+ #|#)?([0-9]{1,9})", typed):
        return [int(numbered[1])]
    pieces = board.owned(board.seat) if slot.kind == "own" else list(board.pieces.values())
    if slot is _TARGET:
        # Attacking one's own card takes its number, so that it is never done by accident.
        pieces = [piece for piece in pieces if piece.owner != board.seat]
    if typed == "emperor" or (match != "exact" and without_article(typed) == "emperor"):
        return [piece.id for piece in pieces if board.card(piece).type == "emperor"]
    names = _names(typed, [piece.card for piece in pieces], match, msg("No card in play is called {typed}."))
    return [piece.id for piece in pieces if piece.card in names and stack(board, piece)[0] is piece]


def _names(typed: str, names: Iterable[str], match: _Match, unknown: Message) -> list[str]:
    known = list(dict.fromkeys(names))
    forms = [typed] if match == "exact" else [typed, without_article(typed)]
    forms += singulars(forms[-1]) if match in ("plural", "short") else []
    found = next(filter(None, ([name for name in known if fold(name) == form] for form in forms)), [])
    if not found and match == "short":
        # "a" alone may be short for a name, but before other words it is only an article.
        found = [name for name in known if abbreviates(without_article(typed), name)]
    if not found:
        hint = _did_you_mean(typed, known) if match == "short" else []
        raise Unreadable(Joined([unknown.given(typed=quoted(typed)), *hint], " "))
    return found


def _choose(text: str, view: View, guesses: list[do.Action], count: int) -> do.Action:
    board = view.board
    if count != 1:
        guesses = [
            do.Move(
                stack(board, board.pieces[move.unit])[0].id if move.unit in board.pieces else move.unit,
                move.to,
                count,
            )
            for move in guesses
            if isinstance(move, do.Move)
        ]
    reasons = {guess: problem(board, view.hand, view.architecture, guess) for guess in guesses}
    allowed = [guess for guess, reason in reasons.items() if reason is None]
    if not allowed:
        raise IllegalAction(_likeliest(view, reasons))
    if len(allowed) > 1:
        raise Ambiguous(text, [format_action(guess) for guess in allowed[:8]])
    return allowed[0]


def _likeliest(view: View, reasons: dict[do.Action, Message | None]) -> Message | str:
    """Of several refused guesses, the reason for the one that the player most likely meant."""
    board, held = view.board, {*view.hand, *view.architecture}

    def plausibility(guess: do.Action) -> tuple[bool, ...]:
        maker = board.pieces.get(guess.structure) if isinstance(guess, do.Make | do.Buy) else None
        card, too_dear = getattr(guess, "card", None), is_about_cost(reasons[guess])
        return card in held, maker is not None and card in board.card(maker).makes, too_dear

    return reasons[max(reasons, key=plausibility)] or ""
