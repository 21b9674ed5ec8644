"""What cards, locations and players are called. A card set's words are users' text, like players' names."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.ethos.cards.model import PEASANT, STRUCTURES, UNITS, Card, CardSet, CardType
from engine.ethos.rules.checks import amounts_text, blockers
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, Item, Location, Piece, View
from engine.ethos.rules.stats import occupants, stacks
from engine.players import Name
from render.emojis import mark
from render.ethos.text.cards import card_text, keywords_text, mechanics_of, site_text, type_line
from render.markdown import clipped, copies, counted, length, listed, plain
from render.players import bold, called

TYPE_EMOJI: dict[CardType, str] = {
    "emperor": "👑",
    "temple": "🏛️",
    "resource": "💰",
    "structure": "🏠",
    "hero": "🌟",
    "unit": "🪖",
    "weapon": "🗡️",
    "armor": "🛡️",
    "scroll": "📜",
    "enhancement": "✨",
}
# In the manual's colours, each with a shape of its own.
VIGOR, VITALITY, VERVE = mark("🔺"), mark("💙"), mark("🟢")
RESOURCE_EMOJI = {"gold": mark("🪙"), "ore": mark("🪨"), "mana": mark("🔮")}
KEY = f"-# {VIGOR} Vigor · {VITALITY} Vitality · {VERVE} Verve"

MESSAGE = 1900  # leaves a caller room for a line of its own


def within(parts: Iterable[str], limit: int, gap: str = "\n") -> str:
    """As many whole parts as fit, since a cut inside one could break its markdown."""
    parts = list(parts)
    if length(text := gap.join(parts)) <= limit:
        return text
    kept, room = [], limit - 1
    for part in parts:
        room -= length(part + gap)
        if room < 0:
            break
        kept.append(part)
    return gap.join([*kept, "…"])


def fullest(versions: Iterable[list[str]], limit: int) -> str:
    """The first version that fits, or as much of the last as does."""
    lines: list[str] = []
    for lines in versions:
        if length(text := "\n".join(lines)) <= limit:
            return text
    return within(lines, limit)


def stacked(names: Iterable[str]) -> list[str]:
    """Like names together and escaped: "Gold Mine ×2"."""
    return [copies(plain(name), count) for name, count in Counter(names).items()]


def place_name(location: Location, names: Sequence[Name]) -> str:
    """As it reads within a sentence."""
    if location in EMPIRE_OF:
        return f"{called(names, EMPIRE_OF[location])}'s Empire"
    return "the Battleground" if location == BATTLEGROUND else plain(location)


def printed_numbers(card: Card) -> str:
    """Empty for an attachment, whose text says what its numbers do."""
    if card.type in UNITS:
        return f"{VIGOR}{card.vigor} {VITALITY}{card.vitality}" + f" {VERVE}{card.verve}" * bool(card.verve)
    return f"{VITALITY}{card.vitality}" if card.type in STRUCTURES else ""


def price(card: Card) -> str:
    return plain(amounts_text(card.cost)) if card.cost else "free"


def rules_lines(card: Card) -> list[str]:
    return [plain(clipped(line, 400)) for line in card_text(card)]


def makers(card: Card, cardset: CardSet) -> list[str]:
    return [other.name for other in cardset.cards.values() if card.name in other.makes] if card.token else []


def card_details(card: Card, cardset: CardSet) -> str:
    """The whole card, then what its keywords mean, in at most 1900 characters."""
    facts = [f"**Cost:** {price(card)}"] * (card.type != "emperor")
    if card.type in UNITS:
        facts.append(
            f"{VIGOR} Vigor {card.vigor} · {VITALITY} Vitality {card.vitality} · {VERVE} Verve {card.verve}"
        )
    elif card.type in STRUCTURES:
        facts.append(f"{VITALITY} Vitality {card.vitality}")
    lines = [
        f"{TYPE_EMOJI[card.type]} **{plain(card.name)}**",
        f"-# {plain(type_line(card))} · {counted(card.points, 'point')}",
        *facts,
        *(f"- {line}" for line in rules_lines(card)),
    ]
    if made_by := makers(card, cardset):
        lines.append(f"Made by {within(map(plain, made_by), 200, ', ')}.")
    if flavour := plain(card.flavour):
        lines.append(f"> {flavour}")
    return within([*lines, *(f"-# **{head}:** {text}" for head, text in mechanics_of(card).items())], MESSAGE)


def conditions(piece: Piece) -> list[str]:
    """What is on it for a while."""
    marks = {"Burn": piece.burn, "Shield": piece.shield, "Empower": piece.boost}
    return [f"{word} {amount}" for word, amount in marks.items() if amount]


def item_names(items: Iterable[Item]) -> list[str]:
    """Not escaped."""
    return [item.card + f" ({counted(item.uses, 'use')})" * bool(item.uses) for item in items]


def numbers_text(board: Board, piece: Piece) -> str:
    stats = piece.stats
    health = f"{VITALITY}{piece.health}" + f"/{stats.vitality}" * bool(piece.damage)
    if board.card(piece).type not in UNITS:
        return health
    verve = f" {VERVE}{piece.verve}" + f"/{stats.verve}" * bool(piece.spent)
    return f"{VIGOR}{stats.vigor} {health}{verve * bool(stats.verve)}"


def stack_text(board: Board, stack: Sequence[Piece], keywords: bool = True) -> str:
    """Like cards in play: "Pikeman ×2 #7 #9 {VIGOR}3 {VITALITY}3, Action, with Longsword"."""
    piece, card = stack[0], board.card(stack[0])
    ids = " ".join(f"#{each.id}" for each in stack)
    parts = [f"{copies(plain(piece.card), len(stack))} {ids} {numbers_text(board, piece)}"]
    if card.unit_class and (keywords or card.unit_class == PEASANT):
        parts.append(plain(card.unit_class))
    if keywords and board.setup.rules.mode == "points":
        parts.append(f"worth {counted(card.points, 'point')}")
    if piece.inside is not None:
        parts.append(f"housed in #{piece.inside}")
    elif piece.position != "rested":
        parts.append(piece.position.title())
    if card.capacity and (housed := occupants(board, piece)):
        parts.append(f"houses {housed} of {card.capacity}")
    parts += conditions(piece)
    if keywords and piece.stats.keywords:
        parts.append(keywords_text(piece.stats.keywords))
    if piece.items:
        parts.append(f"with {within(stacked(item_names(piece.items)), 300, ' + ')}")
    return ", ".join(parts)


def sides(board: Board, location: Location) -> dict[int, list[list[Piece]]]:
    """Each seat's stacks there, the host's first: its Emperor, Heroes, units, temples and structures."""
    order = ("emperor", "hero", "unit", "temple", "structure")

    def place(stack: list[Piece]) -> tuple[bool, int, int, str, int]:
        piece = stack[0]
        visiting = piece.owner != EMPIRE_OF.get(location)
        return visiting, piece.owner, order.index(board.card(piece).type), piece.card, piece.id

    found: dict[int, list[list[Piece]]] = {}
    for stack in sorted(stacks(board, location), key=place):
        found.setdefault(stack[0].owner, []).append(stack)
    return found


def debris_at(board: Board, location: Location) -> Counter[str]:
    found: Counter[str] = Counter()
    for scrap in board.debris:
        if scrap.at == location:
            found[scrap.card] += scrap.count
    return found


def location_notes(board: Board, location: Location) -> list[str]:
    """What is special about it just now. Not escaped."""
    if location in EMPIRE_OF:
        barred = blockers(board, EMPIRE_OF[location])
        return ["A Rested unit in the Battleground bars the way in."] * bool(barred)
    return [] if location == BATTLEGROUND else site_text(board.setup.cardset.sites[location])


def location_lines(board: Board, names: Sequence[Name], location: Location, detail: int) -> list[str]:
    """`detail` runs from 3, which has everything, down to 0, which only counts."""
    title = f"{place_name(location, names)} ({location})" if location in EMPIRE_OF else plain(location)
    lines = [f"### {title}"]
    if detail > 1:
        lines += [f"-# {plain(note)}" for note in location_notes(board, location)]
    present = sides(board, location)
    for seat, own in present.items():
        pieces = [piece for stack in own for piece in stack]
        if detail > 1:
            lines.append(f"{bold(names, seat)}, {pieces[0].stance.title()}:")
            lines += [f"- {stack_text(board, stack, detail > 2)}" for stack in own]
        elif detail:
            lines.append(f"{bold(names, seat)}: {', '.join(stacked(piece.card for piece in pieces))}")
        else:
            units = sum(board.card(piece).type in UNITS for piece in pieces)
            counts = {"unit": units, "structure": len(pieces) - units}
            lines.append(f"{bold(names, seat)}: {listed(counted(n, w) for w, n in counts.items() if n)}")
    if not present:
        lines.append("Nobody is here.")
    if detail > 1 and (debris := debris_at(board, location)):
        lines.append(f"-# Debris Field: {within(stacked(debris.elements()), 200, ', ')}")
    return lines


def location_text(view: View, names: Sequence[Name], location: Location) -> str:
    """Every card there, in at most 1900 characters."""
    versions = (location_lines(view.board, names, location, detail) for detail in (3, 2, 1, 0))
    return fullest(versions, MESSAGE)
