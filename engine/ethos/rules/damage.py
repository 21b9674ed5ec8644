"""How much an attack deals, how much of it is prevented, and what that does to the card."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.ethos.cards.model import BODY_PARTS, STRUCTURES, Ability
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import ref
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import Board, Item, Piece


class Blow(NamedTuple):
    damage: int  # with weapons and bonuses, before prevention
    magical: bool
    floor: int = 0  # what lands whatever the prevention


class Landing(NamedTuple):
    damage: int
    shield: int  # used up
    worn: tuple[Item, ...]  # the armor that prevented some


def blow(board: Board, unit: Piece, ability: Ability, target: Piece) -> Blow:
    cards, stats = board.setup.cardset.cards, unit.stats
    damage = ability.damage + (stats.magic if ability.magical else stats.vigor)
    struck = cards[target.card]
    if struck.type in STRUCTURES:
        damage += stats.keywords.get("siege", 0)
    elif ability.bane and ability.bane == struck.element:
        damage *= 2
    floor = stats.keywords.get("pierce", 0)
    for item in unit.items:
        if cards[item.card].type == "weapon":
            floor += cards[item.card].vitality
    return Blow(max(damage, 0), ability.magical, floor)


def landing(board: Board, target: Piece, struck: Blow) -> Landing:
    """Tough or Warded prevents first, then a Shield, then armor from the outside in."""
    sure = min(struck.floor, struck.damage)
    left = max(
        struck.damage - sure - target.stats.keywords.get("warded" if struck.magical else "tough", 0), 0
    )
    shield = min(left, target.shield)
    left -= shield
    if not target.items:
        return Landing(sure + left, shield, ())
    worn = []
    armor = [(BODY_PARTS.index(part), item) for item in target.items if (part := board.card(item).covers)]
    for _, item in sorted(armor, key=lambda placed: placed[0]):
        card = board.card(item)
        if prevented := min(left, card.verve if struck.magical else card.vigor):
            left -= prevented
            worn.append(item)
    return Landing(sure + left, shield, tuple(worn))


def clashes(attack: Ability, retaliation: Ability) -> bool:
    if attack.speed != retaliation.speed or attack.attack is None or attack.attack != retaliation.attack:
        return False
    return attack.attack == "melee" or (attack.magical and retaliation.magical)


def hurt(
    resolver: Resolver,
    target: Piece,
    struck: Blow,
    seat: int | None,
    by: int | None,
    cause: str | None = None,
) -> int:
    """Land a blow for that seat, from the card `by`, and say how much Vitality it took."""
    target = resolver.board.pieces[target.id]
    landed = landing(resolver.board, target, struck)
    taken = min(landed.damage, target.health)
    hit = resolver.change(target, damage=target.damage + taken, shield=target.shield - landed.shield)
    resolver.events.append(
        saw.Damaged(ref(target), landed.damage, hit.health, struck.damage - landed.damage, cause)
    )
    resolver.reported[hit.id] = hit.health
    for item in landed.worn:
        _wear(resolver, hit, item)
    if taken and seat is not None and seat != target.owner:
        resolver.achieve(seat, "damage", taken)
    if taken and not hit.health:
        resolver.dying[target.id] = seat, by
    return taken


def _wear(resolver: Resolver, unit: Piece, armor: Item) -> None:
    if armor.uses > 1:
        items = resolver.board.pieces[unit.id].items
        resolver.change(unit, items=tuple(replace(i, uses=i.uses - 1) if i is armor else i for i in items))
    else:
        resolver.detach(unit, armor)
        resolver.to_debris(unit.at, armor)
        resolver.events.append(saw.Scrapped(ref(unit), armor.card, worn_out=True))


def unpreventable(amount: int) -> Blow:
    return Blow(amount, True, amount)
