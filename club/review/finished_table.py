"""A table whose game is over, read back from its log. Every review, replay and animation starts here."""

from dataclasses import dataclass
from typing import Any

from club.club import NO_TABLE, Club
from club.people.person import BoardShape, Member
from club.store import log, people, results, tables
from club.tables.counted import result_that_counts
from club.tables.log import Entry
from club.tables.records import require_released
from club.tables.table import Table
from club.tables.view import former_player, seat_names
from engine.errors import BadRecord, Refusal
from engine.game import Result
from engine.games import GAMES
from engine.language import Language
from engine.messages import msg
from engine.players import Name
from engine.record import write_record
from engine.review.timeline import Timeline, Transcript
from render.markdown import clipped
from render.review.history import GameHistory, StandIn

RULES_CHANGED = msg(
    "A rule has been corrected since that game, so its moves no longer lead where they did, and I cannot "
    "review or replay it. Its result stands, and `/game log` still tells it."
)


@dataclass
class FinishedTable:
    table: Table
    transcript: Transcript  # with no names in it, so nothing made from it alone outlives an erasure
    ending: Any  # the stored state
    names: list[Name]
    stand_ins: dict[int, StandIn]
    seat: int | None  # that whoever is looking held
    text_mode: bool
    shape: BoardShape
    counted: Result | None  # with absent players last, and any ruling
    lang: Language

    def retrace(self) -> Timeline:
        """Replay the log, which must arrive where the game did. Slow enough to need a thread."""
        try:
            timeline = Timeline(self.transcript)
        except BadRecord:
            raise Refusal(RULES_CHANGED) from None
        if timeline.game.summary(timeline.state(timeline.end)) != timeline.game.summary(self.ending):
            raise Refusal(RULES_CHANGED)
        return timeline

    def history(self, timeline: Timeline) -> GameHistory:
        computers = frozenset(number for number, seat in enumerate(self.table.seats) if seat.user is None)
        return GameHistory(timeline, self.names, self.stand_ins, computers, self.counted, self.lang)


async def finished_table(club: Club, table_id: int, who: Member, lang: Language) -> FinishedTable:
    async with club.database.read() as sql:
        stored = await tables.load(sql, table_id)
        if stored is None or stored.table.guild_id != who.guild_id:
            raise Refusal(NO_TABLE)
        table = stored.table
        if table.open or stored.saved is None:
            raise Refusal(
                msg("A review or replay shows every hand, so it is available once the game is over.")
            )
        await require_released(sql, table)
        names = await people.load_names(sql, table.guild_id, table.everyone)
        entries = await log.entries(sql, table_id)
        counted = result_that_counts(table.result, await results.of_table(sql, table_id))
        person = (await people.load_people(sql, [who.id]))[who.id]
    game = GAMES[table.game]
    ending = game.load(stored.saved)
    moves: list[Entry] = []
    resignations = []
    for entry in entries:
        if entry.move and not entry.undone:
            moves.append(entry)
        elif entry.note and entry.note.kind in ("resigned", "forfeited") and entry.seat is not None:
            resignations.append((len(moves), entry.seat))
    transcript = Transcript(
        write_record(game, ending, [""] * len(table.seats), [m.move or "" for m in moves], table.resigned),
        frozenset(position for position, move in enumerate(moves) if move.mover == "computer"),
        tuple(resignations),
    )
    stand_ins = {at: by for at, move in enumerate(moves) if (by := _stand_in(table, move, names, lang))}
    held = (n for n, seat in enumerate(table.seats) if any(holder.user == who.id for holder in seat.holders))
    return FinishedTable(
        table,
        transcript,
        ending,
        seat_names(table, names, lang),
        stand_ins,
        next(held, None),
        person.text_mode,
        await club.board_shape(who.guild_id, who.id),
        counted,
        lang,
    )


def _stand_in(table: Table, move: Entry, names: dict[int, Name], lang: Language) -> StandIn | None:
    if move.user is None or move.seat is None:
        return None
    if move.mover == "computer":
        return StandIn("computer")
    if move.user == table.seats[move.seat].user:
        return StandIn("orders") if move.mover == "orders" else None
    return StandIn(move.mover or "player", clipped((names.get(move.user) or former_player(lang)).shown, 32))
