"""A set's fields and fixed words may be written with capitals, as in Type = "Emperor"."""

from collections.abc import Collection
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from engine.ethos.cards.model import ELEMENTS, PEASANT, CardSet


def respelt(value: Any, kind: Any) -> Any:
    """`value`, with each field and fixed word as `kind` spells it. Names and other text are left alone."""
    return _respelt(value, _type_of(kind))


_type_of = cache(inspect.type_info)


def _respelt(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.LiteralType(), str():
            return _lower(value) if _lower(value) in kind.values else value
        case inspect.UnionType(), _:
            for option in kind.types:
                value = _respelt(value, option)
        case inspect.VarTupleType(), list():
            return [_respelt(item, kind.item_type) for item in value]
        case inspect.DictType(), dict():
            found = {
                _respelt(key, kind.key_type): _respelt(item, kind.value_type) for key, item in value.items()
            }
            # Two spellings of one key are left for the check to refuse.
            return found if len(found) == len(value) else value
        case inspect.StructType(), dict():
            fields = {field.encode_name: field.type for field in kind.fields}
            keys = {key: _lower(key) if _lower(key) in fields else key for key in value}
            if len(set(keys.values())) == len(keys):
                return {
                    new: _respelt(value[old], fields.get(new, inspect.AnyType())) for old, new in keys.items()
                }
    return value


def with_own_words(cardset: CardSet) -> CardSet:
    """Likewise where a card or location names a class, an element or a resource."""
    classes = {_among(card.unit_class, [PEASANT]) for card in cardset.cards.values() if card.unit_class}
    words: dict[str, Collection[str]] = {
        "class": [PEASANT],
        "only": {*classes, *ELEMENTS},
        "destiny": {*classes, *cardset.cards},
    }

    def mended(value: Any, field: str = "") -> Any:
        if isinstance(value, str) and field in words:
            return _among(value, words[field])
        if isinstance(value, tuple):
            return tuple(map(mended, value))
        if isinstance(value, dict) and field in ("cost", "second_cost", "yields"):
            amounts = {_among(name, cardset.resources): amount for name, amount in value.items()}
            return amounts if len(amounts) == len(value) else value
        return {key: mended(item, key) for key, item in value.items()} if isinstance(value, dict) else value

    def each(entries: dict[str, Any]) -> dict[str, Any]:
        return {
            name: msgspec.convert(mended(msgspec.to_builtins(entry)), type(entry))
            for name, entry in entries.items()
        }

    return msgspec.structs.replace(
        cardset,
        cards=each(cardset.cards),
        sites=each(cardset.sites),
        surcharge=mended(cardset.surcharge, "cost"),
        head_start=mended(cardset.head_start, "cost"),
    )


def _among(typed: str, known: Collection[str]) -> str:
    """The one that differs from it only in capitals, or else as it was typed."""
    alike = [] if typed in known else [word for word in known if word.lower() == typed.lower()]
    return alike[0] if len(alike) == 1 else typed


def _lower(word: str) -> str:
    return " ".join(word.lower().split())
