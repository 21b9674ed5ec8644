import asyncio

import pytest

from club.review.job_cache import JobCache
from engine.errors import Refusal


def making(thing):
    async def make(job):
        await asyncio.sleep(0)
        if isinstance(thing, Exception):
            raise thing
        return thing

    return make


async def test_the_longest_unwanted_goes_when_the_shelf_is_full():
    cache = JobCache(10, len)
    for key in "ab":
        await cache.start(key, making("1234")).task
    cache.find("a")
    await cache.start("c", making("1234")).task
    assert [key for key in "abc" if cache.find(key)] == ["a", "c"]


async def test_a_failure_is_not_kept():
    cache = JobCache(10)
    with pytest.raises(Refusal):
        await cache.start("a", making(Refusal("No."))).task
    assert cache.find("a") is None and cache.unfinished == 0
