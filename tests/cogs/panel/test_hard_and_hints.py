"""Playing against `hard`, and asking for hints."""

import pytest

from club.store import log
from club.tables.play import Stale, play
from engine.advice import Advice
from engine.ethnos.rules.actions import Draw
from engine.games import GAMES
from tests.cogs.ethos.player import choose
from tests.cogs.ethos.test_turn import arrange
from tests.cogs.server import actions, answer, labels, text_of
from tests.engine.ethnos.positions import position
from tests.engine.ethos.position import duel


async def against(server, level, game="ethnos"):
    """The computer takes its level only now, so that it spends no time on an opening move."""
    await server.start(server.ada, game=game, computers=1, level="random")

    async def promote():
        async with server.club.change((await server.view_table()).table.id) as change:
            change.table.seats[1].level = level

    await server.as_bot(promote())


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_offers_hard(server, game):
    await server.say(server.ada, f"{game} new", computers=1, level="hard")
    assert "(hard)" in text_of(server.latest("Start"))


async def test_a_panel_follows_the_game_back_to_its_owner_and_still_says_what_they_drew(server):
    await against(server, "hard")
    await server.arrange(position(players=2, hand="red elf"))
    panel = await server.say(server.ada, "hand")
    panel = await server.click(server.ada, panel, "Draw")
    assert any("is thinking" in str(request.json) for request in server.env.http_requests)
    assert panel.content.startswith("✅ You drew") and "Your move" in panel.content
    assert "Draw" in labels(panel) and "is thinking" not in panel.content
    assert panel.id > server.board().id and not server.pings(server.ada), "her own tap brought the turn back"
    assert server.club.workers.fallbacks == 0


async def test_a_panel_comes_back_after_hard_answers_an_attack_though_no_board_is_posted(server):
    await against(server, "hard", "ethos")
    game = duel("Soldier", "Soldier")
    game.state.hands[0] = ("Mine",)
    await arrange(server, game)
    panel, posted = await server.say(server.ada, "hand"), len(server.messages())
    await choose(server, server.ada, panel, "Attack", "")
    assert "Your move" in panel.content and "Computer" in panel.content and "End turn" in labels(panel)
    assert len(server.messages()) == posted and server.club.workers.fallbacks == 0


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_private_is_the_same_twice_and_plays_its_move_once(server, game):
    await against(server, "random", game)
    panel, before = await server.say(server.ada, "hand"), (await server.view_table()).table
    hint = await server.click(server.ada, panel, "Hint")
    text = hint.content
    assert hint.ephemeral and text.startswith("### 💡") and labels(hint) == ["Play it", "Back to my hand"]
    await server.restart()
    await server.click(server.ada, hint, "Back to my hand")
    assert (await server.click(server.ada, panel, "Hint")).content == text
    await server.click(server.ada, hint, "Play it")
    async with server.club.database.read() as sql:
        played = [e.move for e in await log.entries(sql, before.id, before.entries) if e.mover == "player"]
    assert len(played) == 1 and hint.content.startswith("✅")


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_with_another_person_shows_no_hint_button(server, game):
    await server.start(server.ada, server.bo, game=game, computers=1)
    player = await server.decider(server.ada, server.bo)
    panel = await server.say(player, "hand")
    assert "Your move" in panel.content and "hint" not in actions(panel)


@pytest.mark.parametrize("game", GAMES)
async def test_the_hint_button_is_beside_orders_and_nowhere_else(server, game):
    await against(server, "random", game)
    found = labels(await server.say(server.ada, "hand"))
    assert found.count("Hint") == 1 and found[found.index("Hint") + 1] == "Orders"


async def test_in_text_mode_a_hint_has_the_whole_hand(server):
    await server.say(server.ada, "settings", text_mode=True)
    await against(server, "random", "ethos")
    hint = await server.click(server.ada, await server.say(server.ada, "hand"), "Hint")
    assert not hint.attachments and "Architecture Deck" in text_of(hint) and "…" not in hint.content


async def test_a_hint_that_comes_after_the_player_has_moved_does_not_say_that_nothing_was_played(
    server, monkeypatch
):
    await against(server, "random")
    await server.arrange(position(players=2, hand="red elf"))
    panel, table = await server.say(server.ada, "hand"), (await server.view_table()).table

    async def outrun(function, game, view, rng):
        async with server.club.change(table.id) as change:
            play(change, server.as_member(server.ada), lambda view: Draw())
        return Advice(Draw())

    monkeypatch.setattr(server.club.workers, "think", outrun)
    await server.ada.click(panel, label="Hint")
    assert not any(str(Stale()) in str(request.json) for request in server.env.http_requests)
    assert labels(server.panel(server.ada)) == labels(await server.say(server.ada, "hand"))


async def test_a_hint_for_an_earlier_position_plays_nothing(server):
    await against(server, "random")
    await server.arrange(position(players=2, hand="red elf"))
    hint = await server.click(server.ada, await server.say(server.ada, "hand"), "Hint")
    offered = hint._message.components
    await server.arrange(position(players=2, hand="red elf"))
    version, panel = (await server.view_table()).table.version, server.panel(server.ada)
    assert "Play it" not in labels(panel)
    panel._message.components = offered  # as a phone that has not yet seen the update shows it
    assert "earlier position" in answer(await server.ada.click(panel, label="Play it")).content
    assert (await server.view_table()).table.version == version
