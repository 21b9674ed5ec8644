"""Control ids, menu values and form fields, through the real router. The fixture fails on a logged error."""

import copy
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from simcord.backend import serializers

from cogs.catalogue import FORMS, HANDLERS
from engine.ethos.cards.cardset import built_in
from tests.cogs.leagues.seasons import publish, sign_up, thread_of
from tests.cogs.review.test_reviewing import pieces, short_game  # noqa: F401 (a fixture)
from tests.cogs.server import answer, text_of
from tests.engine.ethnos.positions import position
from tests.fuzzing import NUMBERS, TIMES, examples, phrases

CLICK, FORM = 3, 5
WORDS = ["red", "elf", "red elf", "2", "typed", "amended", "ethnos", "@everyone", "`", "\n", "1 A (seat 1)\n"]
TEXT = phrases([*WORDS, "2 B (seat 2)\n"], 4) | st.just("ﷺ*" * 2000)
ARGUMENT = NUMBERS.map(str) | st.sampled_from(WORDS) | st.text(max_size=5)


def drawn(strategy, count):
    """Hypothesis cannot await, so its examples are collected first."""
    found = []

    @examples(count)
    @given(strategy)
    def collect(example):
        found.append(example)

    collect()
    return found


async def send(member, channel, message, custom_id, values=(), kind=CLICK, **more):
    """Any interaction at all, with none of the simulator's own checks."""
    if kind == FORM:
        fields = ({"type": 4, "custom_id": str(at), "value": text} for at, text in enumerate(values))
        data = {"components": [{"type": 18, "component": field} for field in fields]}
    else:
        data = {"component_type": 3, "values": list(values)} if values else {"component_type": 2}
    return await member._dispatch_interaction(
        kind,
        channel,
        {"custom_id": custom_id, **data, **more},
        extra={"message": message},
        source_message_id=int(message["id"]),
    )


def payload(server, channel, message_id):
    stored = server.env.backend.messages[channel.id][message_id]
    return copy.deepcopy(dict(serializers.message_payload(server.env.backend, stored)))


async def everything_saved(server):
    async with server.club.database.read() as sql:
        return [await sql.rows(f"SELECT * FROM {name}") for name in ("tables", "seasons", "decks", "people")]


async def test_no_action_takes_an_id_or_value_that_the_bot_did_not_offer(server):
    await server.start(server.ada, server.bo)
    await server.say(server.ada, "settings", text_mode=True)
    await sign_up(server, [server.ada])
    board, before = payload(server, server.channel, server.board().id), await everything_saved(server)
    table = st.sampled_from(["1", "1", "0", "2", "-1", "", "٣", "9" * 17, "9" * 30])
    forgeries = drawn(st.tuples(table, st.lists(ARGUMENT, max_size=6), st.lists(ARGUMENT, max_size=2)), 170)
    actions = [*HANDLERS, "", "nothing"]
    for at in range(max(len(forgeries), 2 * len(actions))):
        (turn, number), (table, args, values) = divmod(at, len(actions)), forgeries[at % len(forgeries)]
        kind = FORM if turn % 2 and actions[number] not in FORMS else CLICK
        custom_id = "|".join([actions[number], table, *args])[:100]
        if custom_id not in str(board["components"]) or values:
            member = server.manager if at % 8 else server.ada
            result = await send(member, server.channel, board, custom_id, values, kind)
            assert answer(result).content.startswith("⚠️"), custom_id
    assert await everything_saved(server) == before


async def test_a_menu_takes_only_its_own_options_each_once(server):
    await server.say(server.ada, "ethnos new")
    panel = await server.click(server.ada, server.latest("Options"), "Options")
    panel, before = payload(server, server.channel, panel.id), await everything_saved(server)
    for values in ([], ["soon"], ["1d", "1d"], ["1d", "untimed"]):
        result = await send(server.ada, server.channel, panel, "pace|1", values)
        assert answer(result).content.startswith("⚠️")
    assert await everything_saved(server) == before
    await send(server.ada, server.channel, panel, "pace|1", ["1d"])
    assert (await server.view_table()).table.pace.timed


async def test_any_form_gets_an_answer(server):
    ada, other = server.ada, server.guild.create_text_channel("other")
    await server.say(ada, "settings", text_mode=True)
    await server.start(ada, server.bo)
    await server.start(ada, server.bo, game="ethos", channel=other)
    await sign_up(server, [ada, server.bo], table_size=2, rounds=1)
    await publish(server)
    board = payload(server, server.channel, server.board().id)
    ids = [
        st.from_regex(arguments, fullmatch=True, alphabet=st.characters(codec="utf-8"))
        for arguments, _ in FORMS.values()
    ]
    real = {"league-flag": "1|1", "league-rule": "1|1|0|amended", "ethnos-orders": "typed||1|0|0|"}
    for action, matching in zip(FORMS, ids, strict=True):
        args = matching | st.just(real.get(action, "")) | st.lists(ARGUMENT, max_size=6).map("|".join)
        fields = st.lists(TEXT, min_size=min(FORMS[action][1]), max_size=2) | st.lists(TEXT, max_size=3)
        member = server.manager if action == "league-rule" else ada
        for table, typed, texts in drawn(st.tuples(st.sampled_from("1120"), args, fields), 15):
            result = await send(member, server.channel, board, f"{action}|{table}|{typed}"[:100], texts, FORM)
            assert text_of(answer(result)).strip()


class Monkey:
    """Uses any control that it was ever shown, however stale, and first the actions that it has not tried."""

    def __init__(self, server, members, seed):
        self.server, self.members, self.rng = server, members, Random(seed)
        self.seen, self.tried, self.owners = {}, Counter(), {}
        self.patience = seed % 3 * 4 + 0.5  # rounds before it tries what ends things
        self.texts = drawn(TEXT, 20)

    async def say(self, member, command, channel=None, **options):
        self.note(member, await self.server.say(member, command, channel, **options))

    def note(self, member, reply):
        if reply and reply.ephemeral:
            self.owners[reply.id] = member
        self.look_around()

    def look_around(self):
        server = self.server
        for channel in (server.channel, *server.channel.threads):
            for stored in server.env.backend.messages.get(channel.id, {}).values():
                for item in (item for row in stored.components for item in row["components"]):
                    known = self.seen.setdefault(item.get("custom_id", "").partition("|")[0], {})
                    if (key := (stored.id, item.get("custom_id"))) not in known:
                        known[key] = channel, payload(server, channel, stored.id), item
        self.seen.pop("", None)

    async def step(self):
        rng = self.rng
        action = min(
            self.seen,
            key=lambda action: (self.tried[action] + self.patience * (action in LAST), rng.random()),
        )
        self.tried[action] += 1
        controls = list(self.seen[action].values())
        channel, message, item = controls[-1] if rng.random() < 0.6 else rng.choice(controls)
        if int(message["id"]) not in self.server.env.backend.messages[channel.id]:
            # Its message was deleted, so offer it from one that was not.
            message = message | {"id": str(self.server.messages(channel)[0].id), "flags": 0}
        member = self.owners.get(int(message["id"])) or rng.choice(self.members)
        result = await send(member, channel, message, item["custom_id"], **self._choose(item))
        if result.modal:
            self.tried[result.modal["custom_id"].partition("|")[0]] += 1
            texts = rng.choices(self.texts, k=len(result.modal["components"]))
            result = await send(member, channel, message, result.modal["custom_id"], texts, FORM)
        self.note(member, answer(result))

    def _choose(self, item):
        if item["type"] == 5:
            user = self.rng.choice(self.members)
            account = {"id": str(user.id), "username": user.name, "discriminator": "0", "avatar": None}
            return {"values": [account["id"]], "resolved": {"users": {account["id"]: account}}}
        options = [option["value"] for option in item.get("options", ())]
        count = self.rng.randint(item.get("min_values", 1), item.get("max_values", 1)) if options else 0
        return {"values": self.rng.sample(options, count)}


# These end what the others act on.
LAST = {"cancel", "end", "leave", "league-cancel", "league-leave", "privacy-erase", "resign", "start"}


async def lobbies(server, monkey, game):
    await server.say(server.ada, f"{game} new", computers=1, invite=server.bo)
    for label in ("Options", "Invite or remove"):
        monkey.note(server.ada, await server.click(server.ada, server.latest(label), label))
    await monkey.say(server.ada, "privacy")
    await monkey.say(server.ada, "help")
    await monkey.say(server.ada, "ethos deck copy", starter=next(iter(built_in().starters)))
    return {"join", "options", "level", "remove", "invite", "pace", "ethos-list", "privacy-export"}


async def tables(server, monkey, game):
    await server.start(server.ada, game=game, computers=1)
    if game == "ethnos":
        hand = "red elf, blue elf, red orc, red wingfolk, green wingfolk"
        await server.arrange(position(2, hand=hand, face_up="red orc, grey elf"))
    panel = await server.say(server.ada, "hand")
    monkey.note(server.ada, panel)
    monkey.note(server.ada, await server.click(server.ada, panel, "Hint"))  # before any move makes it stale
    for command in ("hand", "orders", "game log", "game end", "game resign", "games"):
        await monkey.say(server.ada, command)
    return {"panel", "orders", "hint", "hinted", "ethnos-band" if game == "ethnos" else "ethos-do"}


async def seasons(server, monkey, game):
    await sign_up(server, [server.ada, server.bo], game=game, table_size=2, rounds=2)
    await monkey.say(server.manager, "league seating")
    first, second = (await publish(server)).season.fixtures
    await server.click(
        server.bo, await server.say(server.bo, "game resign", thread_of(server, first)), "Resign"
    )
    await monkey.say(server.ada, "league flag", thread_of(server, first), reason="Wrong")
    for command in ("pause", "replace"):
        await monkey.say(server.ada, f"game {command}", thread_of(server, second))
    for command in ("review", "status", "standings", "cancel"):
        await monkey.say(server.manager, f"league {command}")
    await monkey.say(server.ada, "profile")
    await monkey.say(server.ada, "leaderboard")
    return {"league-rule", "league-publish", "league-unflag", "record", "profile", "vote", "take-seat"}


async def endings(server, monkey, game):
    await short_game(server, game=game)
    return {
        "rematch",
        "game-review",
        "replay",
        "replay-jump",
        "replay-costly",
        "animation",
        "share-animation",
    }


@pytest.mark.usefixtures("pieces")
@pytest.mark.parametrize("seed", range(TIMES))
@pytest.mark.parametrize("game", ["ethnos", "ethos"])
@pytest.mark.parametrize("scene", [lobbies, tables, seasons, endings])
async def test_any_offered_control_in_any_order_gets_an_answer(server, scene, game, seed):
    members = [server.ada, server.ada, server.bo, server.manager]
    for member in members[1:]:
        await server.say(member, "settings", text_mode=seed % 4 < 3)
    monkey = Monkey(server, members, seed)
    expected = await scene(server, monkey, game)
    monkey.look_around()
    while set(monkey.seen) - set(monkey.tried) or (seed and monkey.tried.total() < 150):
        await monkey.step()
    assert seed or expected <= set(monkey.tried)
