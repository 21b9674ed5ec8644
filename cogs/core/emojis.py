"""Putting the bot's own emojis in place of the marks in a message, as it goes out."""

from render.emojis import MARK, symbols
from render.markdown import length

# By mark, as Discord writes them: <:name:id>. cogs/runtime/emoji_upload.py keeps this up to date.
UPLOADED: dict[str, str] = {}


def _with_own(text: str) -> str:
    return symbols(MARK.sub(lambda found: UPLOADED.get(found[0], found[0]), text))


def with_emojis(text: str, limit: int) -> str:
    """Each takes some 40 characters, so a line for which there is no room keeps its ordinary symbols.

    The last lines come first: a message ends with the position, after the history.
    """
    if length(whole := _with_own(text)) <= limit:
        return whole
    lines, room = [], limit - length(symbols(text))
    for line in reversed(text.split("\n")):
        ordinary, own = symbols(line), _with_own(line)
        extra = length(own) - length(ordinary)
        lines.append(own if extra <= room else ordinary)
        room -= extra if extra <= room else 0
    return "\n".join(reversed(lines))


def control_emoji(emoji: str | None) -> str | None:
    """For a button or an option, where Discord refuses anything that is not an emoji."""
    return (UPLOADED.get(emoji) or symbols(emoji) or None) if emoji else None
