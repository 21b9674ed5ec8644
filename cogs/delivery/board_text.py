"""The words of a board's message, which must fit however much has happened."""

from club.tables.view import TableView
from render.markdown import length

ROOM = 1850  # of a message's 2000 characters. Commands grow when they are made tappable

_SMALL_PRINT = "-# "


def board_text(seen: TableView, history: str, turn: str, opening: str = "") -> str:
    """`opening`, what happened, the position and `turn`; then any small print that `history` holds."""
    lines = history.splitlines()
    log = [line for line in lines if not line.startswith(_SMALL_PRINT)]
    small_print = [line for line in lines if line.startswith(_SMALL_PRINT)]
    position = seen.summariser.position(seen.view, seen.names)
    present = "\n".join(filter(None, [seen.presenter.status(seen.view), position, turn, *small_print]))
    room = ROOM - length(opening) - length(present) - 3
    if length("\n".join(log)) > room:
        left_out = seen.lang.say("-# Earlier moves are in `/game log`.")
        while log and length("\n".join([left_out, *log])) > room:
            del log[0]
        log.insert(0, left_out)
    past = "\n".join(filter(None, [opening, *log]))
    return f"{past}\n\n{present}" if log else f"{past}\n{present}".strip()
