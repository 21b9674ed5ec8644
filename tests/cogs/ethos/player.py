"""Playing Ethos with only what Discord shows, and a small card set for short games."""

from discord import ButtonStyle

from tests.cogs.server import components, labels, menus, text_of

SKIRMISH = b"""
name = "Skirmish"
resources = ["gold"]
starter = [{ name = "Band", emperor = "Chief", architecture = { Camp = 2 }, index = { Mine = 40, Club = 5 } }]
card = [
  { name = "Chief", type = "emperor", vigor = 1, vitality = 4, points = 5, keywords = { vigilant = 1 } },
  { name = "Camp", type = "temple", tier = 1, cost = { gold = 9 }, vitality = 5, makes = ["Serf", "Thug"] },
  { name = "Mine", type = "resource", yields = { gold = 1 } },
  { name = "Club", type = "weapon", cost = { gold = 2 }, vigor = 1 },
  { name = "Serf", type = "unit", rarity = "expendable", class = "peasant", element = "nature", vitality = 1 },
  { name = "Thug", type = "unit", rarity = "expendable", class = "thug", element = "fire", vigor = 3, vitality = 3, cost = { gold = 1 }, points = 2 },
]
"""  # noqa: E501


def options(message, prompt=""):
    return [option for menu in menus(message, prompt) for option in menu["options"]]


def option_labels(message, prompt=""):
    return [option["label"] for option in options(message, prompt)]


async def choose(server, member, message, prompt, beginning):
    """The first option of that menu whose label begins so."""
    found = [each for each in options(message, prompt) if each["label"].startswith(beginning)]
    assert found, option_labels(message, prompt)
    return await server.pick(member, message, prompt, found[0]["value"])


def button_like(message, *beginnings):
    return next((label for start in beginnings for label in labels(message) if label.startswith(start)), None)


async def tap(server, member, panel):
    """One step of a plain plan: take the suggested answer, attack, or press the usual buttons."""
    if "Back" in labels(panel):
        return await server.click(member, panel, labels(panel)[0])
    for prompt in ("Discard", "starting temple", "Attack"):
        if menus(panel, prompt):
            return await choose(server, member, panel, prompt, "")
    urged = [item["label"] for item in components(panel) if item.get("style") == ButtonStyle.primary.value]
    label = button_like(panel, "⭐", *urged, "March", "Move", "Make", "End turn")
    return await server.click(member, panel, label)


async def play_out(server, *players, restart_at=None):
    """Each opens their panel from the board when the game comes to them. Gives the kinds of decision met."""
    kinds, last, panel = set(), None, None
    for step in range(1500):
        seen = await server.view_table()
        if not seen.table.open:
            return kinds
        kinds.add(seen.decision.kind)
        if step == restart_at:
            await server.restart()
        player = next(each for each in players if each.id == seen.table.waiting.user)
        if player is not last:
            last, panel = player, await server.click(player, server.board(), "My hand")
        panel = await tap(server, player, panel)
        assert panel.ephemeral and ("⚠️" not in text_of(panel) or "Back" in labels(panel))
    raise AssertionError("The game did not end.")
