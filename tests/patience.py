"""Waiting for a condition, so that a slow machine makes a test take longer and never makes it fail."""

import asyncio

PATIENCE = 300  # seconds after which something has hung. No test should come near it


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110 (it watches a thread or another process)
            await asyncio.sleep(0.01)
    return found


def unhurried(workers):
    """Give a call as long as it takes, where the bot would give up on its worker."""
    for pool in workers.pools:
        pool.limits.patience = pool.limits.seconds = PATIENCE
    return workers
