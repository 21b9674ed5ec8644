"""A season: its terms, who is in it, and who plays whom. Results are kept apart from this."""

from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from club.delivery.retry import SendFailure
from club.leagues.terms import Terms
from engine.chance import shuffled
from engine.errors import Refusal
from engine.language import Language, language
from engine.messages import Joined, Message, msg, msg_as

Status: TypeAlias = Literal["signup", "running", "finished", "cancelled"]
Duty: TypeAlias = Literal["notices", "threads"]
Occasion: TypeAlias = Literal["closes", "starts", "ends"]  # the first is of sign-up


class Heading(NamedTuple):
    id: int
    channel_id: int
    name: str
    status: Status


class Entrant(Struct, omit_defaults=True, rename={"chosen_deck": "brought"}):
    user: int
    # "missing": did not check in, or stopped playing at a live event, and may come back
    status: Literal["playing", "waiting", "missing", "left"] = "playing"
    checked_in: bool = False
    division: int = 1
    substitute: bool = False  # came off the waiting list after the start
    absent: bool = False  # the computer has had to look after a seat of theirs, and the organisers are told
    chosen_deck: Any = None  # such as a deck; secret until the season ends


class Flag(Struct, frozen=True):
    by: int
    at: float
    reason: str
    wants_dm: bool = False  # with the ruling
    deferred: bool = False  # it still awaits a ruling, but the season does not wait for one


class Report(Struct, frozen=True):
    """A result from a real table that waits to be confirmed. Both lists are by seat."""

    by: int
    at: float
    number: int  # tells it from an earlier one that was rejected
    places: tuple[int, ...]
    scores: tuple[int, ...] = ()


class Date(Struct):
    at: float
    counted_from: float  # an outage after this puts it off
    reminded: bool = False


class Fixture(Struct, kw_only=True, omit_defaults=True):
    """One game of the season, or with a single player, a bye."""

    id: int = 0
    round: int
    division: int = 1
    number: int  # within its round and division, from 1
    players: list[int]  # in seat order; the first starts
    final: bool = False
    stage: int = 0  # in a knockout, how far from the end: 1 is the final, and 2 a semi-final
    leg: int = 1  # which game of a best of three
    replay: int = 0  # how many voided games it follows
    replayed: bool = False
    thread_asked: bool = False  # Discord may have made the thread, even if its id was never stored
    asked_name: str = ""  # that it was to have then, whatever the season's name or language is now
    thread: int | None = None
    table: int | None = None  # once the game has started
    flags: list[Flag] = []  # that await a ruling
    flaggers: tuple[int, ...] = ()  # once for each flag that was ever raised
    rulings: int = 0
    mover: int | None = None  # the organiser who has asked for its running game to have a new thread
    warned: bool = False  # its players know that time is running out
    pause_warned: float | None = None  # the start of the pause whose end they know of
    # When the organisers were told that it had stalled: the length of its log, or the number of its report.
    stall_told: int | None = None
    report: Report | None = None

    @property
    def playoff(self) -> bool:
        """Whether its players had to qualify for it, so that it cannot be reseated."""
        return self.final or self.stage > 0

    @property
    def holds_up(self) -> bool:
        """Whether a final, a knockout round and the season's end wait for a ruling on it."""
        return any(not raised.deferred for raised in self.flags)

    @property
    def bye(self) -> bool:
        return len(self.players) == 1


class Draft(Struct, frozen=True):
    """A seating that an organiser has been shown."""

    revision: int
    fixtures: list[Fixture]
    seeds: tuple[int, ...] = ()  # if it opens a knockout


class Season(Struct, kw_only=True, omit_defaults=True, rename={"send_failures": "troubles"}):
    id: int = 0
    guild_id: int
    channel_id: int
    organiser: int  # who opened it
    name: str
    terms: Terms
    seed: bytes  # of the draw and the lot
    language: str = "en"  # the code of the one in which it posts
    status: Status = "signup"
    previous: int | None = None
    next: int | None = None
    entrants: list[Entrant] = []  # as they signed up
    removed: tuple[int, ...] = ()
    annulled: tuple[int, ...] = ()  # left a round robin unfinished, so every game against them is a bye
    fixtures: list[Fixture] = []
    serial: int = 0  # numbers fixtures
    revision: int = 0  # rises with anything that a seating depends on; a preview made at another is stale
    draft: Draft | None = None
    spread: bool = False  # the seating accepts more repeats, so that no pair meets often
    released: int = 0  # rounds whose tables may open
    reported: int = 0  # rounds whose end has been announced
    reseat: bool = False  # the tables that have not started are owed a new seating
    dates: dict[Occasion, Date] = {}
    sign_up_closed: bool = False  # by its date
    overran: bool = False  # its end date has passed, so nothing more is seated
    stall_told_at: float = 0
    check_in: bool = False  # it is open, so only those who check in are seated
    seeds: tuple[int, ...] = ()  # the players of the knockout, best first
    break_began: float | None = None  # set while the next round waits to seat itself
    unseatable: int | None = None  # the revision at which a round failed to seat itself
    closes_at: float | None = None  # but for outages; set once nothing is left to play or to rule on
    card: int | None = None  # the sign-up message
    send_failures: dict[Duty, SendFailure] = {}

    @property
    def lang(self) -> Language:
        return language(self.language)

    @property
    def open(self) -> bool:
        return self.status in ("signup", "running")

    @property
    def playing(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.status == "playing"]

    @property
    def waiting(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.status == "waiting"]

    @property
    def takes_substitutes(self) -> bool:
        """In a round robin, some rivals would have met the leaver and others the substitute."""
        return self.terms.format not in ("round robin", "knockout") or self.terms.first_edition

    @property
    def takes_latecomers(self) -> bool:
        return self.rounds_to_seat > 0 and not self.terms.first_edition

    @property
    def in_playoffs(self) -> bool:
        return any(fixture.playoff for fixture in self.fixtures)

    @property
    def rounds_seated(self) -> int:
        """Apart from a final or a knockout."""
        return max((fixture.round for fixture in self.fixtures if not fixture.playoff), default=0)

    @property
    def rounds_to_seat(self) -> int:
        swiss = self.terms.format == "swiss" and not (self.in_playoffs or self.overran)
        return self.terms.rounds - self.rounds_seated if swiss else 0

    @property
    def final(self) -> Fixture | None:
        return next((fixture for fixture in self.fixtures if fixture.final and not fixture.replayed), None)

    @property
    def disputed(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.flags]

    @property
    def held_up_by(self) -> Fixture | None:
        return next((fixture for fixture in self.fixtures if fixture.holds_up), None)

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)

    def fixture(self, number: int) -> Fixture | None:
        return next((fixture for fixture in self.fixtures if fixture.id == number), None)

    def fixture_at(self, table_id: int) -> Fixture:
        return next(fixture for fixture in self.fixtures if fixture.table == table_id)

    def started(self, fixture: Fixture) -> bool:
        needs_no_thread = fixture.bye or self.terms.in_person
        return fixture.table is not None or (needs_no_thread and fixture.round <= self.released)

    def unplayed(self, fixture: Fixture) -> bool:
        """Whether its players can still change. At a real table, they can until the result is in."""
        return not self.started(fixture) or (fixture.table is None and not fixture.bye)

    def seated(self, user: int) -> bool:
        return any(user in fixture.players for fixture in self.fixtures)

    def scores(self, fixture: Fixture) -> bool:
        """Whether it earns points. In a season that is all knockout, they rank those who go out together."""
        return not fixture.playoff or self.terms.format == "knockout"

    def deck_locked(self, entrant: Entrant) -> bool:
        return entrant.substitute or self.seated(entrant.user)

    def lock(self, entrant: Entrant) -> None:
        """Settle what they play with, for the whole season."""
        if entrant.chosen_deck is None and self.terms.stock:
            entrant.chosen_deck = shuffled(self.terms.stock, self.seed, f"stock {entrant.user}")[0]

    def add(self, fixture: Fixture) -> None:
        self.serial += 1
        fixture.id = self.serial
        self.fixtures.append(fixture)

    def label(self, fixture: Fixture) -> Joined:
        """Such as "Round 2, division 1, table 3, replay"."""
        parts = self._where(fixture)
        if fixture.stage and self.terms.best_of > 1 and not fixture.bye:
            # Translators: of a best of three, as in "Semi-final 1, game 2".
            parts.append(msg("game {number}", number=fixture.leg))
        if fixture.replay > 1:
            parts.append(msg("replay {number}", number=fixture.replay))
        elif fixture.replay:
            # Translators: a voided game that is played again, as in "Round 1, table 2, replay".
            parts.append(msg_as("league game", "replay"))
        return Joined(parts)

    def _where(self, fixture: Fixture) -> list[Message]:
        number, round_name = fixture.number, msg("Round {number}", number=fixture.round)
        if fixture.stage == 2:
            return [msg("Semi-final {number}", number=number)]
        if fixture.stage == 3:
            return [msg("Quarter-final {number}", number=number)]
        if fixture.stage > 3:
            # Translators: one match of a knockout's early round, as in "Round 1, knockout 5".
            return [round_name, msg("knockout {number}", number=number)]
        if fixture.final:
            return [msg_as("league round", "Final")]
        # Translators: as in "Round 2, division 1, table 3".
        division = [msg("division {number}", number=fixture.division)] if self.terms.divisions > 1 else []
        if fixture.bye:
            # Translators: a player has no game in that round. It is also drawn, in at most 7 letters.
            return [round_name, *division, msg("bye")]
        return [round_name, *division, msg("table {number}", number=number)]

    def require_open(self) -> None:
        require_open(self.status)


def require_open(status: Status) -> None:
    if status == "finished":
        raise Refusal(msg("That season is over. `/league list` shows the others."))
    if status == "cancelled":
        raise Refusal(msg("That season was cancelled. `/league list` shows the others."))
