"""No message on screen says something false, whatever people tap. FUZZ=N plays N times as many games."""

import re
from collections import Counter
from random import Random

import pytest

from club.tables import votes
from club.tables.undo import moves_back
from cogs.core.phrases import user_name
from cogs.panel.home import WAITING
from tests.cogs.server import DAY, HOUR, components, text_of
from tests.fuzzing import TIMES

STEPS = 70
# Their first argument is the position that they were made for.
VERSIONED = {
    "move",
    "hint",
    "hinted",
    "ethnos-band",
    "ethnos-play",
    "ethnos-keep",
    "ethos-do",
    "ethos-end",
    "ethos-finish",
    "ethos-both",
}
LEADS_AWAY = {"learn", "help", "rematch", "game-review", "replay", "record", "hint", "end"}


def controls(message):
    return [item["custom_id"].split("|") for item in components(message) if "custom_id" in item]


def having(messages, action):
    return [(m, args) for m in messages for name, _, *args in controls(m) if name == action]


def letters(text):
    """Without emojis, which are put in on the way out."""
    return re.sub(r"<:\w+:\d+>|[^\x20-\x7e]| ", "", text)


class Crowd:
    def __init__(self, server, seed):
        self.server, self.rng = server, Random(seed)
        self.people = [server.ada, server.bo, server.cy, server.di]
        self.unreachable = set()  # private messages from before a restart, or whose token has expired
        self.done = []

    async def step(self):
        rng, server = self.rng, self.server
        decider, anyone = await server.decider(*self.people), rng.choice(self.people)
        match rng.choices(["turn", "tap", "answer", "command", "time", "restart"], [10, 4, 4, 4, 1, 0.3])[0]:
            case "turn" if decider:
                await self.tap(decider, [server.panel(decider), server.board()][rng.random() < 0.2 :][:1])
            case "answer":
                asking = (having(server.messages(), action) for action in ("vote", "take-seat"))
                await self.tap(anyone, [message for found in asking for message, _ in found])
            case "command":
                await self.command(anyone)
            case "time":
                self.lose_panels()
                await server.env.advance_time(rng.choice([HOUR, DAY, 4 * DAY]))
            case "restart":
                self.lose_panels()
                await server.restart()
            case _:
                await self.tap(anyone, [*server.messages(), *self.own(anyone)])

    def lose_panels(self):
        self.unreachable = {message.id for message in self.server.messages(private=True)}

    def own(self, member):
        return [m for m in self.server.messages(private=True) if m._message.visible_to(member.id)]

    async def command(self, member):
        names = ["hand", "game undo", "game pause", "game resume", "game replace", "game resign", "game end"]
        name = self.rng.choices(names, [4, 5, 1, 3, 2, 0.5, 0.5])[0]
        self.done.append(f"{member.name}: /{name}")
        await member.slash(self.server.channel, name)

    async def tap(self, member, messages):
        offered = [
            (message, item)
            for message in filter(None, messages)
            for item in components(message)
            if item["type"] in (2, 3) and not item.get("disabled")
            if item.get("custom_id", "help").partition("|")[0] not in LEADS_AWAY
        ]
        if not offered:
            await member.slash(self.server.channel, "hand")
            return
        message, item = self.rng.choice(offered)
        self.done.append(f"{member.name}: {item['custom_id']}")
        if item["type"] == 2:
            await member.click(message, custom_id=item["custom_id"])
        else:
            chosen = self.rng.sample(item["options"], max(1, item.get("min_values", 1)))
            await member.select(message, [each["value"] for each in chosen], custom_id=item["custom_id"])

    async def check(self):
        server = self.server
        seen, public = await server.view_table(), server.messages()
        check_board(seen, public)
        check_ballots(seen, public)
        check_offers(seen, public)
        for member in self.people:
            own = await server.club.view_table(seen.table.id, server.as_member(member))
            reachable = [m for m in self.own(member) if m.id not in self.unreachable]
            for message in reachable:
                check_private(own, message)
            panels = [m for m in reachable if "Your hand" in text_of(m)]
            assert len(panels) <= 1
            if panels and own.deciding:
                assert panels[0].id > server.board().id, "the panel is under the board"


def check_versions(seen, message):
    for name, _, *args in controls(message):
        assert name not in VERSIONED or int(args[0]) == seen.table.version, text_of(message)


def check_board(seen, public):
    boards = [message for message, _ in having(public, "panel") if message.attachments]
    assert len(boards) == seen.table.open
    for board in boards:
        check_versions(seen, board)
        assert board.attachments[0].description == seen.presenter.board(seen.view, seen.names, ()).alt
        assert letters(seen.presenter.status(seen.view)) in letters(board.content)
        assert ("Paused" in board.content) == seen.table.paused
        if seen.table.waiting:
            name = seen.names[seen.table.waiting.seat].shown
            assert f"**{name}**: {seen.presenter.prompt(seen.view)}" in board.content
            shown = [int(at) for at in re.findall(r"runs out <t:(\d+)", board.content)]
            assert shown == pytest.approx([seen.deadline] if seen.deadline else [], abs=2 * HOUR)


def check_ballots(seen, public):
    ballots = [(message, int(args[0])) for message, args in having(public, "vote") if args[1] == "1"]
    assert {number for _, number in ballots} == {vote.number for vote in seen.table.votes}
    for message, number in ballots:
        waiting = message.content.partition("Waiting for")[2]
        undecided = votes.undecided(seen.table, votes.find(seen.table, number))
        assert re.findall(r"\*\*\w+\*\*", waiting) == [user_name(seen, user) for user in undecided]


def check_offers(seen, public):
    offers = Counter(int(args[0]) for _, args in having(public, "take-seat"))
    assert offers == {number: 1 for number, seat in enumerate(seen.table.seats) if seat.offer}


def check_private(seen, message):
    text, playing = text_of(message), seen.seat is not None and seen.table.status == "running"
    check_versions(seen, message)
    if "**Your move**" in text:
        assert seen.deciding and seen.presenter.prompt(seen.view) in text
    if str(WAITING) in text:
        assert playing and not seen.deciding and not seen.table.paused
    if "**Your hand:**" in text:
        assert playing and letters(seen.presenter.hand_line(seen.view)) in letters(text)
        assert message.attachments or not controls(message) or "Your move" not in text
    if "I have asked the others" in text and "Your hand" in text:
        assert seen.table.votes
    for _, args in having([message], "take-back"):
        assert moves_back(seen.table, seen.seat)[0].entry == int(args[0])
    for _ in having([message], "back"):
        assert seen.own.caretaken or seen.own.offer


@pytest.mark.parametrize("seed", range(2 * TIMES))
@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_whatever_people_tap_every_message_agrees_with_the_table(server, game, seed):
    crowd = Crowd(server, seed)
    pace, computers = ("1d", 0) if seed % 2 else ("untimed", 1)
    await server.start(*crowd.people[: 3 - computers], game=game, pace=pace, computers=computers)
    for _ in range(STEPS):
        await crowd.step()
        try:
            await crowd.check()
        except AssertionError as error:
            error.add_note("After: " + " / ".join(crowd.done[-8:]))
            raise
        if not (await server.view_table()).table.open:
            break
    assert (await server.view_table()).table.version > 3
