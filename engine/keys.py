"""Checking the keys of a record, which may have been typed by hand."""

from typing import TypeVar

import msgspec

from engine.errors import BadRecord
from engine.game import Json

Keys = TypeVar("Keys")


def read_keys(record: Json, keys: type[Keys]) -> Keys:
    """The record as that struct. A whole number may be written "3" or 3.0. Raises BadRecord."""
    try:
        return msgspec.convert(record, keys, strict=False)
    except msgspec.ValidationError as error:
        # The cause may quote the value, which can be megabytes long.
        cause, at, key = str(error).rpartition(" - at ")
        where = f", at {key[:80].replace('`$.', '`')}" if at else ""
        raise BadRecord(f"The record is damaged: {(cause or key)[:120]}{where}.") from None
