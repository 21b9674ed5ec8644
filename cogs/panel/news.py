"""What has happened since a player last moved, in the few lines that their panel has room for."""

from club.tables.log import PublicEntry
from club.tables.view import TableView
from cogs.core.log_text import entry_lines
from cogs.core.services import Services
from render.summariser import Importance

_FRAME = 100  # characters, for the heading and the count of lines left out
# Every line pushes the board up a phone's screen, so only what is vital may go past the usual room.
_USUAL, _USUAL_IN_TEXT_MODE, _MORE_IF_VITAL = 300, 800, 250


async def news(services: Services, seen: TableView, room: int) -> str:
    """From the seat's `last_entry` on. Empty, or lines that end in a line break."""
    assert seen.own is not None
    last = seen.own.last_entry
    # The first entry is the game's start, which the first board tells.
    entries = await services.club.history(seen, max(1, last))
    lines = [(_importance(seen, entry), line) for entry in entries for line in entry_lines(seen, entry)]
    if not lines:
        return ""
    usual = _USUAL_IN_TEXT_MODE if seen.text_mode else _USUAL
    shown = most_important(lines, min(usual, room - _FRAME), min(usual + _MORE_IF_VITAL, room - _FRAME))
    if left_out := len(lines) - len(shown):
        shown.insert(
            0,
            seen.lang.plural(
                "-# {count} more line in `/game log`", "-# {count} more lines in `/game log`", left_out
            ),
        )
    heading = seen.lang.say("Since your last move") if last > 1 else seen.lang.say("So far")
    return "\n".join([f"__{heading}__", *shown, ""])


def _importance(seen: TableView, entry: PublicEntry) -> Importance:
    assert seen.seat is not None
    if entry.note:
        return Importance.NOTABLE
    summariser = seen.summariser
    events = () if entry.undone else entry.events
    return max((summariser.importance(event, seen.seat) for event in events), default=Importance.ROUTINE)


def most_important(lines: list[tuple[Importance, str]], room: int, room_if_vital: int) -> list[str]:
    """In their own order. Among equals, the latest are kept."""
    kept = []
    for at in sorted(range(len(lines)), key=lambda at: (lines[at][0], at), reverse=True):
        importance, line = lines[at]
        room, room_if_vital = room - len(line) - 1, room_if_vital - len(line) - 1
        if (room_if_vital if importance == Importance.VITAL else room) < 0:
            break
        kept.append(at)
    return [lines[at][1] for at in sorted(kept)]
