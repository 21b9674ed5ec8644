"""/help and /rules."""

import discord
from discord import app_commands

from cogs.commands import rulebook
from cogs.core.cog import BaseCog, choices
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, Row, Screen, button, control_id, pager
from engine.games import GAMES
from engine.language import ENGLISH
from render.games import PRESENTERS

GAME_CHOICES = [app_commands.Choice(name=game.title, value=name) for name, game in GAMES.items()]

COMMANDS = (
    "## Commands\n"
    "- **Finding a game:** `/play` seats you at an open table, `/tables` lists them all, "
    "and `/challenge` opens one for the people you name.\n"
    "- **Playing:** `/hand` opens your private panel, and `/board` shows the table to anyone. "
    "`/move` takes any move as text. `/rules` explains anything on the table.\n"
    "- **Slow games:** `/orders` moves for you while you are gone. `/games` lists what is waiting. "
    "`/settings` sets your time zone, quiet hours, pings and text mode. `/away` stops your clocks.\n"
    "- **Ethos:** `/ethos deck` builds your own decks, `/ethos card` shows any card, "
    "and `/ethos cardset` keeps a server's own cards. `/orders retaliate:` answers attacks for you.\n"
    "- **At the table:** `/game log`, `undo`, `pause`, `resume`, `pace`, `replace`, `relocate`, `name`, "
    "`resign` and `end`.\n"
    "- **After the game:** `/game review` charts it and finds each player's costliest decisions. "
    "`/game replay` steps through it, or makes an animation to share. `/game record` gives it as a file.\n"
    "- **Leagues and ratings:** `/league info`, `tables` and `standings`; `/leaderboard` and `/profile`. "
    "Organisers begin with `/league create`.\n"
    "- **Your data:** `/privacy` exports or erases it.\n"
    "- **For the server:** `/setup` sets defaults, announces new tables and checks my permissions."
)


class Learning(BaseCog):
    @app_commands.command(description="Learn to play")
    @app_commands.describe(game="This table's, unless you say")
    @app_commands.choices(game=GAME_CHOICES)
    async def help(self, interaction: discord.Interaction, game: str | None = None) -> None:
        request = self.request(interaction)
        await request.defer()
        seen = await request.view_table_here()
        if seen and game in (None, seen.table.game):
            request.table_id, game = seen.table.id, seen.table.game
        if game:
            await _show_lesson(request, game, 0)
            return
        starts = " or ".join(f"`/{name} new`" for name in GAMES)
        row: Row = [
            button(f"Learn {g.title}", control_id("help", 0, g.name, 0), PRIMARY) for g in GAMES.values()
        ]
        await request.reply(
            Screen(f"Open a table with {starts}, for friends or the computer.\n{COMMANDS}", [row])
        )

    @app_commands.command(description="The rules at this table, or what any word or card means")
    @app_commands.describe(topic="What to look up", game="This table's, unless you say")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(
        self, interaction: discord.Interaction, topic: str | None = None, game: str | None = None
    ) -> None:
        await rulebook.look_up(self.request(interaction), (topic or "").strip(), game)

    @rules.autocomplete("topic")
    async def _topic_choices(
        self, interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        return choices(
            await rulebook.suggestions(self.request(interaction), text, interaction.namespace.game)
        )


async def _show_lesson(request: Request, game: str, page: int) -> None:
    await request.defer()
    if request.table_id:
        seen = await request.view_table()
        options, view = seen.options, seen.view
    else:
        options, view = (await request.club.server(request.who.guild_id)).options.get(game, {}), None
    lessons = [*PRESENTERS[game](ENGLISH).tutorial(options, view), COMMANDS]
    page = min(page, len(lessons) - 1)
    row = pager(page, len(lessons), "help", request.table_id, game)
    await request.reply(Screen(f"{lessons[page]}\n-# Page {page + 1} of {len(lessons)}", [row]))


async def _lesson(request: Request) -> None:
    await _show_lesson(request, request.args[0], request.number(1))


HANDLERS: dict[str, Handler] = {"help": _lesson, "rule": rulebook.show_chosen}
