"""The base of every group of slash commands."""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.ext import commands

from club.pace import PACES
from cogs.phrases import pace_label
from cogs.request import Request
from cogs.venue import Venue
from cogs.widgets import MENU_SIZE
from render.markdown import clipped

PACE_CHOICES = [app_commands.Choice(name=pace_label(pace), value=key) for key, pace in PACES.items()]


def choices(offers: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Autocomplete's answer, from labels and values."""
    return [app_commands.Choice(name=clipped(label, 100), value=value) for label, value in offers][:MENU_SIZE]


class VenueCog(commands.Cog):
    def __init__(self, venue: Venue) -> None:
        self.venue = venue

    def request(self, interaction: discord.Interaction) -> Request:
        # Kept with the interaction, so that the error handler knows which table it was about.
        request: Request = interaction.extras.setdefault("request", Request(self.venue, interaction))
        return request

    async def at_table(self, interaction: discord.Interaction, or_last: bool = False) -> Request:
        """A deferred request about this channel's game."""
        request = self.request(interaction)
        await request.find_table(or_last)
        return request
