"""Keeps erased people's ids, which are negative, out of the text and the pings of every message sent."""

import re

import discord

from club.tables.view import former_player
from engine.language import Language


def without_erased(text: str, lang: Language) -> str:
    return re.sub(r"<@-\d+>", lambda _: former_player(lang).shown, text)


class NoErasedPings(discord.AllowedMentions):
    """As the client's default, it is merged into every message. Discord refuses one with a negative id."""

    def merge(self, other: discord.AllowedMentions) -> discord.AllowedMentions:
        merged = super().merge(other)
        if not isinstance(merged.users, bool):
            merged.users = [user for user in merged.users if user.id > 0] or False
        return merged
