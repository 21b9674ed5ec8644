"""What the people do in each transcript.

They choose moves from the position and find controls by custom_id, never by wording or layout.
"""

from hashlib import blake2s
from random import Random

from tests.cogs.ethos.player import SKIRMISH
from tests.cogs.leagues.seasons import league_of, play_out, thread_of
from tests.transcripts.transcript import controls, values


async def best_move(server, player):
    """What the `normal` computer would do in their seat, in notation."""
    seen = await server.club.view_table((await server.view_table()).table.id, server.as_member(player))
    return seen.game.format(seen.game.choose(seen.view, "normal", Random(0)))


async def move(t, player, text, panel=None):
    """By a button or menu of the panel if one makes that move, or else by /move."""
    names = {text, blake2s(text.encode(), digest_size=6).hexdigest()}  # Ethos's controls hold a hash
    for custom_id in [*controls(panel, "move"), *controls(panel, "ethos-do")] if panel else []:
        if custom_id.rpartition("|")[2] in names:
            return await t.use(player, panel, custom_id)
        if picked := names.intersection(values(panel, custom_id)):
            return await t.use(player, panel, custom_id, *picked)
    return await t.say(player, "move", text=text)


async def play(t, players, moves=1000, until=lambda text: False):
    """Make so many moves, or stop at the game's end or before the move that is waited for."""
    last = panel = None
    for _ in range(moves):
        player = await t.server.decider(*players)
        if player is None or until(text := await best_move(t.server, player)):
            return
        panel = await move(t, player, text, panel if player is last else None)
        last = player


async def finish(t, players):
    t.heading("The end")
    with t.abridged("They play on, as far as the last move", keep_last=True):
        await play(t, players)


async def look_back(t, member):
    t.heading("After the game")
    standings = t.newest("record")
    await t.say(member, "game log")
    await t.press(member, standings, "record")
    await t.press(member, standings, "replay")
    await t.say(member, "profile")
    await t.press(member, standings, "rematch")
    # A review is slow, and its sums may differ between machines. It comes last, because the waits of its
    # progress bar move the simulated clock.
    if t.full:
        await t.press(member, standings, "game-review")


async def ethnos(t):
    server = t.server
    ada, bo, cy = server.ada, server.bo, server.cy

    t.heading("Before a game")
    await t.say(server.manager, "setup", pace="1d")
    await t.say(ada, "help")
    await t.say(ada, "settings", timezone="Berlin")

    t.heading("The lobby")
    lobby = await t.say(ada, "ethnos new", computers=1, level="easy")
    await t.press(bo, lobby, "options")
    options = await t.press(ada, lobby, "options")
    await t.pick(ada, options, "ethnos-tribes", "centaur", "elf", "merfolk", "orc", "wingfolk")
    await t.pick(ada, await t.press(ada, lobby, "seats"), "invite", bo)
    await t.press(bo, t.newest("accept"), "accept")
    await t.press(ada, lobby, "start")

    t.heading("First turns, a refusal and an undo")
    first, second = await server.by_turn(ada, bo)
    await t.press(second, server.board(), "move", "draw")
    await t.say(first, "rules", topic="centaurs")
    await t.press(first, server.board(), "move", "draw")
    await play(t, [ada, bo], 1)
    await t.say(ada, "games")
    for player in await server.by_turn(ada, bo):
        (menu,) = controls(server.board(), "move", "menu 0")
        await t.use(player, server.board(), menu, values(server.board(), menu)[0])
    await t.say(first, "game undo")
    await t.press(second, t.newest("vote"), "vote", 1)

    t.heading("A pause and a substitute")
    await t.say(ada, "game pause")
    await t.press(bo, t.newest("vote"), "vote", 1)
    await t.say(bo, "game resume")
    await t.say(bo, "game replace", substitute=cy)
    await t.press(cy, t.newest("take-seat"), "take-seat")
    players = ada, cy

    t.heading("Standing orders")
    panel = await t.say(ada, "orders")
    form = await t.use(ada, panel, next(c for c in controls(panel, "ethnos-orders") if "|form|" in c))
    panel = await t.submit(ada, form, wants="elves, red", band="")
    await t.use(ada, panel, next(c for c in controls(panel, "ethnos-orders") if "|give " in c))
    with t.abridged("They play until someone wants a band"):
        await play(t, players, until=lambda text: text.startswith("band"))

    t.heading("The band builder")
    player = await server.decider(*players)
    panel = await t.press(player, server.board(), "ethnos-bands")
    while not controls(panel, "ethnos-play"):
        panel = await t.press(player, panel, "ethnos-band")
    await t.press(player, panel, "ethnos-play")
    await t.say(server.di, "board", text=True)

    t.heading("The clock")
    await t.wait(4 * 24)

    await finish(t, players)
    await look_back(t, ada)


async def ethos(t):
    server = t.server
    ada, bo = players = server.ada, server.bo

    t.heading("Cards and decks")
    await t.say(ada, "rules", topic="retaliation")
    await t.say(server.manager, "ethos cardset upload", file=("set.toml", SKIRMISH))
    await t.say(ada, "ethos card", name="Thug", cardset="Skirmish")
    await t.say(ada, "ethos deck copy", starter="Cinderkin", name="Mine")

    t.heading("The lobby")
    lobby = await t.say(ada, "ethos new", points=4, pace="1d")
    await t.press(bo, lobby, "join")
    await t.pick(ada, await t.press(ada, lobby, "ethos-decks"), "ethos-bring", "own Mine")
    options = await t.press(ada, lobby, "options")
    await t.use(ada, options, *controls(options, "ethos-option", "House rules"), "2 1")
    await t.press(ada, lobby, "start")

    t.heading("First turns and a refusal")
    first, second = await server.by_turn(*players)
    await t.say(second, "move", text="end")
    await t.press(second, server.board(), "help")
    await t.press(first, server.board(), "panel")
    await play(t, players, 6)
    await t.press(bo, await t.say(bo, "orders"), "ethos-policy", "ask")

    t.heading("A fight")
    with t.abridged("They play until someone wants to attack"):
        await play(t, players, until=lambda text: text.startswith(("attack", "assault")))
    player = await server.decider(*players)
    panel = await t.say(player, "hand")
    groups = [(c, value) for c in controls(panel, "ethos-do") for value in values(panel, c) if " " in value]
    await t.use(player, panel, *groups[0])
    await t.press(player, server.board(), "ethos-look")
    await play(t, players, 3)
    await t.say(server.cy, "board", text=True)

    await finish(t, players)
    await look_back(t, ada)


async def season(t):
    server = t.server
    organiser, ada, bo = server.manager, server.ada, server.bo
    members = {member.id: member for member in (ada, bo, server.cy, server.di)}

    t.heading("Sign-up")
    await t.say(ada, "league create", game="ethnos")
    await t.say(organiser, "league create", game="ethnos", name="Winter", rounds=2, table_size=2)
    for member in members.values():
        await t.press(member, t.newest("league-join"), "league-join")

    t.heading("Seating")
    await t.press(organiser, await t.say(organiser, "league seating"), "league-publish")
    await t.say(ada, "league tables")
    await t.say(ada, "games")

    t.heading("Results")
    resigned, *others = (await league_of(server)).season.fixtures
    loser, thread = members[resigned.players[0]], thread_of(server, resigned)
    await t.press(loser, await t.say(loser, "game resign", thread), "resign")
    await t.say(organiser, "league status")
    for fixture in others:
        await play_out(server, fixture)
        t.step(f"The game in #{thread_of(server, fixture).name} is played out")
    await t.say(bo, "league standings")

    t.heading("A dispute")
    await t.say(loser, "league flag", thread, reason="I resigned by mistake")
    await t.say(organiser, "league finish")
    review = await t.press(organiser, t.newest("league-review"), "league-review")
    form = await t.press(organiser, review, "league-ask-ruling", "voided")
    await t.submit(organiser, form, reason="It was a slip")
    await t.say(organiser, "league audit")

    t.heading("The champion")
    await t.say(organiser, "league finish")
    await t.say(ada, "league export")
    await t.say(ada, "leaderboard")
    await t.say(ada, "profile")


SCRIPTS = {"ethnos": ethnos, "ethos": ethos, "season": season}
