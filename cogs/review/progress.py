"""Waiting for long work, with its progress in the asker's private reply."""

import asyncio
from contextlib import suppress
from typing import TypeVar

import aiohttp
import discord

from club.review.job_cache import Job
from cogs.core.request import Request
from cogs.core.widgets import Screen
from engine.errors import Refusal
from engine.language import Language
from engine.messages import msg

T = TypeVar("T")

GLANCE = 0.3  # seconds; what is ready by then needs no progress bar
PAUSE, LONGEST_PAUSE = 3.0, 20.0  # between edits, lengthening. Discord allows about five in five seconds
PATIENCE = 13 * 60  # the reply can be edited for 15 minutes
RESTARTING = msg("I am restarting. Ask again in a minute.")
_BLOCKS = 10


def progress_text(doing: str, progress: float | None, lang: Language) -> str:
    if progress is None:
        bar = lang.say("Waiting for other games to be done first.")
    else:
        full = int(progress * _BLOCKS)
        bar = f"{'▰' * full}{'▱' * (_BLOCKS - full)} {lang.percent(progress)}"
    advice = lang.say("If this stands still for minutes, ask again.")
    return f"⏳ {doing}\n{bar}\n-# {advice}"


async def awaited(request: Request, job: Job[T], doing: str) -> T:
    """Raises whatever the work does."""
    began, pause, shown = request.club.now(), GLANCE, ""
    while not job.task.done():
        await asyncio.wait([job.task], timeout=pause)
        if job.task.done():
            break
        if request.club.now() - began > PATIENCE:
            raise Refusal(msg("This is taking long. I am still at it, so ask again in a few minutes."))
        if shown != (text := progress_text(doing, job.progress, request.lang)):
            # The result may still get through.
            with suppress(discord.DiscordServerError, aiohttp.ClientError):
                await request.reply(Screen(text))
            shown = text
        pause = min(max(PAUSE, pause * 1.15), LONGEST_PAUSE)
    if job.task.cancelled():
        raise Refusal(RESTARTING)
    return job.task.result()
