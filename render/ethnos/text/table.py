"""The table and a hand in words, in whole sentences that a screen reader can follow."""

from collections.abc import Sequence

from engine.ethnos.rules.bands import band_glory, free_trolls, groups, largest_giant_band, leaders
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF
from engine.ethnos.rules.scoring import horde_glory, payout, prizes
from engine.ethnos.rules.state import Board, View
from engine.players import Name
from render.ethnos.text.wording import (
    age_name,
    cards_text,
    colour_emoji,
    kingdom_name,
    series,
    tribe_hint,
    tribe_title,
)
from render.markdown import clipped, counted, listed
from render.players import alt_name, bold, called

_SHORT_NAME = 20  # a name is repeated in every kingdom, and all must fit one message


def status(view: View) -> str:
    board = view.board
    age = f"{age_name(board.age)} of {'I' * board.setup.size.ages}"
    if board.step == "over":
        return f"{age} · Game over"
    return f"{age} · Dragons {board.dragons} of {board.setup.numbers.dragons} · Deck {view.deck_size}"


def prompt(view: View) -> str:
    board = view.board
    match board.step:
        case "centaur":
            return "play another band, or pass"
        case "keep":
            return f"choose {'up to ' * board.setup.published}{counted(board.owed, 'card')} to keep"
        case "place":
            return f"place {counted(board.owed, 'Merfolk marker')} in any kingdom"
        case "horde":
            glory = horde_glory(board, len(board.hordes[board.seat]))
            return f"pillage with your horde for {glory} Glory, or hold it"
        case "over":
            return "the game is over"
    held = view.hand_sizes[board.seat]
    if held >= board.setup.numbers.hand_limit:
        return "play a band, as your hand is full"
    return "recruit or play a band" if held else "recruit a card"


def table_text(view: View, names: Sequence[Name]) -> str:
    board, setup = view.board, view.board.setup
    lines = [f"**{status(view).replace(' · ', '. ')}.** {setup.rules.title()} rules."]
    if board.step != "over":
        lines.append(f"Next, {bold(names, board.seat)}: {prompt(view)}.")
    short = [called(names, seat, _SHORT_NAME) for seat in range(setup.seats)]
    lines += ["", "**Kingdoms**"]
    for colour in COLOURS:
        markers = _ranking(board.markers[colour], short)
        lines.append(f"{kingdom_name(colour)} {_pays(board, setup.tokens[colour])} Markers: {markers}.")
    lines += _tribe_lines(board, short)
    lines += ["", f"**Face up:** {cards_text(board.face_up)}.", "", "**Players**"]
    lines += [_player(view, seat, names) for seat in range(setup.seats)]
    return clipped("\n".join(lines), 4000)


def board_alt(view: View, names: Sequence[Name]) -> str:
    """As much of the table as alt text can hold, the most pressing first."""
    board, seats = view.board, range(len(names))
    spoken = [alt_name(names, seat) for seat in seats]
    parts = [f"Ethnos board. {status(view).replace(' · ', '. ')}"]
    if board.step != "over":
        parts.append(f"Next, {spoken[board.seat]}")
    players = (
        f"{spoken[s]} has {board.glory[s]} Glory, {counted(view.hand_sizes[s], 'card')}" for s in seats
    )
    parts += ["; ".join(players), f"Face up: {cards_text(board.face_up)}"]
    for colour in COLOURS:
        paid = ", ".join(map(str, prizes(board, board.setup.tokens[colour], board.age)))
        parts.append(f"{kingdom_name(colour)} pays {paid}: {_ranking(board.markers[colour], spoken)}")
    return clipped(f"{'. '.join(parts)}.", 1024)


def _pays(board: Board, tokens: Sequence[int]) -> str:
    paid = ", then ".join(map(str, prizes(board, tokens, board.age)))
    alone = payout(board, [1] + [0] * (board.setup.seats - 1), tokens, board.age)[0]
    if alone != prizes(board, tokens, board.age)[0]:
        paid += f", or {alone} to a player alone there"
    return f"pays {paid} (tokens {', '.join(map(str, tokens))})."


def _ranking(counts: Sequence[int], short: Sequence[str], each: str = "{name} has {count}") -> str:
    present = sorted((seat for seat, count in enumerate(counts) if count), key=lambda seat: -counts[seat])
    return ", ".join(each.format(name=short[seat], count=counts[seat]) for seat in present) or "none"


def _tribe_lines(board: Board, short: Sequence[str]) -> list[str]:
    setup, lines = board.setup, []
    if "merfolk" in setup.tribes:
        spaces = _ranking(board.merfolk, short, "{name} is on {count}")
        lines.append(
            f"The Merfolk track {_pays(board, setup.size.merfolk_prizes)} Markers are won at "
            f"{series(setup.numbers.merfolk_symbols)}. Spaces: {spaces}."
        )
    if "giant" in setup.tribes and board.step not in ("horde", "over"):
        lines.append(
            f"The Giant token pays {setup.size.giant_token[board.age - 1]}. "
            f"A Giant-led band of {largest_giant_band(board) + 1} takes it."
        )
    if "troll" in setup.tribes:
        free = free_trolls(board)
        lines.append(f"Troll tokens left: {(series(free) if setup.published else len(free)) or 'none'}.")
    return [*lines, f"Tribes: {listed(map(tribe_title, setup.tribes))}."]


def _player(view: View, seat: int, names: Sequence[Name]) -> str:
    board, setup = view.board, view.board.setup
    facts = [
        f"{bold(names, seat)}{' (resigned)' * (seat in board.resigned)}: {board.glory[seat]} Glory, "
        f"{counted(view.hand_sizes[seat], 'card')} in hand, {counted(board.supply[seat], 'marker')} left."
    ]
    if bands := board.bands[seat]:
        sizes = ", ".join(f"{TRIBE_OF[band.leader].title()} {band.size}" for band in bands)
        facts.append(f"Bands, worth {sum(band_glory(setup, band) for band in bands)}: {sizes}.")
    if horde := board.hordes[seat]:
        facts.append(f"Horde, worth {horde_glory(board, len(horde))}: {', '.join(horde)}.")
    if trolls := board.trolls[seat]:
        facts.append(f"Troll tokens: {series(trolls) if setup.published else len(trolls)}.")
    if board.giant == seat:
        facts.append("Holds the Giant token.")
    return " ".join(facts)


def hand_text(view: View) -> str:
    hand, setup = view.hand, view.board.setup
    if not hand:
        return "Your hand is empty."
    lines = [f"**Your hand: {len(hand)} of {setup.numbers.hand_limit} cards**"]
    for colour in (*COLOURS, None):
        if cards := [card for card in hand if COLOUR_OF.get(card) == colour]:
            lines.append(f"{colour_emoji(colour)} {cards_text(cards)}")
    bands = [
        f"{len(cards)} {kind if kind in COLOURS else tribe_title(kind)}"
        for kind, cards in groups(hand).items()
        if len(cards) > 1
    ]
    if bands:
        lines.append(f"**Largest bands:** {', '.join(bands)}")
    if len(hand) >= setup.numbers.hand_limit and not leaders(hand):
        lines.append("No Skeleton can lead, so your turn is to discard them.")
    tribes = sorted({TRIBE_OF[card] for card in hand})
    return "\n".join(lines + [f"-# {tribe.title()}: {tribe_hint(tribe, setup.rules)}." for tribe in tribes])
