"""/setup: a server's defaults, and whether the bot has its permissions."""

import discord
from discord import app_commands

from club.people.person import Server
from club.people.settings import changing_server
from club.timing.pace import PACES
from cogs.core.cog import PACE_CHOICES, BaseCog
from cogs.core.permissions import missing
from cogs.core.phrases import pace_label
from engine.ethnos.rules.deal import read_options
from engine.ethnos.rules.state import Rules
from render.markdown import listed


class Setup(BaseCog):
    @app_commands.command(description="This server's defaults, and a check of my permissions here")
    @app_commands.describe(
        rules="The rule set that a new Ethnos lobby starts with",
        pace="The pace that a new lobby starts with",
        threads="Open each game in a thread of its own",
        keep_pictures="Keep every board picture, instead of shrinking the last one to its log lines",
        organiser_role="Who may run leagues, besides those with Manage Server. Choose @everyone for no role",
    )
    @app_commands.choices(pace=PACE_CHOICES)
    async def setup(
        self,
        interaction: discord.Interaction,
        rules: Rules | None = None,
        pace: str | None = None,
        threads: bool | None = None,
        keep_pictures: bool | None = None,
        organiser_role: discord.Role | None = None,
    ) -> None:
        request = self.request(interaction)
        await request.defer()
        given = {"pace": pace, "threads": threads, "keep_pictures": keep_pictures}
        changed = {name: value for name, value in given.items() if value is not None}
        if changed or rules or organiser_role:
            async with changing_server(request.club, request.who) as server:
                for name, value in changed.items():
                    setattr(server, name, value)
                if organiser_role:
                    server.organiser_role = None if organiser_role.is_default() else organiser_role.id
                if rules:
                    server.options["ethnos"] = {"rules": rules}
        lacking = missing(interaction.app_permissions)
        check = (
            f"⚠️ In this channel I lack **{listed(lacking)}**."
            if lacking
            else "✅ I have every permission I need here."
        )
        await request.say(f"{_defaults_text(await request.club.server(request.who.guild_id))}\n{check}")


def _defaults_text(server: Server) -> str:
    role = f" and <@&{server.organiser_role}>" if server.organiser_role else ""
    lines = [
        f"**Ethnos rules:** {read_options(server.options.get('ethnos', {})).rules}",
        f"**Pace:** {pace_label(PACES[server.pace])}",
        f"**New games:** {'in a thread of their own' if server.threads else 'in the channel'}",
        f"**Old boards:** {'keep their pictures' if server.keep_pictures else 'shrink to their log lines'}",
        f"**League organisers:** Manage Server{role}",
    ]
    return "\n".join(lines)
