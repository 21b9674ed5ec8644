"""The stand-in's model of Discord, driven by discord.py's own HTTP client."""

import asyncio
import time
from io import BytesIO

import aiohttp
import discord
import pytest
from discord.http import HTTPClient, Route, handle_message_parameters
from discord.webhook.async_ import AsyncWebhookAdapter, interaction_message_response_params

from tests.process.stand_in import TOKEN, Network, StandIn

USER = 7
PRIVATE = discord.MessageFlags(ephemeral=True)


@pytest.fixture
async def stand_in(monkeypatch):
    async def unheard(*event):
        pass

    stand_in = StandIn()
    await stand_in.start()
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{stand_in.port}/api")
    stand_in.dispatch = unheard
    yield stand_in
    await stand_in.stop()
    assert stand_in.violations == []


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


async def answer(session, interaction, kind, **message):
    params = interaction_message_response_params(type=kind, **message)
    return await AsyncWebhookAdapter().create_interaction_response(
        interaction.id, str(interaction.id), session=session, params=params
    )


async def code_of(request):
    with pytest.raises(discord.HTTPException) as refusal:
        await request
    return refusal.value.code


async def test_a_private_message_is_sent_updated_and_deleted_by_token(stand_in, session):
    channel, webhooks = stand_in.add_channel(), AsyncWebhookAdapter()
    command = await stand_in.interact(USER, channel, 2, {})
    picture = discord.File(BytesIO(b"\r\n\r\npng"), "hand.png")
    sent = (await answer(session, command, 4, content="one", flags=PRIVATE, file=picture))["resource"][
        "message"
    ]
    assert sent == await command.outcome and sent["attachments"][0]["filename"] == "hand.png"
    assert not channel.messages and list(channel.private[USER].values()) == [sent]

    tap, late, deferred = [await stand_in.interact(USER, channel, 3, {}, sent) for _ in range(3)]
    await answer(session, tap, 7, content="two")
    assert channel.private[USER][int(sent["id"])]["content"] == "two" and not tap.deferred
    await webhooks.delete_original_interaction_response(1, str(command.id), session=session)
    assert not channel.private[USER]
    assert await code_of(answer(session, late, 7, content="three")) == 10008
    await answer(session, deferred, 6)
    edit = webhooks.edit_original_interaction_response(1, str(deferred.id), session=session, payload={})
    assert await code_of(edit) == 10008

    body = {"content": "four", "flags": PRIVATE.value}
    follow_up = await webhooks.execute_webhook(1, str(deferred.id), session=session, payload=body, wait=True)
    assert (await deferred.outcome)["content"] == "four"
    by_another = webhooks.delete_webhook_message(1, str(tap.id), follow_up["id"], session=session)
    assert await code_of(by_another) == 10008
    await webhooks.delete_webhook_message(1, str(deferred.id), follow_up["id"], session=session)
    assert not channel.private[USER]


async def test_an_upload_that_ends_after_three_seconds_is_too_late(stand_in, session):
    stand_in.network = Network(request=(0, 0), upload=(0.1, 0.1))
    command = await stand_in.interact(USER, stand_in.add_channel(), 2, {})
    command.sent_at -= 2.95
    assert await code_of(answer(session, command, 4, file=discord.File(BytesIO(b"png"), "hand.png"))) == 10062
    assert isinstance(command.outcome.exception(), TimeoutError)


async def test_a_channels_headers_make_the_sixth_message_wait_unrefused(stand_in):
    stand_in.network, channel = Network(request=(0, 0), window=0.5), stand_in.add_channel()
    client = HTTPClient(asyncio.get_running_loop())
    await client.static_login(TOKEN)
    began = time.monotonic()
    for _ in range(6):
        await client.send_message(channel.id, params=handle_message_parameters("hello"))
    await client.close()
    assert channel.posted_at[5] > began + 0.49 and stand_in.refusals == []
