"""The bot's own account: logging in, and registering its commands and emojis."""

BOT = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None, "bot": True}
INSTALL_SCOPES = ["applications.commands", "bot"]  # as the README says to set them


def _application(discord, body):
    flags = {"bot_public": True, "bot_require_code_grant": False}
    return {
        "id": "1",
        "name": "bot",
        "description": "",
        "icon": None,
        "owner": BOT,
        "verify_key": "",
        "integration_types_config": {
            "0": {"oauth2_install_params": {"scopes": INSTALL_SCOPES, "permissions": "0"}}
        },
        **flags,
    }


def _sync(discord, body):
    discord.commands = [command["name"] for command in body]
    return [command | {"id": str(discord.snowflake()), "application_id": "1"} for command in body]


def _gateway_details(discord, body):
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": limit}


def emojis(discord):
    """The application's, by id."""
    return vars(discord).setdefault("emojis", {})


def _add_emoji(discord, body):
    emoji = {"id": str(discord.snowflake()), "name": body["name"]}
    emojis(discord)[emoji["id"]] = emoji
    return emoji


def _delete_emoji(discord, body, emoji_id):
    del emojis(discord)[str(emoji_id)]


ROUTES = {
    "GET /applications/1/emojis": lambda discord, body: {"items": list(emojis(discord).values())},
    "POST /applications/1/emojis": _add_emoji,
    r"DELETE /applications/1/emojis/(\d+)": _delete_emoji,
    "GET /users/@me": lambda discord, body: BOT,
    "GET /oauth2/applications/@me": _application,
    "PUT /applications/1/commands": _sync,
    "GET /gateway/bot": _gateway_details,
}
