"""What players are called. The club stores these names, and pictures and text show them."""

from typing import NamedTuple


class Name(NamedTuple):
    """Both parts are a user's own text."""

    shown: str
    account: str = ""  # stands in when the fonts cannot draw the other
