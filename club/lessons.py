"""A guided first game: its steps, the position at each, and whether a move is the one that it asks for.

Nothing is stored. A step's position is worked out from the lesson, so its name is all that a control needs.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from club.club import Club
from club.people.person import Member, Person
from club.store import results
from club.tables.table import Handover, Holder, Seat, Table
from club.tables.view import TableView
from club.timing.pace import PACES
from engine.errors import Refusal
from engine.game import AnyGame, Event
from engine.messages import Message

LEARNER = 0  # their seat


@dataclass(frozen=True, kw_only=True)
class Step:
    name: str  # in controls' ids
    title: Message
    text: Message
    task: Message | None = None
    position: Callable[[], Any] | None = None  # None: play goes on from the step before
    move: str = ""  # the learner's, in notation. With none, there is only something to look at
    # Why another move will not do, by how its notation begins. The first that fits is given.
    wrong: Mapping[str, Message] = field(default_factory=dict)
    then: Sequence[str] = ()  # the moves that follow it, whoever makes them
    puzzle: bool = False  # the way is pointed out only on request, or after a wrong move


class WrongMove(Refusal):
    """The rules allow it, but the step asks for another."""


class Scene(NamedTuple):
    """The position at a step, and how it came about."""

    state: Any
    own: Sequence[Event] = ()  # the learner's move in the step before
    own_view: Any = None  # just after it
    since: Sequence[Sequence[Event]] = ()  # each move after that

    @property
    def recent(self) -> list[Event]:
        return [*self.own, *(event for events in self.since for event in events)]


@dataclass(frozen=True)
class Lesson:
    game: AnyGame
    seats: int
    steps: Sequence[Step]  # the first has a position, and the last no move

    def scene(self, number: int) -> Scene:
        if position := self.steps[number].position:
            return Scene(position())
        before, state = self.steps[number - 1], self.scene(number - 1).state
        own = self._play(state, before.move) if before.move else ()
        return Scene(
            state, own, self.game.view(state, LEARNER), [self._play(state, move) for move in before.then]
        )

    def _play(self, state: Any, move: str) -> Sequence[Event]:
        decision = self.game.decision(state)
        assert decision is not None
        action = self.game.parse(move, self.game.view(state, decision.seat))
        return self.game.apply(state, decision.seat, action)

    def check(self, number: int, choose: Callable[[Any], Any]) -> None:
        """Raise Refusal, unless the move that `choose` reads from the view does what the step's own does."""
        game, step, wanted = self.game, self.steps[number], self.scene(number).state
        tried = game.copy(wanted)
        action = choose(game.view(tried, LEARNER))
        game.apply(tried, LEARNER, action)
        self._play(wanted, step.move)
        if game.view(tried, LEARNER) != game.view(wanted, LEARNER):
            notation = game.format(action)
            raise WrongMove(next(why for start, why in step.wrong.items() if notation.startswith(start)))

    def table_view(self, state: Any, who: Member, person: Person) -> TableView:
        """The position as if it were at a table, which has the id 0 and is stored nowhere."""
        game, own = self.game, Seat((Holder(who.id, 0),))
        decision = game.decision(state)
        table = Table(
            guild_id=who.guild_id,
            channel_id=0,
            game=game.name,
            host=who.id,
            options={},
            pace=PACES["untimed"],
            status="running",
            seats=[own, *(Seat() for _ in range(self.seats - 1))],
            handover=Handover(0, LEARNER, who.id, 0) if decision and decision.seat == LEARNER else None,
        )
        return TableView(
            table=table.public(),
            seat=LEARNER,
            own=own,
            view=game.view(state, LEARNER),
            decision=decision,
            deadline=None,
            people={who.id: person},
            user_names={who.id: who.name},
            text_mode=person.text_mode,
            options={},
            lang=person.reads(who),
        )


async def is_newcomer(club: Club, user: int, game: str) -> bool:
    """Whether they have yet to see a game of it to its end, in any server."""
    async with club.database.read() as sql:
        return not await results.has_any(sql, user, game)
