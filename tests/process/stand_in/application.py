"""The bot's own account: logging in, and registering its commands."""

BOT = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None, "bot": True}


def _application(discord, body):
    flags = {"bot_public": True, "bot_require_code_grant": False}
    return {
        "id": "1",
        "name": "bot",
        "description": "",
        "icon": None,
        "owner": BOT,
        "verify_key": "",
        **flags,
    }


def _sync(discord, body):
    discord.commands = [command["name"] for command in body]
    return [command | {"id": str(discord.snowflake()), "application_id": "1"} for command in body]


def _gateway_details(discord, body):
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": limit}


ROUTES = {
    "GET /users/@me": lambda discord, body: BOT,
    "GET /oauth2/applications/@me": _application,
    "PUT /applications/1/commands": _sync,
    "GET /gateway/bot": _gateway_details,
}
