"""/ethnos."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.commands.new_table import new_table
from cogs.core.cog import PACE_CHOICES, BaseCog, choices
from cogs.core.localising import choices_of, slash
from cogs.core.request import Request
from cogs.ethnos.band_builder import choose_group
from cogs.panel.typed_moves import play_typed
from engine.errors import Refusal
from engine.ethnos.computer.player import LEVELS
from engine.ethnos.notation.languages import after_verb, typed_tribes
from engine.ethnos.notation.suggestions import suggested
from engine.ethnos.notation.vocabulary import vocabulary
from engine.ethnos.rules.actions import Action, Band, Draw, Take
from engine.ethnos.rules.cards import COLOURS, PLURALS, TRIBES
from engine.language import ENGLISH, Language
from engine.levels import LEVEL_NAMES
from engine.messages import msg
from engine.typed_words import key_of
from render.ethnos.text.reasons import move_name
from render.ethnos.text.wording import RULE_SET_NAMES, kingdom_label, tribe_name, tribe_title

RULE_SET_CHOICES = {str(rules): name for rules, name in RULE_SET_NAMES.items()}


class EthnosCommands(BaseCog):
    ethnos = app_commands.Group(name="ethnos", description=slash("Play Ethnos"))

    @ethnos.command(description=slash("Open an Ethnos lobby"))
    @app_commands.describe(
        rules=slash("reference, or published (the 2017 box)"),
        tribes=slash("Some or all of them, such as: elves, orcs. The rest are random"),
        computers=slash("How many computer players to seat"),
        level=slash("How well they play"),
        pace=slash("Untimed, live or by the day"),
        thread=slash("Play in a new thread"),
        rated=slash("Count towards this server's ratings, unless a computer is seated"),
        invite=slash("Someone to hold a seat for; the lobby can invite more"),
        players=slash("Start by itself once this many are seated, computers included"),
    )
    @app_commands.choices(
        rules=choices_of(RULE_SET_CHOICES),
        pace=PACE_CHOICES,
        level=choices_of({level: LEVEL_NAMES[level] for level in LEVELS}),
    )
    async def new(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        tribes: str | None = None,
        computers: app_commands.Range[int, 0, 5] = 0,
        level: str = "normal",
        pace: str | None = None,
        thread: bool | None = None,
        rated: bool = False,
        invite: discord.User | None = None,
        players: int | None = None,
    ) -> None:
        request = self.request(interaction)
        picked = (
            typed_tribes(tribes[:500], request.lang)
            if tribes and tribes.strip().lower() != "random"
            else None
        )
        chosen = {name: value for name, value in {"rules": rules, "tribes": picked}.items() if value}
        guests = [invite] if invite else []
        await new_table(request, "ethnos", chosen, pace, thread, rated, [level] * computers, guests, players)

    @new.autocomplete("tribes")
    async def _tribes(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        lang, (before, _, last) = self.request(interaction).lang, text.rpartition(",")
        try:
            picked = typed_tribes(before[:500], lang)
        except Refusal:
            return []
        names = PLURALS if lang is ENGLISH else {tribe: tribe_title(tribe, lang) for tribe in TRIBES}
        more = [
            tribe
            for tribe in TRIBES
            if tribe not in picked
            and key_of(last) in key_of(f"{tribe} {PLURALS[tribe]} {tribe_name(tribe, lang)} {names[tribe]}")
        ]
        return choices(
            (", ".join(map(names.__getitem__, [*picked, tribe])),) * 2 for tribe in more if len(picked) < 6
        )

    @ethnos.command(description=slash("Draw from the deck, or take a face-up card"))
    @app_commands.describe(card=slash("A face-up card, or deck"))
    async def recruit(self, interaction: discord.Interaction, card: str) -> None:
        request = await self._at_ethnos(interaction)
        from_deck = card.strip() == move_name(Draw(), request.lang)  # the label, in place of its value
        await play_typed(request, "draw" if from_deck else _move("take", card, request.lang))

    @recruit.autocomplete("card")
    async def _recruits(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        request = self.request(interaction)
        lang, deck = request.lang, move_name(Draw(), request.lang)
        wanted = any(word.startswith(key_of(text)) for word in ("draw deck", "deck", *key_of(deck).split()))
        offers = [(deck, "deck")] if wanted and Draw() in await _suggested(request, "draw") else []
        takes = await _suggested(request, _move("take", text, lang))
        return choices(
            [*offers, *((after_verb(take, lang),) * 2 for take in takes if isinstance(take, Take))]
        )

    @ethnos.command(description=slash("Play a band"))
    @app_commands.describe(
        cards=slash("Leader first, such as: red elf, red orc. Leave this out to choose by buttons"),
        kingdom=slash("Where the marker goes, for a leader who names a kingdom"),
    )
    @app_commands.choices(kingdom=choices_of({colour: kingdom_label(colour) for colour in COLOURS}))
    async def band(
        self, interaction: discord.Interaction, cards: str | None = None, kingdom: str | None = None
    ) -> None:
        request = await self._at_ethnos(interaction)
        if cards is None:
            await choose_group(request)
        else:
            move = _move("band", cards, request.lang)
            await play_typed(request, f"{move} to {kingdom}" if kingdom else move)

    @band.autocomplete("cards")
    async def _bands(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        request = self.request(interaction)
        moves = await _suggested(request, _move("band", text, request.lang))
        return choices((after_verb(move, request.lang),) * 2 for move in moves if isinstance(move, Band))

    async def _at_ethnos(self, interaction: discord.Interaction) -> Request:
        request = await self.at_table(interaction)
        game = (await request.view_table()).game
        if game.name != "ethnos":
            raise Refusal(msg("The game in this channel is {game}. `/move` plays it.", game=game.title))
        return request


async def _suggested(request: Request, text: str) -> list[Action]:
    seen = await request.view_table_here()
    if seen is None or seen.table.game != "ethnos" or not seen.deciding:
        return []
    return suggested(text, seen.view, request.lang)


def _move(verb: str, text: str, lang: Language) -> str:
    """The command stands for the verb, which may have been typed as well."""
    first, _, rest = text.strip().partition(" ")
    repeated = rest and (first.lower() == verb or vocabulary(lang).meanings.get(key_of(first)) == [verb])
    return f"{verb} {rest if repeated else text.strip()}".lower()
