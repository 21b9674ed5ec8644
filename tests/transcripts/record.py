"""Rewrite the transcripts in this folder, so that a change to what the bot says is reviewed as a diff."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.cogs.env import PatientEnv
from tests.cogs.server import Server
from tests.transcripts.scripts import SCRIPTS
from tests.transcripts.transcript import Transcript

FOLDER = Path(__file__).parent


async def record(name, full=False):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "bot.db")
        env = PatientEnv(server.bot)
        await env.start()
        try:
            server.open(env)
            transcript = Transcript(server, full)
            await SCRIPTS[name](transcript)
        finally:
            await server.bot.close_club()
            await env.shutdown()
    env.raise_errors()
    server.check_limits()
    return transcript.text()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.transcripts.record", description=__doc__)
    parser.add_argument(
        "--full",
        type=Path,
        metavar="DIR",
        help="write every step and each file's hash there instead, to compare two commits on one machine",
    )
    full = parser.parse_args().full
    folder = full or FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for name in SCRIPTS:
        path = folder / f"{name}.txt"
        path.write_text(asyncio.run(record(name, full=bool(full))), encoding="utf-8", newline="\n")
        print(path)


if __name__ == "__main__":
    main()
