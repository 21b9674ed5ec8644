"""/setup: a server's defaults, and whether the bot has its permissions."""

from typing import Any

import discord
from discord import app_commands

from club.people.person import Server
from club.people.settings import changing_server
from club.timing.pace import PACES
from cogs.commands.personal import LANGUAGE_NAMES, SHAPES
from cogs.core.cog import PACE_CHOICES, BaseCog
from cogs.core.languages import answer_in
from cogs.core.localising import choices_of, slash
from cogs.core.options import given, with_options
from cogs.core.permissions import barrier, missing, needed_to_post
from cogs.core.phrases import pace_text
from cogs.games import DISCORD_GAMES
from engine.errors import Refusal
from engine.language import ENGLISH, LANGUAGES, Language
from engine.messages import Channel, Listed, Message, msg

_DEFAULTS = {name: game.defaults for name, game in DISCORD_GAMES.items() if game.defaults}
_TO_ANNOUNCE = ["view_channel", "send_messages"]
_LANGUAGES: dict[str, Message | str] = {"host": msg("That of whoever opens the table"), **LANGUAGE_NAMES}
# Translators: use the words of Discord's own settings in your language.
_ALLOW_MENTIONS = msg("In Server Settings, under Roles, turn on **Allow anyone to @mention this role**.")


class Setup(BaseCog):
    @app_commands.command(description=slash("This server's defaults, and a check of my permissions here"))
    @with_options((option for game in _DEFAULTS.values() for option in game.options), before="pace")
    @app_commands.describe(
        pace=slash("The pace that a new lobby starts with"),
        threads=slash("Open each game in a thread of its own"),
        keep_pictures=slash("Keep every board picture, instead of shrinking the last one to its log lines"),
        board=slash("The shape of the boards that I post"),
        organiser_role=slash(
            "Who may run leagues, besides those with Manage Server. Choose @everyone for no role"
        ),
        tables_channel=slash("Where I announce new tables that want players"),
        tables_role=slash("Whom I ping there, at most every half hour. Choose @everyone for no role"),
        announce_tables=slash("False stops the announcements of new tables"),
        language=slash("The language of tables and seasons, including those under way"),
    )
    @app_commands.choices(pace=PACE_CHOICES, board=choices_of(SHAPES), language=choices_of(_LANGUAGES))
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
        language: str | None = None,
        **of_games: Any,
    ) -> None:
        request = self.request(interaction)
        request.defer_if_slow()
        changed = given(
            {"pace": pace, "threads": threads, "keep_pictures": keep_pictures, "board_shape": board}
        )
        changed |= _announcing(tables_channel, tables_role, announce_tables)
        if language is not None:
            changed["language"] = language if language in LANGUAGES else None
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
        if language in LANGUAGES:
            answer_in(interaction, language)
        lang = request.lang
        lines = [
            _defaults_text(server, lang),
            await _check_here(interaction, lang),
            *_role_warnings(interaction, server, lang),
            *_announcing_warnings(interaction, server, lang),
        ]
        await request.tell("\n".join(lines))


def _announcing(
    channel: discord.TextChannel | None, role: discord.Role | None, on: bool | None
) -> dict[str, int | None]:
    """The server's settings that those options change."""
    changed: dict[str, int | None] = {}
    if on is False:
        if channel:
            raise Refusal(msg("Give a `tables_channel`, or turn `announce_tables` off, but not both."))
        changed["tables_channel"] = None
    elif on and not channel:
        raise Refusal(msg("Give a `tables_channel` to announce them in."))
    elif channel:
        if lacking := missing(channel.permissions_for(channel.guild.me), _TO_ANNOUNCE):
            raise Refusal(
                msg(
                    "I need {permissions} in {channel} to announce tables there.",
                    permissions=Listed(lacking),
                    channel=Channel(channel.id),
                )
            )
        changed["tables_channel"] = channel.id
    if role:
        changed["tables_role"] = None if role.is_default() else role.id
    return changed


def _announcing_warnings(interaction: discord.Interaction, server: Server, lang: Language) -> list[str]:
    guild = interaction.client.get_guild(server.id)
    if server.tables_channel is None or guild is None or guild.unavailable:
        return []
    channel, role = guild.get_channel(server.tables_channel), guild.get_role(server.tables_role or 0)
    if channel is None:
        return [lang.say("⚠️ The channel for new tables has been deleted. `/setup` can name another.")]
    granted = channel.permissions_for(guild.me)
    if lacking := missing(granted, _TO_ANNOUNCE):
        return [
            lang.say(
                "⚠️ I need **{permissions}** in {channel} to announce tables there.",
                permissions=lang.listed(lacking),
                channel=channel.mention,
            )
        ]
    if role is None or role.mentionable or granted.mention_everyone:
        return []
    return [
        lang.say(
            "⚠️ I cannot notify {role} of new tables. {advice}", role=role.mention, advice=_ALLOW_MENTIONS
        )
    ]


def _announcing_text(server: Server, lang: Language) -> str:
    if server.tables_channel is None:
        return lang.say("**New tables:** not announced, until you give a `tables_channel`")
    channel = Channel(server.tables_channel)
    if server.tables_role is None:
        return lang.say("**New tables:** announced in {channel}", channel=channel)
    return lang.say(
        "**New tables:** announced in {channel}, to {role}", channel=channel, role=f"<@&{server.tables_role}>"
    )


async def _check_here(interaction: discord.Interaction, lang: Language) -> str:
    channel, granted = interaction.channel, interaction.app_permissions
    if reason := await barrier(interaction, channel, granted):
        return f"⚠️ {lang.show(reason)}"
    has_threads = isinstance(channel, discord.TextChannel)
    wanted = [*needed_to_post(channel), *needed_to_post(channel, has_threads), "read_message_history"]
    if lacking := missing(granted, wanted):
        return lang.say("⚠️ In this channel I lack **{permissions}**.", permissions=lang.listed(lacking))
    if has_threads:
        return lang.say("✅ I have every permission I need here.")
    return lang.say(
        "✅ A game can be played here. A league, or a thread for each game, needs a text channel."
    )


def _role_warnings(interaction: discord.Interaction, server: Server, lang: Language) -> list[str]:
    guild = interaction.client.get_guild(server.id)
    if server.organiser_role is None or guild is None or guild.unavailable:
        return []
    role = guild.get_role(server.organiser_role)
    if role is None:
        return [lang.say("⚠️ The organiser role has been deleted. `/setup` can name another.")]
    if role.mentionable or interaction.app_permissions.mention_everyone:
        return []
    return [
        lang.say(
            "⚠️ I cannot notify {role} when a league needs an organiser. {advice}",
            role=role.mention,
            advice=_ALLOW_MENTIONS,
        )
    ]


def _defaults_text(server: Server, lang: Language) -> str:
    lines = [
        lang.say("**Language:** {choice}", choice=_LANGUAGES.get(server.language or "host", ENGLISH.name)),
        *(line for name, game in _DEFAULTS.items() for line in game.text(server.options.get(name, {}), lang)),
        lang.say("**Pace:** {pace}", pace=pace_text(PACES[server.pace])),
        lang.say("**New games:** in a thread of their own")
        if server.threads
        else lang.say("**New games:** in the channel"),
        lang.say("**Boards:** {choice}", choice=SHAPES[server.board_shape]),
        lang.say("**Old boards:** keep their pictures")
        if server.keep_pictures
        else lang.say("**Old boards:** shrink to their log lines"),
        _announcing_text(server, lang),
        lang.say("**League organisers:** Manage Server and {role}", role=f"<@&{server.organiser_role}>")
        if server.organiser_role
        else lang.say("**League organisers:** Manage Server"),
    ]
    return "\n".join(lines)
