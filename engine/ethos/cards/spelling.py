"""A set's fields and fixed words may be written with capitals, as in Type = "Emperor"."""

from functools import cache
from typing import Any

from msgspec import inspect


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


def _lower(word: str) -> str:
    return " ".join(word.lower().split())
