"""Two things at once on one panel. simcord settles after each step, so these call the bot's own parts."""

import asyncio
from itertools import count
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from club.tables import seats
from club.tables.play import play
from cogs.core.request import Request
from cogs.core.widgets import Screen
from cogs.panel.panel import TOKEN_LIFE, Home
from cogs.panel.panels import Panels
from tests.club.world import ADA, BO, CY, World
from tests.engine.ethnos.positions import position
from tests.patience import until


class Phone:
    """Ada's private messages, and her taps on them."""

    def __init__(self, world):
        self.world, self.panels = world, Panels(world.club)
        self.messages, self._ids = {}, count(100)
        self.drawing = asyncio.Event()  # cleared, it holds up the panel's picture
        self.drawing.set()
        self.held = 0

    async def words(self, seen):
        return Screen("Your move" if seen.deciding else "Waiting")

    async def picture(self, seen):
        self.held += 1
        await self.drawing.wait()
        self.held -= 1

    def tap(self, message_id=None):
        """A command, if it is on no message."""
        own = message_id or next(self._ids)

        async def put(message_id=own, *, content, **parts):
            self.messages[message_id] = content
            return Mock(id=message_id, message_id=message_id)

        async def respond(**parts):
            interaction.response.is_done = lambda: True
            return await put(**parts)

        async def send(**parts):
            nonlocal own
            own = next(self._ids)
            return await respond(message_id=own, **parts)

        interaction = AsyncMock(message=message_id and Mock(id=message_id), data={"custom_id": "control"})
        interaction.extras, interaction.locale = {}, discord.Locale.british_english
        interaction.user = Mock(id=ADA.id, display_name="Ada")
        interaction.user.name, interaction.guild_id = "ada", ADA.guild_id
        interaction.response.is_done = lambda: False
        interaction.response.edit_message, interaction.response.send_message = respond, send
        interaction.edit_original_response = lambda **parts: put(own, **parts)
        interaction.delete_original_response = AsyncMock()  # which takes a while to arrive
        services = Mock(club=self.world.club, runner=self.world.runner, panels=self.panels)
        request = Request(services, interaction, self.world.id)
        request._panel = self.panels.open(self.world.id, ADA, Home(self.words, self.picture))
        return request

    async def hand(self):
        await self.tap().show()
        return max(self.messages)

    async def start_redraw(self):
        """She moves by other means, and the redraw of her panel waits for its picture."""
        self.drawing.clear()
        async with self.world.club.change(self.world.id) as change:
            play(change, ADA, lambda view: change.game.parse("draw", view))
        await until(lambda: self.held)

    async def settle(self):
        await asyncio.gather(*self.panels._jobs._tasks.values())


@pytest.fixture
async def phone(tmp_path, caplog):
    world = World(tmp_path / "bot.db")
    await world.boot()
    await world.start(ADA, BO, CY)
    await world.arrange(position(players=3))
    phone = Phone(world)
    yield phone
    await phone.panels.close()
    await world.close()
    assert not any(record.name == "club.background.jobs" for record in caplog.get_records("call"))


async def test_a_double_tap_keeps_what_the_first_did_while_that_is_still_being_drawn(phone):
    panel = await phone.hand()
    phone.drawing.clear()
    first = asyncio.create_task(phone.tap(panel).move_on("Your move is taken back."))
    await until(lambda: phone.held)
    second = asyncio.create_task(phone.tap(panel).show_refusal("There is nothing to take back."))
    await asyncio.sleep(0)
    phone.drawing.set()
    await asyncio.gather(first, second)
    assert phone.messages[panel] == "Your move is taken back.\nYour move"


async def test_a_panel_whose_tap_expired_is_still_brought_up_to_date(phone):
    panel = await phone.hand()
    late = phone.tap(panel)
    expired = discord.NotFound(Mock(status=404), {"code": 10062})
    late.interaction.response.edit_message = AsyncMock(side_effect=expired)
    late.services.controls = {"ethnos": Mock(played_text=lambda played: "You drew.")}
    await late.play_text("draw")
    await phone.settle()
    assert phone.messages[panel] == "You drew.\nWaiting"


async def test_a_redraw_in_flight_does_not_write_over_another_reply(phone):
    panel = await phone.hand()
    await phone.start_redraw()
    reply = asyncio.create_task(phone.tap(panel).tell("The rules"))
    await asyncio.sleep(0)
    phone.drawing.set()
    await reply
    await phone.settle()
    assert phone.messages[panel] == "The rules"


async def test_no_reply_goes_into_a_panel_that_is_being_deleted(phone):
    old = await phone.hand()
    new = await phone.hand()
    await phone.tap(old).tell("The rules")
    assert [id for id, text in phone.messages.items() if text == "The rules"] == [max(phone.messages)]
    assert max(phone.messages) > new


async def test_a_panel_that_expires_during_a_redraw_gets_that_redraw(phone):
    panel = await phone.hand()
    await phone.start_redraw()
    for _ in range(2):
        phone.world.now += TOKEN_LIFE / 2
        phone.tap(panel)
    phone.drawing.set()
    await phone.settle()
    assert phone.messages[panel] == "Waiting"


async def test_a_screen_that_awaits_an_answer_goes_when_its_owner_gives_up_the_seat(phone):
    async def confirmation(seen):
        return Screen("Give these orders?")

    await phone.tap().show(confirmation)
    await phone.world.do(seats.resign, ADA)
    await phone.settle()
    assert list(phone.messages.values()) == ["Waiting"]
