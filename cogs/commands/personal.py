"""A person's own commands: /games, /settings and /away."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from club.people import settings
from club.people.inbox import inbox
from club.people.person import DirectMessages, Person, PingStyle
from club.timing import times
from club.timing.schedule import away_until
from cogs.commands.inbox import inbox_screen
from cogs.core.cog import BaseCog, choices
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from render.markdown import duration

PINGS: dict[PingStyle, str] = {
    "mention": "Mention me",
    "silent": "Mention me silently, with no push notification",
    "none": "No turn pings, only deadline reminders",
}
DMS: dict[DirectMessages, str] = {
    "off": "No DMs",
    "turn": "A DM for each turn, in place of the ping",
    "digest": "One DM a day, in place of turn pings",
}


class Personal(BaseCog):
    @app_commands.command(description="Your games, the most urgent first")
    async def games(self, interaction: discord.Interaction) -> None:
        await _show_games(self.request(interaction))

    @app_commands.command(description="Your time zone, quiet hours, pings and text mode")
    @app_commands.describe(
        timezone="A city, such as Berlin",
        quiet_hours="No pings, and your clocks stop: 22-7, 10pm-6:30am, or off",
        ping="How to tell you that it is your turn",
        dm="For games that are not live. If your DMs are closed, you are pinged in the channel",
        text_mode="Show the table as text instead of pictures in your private replies",
    )
    @app_commands.choices(
        ping=[Choice(name=label, value=key) for key, label in PINGS.items()],
        dm=[Choice(name=label, value=key) for key, label in DMS.items()],
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        timezone: str | None = None,
        quiet_hours: str | None = None,
        ping: str | None = None,
        dm: str | None = None,
        text_mode: bool | None = None,
    ) -> None:
        request = self.request(interaction)
        await request.defer()
        async with settings.changing_person(request.club, interaction.user.id) as person:
            settings.set_hours(person, timezone, quiet_hours)
            person.ping = next((key for key in PINGS if key == ping), person.ping)
            person.dm = next((key for key in DMS if key == dm), person.dm)
            person.text_mode = person.text_mode if text_mode is None else text_mode
        self.services.digests.wake()
        await request.say(_settings_text(person, request.club.now()))

    @settings.autocomplete("timezone")
    async def _zones(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return choices((zone.replace("_", " "), zone) for zone in times.suggest_zones(text))

    @app_commands.command(description="Stop your clocks for a while, in all your games")
    @app_commands.describe(length="Such as 5 days or 2 weeks; off if you are back")
    async def away(self, interaction: discord.Interaction, length: str | None = None) -> None:
        request = self.request(interaction)
        await request.defer()
        now = request.club.now()
        async with settings.changing_person(request.club, interaction.user.id) as person:
            if length is not None:
                settings.set_away(person, length, now)
        await request.say(_away_text(person, now))


def _away_text(person: Person, now: float) -> str:
    left = f"You have {duration(settings.away_left(person, now))} of time away left this year."
    if until := away_until(person, now):
        return f"🏖️ Your clocks and pings stop until {moment(until, 'f')}, or `/away length: off`. {left}"
    return f"You are not away. `/away length: 5 days` stops your clocks. {left}"


def _settings_text(person: Person, now: float) -> str:
    digest = f" (next {moment(person.digest_at, 'f')})" if person.digest_at else ""
    lines = [
        f"**Time zone:** {f'`{times.zone_label(person.zone)}`' if person.zone else 'not set'}",
        f"**Quiet hours:** {times.quiet_label(person.quiet) if person.quiet else 'none'}",
        f"**Pings:** {PINGS[person.ping]}",
        f"**DMs:** {DMS[person.dm]}{digest}",
        f"**Text mode:** {'on' if person.text_mode else 'off'}",
        _away_text(person, now),
    ]
    return "\n".join(lines)


async def _show_games(request: Request) -> None:
    await request.defer()
    items = await inbox(request.club, request.who.id)
    await request.reply(inbox_screen(items, "Your games", request.number(0) if request.args else 0))


HANDLERS: dict[str, Handler] = {"games": _show_games}
