"""/learn, and the controls of a lesson."""

import discord
from discord import app_commands

from cogs.commands import playing
from cogs.commands.learning import GAME_CHOICES
from cogs.core.cog import BaseCog
from cogs.core.localising import slash
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, Row, Screen, button
from cogs.games import DISCORD_GAMES
from cogs.lessons.controls import Place
from cogs.lessons.first_game import start_first_game
from cogs.lessons.request import LessonRequest
from engine.errors import Refusal
from engine.games import GAMES


class Lessons(BaseCog):
    @app_commands.command(description=slash("Learn a game by playing it, in private, in five minutes"))
    @app_commands.describe(game=slash("The game to learn"))
    @app_commands.choices(game=GAME_CHOICES)
    async def learn(self, interaction: discord.Interaction, game: str | None = None) -> None:
        request = self.request(interaction)
        if game:
            await LessonRequest(request, Place(game)).show()
            return
        lang = request.lang
        text = lang.say(
            "**New here? Learn by playing.** It takes about five minutes, only you can see it, and it counts "
            "for nothing.\n"
            "- **Ethnos:** collect sets of cards to win kingdoms. It is the simpler of the two.\n"
            "- **Ethos:** a trading card game. Build an army and defeat the other Emperor."
        )
        row: Row = [
            button(lang.say("Learn {game}", game=each.title), Place(name).control_id(), PRIMARY)
            for name, each in GAMES.items()
        ]
        await request.reply(Screen(text, [row]))


async def _begin(request: Request) -> None:
    """From a lobby, a panel or Help, which stays as it is."""
    await LessonRequest(request, Place(request.args[0]), in_place=not request.from_private_message).show()


async def _tap(request: Request) -> None:
    place, inner = Place(*request.args[:3]), request.args[3:]
    if request.values and not inner:
        place = place._replace(step=request.values[0])
    lesson = LessonRequest(request, place)
    if not inner or inner[0] not in lesson.actions:
        await lesson.show()
        return
    action, *lesson.args = inner
    try:
        await {**playing.HANDLERS, **DISCORD_GAMES[place.game].handlers}[action](lesson)
    except Refusal as refusal:
        await lesson.try_again(refusal)


HANDLERS: dict[str, Handler] = {"learn": _begin, "lesson": _tap, "first-game": start_first_game}
