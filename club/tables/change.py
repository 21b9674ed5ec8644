"""A table that is open for change, inside a transaction. Every move of every kind goes through here."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import msgspec

from club.delivery.notifications import Board, Notification, Ping, Reason, Redraw, Standings
from club.finding import lobby_times
from club.people.person import Member, Person
from club.store import log, outbox, tables
from club.store.database import Sql
from club.store.people import load_people
from club.tables import snapshots
from club.tables.log import Entry, Mover
from club.tables.notes import Note
from club.tables.table import Handover, Status, Table, UndoPoint, Vote, VoteEnding
from club.timing import clocks, deadlines
from club.timing.outages import Outages
from club.timing.pace import DAY, HOUR, MINUTE
from club.timing.schedule import reachable_at
from engine.game import Decision, Event, Stop
from engine.games import GAMES

# Someone who did something at the table this recently is awake, whatever their quiet hours say.
STILL_HERE = 15 * MINUTE
# For this long after a tap, a player is taken to be watching the automatic moves that follow it.
STILL_WATCHING = MINUTE


def ping_time(table: Table, person: Person, now: float) -> float:
    """A live game's clock runs through quiet hours and time away, so its pings cannot wait for them."""
    seat = table.seat_of(person.id)
    live = table.pace.kind == "live" and table.status == "running"
    active = seat is not None and (live or now < table.seats[seat].last_active + STILL_HERE)
    return now if active else reachable_at(person, now)


def is_watching(table: Table, user: int, outages: Outages, now: float) -> bool:
    """Whether what is happening follows from their own tap, whose answer is in front of them."""
    if user != table.last_tap or (seat := table.seat_of(user)) is None:
        return False
    tapped_at = table.seats[seat].last_active
    return now < tapped_at + STILL_WATCHING and not outages.lost(tapped_at, now)


def wants_ping(person: Person, reason: Reason) -> bool:
    """Someone who wants no turn pings is still told of anything that needs an answer or would cost them."""
    return person.ping != "none" or reason not in ("turn", "over")


class Change:
    def __init__(
        self, sql: Sql, stored: tables.Stored, people: dict[int, Person], now: float, outages: Outages
    ) -> None:
        self.sql, self.people, self.now = sql, people, now
        self.table, self.seed, self._saved = stored
        self.game = GAMES[self.table.game]
        self.options = self.table.options  # as the game reads them, once any card set is fetched
        self.outages = outages
        deadlines.catch_up(self.table, outages, now)
        self._before = msgspec.structs.replace(self.table)
        self._players_before = self._players()
        self.vote_endings: dict[int, VoteEnding] = {}  # by number, for their ballots to say
        self._entries: list[Entry] = []
        self._notifications: list[Notification] = []
        self._undo_states: dict[int, bytes] = {}
        if clock := self.clock:
            clock.catch_up(now)

    @cached_property
    def state(self) -> Any:
        """Opened on demand, so that a damaged game can still be ended or moved."""
        assert self._saved is not None
        return snapshots.load(self.game, self.table.id, self._saved)

    @property
    def decision(self) -> Decision:
        decision = self.game.decision(self.state)
        assert decision is not None
        return decision

    @property
    def clock(self) -> clocks.Clock | None:
        handover = self.table.handover
        if handover is None or self.table.status != "running" or not self.table.pace.timed:
            return None
        return clocks.Clock(self.table, handover, self.people[handover.user], self.outages)

    @property
    def game_just_over(self) -> bool:
        return self._before.status == "running" and not self.table.open

    def player(self, who: Member) -> int:
        """The seat that they play in this running game."""
        seat = self.table.require_seat(who.id)
        self.tapped(seat)
        return seat

    def tapped(self, seat: int) -> None:
        """The seat's player has just done something by hand."""
        self.table.seats[seat].last_active, self.table.last_tap = self.now, self.table.seats[seat].user
        self.table.warned_at = None

    async def learn(self, user: int) -> None:
        """Load the settings of someone who is not at the table, before notifying them."""
        if user not in self.people:
            self.people.update(await load_people(self.sql, [user]))

    def send(self, notification: Notification) -> None:
        if notification not in self._notifications:
            self._notifications.append(notification)

    def notify(self, users: Iterable[int], reason: Reason, about: int = 0) -> tuple[int, ...]:
        """Those to mention in the message at hand. The rest get a call of their own, when it suits them."""
        mentioned = []
        for person in (self.people[user] for user in users):
            slow_turn = reason == "turn" and self.table.pace.kind != "live"
            if slow_turn and person.dm == "digest":
                continue
            if reason in ("turn", "over") and is_watching(self.table, person.id, self.outages, self.now):
                continue
            if ping_time(self.table, person, self.now) > self.now or (slow_turn and person.dm == "turn"):
                self.send(Ping(person.id, reason, about))
            elif wants_ping(person, reason):
                mentioned.append(person.id)
        return tuple(mentioned)

    def note(self, note: Note, *, seat: int | None = None, by: int | None = None) -> None:
        if by is not None and by not in (*self.table.everyone, *self.table.staff):
            self.table.staff += (by,)
        self._log(seat=seat, user=by if seat is None else self.table.seats[seat].user, note=note)
        self.send(Board())

    def _log(self, **fields: Any) -> None:
        self.table.entries, self.table.logged_at = self.table.entries + 1, self.now
        self.table.warned_at = None
        self._entries.append(Entry(self.table.entries, self.now, **fields))

    def move(self, seat: int, action: Any, mover: Mover) -> Sequence[Event]:
        """Raises IllegalAction."""
        table, game = self.table, self.game
        before = game.copy(self.state)
        events = game.apply(self.state, seat, action)
        encoded = msgspec.json.encode(events)
        self._log(
            seat=seat, user=table.seats[seat].user, move=game.format(action), mover=mover, events=encoded
        )
        points: tuple[UndoPoint, ...] = ()
        # A computer's moves matter only as steps on the way back to a person's.
        if not any(event.reveals for event in events) and (table.undo_points or mover != "computer"):
            used = table.handover.used if table.handover and table.handover.seat == seat else 0
            points = (*table.undo_points, UndoPoint(table.entries, seat, used, mover != "computer"))
            self._undo_states[table.entries] = self._stored_form(before)
        self.position_changed(points)
        return events

    def _stored_form(self, state: Any) -> bytes:
        """Of the position at the table's present version."""
        unchanged = self._saved if self.table.version == self._before.version else None
        return (unchanged or self.game.dump(state)).state

    def position_changed(self, undo_points: tuple[UndoPoint, ...] = ()) -> None:
        self.table.version += 1
        self.table.undo_points = undo_points
        for vote in [vote for vote in self.table.votes if vote.motion == "undo"]:
            self.end_vote(vote, VoteEnding("dropped"))
            if vote.by != self.table.last_tap:
                self.send(Ping(vote.by, "dropped"))
        self.hand_over()
        if Board() not in self._notifications:
            self.send(Redraw())

    def end_vote(self, vote: Vote, ending: VoteEnding) -> None:
        self.table.votes.remove(vote)
        self.vote_endings[vote.number] = ending

    def restore(self, state: bytes) -> None:
        assert self._saved is not None
        self.state = self.game.load(self._saved._replace(state=state))

    def hand_over(self) -> None:
        """Work out who moves next. Call it after anything that may have changed that."""
        table = self.table
        decision = self.game.decision(self.state)
        if decision is None:
            table.result = self.game.result(self.state)
            self.close("finished")
            self.send(Standings(self.notify(table.players, "over")))
            return
        table.out = tuple(seat for seat in range(len(table.seats)) if self.game.is_out(self.state, seat))
        if decision.turn != table.turn:
            table.turn, table.late = decision.turn, ()
            self.end_handover()
            self.send(Board())
        if table.time_up or not table.players or not all(map(table.computer_plays, range(len(table.seats)))):
            table.held_until = None
        elif table.held_until is None:
            table.held_until = self.now + max(HOUR, 3 * (table.pace.allowance or DAY))
        table.automatic = self.computer_is_to_move() or self.ordered_move() is not None
        user, last = table.seats[decision.seat].user, table.handover
        if table.automatic or table.paused or (last and (last.seat, last.user) == (decision.seat, user)):
            return
        assert user is not None
        self.end_handover()
        table.handover = Handover(table.next_serial(), decision.seat, user, self.now)
        self.send(Board())
        table.handover.ping = bool(self.notify([user], "turn", table.handover.number))
        table.last_tap = user if is_watching(table, user, self.outages, self.now) else None

    def end_handover(self) -> None:
        """Charge the bank for any overtime. The next handover has a new ping and allowance."""
        table = self.table
        if table.handover:
            seat = table.seats[table.handover.seat]
            seat.bank = max(0, seat.bank - max(0, table.handover.used - table.pace.allowance))
            table.handover = None

    def computer_is_to_move(self) -> bool:
        seat = self.decision.seat
        return self.table.computer_plays(seat) or seat in self.table.late

    def first_orders(self) -> dict[str, Any] | None:
        """For someone who begins to play a seat."""
        return self.game.first_orders() if self.table.pace.kind == "slow" else None

    def ordered_move(self) -> Any:
        """The deciding seat's move by its standing orders, or None. Orders that are over are put away."""
        number = self.decision.seat
        seat = self.table.seats[number]
        if seat.orders is None:
            return None
        outcome = self.game.follow(seat.orders, self.game.view(self.state, number))
        if isinstance(outcome, Stop):
            seat.lapsed = self.table.entries, seat.orders
            seat.orders, seat.stopped = None, outcome.reason
            return None
        return outcome

    def close(self, status: Status) -> None:
        table = self.table
        self.end_handover()
        table.status, table.ended_at, table.archive_due = status, self.now, True
        table.votes, table.undo_points, table.automatic = [], (), False
        for seat in table.seats:
            seat.orders = seat.stopped = seat.lapsed = seat.offer = None
        self.send(Board())

    def retry_now(self) -> None:
        if self.table.send_failure:
            self.table.send_failure = msgspec.structs.replace(self.table.send_failure, retry_at=self.now)

    def _players(self) -> dict[int, bool]:
        seated = self.table.players if self.table.open else []
        return {user: user in seated for user in self.table.everyone}

    def silence_ends(self) -> float:
        assert self.table.waiting is not None
        return deadlines.silence_ends(
            self.table, self.people[self.table.waiting.user], self.outages, self.now
        )

    def _wake_times(self) -> Iterator[float | None]:
        table, waiting, outages, now = self.table, self.table.waiting, self.outages, self.now
        if table.status == "lobby":
            yield from lobby_times.wake_times(table, self.people, outages, now)
        if table.status != "running":
            yield deadlines.archive_at(table, outages)
            return
        yield deadlines.abandoned_at(table, outages, now) or deadlines.idle_from(table, self.people, outages)
        here = deadlines.at_table(table, outages, now)
        yield from (here.after(now, vote.closes_at - now) for vote in table.votes)
        if table.automatic and not table.paused:
            yield now if table.moves_by_itself(now) else here.after(now, (table.held_until or now) - now)
        elif (clock := self.clock) and clocks.is_running(table):
            yield max(clock.next_reading(now), now + 1)
        elif waiting and not table.pace.timed and not waiting.reminded and len(table.players) > 1:
            yield self.silence_ends()

    async def save(self) -> None:
        sql, table, before = self.sql, self.table, self._before
        if table.handover:
            table.handover.since = self.now if clocks.is_running(table) else None
        table.wake_at = min((at for at in self._wake_times() if at is not None), default=None)
        saved = snapshots.dump(self.game, table.id, self.state) if table.version != before.version else None
        if saved and self._saved is None:
            await tables.save_rule_data(sql, table.id, saved.rule_data)
        await tables.save(sql, table, saved.state if saved else None)
        if (players := self._players()) != self._players_before:
            await tables.save_players(sql, table.id, players)
        await log.append(sql, table.id, self._entries)
        kept = {point.entry for point in table.undo_points}
        await log.save_undo_states(sql, table.id, {n: s for n, s in self._undo_states.items() if n in kept})
        if any(point.entry not in kept for point in before.undo_points):
            await log.keep_undo_states(sql, table.id, kept)
        await outbox.add(sql, table.id, self._notifications, self.now)
