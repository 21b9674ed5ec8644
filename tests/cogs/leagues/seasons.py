"""Running a season in the simulated server."""

import asyncio
from random import Random

import discord

from club.leagues.league import seasons_in, view_league
from club.people.person import Member
from club.tables.play import play
from engine.players import Name
from tests.cogs.server import answer


async def league_of(server):
    """The newest season."""
    return await view_league(server.club, (await seasons_in(server.club, server.guild.id))[0].id)


async def sign_up(server, players, game="ethnos", **options):
    reply = await server.say(server.manager, "league create", game=game, **options)
    assert "⚠️" not in reply.content, reply.content
    for player in players:
        await player.click(
            server.latest("Leave"), custom_id=f"league-join|0|{(await league_of(server)).season.id}"
        )


async def publish(server):
    preview = await server.say(server.manager, "league seating")
    await server.click(server.manager, preview, "Publish")
    return await league_of(server)


def thread_of(server, fixture):
    return next(thread for thread in server.channel.threads if thread.id == fixture.thread)


async def submit(member, message, label, **fields):
    """Click a button that opens a form, and fill it in."""
    return answer(await member.submit_modal(await member.click(message, label=label), fields))


async def play_out(server, *fixtures):
    """Each player makes their own moves through the club, in one transaction so that no board is drawn."""

    async def finish():
        for fixture in fixtures:
            rng = Random(fixture.id)
            async with server.club.change(fixture.table) as change:
                table, game = change.table, change.game
                while table.open:
                    seat = change.decision.seat
                    if table.computer_plays(seat):
                        change.move(seat, game.choose(game.view(change.state, seat), "easy", rng), "computer")
                    else:
                        who = Member(table.seats[seat].user, table.guild_id, Name(""))
                        play(change, who, lambda view, game=game, rng=rng: game.choose(view, "easy", rng))
                # Posting hundreds of moves and each Age's picture is tested with whole games, not here.
                table.entries_posted = table.entries

    await server.as_bot(finish())


async def resign(server, fixture, *members):
    for member in members:
        asked = await server.say(member, "game resign", thread_of(server, fixture))
        await server.click(member, asked, "Resign")


def die_after_making_a_thread(monkeypatch, number):
    """Discord makes that thread, and the bot never hears of it."""
    made, open_thread = [], discord.TextChannel.create_thread

    async def dying(channel, **options):
        made.append(await open_thread(channel, **options))
        if len(made) == number:
            raise asyncio.CancelledError
        return made[-1]

    monkeypatch.setattr(discord.TextChannel, "create_thread", dying)
