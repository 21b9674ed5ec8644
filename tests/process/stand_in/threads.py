"""Opening, finding, joining and changing threads."""

from tests.process.stand_in.channels import BOT_ID, NEWS, NEWS_THREAD, TEXT, Channel, reachable
from tests.process.stand_in.refusals import Refused, require


def _described(discord, body, channel_id):
    return reachable(discord, channel_id).described()


def _open(discord, body, parent_id):
    parent = reachable(discord, parent_id)
    require(parent.kind in (TEXT, NEWS), "a thread in a channel that has none")
    require((parent.kind == NEWS) == (body["type"] == NEWS_THREAD), "a thread of the wrong type")
    thread = Channel(discord.snowflake(), parent.guild_id, body["type"], body["name"], parent.id, BOT_ID)
    thread.members.add(BOT_ID)
    discord.channels[thread.id] = thread
    return thread.described()


def _change(discord, body, thread_id):
    thread = reachable(discord, thread_id)
    if thread.owner_id != BOT_ID:
        raise Refused(403, 50013)
    if thread.archived and body.get("archived") is not False:
        raise Refused(400, 50083)
    thread.name, thread.archived = body.get("name", thread.name), body.get("archived", False)
    return thread.described()


def _add_member(discord, body, thread_id, user):
    reachable(discord, thread_id).members.add(user)


def _active(discord, body, guild_id):
    here = [each for each in discord.channels.values() if each.guild_id == guild_id and each.thread]
    return {"threads": [each.described() for each in here if not each.archived], "members": []}


ROUTES = {
    r"GET /channels/(\d+)": _described,
    r"PATCH /channels/(\d+)": _change,
    r"POST /channels/(\d+)/threads": _open,
    r"PUT /channels/(\d+)/thread-members/(\d+)": _add_member,
    r"GET /guilds/(\d+)/threads/active": _active,
}
