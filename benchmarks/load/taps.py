"""A few tables played by tapping their panels, at a bot that has nothing else to do."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, median
from time import monotonic
from typing import Any

from benchmarks.figures import at_least, at_most, print_spread
from benchmarks.load.tables import Running
from cogs.core.widgets import read_control_id

LEAST_AT_ONCE = 0.9  # of taps, answered in the first request
MOST_FOR_A_TAP, MOST_FOR_A_PANEL = 1.2, 3  # medians, in uploads
_BETWEEN_TAPS, _BEFORE_A_TURN = (0.7, 2), (2, 4)  # seconds that a player takes
_PATIENCE = 30
_MENU = 3  # the type of component


@dataclass
class _Taps:
    made: list[Any] = field(default_factory=list)  # the stand-in's interactions
    panel_waits: list[float] = field(default_factory=list)
    under_board: list[bool] = field(default_factory=list)
    shown_at: defaultdict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))

    def note(self, interaction: Any, message: Any) -> None:
        self.shown_at[interaction.channel.id, interaction.user] = monotonic()


def _ways_on(panel: Any, game: str, version: int) -> list[Any]:
    """The controls that make a move in this position, or lead to one."""
    found = []
    for control in (control for row in panel["components"] for control in row["components"]):
        action, _, args = read_control_id(control.get("custom_id", "")) or ("", 0, [])
        if (action == "move" or action.startswith(game)) and args[:1] in ([str(version)], []):
            found.append(control)
    return found


async def _panel(channel: Any, user: int, table: Any) -> Any:
    """The player's newest message, once it offers them a way on."""
    async with asyncio.timeout(_PATIENCE):
        while True:
            panel = next(reversed(channel.private[user].values()), None)
            if panel and _ways_on(panel, table["game"], table["version"]):
                return panel
            await asyncio.sleep(0.05)


async def _tap(host: Any, channel: Any, user: int, table: Any, rng: Random) -> Any:
    panel = await _panel(channel, user, table)
    ways = _ways_on(panel, table["game"], table["version"])
    moves = [way for way in ways if way["custom_id"].startswith("move")]
    control = rng.choice(moves if moves and rng.random() < 0.7 else ways)
    data = {"component_type": control["type"], "custom_id": control["custom_id"]}
    if control["type"] == _MENU:
        picked = rng.sample(control["options"], max(1, control["min_values"]))
        data["values"] = [option["value"] for option in picked]
    tap = await host.discord.interact(user, channel, 3, data, panel)
    await asyncio.wait_for(tap.outcome, _PATIENCE)
    return tap


async def _play(host: Any, running: Running, until: float, taps: _Taps) -> None:
    channel, rng = host.discord.channels[running.channel_id], Random(running.id)

    def stored() -> Any:
        return json.loads(host.query("SELECT details FROM tables WHERE id = ?", running.id)[0][0])

    await asyncio.sleep(rng.uniform(*_BEFORE_A_TURN))
    for who in running.players:
        await host.slash(who.id, channel, "hand")
    table = stored()
    while monotonic() < until:
        user = table["handover"]["user"]
        taps.made.append(tap := await _tap(host, channel, user, table, rng))
        if (table := stored())["status"] != "running":
            return
        if (following := table["handover"]["user"]) == user:
            await asyncio.sleep(rng.uniform(*_BETWEEN_TAPS))
            if not _ways_on(next(reversed(channel.private[user].values())), table["game"], table["version"]):
                await host.slash(user, channel, "hand")  # that screen led to no move
            continue
        await _panel(channel, following, table)
        await asyncio.sleep(rng.uniform(*_BEFORE_A_TURN))
        # The last that it changed, since it may have been edited in place and then sent again.
        taps.panel_waits.append(taps.shown_at[channel.id, following] - tap.sent_at)
        taps.under_board.append(max(channel.private[following]) > max(channel.messages))


async def run(host: Any, tables: list[Running], seconds: int) -> bool:
    taps, upload = _Taps(), host.discord.network.one_upload
    host.discord.after_reply, until = taps.note, monotonic() + seconds
    await asyncio.gather(*(_play(host, table, until, taps) for table in tables))
    host.discord.after_reply = None
    waits = [tap.replied_at - tap.sent_at for tap in taps.made]
    print(f"{len(tables)} tables played by {len(waits)} taps, where an upload takes {1000 * upload:.0f} ms")
    print_spread("a tap's answer", waits)
    print_spread("the next panel", taps.panel_waits)
    print(f"  {'':<16} {fmean(taps.under_board):.0%} of {len(taps.under_board)} were under the newest board")
    met = [
        at_least("first request", fmean(not tap.deferred for tap in taps.made), LEAST_AT_ONCE),
        at_most("a tap, uploads", median(waits) / upload, MOST_FOR_A_TAP),
        at_most("a panel, uploads", median(taps.panel_waits) / upload, MOST_FOR_A_PANEL),
    ]
    return all(met)
