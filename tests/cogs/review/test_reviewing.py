"""Reviews, replays and animations, through Discord."""

import asyncio
import pickle
import re
from io import BytesIO
from itertools import pairwise

import discord
import pytest
from PIL import Image

from club.background.workers import CallFailed, Unavailable, Workers
from club.limits.rates import RATES
from club.privacy.erasure import erase
from club.review.job_cache import Job
from cogs import catalogue
from cogs.games import DISCORD_GAMES
from cogs.review import progress, screens
from engine.errors import IllegalAction, Refusal
from engine.games import GAMES
from engine.language import ENGLISH
from tests.cogs.leagues.seasons import publish, resign, sign_up, thread_of
from tests.cogs.server import DAY, components, labels, menus, text_of
from tests.engine.review.games import line


class Carper:
    """A coach that finds fault with every move for which there was another."""

    material = 1

    def __init__(self, game):
        self.effort, self.kind = game.coach.effort, {"ethnos": "bands", "ethos": "income"}[game.name]
        self.shortlist = lambda view, rng: game.legal(view)[:2]

    def forecast(self, view, actions, rng, samples):
        return [[line(view, 7 * bool(at), **{self.kind: 3 * at})] * samples for at in range(len(actions))]


@pytest.fixture
def pieces(monkeypatch):
    """The pieces of long work that were ordered. They are done in this process, with that coach."""
    ordered = []

    async def study(workers, function, *args):
        ordered.append(function.__name__)
        await asyncio.sleep(0)
        return pickle.loads(pickle.dumps(function(*args)))

    monkeypatch.setattr(Workers, "study", study)
    for game in GAMES.values():
        monkeypatch.setattr(game, "coach", Carper(game))
    return ordered


async def play(server, *players, moves):
    for _ in range(moves):
        player = await server.decider(*players)
        seen = await server.club.view_table((await server.view_table()).table.id, server.as_member(player))
        await server.say(player, "move", text=seen.game.format(seen.game.legal(seen.view)[0]))


async def give_up(server, player):
    await server.click(player, await server.say(player, "game resign"), "Resign")


async def short_game(server, moves=4, **options):
    await server.start(server.ada, server.bo, **options)
    await play(server, server.ada, server.bo, moves=moves)
    await give_up(server, server.bo)


def enabled(message):
    return [item["label"] for item in components(message) if item["type"] == 2 and not item.get("disabled")]


async def test_the_review_button_gives_a_private_review_from_the_real_worker(server):
    await short_game(server, moves=2)
    review = await server.click(server.cy, server.latest("Review"), "Review")
    assert review.ephemeral and "**Ada** won" in review.content and "**Bo** (resigned)" in text_of(review)
    assert [file.filename for file in review.attachments] == ["review.png"]


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_a_replay_steps_and_jumps_to_a_costly_decision_across_restarts(server, pieces, game):
    cy = server.cy
    await short_game(server, game=game)
    replay = await server.say(cy, "game replay")
    assert replay.ephemeral and "Turn 1 of" in replay.content and "Back" not in enabled(replay)
    assert not pieces
    await server.restart()
    replay = await server.click(cy, replay, "Last")
    assert "Ada wins" in replay.content and "Next" not in enabled(replay)
    assert "Turn 1 of" in (await server.click(cy, replay, "−10 turns")).content
    review = await server.click(cy, replay, "Review")
    costly = menus(review, "costly")[0]["options"][0]
    await server.restart()
    replay = await server.pick(cy, review, "costly", costly["value"])
    assert "fell from 57% to 50%" in replay.content and "about 3" in replay.content
    assert "**Hand:**" in replay.content and replay.attachments
    assert "Turn 1 of" in (await server.pick(cy, replay, "Jump", "0")).content
    assert len(server.messages(private=True)[-1].attachments) == 1


async def test_a_review_is_the_same_for_all_and_starts_with_the_reader(server, pieces):
    await short_game(server)
    ada, bo, cy = [await server.say(who, "game review") for who in (server.ada, server.bo, server.cy)]
    assert pieces == ["advance"]
    assert text_of(ada) == text_of(cy) != text_of(bo) and text_of(bo).split("### ")[1].startswith("2nd")
    assert sorted(text_of(ada).splitlines()) == sorted(text_of(bo).splitlines())


async def test_a_review_that_outgrows_its_message_is_paged(server, pieces, monkeypatch):
    monkeypatch.setattr(screens, "_PAGE", 400)
    await short_game(server)
    review = await server.say(server.ada, "game review")
    assert "Page 1 of 2" in text_of(review) and "2nd" not in text_of(review)
    assert "2nd" in text_of(await server.click(server.ada, review, "Next"))


async def test_undone_moves_and_the_computers_are_not_judged_and_orders_are_marked(server, pieces):
    await server.start(server.ada, server.bo, pace="1d")
    first, second = await server.by_turn(server.ada, server.bo)
    await server.say(first, "move", text=f"take {(await server.view_table()).view.board.face_up[0]}")
    await server.say(first, "game undo")
    await server.say(second, "orders", turns=1)
    await server.say(first, "move", text="draw")
    while await server.decider(first):
        await server.env.advance_time(DAY)
    await server.say(second, "move", text="draw")
    await server.click(server.manager, await server.say(server.manager, "game end"), "End the game")
    review = await server.say(first, "game review")
    assert "stopped before the end, after 4 turns" in review.content
    assert re.findall(r"turn (\d)\*\* · Winning.*\n> (Chose.*):", text_of(review)) == [
        ("1", "Chose"),
        ("2", "Chosen by standing orders"),
        ("4", "Chose"),
    ]
    replay = await server.pick(first, review, "costly", "3")
    assert "(by the computer)" in replay.content


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_a_game_with_no_moves_has_nothing_to_judge(server, pieces, game):
    await short_game(server, moves=0, game=game)
    review = await server.say(server.ada, "game review")
    assert text_of(review).count("No decisions") == 2 and not menus(review)
    replay = await server.click(server.ada, review, "Replay")
    assert enabled(replay) == ["Review", "Animation"]
    assert (await server.click(server.ada, replay, "Animation")).attachments


async def test_text_mode_has_everything_in_words_and_says_when_nothing_stands_out(server, pieces):
    GAMES["ethnos"].coach.material = 8
    await server.say(server.ada, "settings", text_mode=True)
    await server.start(server.ada, computers=1)
    await play(server, server.ada, moves=2)
    await give_up(server, server.ada)
    review = await server.say(server.ada, "game review")
    for said in ("Winning chances: 50% at turn 1", "Nothing stands out in 2 decisions", "are not judged"):
        assert said in text_of(review)
    assert not review.attachments
    replay = await server.click(server.ada, review, "Replay")
    assert not replay.attachments and "Face up" in text_of(replay)


async def test_an_animation_is_private_until_shared_and_forgets_whoever_is_erased(server, pieces):
    ada, bo = server.ada, server.bo
    await short_game(server, moves=2)
    private = await server.click(ada, await server.say(ada, "game review"), "Animation")
    gif_bytes = await private.attachments[0].read()
    assert private.ephemeral and Image.open(BytesIO(gif_bytes)).n_frames == 4
    await ada.click(private, label="Share in this channel")
    shared = server.latest()
    assert await shared.attachments[0].read() == gif_bytes and labels(shared) == ["Review", "Replay"]
    assert pieces == ["advance", "add_frames"]

    asked = await server.click(bo, await server.say(bo, "privacy"), "Erase my data…")
    await server.click(bo, asked, "Erase for good")
    review = await server.click(ada, shared, "Review")
    assert review.ephemeral and "Former player" in text_of(review) and "Bo" not in text_of(review)
    assert await (await server.click(ada, review, "Animation")).attachments[0].read() != gif_bytes


@pytest.mark.parametrize("label", ["Review", "Animation"])
async def test_someone_who_is_erased_while_the_work_is_done_is_not_named_in_it(
    server, pieces, monkeypatch, label
):
    await short_game(server, moves=2)
    replay, study, told = await server.say(server.ada, "game replay"), Workers.study, []

    async def erasing(workers, function, *args):
        if not told:
            await erase(server.club, server.bo.id)
        told.append(repr(args[1]))
        return await study(workers, function, *args)

    monkeypatch.setattr(Workers, "study", erasing)
    reply = await server.click(server.ada, replay, label)
    alt = reply.attachments[0].description
    assert "Former" in alt and "Bo" not in alt + text_of(reply) + told[-1]


async def test_a_double_tap_shares_an_animation_once(server, pieces, monkeypatch):
    await short_game(server, moves=2)
    private = await server.click(server.ada, await server.say(server.ada, "game replay"), "Animation")
    before, share = len(server.messages()), catalogue.HANDLERS["share-animation"]

    async def twice(request):  # simcord lets no two clicks overlap
        request.defer_if_slow()
        await asyncio.gather(share(request), share(request))

    async def upload(*args, send=discord.Webhook.send, **kwargs):  # simcord's never lets another task run
        await asyncio.sleep(0)
        return await send(*args, **kwargs)

    monkeypatch.setattr(discord.Webhook, "send", upload)
    monkeypatch.setitem(catalogue.HANDLERS, "share-animation", twice)
    await server.ada.click(private, label="Share in this channel")
    assert len(server.messages()) == before + 1 and "is in the channel" in private.content


async def test_a_fault_in_the_work_leaves_no_progress_bar_behind(server, pieces, monkeypatch, caplog):
    await short_game(server, moves=2)

    async def failing(workers, function, *args):
        await asyncio.sleep(progress.GLANCE + 0.1)
        raise CallFailed("KeyError")

    replay = await server.say(server.ada, "game replay")
    monkeypatch.setattr(Workers, "study", failing)
    await server.ada.click(replay, label="Review")
    assert "⏳" not in replay.content and "Replay" in labels(replay) and "KeyError" in caplog.text
    caplog.clear()


async def test_someone_who_cannot_post_files_cannot_have_the_bot_do_it(server, pieces):
    quiet = server.guild.create_text_channel(
        "quiet", overwrites={server.cy: discord.PermissionOverwrite(attach_files=False)}
    )
    await server.start(server.ada, server.bo, channel=quiet)
    await server.click(server.bo, await server.say(server.bo, "game resign", quiet), "Resign")
    private = await server.click(server.cy, await server.say(server.cy, "game replay", quiet), "Animation")
    assert "cannot post" in (await server.click(server.cy, private, "Share in this channel")).content


async def test_nothing_is_shown_of_a_running_game_or_of_locked_league_decks(server, pieces):
    await sign_up(server, [server.ada, server.bo], game="ethos", rounds=2)
    fixture, other = (await publish(server)).season.fixtures
    thread = thread_of(server, fixture)
    assert "No game has ended" in (await server.say(server.bo, "game review", thread)).content
    await resign(server, fixture, server.bo)
    for command in ("game review", "game replay"):
        withheld = await server.say(server.bo, command, thread)
        assert "withheld" in withheld.content and not withheld.attachments
    await resign(server, other, server.bo)
    await server.say(server.manager, "league finish")
    assert (await server.say(server.bo, "game review", thread)).attachments


@pytest.mark.parametrize("correction", ["forbids a move", "changes a score"])
async def test_a_game_that_a_corrected_rule_would_change_is_refused(server, pieces, monkeypatch, correction):
    await server.start(server.ada, server.bo)
    await play(server, server.ada, server.bo, moves=1)
    await server.click(server.manager, await server.say(server.manager, "game end"), "End the game")
    game, apply = GAMES["ethnos"], GAMES["ethnos"].apply

    def corrected(state, seat, action):
        if correction == "forbids a move":
            raise IllegalAction("No longer.")
        state.board.glory[seat] += 1
        return apply(state, seat, action)

    monkeypatch.setattr(game, "apply", corrected)
    for command in ("game review", "game replay"):
        assert "A rule has been corrected" in (await server.say(server.ada, command)).content


async def test_long_work_shows_progress_and_a_lost_worker_leaves_a_way_to_try_again(
    server, pieces, monkeypatch
):
    await short_game(server, moves=2)

    async def dying(workers, function, *args):
        await asyncio.sleep(progress.GLANCE + 0.1)
        raise Unavailable("dead")

    with monkeypatch.context() as patch:
        patch.setattr(Workers, "study", dying)
        failed = await server.say(server.ada, "game review")
    assert any("▱ 0%" in str(request.json) for request in server.env.http_requests)
    assert "Try again" in failed.content
    assert (await server.click(server.ada, failed, "Review")).attachments


async def test_only_new_work_counts_against_a_persons_allowance(server, pieces, monkeypatch):
    monkeypatch.setitem(RATES, "review", RATES["review"]._replace(at_once=1))
    await short_game(server, moves=0)
    for _ in range(2):
        review = await server.say(server.ada, "game review")
        assert review.attachments
    assert "Try again in" in (await server.click(server.ada, review, "Animation")).content
    assert pieces == ["advance"]


async def test_progress_is_edited_seldom_and_never_after_the_token_has_expired(monkeypatch):
    class Asker:
        def __init__(self):
            self.club, self.time, self.edits, self.lang = self, 0, [], ENGLISH

        def now(self):
            return self.time

        async def reply(self, screen):
            self.edits.append(self.time)

    async def wait(tasks, timeout):  # noqa: ASYNC109
        asker.time += timeout
        job.progress += 0.01

    asker, job = Asker(), Job(0.0)
    job.task = asyncio.get_running_loop().create_future()
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="ask again"):
        patch.setattr(asyncio, "wait", wait)
        await progress.awaited(asker, job, "Working")
    assert asker.time < 14 * 60 and 10 < len(asker.edits) < 60
    assert min(later - earlier for earlier, later in pairwise(asker.edits)) > 2.9


def test_no_two_controls_share_a_name():
    modules = [module for module in vars(catalogue).values() if hasattr(module, "HANDLERS")]
    groups = [*(module.HANDLERS for module in modules), *(game.handlers for game in DISCORD_GAMES.values())]
    assert sum(map(len, groups)) == len(catalogue.HANDLERS)
