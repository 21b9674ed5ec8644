"""A season's rules, points and tie-breaks. They freeze when its first seating is published."""

from fractions import Fraction
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from club.timing.pace import DAY, MINUTE, Pace
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import msg

Format: TypeAlias = Literal["fixed", "swiss", "round robin", "knockout"]
TieBreak: TypeAlias = Literal["wins", "opponents", "share"]

TIE_BREAKS: tuple[TieBreak, ...] = ("wins", "opponents", "share")
MOST_PLAYERS = 300
MOST_ROUNDS = 20
MOST_DIVISIONS = 10
MOST_IN_CUT = 64
TIME_TO_DISPUTE = 2 * DAY
MOST_IN_ROUND_ROBIN = 32  # in one division
WIN = 60  # divides by 1, 2, 3, 4 and 5, so every place at every size of table is worth whole points
_ROUND_ROBIN_AT_ONCE = 5


class Terms(Struct, frozen=True, kw_only=True):
    game: str
    options: dict[str, Any]
    pace: Pace
    table: int = 4
    format: Format = "fixed"
    rounds: int = 5  # a round robin takes as many as its field needs
    at_once: int | None = None  # rounds that run together; None leaves it to the format and pace
    final: bool = False
    capacity: int = MOST_PLAYERS
    divisions: int = 1
    promoted: int = 2  # from each division, and as many go down
    points: tuple[int, ...] = (WIN, 0)  # from first place to last, stretched evenly to fit each table
    tie_breaks: tuple[TieBreak, ...] = TIE_BREAKS
    rated: bool = True
    stock: tuple[Any, ...] = ()  # in a game with decks, those that are dealt to whoever registers none
    cut: int = 0  # how many of the top players go on to a knockout
    best_of: int = 1  # games in a knockout duel
    rest: int | None = None  # seconds before a round seats itself; None waits for an organiser
    time_limit: int | None = None  # seconds for each game
    in_person: bool = False  # played at real tables, whose results are reported
    # Opened by the first release, and so with its rules for drop-outs, absence and pauses.
    first_edition: bool = True

    @property
    def rounds_together(self) -> int:
        if self.format in ("swiss", "knockout") or self.pace.kind == "live":
            return 1
        if self.in_person:
            return self.at_once or 1
        return self.at_once or (self.rounds if self.format == "fixed" else _ROUND_ROBIN_AT_ONCE)

    @property
    def has_knockout(self) -> bool:
        return self.format == "knockout" or self.cut > 0

    @property
    def time_to_dispute(self) -> float:
        """After the last game, before the season ends by itself."""
        return self.rest if self.rest and self.pace.kind == "live" else TIME_TO_DISPUTE

    def worth(self, place: int, players: int) -> Fraction:
        """The points for a place that is not shared."""
        return stretched(self.points, place, players)

    def earned(self, places: tuple[int, ...]) -> list[Fraction]:
        """Each seat's points. Those who share a place share the points of the places that they fill."""
        filled = (range(place, place + places.count(place)) for place in places)
        return [sum((self.worth(at, len(places)) for at in own), Fraction()) / len(own) for own in filled]


def stretched(points: tuple[int, ...], place: int, players: int) -> Fraction:
    step, part = divmod(Fraction((place - 1) * (len(points) - 1), players - 1), 1)
    return points[step] + part * (points[step + bool(part)] - points[step])


def check(terms: Terms) -> None:
    """Raise Refusal if no season could be run like this."""
    game = GAMES[terms.game]
    seats = msg("A table of {game} seats {least} to {most}, not {number}.", game=game.title)
    at_once = 1 if terms.at_once is None else terms.at_once
    limits = (
        (seats, terms.table, game.seats[0], game.seats[-1]),
        (msg("The number of rounds is {least} to {most}, not {number}."), terms.rounds, 1, MOST_ROUNDS),
        (msg("The number of rounds at once is {least} to {most}, not {number}."), at_once, 1, MOST_ROUNDS),
        (
            msg("The number of divisions is {least} to {most}, not {number}."),
            terms.divisions,
            1,
            MOST_DIVISIONS,
        ),
        (msg("The number promoted is {least} to {most}, not {number}."), terms.promoted, 0, 20),
        (msg("The most players is {least} to {most}, not {number}."), terms.capacity, 2, MOST_PLAYERS),
    )
    for refusal, number, least, most in limits:
        if not least <= number <= most:
            raise Refusal(refusal.given(least=least, most=most, number=number))
    if terms.format == "round robin" and terms.table != 2:
        raise Refusal(
            msg("A round robin is for duels. Set `table_size` to 2, or choose a fixed schedule or Swiss.")
        )
    if at_once > 1 and terms.format == "swiss":
        raise Refusal(msg("A Swiss round is seated from the last one's results, so `at_once` must be 1."))
    if at_once > 1 and terms.pace.kind == "live":
        raise Refusal(
            msg("Nobody can play two live games together. Set `at_once` to 1, or choose a slower pace.")
        )
    if terms.capacity < terms.table * terms.divisions:
        raise Refusal(
            msg(
                "A table of {size} in each division takes {players} players, and `max_players` is {most}.",
                size=terms.table,
                players=terms.table * terms.divisions,
                most=terms.capacity,
            )
        )
    _check_knockout(terms)
    if terms.rest is not None and not MINUTE <= terms.rest <= 7 * DAY:
        raise Refusal(
            msg("`break_minutes` is 1 to 10080, which is a week. With 0, each round waits for an organiser.")
        )
    if terms.time_limit is not None and not 10 * MINUTE <= terms.time_limit <= 240 * MINUTE:
        raise Refusal(msg("`round_minutes` is 10 to 240, or 0 for no limit."))
    if terms.time_limit is not None and terms.pace.kind != "live":
        raise Refusal(msg("A time limit is for a live pace. Choose one, or set `round_minutes` to 0."))


def _check_knockout(terms: Terms) -> None:
    if terms.cut and not 2 <= terms.cut <= MOST_IN_CUT:
        raise Refusal(msg("`cut` is 2 to {most} players, or 0 for no knockout.", most=MOST_IN_CUT))
    if terms.format == "knockout" and (terms.cut or terms.divisions > 1 or (terms.at_once or 1) > 1):
        raise Refusal(
            msg("A knockout has everyone in one bracket, so leave out `cut`, `divisions` and `at_once`.")
        )
    if terms.has_knockout and terms.final:
        raise Refusal(msg("A knockout ends in a final of its own, so leave out `final`."))
    if terms.best_of not in (1, 3):
        raise Refusal(msg("`best_of` is 1 or 3."))
    if terms.best_of > 1 and not (terms.has_knockout and terms.table == 2):
        raise Refusal(
            msg(
                "Best of three is for a knockout of duels. Set `table_size` to 2, with a `cut` or that "
                "`format`."
            )
        )
