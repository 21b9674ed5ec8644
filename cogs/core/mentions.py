"""Names in place of mentions that notify nobody, which a client may show as a raw id or "unknown user"."""

import re
from typing import Any

import discord

from club.club import Club
from club.store import people
from cogs.core.languages import language_of
from render.markdown import plain

_MENTION = re.compile(r"(?<!\\)<@!?(\d{1,19})>")


async def with_names(club: Club, interaction: discord.Interaction, text: str) -> str:
    """For a private reply. Someone who has never played is known only if the interaction names them."""
    users = {int(user) for user in _MENTION.findall(text) if int(user) < 2**63}
    if not users:
        return text
    async with club.database.read() as sql:
        stored = await people.load_names(sql, interaction.guild_id or 0, users)
    names = {user: name.shown for user, name in stored.items()} | _names_in(interaction)

    def name(mention: re.Match[str]) -> str:
        shown = names.get(int(mention[1])) or language_of(interaction).say("Someone")
        return f"**{plain(shown)}**"

    return _MENTION.sub(name, text)


def _names_in(interaction: discord.Interaction) -> dict[int, str]:
    data: Any = interaction.data or {}
    resolved = data.get("resolved", {})
    return {
        int(key): resolved.get("members", {}).get(key, {}).get("nick")
        or user.get("global_name")
        or user["username"]
        for key, user in resolved.get("users", {}).items()
    } | {interaction.user.id: interaction.user.display_name}
