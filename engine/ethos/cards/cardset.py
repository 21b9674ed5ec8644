"""Reading a card set from TOML."""

import tomllib
from functools import cache, lru_cache
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec import Struct

from data import asset
from engine.errors import quoted
from engine.ethos.cards.complaints import complaint
from engine.ethos.cards.model import Card, CardSet, Deck, Site
from engine.ethos.cards.spelling import respelt, with_own_words
from engine.ethos.cards.validation import ENTRIES, MAX_CARDS, THE_SET, set_problems
from engine.ethos.problems import BadFile, Remark, found_at, with_suggestion
from engine.messages import Message, Number, msg
from engine.text_files import as_text, is_unicode

MAX_BYTES = 1_000_000
TOO_LARGE = msg("The file is over 1 MB, which is too large for a card set.")
BUILT_IN_FILES = ("set", "neutral", "cinderkin", "ironsworn", "wildroot", "tidebound")

_LISTS: dict[str, tuple[str, type[Struct]]] = {
    "card": ("cards", Card),
    "location": ("sites", Site),
    "starter": ("starters", Deck),
}
_TOO_MANY = {
    "card": msg("The set has {number} cards. The limit is {most}."),
    "location": msg("The set has {number} locations. The limit is {most}."),
    "starter": msg("The set has {number} starters. The limit is {most}."),
}
_NAME_TAKEN = {
    "card": msg("another card has this name."),
    "location": msg("another location has this name."),
    "starter": msg("another starter has this name."),
}
_UNDER_HEADING = msg("write each one under a [[{heading}]] heading.")
S = TypeVar("S", bound=Struct)


class BadCardSet(BadFile):
    """A card set that cannot be read, or makes no sense."""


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


def encoding_warning(content: bytes, cardset: CardSet) -> Message | None:
    """A set has nothing to check its own names against, so its author is asked to."""
    if is_unicode(content):
        return None
    accented = [name for name in (*cardset.cards, *cardset.sites, *cardset.starters) if not name.isascii()]
    if not accented:
        return msg("The file is not UTF-8. If any accents look wrong, save it as UTF-8.")
    names = ", ".join(map(quoted, accented[:3]))
    return msg(
        "The file is not UTF-8, so check its accents: I read {names}. If they are wrong, save it as UTF-8.",
        names=names,
    )


@lru_cache(maxsize=8)
def read_cardset(text: str) -> CardSet:
    """Raises BadCardSet, which is a Refusal."""
    document = _toml(text.removeprefix("\ufeff"))
    problems: list[Remark] = []
    lists: dict[str, dict[str, Any]] = {}
    unread: set[str] = set()
    for key, (field, kind) in _LISTS.items():
        entries = document.pop(key, [])
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise BadCardSet([found_at([THE_SET, key], _UNDER_HEADING.given(heading=key))])
        if len(entries) > MAX_CARDS:
            raise BadCardSet([_TOO_MANY[key].given(number=Number(len(entries)), most=Number(MAX_CARDS))])
        found = lists[field] = {}
        for number, entry in enumerate(entries, 1):
            entry = respelt(entry, kind) if _needs_respelling(entry, kind) else entry
            name = entry.get("name")
            label = ENTRIES[key].given(name=quoted(name) if isinstance(name, str) and name else number)
            read = _read(entry, kind, label, problems)
            if read is None:
                unread.add(str(name))
            elif (name := entry.get("name", "")) in found:
                problems.append(found_at([label, "name"], _NAME_TAKEN[key]))
            else:
                found[name] = read
    for field, key in ((field, key) for key, (field, _) in _LISTS.items() if field in document):
        problems.append(found_at([THE_SET, field], _UNDER_HEADING.given(heading=key)))
        del document[field]
    head = _read(respelt(document, CardSet), CardSet, THE_SET, problems)
    # Without a readable head, the cards are still checked against the resources that they name.
    named = {resource for card in lists["cards"].values() for resource in (*card.cost, *card.yields)}
    cardset = msgspec.structs.replace(head or CardSet("Unnamed", tuple(sorted(named))), **lists)
    cardset = with_own_words(cardset)
    if problems := problems + set_problems(cardset, unread):
        raise BadCardSet(problems)
    return cardset


def cardset_or_problems(text: str) -> CardSet | tuple[Remark, ...]:
    """For a worker process, whose refusals come back without their list of problems."""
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
            raise BadCardSet([msg("Line {number} has over 100 full stops. Split it.", number=number)])
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadCardSet([msg("The file is not a card set: its brackets nest too deeply.")]) from None
    except ValueError as error:
        raise BadCardSet([msg("The file is not valid TOML: {cause}.", cause=str(error)[:200])]) from None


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


def _read(entry: dict[str, Any], kind: type[S], label: Message, problems: list[Remark]) -> S | None:
    """The entry, or None with a problem for each field that is at fault."""
    try:
        return msgspec.convert(entry, kind)
    except msgspec.ValidationError:
        fields = _fields(kind)
    problems += [
        found_at([label, key], msg("it is missing."))
        for key, (_, needed) in fields.items()
        if needed and key not in entry
    ]
    for key, value in entry.items():
        if key not in fields:
            unknown = with_suggestion(msg("there is no such field."), key, fields)
            problems.append(found_at([label, quoted(key)], unknown))
            continue
        try:
            msgspec.convert(value, fields[key][0])
        except msgspec.ValidationError as error:
            path, fault = complaint(str(error))
            problems.append(found_at([label, key + path], fault))
    return None
