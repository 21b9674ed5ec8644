"""/help and /rules."""

import discord
from discord import app_commands

from cogs.commands import rulebook
from cogs.core.cog import BaseCog, choices
from cogs.core.localising import choices_of, slash
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, Row, Screen, button, control_id, pager
from cogs.lessons.offer import learn_button
from engine.games import GAMES
from engine.language import Language
from engine.messages import msg
from render.games import PRESENTERS

GAME_CHOICES = choices_of({name: game.title for name, game in GAMES.items()})

COMMANDS = (
    msg("## Commands"),
    msg("- **New here?** `/learn` teaches either game by playing it, in five minutes."),
    msg(
        "- **Finding a game:** `/play` seats you at an open table, `/tables` lists them all, "
        "and `/challenge` opens one for the people you name."
    ),
    msg(
        "- **Playing:** `/hand` opens your private panel, and `/board` shows the table to anyone. "
        "`/move` takes any move as text. `/rules` explains anything on the table."
    ),
    msg(
        "- **Slow games:** `/orders` moves for you while you are gone. `/games` lists what is waiting. "
        "`/settings` sets your language, time zone, quiet hours, pings and text mode. "
        "`/away` stops your clocks."
    ),
    msg(
        "- **Ethos:** `/ethos deck` builds your own decks, `/ethos card` shows any card, "
        "and `/ethos cardset` keeps a server's own cards. `/orders retaliate:` answers attacks for you."
    ),
    msg(
        "- **At the table:** `/game log`, `undo`, `pause`, `resume`, `pace`, `replace`, `relocate`, `name`, "
        "`resign` and `end`."
    ),
    msg(
        "- **After the game:** `/game review` charts it and finds each player's costliest decisions. "
        "`/game replay` steps through it, or makes an animation to share. `/game record` gives it as a file."
    ),
    msg(
        "- **Leagues and ratings:** `/league info`, `tables` and `standings`; `/leaderboard` and `/profile`. "
        "Organisers begin with `/league create`."
    ),
    msg("- **Your data:** `/privacy` exports or erases it."),
    msg("- **For the server:** `/setup` sets defaults, announces new tables and checks my permissions."),
)


def _commands_text(lang: Language) -> str:
    return "\n".join(map(lang.show, COMMANDS))


class Learning(BaseCog):
    @app_commands.command(description=slash("Learn to play"))
    @app_commands.describe(game=slash("This table's, unless you say"))
    @app_commands.choices(game=GAME_CHOICES)
    async def help(self, interaction: discord.Interaction, game: str | None = None) -> None:
        request = self.request(interaction)
        request.defer_if_slow()
        seen = await request.view_table_here()
        if seen and game in (None, seen.table.game):
            request.table_id, game = seen.table.id, seen.table.game
        if game:
            await _show_lesson(request, game, 0)
            return
        lang = request.lang
        starts = lang.listed((f"`/{name} new`" for name in GAMES), "or")
        row: Row = [
            button(lang.say("Learn {game}", game=g.title), control_id("help", 0, g.name, 0), PRIMARY)
            for g in GAMES.values()
        ]
        opening = lang.say("Open a table with {commands}, for friends or the computer.", commands=starts)
        await request.reply(Screen(f"{opening}\n{_commands_text(lang)}", [row]))

    @app_commands.command(description=slash("The rules at this table, or what any word or card means"))
    @app_commands.describe(topic=slash("What to look up"), game=slash("This table's, unless you say"))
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
    request.defer_if_slow()
    if request.table_id:
        seen = await request.view_table()
        options, view = seen.options, seen.view
    else:
        options, view = (await request.club.server(request.who.guild_id)).options.get(game, {}), None
    lang = request.lang
    lessons = [*PRESENTERS[game](lang).tutorial(options, view), _commands_text(lang)]
    page = min(page, len(lessons) - 1)
    row = pager(page, len(lessons), "help", request.table_id, game, lang=lang)
    if page == 0:
        row.append(learn_button(game, lang))
    footer = lang.say("-# Page {page} of {pages}", page=page + 1, pages=len(lessons))
    await request.reply(Screen(f"{lessons[page]}\n{footer}", [row]))


async def _lesson(request: Request) -> None:
    await _show_lesson(request, request.args[0], request.number(1))


HANDLERS: dict[str, Handler] = {"help": _lesson, "rule": rulebook.show_chosen}
