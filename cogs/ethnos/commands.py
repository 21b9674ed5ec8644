"""/ethnos."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.commands.new_table import new_table
from cogs.commands.playing import suggestions
from cogs.core.cog import PACE_CHOICES, BaseCog, choices
from cogs.core.request import Request
from cogs.ethnos.band_builder import choose_group
from cogs.panel.typed_moves import play_typed
from engine.errors import Refusal
from engine.ethnos.computer.player import LEVELS
from engine.ethnos.notation.words import read_tribes
from engine.ethnos.rules.cards import COLOURS, PLURALS
from engine.ethnos.rules.state import Rules
from render.ethnos.text.wording import kingdom_name


class EthnosCommands(BaseCog):
    ethnos = app_commands.Group(name="ethnos", description="Play Ethnos")

    @ethnos.command(description="Open an Ethnos lobby")
    @app_commands.describe(
        rules="reference, or published (the 2017 box)",
        tribes="Some or all of them, such as: elves, orcs. The rest are random",
        computers="How many computer players to seat",
        level="How well they play",
        pace="Untimed, live or by the day",
        thread="Play in a new thread",
        rated="Count towards this server's ratings, unless a computer is seated",
        invite="Someone to hold a seat for; the lobby can invite more",
        players="Start by itself once this many are seated, computers included",
    )
    @app_commands.choices(pace=PACE_CHOICES, level=[Choice(name=level, value=level) for level in LEVELS])
    async def new(
        self,
        interaction: discord.Interaction,
        rules: Rules | None = None,
        tribes: str | None = None,
        computers: app_commands.Range[int, 0, 5] = 0,
        level: str = "normal",
        pace: str | None = None,
        thread: bool | None = None,
        rated: bool = False,
        invite: discord.User | None = None,
        players: int | None = None,
    ) -> None:
        picked = read_tribes(tribes[:500]) if tribes and tribes.strip().lower() != "random" else None
        chosen = {name: value for name, value in {"rules": rules, "tribes": picked}.items() if value}
        request = self.request(interaction)
        guests = [invite] if invite else []
        await new_table(request, "ethnos", chosen, pace, thread, rated, [level] * computers, guests, players)

    @new.autocomplete("tribes")
    async def _tribes(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        before, _, last = text.lower().rpartition(",")
        try:
            picked = [PLURALS[tribe] for tribe in read_tribes(before[:500])]
        except Refusal:
            return []
        more = [
            name
            for tribe, name in PLURALS.items()
            if name not in picked and last.strip() in f"{tribe} {name}"
        ]
        return choices((", ".join([*picked, name]),) * 2 for name in more if len(picked) < 6)

    @ethnos.command(description="Draw from the deck, or take a face-up card")
    @app_commands.describe(card="A face-up card, or deck")
    async def recruit(self, interaction: discord.Interaction, card: str) -> None:
        await play_typed(await self._at_ethnos(interaction), f"take {_without(card, 'take')}")

    @recruit.autocomplete("card")
    async def _recruits(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        request = self.request(interaction)
        draws = await suggestions(request, "draw") if "draw deck".find(text.lower().strip()) in (0, 5) else []
        cards = [
            _without(move, "take") for move in await suggestions(request, f"take {_without(text, 'take')}")
        ]
        offers = [("Draw from the deck", "deck")] if "draw" in draws else []
        return choices([*offers, *((card, card) for card in cards if card != "draw")])

    @ethnos.command(description="Play a band")
    @app_commands.describe(
        cards="Leader first, such as: red elf, red orc. Leave this out to choose by buttons",
        kingdom="Where the marker goes, for a leader who names a kingdom",
    )
    @app_commands.choices(kingdom=[Choice(name=kingdom_name(colour), value=colour) for colour in COLOURS])
    async def band(
        self, interaction: discord.Interaction, cards: str | None = None, kingdom: str | None = None
    ) -> None:
        request = await self._at_ethnos(interaction)
        if cards is None:
            await choose_group(request)
        else:
            await play_typed(request, f"band {_without(cards, 'band')}{f' to {kingdom}' if kingdom else ''}")

    @band.autocomplete("cards")
    async def _bands(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        moves = await suggestions(self.request(interaction), f"band {_without(text, 'band')}")
        return choices((_without(move, "band"),) * 2 for move in moves if move.startswith("band"))

    async def _at_ethnos(self, interaction: discord.Interaction) -> Request:
        request = await self.at_table(interaction)
        game = (await request.view_table()).game
        if game.name != "ethnos":
            raise Refusal(f"The game in this channel is {game.title}. `/move` plays it.")
        return request


def _without(text: str, verb: str) -> str:
    return text.strip().lower().removeprefix(f"{verb} ")
