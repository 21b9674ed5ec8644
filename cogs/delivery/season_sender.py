"""Every call that a season makes to Discord by itself, and can see fail, is here."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from club.club import Club
from club.delivery.retry import CannotPost
from club.leagues.league import League
from club.leagues.notices import Card, Queued, Ruled
from club.leagues.season import Fixture, Season
from club.timing.schedule import reachable_at
from cogs.core.discord_errors import CANNOT_EDIT, UNREACHABLE, Code, Reasons, posting
from cogs.core.threads import create_thread
from cogs.leagues.notices import greeting, season_message
from engine.messages import msg

_GONE = msg("The season's channel is gone. `/league move` in another channel moves it there.")
_REASONS = Reasons(
    unreachable=msg("Discord cannot be reached just now."),
    forbidden=msg("I lack a permission in the season's channel. `/setup` there names it."),
    refused=msg("Discord refused it."),
    by_code={
        Code.UNKNOWN_CHANNEL: _GONE,
        Code.UNKNOWN_GUILD: _GONE,
        Code.TOO_MANY_THREADS: msg("This server has as many active threads as Discord allows. Close some."),
        Code.BLOCKED_BY_AUTOMOD: msg(
            "The server's AutoMod blocks it, perhaps for a name. `/league edit` renames the season."
        ),
    },
)


class SeasonSender:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self._client, self._club = client, club

    async def post(self, league: League, queued: Queued) -> int:
        season = league.season
        if isinstance(queued.notice, Ruled):
            league = replace(league, lang=(await self._club.person(queued.notice.user)).lang)
        if (message := await asyncio.to_thread(season_message, league, queued.notice)) is None:
            return 0
        screen, users, role = message
        if isinstance(queued.notice, Ruled):
            with suppress(*UNREACHABLE):  # they may block DMs, and the channel has the ruling too
                direct = await self._client.create_dm(discord.Object(queued.notice.user))
                await direct.send(**screen.to_send(league.lang), nonce=queued.nonce)
            return 0
        channel = self._client.get_partial_messageable(season.channel_id)
        with posting(_REASONS):
            if queued.notice == Card() and season.card:
                try:
                    card = channel.get_partial_message(season.card)
                    return (await card.edit(**screen.to_edit(league.lang))).id
                except discord.HTTPException as error:
                    if error.code not in CANNOT_EDIT:
                        raise
            now, people = self._club.now(), [await self._club.person(user) for user in users]
            quiet = any(person.ping == "silent" or reachable_at(person, now) > now for person in people)
            quiet &= season.terms.pace.kind != "live"  # an event will not wait for the morning
            return await self._send(
                season.channel_id, screen.to_send(league.lang), queued.nonce, users, role, quiet and not role
            )

    async def greet(self, league: League, fixture: Fixture) -> bool:
        assert fixture.thread is not None
        with posting(_REASONS):
            try:
                # A mention adds a player to the thread. In a slow game it is silent, as their turn will ping.
                screen, nonce = greeting(league, fixture), f"hi{fixture.leg}-{fixture.thread}"
                slow = league.season.terms.pace.kind != "live"
                await self._send(
                    fixture.thread, screen.to_send(league.lang), nonce, fixture.players, silent=slow
                )
            except discord.HTTPException as error:
                if error.code in (Code.UNKNOWN_CHANNEL, Code.THREAD_LOCKED):
                    return False
                raise
        return True

    async def open_thread(self, league: League, fixture: Fixture) -> int:
        with posting(_REASONS):
            thread = await create_thread(await self._channel(league.season), fixture.asked_name)
        return thread.id

    async def find_threads(self, league: League, fixture: Fixture) -> list[int]:
        assert self._client.user is not None
        with posting(_REASONS):
            channel = await self._channel(league.season)
            threads = await channel.guild.active_threads()
            if self._may_read_history(channel):
                threads += [thread async for thread in channel.archived_threads(limit=100)]
        wanted = channel.id, self._client.user.id, fixture.asked_name
        return [t.id for t in threads if (t.parent_id, t.owner_id, t.name) == wanted and not t.locked]

    def _may_read_history(self, channel: discord.TextChannel) -> bool:
        return channel.guild.me is not None and channel.permissions_for(channel.guild.me).read_message_history

    async def _channel(self, season: Season) -> discord.TextChannel:
        channel = self._client.get_channel(season.channel_id) or await self._client.fetch_channel(
            season.channel_id
        )
        if not isinstance(channel, discord.TextChannel):
            raise CannotPost(_GONE, lasting=True)
        return channel

    async def _send(
        self,
        channel_id: int,
        parts: dict[str, Any],
        nonce: str,
        users: Sequence[int],
        role: int | None = None,
        silent: bool = False,
    ) -> int:
        allowed = discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user) for user in users if user > 0] or False,
            roles=[discord.Object(role)] if role else False,
        )
        channel = self._client.get_partial_messageable(channel_id)
        return (await channel.send(**parts, nonce=nonce, allowed_mentions=allowed, silent=silent)).id
