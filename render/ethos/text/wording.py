"""Cards and locations in markdown. A card set's words are users' text, like players' names."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.ethos.cards.model import PEASANT, STRUCTURES, UNITS, Card, CardSet, CardType
from engine.ethos.rules.checks import blockers
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, Item, Location, Piece, View
from engine.ethos.rules.stats import occupants, stacks
from engine.ethos.rules.terms import POSITIONS, amounts_text, kind_name
from engine.language import Language
from engine.players import Name
from render.emojis import mark
from render.ethos.text.cards import card_text, mechanics_of, site_text
from render.ethos.text.effects import keywords_text
from render.ethos.text.labels import STANCES, STATS, points_text, type_line, units_text
from render.ethos.text.mechanics import keyword_text
from render.ethos.text.naming import BATTLEGROUND_NAME, Naming
from render.markdown import clipped, copies, length, plain
from render.players import bold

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
_STAT_MARKS = {"vigor": VIGOR, "vitality": VITALITY, "verve": VERVE}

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


def stat_label(stat: str, lang: Language) -> str:
    return f"{_STAT_MARKS[stat]} {lang.show(STATS[stat])}"


def printed_numbers(card: Card) -> str:
    """Empty for an attachment, whose text says what its numbers do."""
    if card.type in UNITS:
        return f"{VIGOR}{card.vigor} {VITALITY}{card.vitality}" + f" {VERVE}{card.verve}" * bool(card.verve)
    return f"{VITALITY}{card.vitality}" if card.type in STRUCTURES else ""


def price(card: Card, lang: Language) -> str:
    return plain(amounts_text(card.cost, lang)) if card.cost else lang.say_as("cost", "free")


def rules_lines(card: Card, lang: Language) -> list[str]:
    return [plain(clipped(line, 400)) for line in card_text(card, lang)]


def makers(card: Card, cardset: CardSet) -> list[str]:
    return [other.name for other in cardset.cards.values() if card.name in other.makes] if card.token else []


def card_details(card: Card, cardset: CardSet, lang: Language) -> str:
    """The whole card, then what its keywords mean, in at most 1900 characters."""
    lines = [
        f"{TYPE_EMOJI[card.type]} **{plain(card.name)}**",
        f"-# {plain(type_line(card, lang))} · {points_text(card.points, lang)}",
    ]
    if card.type != "emperor":
        lines.append(lang.say("**Cost:** {cost}", cost=price(card, lang)))
    if card.type in UNITS | STRUCTURES:
        stats = STATS if card.type in UNITS else ["vitality"]
        lines.append(" · ".join(f"{stat_label(stat, lang)} {getattr(card, stat)}" for stat in stats))
    lines += [f"- {line}" for line in rules_lines(card, lang)]
    if made_by := makers(card, cardset):
        lines.append(lang.say("Made by {cards}.", cards=within(map(plain, made_by), 200, ", ")))
    if flavour := plain(card.flavour):
        lines.append(f"> {flavour}")
    return within(
        [*lines, *(f"-# **{head}:** {text}" for head, text in mechanics_of(card, lang).items())], MESSAGE
    )


def conditions(piece: Piece, lang: Language) -> list[str]:
    """What is on it for a while."""
    marks = {"burn": piece.burn, "shield": piece.shield, "empower": piece.boost}
    return [keyword_text(word, amount, lang) for word, amount in marks.items() if amount]


def item_name(item: Item, lang: Language) -> str:
    """Not escaped."""
    if item.uses:
        return lang.plural("{card} ({count} use)", "{card} ({count} uses)", item.uses, card=item.card)
    return item.card


def numbers_text(board: Board, piece: Piece) -> str:
    stats = piece.stats
    health = f"{VITALITY}{piece.health}" + f"/{stats.vitality}" * bool(piece.damage)
    if board.card(piece).type not in UNITS:
        return health
    verve = f" {VERVE}{piece.verve}" + f"/{stats.verve}" * bool(piece.spent)
    return f"{VIGOR}{stats.vigor} {health}{verve * bool(stats.verve)}"


def stack_text(board: Board, stack: Sequence[Piece], keywords: bool, lang: Language) -> str:
    """Like cards in play: "Pikeman ×2 #7 #9 {VIGOR}3 {VITALITY}3, Action, with Longsword"."""
    piece, card = stack[0], board.card(stack[0])
    ids = " ".join(f"#{each.id}" for each in stack)
    parts = [f"{copies(plain(piece.card), len(stack))} {ids} {numbers_text(board, piece)}"]
    if card.unit_class and (keywords or card.unit_class == PEASANT):
        parts.append(plain(lang.show(kind_name(card.unit_class))))
    if keywords and board.setup.rules.mode == "points":
        parts.append(lang.plural("worth {count} point", "worth {count} points", card.points))
    if piece.inside is not None:
        parts.append(lang.say("housed in #{number}", number=piece.inside))
    elif piece.position != "rested":
        parts.append(lang.show(POSITIONS[piece.position]))
    if card.capacity and (housed := occupants(board, piece)):
        parts.append(lang.say("houses {housed} of {most}", housed=housed, most=card.capacity))
    parts += conditions(piece, lang)
    if keywords and piece.stats.keywords:
        parts.append(keywords_text(piece.stats.keywords, lang))
    if piece.items:
        items = stacked(item_name(item, lang) for item in piece.items)
        # Translators: a unit's equipment, in a list of facts about it.
        parts.append(lang.say("with {cards}", cards=within(items, 300, " + ")))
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


def location_notes(board: Board, location: Location, lang: Language) -> list[str]:
    """What is special about it just now. Not escaped."""
    if location in EMPIRE_OF:
        barred = blockers(board, EMPIRE_OF[location])
        return [lang.say("A Rested unit in the Battleground bars the way in.")] if barred else []
    return [] if location == BATTLEGROUND else site_text(board.setup.cardset.sites[location], lang)


def location_lines(
    board: Board, names: Sequence[Name], location: Location, detail: int, lang: Language
) -> list[str]:
    """`detail` runs from 3, which has everything, down to 0, which only counts."""
    title = (
        lang.show(BATTLEGROUND_NAME) if location == BATTLEGROUND else Naming(names, lang).place_name(location)
    )
    if location in EMPIRE_OF:
        # Translators: as a typed move names it, so use the first word of "Empire" in "typed in Ethos".
        typed = lang.say_as("location", "Empire {number}", number=EMPIRE_OF[location] + 1)
        title = f"{title} ({typed})"
    lines = [f"### {title}"]
    if detail > 1:
        lines += [f"-# {plain(note)}" for note in location_notes(board, location, lang)]
    present = sides(board, location)
    for seat, own in present.items():
        pieces = [piece for stack in own for piece in stack]
        if detail > 1:
            lines.append(f"{bold(names, seat)}, {lang.show(STANCES[pieces[0].stance])}:")
            lines += [f"- {stack_text(board, stack, detail > 2, lang)}" for stack in own]
        elif detail:
            lines.append(f"{bold(names, seat)}: {', '.join(stacked(piece.card for piece in pieces))}")
        else:
            units = sum(board.card(piece).type in UNITS for piece in pieces)
            counts = [units_text(units, lang)] if units else []
            if structures := len(pieces) - units:
                counts.append(lang.plural("{count} structure", "{count} structures", structures))
            lines.append(f"{bold(names, seat)}: {lang.listed(counts)}")
    if not present:
        lines.append(lang.say("Nobody is here."))
    if detail > 1 and (debris := debris_at(board, location)):
        cards = within(stacked(debris.elements()), 200, ", ")
        lines.append("-# " + lang.say("Debris Field: {cards}", cards=cards))
    return lines


def location_text(view: View, names: Sequence[Name], location: Location, lang: Language) -> str:
    """Every card there, in at most 1900 characters."""
    versions = (location_lines(view.board, names, location, detail, lang) for detail in (3, 2, 1, 0))
    return fullest(versions, MESSAGE)
