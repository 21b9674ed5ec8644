"""What a computer player buys, and what it saves for."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.ethos.cards.model import EQUIPMENT, PEASANT, Amounts, Card
from engine.ethos.computer.survey import Survey
from engine.ethos.computer.worth import might, price, strength, total
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import affords
from engine.ethos.rules.limits import structure_room, unit_room
from engine.ethos.rules.objections import cannot_go_on
from engine.ethos.rules.state import BATTLEGROUND, Piece
from engine.ethos.rules.stats import abilities, displaced, income, is_troop, occupants


class _Wish(NamedTuple):
    value: float
    cost: Amounts
    action: do.Action


def resources(survey: Survey) -> Iterator[do.Action]:
    """The resource card that yields most of what it earns least of."""
    held = [survey.cards[name] for name in survey.view.hand if survey.cards[name].type == "resource"]
    if held and not survey.board.resource_played:
        earned = income(survey.board, survey.seat)
        held.sort(key=lambda card: -total(n / (2 + earned.get(name, 0)) for name, n in card.yields.items()))
        yield from (do.Play(card.name) for card in held)


def purchases(survey: Survey, rng: Random | None) -> Iterator[do.Action]:
    if not survey.stock and all(survey.cards[name].cost for name in survey.view.hand):
        return
    if rng is None and not _can_buy(survey):
        return
    wishes = [*_tokens(survey), *_from_hand(survey), *_temples(survey)]
    # A little noise, so that games differ and near-equal cards all get played.
    wishes.sort(key=lambda wish: -wish.value - (rng.random() if rng else 0))
    spare, saving = survey.stock, bool(survey.theirs(survey.home))
    for wish in wishes:
        if affords(spare, wish.cost):
            yield wish.action
        elif not saving:
            earned = income(survey.board, survey.seat)
            short = {name: amount - earned.get(name, 0) for name, amount in wish.cost.items()}
            if affords(spare, short):
                # Put by what next turn's income will not cover.
                spare, saving = {name: n - max(short.get(name, 0), 0) for name, n in spare.items()}, True


def _can_buy(survey: Survey) -> bool:
    """A short cut for simulations. A real game cannot take it, as it would draw fewer random numbers."""
    cards, stock = survey.cards, survey.stock
    names = [
        name for maker in survey.structures if maker.position == "rested" for name in cards[maker.card].makes
    ]
    for name in dict.fromkeys((*names, *survey.view.hand, *survey.view.architecture)):
        card = cards[name]
        if card.type != "resource" and (
            affords(stock, card.cost) or (card.second_cost is not None and affords(stock, card.second_cost))
        ):
            return True
    return False


def _tokens(survey: Survey) -> Iterator[_Wish]:
    room = unit_room(survey.board, survey.seat)
    for maker in survey.structures:
        if maker.position != "rested":
            continue
        for name in survey.cards[maker.card].makes:
            card = survey.cards[name]
            if card.type in EQUIPMENT:
                if affords(survey.stock, card.cost) and (unit := _host(survey, card, maker.at)):
                    yield _Wish(3.5, card.cost, do.Buy(maker.id, name, unit.id))
            elif room > 0 and (value := _unit_value(survey, card, room)) > 0:
                yield _Wish(value, card.cost, do.Make(maker.id, name))


def _unit_value(survey: Survey, card: Card, room: int) -> float:
    if card.unit_class != PEASANT:
        copies = sum(unit.card == card.name for unit in survey.troops)
        menace = survey.theirs(survey.home) + survey.theirs(BATTLEGROUND)
        urgent = len(survey.troops) < 4 and menace > survey.ours(survey.home)
        # Room for units runs out before resources do, so the dearer unit is the better buy.
        value = 3.5 + 0.5 * price(card) + 0.6 * might(card, card.vigor, card.vitality)
        if survey.hurries and len(survey.troops) < 5:
            value += 8 - price(card)
        return max(value - 0.4 * copies + 3 * urgent, 1)
    if survey.theirs(survey.home):
        return 0
    if not survey.builders:
        return 9.5
    wanted = min(filter(None, (vacancies(survey, home) for home in survey.structures)), default=0)
    return 5 if len(survey.builders) <= wanted and len(survey.peasants) < 3 and room > 2 else 0


def vacancies(survey: Survey, structure: Piece) -> int:
    """How many more it must house to give its bonus."""
    quorum = survey.cards[structure.card].quorum
    return quorum and max(quorum - occupants(survey.board, structure), 0)


def _from_hand(survey: Survey) -> Iterator[_Wish]:
    board = survey.board
    for name in dict.fromkeys(survey.view.hand):
        card = survey.cards[name]
        if card.type == "structure":
            if survey.builders and structure_room(board, survey.seat) > 1:
                copies = sum(piece.card == name for piece in survey.structures)
                if not copies or not card.makes:
                    yield _Wish(6.5 - copies, survey.cost(card), do.Play(name, survey.home))
        elif card.type == "hero" and not card.destiny:
            if unit_room(board, survey.seat) > 0:
                at = (
                    BATTLEGROUND
                    if survey.ours(BATTLEGROUND) and not survey.theirs(survey.home)
                    else survey.home
                )
                yield _Wish(9, survey.cost(card), do.Play(name, at))
        elif card.type == "resource" or not (card.destiny or affords(survey.stock, survey.cost(card))):
            continue
        elif host := _host(survey, card):
            fighting = host.position == "rested" and host.at in survey.targets
            yield _Wish(
                (7.5 if card.destiny else 3.5) + 2 * fighting, survey.cost(card), do.Play(name, on=host.id)
            )


def _host(survey: Survey, card: Card, at: str | None = None) -> Piece | None:
    """The card that would gain most from this attachment, or be best replaced by this Hero."""
    board = survey.board
    if card.hostile:
        hosts = [piece for pieces in survey.targets.values() for piece in pieces]
        hosts = [piece for piece in hosts if card.enhances != "unit" or is_troop(survey.cards[piece.card])]
    elif card.enhances in ("structure", "temple"):
        hosts = survey.structures
    elif card.enhances == "emperor":
        hosts = [survey.emperor]
    else:
        hosts = [unit for unit in survey.troops if unit.inside is None and at in (None, unit.at)]
        if (
            survey.emperor.at in survey.targets
            and survey.emperor.inside is None
            and at in (None, survey.home)
        ):
            hosts.append(survey.emperor)
        if card.destiny:
            hosts += survey.peasants
    hosts = [host for host in hosts if _suits(survey, card, host) and not cannot_go_on(board, card, host)]

    def gain(host: Piece) -> float:
        fighting = 3 * (host.position == "rested" and host.at in survey.targets)
        return fighting + (host.damage if card.destiny else min(strength(board, host), 9) - len(host.items))

    return max(hosts, key=gain, default=None)


def _suits(survey: Survey, card: Card, host: Piece) -> bool:
    if any(item.card == card.name for item in host.items):
        return False
    if card.type == "scroll":
        return card.abilities[0].verve <= host.stats.verve
    if (old := displaced(survey.board, host, card)) and price(survey.cards[old.card]) >= price(card):
        return False
    if card.type == "weapon" or card.verve > 0 == card.vigor:
        casts = any(ability.magical for ability, _ in abilities(survey.board, host).values())
        return card.type == "armor" or casts == (card.verve > card.vigor)
    return True


def _temples(survey: Survey) -> Iterator[_Wish]:
    board = survey.board
    standing = [piece.card for piece in survey.structures]
    crowded = structure_room(board, survey.seat) < 1
    for name in dict.fromkeys(survey.view.architecture):
        card = survey.cards[name]
        if (card.requires and card.requires not in standing) or name in board.returned:
            continue
        if card.tier > 1 and not survey.builders:
            continue
        if name not in standing:
            value = 12.0 if card.tier == 1 else 5 + min(len(survey.troops), 4) * 0.6 - 2 * card.throne
            value += 4 * (card.throne and survey.emperor.damage > 0)
        else:
            value = 5.5 if card.yields and board.round < 6 else 3.0
        if not crowded:
            yield _Wish(value, survey.cost(card), do.Build(name, survey.home))
        if card.second_cost is not None and name not in standing:
            for spare in survey.structures:
                razed = survey.cards[spare.card]
                idle = standing.count(spare.card) > 1 and not spare.damage and not board.housed(spare)
                if idle and spare.card != card.requires and (crowded or not razed.yields or board.round > 8):
                    yield _Wish(
                        value - 0.5, survey.cost(card, razing=True), do.Build(name, survey.home, spare.id)
                    )
                    break
