"""A knockout as it stands, worked out afresh from the stored results, and its next round."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from club.leagues.season import Fixture, Season
from club.leagues.seating.brackets import balanced_tables, duel_bracket, going_on, shape
from club.tables.outcome import Outcome


@dataclass
class Match:
    """One table of a knockout: a single game, a best of three, or a bye."""

    games: list[Fixture]
    players: list[int]  # the higher seed first
    wins: Counter[int] = field(default_factory=Counter)
    order: list[int] | None = None  # once it is decided: best first, without those who did not finish

    @property
    def through(self) -> list[int]:
        return (self.order or [])[: going_on(len(self.players))]


def rounds(season: Season, outcomes: Mapping[int, Outcome]) -> list[list[Match]]:
    """Those that are seated, each in the order of its tables."""
    games: defaultdict[int, defaultdict[int, list[Fixture]]] = defaultdict(lambda: defaultdict(list))
    for fixture in sorted(season.fixtures, key=lambda fixture: (fixture.round, fixture.number, fixture.leg)):
        if fixture.stage and not fixture.replayed:
            games[fixture.round][fixture.number].append(fixture)
    return [[_match(season, outcomes, legs) for legs in tables.values()] for tables in games.values()]


def _match(season: Season, outcomes: Mapping[int, Outcome], games: list[Fixture]) -> Match:
    match = Match(games, sorted({user for game in games for user in game.players}, key=season.seeds.index))
    orders = [_order(game, outcomes.get(game.table or 0), match.players) for game in games]
    match.wins.update(order[0] for order, game in zip(orders, games, strict=True) if order and not game.bye)
    if None in orders:
        return match
    if len(last := orders[-1] or []) < 2 or season.terms.best_of == 1:
        match.order = last
    elif season.overran or max(match.wins.values()) > season.terms.best_of // 2:
        match.order = sorted(match.players, key=lambda user: -match.wins[user])
    elif len(staying := [entrant.user for entrant in season.playing if entrant.user in match.players]) < 2:
        match.order = staying
    return match


def _order(game: Fixture, outcome: Outcome | None, by_seed: Sequence[int]) -> list[int] | None:
    """A tied or void game goes to the higher seed."""
    if outcome is None:
        return list(game.players) if game.bye else None
    places = {
        placing.user: 0 if outcome.void else place
        for placing, place in zip(outcome.placings, outcome.places, strict=True)
        if outcome.amended or not placing.left
    }
    return sorted((user for user in by_seed if user in places), key=places.__getitem__)


def next_leg(match: Match) -> Fixture:
    """In the same thread, with the other player first."""
    last = match.games[-1]
    return Fixture(
        round=last.round,
        number=last.number,
        players=last.players[::-1],
        final=last.final,
        stage=last.stage,
        leg=last.leg + 1,
        thread=last.thread,
    )


def first_round(season: Season, seeds: Sequence[int]) -> list[Fixture]:
    size = season.terms.table
    tables = duel_bracket(seeds) if size == 2 else balanced_tables(seeds, size)
    return _fixtures(season, tables, len(shape(len(seeds), size)))


def next_round(season: Season, last: Sequence[Match], qualified: Sequence[int]) -> list[Fixture]:
    """Duellists keep their places in the bracket. Larger tables are dealt again, their winners apart."""
    if season.terms.table > 2:
        places = {user: place for match in last for place, user in enumerate(match.through)}
        return first_round(
            season, sorted(qualified, key=lambda user: (places[user], season.seeds.index(user)))
        )
    stage = last[0].games[0].stage - 1
    duels: list[list[int]] = [[] for _ in range(2 ** (stage - 1))]
    for match in last:
        duels[(match.games[0].number - 1) // 2] += [user for user in match.through if user in qualified]
    return _fixtures(season, [sorted(duel, key=season.seeds.index) for duel in duels], stage)


def _fixtures(season: Season, tables: Sequence[list[int]], stage: int) -> list[Fixture]:
    return [
        Fixture(round=season.released + 1, number=number, players=players, final=stage == 1, stage=stage)
        for number, players in enumerate(tables, 1)
        if players
    ]
