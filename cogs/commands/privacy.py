"""/privacy: a person's data, exported or erased."""

import discord
from discord import app_commands

from club.privacy.erasure import erase
from club.privacy.export import export
from cogs.core.cog import BaseCog
from cogs.core.localising import slash
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, PRIMARY, Row, Screen, button, control_id
from engine.language import Language
from engine.messages import msg

KEPT = msg(
    "## Your data\n"
    "I keep your Discord id and name, your settings and decks, and your games, ratings and seasons. "
    "I read no messages. A server's data goes 30 days after I am removed from it.\n"
    "-# Whoever hosts me can read all of this, and can give you their privacy statement."
)
WARNING = msg(
    "## Erase your data in every server?\n"
    "- Your name, settings and decks are deleted, and you lose your ratings and history.\n"
    "- The others keep their games, where you become “Former player”.\n"
    "- You leave your lobbies and seasons. The computer or a substitute takes your running seats, "
    "and a league duel is forfeited.\n"
    "- Messages that are already in Discord stay, and the host's backups keep your data until they expire.\n"
    "**This cannot be undone.**"
)


class Privacy(BaseCog):
    @app_commands.command(description=slash("Export or erase your data"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await _show(self.request(interaction))


def _choices(lang: Language) -> Row:
    return [
        button(lang.say("Export my data"), control_id("privacy-export", 0), PRIMARY),
        button(lang.say("Erase my data…"), control_id("privacy-ask", 0)),
    ]


async def _show(request: Request) -> None:
    await request.reply(Screen(request.lang.show(KEPT), [_choices(request.lang)]))


async def _export(request: Request) -> None:
    request.defer_if_slow()
    lang = request.lang
    text = lang.say(
        "Your data, from every server. It shows your hand in any running game, so keep it to yourself."
    )
    await request.reply(Screen(text, [_choices(lang)], documents=await export(request.club, request.who)))


async def _ask(request: Request) -> None:
    lang = request.lang
    # Going back comes second, where a double tap on the last screen's button lands.
    row: Row = [
        button(lang.say("Erase for good"), control_id("privacy-erase", 0), DANGER),
        button(lang.say("Keep my data"), control_id("privacy", 0)),
    ]
    await request.reply(Screen(lang.show(WARNING), [row]))


async def _erase(request: Request) -> None:
    request.defer_if_slow()
    await erase(request.club, request.who.id)
    await request.tell(msg("Your data is erased. If you play again, you start afresh."))


HANDLERS: dict[str, Handler] = {
    "privacy": _show,
    "privacy-export": _export,
    "privacy-ask": _ask,
    "privacy-erase": _erase,
}
