"""Reading a card set from TOML."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Struct

from data import asset
from engine.errors import Refusal, quoted
from engine.ethos.cards import model
from engine.ethos.cards.model import Card, CardSet, Deck, Site
from engine.ethos.cards.spelling import respelt, with_own_words
from engine.ethos.cards.validation import MAX_CARDS, set_problems
from engine.ethos.notation.words import did_you_mean
from engine.text_files import as_text, is_unicode

MAX_BYTES = 1_000_000
TOO_LARGE = "The file is over 1 MB, which is too large for a card set."
BUILT_IN_FILES = ("set", "neutral", "cinderkin", "ironsworn", "wildroot", "tidebound")

_LISTS: dict[str, tuple[str, type[Struct]]] = {
    "card": ("cards", Card),
    "location": ("sites", Site),
    "starter": ("starters", Deck),
}
_TERMS = (model.CardType, model.Rarity, model.Element, model.Speed, model.Stance, model.BodyPart)
_MECHANICS = (model.Trait, model.Verb, model.Whom, model.Moment, model.Deed)
_VOCABULARY = [word for kind in (*_TERMS, *_MECHANICS) for word in get_args(kind)]
S = TypeVar("S", bound=Struct)


class BadCardSet(Refusal):
    """The message has every problem, one a line."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(problems))


@cache
def built_in_text() -> str:
    """Our own set as one file, which a server could edit and upload."""
    return "\n".join(asset(f"ethos/{name}.toml").read_text("utf-8") for name in BUILT_IN_FILES)


@cache
def built_in() -> CardSet:
    return read_cardset(built_in_text())


def cardset_text(content: bytes) -> str:
    """A file's text. Raises BadCardSet."""
    if len(content) > MAX_BYTES:
        raise BadCardSet([TOO_LARGE])
    return as_text(content)


def encoding_warning(content: bytes, cardset: CardSet) -> str | None:
    """A set has nothing to check its own names against, so its author is asked to."""
    if is_unicode(content):
        return None
    accented = [name for name in (*cardset.cards, *cardset.sites, *cardset.starters) if not name.isascii()]
    if not accented:
        return "The file is not UTF-8. If any accents look wrong, save it as UTF-8."
    names = ", ".join(map(quoted, accented[:3]))
    return (
        f"The file is not UTF-8, so check its accents: I read {names}. If they are wrong, save it as UTF-8."
    )


@lru_cache(maxsize=8)
def read_cardset(text: str) -> CardSet:
    """Raises BadCardSet, which is a Refusal."""
    document = _toml(text.removeprefix("\ufeff"))
    problems: list[str] = []
    lists: dict[str, dict[str, Any]] = {}
    unread: set[str] = set()
    for key, (field, kind) in _LISTS.items():
        entries = document.pop(key, [])
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise BadCardSet([f"The set, {key}: write each one under a [[{key}]] heading."])
        if len(entries) > MAX_CARDS:
            raise BadCardSet([f"The set has {len(entries):,} {key}s. The limit is {MAX_CARDS:,}."])
        found = lists[field] = {}
        for number, entry in enumerate(entries, 1):
            entry = respelt(entry, kind) if _needs_respelling(entry, kind) else entry
            name = entry.get("name")
            label = f"{key.title()} {quoted(name) if isinstance(name, str) and name else number}"
            read = _read(entry, kind, label, problems)
            if read is None:
                unread.add(str(name))
            elif (name := entry.get("name", "")) in found:
                problems.append(f"{label}, name: another {key} has this name.")
            else:
                found[name] = read
    for field, key in ((field, key) for key, (field, _) in _LISTS.items() if field in document):
        problems.append(f"The set, {field}: write each one under a [[{key}]] heading.")
        del document[field]
    head = _read(respelt(document, CardSet), CardSet, "The set", problems)
    # Without a readable head, the cards are still checked against the resources that they name.
    named = {resource for card in lists["cards"].values() for resource in (*card.cost, *card.yields)}
    cardset = msgspec.structs.replace(head or CardSet("Unnamed", tuple(sorted(named))), **lists)
    cardset = with_own_words(cardset)
    if problems := problems + set_problems(cardset, unread):
        raise BadCardSet(problems)
    return cardset


def cardset_or_problems(text: str) -> CardSet | tuple[str, ...]:
    """For a worker process, whose refusals come back as plain text."""
    try:
        return read_cardset(text)
    except BadCardSet as bad:
        return bad.problems


def _toml(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise BadCardSet([TOO_LARGE])
    for number, line in enumerate(text.split("\n"), 1):
        # The TOML reader's time and memory grow with the square of a dotted key's length.
        if line.count(".") > 100:
            raise BadCardSet([f"Line {number} has over 100 full stops. Split it."])
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadCardSet(["The file is not a card set: its brackets nest too deeply."]) from None
    except ValueError as error:
        raise BadCardSet([f"The file is not valid TOML: {str(error)[:200]}."]) from None


@cache
def _fields(kind: type[Struct]) -> dict[str, tuple[Any, bool]]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.encode_name: (hints[field.name], field.required) for field in msgspec.structs.fields(kind)}


def _needs_respelling(entry: dict[str, Any], kind: type[Struct]) -> bool:
    """Checking is far quicker than respelling, and most sets need none."""
    try:
        msgspec.convert(entry, kind)
    except msgspec.ValidationError:
        return True
    return False


def _read(entry: dict[str, Any], kind: type[S], label: str, problems: list[str]) -> S | None:
    """The entry, or None with a problem for each field that is at fault."""
    try:
        return msgspec.convert(entry, kind)
    except msgspec.ValidationError:
        fields = _fields(kind)
    problems += [
        f"{label}, {key}: it is missing."
        for key, (_, needed) in fields.items()
        if needed and key not in entry
    ]
    for key, value in entry.items():
        if key not in fields:
            problems.append(f"{label}, {quoted(key)}: there is no such field.{did_you_mean(key, fields)}")
            continue
        try:
            msgspec.convert(value, fields[key][0])
        except msgspec.ValidationError as error:
            problems.append(f"{label}, {key}{_plainly(str(error))}")
    return None


def _plainly(error: str) -> str:
    """msgspec's complaint in a set author's terms: the path within the field, then the fault."""
    fault, path = re.fullmatch(r"(.*?)(?: - at (?:`key` in )?`\$(.*)`)?", error, re.DOTALL).groups("")  # type: ignore[union-attr]
    path = re.sub(r"\[(\d+)\]", lambda index: f"[{int(index[1]) + 1}]", path.replace("[...]", ""))
    if word := re.fullmatch(r"Invalid enum value '(.*)'", fault, re.DOTALL):
        return f"{path}: {quoted(word[1])} is not allowed here.{did_you_mean(word[1], _VOCABULARY)}"
    if word := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        return f"{path}: there is no field {quoted(word[1])}."
    if "regex" in fault:
        return f"{path}: an icon's name has only small letters, digits and hyphens."
    for theirs, ours in (
        (" | null", ""),
        ("`int`", "a whole number"),
        ("`str`", "text"),
        ("`object`", "a table"),
        ("`array`", "a list"),
        ("`bool`", "true or false"),
        ("`float`", "a fraction"),
        (">=", "at least"),
        ("<=", "at most"),
        ("Object missing required", "it lacks the"),
    ):
        fault = fault.replace(theirs, ours)
    return f"{path}: {fault[0].lower()}{fault[1:]}."
