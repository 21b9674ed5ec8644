"""Discord's errors by name, and what each means for something that the bot was trying to post."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

import aiohttp
import discord

from club.delivery.retry import CannotPost
from engine.messages import Message

logger = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_EDITS = 30046
    MISSING_ACCESS = 50001
    THREAD_ARCHIVED = 50083
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    BLOCKED_BY_AUTOMOD = 200000


# After these, a new message does as well as the edit would have.
CANNOT_EDIT = (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_EDITS)


class Reasons(NamedTuple):
    """What players are told of each cause."""

    unreachable: Message
    forbidden: Message
    refused: Message
    by_code: Mapping[int, Message]


def passing(error: Exception) -> bool:
    """Whether the same request may well succeed later."""
    return not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429


@contextmanager
def posting(reasons: Reasons) -> Iterator[None]:
    """Turns Discord's errors into CannotPost."""
    try:
        yield
    except UNREACHABLE as error:
        if passing(error) or not isinstance(error, discord.HTTPException):
            raise CannotPost(reasons.unreachable, lasting=False) from error
        if error.code in reasons.by_code:
            raise CannotPost(reasons.by_code[error.code], lasting=True) from error
        if isinstance(error, discord.Forbidden):
            raise CannotPost(reasons.forbidden, lasting=True) from error
        logger.error("Discord refused a message or a thread: %s", error)
        raise CannotPost(reasons.refused, lasting=True) from error
