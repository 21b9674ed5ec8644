"""Emojis in text, before it is known whether Discord has the bot's own.

Text holds a mark: an ordinary symbol, then an invisible variation selector that says which of the bot's
emojis belongs there. So text can be made in a worker or stored, and reads well with or without them.
"""

import re

BULLET = "•"  # for a thing that no ordinary emoji stands for, which then goes without one

_FIRST_SELECTOR = 0xE0100
# Not after a letter, since some Japanese names are spelt with these selectors.
MARK = re.compile(r"(\W)[\U000e0100-\U000e01ef]")
_SELECTOR = re.compile(r"[\U000e0100-\U000e01ef](?<=\W.)")  # of a mark, which is far quicker to look for
_BULLET_MARK = re.compile(rf"{BULLET}[\U000e0100-\U000e01ef] ?")


def mark(symbol: str, variant: int = 0) -> str:
    """`symbol` is one character. Marks are stored, so a variant's number must keep its meaning."""
    return symbol + chr(_FIRST_SELECTOR + variant)


def symbols(text: str) -> str:
    """With an ordinary symbol for each mark that has one."""
    return text if text.isascii() else _SELECTOR.sub("", _BULLET_MARK.sub("", text))


def seat_emoji(seat: int) -> str:
    return mark(BULLET, seat)
