"""One command or click: who asks, about which table, and the ways of replying."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, TypeAlias

import discord

from club.club import Club
from club.limits import rates
from club.people.person import Member
from club.tables.change import Change
from club.tables.play import Played, play
from club.tables.view import TableView
from cogs.core.discord_errors import UNREACHABLE
from cogs.core.languages import discord_language, language_of
from cogs.core.mentions import with_names
from cogs.core.responder import Responder
from cogs.core.services import Services
from cogs.core.widgets import Screen
from cogs.panel.home import home
from cogs.panel.panel import Draw, Notice, Panel
from engine.errors import Refusal
from engine.game import AnyGame
from engine.language import Language
from engine.messages import Message, msg
from engine.players import Name
from render.markdown import plain

logger = logging.getLogger(__name__)

NO_GAME = msg(
    "There is no game in this channel. `/ethnos new` or `/ethos new` opens one, and `/games` lists yours."
)


@dataclass
class Request:
    services: Services
    interaction: discord.Interaction
    table_id: int = 0
    args: list[str] = field(default_factory=list)  # from a control's id
    values: list[str] = field(default_factory=list)  # chosen in a menu, or typed in a modal
    _spent: set[rates.Kind] = field(default_factory=set, init=False)
    responder: Responder = field(init=False)

    def __post_init__(self) -> None:
        self.responder = Responder(self.interaction)

    @property
    def club(self) -> Club:
        return self.services.club

    @property
    def who(self) -> Member:
        interaction, user = self.interaction, self.interaction.user
        name = Name(user.display_name, user.name)
        roles = tuple(role.id for role in user.roles) if isinstance(user, discord.Member) else ()
        manager, locale = interaction.permissions.manage_guild, discord_language(interaction).code
        return Member(user.id, interaction.guild_id or 0, name, manager, roles, locale)

    @property
    def lang(self) -> Language:
        return language_of(self.interaction)

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def from_private_message(self) -> bool:
        return self.responder.tapped is not None

    def number(self, index: int) -> int:
        """An argument of the control."""
        return int(self.args[index])

    def spend(self, kind: rates.Kind) -> None:
        """Count this request against the person's allowance, once however often it is called."""
        if kind not in self._spent:
            self.club.spend(self.interaction.user.id, kind)
            self._spent.add(kind)

    async def may_draw(self) -> bool:
        """Whether a reply should have its picture. Text stands in for someone who has ordered too many."""
        return not (await self.club.person(self.interaction.user.id)).text_mode and self._afford_picture()

    def _afford_picture(self) -> bool:
        with suppress(rates.TooFast):
            self.spend("picture")
        return "picture" in self._spent

    def defer_if_slow(self) -> None:
        """Say that the answer will be private. It is deferred only if it turns out to be slow."""
        self.responder.defer_if_slow()

    async def find_table(self, or_last: bool = False) -> None:
        """Take this channel's game as the table in question."""
        self.defer_if_slow()
        found = await self.club.table_in(self.channel_id)
        if found is None and or_last:
            found = await self.club.last_played_in(self.channel_id)
        if found is None:
            raise Refusal(NO_GAME)
        self.table_id = found

    async def view_table(self) -> TableView:
        return await self.club.view_table(self.table_id, self.who)

    async def view_table_here(self) -> TableView | None:
        """This channel's lobby or game, if it has one. It sends nothing, so autocomplete can use it."""
        table_id = await self.club.table_in(self.channel_id)
        return None if table_id is None else await self.club.view_table(table_id, self.who)

    def change(self) -> AbstractAsyncContextManager[Change]:
        return self.club.change(self.table_id, self.who)

    async def reply(self, screen: Screen) -> None:
        """Answer privately, with something that is not the player's panel."""
        screen.text = await with_names(self.club, self.interaction, screen.text)
        await self.services.panels.reply(self.table_id, self.interaction.user.id, self.responder, screen)

    async def tell(self, text: Message | str) -> None:
        await self.reply(Screen(self.lang.show(text, plain)))

    @cached_property
    def _panel(self) -> Panel:
        return self.services.panels.open(self.table_id, self.who, home(self.services))

    @property
    def _control(self) -> object:
        data: Any = self.interaction.data
        return data.get("custom_id"), self.values

    async def show(self, draw: Draw | None = None, notice: str = "") -> None:
        """Answer with the player's panel: its home screen, unless another is given."""
        await self._show(draw, Notice(notice))

    async def _show(self, draw: Draw | None, notice: Notice) -> None:
        self.defer_if_slow()
        # A panel is how people move, so it is never refused: it only loses its picture for a while.
        text = not self._afford_picture()
        await self.services.panels.show(self.table_id, self._panel, self.responder, draw, notice, text)

    async def show_refusal(self, text: str) -> None:
        """The second tap of a double tap is refused too, but what matters is what the first one did."""
        notice = self._panel.notice
        repeated = self.interaction.message is not None and notice.control == self._control
        await self._show(None, notice if repeated else Notice(text))

    async def play(self, choose: Callable[[Any], Any], version: int | None = None) -> None:
        """Make the move that `choose` reads from the player's view, and show their panel."""
        await self.play_with(lambda game, view: choose(view), version)

    async def play_text(self, text: str, version: int | None = None) -> None:
        await self.play_with(lambda game, view: game.parse(text, view), version)

    async def play_with(self, choose: Callable[[AnyGame, Any], Any], version: int | None = None) -> None:
        """As `play`, for a `choose` that also needs the game."""
        await self._play(choose, lambda played: None, version)

    async def play_two(
        self, choose: Callable[[Any], Any], then: Callable[[Played], Any], version: int
    ) -> None:
        """As `play`, and in the same transaction the move that `then` gives, unless that is None."""
        await self._play(lambda game, view: choose(view), then, version)

    async def _play(
        self, choose: Callable[[AnyGame, Any], Any], then: Callable[[Played], Any], version: int | None
    ) -> None:
        self.defer_if_slow()
        with self.services.panels.answering(self.table_id, self._panel):
            async with self.change() as change:
                moves = [play(change, self.who, partial(choose, change.game), version)]
                if (second := then(moves[0])) is not None:
                    moves.append(play(change, self.who, lambda view: second))
            text = "\n".join(map(self.services.controls[change.table.game].played_text, moves))
            await self._move_on(Notice(text, moves[-1].entry, self._control), change.table.automatic)

    async def move_on(self, notice: str) -> None:
        """Show the panel after something was saved."""
        with self.services.panels.answering(self.table_id, self._panel):
            await self._move_on(Notice(notice, control=self._control))

    async def _move_on(self, notice: Notice, automatic: bool = True) -> None:
        """From here on, a failure must not say that nothing was saved."""
        self._panel.notice = notice  # at once, for the second tap of a double tap
        self._spent.add("picture")  # this one is free
        try:
            if automatic:
                await self.services.runner.catch_up(self.table_id)
            await self._show(None, notice)
        except Exception:
            logger.exception("Table %s: the reply to a saved move failed", self.table_id)
            with suppress(*UNREACHABLE):
                await self.tell(msg("That was saved, but I could not show your panel. Try `/hand`."))


Handler: TypeAlias = Callable[[Request], Awaitable[None]]
