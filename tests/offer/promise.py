"""The facts that every release must keep. `python -m tests.offer.promise` adds new ones, and removes none."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cogs.env import PatientEnv
from tests.cogs.server import Server
from tests.offer.facts import offered

PROMISED = Path(__file__).with_name("promised.txt")


def read(path=PROMISED):
    return set(path.read_text(encoding="utf-8").splitlines())


def breaches(promised, facts):
    """An offer may only widen, and what was offered may demand nothing new."""
    # A choice is still on offer where any value is now taken.
    lost = [fact for fact in promised if " needs " not in fact and not facts & {fact, fact.split(" = ")[0]}]
    new = [fact for fact in facts - promised if " needs " in fact and fact.split(" needs ")[0] in promised]
    return sorted([*(f"gone: {fact}" for fact in lost), *(f"new demand: {fact}" for fact in new)])


def extend(facts, path=PROMISED):
    """Gives the lines that it added."""
    promised = read(path)
    if broken := breaches(promised, facts):
        sys.exit("\n".join(["Nothing was added, because promises are broken:", *broken]))
    path.write_text("".join(f"{fact}\n" for fact in sorted(promised | facts)), encoding="utf-8", newline="\n")
    return sorted(facts - promised)


async def _gather(folder):
    server = Server(folder / "bot.db")
    env = PatientEnv(server.bot)
    await env.start()
    try:
        server.open(env)
        return await offered(server, folder)
    finally:
        await server.bot.close_club()
        await env.shutdown()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        print("\n".join(extend(asyncio.run(_gather(Path(scratch))))) or "Nothing is new.")
