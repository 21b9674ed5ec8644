"""The real game that a lesson ends in."""

import discord

from club.tables import lobby
from club.timing.pace import PACES
from cogs.commands.new_table import open_thread, thread_parent
from cogs.core.permissions import missing, needed_to_post, require_usable
from cogs.core.phrases import table_url
from cogs.core.request import Request
from cogs.core.widgets import PRIMARY, SUCCESS, Row, Screen, button, control_id, link
from cogs.games import GUIDES
from engine.errors import Refusal
from engine.game import AnyGame
from engine.games import GAMES
from engine.levels import LEVEL_NAMES
from engine.messages import Channel, Message, msg


async def closing(request: Request, game: str) -> tuple[str, Row]:
    """What a lesson's last step says and offers. Whoever came from their own game is sent back to it."""
    lang, table_id = request.lang, await request.club.table_in(request.channel_id)
    play: Row = [button(lang.say("Play the computer"), control_id("first-game", 0, game), SUCCESS)]
    if table_id is None:
        return lang.say("Ready? The computer will go easy on you."), play
    table = await request.club.table(table_id)
    playing = table.status == "running" and request.who.id in table.players
    if playing and table.game == game:
        back = button(lang.say("Back to my game"), control_id("panel", table.id), PRIMARY)
        return lang.say("Your game in this channel is where you left it."), [back]
    if not _can_open_thread(request.interaction):
        return lang.show(_no_room(GAMES[game])), play
    if playing:
        return lang.say(
            "You already have a game in this channel, so the new one gets a thread of its own. "
            "To play it here instead, first use `/game end`."
        ), play
    return lang.say("This channel already has a table, so your game gets a thread of its own."), play


def _computers(game: AnyGame) -> list[str]:
    """As many as in the lesson, at the gentlest level that tries to win."""
    level = next(level for level in game.levels if level != "random")
    return [level] * (GUIDES[game.name].lesson().seats - 1)


def _no_room(game: AnyGame) -> Message:
    computers = _computers(game)
    return msg(
        "This channel already has a table, and I cannot open a thread here. To play the computer, go to a "
        "free channel and use `/{game} new computers: {computers} level: {level}`.",
        game=game.name,
        computers=len(computers),
        level=LEVEL_NAMES[computers[0]],
    )


def _can_open_thread(interaction: discord.Interaction) -> bool:
    needed = needed_to_post(interaction.channel, new_thread=True)
    return thread_parent(interaction) is not None and not missing(interaction.app_permissions, needed)


async def start_first_game(request: Request) -> None:
    request.defer_if_slow()
    starting, user = request.services.starting, request.who.id
    if user in starting:
        return  # a double tap, which would find the channel taken and open a second game
    starting.add(user)
    try:
        await _start(request)
    finally:
        starting.remove(user)


async def _start(request: Request) -> None:
    """In this channel; or in a thread, if the channel is taken or the server prefers them."""
    club, who, game = request.club, request.who, GAMES[request.args[0]]
    guide, server = GUIDES[game.name], await club.server(who.guild_id)
    taken = await club.table_in(request.channel_id) is not None
    thread = (taken or server.threads) and _can_open_thread(request.interaction)
    if taken and not thread:
        raise Refusal(_no_room(game))
    await require_usable(request.interaction, thread)
    table_id, channel_id = await open_thread(request, game.name) if thread else (0, request.channel_id)
    options = {**server.options.get(game.name, {}), **guide.options}
    async with club.transaction() as tx:
        change = await lobby.open_lobby(
            tx, who, channel_id, game.name, options, PACES["untimed"], _computers(game), table_id
        )
        lobby.bring(change, who, guide.deck)
        lobby.start(change, who)
    lang = request.lang
    if not thread:
        request.table_id = change.table.id
        await request.move_on(lang.say("Your game has begun. There is no clock, so take your time."))
        return
    text = lang.say(
        "Your game has begun in a thread of its own: {channel}. There is no clock, so take your time.",
        channel=Channel(channel_id),
    )
    await request.reply(Screen(text, [[link(lang.say("Go to the table"), table_url(change.table))]]))
