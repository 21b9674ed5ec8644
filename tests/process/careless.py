"""The bot with every logger at debug level, and with faults whose errors quote its secrets."""

import asyncio
import logging
import os
import runpy

from club.tables.change import Change

logging.basicConfig(level=logging.DEBUG)
move = Change.move


async def forgotten(secrets):
    raise ValueError(secrets)


def move_or_fail(change, seat, action, mover):
    if mover != "player" or not os.path.exists("fail"):  # noqa: PTH110
        return move(change, seat, action, mover)
    secrets = change.state.hands, change.seed, change.seed.hex(), os.environ["DISCORD_TOKEN"]
    asyncio.get_running_loop().create_task(forgotten(secrets))
    logging.getLogger("careless").debug("Logged in with %s", os.environ["DISCORD_TOKEN"])
    try:
        raise KeyError(secrets)
    except KeyError as error:
        raise RuntimeError(secrets) from error


if __name__ == "__main__":
    Change.move = move_or_fail
    runpy.run_module("tests.process.launch", run_name="__main__")
