"""Making and editing a message, within Discord's limits on what it may hold."""

from tests.process.stand_in.application import BOT
from tests.process.stand_in.refusals import require

PRIVATE = 64
LOADING = 128


def _check(body):
    rows = [row["components"] for row in body.get("components") or []]
    controls = [control for row in rows for control in row]
    ids = [control["custom_id"] for control in controls if "custom_id" in control]
    options = [option for control in controls for option in control.get("options", [])]
    require(len(body.get("content") or "") <= 2000, "content")
    require(sum(len(embed.get("description", "")) for embed in body.get("embeds") or []) <= 6000, "embeds")
    require(all(len(file.get("description", "")) <= 1024 for file in body.get("attachments") or []), "alt")
    require(len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows), "rows")
    require(len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids), "custom_id")
    require(
        all(len(c.get("label", "")) <= 80 and len(c.get("options", [])) <= 25 for c in controls), "control"
    )
    require(
        all(len(o.get(key, "")) <= 100 for o in options for key in ("label", "value", "description")),
        "option",
    )
    require(not any(c.get("min_values") == 0 and c.get("required") for c in controls), "required menu")
    require(len(str(body.get("nonce", ""))) <= 25, "nonce")


def edit(discord, message, body):
    _check(body)
    for key in ("content", "embeds", "components"):
        if key in body:
            message[key] = body[key] or type(message[key])()
    if "attachments" in body:
        url = f"http://127.0.0.1:{discord.port}/file"
        message["attachments"] = [
            file | {"size": 1, "url": url, "proxy_url": url} for file in body["attachments"]
        ]
    message["flags"] &= ~LOADING
    return message


def create(discord, channel, body, user=None):
    """If it is private, only `user` sees it."""
    message = {"id": str(discord.snowflake()), "channel_id": str(channel.id), "type": 0, "author": BOT}
    message |= {"content": "", "embeds": [], "components": [], "attachments": []}
    message["flags"] = body.get("flags") or 0
    edit(discord, message, body)
    channel.holding(message, user)[int(message["id"])] = message
    return message
