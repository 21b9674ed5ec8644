"""What cards, kingdoms, tribes and players are called, and what a band is about to do."""

from collections import Counter
from collections.abc import Iterable

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.bands import free_trolls, largest_giant_band, names_kingdom, size_needed, target
from engine.ethnos.rules.cards import (
    COLOUR_OF,
    KINGDOMS,
    PLURALS,
    TRIBE_OF,
    TRIBES,
    WILD,
    Card,
    Colour,
    Tribe,
    in_order,
)
from engine.ethnos.rules.numbers import Numbers
from engine.ethnos.rules.scoring import horde_glory, prizes
from engine.ethnos.rules.state import Board, Rules, View
from engine.ethnos.sampling import Preview
from render.emojis import BULLET, mark
from render.markdown import copies, counted, listed

_EMOJI = {"red": "🟥", "orange": "🟧", "green": "🟩", "blue": "🟦", "purple": "🟪", "grey": "⬜", None: "💀"}
_FIRST_TRIBE = 16  # among the bullet's variants, which begin with the seats
_PRIZES = ("{glory} for 1st", "{glory} for 2nd", "{glory} for 3rd")
_SOURCES = {
    "merfolk": "Merfolk track",
    "bands": "Bands",
    "giant": "Giant token",
    "giant bands": "Giant bands",
    "horde": "Orc horde",
    "trolls": "Troll tokens",
}

_HINTS = {
    "centaur": "Place a marker, then you may play another band",
    "dwarf": "The band scores as one card larger",
    "elf": "Keep as many cards as the band has",
    "giant": "The largest Giant band wins Glory and the token",
    "halfling": "Twice as common, but places no marker",
    "merfolk": "Advance on the Merfolk track for extra markers",
    "minotaur": "Place the marker in any kingdom",
    "orc": "Add to your horde, which scores each Age",
    "skeleton": "Counts double for band Glory, in any band",
    "troll": "A large band takes a token worth Glory",
    "wingfolk": "Place the marker in any kingdom",
    "wizard": "Draw as many cards as the band has",
}
_PUBLISHED_HINTS = _HINTS | {
    "elf": "Keep up to as many cards as the band has",
    "minotaur": "Needs one card fewer to place a marker",
    "orc": "Add to your horde, to pillage for Glory",
    "skeleton": "Wild: joins any band, but never leads or scores",
    "troll": "Take a token that breaks ties in kingdoms",
}


def card_name(card: Card) -> str:
    return card.title()


def colour_emoji(colour: Colour | None) -> str:
    """None is the wild Skeleton."""
    return mark(_EMOJI[colour])


def kind_emoji(kind: Colour | Tribe) -> str:
    return mark(BULLET, _FIRST_TRIBE + TRIBES.index(kind)) if kind in TRIBES else colour_emoji(kind)


def card_emoji(card: Card) -> str:
    if card == WILD:
        return colour_emoji(None)
    return mark(_EMOJI[COLOUR_OF[card]], 1 + TRIBES.index(TRIBE_OF[card]))


def cards_text(cards: Iterable[Card]) -> str:
    """ "Red Elf ×2, Blue Orc", in card order."""
    stacks = Counter(in_order(cards)).items()
    return ", ".join(copies(card_name(card), count) for card, count in stacks) or "none"


def cards_shown(cards: Iterable[Card]) -> str:
    """The same, with each card's emoji, from which no line break parts it."""
    stacks = Counter(in_order(cards)).items()
    return ", ".join(f"{card_emoji(card)}\xa0{copies(card_name(card), n)}" for card, n in stacks) or "none"


def kingdom_name(colour: Colour) -> str:
    return f"{KINGDOMS[colour]} ({colour})"


def tribe_title(tribe: Tribe) -> str:
    return PLURALS[tribe].title()


def source_name(source: str) -> str:
    """What a line of an Age's scoring is called."""
    return KINGDOMS.get(source) or _SOURCES[source]


def age_name(age: int) -> str:
    return f"Age {'I' * age}"


def series(numbers: Iterable[int], conjunction: str = "and") -> str:
    return listed(map(str, numbers), conjunction)


def prize_text(board: Board, kingdom: Colour) -> str:
    """What its places win this Age: "6 for 1st, 2 for 2nd"."""
    paid = prizes(board, board.setup.tokens[kingdom], board.age)
    return ", ".join(place.format(glory=glory) for place, glory in zip(_PRIZES, paid, strict=False))


def band_text(band: Band) -> str:
    """ "3 Elves led by Red Elf"."""
    if not band.followers:
        return f"{card_name(band.leader)} alone"
    tribe, wilds = TRIBE_OF[band.leader], band.followers.count(WILD)
    kin = all(TRIBE_OF[card] == tribe for card in band.followers if card != WILD)
    kind = tribe_title(tribe) if kin else f"{COLOUR_OF[band.leader]} cards"
    return f"{band.size} {kind}{f' ({wilds} wild)' * bool(wilds)} led by {card_name(band.leader)}"


def tribe_hint(tribe: Tribe, rules: Rules) -> str:
    return (_PUBLISHED_HINTS if rules == "published" else _HINTS)[tribe]


def tribe_text(tribe: Tribe, rules: Rules, numbers: Numbers) -> str:
    """The whole of a tribe's rule, for whoever leads a band with it."""
    anywhere = "Choose any kingdom for the marker. The band must still be large enough there."
    horde = "If your horde has no marker of the leader's colour, add one from your supply."
    horde_pays = f"{series(numbers.horde_glory, 'or')} Glory for 1-{len(numbers.horde_glory)} markers"
    texts = {
        "centaur": "If the band places a marker, you may play another band before you discard.",
        "dwarf": "At the Age's end, the band scores as if it had one more card.",
        "elf": "Keep as many of your other cards as the band has, instead of discarding them.",
        "giant": f"If this is larger than every Giant-led band so far this Age, gain {numbers.giant_glory} "
        "Glory and take the Giant token, which scores at the Age's end.",
        "halfling": "The band places no marker, but Halflings are plentiful: "
        f"{numbers.halfling_copies} of each colour, not {numbers.copies}.",
        "merfolk": "Advance one space a card on the Merfolk track, which scores like a kingdom. Reaching "
        f"or passing {series(numbers.merfolk_symbols, 'or')} gives you a marker in any kingdom.",
        "minotaur": anywhere,
        "orc": f"{horde} At each Age's end the horde scores {horde_pays}, and is cleared.",
        "skeleton": "Each Skeleton in a band counts as two cards for band Glory, whoever leads.",
        "troll": f"A band of at least {series(numbers.troll_sizes, 'or')} in Age I, II or III takes one of "
        f"the {numbers.troll_tokens} Troll tokens. Each is {numbers.troll_glory} Glory at the game's end.",
        "wingfolk": anywhere,
        "wizard": "After discarding, draw as many cards from the deck as the band has.",
    }
    if rules == "published":
        texts |= {
            "elf": "Keep up to as many of your other cards as the band has, instead of discarding them.",
            "minotaur": "The band counts as one card larger when it tries to place a marker.",
            "orc": f"{horde} At an Age's end, hold the horde, or pillage: clear it for {horde_pays}.",
            "skeleton": "Wild cards with no colour. They join any band and count for its marker and "
            "ability, but never lead, and earn no band Glory.",
            "troll": f"Take the highest free Troll token (1-{numbers.troll_tokens}) that is no more than the "
            "band's size. The higher total wins ties in kingdoms and on the Merfolk track, for this Age.",
        }
    return texts[tribe]


def preview_text(view: View, band: Band, preview: Preview) -> str:
    """What a player reads before confirming a band."""
    played = next(event for event in preview.events if isinstance(event, saw.Banded))
    leader, seat = band.leader, played.seat
    title = f"{card_emoji(leader)} **Band of {band.size}, led by {card_name(leader)}**"
    lines = [
        title + f" with {cards_text(band.followers)}" * bool(band.followers),
        f"**Marker:** {_marker_text(view.board, played, preview.board)}",
        f"**Glory:** {played.glory} for the band, at the Age's end",
    ]
    if ability := _ability_text(view.board, seat, band, preview):
        lines.append(f"**{TRIBE_OF[leader].title()}:** {ability}")
    return "\n".join([*lines, f"**You give away:** {_given_away(preview)}"])


def _marker_text(board: Board, played: saw.Banded, after: Board) -> str:
    seat, band = played.seat, played.band
    if played.marker:
        kingdom, yours = kingdom_name(played.marker), after.markers[played.marker][seat]
        return (
            f"one in {kingdom}, making {yours} of yours. It pays {prize_text(board, played.marker)} this Age"
        )
    if TRIBE_OF[band.leader] == "halfling":
        return "none, as Halflings never place one"
    if not board.supply[seat]:
        return "none, as your supply is empty"
    needed = size_needed(board, seat, band.leader, target(band))
    return f"none, as you need a band of {needed} in {kingdom_name(target(band))}"


def _given_away(preview: Preview) -> str:
    if preview.next_step == "keep":
        return f"whichever you do not keep of {cards_text(preview.left)}"
    if preview.next_step == "centaur":
        return f"whichever you do not play of {cards_text(preview.left)}"
    kept = any(isinstance(event, saw.Kept) for event in preview.events)
    return "nothing" if kept or not preview.left else f"{cards_text(preview.left)}, face up for anyone"


def _ability_text(board: Board, seat: int, band: Band, preview: Preview) -> str:
    setup, after, tribe = board.setup, preview.board, TRIBE_OF[band.leader]
    for event in preview.events:
        match event:
            case saw.GiantTaken(glory=glory):
                token = setup.size.giant_token[board.age - 1]
                return f"{glory} Glory now, and the Giant token: {token} more if you hold it at the Age's end"
            case saw.HordeGrew(colour=colour):
                worth = horde_glory(after, len(after.hordes[seat]))
                return f"{colour} joins your horde, which is then worth {worth} Glory"
            case saw.TrollTaken(token=token) if setup.published:
                return f"you take Troll token {token}, which breaks ties this Age"
            case saw.TrollTaken(token=token):
                return f"you take a Troll token, worth {token} Glory at the game's end"
            case saw.Swam(space=space):
                extra = f", and place {counted(after.owed, 'more marker')} anywhere" * bool(after.owed)
                return f"you advance to space {space}{extra}"
            case saw.Kept(count=count):
                return f"you keep your other {counted(count, 'card')}"
            case saw.Drew(count=count):
                return f"you then draw {counted(count, 'card')}"
    match tribe:
        case "centaur" if preview.next_step:
            return "you may then play another band"
        case "centaur" if not preview.left:
            return "no cards are left for another band"
        case "centaur" if after.markers == board.markers:
            return "no other band, as this one places no marker"
        case "centaur":
            return "no card that is left can lead another band"
        case "elf" if preview.next_step:
            return f"you then choose {'up to ' * setup.published}{counted(after.owed, 'card')} to keep"
        case "elf":
            return "no cards are left to keep"
        case "giant":
            return f"nothing, as the token takes a band of {largest_giant_band(board) + 1}"
        case "merfolk":
            return "you are already at the end of the track"
        case "orc" if COLOUR_OF[band.leader] in board.hordes[seat]:
            return f"nothing, as your horde already has {COLOUR_OF[band.leader]}"
        case "orc":
            return "nothing, as you have no marker left for the horde"
        case "troll" if not free_trolls(board):
            return "nothing, as every Troll token is taken"
        case "troll":
            needed = free_trolls(board)[0] if setup.published else setup.numbers.troll_sizes[board.age - 1]
            return f"nothing, as a token takes a band of {needed}"
        case "halfling":
            return ""
    if names_kingdom(setup, band.leader):
        return "you choose the kingdom"
    hint = tribe_hint(tribe, setup.rules)
    return f"{hint[0].lower()}{hint[1:]} (included above)"
