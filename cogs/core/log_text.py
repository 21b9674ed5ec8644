"""A table's log in words."""

from itertools import takewhile

from club.tables.log import PublicEntry
from club.tables.notes import Note
from club.tables.view import UNKNOWN, TableView
from cogs.core.phrases import user_name
from engine.players import Name
from render.markdown import counted, duration


def entry_lines(seen: TableView, entry: PublicEntry) -> list[str]:
    if entry.note:
        return _note_lines(seen, entry.note, user_name(seen, entry.user))
    lines = _move_lines(seen, entry)
    return [f"~~{line}~~" for line in lines] if entry.undone else lines


def _move_lines(seen: TableView, entry: PublicEntry) -> list[str]:
    assert entry.seat is not None
    holders, movers = list(seen.names), list(seen.names)
    if entry.user is not None:
        holder = holders[entry.seat] = seen.user_names.get(entry.user, UNKNOWN)
        movers[entry.seat] = Name(f"Computer for {holder.shown}") if entry.by_computer else holder
    # From a scoring on, the lines are about the seats and not about whoever moved.
    move = list(takewhile(lambda event: not seen.presenter.has_chapter(event), entry.events))
    parts = (move, movers), (entry.events[len(move) :], holders)
    return [
        line for events, names in parts if events for line in seen.presenter.lines(events, seen.view, names)
    ]


def log_lines(seen: TableView, entries: list[PublicEntry]) -> list[str]:
    return [line for entry in entries for line in entry_lines(seen, entry)]


def _note_lines(seen: TableView, note: Note, who: str) -> list[str]:
    if note.kind == "started":
        sealed = (
            [f"-# Shuffle hash, to check against the record: `{note.seed_hash}`"] if note.seed_hash else []
        )
        # A league's review tells what it can of a damaged game, which has no view.
        welcome = [] if seen.view is None else [seen.summariser.welcome(seen.view)]
        return ["🎲 The game begins.", *welcome, *sealed]
    if note.kind == "ended" and seen.outcome and not seen.outcome.void:
        return [f"⚖️ {who} stopped the game, and an organiser's ruling set its places."]
    return [_note_line(note, who, user_name(seen, note.other))]


def _note_line(note: Note, who: str, other: str) -> str:
    """`who` and `other` are names that are already safe in markdown."""
    slowed = f"each turn now has {duration(note.number)}" if note.number else "the game is now untimed"
    undid = f"↩️ {who} took back 1 move."
    if note.number > 1:
        undid = f"↩️ {who} took back 1 move, which also undid {counted(note.number - 1, 'move')} made since."
    return {
        "resigned": f"🏳️ {who} resigned.",
        "forfeited": f"🏳️ {who} is not here, and forfeits the game.",
        "unattended": "⏹️ Nobody came to play, so nobody scores.",
        "time low": f"⏳ Time is up <t:{note.number}:R>. The computer then finishes the game for everyone.",
        "time up": "⌛ Time is up, so the computer finishes the game for everyone.",
        "pause ending": f"⏳ A league game cannot stay paused. This one carries on <t:{note.number}:R>.",
        "pause over": "▶️ The pause is over, and the game carries on.",
        "ended": f"⏹️ {who} ended the game, with no result.",
        "paused": "⏸️ The game is paused. Any player can `/game resume` it.",
        "resumed": f"▶️ {who} resumed the game.",
        "slowed": f"🐢 By agreement, {slowed}.",
        "missed": f"⏰ {who} ran out of time, so the computer plays this turn.",
        "caretaken": f"🤖 The computer is looking after the seat of {who}.",
        "away": f"🏖️ {who} is away until <t:{note.number}:f>.",
        "returned": f"👋 {who} is back.",
        "substituted": f"🔁 {who} takes over from {other}.",
        "undid": undid,
        "relocated": f"📦 {who} moved the table to this channel.",
        "renamed": f"🏷️ {who} renamed the table.",
        "abandoned": "💤 Nobody came back, so the game has ended with no result. `/game log` has its moves.",
    }[note.kind]
