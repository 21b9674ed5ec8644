"""A table's log in words."""

from itertools import takewhile

from club.tables.log import PublicEntry
from club.tables.notes import Note
from club.tables.view import TableView
from cogs.core.phrases import user_name
from engine.messages import Duration, Message, Moment, msg
from engine.players import Name


def entry_lines(seen: TableView, entry: PublicEntry) -> list[str]:
    if entry.note:
        return _note_lines(seen, entry.note, user_name(seen, entry.user))
    lines = _move_lines(seen, entry)
    return [f"~~{line}~~" for line in lines] if entry.undone else lines


def _move_lines(seen: TableView, entry: PublicEntry) -> list[str]:
    assert entry.seat is not None
    holders, movers = list(seen.names), list(seen.names)
    if entry.user is not None:
        holder = holders[entry.seat] = seen.name_of(entry.user)
        stand_in = Name(seen.lang.say("Computer for {player}", player=holder.shown))
        movers[entry.seat] = stand_in if entry.by_computer else holder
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
        sealed = seen.lang.say("-# Shuffle hash, to check against the record: `{hash}`", hash=note.seed_hash)
        # A league's review tells what it can of a damaged game, which has no view.
        welcome = [] if seen.view is None else [seen.summariser.welcome(seen.view)]
        return [seen.lang.say("🎲 The game begins."), *welcome, *([sealed] if note.seed_hash else [])]
    if note.kind == "ended" and seen.outcome and not seen.outcome.void:
        return [
            seen.lang.say(
                "⚖️ {player} stopped the game, and an organiser's ruling set its places.", player=who
            )
        ]
    if note.kind == "slowed" and not note.number:
        return [seen.lang.say("🐢 By agreement, the game is now untimed.")]
    if note.kind == "undid" and note.number > 1:
        return [
            seen.lang.plural(
                "↩️ {player} took back 1 move, which also undid {count} move made since.",
                "↩️ {player} took back 1 move, which also undid {count} moves made since.",
                note.number - 1,
                player=who,
            )
        ]
    return [seen.lang.show(_note(note, who, user_name(seen, note.other)))]


def _note(note: Note, who: str, other: str) -> Message:
    """`who` and `other` are names that are already safe in markdown."""
    soon, date = Moment(note.number), Moment(note.number, "f")
    return {
        "resigned": msg("🏳️ {player} resigned.", player=who),
        "forfeited": msg("🏳️ {player} is not here, and forfeits the game.", player=who),
        "unattended": msg("⏹️ Nobody came to play, so nobody scores."),
        "time low": msg(
            "⏳ Time is up {relative_time}. The computer then finishes the game for everyone.",
            relative_time=soon,
        ),
        "time up": msg("⌛ Time is up, so the computer finishes the game for everyone."),
        "pause ending": msg(
            "⏳ A league game cannot stay paused. This one carries on {relative_time}.", relative_time=soon
        ),
        "pause over": msg("▶️ The pause is over, and the game carries on."),
        "ended": msg("⏹️ {player} ended the game, with no result.", player=who),
        "paused": msg("⏸️ The game is paused. Any player can `/game resume` it."),
        "resumed": msg("▶️ {player} resumed the game.", player=who),
        "slowed": msg("🐢 By agreement, each turn now has {duration}.", duration=Duration(note.number)),
        "missed": msg("⏰ {player} ran out of time, so the computer plays this turn.", player=who),
        "caretaken": msg("🤖 The computer is looking after the seat of {player}.", player=who),
        "away": msg("🏖️ {player} is away until {date}.", player=who, date=date),
        "returned": msg("👋 {player} is back.", player=who),
        "substituted": msg("🔁 {player} takes over from {other}.", player=who, other=other),
        "undid": msg("↩️ {player} took back 1 move.", player=who),
        "relocated": msg("📦 {player} moved the table to this channel.", player=who),
        "renamed": msg("🏷️ {player} renamed the table.", player=who),
        "abandoned": msg(
            "💤 Nobody came back, so the game has ended with no result. `/game log` has its moves."
        ),
    }[note.kind]
