"""Whatever the level, and whoever writes it, the log holds no token, hand or seed."""

import logging
import traceback
from typing import Any

import discord

from club.background.workers import CallFailed
from club.store.database import StoreError
from engine.errors import DamagedSave

# At debug level these write out every query with its values, and every message sent or received.
_TALKATIVE = ("aiosqlite", "discord")
# What these say names no card. Any other error's words might: a KeyError's are the key itself.
_QUOTABLE = (
    OSError,
    CallFailed,
    StoreError,
    DamagedSave,
    discord.HTTPException,
    AttributeError,
    NameError,
    ImportError,
)


def keep_out_of_logs(token: str) -> None:
    for name in _TALKATIVE:
        library = logging.getLogger(name)
        library.setLevel(max(logging.INFO, library.getEffectiveLevel()))
    make_record = logging.getLogRecordFactory()

    def make_safe_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        try:
            message = record.getMessage()
        except (TypeError, ValueError):  # a slip in a log call must not fail its caller
            message = str(record.msg)
        if record.exc_info and (error := record.exc_info[1]):
            # asyncio repeats the error in its message.
            message = message.replace(repr(error), type(error).__name__)
            record.exc_info, record.exc_text = None, _traceback(error).replace(token, "[token]")
        record.msg, record.args = message.replace(token, "[token]"), ()
        return record

    logging.setLogRecordFactory(make_safe_record)


def _traceback(error: BaseException) -> str:
    """Where it was raised and of what kind it is, and likewise for whatever led to it."""
    chain = [error]
    while cause := chain[0].__cause__ or (None if chain[0].__suppress_context__ else chain[0].__context__):
        if cause in chain:
            break
        chain.insert(0, cause)
    return "\n\nThat led to this:\n\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}"
        + type(each).__name__
        + (f": {each}" if isinstance(each, _QUOTABLE) else "")
        for each in chain
    )
