"""Show as text: Discord hides an embed from anyone who has turned link previews off."""

from cogs.core.request import Handler, Request
from cogs.core.widgets import AS_TEXT, LONGEST_TEXT, Screen
from render.markdown import pages


async def _show_as_text(request: Request) -> None:
    """The click brings its message, with the embed. That message stays as it is, controls and all."""
    message = request.interaction.message
    assert message is not None
    lines = [line for embed in message.embeds for line in (embed.description or "").split("\n")]
    for page in pages(lines, LONGEST_TEXT):
        await request.responder.send(Screen(page), in_place=False)


HANDLERS: dict[str, Handler] = {AS_TEXT: _show_as_text}
