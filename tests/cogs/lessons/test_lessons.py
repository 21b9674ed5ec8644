"""/learn, played as a newcomer would: by doing what each screen points at."""

import asyncio
import re
import sqlite3
from contextlib import closing

import discord
import pytest

from club.lessons import LEARNER, WrongMove
from cogs.catalogue import HANDLERS
from cogs.games import GUIDES
from cogs.lessons.first_game import start_first_game
from engine.games import GAMES
from tests.cogs.server import actions, answer, components, labels, menus, text_of

MOST_TAPS = 25

each_game = pytest.mark.parametrize("game", GAMES)


def step_of(screen):
    return int(re.search(r"### (\d+)/", screen.content)[1])


def is_pointed(item):
    return (item.get("emoji") or {}).get("name") == "👉"


async def follow(server, screen):
    """Use the one control that is pointed at. Gives the next screen, and the taps that it took."""
    if "Show me" in labels(screen):
        assert "👉" not in screen.content
        screen = await server.click(server.ada, screen, "Show me")  # whoever solves it needs no such tap
    buttons = [item for item in components(screen) if item["type"] == 2 and is_pointed(item)]
    choices = [(menu, option) for menu in menus(screen) for option in menu["options"] if is_pointed(option)]
    assert len(buttons + choices) == 1, text_of(screen)
    if buttons:
        return answer(await server.ada.click(screen, custom_id=buttons[0]["custom_id"])), 1
    ((menu, option),) = choices
    return await server.pick(server.ada, screen, menu["placeholder"], option["value"]), 2


async def open_step(server, game, name, channel=None):
    first = await server.say(server.ada, "learn", channel, game=game)
    return await server.pick(server.ada, first, "another step", name)


def stored(server):
    """Every row that is about a person or a table."""
    with closing(sqlite3.connect(server.path)) as database:
        return [row for row in database.iterdump() if row.startswith("INSERT") and "outage" not in row]


@each_game
async def test_a_lesson_is_played_to_its_end_in_text_mode_across_a_restart_and_leaves_no_trace(server, game):
    await server.say(server.ada, "settings", text_mode=True)
    before, taps = stored(server), 0
    screen = await server.say(server.ada, "learn", game=game)
    while "first-game" not in actions(screen):
        assert screen.ephemeral and not screen.attachments and taps < MOST_TAPS, text_of(screen)
        assert "🤔" not in screen.content and "⚠️" not in screen.content
        screen, took = await follow(server, screen)
        if taps == 0:
            await server.restart()
        taps += took
    assert step_of(screen) == len(GUIDES[game].lesson().steps)
    assert taps + 1 <= MOST_TAPS  # with the one that starts the game
    assert not server.messages() and stored(server) == before

    panel = await server.click(server.ada, screen, "Play the computer")
    table = (await server.view_table()).table
    assert (table.game, table.status, table.rated, table.pace.timed) == (game, "running", False, False)
    assert {seat.level for seat in table.seats if seat.user is None} == {GAMES[game].levels[1]}
    assert "has begun" in panel.content and server.board()
    assert "learn" not in actions(panel)


@each_game
def test_every_other_legal_move_is_given_a_reason_and_every_reason_is_needed(game):
    lesson = GUIDES[game].lesson()
    for number, step in enumerate(lesson.steps):
        if not step.move:
            continue
        reasons, accepted = set(), 0
        for action in lesson.game.legal(lesson.game.view(lesson.scene(number).state, LEARNER)):
            try:
                lesson.check(number, lambda view, action=action: action)
                accepted += 1
            except WrongMove as wrong:
                reasons.add(wrong.message)
        assert accepted and reasons == set(step.wrong.values()), step.name


def board_at(game, name):
    lesson = GUIDES[game].lesson()
    return lesson.scene([step.name for step in lesson.steps].index(name)).state.board


def test_what_the_ethnos_lesson_says_has_happened_did():
    assert board_at("ethnos", "glory").markers["red"] == (1, 0, 0)
    assert board_at("ethnos", "discard").markers["red"] == (3, 0, 2)
    assert (board_at("ethnos", "dragon").dragons, board_at("ethnos", "hurry").dragons) == (0, 2)
    scored = board_at("ethnos", "scoring")
    assert scored.age == 2 and scored.markers["blue"] == (1, 0, 0) and scored.glory[0] == max(scored.glory)


def test_what_the_ethos_lesson_says_has_happened_did():
    def raiders(step):
        return [piece for piece in board_at("ethos", step).owned(LEARNER) if piece.card == "Ash Raider"]

    before, held = board_at("ethos", "end-turn"), board_at("ethos", "hold")
    assert held.players[LEARNER].points == 1 and held.emperor(1).health == before.emperor(1).health - 1
    assert not any(raider.damage for raider in raiders("blockade")), "the Clash was to be won"
    assert [board_at("ethos", step).players[LEARNER].level for step in ("level", "stronger")] == [0, 1]
    before, after = (
        next(raider.stats for raider in raiders(step) if raider.stance == "raiding")
        for step in ("level", "stronger")
    )
    assert after.vigor + after.vitality > before.vigor + before.vitality
    assert board_at("ethos", "end").ending == "conquest"


async def test_a_wrong_move_gets_the_reason_the_way_and_another_try(server):
    screen = await open_step(server, "ethnos", "size")
    assert screen.attachments[0].filename == "board.png"
    number = step_of(screen)
    screen = await server.click(server.ada, screen, "Draw")
    assert step_of(screen) == number and "the third red card that you need is face up" in screen.content
    assert "choose **Red Dwarf**" in screen.content
    screen, _ = await follow(server, screen)
    assert step_of(screen) == number + 1 and "Show me" in labels(screen)


@pytest.mark.parametrize(
    ("game", "wrong", "right"), [("ethnos", "take elf", "draw"), ("ethos", "end", "play gold mine")]
)
async def test_typed_moves_are_played_in_the_lesson(server, game, wrong, right):
    await server.start(server.bo, computers=1)
    await server.say(server.ada, "learn", game=game)
    for text, sign in ((wrong, "🤔"), ("xyzzy", "⚠️")):
        screen = await server.say(server.ada, "move", text=text)
        assert step_of(screen) == 1 and sign in screen.content
    assert step_of(await server.say(server.ada, "move", text=right)) == 2
    screen = await server.say(server.ada, "hand")
    assert screen.ephemeral and step_of((await follow(server, screen))[0]) == 3


async def test_a_typed_move_is_not_for_a_lesson_that_is_elsewhere_or_over_nor_taken_from_a_real_game(server):
    other = server.guild.create_text_channel("other")
    screen = await open_step(server, "ethnos", "glory")
    assert step_of(await server.say(server.ada, "move", text="draw")) == step_of(screen)
    assert "no game in this channel" in (await server.say(server.ada, "move", other, text="draw")).content
    await open_step(server, "ethnos", "end")
    assert "no game in this channel" in (await server.say(server.ada, "move", text="draw")).content

    await server.start(server.ada, computers=1)
    await server.say(server.ada, "learn", game="ethnos")
    before = (await server.view_table()).table.version
    await server.say(server.ada, "move", text="draw")
    assert (await server.view_table()).table.version > before


async def test_someone_who_strays_is_pointed_back(server):
    for game, astray in (("ethnos", "Band"), ("ethos", "Close-up")):
        first = await server.say(server.ada, "learn", game=game)
        words = first.content
        screen = await server.click(server.ada, first, astray)
        assert "Tap **Back to my hand**" in screen.content
        assert (await follow(server, screen))[0].content == words


async def test_it_is_offered_in_the_lobby_and_on_a_newcomers_first_panel_which_stays(server):
    await server.say(server.ada, "ethnos new", computers=1)
    lobby = server.latest("Start")
    assert step_of(await server.click(server.bo, lobby, "Learn in 5 minutes")) == 1
    await server.click(server.ada, lobby, "Start")
    panel = await server.say(server.ada, "hand")
    lesson = await server.click(server.ada, panel, "Learn in 5 minutes")
    assert lesson.id != panel.id and "learn" in actions(panel)

    end = await server.pick(server.ada, lesson, "another step", "end")
    panel = await server.click(server.ada, end, "Back to my game")
    await server.click(server.ada, panel, "Draw")
    assert "learn" not in actions(server.panel(server.ada))

    await server.click(server.ada, await server.say(server.ada, "game resign"), "Resign")
    await server.start(server.ada, computers=1)
    assert "learn" not in actions(await server.say(server.ada, "hand"))


async def test_in_a_taken_channel_the_game_gets_a_thread_or_else_the_learner_is_told_what_to_do(server):
    await server.say(server.bo, "ethnos new")
    end = await open_step(server, "ethos", "end")
    assert "thread of its own" in end.content
    reply = await server.click(server.ada, end, "Play the computer")
    thread = int(re.search(r"<#(\d+)>", reply.content)[1])
    seen = await server.club.view_table(await server.club.table_in(thread))
    assert thread != server.channel.id and seen.view.board.setup.starters[0] == "Cinderkin"

    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    plain = server.guild.create_text_channel("plain", overwrites={server.guild.default_role: no_threads})
    await server.say(server.bo, "ethnos new", plain)
    end = await open_step(server, "ethos", "end", plain)
    refusal = await server.click(server.ada, end, "Play the computer")
    assert "go to a free channel" in end.content and "go to a free channel" in refusal.content


async def test_the_command_for_a_free_channel_names_the_level_in_the_learners_language(server):
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    plain = server.guild.create_text_channel("plain", overwrites={server.guild.default_role: no_threads})
    await server.say(server.bo, "ethnos new", plain)
    first = await server.say(server.ada, "learn", plain, game="ethnos")
    await server.say(server.ada, "settings", language="de")
    end = await server.pick(server.ada, first, "another step", "end")
    assert "level: harmlos`" in end.content


async def test_a_double_tap_starts_one_game(server, monkeypatch):
    async def twice(request):
        await asyncio.gather(start_first_game(request), start_first_game(request))

    monkeypatch.setitem(HANDLERS, "first-game", twice)
    panel = await server.click(server.ada, await open_step(server, "ethnos", "end"), "Play the computer")
    assert "has begun" in server.panel(server.ada).content and "⚠️" not in panel.content
    assert sum(row.startswith('INSERT INTO "tables"') for row in stored(server)) == 1
