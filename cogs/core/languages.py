"""The language of the private replies to an interaction."""

from contextlib import suppress

import discord

from club.club import Club
from club.store.database import StoreError
from engine.language import Language, language


def discord_language(interaction: discord.Interaction) -> Language:
    return language(interaction.locale.value)


async def load_language(club: Club, interaction: discord.Interaction) -> None:
    """Read the person's own choice, before anything is worded for them."""
    with suppress(StoreError):  # the apology can be in Discord's language
        answer_in(interaction, (await club.person(interaction.user.id)).language)


def language_of(interaction: discord.Interaction) -> Language:
    return language(interaction.extras.get("language") or interaction.locale.value)


def answer_in(interaction: discord.Interaction, code: str | None) -> None:
    """From here on. None is Discord's language for them."""
    interaction.extras["language"] = code
