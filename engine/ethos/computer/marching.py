"""Where a computer player's units go: to hold the Battleground, raid, defend, explore or be housed."""

from collections.abc import Iterator

from engine.ethos.computer.spending import vacancies
from engine.ethos.computer.survey import Survey
from engine.ethos.computer.worth import strength
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import blockers, marchers
from engine.ethos.rules.limits import unit_room
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Location, Piece


def departures(survey: Survey) -> Iterator[do.Action]:
    """Troops are for fighting. It houses none, but may take over a seat that did."""
    yield from (do.Leave(unit.id) for unit in survey.troops if unit.inside is not None)


def housing(survey: Survey) -> Iterator[do.Action]:
    emperor = survey.emperor
    if emperor.position == "rested" and not _emperor_fights(survey):
        yield from (do.House(emperor.id, home.id) for home in survey.structures if _shelters(survey, home))
    ready = [peasant for peasant in survey.builders if peasant.position == "rested"]
    if ready and len(survey.builders) > 1:
        wanting = [(n, home.id) for home in survey.structures if (n := vacancies(survey, home))]
        yield from (do.House(ready[0].id, id) for _, id in sorted(wanting))


def _shelters(survey: Survey, structure: Piece) -> bool:
    threat = survey.theirs(survey.home) + survey.theirs(BATTLEGROUND)
    return survey.cards[structure.card].throne and threat > survey.ours(survey.home) + survey.ours(
        BATTLEGROUND
    )


def retreat(survey: Survey) -> Iterator[do.Action]:
    """An Emperor in danger goes home before the fight, which would turn it and keep it there."""
    if survey.emperor.at == BATTLEGROUND and not _emperor_fights(survey):
        yield do.Move(survey.emperor.id, survey.home)


def dashes(survey: Survey) -> Iterator[do.Action]:
    """Swift units move before the fight, since they can still attack."""
    for unit in survey.troops:
        swift = "swift" in unit.stats.keywords and not unit.dashed and unit.position == "rested"
        if swift and (to := _destination(survey, unit.at, "elusive" in unit.stats.keywords)):
            yield do.Move(unit.id, to)


def moves(survey: Survey) -> Iterator[do.Action]:
    board = survey.board
    if board.cease_fire:
        return
    ready = [unit for unit in survey.troops if unit.position == "rested"]
    yield from _exploring(survey, ready)
    # The front goes first, so that those behind see where it went.
    for at in sorted({unit.at for unit in ready}, key=lambda at: (at == survey.home, at)):
        if to := _destination(survey, at):
            going = marchers(board, survey.seat, at, to)
            yield do.March(at, to)
            yield from (do.Move(unit.id, to) for unit in going)
        elif at == BATTLEGROUND:
            for unit in ready:
                if (
                    unit.at == at
                    and "elusive" in unit.stats.keywords
                    and (to := _destination(survey, at, True))
                ):
                    yield do.Move(unit.id, to)
    if _emperor_fights(survey):
        yield do.Move(survey.emperor.id, BATTLEGROUND)
    elif survey.emperor.at != survey.home:
        yield do.Move(survey.emperor.id, survey.home if survey.emperor.at == BATTLEGROUND else BATTLEGROUND)


def _emperor_fights(survey: Survey) -> bool:
    """In a Point Match it fights in the Battleground, for as long as it could survive a turn there."""
    if not survey.hurries:
        return False
    field = survey.board.at(BATTLEGROUND)
    punch = sum(piece.stats.vigor for piece in field if piece.owner != survey.seat)
    # Alone it would soon fall, so it waits until troops are there: fewer, once an Emperor is.
    escort = 2 if any(survey.cards[piece.card].type == "emperor" for piece in field) else 3
    troops = sum(unit.at == BATTLEGROUND for unit in survey.troops)
    return troops >= escort and survey.emperor.health > punch + 4


def _exploring(survey: Survey, ready: list[Piece]) -> Iterator[do.Action]:
    """The weakest unit that the Battleground can spare goes to an undefended location that yields."""
    board = survey.board
    scouts = [unit for unit in ready if unit.at == BATTLEGROUND]
    if len(scouts) < 3 or BATTLEGROUND in survey.targets:
        return
    scout = min(scouts, key=lambda unit: strength(board, unit))
    if (force := strength(board, scout)) >= 6 or board.round >= 14:
        return
    for site in board.sites:
        unheld = not survey.ours(site) and survey.theirs(site) < force - 1
        if unheld and board.setup.cardset.sites[site].yields:
            yield do.Move(scout.id, site)


def _destination(survey: Survey, at: Location, elusive: bool = False) -> Location | None:
    board = survey.board
    invaders = survey.theirs(survey.home)
    if at == survey.home:
        # Arriving units are turned and take the first blows, so it wants the odds; less so as time runs out.
        opening = 0.8 if survey.hurries else 1.6
        odds = max(opening - 0.05 * board.round, 0.5 if board.rulings.holding else 0.8)
        force = survey.ours(at) + survey.ours(BATTLEGROUND)
        strong = force >= odds * survey.theirs(BATTLEGROUND) or unit_room(board, survey.seat) < 1
        return BATTLEGROUND if strong and not invaders else None
    if at in EMPIRE_OF:
        return BATTLEGROUND if board.players[EMPIRE_OF[at]].fell or at not in survey.targets else None
    if at != BATTLEGROUND:
        return BATTLEGROUND if board.round > 24 else None
    if invaders > 1.5 * (survey.ours(survey.home) + survey.emperor.stats.vigor):
        return survey.home
    return _raid(survey, elusive)


def _raid(survey: Survey, elusive: bool) -> Location | None:
    """Where the army in the Battleground can best go after an Emperor, if that beats staying."""
    board, holding = survey.board, survey.board.rulings.holding
    opening = 4 if survey.hurries else 2.6
    odds = max(opening - 0.05 * board.round, 1) if holding else max(1.5 - 0.04 * board.round, 0.8)
    # Where holding the Battleground earns nothing, an army that can grow no larger gains nothing by waiting.
    restless = not holding and unit_room(board, survey.seat) < 1 and not survey.ours(survey.home)
    prizes = []
    for seat in board.clockwise(survey.seat)[1:]:
        emperor = board.pieces[seat + 1]
        ruler = EMPIRE_OF.get(emperor.at, survey.seat)
        if emperor.at != BATTLEGROUND and (elusive or ruler == survey.seat or not blockers(board, ruler)):
            defence = odds * survey.theirs(emperor.at) - survey.ours(emperor.at)
            if restless or survey.ours(BATTLEGROUND) >= defence:
                prizes.append((defence + emperor.health, emperor.at))
    return min(prizes)[1] if prizes else None
