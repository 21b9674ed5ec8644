"""/help and /rules."""

from collections.abc import Callable, Collection
from functools import partial

import discord
from discord import app_commands
from rapidfuzz import process, utils

from cogs.core.cog import BaseCog, choices
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, Row, Screen, button, control_id, pager
from engine.errors import Refusal, quoted
from engine.games import GAMES
from render.games import PRESENTERS
from render.markdown import plain

GAME_CHOICES = [app_commands.Choice(name=game.title, value=name) for name, game in GAMES.items()]

COMMANDS = (
    "## Commands\n"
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
    "- **For the server:** `/setup` sets defaults and checks my permissions."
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

    @app_commands.command(description="The rules at this table, or of one tribe, card or keyword")
    @app_commands.describe(topic="What to look up", game="This table's, unless you say")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(
        self, interaction: discord.Interaction, topic: str | None = None, game: str | None = None
    ) -> None:
        request = self.request(interaction)
        await request.defer()
        topics = await _topics(request, game)
        found = _matching(topic or "", topics)
        if not found:
            raise Refusal(
                f"I have no rule about {quoted(topic or '')}. The `topic` option lists what there is."
            )
        text = topics[found[0]]()
        heading = "" if text.startswith("#") else f"**{plain(found[0])}**"
        await request.reply(Screen(heading, details=text))

    @rules.autocomplete("topic")
    async def _topic_choices(
        self, interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        topics = await _topics(self.request(interaction), interaction.namespace.game)
        return choices((topic, topic) for topic in _matching(text, topics))


async def _topics(request: Request, game: str | None) -> dict[str, Callable[[], str]]:
    """How to get each one's text, which autocomplete has no need of."""
    seen = await request.view_table_here()
    if seen and game in (None, seen.table.game):
        by_game = {seen.table.game: seen.presenter.topics(seen.options, seen.view)}
    else:
        defaults = (await request.club.server(request.who.guild_id)).options
        names = [game] if game else list(GAMES)
        by_game = {name: PRESENTERS[name].topics(defaults.get(name, {}), None) for name in names}
    topics: dict[str, Callable[[], str]] = {}
    for name, own in by_game.items():
        for topic in own:
            label = f"{topic} ({GAMES[name].title})" if topic in topics else topic
            topics[label] = partial(own.__getitem__, topic)
    return topics


def _matching(typed: str, topics: Collection[str]) -> list[str]:
    # Two plurals that do not begin with their singular.
    wanted = utils.default_process(typed[:100])
    wanted = {"elf": "elves", "dwarf": "dwarves"}.get(wanted, wanted)
    beginning = [topic for topic in topics if utils.default_process(topic).startswith(wanted)]
    if not wanted:
        return beginning
    near = process.extract(wanted, list(topics), processor=utils.default_process, score_cutoff=75, limit=25)
    return list(dict.fromkeys([*sorted(beginning, key=len), *(topic for topic, _, _ in near)]))


async def _show_lesson(request: Request, game: str, page: int) -> None:
    await request.defer()
    view = (await request.view_table()).view if request.table_id else None
    lessons = [*PRESENTERS[game].tutorial(view), COMMANDS]
    page = min(page, len(lessons) - 1)
    row = pager(page, len(lessons), "help", request.table_id, game)
    await request.reply(Screen(f"{lessons[page]}\n-# Page {page + 1} of {len(lessons)}", [row]))


async def _lesson(request: Request) -> None:
    await _show_lesson(request, request.args[0], request.number(1))


HANDLERS: dict[str, Handler] = {"help": _lesson}
