"""In languages half as long again, whole games and a season show no English, and nothing is cut short.

The players' languages differ from one another's and from the server's, so a word in the wrong one fails too.
"""

from random import Random

import pytest

from club.people.person import Member
from club.people.settings import changing_server
from club.tables.names import given_name
from club.tables.play import play
from engine.language import LANGUAGES
from engine.players import Name
from tests.languages.reader import EVERYONE, Reader, stretch_languages
from tests.render.legibility import recorded  # noqa: F401
from tests.transcripts import scripts
from tests.transcripts.scripts import play as play_in_discord

NAMES = ("Europe/Berlin", "Winter", "Mine", "Skirmish", "Thug", "Camp", "Español")
REASONS = ("I resigned by mistake", "It was a slip")
STRIDE = 60


async def post_in(server, code):
    manager = Member(server.manager.id, server.guild.id, Name("Manager"), manager=True)
    async with changing_server(server.club, manager) as settings:
        settings.language = code


async def play_in_strides(t, players, moves=None, until=lambda text: False):
    """As `scripts.play`, but a long stretch goes through the club, so that few boards are drawn.

    Every move's line in the log is still posted.
    """
    server, table_id = t.server, (await t.server.view_table()).table.id

    async def stride():
        async with server.club.change(table_id) as change:
            table, game = change.table, change.game
            for _ in range(STRIDE):
                if not table.open:
                    return False
                seat = change.decision.seat
                action = game.choose(game.view(change.state, seat), "normal", Random(0))
                if table.computer_plays(seat):
                    change.move(seat, action, "computer")
                elif until(game.format(action)):
                    return False
                else:
                    who = Member(table.seats[seat].user, table.guild_id, Name(""))
                    play(change, who, lambda view, action=action: action)
            return True

    if moves:
        await play_in_discord(t, players, moves)
        return
    while await server.as_bot(stride()):
        await play_in_discord(t, players, 1, until)
    t.step("They play on")


@pytest.mark.usefixtures("recorded")
@pytest.mark.parametrize("name", scripts.SCRIPTS)
async def test_all_text_is_marked_and_fits(server, monkeypatch, name):
    """Discord's own limits are held by the simulated server, and by the `server` fixture as it closes."""
    stretch_languages(monkeypatch)
    monkeypatch.setattr(scripts, "play", play_in_strides)
    locales = {member.id: "de" for member in (server.ada, server.cy, server.manager)}
    locales |= {member.id: "fr" for member in (server.bo, server.di)}
    await server.as_bot(post_in(server, "es"))
    t = Reader(server, monkeypatch, locales)

    await scripts.SCRIPTS[name](t)

    names = [*NAMES, *REASONS, *(given_name(number, LANGUAGES["es"]) for number in range(1, 5))]
    assert t.drawn[EVERYONE] and {server.ada.id, server.bo.id} < t.shown.keys()
    t.check_languages({who: locales.get(who, "es") for who in t.shown}, names)
    assert t.cuts() == []
    assert t.picture_faults == set()
