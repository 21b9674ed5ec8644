"""The base of every group of slash commands."""

from collections.abc import Iterable
from functools import wraps
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from club.timing.pace import PACES
from cogs.core.answering import answer
from cogs.core.labels import with_values
from cogs.core.localising import choices_of
from cogs.core.phrases import pace_text
from cogs.core.request import Request
from cogs.core.services import Services
from cogs.core.widgets import MENU_SIZE
from render.markdown import clipped

PACE_CHOICES = choices_of({key: pace_text(pace) for key, pace in PACES.items()})


def choices(offers: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Autocomplete's answer, from labels and values."""
    return [app_commands.Choice(name=clipped(label, 100), value=value) for label, value in offers][:MENU_SIZE]


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command):
                # discord.py has no hook round a command, and to its error handlers a refusal is a crash.
                command._callback = self._answering(command._callback)

    def _answering(self, callback: Any) -> Any:
        @wraps(callback)
        async def answered(cog: "BaseCog", interaction: discord.Interaction, **options: Any) -> None:
            assert interaction.command is not None
            route = f"/{interaction.command.qualified_name}"

            async def handle(request: Request) -> None:
                await callback(cog, interaction, **await with_values(interaction, options))

            await answer(self.request(interaction), route, handle)

        return answered

    def request(self, interaction: discord.Interaction) -> Request:
        # Kept with the interaction, so that a failure is answered with the right table's panel.
        request: Request = interaction.extras.setdefault("request", Request(self.services, interaction))
        return request

    async def at_table(self, interaction: discord.Interaction, or_last: bool = False) -> Request:
        """A deferred request about this channel's game."""
        request = self.request(interaction)
        await request.find_table(or_last)
        return request
