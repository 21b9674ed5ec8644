"""What cards in play amount to: their numbers with every bonus, their abilities, and their owner's income."""

from collections.abc import Container, Iterator
from itertools import islice

from msgspec.structs import replace

from engine.ethos.cards.model import (
    EQUIPMENT,
    PEASANT,
    STANDARD_ATTACK,
    UNITS,
    Ability,
    Amounts,
    Bonus,
    Card,
    Level,
)
from engine.ethos.rules.state import Board, Item, Location, Piece, Stats

FORMATION_SIZE = 3
_QUICK_ATTACK = replace(STANDARD_ATTACK, speed="quick draw")


def levels(board: Board, piece: Piece) -> tuple[Level, ...]:
    """The Ruler Levels that it has gained."""
    return board.card(piece).levels[: board.players[piece.owner].level]


def occupants(board: Board, structure: Piece) -> int:
    """The units that take up room in it, which Emperors do not."""
    return sum(board.card(unit).type != "emperor" for unit in board.housed(structure))


def _bonuses(board: Board, own: list[Piece]) -> Iterator[tuple[Piece, str, Bonus]]:
    """Each bonus in force, with the card that gives it and the culture that it favours."""
    cards = board.setup.cardset.cards
    for piece in own:
        card = cards[piece.card]
        for bonus in card.bonuses:
            yield piece, card.culture, bonus
        if card.levels:
            for level in levels(board, piece):
                for bonus in level.bonuses:
                    yield piece, card.culture, bonus
        if card.housing_bonus and occupants(board, piece) >= card.quorum:
            yield piece, card.culture, card.housing_bonus
        for item in piece.items:
            for bonus in cards[item.card].bonuses:
                yield piece, cards[item.card].culture, bonus


def _stats(board: Board, piece: Piece, in_force: list[tuple[Piece, str, Bonus]], own: list[Piece]) -> Stats:
    cardset = board.setup.cardset
    card = cardset.cards[piece.card]
    unit = card.type in UNITS
    vigor, vitality = card.vigor + piece.growth + piece.boost, card.vitality + piece.growth - piece.wear
    verve, magic, granted = card.verve, 0, []
    for item in piece.items:
        held = cardset.cards[item.card]
        granted.append(held.keywords)
        if held.type == "weapon":
            vigor, magic = vigor + held.vigor, magic + held.verve
        elif held.type == "enhancement":
            vigor, vitality, verve = vigor + held.vigor, vitality + held.vitality, verve + held.verve
    reaching = []
    for giver, culture, bonus in in_force:
        if bonus.to == "culture":
            reaches = unit and culture == card.culture
        elif bonus.to == "self":
            reaches = giver is piece
        else:
            reaches = unit and giver.at == piece.at and giver is not piece
        if reaches:
            reaching.append(bonus)
    if unit and piece.at in cardset.sites and (of_site := cardset.sites[piece.at].bonus):
        reaching.append(of_site)
    for bonus in reaching:
        if card.is_a(bonus.only) and (bonus.where is None or bonus.where == piece.stance):
            vigor, vitality = vigor + bonus.vigor, vitality + bonus.vitality
            verve, magic = verve + bonus.verve, magic + bonus.magic
            granted.append(bonus.keywords)
    keywords = card.keywords
    for more in granted:
        if more:
            keywords = keywords | {word: keywords.get(word, 0) + amount for word, amount in more.items()}
    if "formation" in keywords and _in_formation(board, piece, own):
        vigor += keywords["formation"]
    return Stats(
        vigor if vigor > 0 else 0, vitality if vitality > 1 else 1, verve if verve > 0 else 0, magic, keywords
    )


def _in_formation(board: Board, piece: Piece, own: list[Piece]) -> bool:
    cards, at = board.setup.cardset.cards, piece.at
    troops = (p for p in own if p.at == at and p.inside is None and is_troop(cards[p.card]))
    return next(islice(troops, FORMATION_SIZE - 1, None), None) is not None


def refresh(board: Board, seat: int) -> None:
    """Bring the seat's `Piece.stats` up to date. Losing a bonus never destroys a card."""
    own = board.owned(seat)
    in_force = list(_bonuses(board, own))
    for piece in own:
        stats = _stats(board, piece, in_force, own)
        if stats != piece.stats and piece.health > 0:
            damage, spent = min(piece.damage, stats.vitality - 1), min(piece.spent, stats.verve)
            board.pieces[piece.id] = replace(piece, stats=stats, damage=damage, spent=spent)


def is_troop(card: Card) -> bool:
    """Troops are the units that march and assault together: all but Emperors and peasants."""
    return card.type in ("unit", "hero") and card.unit_class != PEASANT


def abilities(board: Board, piece: Piece) -> dict[str, tuple[Ability, Item | None]]:
    """Its Special Abilities by name, each with the scroll that using it would spend."""
    cards = board.setup.cardset.cards
    card = cards[piece.card]
    found: dict[str, tuple[Ability, Item | None]] = {each.name: (each, None) for each in card.abilities}
    if card.levels:
        found |= {each.name: (each, None) for level in levels(board, piece) for each in level.abilities}
    for item in piece.items:
        held = cards[item.card]
        for each in held.abilities:
            found.setdefault(each.name, (each, item if held.type == "scroll" else None))
    return found


def ability_of(board: Board, piece: Piece, name: str | None, retaliating: bool = False) -> Ability | None:
    """The named ability, if it has it. No name stands for its Standard Attack."""
    if name is not None:
        return abilities(board, piece).get(name, (None, None))[0]
    keywords = piece.stats.keywords
    standard = _QUICK_ATTACK if "quick" in keywords else STANDARD_ATTACK
    return replace(standard, use="chain") if retaliating and "vigilant" in keywords else standard


def displaced(board: Board, unit: Piece, card: Card) -> Item | None:
    """The equipment that this card would replace."""
    if card.type in EQUIPMENT:
        for item in unit.items:
            held = board.card(item)
            if held.type == card.type and held.covers == card.covers:
                return item
    return None


def stack(board: Board, piece: Piece) -> list[Piece]:
    """It and the cards that differ from it only in age, oldest first."""
    alike = [other for other in board.pieces.values() if other.card == piece.card and other.at == piece.at]
    if alike == [piece]:
        return alike
    homes = _homes(board)
    likeness = _likeness(board, piece, homes)
    return [other for other in alike if _likeness(board, other, homes) == likeness]


def stacks(board: Board, location: Location) -> list[list[Piece]]:
    """The location's cards, with like ones together."""
    found: list[list[Piece]] = []
    by_card: dict[tuple[str, int], list[tuple[Piece, list[Piece]]]] = {}
    homes = _homes(board)
    for piece in board.at(location):
        likeness, begun = _likeness(board, piece, homes), by_card.setdefault((piece.card, piece.owner), [])
        alike = next((pieces for like, pieces in begun if like == likeness), [])
        if not alike:
            begun.append((likeness, alike))
            found.append(alike)
        alike.append(piece)
    return found


def _homes(board: Board) -> Container[int | None]:
    return {piece.inside for piece in board.pieces.values()}


def _likeness(board: Board, piece: Piece, homes: Container[int | None]) -> Piece:
    # Structures that house units are told apart by whom they hold.
    return replace(piece, id=piece.id if piece.id in homes else 0, entered=just_landed(board, piece))


def just_landed(board: Board, piece: Piece) -> bool:
    """Whether it must wait a turn to act, for having come into play in an opposing Empire."""
    return piece.entered == board.turn and not board.rulings.ready_on_arrival


def income(board: Board, seat: int) -> Amounts:
    """What the seat's cards and explorers yield in its Rest Phase."""
    cardset = board.setup.cardset
    own = board.owned(seat)
    sources = [(cardset.cards[name].yields, count) for name, count in board.players[seat].resources.items()]
    sources += [(cardset.cards[piece.card].yields, 1) for piece in own]
    for site in board.sites:
        if any(piece.at == site and board.card(piece).type in UNITS for piece in own):
            sources.append((cardset.sites[site].yields, 1))
    total: Amounts = {}
    for yields, count in sources:
        for resource, amount in yields.items():
            total[resource] = total.get(resource, 0) + amount * count
    return total
