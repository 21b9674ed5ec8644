"""/setup: a server's defaults, and whether the bot has its permissions."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from club.people.person import Server
from club.people.settings import changing_server
from club.timing.pace import PACES
from cogs.commands.personal import SHAPES
from cogs.core.cog import PACE_CHOICES, BaseCog
from cogs.core.options import given, with_options
from cogs.core.permissions import barrier, missing, needed_to_post
from cogs.core.phrases import pace_label
from cogs.games import DISCORD_GAMES
from engine.errors import Refusal
from render.markdown import listed

_DEFAULTS = {name: game.defaults for name, game in DISCORD_GAMES.items() if game.defaults}
_TO_ANNOUNCE = ["view_channel", "send_messages"]


class Setup(BaseCog):
    @app_commands.command(description="This server's defaults, and a check of my permissions here")
    @with_options((option for game in _DEFAULTS.values() for option in game.options), before="pace")
    @app_commands.describe(
        pace="The pace that a new lobby starts with",
        threads="Open each game in a thread of its own",
        keep_pictures="Keep every board picture, instead of shrinking the last one to its log lines",
        board="The shape of the boards that I post",
        organiser_role="Who may run leagues, besides those with Manage Server. Choose @everyone for no role",
        tables_channel="Where I announce new tables that want players",
        tables_role="Whom I ping there, at most every half hour. Choose @everyone for no role",
        announce_tables="False stops the announcements of new tables",
    )
    @app_commands.choices(
        pace=PACE_CHOICES, board=[Choice(name=label, value=key) for key, label in SHAPES.items()]
    )
    async def setup(
        self,
        interaction: discord.Interaction,
        /,
        pace: str | None = None,
        threads: bool | None = None,
        keep_pictures: bool | None = None,
        organiser_role: discord.Role | None = None,
        board: str | None = None,
        tables_channel: discord.TextChannel | None = None,
        tables_role: discord.Role | None = None,
        announce_tables: bool | None = None,
        **of_games: Any,
    ) -> None:
        request = self.request(interaction)
        await request.defer()
        changed = given(
            {"pace": pace, "threads": threads, "keep_pictures": keep_pictures, "board_shape": board}
        )
        changed |= _announcing(tables_channel, tables_role, announce_tables)
        if changed or given(of_games) or organiser_role:
            async with changing_server(request.club, request.who) as server:
                for name, value in changed.items():
                    setattr(server, name, value)
                if organiser_role:
                    server.organiser_role = None if organiser_role.is_default() else organiser_role.id
                for name, game in _DEFAULTS.items():
                    if own := given({option.name: of_games[option.name] for option in game.options}):
                        server.options[name] = {**server.options.get(name, {}), **own}
        server = await request.club.server(request.who.guild_id)
        lines = [_defaults_text(server), await _check_here(interaction), *_role_warnings(interaction, server)]
        await request.say("\n".join([*lines, *_announcing_warnings(interaction, server)]))


def _announcing(
    channel: discord.TextChannel | None, role: discord.Role | None, on: bool | None
) -> dict[str, int | None]:
    """The server's settings that those options change."""
    changed: dict[str, int | None] = {}
    if on is False:
        if channel:
            raise Refusal("Give a `tables_channel`, or turn `announce_tables` off, but not both.")
        changed["tables_channel"] = None
    elif on and not channel:
        raise Refusal("Give a `tables_channel` to announce them in.")
    elif channel:
        if lacking := missing(channel.permissions_for(channel.guild.me), _TO_ANNOUNCE):
            raise Refusal(f"I need {listed(lacking)} in {channel.mention} to announce tables there.")
        changed["tables_channel"] = channel.id
    if role:
        changed["tables_role"] = None if role.is_default() else role.id
    return changed


def _announcing_warnings(interaction: discord.Interaction, server: Server) -> list[str]:
    guild = interaction.client.get_guild(server.id)
    if server.tables_channel is None or guild is None or guild.unavailable:
        return []
    channel, role = guild.get_channel(server.tables_channel), guild.get_role(server.tables_role or 0)
    if channel is None:
        return ["⚠️ The channel for new tables has been deleted. `/setup` can name another."]
    granted = channel.permissions_for(guild.me)
    if lacking := missing(granted, _TO_ANNOUNCE):
        return [f"⚠️ I need **{listed(lacking)}** in {channel.mention} to announce tables there."]
    if role is None or role.mentionable or granted.mention_everyone:
        return []
    return [
        f"⚠️ I cannot notify {role.mention} of new tables. In Server Settings, "
        "under Roles, turn on **Allow anyone to @mention this role**."
    ]


def _announcing_text(server: Server) -> str:
    if server.tables_channel is None:
        return "**New tables:** not announced, until you give a `tables_channel`"
    if server.tables_role is None:
        return f"**New tables:** announced in <#{server.tables_channel}>"
    return f"**New tables:** announced in <#{server.tables_channel}>, to <@&{server.tables_role}>"


async def _check_here(interaction: discord.Interaction) -> str:
    channel, granted = interaction.channel, interaction.app_permissions
    if reason := await barrier(interaction, channel, granted):
        return f"⚠️ {reason}"
    has_threads = isinstance(channel, discord.TextChannel)
    wanted = [*needed_to_post(channel), *needed_to_post(channel, has_threads), "read_message_history"]
    if lacking := missing(granted, wanted):
        return f"⚠️ In this channel I lack **{listed(lacking)}**."
    if has_threads:
        return "✅ I have every permission I need here."
    return "✅ A game can be played here. A league, or a thread for each game, needs a text channel."


def _role_warnings(interaction: discord.Interaction, server: Server) -> list[str]:
    guild = interaction.client.get_guild(server.id)
    if server.organiser_role is None or guild is None or guild.unavailable:
        return []
    role = guild.get_role(server.organiser_role)
    if role is None:
        return ["⚠️ The organiser role has been deleted. `/setup` can name another."]
    if role.mentionable or interaction.app_permissions.mention_everyone:
        return []
    return [
        f"⚠️ I cannot notify {role.mention} when a league needs an organiser. In Server Settings, "
        "under Roles, turn on **Allow anyone to @mention this role**."
    ]


def _defaults_text(server: Server) -> str:
    role = f" and <@&{server.organiser_role}>" if server.organiser_role else ""
    lines = [
        *(line for name, game in _DEFAULTS.items() for line in game.text(server.options.get(name, {}))),
        f"**Pace:** {pace_label(PACES[server.pace])}",
        f"**New games:** {'in a thread of their own' if server.threads else 'in the channel'}",
        f"**Boards:** {SHAPES[server.board_shape]}",
        f"**Old boards:** {'keep their pictures' if server.keep_pictures else 'shrink to their log lines'}",
        _announcing_text(server),
        f"**League organisers:** Manage Server{role}",
    ]
    return "\n".join(lines)
