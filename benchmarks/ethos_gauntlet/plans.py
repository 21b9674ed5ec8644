"""Fixed plans. Each sees only its own view, and does as `normal` would wherever the plan is silent."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from engine.ethos.cards.model import ATTACHMENTS, UNITS
from engine.ethos.computer import fighting, normal, spending
from engine.ethos.computer.survey import Survey
from engine.ethos.computer.worth import price
from engine.ethos.rules import actions as do
from engine.ethos.rules.battleground import skirmishers
from engine.ethos.rules.state import BATTLEGROUND, Location, Piece, View
from engine.ethos.rules.stats import displaced

Moves = Iterator[do.Action]
Script = Callable[[Survey, Random], Moves]  # the moves that it would like in its turn, best first

_MASSED = 8  # troops


class Plan(NamedTuple):
    script: Script
    deck: str | None = None  # a starter, or a file in decks/. None for the starters in rotation

    def choose(self, view: View, rng: Random) -> do.Action:
        if view.board.step != "turn":
            return normal.choose(view, rng)
        return normal.first_legal(view, self.script(Survey(view), rng)) or do.End()


def usual(survey: Survey, rng: Random) -> Moves:
    return normal.plan(survey.view, rng)


def _within(places: Iterable[Location], moves: Moves) -> Moves:
    """Leave out whatever goes anywhere else, and ending the turn."""
    allowed = {*places, None}
    for move in moves:
        to = move.to if isinstance(move, do.Move | do.March) else getattr(move, "at", None)
        if to in allowed and not isinstance(move, do.End):
            yield move


def _rival(survey: Survey) -> Piece:
    return survey.board.pieces[survey.board.clockwise(survey.seat)[1] + 1]


def _towards(units: Iterable[Piece], goal: Location) -> Moves:
    for unit in units:
        if unit.at != goal:
            yield do.Move(unit.id, goal if unit.at == BATTLEGROUND else BATTLEGROUND)


def _at_the_emperor(survey: Survey, units: Iterable[Piece]) -> Moves:
    rival, ids = _rival(survey), {unit.id for unit in units}
    for options in fighting.appraised(survey):
        aimed = [each for each in options if each.unit in ids and each.target == (rival.inside or rival.id)]
        yield from (option.attack for option in sorted(aimed, key=lambda option: -option.value))


def _load(survey: Survey, unit: Piece) -> Moves:
    """Put every item in the hand on it."""
    for card in sorted((survey.cards[name] for name in survey.view.hand), key=lambda card: -price(card)):
        old = displaced(survey.board, unit, card)
        if card.type in ATTACHMENTS and not (old and price(survey.cards[old.card]) >= price(card)):
            yield do.Play(card.name, on=unit.id)


def stay_home(survey: Survey, rng: Random) -> Moves:
    yield from spending.resources(survey)
    for move in _within([survey.home], usual(survey, rng)):
        if move != do.Leave(survey.emperor.id):
            yield move
    for name in survey.view.hand:
        if survey.cards[name].type == "hero":
            yield do.Play(name, survey.home)
    yield from (do.House(survey.emperor.id, home.id) for home in survey.structures)


def heal_at_home(survey: Survey, rng: Random) -> Moves:
    if survey.emperor.damage:
        yield do.Use(survey.emperor.id, "Nurture", survey.emperor.id)
    yield from spending.resources(survey)
    if len(survey.troops) > 2:
        yield from _load(survey, survey.emperor)
    yield from stay_home(survey, rng)


def token_force(survey: Survey, rng: Random) -> Moves:
    """Stay at home, but keep one troop in the Battleground."""
    yield from stay_home(survey, rng)
    if not skirmishers(survey.board)[survey.seat]:
        yield from _towards(
            sorted(survey.troops, key=lambda unit: price(survey.cards[unit.card])), BATTLEGROUND
        )


def late_march(survey: Survey, rng: Random) -> Moves:
    out = any(unit.at != survey.home for unit in survey.troops)
    return (usual if out or len(survey.troops) >= _MASSED else stay_home)(survey, rng)


def camp(survey: Survey, rng: Random) -> Moves:
    """Every troop goes to the Battleground as soon as no invader is left at home, and stays there."""
    yield from _within([survey.home, BATTLEGROUND], normal.before_marching(survey, rng))
    if not survey.theirs(survey.home):
        yield from _towards(survey.troops, BATTLEGROUND)


def emperor_camp(survey: Survey, rng: Random) -> Moves:
    """The Emperor camps with the troops, and wears every item."""
    yield from spending.resources(survey)
    if survey.troops:
        yield from _load(survey, survey.emperor)
    yield from (
        move for move in camp(survey, rng) if not isinstance(move, do.House) or move.unit != survey.emperor.id
    )
    yield from _towards([survey.emperor], BATTLEGROUND)


def charge(survey: Survey, rng: Random) -> Moves:
    """Every troop makes for the other Emperor, and strikes nothing else while it can."""
    yield from spending.resources(survey)
    yield from spending.purchases(survey, rng)
    yield from _at_the_emperor(survey, survey.units)
    goal = _rival(survey).at
    yield from _towards((unit for unit in survey.troops if unit.at != survey.home), goal)
    yield from normal.before_marching(survey, rng)
    yield from _towards(survey.troops, goal)


def emperor_rush(survey: Survey, rng: Random) -> Moves:
    """The Emperor walks over from the first turn with every item, and basic troops follow."""
    yield from spending.resources(survey)
    yield from _load(survey, survey.emperor)
    yield from _basic_troops(survey)
    yield from (
        do.Play(name, on=unit.id)
        for name in survey.view.hand
        if survey.cards[name].destiny
        for unit in survey.troops
    )
    yield from (
        do.Play(name, survey.emperor.at) for name in survey.view.hand if survey.cards[name].type == "hero"
    )
    army = [survey.emperor, *survey.troops]
    yield from _at_the_emperor(survey, army)
    yield from _towards(army, _rival(survey).at)
    yield from fighting.attacks(survey)
    yield do.Regroup()


def _basic_troops(survey: Survey) -> Moves:
    for temple in survey.structures:
        yield from (do.Make(temple.id, name) for name in survey.cards[temple.card].makes[-1:])


def spam(survey: Survey, rng: Random) -> Moves:
    """Only resources, Tier 1 temples and their troops."""
    yield from spending.resources(survey)
    yield from _basic_troops(survey)
    yield from (do.Build(name, survey.home) for name in survey.view.architecture[:1])
    yield from (move for move in usual(survey, rng) if not isinstance(move, do.Make | do.Build | do.Play))


def hero_drop(survey: Survey, rng: Random) -> Moves:
    """Heroes are played beside the other Emperor, and strike it at once with every item."""
    yield from spending.resources(survey)
    court = _rival(survey).at
    yield from (do.Play(name, court) for name in survey.view.hand if survey.cards[name].type in UNITS)
    dropped = [unit for unit in survey.troops if unit.at == court]
    yield from chain.from_iterable(_load(survey, unit) for unit in dropped if unit.position == "rested")
    yield from _at_the_emperor(survey, dropped)
    yield from usual(survey, rng)


def lock(survey: Survey, rng: Random) -> Moves:
    """Stay at home, Entangle whoever comes, and Dredge the scroll back."""
    yield from spending.resources(survey)
    if any(survey.cards[piece.card].type in UNITS for piece in survey.targets.get(survey.home, ())):
        for unit in survey.units:
            if unit.position == "rested" and unit.inside is None:
                yield do.Use(unit.id, "Entangle")
                yield do.Play("Entangle", on=unit.id)
        if "Entangle" not in survey.view.hand:
            yield from (do.Use(reef.id, "Dredge") for reef in survey.structures)
    yield from stay_home(survey, rng)


PLANS = {
    "Stay home": Plan(stay_home),
    "Fort": Plan(stay_home, "fort"),
    "Heal at home": Plan(heal_at_home, "healer"),
    "Lock": Plan(lock, "lock"),
    "Token force": Plan(token_force),
    "Late march": Plan(late_march),
    "Emperor rush": Plan(emperor_rush, "emperor-rush"),
    "Emperor rush, Cinderkin": Plan(emperor_rush, "Cinderkin"),
    "Two cultures": Plan(usual, "two-cultures"),
    "Spam": Plan(spam, "spam"),
    "Camp": Plan(camp),
    "Emperor camp": Plan(emperor_camp),
    "Emperor camp, armed": Plan(emperor_camp, "emperor-rush"),
    "Charge": Plan(charge),
    "Hero drop": Plan(hero_drop, "hero-drop"),
}
AT_HOME = ("Stay home", "Fort", "Heal at home", "Lock")
