import asyncio
from time import perf_counter

import pytest
from aiohttp import ClientError, ClientSession, web
from aiohttp.test_utils import TestServer

from cogs.runtime.request_limiter import LimitedConnector, RequestLimiter
from tests.patience import PATIENCE


async def test_a_burst_goes_at_once_and_the_rest_wait_in_order_for_the_window():
    limiter, went = RequestLimiter(most=3, window=0.05), []

    async def request(number):
        ended = await limiter.take()
        went.append((number, perf_counter()))
        ended()

    tasks = [asyncio.create_task(request(number)) for number in range(8)]
    await asyncio.sleep(0)
    assert len(went) == 3
    await asyncio.gather(*tasks)
    assert [number for number, _ in went] == list(range(8))
    assert went[3][1] - went[0][1] > 0.03 and went[7][1] - went[0][1] > 0.08


async def test_requests_that_were_held_up_do_not_arrive_in_one_window_with_the_next():
    limiter, arrived = RequestLimiter(most=3, window=0.05), []

    async def request(delay):
        ended = await limiter.take()
        await asyncio.sleep(delay)
        arrived.append(perf_counter())
        ended()

    await asyncio.gather(*map(request, [0.06] * 3 + [0] * 6))
    assert min(later - earlier for earlier, later in zip(arrived, arrived[3:], strict=False)) > 0.045


async def test_a_request_that_cannot_connect_gives_its_slot_back():
    async with TestServer(web.Application()) as server:
        closed = server.make_url("/")
    async with ClientSession(connector=LimitedConnector(RequestLimiter(most=1, window=0.01))) as session:
        for _ in range(2):
            with pytest.raises(ClientError):
                async with asyncio.timeout(PATIENCE):
                    await session.get(closed, headers={"Authorization": "Bot token"})


async def test_a_session_paces_only_what_carries_the_token_and_loses_no_pass_to_a_failure():
    arrived, app, token = asyncio.Event(), web.Application(), {"Authorization": "Bot token"}

    async def answer(request):
        if request.path == "/drop":
            request.transport.abort()
        elif request.path == "/hang":
            arrived.set()
            await asyncio.Future()
        return web.Response()

    app.router.add_post("/{way}", answer)
    connector = LimitedConnector(RequestLimiter(most=1, window=0.01))
    async with (
        TestServer(app) as server,
        ClientSession(connector=connector) as session,
        asyncio.timeout(PATIENCE),
    ):

        async def post(way, headers):
            async with session.post(server.make_url(f"/{way}"), headers=headers) as response:
                return response.status

        hanging = asyncio.create_task(post("hang", token))
        await arrived.wait()
        queued = [asyncio.create_task(post("quick", token)) for _ in range(2)]
        assert await post("reply", {}) == 200
        assert not (await asyncio.wait(queued, timeout=0.05))[0]
        queued[0].cancel()
        hanging.cancel()
        assert await queued[1] == 200
        with pytest.raises(ClientError):
            await post("drop", token)
        assert await post("quick", token) == 200
