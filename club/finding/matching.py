"""Which open table suits someone who asks for a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import mean

from msgspec.structs import replace

from club.club import Transaction
from club.finding import room
from club.people.person import Member, Person
from club.ratings.skill import Skill
from club.store import ratings
from club.tables import lobby
from club.tables.table import PublicTable
from club.timing.pace import HOUR, Pace
from club.timing.schedule import reachable_at

_USUAL_NIGHT = (23 * 60, 7 * 60)  # for someone who has given a time zone but no quiet hours
# Hours that two people are both awake. Two usual days share from 8 to 16, so no time zone counts as between.
_WHOLE_DAY, _UNKNOWN = 16, 12
# Differences smaller than these leave the choice to the next rule.
_HOURS_STEP, _RATING_STEP = 3, 100


@dataclass(frozen=True)
class Wish:
    """None is no preference."""

    game: str
    size: int | None = None
    pace: Pace | None = None
    rated: bool = False

    def fits(self, table: PublicTable) -> bool:
        return (
            table.status == "lobby"
            and table.game == self.game
            and table.size is not None
            and self.size in (None, table.size)
            and self.pace in (None, table.pace)
            and self.rated == lobby.counts_as_rated(table)
            and not (table.private or table.send_failure)
        )


def _waking_hours(person: Person, now: float) -> set[int] | None:
    """Of the next 24."""
    if person.zone is None:
        return None
    usual = replace(person, quiet=person.quiet or _USUAL_NIGHT, away=())
    return {hour for hour in range(24) if reachable_at(usual, at := now + hour * HOUR) == at}


def shared_hours(one: Person, other: Person, now: float) -> int:
    mine, theirs = _waking_hours(one, now), _waking_hours(other, now)
    return _UNKNOWN if mine is None or theirs is None else min(_WHOLE_DAY, len(mine & theirs))


def _rank(
    table: PublicTable, user: int, people: Mapping[int, Person], skills: Mapping[int, Skill], now: float
) -> tuple[float, ...]:
    """The lowest is the best: shared waking hours, a similar rating, nearly full, and the longest wait."""
    if table.pace.kind == "live":
        hours = _WHOLE_DAY
    else:
        hours = min(shared_hours(people[user], people[other], now) for other in table.players)
    own, *theirs = (skills.get(each, Skill()).rating for each in (user, *table.players))
    return -(hours // _HOURS_STEP), abs(own - mean(theirs)) // _RATING_STEP, room.free_seats(table), table.id


async def take_best_seat(
    tx: Transaction, who: Member, wish: Wish, among: Iterable[PublicTable]
) -> PublicTable | None:
    """`among` was read before this transaction, so each is checked again as it is opened."""
    fitting = [table for table in among if wish.fits(table) and room.is_open_to(table, who.id)]
    users = {who.id, *(user for table in fitting for user in table.players)}
    await tx.load_people(users)
    skills = await ratings.current(tx.sql, who.guild_id, wish.game, users)
    for table in sorted(fitting, key=lambda table: _rank(table, who.id, tx.people, skills, tx.now)):
        change = await tx.open(table.id, who)
        if wish.fits(change.table) and room.is_open_to(change.table, who.id):
            lobby.join(change, who, at_table=False)
            return change.table.public()
    return None
