"""What the bot must be allowed to do."""

import discord

from engine.errors import Refusal
from render.markdown import listed

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "attach_files": "Attach Files",
    "embed_links": "Embed Links",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "read_message_history": "Read Message History",
}


def missing(granted: discord.Permissions, wanted: list[str] | None = None) -> list[str]:
    return [NEEDED[flag] for flag in wanted or NEEDED if not getattr(granted, flag)]


def require_can_post(granted: discord.Permissions, in_thread: bool, new_thread: bool = False) -> None:
    sending = "send_messages_in_threads" if in_thread or new_thread else "send_messages"
    wanted = ["view_channel", sending, "attach_files", "embed_links", *["create_public_threads"] * new_thread]
    if lacking := missing(granted, wanted):
        raise Refusal(
            f"I need {listed(lacking)} in that channel. Someone with Manage Server can check `/setup`."
        )


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(**dict.fromkeys(NEEDED, True))
    )
