"""Starting the bot from a process that has already imported it, which saves most of each start's time.

That process has run none of the bot, so each fork opens the database and logs in as a new one would.
"""

import multiprocessing
import os
import runpy
import sys
from unittest.mock import patch

from tests.patience import until

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["bot", "cogs.runtime.hosting", __name__])


def _run(module, arguments, environment, log):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(log.parent)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")


class Forked:
    """As much of `asyncio.subprocess.Process` as the tests use."""

    def __init__(self, module, arguments, environment, log):
        self._process = _CONTEXT.Process(target=_run, args=(module, arguments, environment, log))
        with patch.dict(os.environ, environment):  # for the first, which starts the process that imports
            self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode
