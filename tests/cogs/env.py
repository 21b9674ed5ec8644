"""simcord's environment, made to wait for a slow machine."""

from itertools import count

import simcord

from tests.patience import PATIENCE


class PatientEnv(simcord.Env):
    """Waits again when the bot is still busy after `settle_timeout`.

    A longer timeout would not do: simcord also sits out, in real time, each of the bot's timers that is due
    within it.
    """

    def __init__(self, bot, settle_timeout=45):
        super().__init__(bot, settle_timeout=settle_timeout)

    async def _settle_internal(self, **how):
        settle = super()._settle_internal
        # With a deadline, it is one step of `advance_time`.
        await (settle(**how) if how.get("_deadline") else self._patiently(lambda: settle(**how)))

    async def advance_time(self, seconds):
        advance, end = super().advance_time, self._virtual_time + seconds
        await self._patiently(lambda: advance(max(0, end - self._virtual_time)))

    async def _patiently(self, wait):
        for attempt in count(1):
            try:
                await wait()
                return
            except TimeoutError:
                if attempt * self.settle_timeout >= PATIENCE:
                    raise
